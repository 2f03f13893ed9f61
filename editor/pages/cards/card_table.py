"""A deck's own cards as a grid, for changing many at once."""

from dataclasses import dataclass, field
from typing import Any

import pandas as pd
import streamlit as st

from ....content.decks.rows import edited, row_of
from ....content.models import COLORS, HIGHEST_VALUE, Card, Deck
from ....content.store.editing import with_cards
from ....i18n import _, current_language
from ...board.seats import player_name
from ...ui.html import notice
from ...ui.tab import in_this_tab
from ...ui.widgets import tell, write
from ...workbench import forms
from ...workbench.bench import Bench, rewrite


@dataclass
class _Editing:
    """Streamlit reports edits against `base`, the deck that its table began with."""

    base: Deck | None = None
    cards: tuple[Card, ...] = ()
    edits: str = ""
    restarts: int = 0
    faults: list[str] = field(default_factory=list)


def card_table(bench: Bench, deck: Deck) -> None:
    editing = bench.remembered("cards", _Editing)
    is_on_screen = bench.key(f"table/{editing.restarts}") in st.session_state
    if (
        editing.base is None
        or editing.cards != tuple(deck.own_cards)
        or editing.faults
        or not is_on_screen
    ):
        editing.base, editing.cards, editing.edits = deck, tuple(deck.own_cards), ""
        editing.restarts += 1
    base, key, columns = editing.base, bench.key(f"table/{editing.restarts}"), _columns()

    def take_edits() -> None:
        edits = st.session_state[key]
        if repr(edits) != editing.edits and editing.base is base:
            cards, editing.faults = edited(
                base, edits["edited_rows"], edits["deleted_rows"], edits["added_rows"]
            )
            rewrite(
                bench.draft,
                with_cards(bench.draft.text, bench.draft.library().deck(deck.id), cards),
            )
            editing.cards, editing.edits = (
                tuple(bench.draft.library().deck(deck.id).own_cards),
                repr(edits),
            )

    with st.container(width=1000):
        write(*(notice(fault, "error") for fault in editing.faults))
        editing.faults = []
        rows = pd.DataFrame(
            [row_of(card) for card in base.own_cards], columns=list(columns), dtype="string"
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
        if not deck.cards:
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
