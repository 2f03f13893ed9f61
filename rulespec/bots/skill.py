"""What the skilled bot knows of some rules: what to count in a position, and a weight for each count."""

from dataclasses import dataclass
from itertools import accumulate

from ..engine.core.codes import NOBODY, NOWHERE, SIDES
from ..engine.core.layout import array, growing
from ..engine.core.masks import Mask
from ..engine.core.state import CELLS, MOST_CARDS
from ..language.limits import MOST_COUNTERS

# Numbers are counted in bands, and abilities past the limit share the last count.
BANDS, MOST_ABILITIES = 10, 48
_SIZES = (1, 1, 1, NOBODY, *[BANDS] * 3, SIDES, CELLS, CELLS, MOST_COUNTERS + 2, *[MOST_ABILITIES] * 2)  # fmt: skip
# Where each group of counts begins. A side is open while it faces a free cell.
(
    LEAD,
    MOVES_AGAIN,
    HELD,
    PLACE_IN_ORDER,
    OUR_OPEN_NUMBER,
    THEIR_OPEN_NUMBER,
    HELD_NUMBER,
    OPEN_TOWARD,
    OPEN_ON_CELL,
    OWNED_CELL,
    COUNTER,
    HELD_ABILITY,
    LAID_ABILITY,
    COUNTS,
) = accumulate(_SIZES, initial=0)

# Each stage of a match has its own weights. These shares of its turns are left as the next begins.
STAGE_ENDS = (1 / 8, 1 / 3, 2 / 3)
STAGES = len(STAGE_ENDS) + 1
POINT = 4096  # the weight of one point of score
NUMBERS = 256  # a card has a byte for each


@dataclass(slots=True)
class Skill:
    # Foresight knows duels and what cards score. What else may happen is found by trying plays.
    best_tried: int = 0
    tries_widely: int = 0
    counters_on_cells: Mask = 0
    counters_on_players: Mask = 0
    stage_with: list[int] = array("uint8", NOWHERE + 1)  # so many turns left
    band_of: list[int] = array("uint8", NUMBERS)
    weights: list[list[int]] = array("int64", STAGES, COUNTS)
    ability_of: list[int] = growing("uint8", MOST_CARDS)
