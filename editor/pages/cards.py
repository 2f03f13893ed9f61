"""The gallery of decks, and the workbench for one."""

import streamlit as st
from markupsafe import Markup

from ...content.fresh_deck import fresh_cards
from ...content.library import Library
from ...content.models import MOST_CARDS_IN_A_DECK, Content, Deck
from ...content.readers import read_content
from ...content.source import Source
from ...content.validation import FORMAT
from ...content.writers import card_data
from ...content.yaml_writer import to_yaml
from ...drawing.cards import draw_printed_card, standalone
from ...i18n import _, ngettext
from ...language.text import fold
from ...workspace import random_seed
from ..html import box
from ..widgets import dialog, heading, sections, toolbar
from ..workbench import forms, gallery
from ..workbench.bench import Bench
from ..workbench.card_table import card_table
from ..workbench.deck_plots import deck_plots
from ..workbench.fairness import fairness_strip
from ..workbench.frame import gallery_or_bench
from ..workbench.naming import ask_name, start_draft
from ..workbench.spreadsheets import import_as_new, spreadsheet_form
from ..workbench.trial_board import trial_board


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
        "deck", box("gallery wide", *(tile.html for tile in gallery.tiles("deck", _face)))
    )


def _face(_library: Library, deck: Content) -> Markup:
    assert isinstance(deck, Deck)
    count = ngettext("{count} card", "{count} cards", len(deck.pile))
    return gallery.described(
        deck.name,
        f"{count}. {deck.text}",
        standalone(draw_printed_card(deck.cards[0]), deck.cards[0].name),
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
        text = to_yaml(
            {"format": FORMAT, "name": answer.name, "cards": [card_data(card) for card in cards]}
        )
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
            forms.rules_form(bench)
            fairness_strip(bench)
            forms.wording_fields(bench)
            forms.made_for_field(bench)
        with right:
            trial_board(bench)
