"""Plots of a deck's numbers, by colour."""

from collections import Counter
from statistics import fmean

import streamlit as st

from ....content.models import COLORS, Deck
from ....drawing.markup import tag
from ....drawing.palette import LOOKS
from ....i18n import _, decimal
from ...board.seats import player_name
from ...ui.html import quiet
from ...ui.plots import bars
from ...ui.widgets import tell, write


def deck_plots(deck: Deck) -> None:
    if not deck.pile:
        tell(_("This deck has no cards."))
        return
    numbers = {color: [card.value_for(color) for card in deck.pile] for color in COLORS}
    seen = sorted({number for column in numbers.values() for number in column})
    tallest = max(max(Counter(column).values()) for column in numbers.values())
    for column, (color, values) in zip(st.columns(len(COLORS)), numbers.items(), strict=True):
        with column:
            write(
                tag(
                    "h4",
                    player_name(color),
                    " ",
                    quiet(_("mean {number}", number=decimal(fmean(values), 2))),
                )
            )
            counts = Counter(values)
            bars(
                {number: counts[number] for number in seen},
                _("Number"),
                _("Cards"),
                LOOKS[color].fill,
                tallest,
            )
    write(tag("h4", _("The sum of each card's four numbers")))
    totals = Counter(sum(card.values) for card in deck.pile)
    bars(
        {total: totals[total] for total in range(min(totals), max(totals) + 1)},
        _("Sum"),
        _("Cards"),
        "#8A7460",
        max(totals.values()),
    )
