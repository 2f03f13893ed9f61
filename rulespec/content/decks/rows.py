"""A deck as rows to edit. One faulty cell is turned away alone, so that no other edit is lost."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from ...errors import quoted
from ...i18n import _
from ...language.rule_text import fold
from ..formats.load import card_id_fault
from ..ids import id_from_name, normal_id
from ..models import COLORS, HIGHEST_VALUE, MOST_CARDS_IN_A_DECK, Card, Deck, Words, color_name
from .cell_numbers import card_value, not_a_number, whole_up_to

Row = Mapping[str, Any]


_NEW_VALUES = (5, 5, 5, 5)


def row_of(card: Card) -> Row:
    """All as text, since the grid's own number cells read `5,0` as 50."""
    values = {color: str(card.value_for(color)) for color in COLORS}
    names = {"name_en": card.names.en, "name_pt": card.names.pt}
    return {"id": card.id, **names, **values, "kind": card.kind, "copies": str(card.copies)}


def edited(
    deck: Deck, changes: Mapping[int, Row], deleted: Sequence[int], added: Sequence[Row]
) -> tuple[list[Card], list[str]]:
    """The cards, and what was turned away. An emptied number keeps its value."""
    blank = Card("", _NEW_VALUES, deck.colors)
    added = [row for row in added if any(str(cell or "").strip() for cell in row.values())]
    rows = [
        (card, changes.get(index))
        for index, card in enumerate(deck.own_cards)
        if index not in deleted
    ]
    taken = {card.id for card, _change in rows} | (
        deck.parent.card_with.keys() if deck.parent else set()
    )
    cards: list[Card] = []
    faults: list[str] = []
    for card, change in (*rows, *((blank, row) for row in added)):
        if change is not None:
            card = _changed(card, change, faults)
            wanted = normal_id(change.get("id") or "") or card.id
            if wanted != card.id and (fault := _id_fault(wanted, taken)):
                faults.append(fault)
                wanted = card.id
            card = replace(card, id=wanted or _new_id(card, taken))
            taken.add(card.id)
        cards.append(card)
    return cards, faults


def _changed(card: Card, change: Row, faults: list[str]) -> Card:
    old = row_of(card)

    def text(column: str) -> str:
        cell = change.get(column, old[column])
        return "" if cell is None else str(cell).strip()

    card = replace(card, names=Words(text("name_en"), text("name_pt")), kind=fold(text("kind")))

    def number(column: str, header: str, highest: int, read: int | None) -> int:
        if read is None and text(column):
            faults.append(
                f"{card.name or _('New card')}: {not_a_number(header, text(column), highest)}"
            )
        return int(old[column]) if read is None else read

    values = (number(c, color_name(c), HIGHEST_VALUE, card_value(text(c))) for c in card.colors)
    copies = whole_up_to(text("copies"), MOST_CARDS_IN_A_DECK)
    return replace(
        card,
        values=tuple(values),
        copies=number("copies", _("Copies"), MOST_CARDS_IN_A_DECK, copies),
    )


def _id_fault(card_id: str, taken: set[str]) -> str | None:
    if card_id in taken:
        return _("{id} already exists. Pick another name.", id=quoted(card_id))
    return card_id_fault(card_id)


def _new_id(card: Card, taken: set[str]) -> str:
    named = id_from_name(card.names.in_language("en"))
    if not _id_fault(named, taken):
        return named
    return next(
        f"card-{number}" for number in count(len(taken) + 1) if f"card-{number}" not in taken
    )
