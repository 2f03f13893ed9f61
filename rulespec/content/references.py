"""Which files refer to which, for renaming and deleting."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..errors import quoted, refusal
from ..i18n import _
from .ids import normal_id
from .library import Library
from .models import FOLDERS, Content, Kind
from .nodes import Node
from .source import Source
from .storage import Storage
from .yaml_writer import to_flow

_KEYS = {
    "deck": ("deck",),
    "destiny": ("destiny", "pool", "offer"),
    "variant": ("extends", "with", "playoff", "for", "variant"),
}


@dataclass(frozen=True)
class Referrer:
    kind: Kind
    id: str
    source: Source
    mentions: tuple[Node, ...]


def _mentions(node: Node, kind: Kind, is_reference: bool = False) -> Iterator[Node]:
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            yield from _mentions(child, kind, key.lower() in _KEYS[kind])
    elif isinstance(node.value, list):
        for child in node.value:
            yield from _mentions(child, kind, is_reference)
    elif is_reference:
        yield node


def _mentions_in(content: Content, kind: Kind) -> Iterator[tuple[str, Node]]:
    for root in filter(None, (content.node, *content.scenarios)):
        yield from ((normal_id(str(node.value)), node) for node in _mentions(root, kind))


def referred_to(library: Library, content: Content) -> Iterator[tuple[Kind, str]]:
    for kind in FOLDERS:
        known = library.ids(kind)
        yield from ((kind, name) for name, _node in _mentions_in(content, kind) if name in known)


def referrers(library: Library, kind: Kind, content_id: str) -> list[Referrer]:
    found = []
    for other_kind in FOLDERS:
        for content in library.sound(other_kind):
            nodes = tuple(node for name, node in _mentions_in(content, kind) if name == content_id)
            if nodes and (other_kind, content.id) != (kind, content_id):
                found.append(Referrer(other_kind, content.id, nodes[0].source, nodes))
    return found


def check_is_unused(library: Library, kind: Kind, content_id: str) -> None:
    if content_id in library.ids(kind):
        raise refusal(_("{id} already exists. Pick another name.", id=quoted(content_id)))


def rename(storage: Storage, kind: Kind, old_id: str, new_id: str, text: str) -> None:
    """Save the text under a new id, point every referrer at it, and then remove the old file."""
    library = Library(storage.folder)
    check_is_unused(library, kind, new_id)
    storage.save(kind, new_id, text, None)
    for referrer in referrers(library, kind, old_id):
        changed = referrer.source.text
        for start, end in sorted(
            {(node.start, node.end) for node in referrer.mentions}, reverse=True
        ):
            changed = changed[:start] + to_flow(new_id) + changed[end:]
        storage.save(referrer.kind, referrer.id, changed, referrer.source.text)
    if storage.own_path(kind, old_id).exists():
        storage.delete(kind, old_id)
