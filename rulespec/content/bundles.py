"""A bundle: one zip file with a destiny, variant or deck and all that it needs."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path, PurePosixPath

from ..errors import Place, RulespecError, quoted, refusal
from ..i18n import _
from .archives import LARGEST_ARCHIVE, is_archive, unpacked, zipped
from .checks import plan_for
from .ids import id_fault, normal_id
from .library import Library, shipped_text
from .models import FOLDERS, Content, Deck, Kind, Variant
from .pictures import LARGEST_PICTURE, PICTURE_SUFFIXES, check_picture, picture_path
from .readers import read_content
from .references import referred_to
from .rulebook import resolve
from .source import check_size, decode, read_bytes
from .storage import Storage, write_atomically
from .validation import FORMAT

MANIFEST = "bundle.json"
_KIND_OF_FOLDER = {folder: kind for kind, folder in FOLDERS.items()}


def _needs(library: Library, content: Content) -> Iterator[tuple[Kind, str]]:
    yield from referred_to(library, content)
    if not isinstance(content, Variant) or content.is_house_rule:
        yield "variant", content.made_for.id
    if isinstance(content, Variant) and not content.is_house_rule:
        rulebook = resolve(library, plan_for(content))
        for destiny in rulebook.candidates(library) if rulebook.drafts else ():
            # The shipped destinies are in every draft, here and at the friend's.
            if not library.is_shipped("destiny", destiny.id):
                yield "destiny", destiny.id


def make_bundle(library: Library, subjects: Sequence[tuple[Kind, str]]) -> bytes:
    files = {MANIFEST: json.dumps({"format": FORMAT}).encode()}
    wanted = list(subjects)
    for its_kind, its_id in wanted:
        content = library.load(its_kind, its_id)
        files[f"{FOLDERS[its_kind]}/{its_id}.yaml"] = library.source(its_kind, its_id).text.encode()
        for card in content.cards if isinstance(content, Deck) else ():
            with suppress(RulespecError):
                path = picture_path(library.folder, card.art)
                name = path.relative_to(library.folder.resolve()).as_posix()
                if path.suffix.lower() in PICTURE_SUFFIXES:
                    files[name] = read_bytes(path, LARGEST_PICTURE)
        wanted += [need for need in dict.fromkeys(_needs(library, content)) if need not in wanted]
    bundle = zipped(files)
    check_size(len(bundle), LARGEST_ARCHIVE, subjects[0][1])
    return bundle


@dataclass(frozen=True)
class Entry:
    """One file of a bundle, and what the workspace has in its place. A picture has no kind."""

    path: str
    data: bytes
    current: bytes | None
    kind: Kind | None = None
    id: str = ""

    @property
    def status(self) -> str:
        return (
            "new" if self.current is None else "same" if self.current == self.data else "replaces"
        )

    def __str__(self) -> str:
        told = {"new": _("new"), "same": _("already here"), "replaces": _("replaces yours")}
        return f"{self.path}: {told[self.status]}"


def is_bundle(data: bytes, name: str) -> bool:
    return is_archive(data) and MANIFEST in unpacked(data, name)


def read_bundle(storage: Storage, data: bytes, name: str) -> list[Entry]:
    """Every file, checked. Nothing is written."""
    files = unpacked(data, name)
    try:
        version = int(json.loads(files.pop(MANIFEST))["format"])
    except (KeyError, ValueError, TypeError, OverflowError, RecursionError):
        raise refusal(_("This is not a Rulespec bundle."), Place(name)) from None
    if version > FORMAT:
        message = _(
            "This bundle has format {format}, from a later Rulespec. Update to open it.",
            format=version,
        )
        raise refusal(message, Place(name))
    entries = [_entry(storage, path, content, name) for path, content in files.items()]
    return list({entry.path: entry for entry in entries}.values())


def _entry(storage: Storage, name: str, data: bytes, bundle: str) -> Entry:
    path, shown = PurePosixPath(name), f"{bundle}/{name}"
    kind, content_id = _KIND_OF_FOLDER.get(str(path.parent)), normal_id(path.stem)
    if kind and path.suffix == ".yaml" and not id_fault(content_id):
        source = decode(data, shown)
        read_content(kind, content_id, source)
        current = storage.text_in_force(kind, content_id)
        # A file just as it ships is no reason to undo this user's own version of it.
        current = source.text if source.text == shipped_text(kind, content_id) else current
        stored = f"{path.parent}/{content_id}.yaml"
        return Entry(
            stored,
            source.text.encode(),
            None if current is None else current.encode(),
            kind,
            content_id,
        )
    if path.suffix.lower() in PICTURE_SUFFIXES and _stays_inside(storage.folder, name):
        check_picture(data, shown)
        target = storage.folder / name
        return Entry(name, data, read_bytes(target, LARGEST_PICTURE) if target.exists() else None)
    message = _("A bundle cannot hold {path}. Nothing was imported.", path=quoted(name))
    raise refusal(message, Place(bundle))


def _stays_inside(workspace: Path, name: str) -> bool:
    parts = name.split("/")
    is_plain = all(part and not part.startswith(".") and len(part.encode()) < 200 for part in parts)
    is_plain = is_plain and name.isprintable() and not set(name) & set("\\:") and len(parts) < 10
    return is_plain and (workspace / name).resolve().is_relative_to(workspace.resolve())


def install(storage: Storage, entries: list[Entry]) -> None:
    """What is replaced goes to the history. A replaced picture stays beside the new one."""
    for entry in entries:
        if entry.status == "same":
            continue
        if entry.kind:
            opened = None if entry.current is None else entry.current.decode()
            storage.save(entry.kind, entry.id, entry.data.decode(), opened)
            continue
        if entry.current is not None:
            mark = sha256(entry.current).hexdigest()[:8]
            write_atomically(storage.folder / f"{entry.path}.replaced-{mark}", entry.current)
        write_atomically(storage.folder / entry.path, entry.data)
