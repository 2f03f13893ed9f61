"""Weighs head starts on the final scores of matches already played."""

from itertools import product

import numpy as np

from .figures import Report

_NUDGE = 2  # points each way around the head start that evens the mean scores


def head_start_of(report: Report) -> list[int]:
    rulebook = report.results.experiment.setup.rulebook
    return list(rulebook.head_start.get(report.seat_count, [0] * report.seat_count))


def weighed_head_starts(
    report: Report, seat_sign: int = 0
) -> list[tuple[float, int, tuple[int, ...]]]:
    """Each with the gap that it would leave and its sum. With a sign, a tie goes by seat number."""
    experiment, seats = report.results.experiment, range(report.seat_count)
    # Signed so that more is better, and without the head start that they were played with.
    scores = np.concatenate(
        [
            counts["final_scores"][:, seats]
            * (-1 if experiment.programs[index].game.lowest_wins else 1)
            for index, counts in report.results.counts.items()
        ]
    ) - head_start_of(report)
    teams = [side.seats for side in report.sides()]
    totals = np.column_stack([scores[:, team].sum(axis=1) for team in teams])
    middle = np.rint(totals.mean(axis=0).max() - totals.mean(axis=0)).astype(int)
    outcomes, counts = np.unique(totals - totals[:, :1], axis=0, return_counts=True)
    outcomes = outcomes + [seat_sign * sum(seat + 1 for seat in team) / 100 for team in teams]

    def weighed(points: tuple[int, ...]) -> tuple[float, int, tuple[int, ...]]:
        standings = outcomes + points
        wins = standings == standings.max(axis=1, keepdims=True)
        shares = np.average(wins / wins.sum(axis=1, keepdims=True), axis=0, weights=counts)
        by_seat = dict(zip((team[0] for team in teams), points, strict=True))
        gap = round(float(np.abs(shares - 1 / len(teams)).max()), 9)
        return gap, sum(points), tuple(by_seat.get(seat, 0) for seat in seats)

    nudges = product(range(-_NUDGE, _NUDGE + 1), repeat=len(teams))
    tried = {tuple((points - points.min()).tolist()) for points in (middle + n for n in nudges)}
    return [weighed(points) for points in sorted({*tried, (0,) * len(teams)})]
