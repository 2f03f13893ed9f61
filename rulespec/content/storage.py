"""Writing to a workspace so that nothing is lost: whole files or none, and a history of each."""

import codecs
import os
import secrets
import shutil
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from ..errors import Place, RulespecError, refusal
from ..i18n import _
from .ids import id_fault
from .library import Library, files_by_id
from .models import FOLDERS, Kind
from .source import LARGEST_TEXT_FILE, check_size, read_source, shown_path

PRIVATE_FOLDER = ".rulespec"
_STAMP = "%Y%m%dT%H%M%S.%fZ"
_UNSAVED = "-unsaved"

# Comparing with the file and replacing it must be one step, for two tabs that save at once.
_saving = threading.RLock()


class Conflict(Exception):
    """The file is no longer the one that was opened. `text` is what it holds now, if anything."""

    def __init__(self, text: str | None) -> None:
        self.text = text


@dataclass(frozen=True)
class Version:
    path: Path
    kept_at: datetime
    was_unsaved: bool

    @property
    def text(self) -> str:
        return read_source(self.path).text


def cannot_write(path: Path, error: OSError) -> RulespecError:
    message = _("This could not be written: {cause}. Nothing was changed.", cause=error.strerror)
    return refusal(message, Place(shown_path(path)))


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or a full disk the file is the old one or the new one, never a part."""
    path = path.resolve()
    temporary = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, temporary)
        temporary.replace(path)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise cannot_write(path, error) from None


class Storage:
    """Everything is written inside the workspace, never into the content that ships."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def own_path(self, kind: Kind, content_id: str) -> Path:
        if fault := id_fault(content_id):
            raise refusal(fault)
        home = self.folder / FOLDERS[kind]
        return files_by_id(home).get(content_id, [home / f"{content_id}.yaml"])[0]

    def text_in_force(self, kind: Kind, content_id: str) -> str | None:
        """The workspace's file or else the shipped one, as it is on disk now."""
        paths = Library(self.folder).paths(kind, content_id)
        return read_source(paths[0]).text if paths else None

    def save(self, kind: Kind, content_id: str, text: str, opened: str | None) -> None:
        """Replace the file, if it still holds `opened`. None stands for no file."""
        path = self.own_path(kind, content_id)
        check_size(len(text.encode()), LARGEST_TEXT_FILE, shown_path(path))
        with _saving:
            current = self.text_in_force(kind, content_id)
            if current not in (opened, text):
                raise Conflict(current)
            if current is not None and current != text:
                self.keep(kind, content_id, current)
            write_atomically(path, _encoded_like(path, text))

    def delete(self, kind: Kind, content_id: str) -> None:
        path = self.own_path(kind, content_id)
        with _saving:
            kept = self._version_path(kind, content_id, "")
            try:
                kept.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(path, kept)
            except OSError as error:
                raise cannot_write(path, error) from None

    def keep(self, kind: Kind, content_id: str, text: str, *, was_unsaved: bool = False) -> None:
        suffix = _UNSAVED if was_unsaved else ""
        write_atomically(self._version_path(kind, content_id, suffix), text.encode())

    def move_history(self, kind: Kind, old_id: str, new_id: str) -> None:
        """What cannot be moved stays under the old id, among the deleted files."""
        with suppress(OSError):
            for version in self.versions(kind, old_id):
                os.renames(version.path, self._history(kind) / new_id / version.path.name)

    def versions(self, kind: Kind, content_id: str) -> list[Version]:
        """Newest first."""
        versions = []
        for path in sorted((self._history(kind) / content_id).glob("*.yaml"), reverse=True):
            with suppress(ValueError):
                kept_at = datetime.strptime(path.stem.removesuffix(_UNSAVED), _STAMP)
                versions.append(Version(path, kept_at.replace(tzinfo=UTC), _UNSAVED in path.stem))
        return versions

    def deleted(self, kind: Kind) -> list[str]:
        existing = Library(self.folder).ids(kind)
        kept = sorted(path.name for path in self._history(kind).glob("*"))
        return [name for name in kept if name not in existing and self.versions(kind, name)]

    def _history(self, kind: Kind) -> Path:
        return self.folder / PRIVATE_FOLDER / "history" / FOLDERS[kind]

    def _version_path(self, kind: Kind, content_id: str, suffix: str) -> Path:
        return self._history(kind) / content_id / f"{datetime.now(UTC):{_STAMP}}{suffix}.yaml"


def _encoded_like(path: Path, text: str) -> bytes:
    """UTF-8, with the line ends and the byte order mark that the file already has."""
    try:
        old = path.read_bytes()
    except OSError:
        old = b""
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode()
