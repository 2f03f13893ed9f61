"""Reads what things are called: names, spellings, kinds and terrains."""

from collections.abc import Mapping
from functools import cache

from ...language.glossary import Names
from ...language.rule_text import fold
from ..ids import is_id
from ..models import FOLDERS, Category, Kind, Words
from ..shipped import SHIPPED
from ..source import read_source
from ..yaml.nodes import Node
from ..yaml.reader import read_document


def words_of(node: Node, key: str) -> Words:
    written = node.get(key, "")
    if isinstance(written, str):
        return Words(written.strip(), written.strip())
    return Words(**{language: text.strip() for language, text in written.items()})


@cache
def _shipped(kind: Kind, content_id: str) -> Node | None:
    path = SHIPPED / FOLDERS[kind] / f"{content_id}.yaml"
    return read_document(read_source(path)) if is_id(content_id) and path.exists() else None


def _entries(node: Node | None, key: str, kind: Kind, content_id: str) -> dict[str, Node]:
    """Format 1 has no such keys, so its copies of shipped content take those that ship."""
    holder = node if node and node.child(key) else _shipped(kind, content_id)
    return dict(holder.entries(key)) if holder else {}


def spellings_of(node: Node | None, kind: Kind, content_id: str) -> Names:
    return {
        word: entry.plain() for word, entry in _entries(node, "words", kind, content_id).items()
    }


def categories_of(node: Node | None, key: str, kind: Kind, content_id: str) -> dict[str, Category]:
    return {
        word: Category(words_of(entry, "name"), entry.get("icon", ""), entry.get("color", ""))
        for word, entry in _entries(node, key, kind, content_id).items()
    }


def category_named(name: str, categories: Mapping[str, Category]) -> str:
    """The one that has this word or this name; failing that, the name as it is."""
    named = (
        word for word, one in categories.items() if name in (fold(one.names.en), fold(one.names.pt))
    )
    return name if not name or name in categories else next(named, name)
