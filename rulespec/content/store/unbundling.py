"""Opens a bundle: what it would change in a workspace, and the change, made whole or not at all."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Literal

from ...errors import Place, RulespecError, quoted, refusal
from ...i18n import _, all_of
from ..archives import is_archive, unpacked
from ..formats.load import read_content
from ..formats.validation import LATEST_FORMAT
from ..ids import id_fault, id_of_file
from ..library import Library
from ..models import FOLDERS, Kind
from ..pictures import LARGEST_PICTURE, PICTURE_SUFFIXES, small_picture
from ..shipped import as_shipped_today, shipped_text
from ..source import Source, decode, read_bytes
from .bundles import MANIFEST, draft_of_variant
from .storage import Change, Storage

_KIND_OF_FOLDER = {folder: kind for kind, folder in FOLDERS.items()}
Status = Literal["new", "same", "replaces", "kept"]


@dataclass(frozen=True)
class Entry:
    """One file of a bundle, and what the workspace has in its place. A picture has no kind."""

    path: str
    data: bytes
    current: bytes | None
    kind: Kind | None = None
    id: str = ""
    yields: bool = False  # to the user's own version

    @property
    def status(self) -> Status:
        if self.current is None:
            return "new"
        return "same" if self.current == self.data else "kept" if self.yields else "replaces"

    @property
    def is_written(self) -> bool:
        return self.status in ("new", "replaces")

    def __str__(self) -> str:
        told = {
            "new": _("new"),
            "same": _("already here"),
            "replaces": _("replaces yours"),
            "kept": _("yours is different, and stays"),
        }
        return f"{self.path}: {told[self.status]}"


@dataclass(frozen=True)
class Received:
    """`differences` say how the game here will still differ from the sender's."""

    entries: list[Entry]
    differences: list[str]


def is_bundle(data: bytes, name: str) -> bool:
    return is_archive(data) and MANIFEST in unpacked(data, name)


def read_bundle(storage: Storage, data: bytes, name: str, *, exact: bool = False) -> Received:
    """Every file, checked. Nothing is written.

    Unless `exact`, a file just as it ships is no reason to undo this user's own version of it.
    """
    files = unpacked(data, name)
    try:
        manifest = json.loads(files.pop(MANIFEST))
        version = int(manifest["format"])
        drafts = {str(key): dict(draft) for key, draft in manifest.get("drafts", {}).items()}
        for path in map(PurePosixPath, manifest.get("as_shipped", ())):
            if text := shipped_text(_KIND_OF_FOLDER[str(path.parent)], path.stem):
                files.setdefault(str(path), text.encode())
    except (KeyError, ValueError, TypeError, AttributeError, OverflowError, RecursionError):
        raise refusal(_("This is not a Rulespec bundle."), Place(name)) from None
    if version > LATEST_FORMAT:
        message = _(
            "This bundle has format {format}, from a later Rulespec. Update to open it.",
            format=version,
        )
        raise refusal(message, Place(name))
    read = (_entry(storage, path, content, name, exact) for path, content in files.items())
    entries = list({entry.path: entry for entry in read}.values())
    return Received(entries, list(dict.fromkeys(_differences(storage, entries, drafts))))


def _differences(
    storage: Storage, entries: list[Entry], drafts: Mapping[str, dict[str, str]]
) -> Iterator[str]:
    for entry in entries:
        if entry.status == "kept":
            yield _(
                "You have changed {path}, and the sender has not. With yours, the game may differ from theirs.",
                path=quoted(entry.path),
            )
    written = {
        (e.kind, e.id): Source(e.path, e.data.decode()) for e in entries if e.kind and e.is_written
    }
    library = Library(storage.folder, written)
    for variant, theirs in drafts.items():
        with suppress(RulespecError):
            ours = draft_of_variant(library, variant)
            if differing := sorted(
                name for name in {*ours, *theirs} if ours.get(name) != theirs.get(name)
            ):
                yield _(
                    "Your draft is not the sender's. These destinies are added, changed or left out here: {names}.",
                    names=all_of(map(quoted, differing)),
                )


def _entry(storage: Storage, name: str, data: bytes, bundle: str, exact: bool) -> Entry:
    path, shown = PurePosixPath(name), f"{bundle}/{name}"
    kind, content_id = _KIND_OF_FOLDER.get(str(path.parent)), id_of_file(path.stem)
    if kind and path.suffix == ".yaml" and not id_fault(content_id):
        source = decode(data, shown)
        source = replace(source, text=as_shipped_today(kind, content_id, source.text))
        read_content(kind, content_id, source)
        current = storage.text_in_force(kind, content_id)
        return Entry(
            f"{path.parent}/{content_id}.yaml",
            source.text.encode(),
            None if current is None else current.encode(),
            kind,
            content_id,
            yields=not exact and source.text == shipped_text(kind, content_id),
        )
    return picture_entry(storage, name, data, bundle)


def picture_entry(storage: Storage, name: str, data: bytes, bundle: str) -> Entry:
    if PurePosixPath(name).suffix.lower() in PICTURE_SUFFIXES and _stays_inside(
        storage.folder, name
    ):
        small_picture(data, f"{bundle}/{name}", 1)
        target = storage.folder / name
        return Entry(name, data, read_bytes(target, LARGEST_PICTURE) if target.exists() else None)
    message = _("A bundle cannot hold {path}. Nothing was imported.", path=quoted(name))
    raise refusal(message, Place(bundle))


def _stays_inside(workspace: Path, name: str) -> bool:
    parts = name.split("/")
    is_plain = all(part and not part.startswith(".") and len(part.encode()) < 200 for part in parts)
    is_plain = is_plain and name.isprintable() and not set(name) & set("\\:") and len(parts) < 10
    return is_plain and (workspace / name).resolve().is_relative_to(workspace.resolve())


def changes_of(storage: Storage, entries: list[Entry]) -> tuple[list[Change], dict[Path, bytes]]:
    """The files and the pictures to write. A replaced picture stays beside the new one."""
    changes, pictures = [], {}
    for entry in (entry for entry in entries if entry.is_written):
        if entry.kind:
            opened = None if entry.current is None else entry.current.decode()
            changes.append(Change(entry.kind, entry.id, entry.data.decode(), opened))
            continue
        if entry.current is not None:
            mark = sha256(entry.current).hexdigest()[:8]
            pictures[storage.folder / f"{entry.path}.replaced-{mark}"] = entry.current
        pictures[storage.folder / entry.path] = entry.data
    return changes, pictures
