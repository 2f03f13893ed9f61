"""A workspace's files with the history of each, so that nothing saved or deleted is lost."""

import codecs
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ...errors import refusal
from ..disk import PRIVATE_FOLDER, cannot_write, locked, move, write_atomically, write_together
from ..ids import file_stem, id_fault, id_of_file
from ..library import Library, files_by_id
from ..models import FOLDERS, Kind
from ..source import LARGEST_TEXT_FILE, check_size, read_source, shown_path

_STAMP = "%Y%m%dT%H%M%S.%fZ"
# What ends the name of a version that was never saved, and of one that another tab pushed aside.
UNSAVED, SET_ASIDE = "-unsaved", "-unsaved-aside"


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
    def text(self) -> str:
        return read_source(self.path).text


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
        self, changes: Iterable[Change], others: Mapping[Path, bytes] | None = None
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
            write_together(files)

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

    def keep(self, kind: Kind, content_id: str, text: str, mark: str = UNSAVED) -> None:
        write_atomically(self._version_path(kind, content_id, mark), text.encode())

    def acknowledge(self, version: Version) -> None:
        """Make a version that was set aside an ordinary one of the history."""
        with suppress(OSError):
            move(
                version.path, version.path.with_name(version.path.name.replace(SET_ASIDE, UNSAVED))
            )

    def adopt_history(self, kind: Kind, content_id: str, history: Path) -> None:
        """What cannot be moved stays where it is, among the deleted files."""
        with suppress(OSError):
            for version in _versions_in(history):
                move(version.path, self._history(kind, content_id) / version.path.name)
            history.rmdir()

    def versions(self, kind: Kind, content_id: str) -> list[Version]:
        """Newest first."""
        return _versions_in(self._history(kind, content_id))

    def drafts_folder(self, kind: Kind) -> Path:
        return self._private("drafts", kind)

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
