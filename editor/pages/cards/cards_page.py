"""The gallery of decks, and the workbench for one."""

import streamlit as st
from markupsafe import Markup

from ....content.decks.generate import fresh_cards
from ....content.formats.load import read_content
from ....content.library import Library
from ....content.models import MOST_CARDS_IN_A_DECK, Content, Deck
from ....content.source import Source
from ....content.store.editing import new_deck
from ....drawing.cards import draw_printed_card, standalone
from ....i18n import _, ngettext
from ....language.rule_text import fold
from ....workspace import random_seed
from ...ui.html import box
from ...ui.widgets import dialog, heading, sections, toolbar
from ...workbench import forms, gallery
from ...workbench.bench import Bench
from ...workbench.fairness import fairness_strip
from ...workbench.frame import gallery_or_bench
from ...workbench.naming import ask_name, start_draft
from ...workbench.rules_form import rules_form
from ...workbench.trial_board import trial_board
from .card_table import card_table
from .deck_plots import deck_plots
from .spreadsheets import import_as_new, spreadsheet_form


def page() -> None:
    gallery_or_bench("deck", _gallery, _workbench)


def _gallery() -> None:
    with toolbar():
        heading(_("Decks"))
        gallery.offer_deleted("deck")
        if st.button(_("From a spreadsheet"), icon=":material/table:"):
            dialog(_("From a spreadsheet"), import_as_new, width="medium")
        if st.button(_("New deck"), icon=":material/add:", type="primary"):
            dialog(_("New deck"), _new)
    gallery.show_gallery(
        "deck", gallery.grid_of((tile.html for tile in gallery.tiles("deck", _face)), "wide")
    )


def _face(_library: Library, deck: Content) -> Markup:
    assert isinstance(deck, Deck)
    count = ngettext("{count} card", "{count} cards", len(deck.pile))
    return gallery.described(
        deck.name,
        f"{count}. {deck.text}",
        *(standalone(draw_printed_card(card), card.name) for card in deck.cards[:1]),
    )


def _new() -> None:
    size = st.number_input(_("Cards"), 4, MOST_CARDS_IN_A_DECK, 48, step=4)
    numbers = st.slider(_("Each number is between"), 0, 20, (1, 9))
    totals = st.slider(_("A card's four numbers add up to between"), 0, 80, (18, 22))
    kinds = [
        fold(kind)
        for kind in st.text_input(_("Kinds, if any, with commas between them")).split(",")
        if kind.strip()
    ]
    if answer := ask_name("deck", _("Create")):
        cards = fresh_cards(size, numbers, totals, kinds, random_seed())
        text = new_deck(answer.name, cards)
        read_content("deck", answer.id, Source("", text))
        start_draft("deck", answer.id, text)


def _workbench(bench: Bench) -> None:
    deck = bench.content
    assert isinstance(deck, Deck)
    section = sections(
        bench.key("section"),
        {
            "cards": _("Cards"),
            "plots": _("Plots"),
            "rules": _("Rules and names"),
            "sheet": _("Spreadsheet"),
        },
    )
    if section == "cards":
        card_table(bench, deck)
    elif section == "plots":
        deck_plots(deck)
    elif section == "sheet":
        spreadsheet_form(bench, deck)
    else:
        left, right = st.columns([2, 3], gap="medium")
        with left:
            rules_form(bench.draft)
            fairness_strip(bench.draft)
            forms.show_fields(
                bench.draft,
                "wording",
                lambda now: box("stack", forms.wording_fields(now), forms.made_for_field(now)),
            )
        with right:
            trial_board(bench.draft)
