"""Which files refer to which, for renaming and deleting."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from ...errors import RulespecError, quoted, refusal
from ...i18n import _
from ..disk import locked
from ..ids import normal_id
from ..library import Library
from ..models import FOLDERS, Content, Deck, Kind, Variant
from ..source import Source
from ..yaml.nodes import Node
from ..yaml.reader import read_document
from ..yaml.writer import to_flow
from .drafts import Draft
from .storage import Change, Storage

_KEYS = {
    "deck": ("deck", "extends"),
    "destiny": ("destiny", "pool", "offer"),
    "variant": ("extends", "with", "playoff", "for", "variant"),
}


def _mentions(
    node: Node, kind: Kind, is_in_deck: bool, is_reference: bool = False
) -> Iterator[Node]:
    """A deck extends a deck, and anything else a variant."""
    if isinstance(node.value, dict):
        for written, child in node.value.items():
            key = written.lower()
            names_it = key in _KEYS[kind] and (key != "extends" or is_in_deck == (kind == "deck"))
            yield from _mentions(
                child, kind, key == "deck" or (is_in_deck and key == "extends"), names_it
            )
    elif isinstance(node.value, list):
        for child in node.value:
            yield from _mentions(child, kind, is_in_deck, is_reference)
    elif is_reference:
        yield node


def _mentions_in(content: Content, kind: Kind) -> Iterator[tuple[str, Node]]:
    for root in filter(None, (content.node, *content.scenarios)):
        yield from (
            (normal_id(str(node.value)), node)
            for node in _mentions(root, kind, isinstance(content, Deck))
        )


def referred_to(library: Library, content: Content) -> Iterator[tuple[Kind, str]]:
    for kind in FOLDERS:
        known = library.ids(kind)
        yield from ((kind, name) for name, _node in _mentions_in(content, kind) if name in known)


def referrers(library: Library, kind: Kind, content_id: str) -> list[tuple[Kind, Content]]:
    return [
        (other_kind, content)
        for other_kind in FOLDERS
        for content in library.sound(other_kind)
        if (other_kind, content.id) != (kind, content_id)
        and any(name == content_id for name, _node in _mentions_in(content, kind))
    ]


def dependents(library: Library, files: Collection[tuple[Kind, str]]) -> list[tuple[Kind, str]]:
    """The other files that are played with these, however indirectly."""
    needs = {
        (kind, content.id): set(needed_by(library, content))
        for kind in FOLDERS
        for content in library.sound(kind)
    }
    reached = list(files)
    for file in reached:
        reached += [other for other in needs if file in needs[other] and other not in reached]
    return reached[len(files) :]


def needed_by(library: Library, content: Content) -> Iterator[tuple[Kind, str]]:
    yield from referred_to(library, content)
    if not isinstance(content, Variant) or content.is_house_rule:
        yield "variant", content.made_for.id


def check_is_unused(library: Library, kind: Kind, content_id: str) -> None:
    if content_id in library.ids(kind):
        raise refusal(_("{id} already exists. Pick another name.", id=quoted(content_id)))


def with_new_id(text: str, its_kind: Kind, kind: Kind, old_id: str, new_id: str) -> str:
    with suppress(RulespecError):
        mentions = _mentions(read_document(Source("", text)), kind, its_kind == "deck")
        spans = {(node.start, node.end) for node in mentions if normal_id(node.value) == old_id}
        for start, end in sorted(spans, reverse=True):
            text = text[:start] + to_flow(new_id) + text[end:]
    return text


def rename(
    draft: Draft,
    new_id: str,
    text: str,
    other_drafts: Iterable[Draft],
    save: Callable[[Storage, Sequence[Change]], object],
) -> None:
    """Save the text under a new id, point every referrer at it, and then remove the old file."""
    storage, kind = draft.storage, draft.kind
    repointed = partial(with_new_id, kind=kind, old_id=draft.id, new_id=new_id)
    with locked(storage.folder):
        library = Library(storage.folder)
        check_is_unused(library, kind, new_id)
        if storage.text_in_force(kind, draft.id) != draft.opened:
            raise refusal(_("This file has changed elsewhere. Save it before you rename it."))
        changes = [Change(kind, new_id, repointed(text, kind), None)]
        for its_kind, content in referrers(library, kind, draft.id):
            saved = library.source(its_kind, content.id).text
            changes.append(Change(its_kind, content.id, repointed(saved, its_kind), saved))
        storage.make_way(kind, new_id)
        save(storage, changes)
        storage.move_extras(kind, draft.id, new_id)
        for other in other_drafts:
            other.opened = other.opened and repointed(other.opened, other.kind)
            other.type(repointed(other.text, other.kind))
        if draft.opened is not None:
            storage.retire(kind, draft.id)
        if history := storage.make_way(kind, draft.id):
            storage.adopt_history(kind, new_id, history)
        draft.forget()
