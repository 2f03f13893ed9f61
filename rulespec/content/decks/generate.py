"""Makes a deck from a few settings."""

import itertools
import random
from collections.abc import Sequence

from ...errors import refusal
from ...i18n import _
from ..models import Card


def fresh_cards(
    size: int, numbers: tuple[int, int], totals: tuple[int, int], kinds: Sequence[str], seed: int
) -> list[Card]:
    """Each pattern of numbers comes in its four turnings, so that no colour is favoured."""
    lowest, highest = numbers
    least, most = max(totals[0], 4 * lowest), min(totals[1], 4 * highest)
    if least > most:
        message = _(
            "Four numbers from {low} to {high} add up to between {least} and {most}. Pick a total in that range.",
            low=lowest,
            high=highest,
            least=4 * lowest,
            most=4 * highest,
        )
        raise refusal(message)
    dice = random.Random(seed)
    cards: list[Card] = []
    for pattern in itertools.count():
        values = _pattern(dice, dice.randint(least, most), lowest, highest)
        for turning in range(4):
            if len(cards) == size:
                return cards
            kind = kinds[(pattern + len(cards)) % len(kinds)] if kinds else ""
            turned = (*values[turning:], *values[:turning])
            cards.append(Card(f"card-{len(cards) + 1}", turned, kind=kind))
    return cards


def _pattern(dice: random.Random, total: int, lowest: int, highest: int) -> list[int]:
    values = []
    for sides_left in (3, 2, 1, 0):
        least, most = total - sides_left * highest, total - sides_left * lowest
        values.append(dice.randint(max(lowest, least), min(highest, most)))
        total -= values[-1]
    dice.shuffle(values)
    return values
