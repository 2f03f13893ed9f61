"""Copying, renaming and removing one card of a deck."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NoReturn, cast

import streamlit as st

from ...content.formats.load import card_id_fault
from ...content.ids import id_from_name, unused_id
from ...content.models import Card, Deck, Words
from ...content.store.drafts import Draft
from ...content.store.editing import with_card, with_cards
from ...errors import quoted, refusal
from ...i18n import _, current_language
from ..ui.navigation import go_to_file
from ..ui.widgets import tell
from .bench import bench_of, rewrite
from .naming import LONGEST_NAME


def open_card(card_id: str) -> NoReturn:
    """With no id, go back to the wall."""
    if card_id:
        st.query_params["card"] = card_id
    else:
        st.query_params.pop("card", None)
    st.rerun()


def ask_card_name(action: str, present: str = "") -> str:
    with st.form("naming", border=False):
        name = st.text_input(_("Name"), present, max_chars=LONGEST_NAME).strip()
        is_sent = st.form_submit_button(action, type="primary")
    if is_sent and not name:
        raise refusal(_("Give it a name first."))
    return name


def add_card(draft: Draft, deck: Deck, card: Card, name: str) -> NoReturn:
    wanted = "card" if card_id_fault(id_from_name(name)) else id_from_name(name)
    card = replace(card, id=unused_id(wanted, deck.card_with), names=Words(name, name))
    rewrite(draft, with_card(draft.text, deck, card))
    go_to_file("deck", draft.id, card.id)


def with_card_name(card: Card, name: str) -> Card:
    """In the reader's language. A name that is the same in both stays so."""
    if card.names.en == card.names.pt:
        return replace(card, names=Words(name, name))
    return replace(card, names=replace(card.names, **{current_language(): name}))


def _chosen(draft: Draft, card_id: str) -> tuple[Deck, Card]:
    deck = cast(Deck, bench_of(draft).content)
    if card_id not in deck.card_with:
        open_card("")
    tell(_("This is about the card {name}.", name=quoted(deck.card_with[card_id].name)))
    return deck, deck.card_with[card_id]


def _check_is_unused(name: str, cards: Sequence[Card]) -> None:
    if any(card.name.casefold() == name.casefold() for card in cards):
        raise refusal(_("{id} already exists. Pick another name.", id=quoted(name)))


def copy_card(draft: Draft, card_id: str) -> None:
    deck, card = _chosen(draft, card_id)
    if name := ask_card_name(_("Make a copy")):
        _check_is_unused(name, deck.cards)
        add_card(draft, deck, replace(card, copies=card.copies or 1), name)


def rename_card(draft: Draft, card_id: str) -> None:
    deck, card = _chosen(draft, card_id)
    if name := ask_card_name(_("Rename"), card.name):
        _check_is_unused(name, [other for other in deck.cards if other.id != card_id])
        rewrite(draft, with_card(draft.text, deck, with_card_name(card, name)))
        st.rerun()


def remove_card(draft: Draft, card_id: str) -> None:
    deck, card = _chosen(draft, card_id)
    if deck.parent and card_id in deck.parent.card_with:
        tell(_("It comes from the deck that this one extends, so it stays listed, out of play."))
        text = with_card(draft.text, deck, replace(card, copies=0))
    else:
        text = with_cards(draft.text, deck, [own for own in deck.own_cards if own.id != card_id])
    if st.button(_("Remove"), type="primary"):
        rewrite(draft, text)
        open_card("")
