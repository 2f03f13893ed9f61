"""A deck as a wall of cards to search, filter and sort. Only one page of it is drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

import streamlit as st
from markupsafe import Markup

from ....content.ids import id_from_name, searchable
from ....content.models import Card, Deck
from ....content.pictures import card_picture
from ....content.setup.stale_text import why_stale
from ....content.setup.texts import ability_text
from ....content.store.drafts import Draft
from ....drawing.cards import draw_printed_card, standalone
from ....drawing.markup import tag
from ....errors import quoted
from ....i18n import _, ngettext
from ...site import site
from ...ui.fields import select_field, text_field
from ...ui.html import badge, box, button, form_mistakes, notice, quiet, sent
from ...ui.navigation import go_to_file
from ...ui.tab import Message, ask_streamlit
from ...ui.widgets import dialog, tell, toolbar
from ...workbench.bench import Bench, bench_of, show_on_bench
from ...workbench.card_dialogs import add_card, ask_card_name, open_card
from .card_page import origin_badge

_CARDS_ON_A_PAGE = 48
_NEW_VALUES = (5, 5, 5, 5)
_OF_A_KIND = "kind:"


@dataclass
class _Looking:
    search: str = ""
    only: str = ""
    order: str = ""
    page: int = 0


def card_wall(draft: Draft) -> None:
    show_on_bench(draft, "wall", _draw, _handle)


def _found(deck: Deck, looking: _Looking) -> list[Card]:
    tests: dict[str, Callable[[Card], object]] = {
        "": lambda card: True,
        "own": lambda card: card.id in deck.given,
        "inherited": lambda card: card.id not in deck.given,
        "able": lambda card: card.rules.text,
    }
    orders: dict[str, Callable[[Card], str | int]] = {
        "": lambda card: card.id not in deck.given,
        "name": lambda card: searchable(card.name),
        "total": lambda card: -sum(card.values),
        "kind": lambda card: searchable(card.kind_name),
    }
    passes = tests.get(looking.only, lambda card: _OF_A_KIND + card.kind == looking.only)
    wanted = searchable(looking.search)

    def words(card: Card) -> str:
        return searchable(
            " ".join(
                [
                    card.id,
                    card.names.en,
                    card.names.pt,
                    card.kind_name,
                    card.rules.text,
                    str(card.text),
                ]
            )
        )

    return sorted(
        (card for card in deck.cards if passes(card) and (not wanted or wanted in words(card))),
        key=orders[looking.order],
    )


def _draw(bench: Bench) -> Markup:
    deck, looking = cast(Deck, bench.content), bench.remembered("wall", _Looking)
    filters = {"": _("All")} | (
        {"own": _("Only mine"), "inherited": _("Only inherited")} if deck.parent else {}
    )
    filters |= {"able": _("With an ability")} | {
        _OF_A_KIND + card.kind: card.kind_name for card in deck.cards if card.kind
    }
    if looking.only not in filters:
        looking.only = ""
    orders = {
        "": _("As in the deck"),
        "name": _("Name"),
        "total": _("Sum of the numbers"),
        "kind": _("Kind"),
    }
    found = _found(deck, looking)
    pages = range(0, len(found), _CARDS_ON_A_PAGE)
    looking.page = max(0, min(looking.page, len(pages) - 1))
    tools = box(
        "row fields",
        text_field(_("Search"), "search", looking.search),
        select_field(_("Show"), "only", looking.only, filters),
        select_field(_("Sort by"), "order", looking.order, orders),
        button(_("New card"), sent("new"), "primary tall"),
    )
    paging = box(
        "row",
        quiet(ngettext("{count} card", "{count} cards", len(found))),
        *_page_turners(looking.page, len(pages)),
    )
    tiles = [
        _tile(bench, deck, card)
        for card in found[looking.page * _CARDS_ON_A_PAGE :][:_CARDS_ON_A_PAGE]
    ]
    nothing = notice(_("Nothing was found.") if deck.cards else _("This deck has no cards."))
    return box(
        "stack",
        tools,
        form_mistakes(bench.mistakes),
        paging,
        box("gallery wall", *tiles) if tiles else nothing,
    )


def _page_turners(page: int, count: int) -> list[Markup]:
    def turner(sign: str, label: str, to: int) -> Markup:
        message, exists = sent("page", page=to), 0 <= to < count
        return button(sign, message, "small", enabled=exists, aria_label=label, data_repeats="")

    if count < 2:
        return []
    return [
        turner("‹", _("The page before"), page - 1),
        quiet(f"{page + 1} / {count}"),
        turner("›", _("The next page"), page + 1),
    ]


def _tile(bench: Bench, deck: Deck, card: Card) -> Markup:
    text = ability_text(card, bench.rules, keeps_bold=True) if bench.rules else ""
    face = standalone(
        draw_printed_card(card, card_picture(site().workspace, card), text, deck), card.name
    )
    mark = origin_badge(deck, card) if card.copies else badge(_("Out of play"), "error")
    if card.copies and card.text and bench.rules and why_stale(card, bench.rules):
        mark = badge(_("Check its text"), "warning")
    return tag(
        "button",
        face,
        mark,
        class_="tile",
        data_send=sent("open", id=card.id),
        data_id=card.id,
        data_key=card.id,
    )


def _handle(bench: Bench, message: Message) -> None:
    looking = bench.remembered("wall", _Looking)
    match message:
        case {"do": "open", "id": str(card_id)}:
            ask_streamlit(open_card, card_id)
        case {"do": "new"}:
            ask_streamlit(offer_new_card, bench.draft)
        case {"do": "page", "page": int(page)}:
            looking.page = page
        case {"do": "set", "field": "search" | "only" | "order" as field, "value": str(value)}:
            setattr(looking, field, value)
            looking.page = 0


def offer_new_card(draft: Draft) -> None:
    draft.refresh()
    dialog(_("New card"), _new_card, draft)


def _new_card(draft: Draft) -> None:
    deck = cast(Deck, bench_of(draft).content)
    if not (name := ask_card_name(_("Create"))):
        return
    names = {
        searchable(known): card for card in deck.cards for known in (card.names.en, card.names.pt)
    }
    if namesake := deck.card_with.get(id_from_name(name)) or names.get(searchable(name)):
        tell(_("The deck already has {name}. Do you mean that card?", name=quoted(namesake.name)))
        with toolbar():
            if st.button(_("Change that card")):
                go_to_file("deck", draft.id, namesake.id)
            if not st.button(_("It is another card")):
                return
    add_card(draft, deck, Card("", _NEW_VALUES, deck.colors), name)
