"""The changes that forms make to a file's text."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..formats.dump import card_data, format_for
from ..formats.validation import FIRST_FORMAT
from ..models import Card, Content, Deck
from ..source import Source
from ..yaml.edit import edit
from ..yaml.reader import read_document
from ..yaml.writer import to_yaml


def with_keys(text: str, content: Content, values: Mapping[str, Any]) -> str:
    """Set some top-level keys of the text that `content` was read from. None removes one."""
    before = {key: content.node.get(key) if content.node else None for key in values}
    if "scenarios" in values and (content.scenarios or before["scenarios"] is not None):
        before["scenarios"] = [scenario.plain() for scenario in content.scenarios]
    written = read_document(Source("", text))
    spelt = {key.lower(): written.get(key) for key in written.keys}
    before = {key: spelt.get(key) if value is None else value for key, value in before.items()}
    # An emptied box keeps its key, so that what is typed next lands beneath the same comments.
    kept = {"rules": ""} if values.get("rules", "") is None and "rules" in spelt else {}
    return edit(text, before, {**values, **kept})


def with_name(text: str, name: str | dict[str, str]) -> str:
    return edit(text, {"name": read_document(Source("", text)).get("name")}, {"name": name})


def with_cards(text: str, deck: Deck, cards: Sequence[Card]) -> str:
    old, new = ([card_data(card, deck.colors) for card in some] for some in (deck.cards, cards))
    needs = format_for(cards)
    version = {"format": needs} if needs > FIRST_FORMAT else {}
    return edit(text, {"cards": old}, {"cards": new} | version)


def new_deck(name: str, cards: Sequence[Card]) -> str:
    return to_yaml(
        {"format": format_for(cards), "name": name, "cards": [card_data(c) for c in cards]}
    )
