"""The gallery of decks, and the workbench for one."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from ....content.decks.generate import fresh_cards
from ....content.formats.load import read_content
from ....content.library import Library
from ....content.models import (
    MOST_CARDS_IN_A_DECK,
    Content,
    Deck,
)
from ....content.pictures import card_picture
from ....content.source import Source
from ....content.store.editing import made_for_key, new_deck
from ....drawing.cards import draw_printed_card, standalone
from ....i18n import _, ngettext
from ....language.rule_text import fold
from ....workspace import random_seed
from ...site import site
from ...ui.html import box
from ...ui.open_game import maker_id
from ...ui.widgets import dialog, heading, sections, showing_mistakes, toolbar
from ...workbench import forms, gallery
from ...workbench.bench import Bench
from ...workbench.category_form import category_form
from ...workbench.draft_board_view import show_draft_board
from ...workbench.fairness import fairness_strip
from ...workbench.frame import gallery_or_bench
from ...workbench.game_changes import offer_new_expansion
from ...workbench.naming import ask_name, start_draft
from ...workbench.own_text import show_stale_text
from ...workbench.playtest_list import playtests_of
from ...workbench.rules_form import rules_form
from .card_page import card_page
from .card_table import card_table
from .deck_plots import deck_plots
from .look_form import look_form
from .prose import prose_abilities
from .spreadsheets import import_as_new, spreadsheet_form
from .wall import card_wall


def page() -> None:
    gallery_or_bench("deck", _gallery, _workbench)


def _gallery() -> None:
    with toolbar():
        heading(_("Decks"))
        gallery.offer_deleted("deck")
        if st.button(_("From a spreadsheet"), icon=":material/table:"):
            dialog(_("From a spreadsheet"), import_as_new, width="medium")
        if st.button(_("New deck"), icon=":material/add:"):
            dialog(_("New deck"), _new)
        if st.button(_("New expansion"), icon=":material/add:", type="primary"):
            offer_new_expansion()
    arrange = partial(gallery.grid_of, classes="wide")
    gallery.show_gallery(
        "deck", gallery.games_own_first("deck", gallery.tiles("deck", _face), arrange)
    )


def _face(_library: Library, deck: Content) -> Markup:
    assert isinstance(deck, Deck)
    count = ngettext("{count} card", "{count} cards", len(deck.pile))
    if deck.parent:
        count = _(
            "{cards}, {own} of them its own. It extends {parent}",
            cards=count,
            own=sum(card.copies for card in deck.own_cards),
            parent=deck.parent.name,
        )
    return gallery.described(
        deck.name,
        f"{count}. {deck.text}",
        *(
            standalone(
                draw_printed_card(card, card_picture(site().workspace, card), "", deck), card.name
            )
            for card in (deck.own_cards or list(deck.cards))[:1]
        ),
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
        text = new_deck(answer.name, cards, **made_for_key(maker_id()))
        read_content("deck", answer.id, Source("", text))
        start_draft("deck", answer.id, text)


def _workbench(bench: Bench) -> None:
    deck = bench.content
    assert isinstance(deck, Deck)
    if (card_id := st.query_params.get("card", "")) in deck.card_with:
        card_page(bench, card_id)
        return
    st.query_params.pop("card", None)
    prose_abilities(bench.draft)
    section = sections(
        bench.key("section"),
        {
            "cards": _("Cards"),
            "grid": _("Grid"),
            "kinds": _("Kinds"),
            "look": _("Look"),
            "plots": _("Plots"),
            "rules": _("Rules and names"),
            "sheet": _("Spreadsheet"),
        },
    )
    if section == "cards":
        card_wall(bench.draft)
    elif section == "grid":
        card_table(bench, deck)
    elif section == "kinds":
        category_form(bench.draft)
    elif section == "look":
        look_form(bench.draft)
    elif section == "plots":
        deck_plots(deck)
    elif section == "sheet":
        spreadsheet_form(bench, deck)
    else:
        left, right = st.columns([2, 3], gap="medium")
        with left:
            rules_form(bench.draft)
            show_stale_text(bench.draft)
            forms.show_fields(
                bench.draft,
                "wording",
                lambda now: box(
                    "stack",
                    forms.name_field(now),
                    forms.wording_fields(now.content),
                    forms.made_for_field(now),
                ),
            )
            with showing_mistakes():
                playtests_of(bench.draft)
        with right:
            fairness_strip(bench.draft)
            show_draft_board(bench.draft)
