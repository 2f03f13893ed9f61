"""Plots of a deck's numbers, by colour."""

from collections import Counter
from statistics import fmean

from ....content.models import COLORS, Deck
from ....drawing.markup import tag
from ....drawing.palette import LOOKS
from ....i18n import _, decimal
from ...board.seats import player_name
from ...ui import surface
from ...ui.html import box, quiet
from ...ui.plots import bars
from ...ui.widgets import tell


def deck_plots(deck: Deck) -> None:
    if not deck.pile:
        tell(_("This deck has no cards."))
        return
    numbers = {color: [card.value_for(color) for card in deck.pile] for color in COLORS}
    seen = sorted({number for column in numbers.values() for number in column})
    tallest = max(max(Counter(column).values()) for column in numbers.values())
    by_color = []
    for color, values in numbers.items():
        counts, mean = Counter(values), _("mean {number}", number=decimal(fmean(values), 2))
        heights = {number: counts[number] for number in seen}
        plot = bars(heights, _("Number"), _("Cards"), LOOKS[color].fill, tallest, width=300)
        by_color.append(box("", tag("h4", player_name(color), " ", quiet(mean)), plot))
    totals = Counter(sum(card.values) for card in deck.pile)
    heights = {total: totals[total] for total in range(min(totals), max(totals) + 1)}
    sums = bars(heights, _("Sum"), _("Cards"), "#8A7460", max(totals.values()), width=300)
    by_sum = box("", tag("h4", _("The sum of each card's four numbers")), sums)
    surface.show("deck plots", lambda: box("gallery wide", *by_color, by_sum))
