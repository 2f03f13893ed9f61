"""A deck's cards as a table to type in, beside their drawings."""

from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd
import streamlit as st
from markupsafe import Markup

from ....content.decks.rows import edited, row_of
from ....content.models import COLORS, HIGHEST_VALUE, Card, Deck
from ....content.pictures import add_picture, picture_url
from ....content.store.editing import with_cards
from ....drawing.cards import draw_card, draw_printed_card, standalone
from ....drawing.markup import tag
from ....i18n import _, current_language
from ...board.seats import player_name
from ...site import site
from ...ui import surface
from ...ui.html import box, notice, sent
from ...ui.tab import Message, ask_streamlit, in_this_tab
from ...ui.widgets import showing_mistakes, tell, write
from ...workbench import forms
from ...workbench.bench import Bench, rewrite
from ...workbench.rules_form import rules_form

_CARDS_ON_A_PAGE = 60


@dataclass
class _Editing:
    """Streamlit reports edits against `base`, the deck that its table began with."""

    base: Deck | None = None
    cards: tuple[Card, ...] = ()
    edits: str = ""
    restarts: int = 0
    faults: list[str] = field(default_factory=list)
    chosen: str = ""


def card_table(bench: Bench, deck: Deck) -> None:
    editing = bench.remembered("cards", _Editing)
    is_on_screen = bench.key(f"table/{editing.restarts}") in st.session_state
    if editing.base is None or editing.cards != deck.cards or editing.faults or not is_on_screen:
        editing.base, editing.cards, editing.edits = deck, deck.cards, ""
        editing.restarts += 1
    base, key, columns = editing.base, bench.key(f"table/{editing.restarts}"), _columns()

    def take_edits() -> None:
        edits = st.session_state[key]
        if repr(edits) != editing.edits and editing.base is base:
            cards, editing.faults = edited(
                base, edits["edited_rows"], edits["deleted_rows"], edits["added_rows"]
            )
            # Abilities are typed beside the table, which does not hear of them.
            now = bench.draft.library().deck(deck.id)
            abilities = {card.id: card.rules for card in now.cards}
            cards = [replace(card, rules=abilities.get(card.id, card.rules)) for card in cards]
            rewrite(
                bench.draft,
                with_cards(bench.draft.text, now, cards),
            )
            editing.cards, editing.edits = tuple(cards), repr(edits)

    left, right = st.columns([5, 2], gap="medium")
    with left:
        write(*(notice(fault, "error") for fault in editing.faults))
        editing.faults = []
        rows = pd.DataFrame(
            [row_of(card) for card in base.cards], columns=list(columns), dtype="string"
        )
        st.data_editor(
            rows,
            key=key,
            on_change=in_this_tab(take_edits),
            num_rows="dynamic",
            hide_index=True,
            height=520,
            column_config=columns,
            placeholder="",
        )
        st.caption(
            _(
                "Double-click a cell to change it. Numbers go from 0 to {limit}. To remove a card, tick its row and press Delete.",
                limit=HIGHEST_VALUE,
            )
        )
        forms.mistakes_of(bench.draft)
    with right:
        if deck.cards:
            _drawings(bench, deck, editing)
        else:
            tell(_("This deck has no cards. Type one in the empty row, or press Ctrl+Z to undo."))


def _columns() -> dict[str, Any]:
    """The reader's own name and the numbers come first, which is all that a phone shows."""
    text = st.column_config.TextColumn
    names = {
        "name_en": text(_("Name in English"), width=160),
        "name_pt": text(_("Name in Portuguese"), width=160),
    }
    first = f"name_{current_language()}"
    return {
        first: names.pop(first),
        **{
            color: text(
                player_name(color), width=56 + 4 * len(player_name(color)), alignment="right"
            )
            for color in COLORS
        },
        "kind": text(_("Kind"), width=70),
        "copies": text(_("Copies"), width=76, alignment="right"),
        **names,
        "id": text(_("Id"), width=90),
    }


def _picture(card: Card) -> str:
    return picture_url(site().workspace, card.art)


def _drawings(bench: Bench, deck: Deck, editing: _Editing) -> None:
    def choose(message: Message) -> None:
        editing.chosen = str(message["id"])
        ask_streamlit()

    card = next((card for card in deck.cards if card.id == editing.chosen), deck.cards[0])
    turnings = (
        standalone(
            draw_card(card, color, color, picture=_picture(card)),
            _("{color} to the arrow", color=player_name(color)),
        )
        for color in COLORS
    )
    held = box(
        "stack",
        tag("h4", _("{name}, as each colour holds it", name=card.name)),
        box("turnings", *turnings),
    )
    surface.show(bench.key("turnings"), lambda: held)
    write(tag("h4", _("Ability")))
    rules_form(bench.draft, card.id)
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
    shown = deck.cards[first:][:_CARDS_ON_A_PAGE]
    surface.show(
        bench.key("faces"),
        lambda: box("faces", *(_face(c, c.id == (editing.chosen or card.id)) for c in shown)),
        choose,
    )


def _face(card: Card, is_chosen: bool) -> Markup:
    drawing = standalone(draw_printed_card(card, picture=_picture(card)), card.name)
    return tag(
        "button", drawing, data_send=sent("choose", id=card.id), aria_pressed=str(is_chosen).lower()
    )


def _picture_form(bench: Bench, deck: Deck, card: Card) -> None:
    def set_art(art: str) -> None:
        cards = [replace(other, art=art) if other.id == card.id else other for other in deck.cards]
        rewrite(bench.draft, with_cards(bench.draft.text, deck, cards))
        st.rerun()

    with st.expander(_("This card's picture")), showing_mistakes():
        upload = st.file_uploader(
            _("Picture"),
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
