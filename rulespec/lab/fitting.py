"""The weights that best predict how matches ended: a ridge regression, with the stages held together."""

from itertools import pairwise
from typing import Any

import numpy as np

from ..bots import skill
from ..bots.skill import COUNTS, POINT, STAGES
from .lessons import OUTCOME, OUTCOME_POINT

# How many plays' worth of evidence it takes to move a weight from nothing, and from the next stage's.
_DOUBT, _DOUBT_OF_A_CELL, _DOUBT_OF_A_CHANGE = 5, 1000, 1000


def fitted(products: Any, stake: int) -> list[list[int]]:
    """`stake` is what one thing of the seat's own counts for."""
    sums = products.reshape(STAGES, COUNTS, COUNTS + 1).astype(float)
    squares = np.einsum("sii->i", sums[:, :, :COUNTS])
    seen = np.union1d(np.flatnonzero(squares), [skill.LEAD])
    size, usual = len(seen), (seen == skill.LEAD).astype(float)
    is_of_a_cell = (seen >= skill.OPEN_TOWARD) & (seen < skill.COUNTER)
    doubt = stake * np.where(is_of_a_cell, _DOUBT_OF_A_CELL, _DOUBT)
    left, right = np.zeros((STAGES, size, STAGES, size)), np.zeros((STAGES, size))
    for stage, of_stage in enumerate(sums):
        lower = of_stage[np.ix_(seen, seen)]
        left[stage, :, stage] = lower + np.tril(lower, -1).T + np.diag(doubt)
        right[stage] = of_stage[seen, OUTCOME] / OUTCOME_POINT + doubt * usual
    doubt_of_change = stake * np.where(is_of_a_cell, 3 * _DOUBT_OF_A_CHANGE, _DOUBT_OF_A_CHANGE)
    # What a lead or a place in the order is worth may change freely from stage to stage.
    tie = np.diag(doubt_of_change * (seen >= skill.OUR_OPEN_NUMBER))
    for one, other in pairwise(range(STAGES)):
        left[one, :, one] += tie
        left[other, :, other] += tie
        left[one, :, other] = left[other, :, one] = -tie
    weights = np.zeros((STAGES, COUNTS))
    solved = _solved(left.reshape(STAGES * size, -1), right.ravel(), size)
    weights[:, seen] = solved.reshape(STAGES, size)
    return np.rint(POINT * weights).astype(np.int64).tolist()  # type: ignore[no-any-return]


def _solved(left: Any, right: Any, reach: int) -> Any:
    """Gaussian elimination, where nothing lies further than `reach` from the diagonal.

    numpy's solver starts threads that fight the lab's for the cores, and rounds by the processor.
    """
    for row in range(len(right)):
        below = slice(row + 1, row + 1 + reach)
        factors = left[below, row] / left[row, row]
        left[below, below] -= np.outer(factors, left[row, below])
        right[below] -= factors * right[row]
    for row in reversed(range(len(right))):
        above = slice(max(0, row - reach), row)
        right[row] /= left[row, row]
        right[above] -= left[above, row] * right[row]
    return right
