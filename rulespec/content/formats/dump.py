"""Models as the plain data of their files."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ... import grid
from ...language.rule_text import RuleText
from ..models import COLORS, Board, Card, Category, Content, Deck, Destiny, Words
from ..yaml.writer import Line

Data = dict[str, Any]


def given_keys(**keys: Any) -> Data:
    return {key: value for key, value in keys.items() if value}


def _every_key(card: Card) -> Data:
    return {
        "id": card.id,
        "name": card.names.plain(),
        "values": list(card.values),
        "kind": card.kind,
        "copies": card.copies,
        "icon": card.icon,
        "art": card.art,
        "frame": Line(zoom=card.frame.zoom, x=card.frame.x, y=card.frame.y),
        "colors": list(card.colors),
        "rules": card.rules.text,
        "text": card.text.plain(),
        "text_checked": card.text_checked,
        "note": card.note.plain(),
    }


def card_data(
    card: Card, deck_colors: Sequence[str] = COLORS, inherited: Card | None = None
) -> Data:
    """The keys in which it differs from the card that it changes, or from a blank one."""
    usual = _every_key(inherited or Card("", (), tuple(deck_colors)))
    if card.rules.text != usual["rules"]:
        usual |= {"text": "", "text_checked": ""}
    data = {
        key: value for key, value in _every_key(card).items() if key == "id" or value != usual[key]
    }
    return data if any(map(data.get, ("rules", "text", "note"))) else Line(data)


def without_notes(card: Card) -> Card:
    """As players get it."""
    return replace(card, note=Words(), text_checked="") if card.note or card.text_checked else card


def category_data(category: Category) -> Data:
    return Line(given_keys(name=category.names.plain(), icon=category.icon, color=category.color))


def naming_data(content: Content) -> Data:
    data = given_keys(words=dict(content.words))
    if isinstance(content, Destiny):
        data |= given_keys(icon=content.icon, art=content.art)
    for key in ("kinds", "terrains"):
        if categories := getattr(content, key, {}):
            data[key] = {word: category_data(category) for word, category in categories.items()}
    return data


def content_data(content: Content) -> Data:
    return naming_data(content) | given_keys(
        id=content.id,
        name=content.names.plain(),
        text=content.text.plain(),
        rules=content.rules.text,
    )


def deck_data(deck: Deck) -> Data:
    """With all that it inherits written out."""
    if deck.parent:
        words = {word: names for part in deck.lineage for word, names in part.words.items()}
        rules = "".join(f"{part.rules.text.rstrip()}\n" for part in deck.lineage if part.rules.text)
        deck = replace(deck, words=words, kinds=deck.every_kind, rules=RuleText(rules))
    cards = [card_data(without_notes(card), deck.colors) for card in deck.cards]
    return content_data(deck) | deck.style.given | {"colors": list(deck.colors), "cards": cards}


def destiny_data(destiny: Destiny) -> Data:
    return content_data(destiny) | {"cell": grid.cell_name(destiny.cell)}


def _names(cells: Iterable[int]) -> list[str]:
    return [grid.cell_name(cell) for cell in sorted(cells)]


def board_data(board: Board) -> Data:
    terrain = {
        name: _names(cell for cell, its in board.terrain.items() if its == name)
        for name in dict.fromkeys(board.terrain.values())
    }
    return given_keys(
        area=grid.range_name(board.area), blocked=_names(board.blocked), terrain=terrain
    )
