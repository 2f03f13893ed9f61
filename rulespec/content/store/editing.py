"""The changes that forms make to a file's text."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..formats.coerce import whole_number
from ..formats.dump import card_data
from ..formats.validation import LATEST_FORMAT
from ..models import DEFAULT_FOR, Card, Content, Deck, Kind, Words
from ..setup.rulebook import Rulebook
from ..source import Source
from ..yaml.edit import edit
from ..yaml.nodes import Node
from ..yaml.reader import read_document, read_documents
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
    """`cards` are to be its own. One that is just as the parent has it needs no line."""
    inherited = deck.parent.card_with if deck.parent else {}
    cards = [_with_text_due(card, deck) for card in cards]
    cards = [card for card in cards if card != inherited.get(card.id)]
    old, new = (
        [card_data(card, deck.colors, inherited.get(card.id)) for card in some]
        for some in (deck.own_cards, cards)
    )
    return edit(text, {"cards": old}, {"cards": new})


def _with_text_due(card: Card, deck: Deck) -> Card:
    """A text that is only inherited comes and goes with the parent's rules."""
    parent = deck.parent and deck.parent.card_with.get(card.id)
    if not parent or "text" in deck.given.get(card.id, ()):
        return card
    if card.text != deck.card_with[card.id].text:
        return card
    if card.rules == parent.rules:
        return replace(card, text=parent.text)
    return replace(card, text=Words(), text_checked="")


def new_file(name: str | Mapping[str, str], **keys: Any) -> str:
    return to_yaml({"format": LATEST_FORMAT, "name": name, **keys})


def in_present_format(text: str) -> str:
    """Each `format` line is raised, so that an earlier release says why it cannot read the file."""
    for document in reversed(list(read_documents(Source("", text)))):
        node = document.child("format") if isinstance(document, Node) else None
        if node and (whole_number(str(node.value)) or LATEST_FORMAT) < LATEST_FORMAT:
            text = f"{text[: node.start]}{LATEST_FORMAT}{text[node.end :]}"
    return text


def with_card(text: str, deck: Deck, card: Card) -> str:
    """In place of the one with its id, or after the others."""
    return with_cards(
        text, deck, list(({own.id: own for own in deck.own_cards} | {card.id: card}).values())
    )


def new_deck(name: str, cards: Sequence[Card], **keys: str) -> str:
    return new_file(name, **keys, cards=[card_data(card) for card in cards])


def new_expansion(name: str, expansion_id: str, base: Rulebook) -> dict[Kind, str]:
    """A deck and a variant that belong together, and share one id."""
    made_for = {"for": expansion_id}
    parent = {"extends": base.deck.id} if base.deck else {}
    return {
        "deck": new_file(name, **made_for, **parent, cards=[]),
        "variant": new_file(name, extends=base.variant.id, deck=expansion_id),
    }


def made_for_key(variant_id: str) -> dict[str, str]:
    return {} if variant_id == DEFAULT_FOR else {"for": variant_id}
