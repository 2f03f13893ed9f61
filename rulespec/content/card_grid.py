"""A deck as rows to edit. One faulty cell is turned away alone, so that no other edit is lost."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from ..errors import quoted
from ..i18n import _
from ..language.text import fold
from .ids import id_from_name, normal_id
from .models import COLORS, Card, Deck, Words
from .readers import card_id_fault

Row = Mapping[str, Any]


def row_of(card: Card) -> Row:
    values = {color: card.value_for(color) for color in COLORS}
    names = {"name_en": card.names.en, "name_pt": card.names.pt}
    return {"id": card.id, **names, **values, "kind": card.kind, "copies": card.copies}


def edited(
    deck: Deck, changes: Mapping[int, Row], deleted: Sequence[int], added: Sequence[Row]
) -> tuple[list[Card], list[str]]:
    """The cards, and what was turned away. An emptied number keeps its value."""
    blank = Card("", (0, 0, 0, 0), deck.colors)
    rows = [
        (card, changes.get(index)) for index, card in enumerate(deck.cards) if index not in deleted
    ]
    taken = {card.id for card, _change in rows}
    cards, faults = [], []
    for card, change in (*rows, *((blank, row) for row in added)):
        if change is not None:
            card = _changed(card, change)
            wanted = normal_id(change.get("id") or "") or card.id
            if wanted != card.id and (fault := _id_fault(wanted, taken)):
                faults.append(fault)
                wanted = card.id
            card = replace(card, id=wanted or _new_id(card, taken))
            taken.add(card.id)
        cards.append(card)
    return cards, faults


def _changed(card: Card, change: Row) -> Card:
    old = row_of(card)

    def text(column: str) -> str:
        return str(change.get(column, old[column]) or "").strip()

    def number(column: str) -> int:
        return int(old[column] if change.get(column) is None else change[column])

    names = Words(text("name_en"), text("name_pt"))
    return replace(
        card,
        names=names,
        values=tuple(map(number, card.colors)),
        kind=fold(text("kind")),
        copies=number("copies"),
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
