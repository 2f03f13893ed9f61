"""Reads what things are called: names, spellings, kinds and terrains."""

from collections.abc import Mapping
from functools import cache

from ...language.glossary import Names
from ...language.rule_text import fold
from ..models import Category, Kind, Words
from ..shipped import shipped_text
from ..source import Source
from ..yaml.nodes import Node
from ..yaml.reader import read_document


def words_of(node: Node, key: str) -> Words:
    written = node.get(key, "")
    if isinstance(written, str):
        return Words(written.strip(), written.strip())
    return Words(**{language: text.strip() for language, text in written.items()})


@cache
def _shipped(kind: Kind, content_id: str) -> Node | None:
    text = shipped_text(kind, content_id)
    return read_document(Source("", text)) if text else None


def _entries(node: Node | None, key: str, kind: Kind, content_id: str) -> dict[str, Node]:
    """A copy of shipped content that lacks the key takes the one that ships."""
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


@cache
def shipped_icons(kind: Kind, content_id: str) -> dict[str, str]:
    """By a card's id or, for the file's own, by none. A copy that has no icons takes these."""
    node = _shipped(kind, content_id)
    return (
        {card.get("id"): card.get("icon", "") for card in node.items("cards")}
        | {"": node.get("icon", "")}
        if node
        else {}
    )
