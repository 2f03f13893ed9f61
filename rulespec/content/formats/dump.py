"""Models as the plain data of their files."""

from collections.abc import Iterable, Sequence
from typing import Any

from ... import grid
from ..models import COLORS, Board, Card, Category, Content, Deck, Destiny, kind_of_content
from ..yaml.writer import Line
from .naming import categories_of, spellings_of
from .validation import FIRST_FORMAT, LATEST_FORMAT

Data = dict[str, Any]


def given_keys(**keys: Any) -> Data:
    return {key: value for key, value in keys.items() if value}


def format_for(cards: Iterable[Card]) -> int:
    return (
        FIRST_FORMAT
        if all(card.copies and not card.rules.text for card in cards)
        else LATEST_FORMAT
    )


def card_data(card: Card, deck_colors: Sequence[str] = COLORS) -> Data:
    """On one line, unless it has rules."""
    colors = list(card.colors) if card.colors != tuple(deck_colors) else None
    data = (
        given_keys(id=card.id, name=card.names.plain(), values=list(card.values), kind=card.kind)
        | ({"copies": card.copies} if card.copies != 1 else {})
        | given_keys(art=card.art, colors=colors, rules=card.rules.text)
    )
    return data if card.rules.text else Line(data)


def category_data(category: Category) -> Data:
    return Line(given_keys(name=category.names.plain(), icon=category.icon, color=category.color))


def naming_data(content: Content) -> Data:
    """Without what a reader would take from the shipped file of that id, which format 1 can do without."""
    kind = kind_of_content(content)
    data = given_keys(
        words=content.words != spellings_of(None, kind, content.id) and dict(content.words)
    )
    for key in ("kinds", "terrains"):
        categories = getattr(content, key, {})
        if categories and categories != categories_of(None, key, kind, content.id):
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
    cards = [card_data(card, deck.colors) for card in deck.cards]
    return content_data(deck) | {"colors": list(deck.colors), "cards": cards}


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
