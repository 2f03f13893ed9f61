"""A deck's cards as a table to type in, beside their drawings."""

from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd
import streamlit as st
from markupsafe import Markup

from ...content.models import COLORS, Card, Deck
from ...content.pictures import PICTURE_SUFFIXES, add_picture, picture_url
from ...content.sheets.cells import Sheet
from ...content.sheets.importing import with_cards
from ...content.sheets.reading import read_cards
from ...drawing.cards import draw_card, draw_printed_card, standalone
from ...drawing.markup import tag
from ...errors import Mistake, RulespecError
from ...i18n import _
from .. import surface
from ..board.panels import player_name
from ..html import box, mistake_list, sent
from ..session import site, spoken
from ..widgets import showing_mistakes, write
from . import forms
from .bench import Bench, rewrite

_CARDS_ON_A_PAGE = 60
_PICTURE_PIXELS = 160
_COLUMNS = ("id", "name_en", "name_pt", *COLORS, "kind", "copies")
Row = dict[str, Any]


@dataclass
class _Editing:
    """Streamlit reports edits against the rows that its table began with."""

    rows: list[Row] = field(default_factory=list)
    cards: tuple[Card, ...] = ()
    restarts: int = 0
    mistakes: tuple[Mistake, ...] = ()
    chosen: str = ""


def _row(card: Card) -> Row:
    values = {color: card.values[card.colors.index(color)] for color in COLORS}
    return {
        "id": card.id,
        "name_en": card.names.en,
        "name_pt": card.names.pt,
        **values,
        "kind": card.kind,
        "copies": card.copies,
    }


def edited_cards(deck: Deck, rows: list[Row], edits: dict[str, Any]) -> tuple[Card, ...]:
    changed = [row | edits["edited_rows"].get(index, {}) for index, row in enumerate(rows)]
    now = [row for index, row in enumerate(changed) if index not in edits["deleted_rows"]] + edits[
        "added_rows"
    ]
    cells = [
        ["" if row.get(column) is None else str(row[column]) for column in _COLUMNS] for row in now
    ]
    cards = read_cards([Sheet("", [_COLUMNS, *cells])], "", deck).cards
    # The table has no column for a picture, so a card whose id was changed takes its own along.
    known = {card.id: card for card in deck.cards}
    is_renaming = len(cards) == len(deck.cards)
    return tuple(
        replace(card, art=deck.cards[index].art) if is_renaming and card.id not in known else card
        for index, card in enumerate(cards)
    )


def card_table(bench: Bench, deck: Deck) -> None:
    editing = bench.remembered("cards", _Editing)
    if (
        editing.cards != deck.cards
        or bench.key(f"table/{editing.restarts}") not in st.session_state
    ):
        editing.rows, editing.cards, editing.mistakes = (
            [_row(card) for card in deck.cards],
            deck.cards,
            (),
        )
        editing.restarts += 1
    key = bench.key(f"table/{editing.restarts}")

    def take_edits() -> None:
        try:
            cards = edited_cards(deck, editing.rows, st.session_state[key])
        except RulespecError as error:
            editing.mistakes = error.mistakes
            return
        rewrite(bench.draft, with_cards(bench.draft.text, deck, cards))
        editing.cards, editing.mistakes = bench.draft.library().deck(deck.id).cards, ()

    left, right = st.columns([2, 1], gap="medium")
    with left:
        st.data_editor(
            pd.DataFrame(editing.rows, columns=list(_COLUMNS)),
            key=key,
            on_change=spoken(take_edits),
            num_rows="dynamic",
            hide_index=True,
            height=520,
            column_config=_column_config(),
            placeholder="",
        )
        if editing.mistakes:
            write(
                box(
                    "stack",
                    box(
                        "quiet",
                        _(
                            "The deck takes the table's changes when these are mended. The heading counts as row 1."
                        ),
                    ),
                    mistake_list(editing.mistakes),
                )
            )
        forms.mistakes_of(bench)
    with right:
        _drawings(bench, deck, editing)


def _column_config() -> dict[str, Any]:
    text, number = st.column_config.TextColumn, st.column_config.NumberColumn
    return {
        "id": text(_("Id"), width=110),
        "name_en": text(_("Name in English"), width=130),
        "name_pt": text(_("Name in Portuguese"), width=130),
        **{color: number(player_name(color), step=1, default=5, width=78) for color in COLORS},
        "kind": text(_("Kind"), width=70),
        "copies": number(_("Copies"), step=1, default=1, width=72),
    }


def _picture(card: Card) -> str:
    return picture_url(site().workspace, card.art, _PICTURE_PIXELS)


def _drawings(bench: Bench, deck: Deck, editing: _Editing) -> None:
    def choose(message: surface.Message) -> None:
        editing.chosen = str(message["id"])

    surface.receive(bench.key("faces"), choose)
    card = next((card for card in deck.cards if card.id == editing.chosen), deck.cards[0])
    turnings = (
        standalone(
            draw_card(card, color, color, picture=_picture(card)),
            _("{color} to the arrow", color=player_name(color)),
        )
        for color in COLORS
    )
    surface.show(
        bench.key("turnings"),
        box(
            "stack",
            tag("h4", _("{name}, as each colour holds it", name=card.name)),
            box("turnings", *turnings),
        ),
    )
    _picture_form(bench, deck, card)
    pages = range(0, len(deck.cards), _CARDS_ON_A_PAGE)
    first = (
        st.select_slider(
            _("Cards"),
            pages,
            format_func=lambda first: (
                f"{first + 1}–{min(first + _CARDS_ON_A_PAGE, len(deck.cards))}"
            ),
        )
        if len(pages) > 1
        else 0
    )
    surface.show(
        bench.key("faces"),
        box(
            "faces",
            *(_face(other, other is card) for other in deck.cards[first:][:_CARDS_ON_A_PAGE]),
        ),
    )


def _face(card: Card, is_chosen: bool) -> Markup:
    drawing = standalone(draw_printed_card(card, picture=_picture(card)), card.name)
    return tag(
        "button", drawing, data_send=sent("choose", id=card.id), aria_pressed=str(is_chosen).lower()
    )


def _picture_form(bench: Bench, deck: Deck, card: Card) -> None:
    def set_art(art: str) -> None:
        rewrite(
            bench.draft,
            with_cards(
                bench.draft.text,
                deck,
                [replace(other, art=art) if other is card else other for other in deck.cards],
            ),
        )
        st.rerun()

    with st.expander(_("This card's picture")), showing_mistakes():
        upload = st.file_uploader(
            _("Picture"),
            type=list(PICTURE_SUFFIXES),
            key=bench.key(f"art/{card.id}/{hash(bench.draft.text)}"),
            label_visibility="collapsed",
        )
        if (
            upload
            and (art := add_picture(site().workspace, upload.getvalue(), upload.name)) != card.art
        ):
            set_art(art)
        if card.art and st.button(_("Remove the picture")):
            set_art("")
