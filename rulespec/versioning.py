"""Saves a version of a game, goes back to one, and undoes that."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from .content.archives import LARGEST_ARCHIVE, unpacked, zipped
from .content.disk import PRIVATE_FOLDER, locked
from .content.games.game import Game, picture_hash
from .content.games.versions import GameVersion, contents_of, damaged, game_in, packed_version
from .content.ids import file_stem
from .content.library import Library
from .content.models import FOLDERS, Kind
from .content.pictures import picture_path
from .content.shipped import shipped_text
from .content.source import read_bytes, shown_path
from .content.store.bundles import MANIFEST, files_needed
from .content.store.storage import Change, Conflict, Storage
from .content.store.unbundling import changes_of, picture_entry
from .errors import Mistake, RulespecError, refusal
from .i18n import _
from .saving import put_back

File = tuple[Kind, str]
_UNDO_LIST = "undo.json"


def save_version(game: Game, name: str, note: str = "") -> list[Mistake]:
    """Gives the warnings of its bundle."""
    with locked(game.library.folder):
        path, bundle = packed_version(game, name, note)
        put_back(Storage(game.library.folder), [], {path: bundle.data})
    return bundle.warnings


@dataclass(frozen=True)
class Restoration:
    """What going back would do. A file whose text is None goes among the deleted."""

    storage: Storage
    game_id: str
    name: str
    texts: Mapping[File, str | None]
    opened: Mapping[File, str | None]  # each file of the workspace's own, as it is now
    pictures: Mapping[Path, bytes]

    def shared_with(self) -> dict[File, list[str]]:
        """For each file that other games use too, their names."""
        library, found = Library(self.storage.folder), dict[File, list[str]]()
        for variant in (v for v in library.variants() if v.id != self.game_id):
            with suppress(RulespecError):
                for file in self.texts.keys() & set(
                    files_needed(library, [("variant", variant.id)])
                ):
                    found.setdefault(file, []).append(variant.name)
        return found


def _own_text(storage: Storage, file: File) -> str | None:
    return storage.text_in_force(*file) if storage.own_path(*file).exists() else None


def plan_restoration(storage: Storage, game_id: str, version: GameVersion) -> Restoration:
    then = game_in(version, game_id)
    sources, others = contents_of(version, game_id)
    texts: dict[File, str | None] = {file: source.text for file, source in sources.items()}
    for file in {*then.files, *_later_destinies(storage, then)} - texts.keys():
        texts[file] = None
    opened = {file: _own_text(storage, file) for file in texts}
    changed = {
        file: text
        for file, text in texts.items()
        if (text or shipped_text(*file)) != (opened[file] or shipped_text(*file))
    }
    # The workspace's own picture may be sharper than the bundle's.
    whole = {
        picture_path(storage.folder, art).relative_to(storage.folder.resolve()).as_posix()
        for art, mark in version.pictures
        if mark and picture_hash(storage.folder, art) == mark
    }
    entries = [
        picture_entry(storage, name, data, shown_path(version.path))
        for name, data in others.items()
        if name not in (MANIFEST, *whole)
    ]
    pictures = changes_of(storage, entries)[1]
    return Restoration(storage, game_id, version.name, changed, opened, pictures)


def _later_destinies(storage: Storage, then: Game) -> Iterator[File]:
    """A draft takes in whatever is made for it, so those made since must leave."""
    if then.rulebook.drafts:
        for destiny in then.rulebook.candidates(Library(storage.folder)):
            if not then.rulebook.cell_fault(destiny.cell) and then.rulebook.pool is None:
                yield "destiny", destiny.id


def _undo_path(storage: Storage, game_id: str) -> Path:
    return storage.folder / PRIVATE_FOLDER / "restored" / f"{file_stem(game_id)}.zip"


def _hash(text: str | None) -> str | None:
    return text and sha256(text.encode()).hexdigest()


def restore(planned: Restoration) -> list[Mistake]:
    """All or nothing. Gives what it breaks in other files."""
    if not planned.texts and not planned.pictures:
        return []
    storage = planned.storage
    listed = {
        "name": planned.name,
        "files": [
            [*file, planned.opened[file], _hash(text)] for file, text in planned.texts.items()
        ],
    }
    replaced = {
        path.relative_to(storage.folder).as_posix(): read_bytes(path, LARGEST_ARCHIVE)
        for path in planned.pictures
        if path.exists()
    }
    undo = zipped({_UNDO_LIST: json.dumps(listed).encode(), **replaced})
    return _write(planned, undo)


def _write(planned: Restoration, undo: bytes | None) -> list[Mistake]:
    storage = planned.storage
    others: dict[Path, bytes | None] = {
        **planned.pictures,
        _undo_path(storage, planned.game_id): undo,
    }
    changes = []
    with locked(storage.folder), suppress(Conflict):
        for file, text in planned.texts.items():
            if _own_text(storage, file) != planned.opened[file]:
                raise Conflict(None)
            if text is None:
                others |= storage.retiring(*file)
            else:
                changes.append(Change(*file, text, storage.text_in_force(*file)))
        gone = {shown_path(path) for path, data in others.items() if data is None}
        return [one for one in put_back(storage, changes, others) if one.place.file not in gone]
    raise refusal(_("A file changed meanwhile, so nothing was written. Try again."))


def plan_undoing(storage: Storage, game_id: str) -> Restoration | None:
    """The way back from the last restoration, until one of its files is changed."""
    path = _undo_path(storage, game_id)
    if not path.exists():
        return None
    files = unpacked(read_bytes(path, LARGEST_ARCHIVE), shown_path(path))
    texts: dict[File, str | None] = {}
    opened: dict[File, str | None] = {}
    try:
        listed = json.loads(files.pop(_UNDO_LIST))
        for kind, content_id, text, written in listed["files"]:
            if kind not in FOLDERS or not isinstance(text, str | None):
                raise damaged(path)
            texts[kind, content_id] = text
            opened[kind, content_id] = _own_text(storage, (kind, content_id))
            if _hash(opened[kind, content_id]) != written:
                return None
        name = str(listed["name"])
    except (LookupError, ValueError, TypeError):
        raise damaged(path) from None
    entries = [picture_entry(storage, art, data, shown_path(path)) for art, data in files.items()]
    return Restoration(storage, game_id, name, texts, opened, changes_of(storage, entries)[1])


def undo_restoration(planned: Restoration) -> list[Mistake]:
    return _write(planned, None)
