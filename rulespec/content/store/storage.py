"""A workspace's files with the history of each, so that nothing saved or deleted is lost."""

import codecs
import json
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ...errors import refusal
from ..disk import (
    PRIVATE_FOLDER,
    cannot_write,
    locked,
    move,
    write_atomically,
    write_journalled,
    write_together,
)
from ..ids import file_stem, id_fault, id_of_file
from ..library import Library, files_by_id
from ..models import FOLDERS, Kind
from ..source import LARGEST_TEXT_FILE, check_size, read_bytes, read_source, shown_path

_STAMP = "%Y%m%dT%H%M%S.%fZ"
# What ends the name of a version that was never saved, and of one that another tab pushed aside.
UNSAVED, SET_ASIDE = "-unsaved", "-unsaved-aside"
DAMAGED, _OPENED = "-damaged", ".opened"


class Conflict(Exception):
    """The file is no longer the one that was opened. `text` is what it holds now, if anything."""

    def __init__(self, text: str | None) -> None:
        self.text = text


@dataclass(frozen=True)
class Version:
    path: Path
    kept_at: datetime

    @property
    def was_unsaved(self) -> bool:
        return UNSAVED in self.path.stem

    @property
    def is_set_aside(self) -> bool:
        return self.path.stem.endswith(SET_ASIDE)

    @property
    def was_damaged(self) -> bool:
        return DAMAGED in self.path.stem

    @property
    def text(self) -> str:
        return read_source(self.path).text

    @property
    def opened(self) -> str | None:
        """What the file held when this text was typed. If that is not known, nothing that it holds."""
        with suppress(OSError, ValueError):
            opened = json.loads(self.path.with_suffix(_OPENED).read_bytes())
            return opened if opened is None else str(opened)
        return ""


@dataclass(frozen=True)
class Change:
    """A text to save, over a file that must still hold `opened`. None stands for no file."""

    kind: Kind
    id: str
    text: str
    opened: str | None


@dataclass(frozen=True)
class Deleted:
    id: str
    history: Path
    last: Version


def place_in(folder: Path, content_id: str, suffix: str = "") -> Path:
    """Where something of this id is, or would go. An older name that Windows lacks still counts."""
    as_written = folder / f"{content_id}{suffix}"
    is_there = os.name != "nt" and as_written.exists()
    return as_written if is_there else folder / f"{file_stem(content_id)}{suffix}"


class Storage:
    """Everything is written inside the workspace, never into the content that ships."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def own_path(self, kind: Kind, content_id: str) -> Path:
        if fault := id_fault(content_id):
            raise refusal(fault)
        home = self.folder / FOLDERS[kind]
        return files_by_id(home).get(content_id, [home / f"{file_stem(content_id)}.yaml"])[0]

    def text_in_force(self, kind: Kind, content_id: str) -> str | None:
        """The workspace's file or else the shipped one, as it is on disk now."""
        paths = Library(self.folder).paths(kind, content_id)
        return read_source(paths[0]).text if paths else None

    def save(self, kind: Kind, content_id: str, text: str, opened: str | None) -> None:
        self.save_together([Change(kind, content_id, text, opened)])

    def save_together(
        self, changes: Iterable[Change], others: Mapping[Path, bytes | None] | None = None
    ) -> None:
        """All or none. Raises `Conflict` if a file has changed since it was opened."""
        paths = {change: self.own_path(change.kind, change.id) for change in changes}
        with locked(self.folder):
            files = dict(others or {})
            for change, path in paths.items():
                check_size(len(change.text.encode()), LARGEST_TEXT_FILE, shown_path(path))
                current = self.text_in_force(change.kind, change.id)
                if current not in (change.opened, change.text):
                    raise Conflict(current)
                if current is not None and current != change.text:
                    files[self._version_path(change.kind, change.id)] = current.encode()
                files[path] = _encoded_like(path, change.text)
            write_journalled(self.folder, files)

    def retiring(self, kind: Kind, content_id: str) -> dict[Path, bytes | None]:
        """For `save_together`: the writes that move a file into its own history."""
        path = self.own_path(kind, content_id)
        return {
            self._version_path(kind, content_id): read_bytes(path, LARGEST_TEXT_FILE),
            path: None,
        }

    def retire(self, kind: Kind, content_id: str) -> None:
        """Move the file into its own history."""
        self._move(self.own_path(kind, content_id), self._version_path(kind, content_id))

    def make_way(self, kind: Kind, content_id: str) -> Path | None:
        """Move an id's history among the deleted, so that a new file of that id starts afresh."""
        if not self.versions(kind, content_id):
            return None
        target = self._private("deleted", kind) / _now() / file_stem(content_id)
        self._move(self._history(kind, content_id), target)
        return target

    def deleted(self, kind: Kind) -> list[Deleted]:
        """Newest first. A history with no file counts too, such as a discarded new draft's."""
        existing = Library(self.folder).ids(kind)
        orphans = (
            f
            for f in self._private("history", kind).glob("*")
            if id_of_file(f.name) not in existing
        )
        found = [
            Deleted(id_of_file(folder.name), folder, versions[0])
            for folder in (*self._private("deleted", kind).glob("*/*"), *orphans)
            if (versions := _versions_in(folder))
        ]
        return sorted(found, key=lambda deleted: deleted.last.kept_at, reverse=True)

    def keep(self, kind: Kind, content_id: str, text: str) -> None:
        write_atomically(self._version_path(kind, content_id, UNSAVED), text.encode())

    def set_aside(
        self, kind: Kind, content_id: str, text: str, opened: str | None, cause: str = ""
    ) -> None:
        """Keep an unsaved text that its author has yet to hear of."""
        path = self._version_path(kind, content_id, cause + SET_ASIDE)
        write_together(
            {path.with_suffix(_OPENED): json.dumps(opened).encode(), path: text.encode()}
        )

    def acknowledge(self, version: Version) -> None:
        """Make a version that was set aside an ordinary one of the history."""
        with suppress(OSError):
            move(
                version.path, version.path.with_name(version.path.name.replace(SET_ASIDE, UNSAVED))
            )
            version.path.with_suffix(_OPENED).unlink()

    def adopt_history(self, kind: Kind, content_id: str, history: Path) -> None:
        """What cannot be moved stays where it is, among the deleted files."""
        with suppress(OSError):
            for path in list(history.iterdir()):
                move(path, self._history(kind, content_id) / path.name)
            history.rmdir()

    def versions(self, kind: Kind, content_id: str) -> list[Version]:
        """Newest first."""
        return _versions_in(self._history(kind, content_id))

    def drafts_folder(self, kind: Kind) -> Path:
        return self._private("drafts", kind)

    def extras_folder(self, kind: Kind, content_id: str) -> Path:
        """For what the editor keeps beside a file: its boards, and paint that is off the board."""
        return self.drafts_folder(kind) / "boards" / file_stem(content_id)

    def forget_extras(self, kind: Kind, content_id: str) -> None:
        shutil.rmtree(self.extras_folder(kind, content_id), ignore_errors=True)

    def move_extras(self, kind: Kind, old_id: str, new_id: str) -> None:
        self.forget_extras(kind, new_id)
        with suppress(OSError):
            move(self.extras_folder(kind, old_id), self.extras_folder(kind, new_id))

    def _move(self, source: Path, target: Path) -> None:
        with locked(self.folder):
            try:
                move(source, target)
            except OSError as error:
                raise cannot_write(source, error) from None

    def _private(self, part: str, kind: Kind) -> Path:
        return self.folder / PRIVATE_FOLDER / part / FOLDERS[kind]

    def _history(self, kind: Kind, content_id: str) -> Path:
        return place_in(self._private("history", kind), content_id)

    def _version_path(self, kind: Kind, content_id: str, mark: str = "") -> Path:
        """Later than every other, even on a clock that ticks slowly or was set back."""
        latest = (
            v.kept_at + timedelta(microseconds=1) for v in self.versions(kind, content_id)[:1]
        )
        return (
            self._history(kind, content_id)
            / f"{max([datetime.now(UTC), *latest]):{_STAMP}}{mark}.yaml"
        )


def _now() -> str:
    return f"{datetime.now(UTC):{_STAMP}}"


def _versions_in(folder: Path) -> list[Version]:
    versions = []
    for path in sorted(folder.glob("*.yaml"), reverse=True):
        with suppress(ValueError):
            kept_at = datetime.strptime(path.stem.partition("-")[0], _STAMP)
            versions.append(Version(path, kept_at.replace(tzinfo=UTC)))
    return versions


def _encoded_like(path: Path, text: str) -> bytes:
    """UTF-8, with the line ends and the byte order mark that the file already has."""
    try:
        old = path.read_bytes()
    except OSError:
        old = b""
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode()
