"""A bundle: one zip file with a destiny, variant or deck and all that it needs."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from ...errors import Mistake, refusal
from ...i18n import _
from ..archives import LARGEST_ARCHIVE, LARGEST_UNPACKED, zipped
from ..formats.validation import LATEST_FORMAT
from ..library import Library
from ..models import FOLDERS, Content, Deck, Destiny, Kind, Variant
from ..pictures import (
    LARGEST_PICTURE,
    PICTURE_SUFFIXES,
    picture_path,
    picture_url,
    small_picture,
    undrawn_pictures,
)
from ..setup.checks import plan_for
from ..setup.rulebook import resolve
from ..setup.stale_text import stale_texts
from ..shipped import shipped_text
from ..source import MEGABYTE, read_bytes
from .references import needed_by

MANIFEST = "bundle.json"
# The sides, in pixels, that pictures are brought down to in turn until the bundle fits its limit.
_SMALLER_SIDES = (640, 400, 240, 120, 48)


def _needs(library: Library, content: Content) -> Iterator[tuple[Kind, str]]:
    yield from needed_by(library, content)
    if isinstance(content, Variant) and not content.is_house_rule:
        rulebook = resolve(library, plan_for(content))
        for destiny in rulebook.candidates(library) if rulebook.drafts else ():
            if not _is_as_shipped(library, "destiny", destiny.id):
                yield "destiny", destiny.id
        # The sender's version of a shipped destiny counts even if it keeps that one out of the draft.
        for name in library.ids("destiny") if rulebook.drafts and rulebook.pool is None else ():
            if shipped_text("destiny", name) and not _is_as_shipped(library, "destiny", name):
                yield "destiny", name


def _is_as_shipped(library: Library, kind: Kind, content_id: str) -> bool:
    return library.source(kind, content_id).text == shipped_text(kind, content_id)


def draft_of_variant(library: Library, variant_id: str) -> dict[str, str]:
    """The destinies that a variant drafts from, each with a mark of its cell and rules."""
    variant = library.variant(variant_id)
    rulebook = None if variant.is_house_rule else resolve(library, plan_for(variant))
    destinies = rulebook.candidates(library) if rulebook and rulebook.drafts else []
    return {d.id: sha256(f"{d.cell} {d.rules.text}".encode()).hexdigest()[:8] for d in destinies}


@dataclass(frozen=True)
class Bundle:
    data: bytes
    warnings: list[Mistake]


def files_needed(library: Library, subjects: Sequence[tuple[Kind, str]]) -> list[tuple[Kind, str]]:
    """These, and all that they refer to."""
    wanted = list(dict.fromkeys(subjects))
    for kind, content_id in wanted:
        needs = dict.fromkeys(_needs(library, library.load(kind, content_id)))
        wanted += [need for need in needs if need not in wanted]
    return wanted


def make_bundle(
    library: Library,
    subjects: Sequence[tuple[Kind, str]],
    about: Mapping[str, object] | None = None,
) -> Bundle:
    """`about` is more for its manifest."""
    files: dict[str, bytes] = {}
    pictures: dict[str, bytes] = {}
    warnings: list[Mistake] = []
    wanted, as_shipped = files_needed(library, subjects), []
    for kind, content_id in wanted:
        content = library.load(kind, content_id)
        path = f"{FOLDERS[kind]}/{content_id}.yaml"
        # Named and not copied, so that whoever opens it later has the text that ships then.
        if (kind, content_id) not in subjects and _is_as_shipped(library, kind, content_id):
            as_shipped.append(path)
        else:
            files[path] = library.source(kind, content_id).text.encode()
            warnings += stale_texts(library, content)
        if isinstance(content, Deck | Destiny):
            warnings += undrawn_pictures(library.folder, content)
            pictures |= _pictures_of(library.folder, content)
    # A destiny is played by name, and all else with whatever the draft offers.
    is_drafted = any(kind != "destiny" for kind, _id in subjects)
    drafts = {
        name: draft_of_variant(library, name)
        for kind, name in wanted
        if kind == "variant" and is_drafted
    }
    manifest = {
        "format": LATEST_FORMAT,
        "as_shipped": as_shipped,
        "drafts": {name: draft for name, draft in drafts.items() if draft},
        **(about or {}),
    }
    files = {MANIFEST: json.dumps(manifest).encode()} | files
    for side in (None, *_SMALLER_SIDES):
        packed = {
            name: small_picture(data, name, side) if side else data
            for name, data in pictures.items()
        }
        if (
            sum(map(len, packed.values())) <= LARGEST_UNPACKED // 2
            and len(bundle := zipped(files | packed)) <= LARGEST_ARCHIVE
        ):
            break
    else:
        message = _(
            "This is too much for one bundle of {limit} MB. Send fewer decks at a time.",
            limit=LARGEST_ARCHIVE // MEGABYTE,
        )
        raise refusal(message)
    if side:
        message = _(
            "To fit the limit of {limit} MB, the bundle's pictures are reduced to {side} pixels. Yours are unchanged.",
            limit=LARGEST_ARCHIVE // MEGABYTE,
            side=side,
        )
        warnings.append(Mistake(message, is_warning=True))
    return Bundle(bundle, warnings)


def _pictures_of(workspace: Path, content: Deck | Destiny) -> dict[str, bytes]:
    arts = [card.art for card in content.cards] if isinstance(content, Deck) else [content.art]
    arts += [content.style.back] if isinstance(content, Deck) else []
    paths = (picture_path(workspace, art) for art in arts if picture_url(workspace, art))
    return {
        path.relative_to(workspace.resolve()).as_posix(): read_bytes(path, LARGEST_PICTURE)
        for path in paths
        if path.suffix.lower() in PICTURE_SUFFIXES
    }
