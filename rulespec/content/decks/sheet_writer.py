"""A deck's cards as CSV or xlsx, in which text never becomes a formula."""

import csv
import io
from collections.abc import Iterable

import xlsxwriter

from ...i18n import current_language
from ..models import COLORS, Card, Deck
from .cells import GUARDED
from .columns import HEADERS


def _word(column: str) -> str:
    return HEADERS[column][current_language() == "pt"]


def _cells(card: Card) -> dict[str, str | int]:
    return {
        "id": card.id,
        "name": card.names.en,
        "name_en": card.names.en,
        "name_pt": card.names.pt,
        **{color: card.value_for(color) for color in COLORS},
        "kind": card.kind,
        "copies": card.copies,
        "art": card.art,
        "icon": card.icon,
        "rules": card.rules.text.rstrip("\n"),
        "text": card.text.en,
        "text_en": card.text.en,
        "text_pt": card.text.pt,
        "colors": " ".join(map(_word, card.colors)),
    }


def _rows(deck: Deck) -> list[list[str | int]]:
    cards = deck.own_cards
    is_bilingual = any(card.names.en != card.names.pt for card in cards)
    columns = [
        "id",
        *(["name_en", "name_pt"] if is_bilingual else ["name"]),
        *COLORS,
        "kind",
        "copies",
        "art",
    ]
    if any(card.icon for card in cards):
        columns.append("icon")
    if deck.parent or any(card.rules.text for card in cards):
        columns.append("rules")
    if any(card.text.en != card.text.pt for card in cards):
        columns += ["text_en", "text_pt"]
    elif any(card.text for card in cards):
        columns.append("text")
    if {deck.colors, *(card.colors for card in cards)} != {COLORS}:
        columns.append("colors")
    body = ([cells[column] for column in columns] for cells in map(_cells, cards))
    return [[_word(column) for column in columns], *body]


def deck_csv(deck: Deck) -> bytes:
    return to_csv(_rows(deck))


def to_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte order mark, and for Portuguese with semicolons, as Excel expects."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if current_language() == "pt" else ",")
    for row in rows:
        writer.writerow(
            f"'{cell}" if not isinstance(cell, int) and GUARDED.match(str(cell)) else cell
            for cell in row
        )
    return text.getvalue().encode("utf-8-sig")


def deck_xlsx(deck: Deck) -> bytes:
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        bold, as_text = (
            workbook.add_format({"bold": True}),
            workbook.add_format({"num_format": "@"}),
        )
        for down, row in enumerate(_rows(deck)):
            for across, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(down, across, cell)
                elif cell:
                    sheet.write_string(down, across, cell, as_text if down else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return output.getvalue()
