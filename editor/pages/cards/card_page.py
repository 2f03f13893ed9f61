"""One card, edited where it is drawn, beside a board that has it in hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

import streamlit as st
from markupsafe import Markup

from ....content.decks.cell_numbers import card_value
from ....content.models import (
    MOST_CARDS_IN_A_DECK,
    Card,
    Category,
    Deck,
    Frame,
    Words,
    color_name,
)
from ....content.pictures import CLOSE_UP_PIXELS, card_picture
from ....content.setup.texts import ability_text
from ....content.store.drafts import Draft
from ....content.store.editing import with_card, with_cards
from ....drawing.cards import (
    PRINTED_BADGE_PLACES,
    draw_card,
    draw_printed_card,
    name_place,
    standalone,
)
from ....drawing.markup import tag
from ....drawing.palette import LOOKS
from ....exports.print_warnings import text_advice
from ....i18n import _, pgettext
from ...site import site
from ...ui.fields import number_field, select_field, slider, whole_within
from ...ui.html import badge, box, button, fold, notice, quiet, sent
from ...ui.tab import Message, ask_streamlit
from ...ui.widgets import dialog
from ...workbench.bench import Bench, bench_of, rewrite, show_on_bench
from ...workbench.card_dialogs import ask_card_name, open_card, with_card_name
from ...workbench.category_form import add_kind
from ...workbench.draft_board_view import show_draft_board
from ...workbench.fairness import worth_strip
from ...workbench.forms import reworded, wording_fields
from ...workbench.icon_field import chosen_icon
from ...workbench.naming import LONGEST_NAME
from ...workbench.own_text import show_stale_text
from ...workbench.picture_form import ask_for_picture, icon_or_picture
from ...workbench.players_notes import show_players_notes
from ...workbench.rules_form import rules_form

_NEW_KIND = "NEW"  # a kind's word is in lower case
_FRAME_LIMITS = {"zoom": (100, 400), "x": (0, 100), "y": (0, 100)}


def origin_badge(deck: Deck, card: Card) -> Markup | None:
    if deck.parent is None:
        return None
    if card.id not in deck.given:
        return badge(_("Inherited"))
    return (
        badge(_("Changed"), "warning")
        if card.id in deck.parent.card_with
        else badge(pgettext("a card", "Yours"), "good")
    )


def card_page(bench: Bench, card_id: str) -> None:
    draft, handle = bench.draft, partial(_handle, card_id)

    def show(part: str, draw: Callable[[Bench, Deck, Card], Markup]) -> None:
        def drawn(now: Bench) -> Markup:
            deck = cast(Deck, now.content)
            return (
                draw(now, deck, deck.card_with[card_id]) if card_id in deck.card_with else Markup()
            )

        show_on_bench(draft, f"card/{card_id}/{part}", drawn, handle)

    left, right = st.columns([1, 1], gap="medium")
    with left:
        show("face", _face)
        rules_form(draft, card_id)
        show_stale_text(draft, card_id)
        show("details", _details)
        show_players_notes(cast(Deck, bench.content).card_with[card_id])
    with right:
        worth_strip(draft, card_id)
        show_draft_board(draft, card_id)


def _face(bench: Bench, deck: Deck, card: Card) -> Markup:
    text = ability_text(card, bench.rules, keeps_bold=True) if bench.rules else ""
    drawing = draw_printed_card(
        card,
        card_picture(site().workspace, card, CLOSE_UP_PIXELS),
        text,
        deck,
        is_being_edited=True,
    )
    numbers = (
        tag(
            "input",
            class_="number",
            inputmode="numeric",
            maxlength=2,
            data_field=f"value/{side}",
            data_value=value,
            aria_label=color_name(color).capitalize(),
            style=f"left: {x}%; top: {y}%; color: {LOOKS[color].ink}",
        )
        for side, ((x, y), color, value) in enumerate(
            zip(PRINTED_BADGE_PLACES, card.colors, card.values, strict=True)
        )
    )
    top, ink = name_place(card, text, deck)
    name = tag(
        "input",
        class_="name outlined" if deck.style.is_full else "name",
        data_field="name",
        data_value=str(card.names),
        placeholder=card.id,
        maxlength=LONGEST_NAME,
        aria_label=_("Name"),
        style=f"top: {top}%; color: {ink}",
    )
    kinds = (
        {"": _("No kind")}
        | {one.kind: one.kind_name for one in deck.cards if one.kind}
        | {word: str(kind.names) or word for word, kind in deck.every_kind.items()}
        | {_NEW_KIND: _("New kind…")}
    )
    beside = box(
        "stack grow",
        _way_around(deck, card),
        select_field(_("Kind"), "kind", card.kind, kinds),
        icon_or_picture(card.icon, card.art, bench.key(card.id)),
        _framing(card),
        box(
            "row fields",
            number_field(_("Copies"), "copies", card.copies, 0, MOST_CARDS_IN_A_DECK),
            button(
                _("Take it out of play") if card.copies else _("Put it back in play"),
                sent("play", copies=int(not card.copies)),
                "tall",
            ),
        ),
        quiet(_("Click a number or the name to change it.")),
    )
    advice = text_advice(card, text, deck)
    return box(
        "stack",
        box(
            "row card-top",
            box("card-editor", standalone(drawing, card.name), *numbers, name),
            beside,
        ),
        notice(advice, "warning") if advice else None,
        tag("h4", _("Ability")),
    )


def _way_around(deck: Deck, card: Card) -> Markup:
    ids = list(deck.card_with)
    before, after = (ids[(ids.index(card.id) + step) % len(ids)] for step in (-1, 1))
    return box(
        "row",
        button("‹", sent("open", id=before), "small", aria_label=_("The card before")),
        button("›", sent("open", id=after), "small", aria_label=_("The next card")),
        origin_badge(deck, card),
        badge(_("Out of play"), "error") if not card.copies else None,
    )


def _framing(card: Card) -> Markup | None:
    labels = {"zoom": _("Zoom"), "x": _("Across"), "y": _("Down")}
    sliders = [
        slider(labels[part], f"frame/{part}", getattr(card.frame, part), *limits)
        for part, limits in _FRAME_LIMITS.items()
    ]
    return box("row framing", *sliders) if card.art else None


def _details(bench: Bench, deck: Deck, card: Card) -> Markup:
    picture = card_picture(site().workspace, card)
    is_changed = deck.parent and card.id in deck.parent.card_with and card.id in deck.given
    removal = button(_("Undo my changes to it"), sent("remove")) if is_changed else None
    turnings = (
        standalone(
            draw_card(card, color, color, picture=picture),
            _("{color} to the arrow", color=color_name(color).capitalize()),
        )
        for color in card.colors
    )
    return fold(
        _("My text and my note"),
        wording_fields(card),
        quiet(_("Words between **two stars** print in bold. A kind's name prints with its icon.")),
        quiet(_("On the table, as each colour holds it")),
        box("turnings", *turnings),
        box("row", removal),
        is_open=bool(card.text or card.note),
    )


def _new_kind(draft: Draft, card_id: str) -> None:
    if word := add_kind(bench_of(draft), ask_card_name(_("Add the kind"))):
        deck = cast(Deck, bench_of(draft).content)
        rewrite(draft, with_card(draft.text, deck, replace(deck.card_with[card_id], kind=word)))
        st.rerun()


def _set_art(draft: Draft, card_id: str, art: str) -> None:
    deck = cast(Deck, bench_of(draft).content)
    rewrite(
        draft, with_card(draft.text, deck, replace(deck.card_with[card_id], art=art, frame=Frame()))
    )


def _handle(card_id: str, bench: Bench, message: Message) -> None:
    draft, deck = bench.draft, cast(Deck, bench.content)
    if message["do"] == "open" or card_id not in deck.card_with:
        ask_streamlit(open_card, str(message.get("id", "")))
    elif message["do"] == "remove":
        rewrite(
            draft,
            with_cards(draft.text, deck, [card for card in deck.own_cards if card.id != card_id]),
        )
        ask_streamlit()
    elif message["do"] == "picture":
        ask_for_picture(partial(_set_art, draft, card_id))
    elif message["do"] == "play":
        usual = deck.parent and deck.parent.copies.get(card_id)
        copies = (usual or 1) if message["copies"] else 0
        rewrite(draft, with_card(draft.text, deck, replace(deck.card_with[card_id], copies=copies)))
    elif (message.get("field"), message.get("value")) == ("kind", _NEW_KIND):
        ask_streamlit(dialog, _("A new kind"), _new_kind, draft, card_id)
    elif message["do"] == "no picture":
        _set_art(draft, card_id, "")
    elif (card := _changed(bench, deck.card_with[card_id], message)) != deck.card_with[card_id]:
        rewrite(draft, with_card(draft.text, deck, card), f"{card_id}/{message['field']}")


def _changed(bench: Bench, card: Card, message: Message) -> Card:
    value = str(message["value"]).strip()
    match message["field"].split("/"):
        case ["value", side] if (number := card_value(value)) is not None:
            return replace(
                card,
                values=tuple(
                    number if str(at) == side else old for at, old in enumerate(card.values)
                ),
            )
        case ["name"]:
            return with_card_name(card, value)
        case ["name", "en" | "pt"]:
            return replace(card, names=reworded(card.names, message["field"], value))
        case ["text"] | ["text", "en" | "pt"]:
            return replace(card, text=reworded(card.text, message["field"], value))
        case ["note"]:
            return replace(card, note=Words(value, value))
        case ["kind"]:
            return replace(
                card,
                kind=value,
                category=cast(Deck, bench.content).every_kind.get(value, Category()),
            )
        case ["icon"] if (icon := chosen_icon(message, bench.key(card.id))) is not None:
            return replace(card, icon=icon)
        case ["copies"] if (number := whole_within(value, 0, MOST_CARDS_IN_A_DECK)) is not None:
            return replace(card, copies=number)
        case ["frame", part] if (number := whole_within(value, *_FRAME_LIMITS[part])) is not None:
            return replace(card, frame=replace(card.frame, **{part: number}))
    return card
