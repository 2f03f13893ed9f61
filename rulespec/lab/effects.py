"""What some rules do to fairness: how they move the side that is furthest from an even share."""

from math import hypot
from typing import Literal

from .figures import Report
from .intervals import Estimate

# As with the verdict, the bands overlap so that enough matches settle every case.
SAME_WITHIN, CHANGED_BEYOND = 0.03, 0.02

Effect = Literal["same", "fairer", "less-fair", "unsure"]


def _gap(report: Report) -> Estimate:
    sides = report.sides(is_for_a_claim=True)
    return Estimate(
        report.seat_gap, max(side.nearest for side in sides), max(side.furthest for side in sides)
    )


def change_in_gap(report: Report, baseline: Report) -> Estimate:
    """Below 0 if `report` is the fairer. The two intervals are joined by Newcombe's method."""
    new, old = _gap(report), _gap(baseline)
    change = new.value - old.value
    return Estimate(
        change,
        change - hypot(new.value - new.low, old.high - old.value),
        change + hypot(new.high - new.value, old.value - old.low),
    )


def effect_of(report: Report, baseline: Report) -> Effect:
    change = change_in_gap(report, baseline)
    if max(-change.low, change.high) <= SAME_WITHIN:
        return "same"
    if change.high < -CHANGED_BEYOND:
        return "fairer"
    return "less-fair" if change.low > CHANGED_BEYOND else "unsure"


def is_surely_fairer(report: Report, baseline: Report) -> bool:
    """By however little."""
    return change_in_gap(report, baseline).high < 0
