"""The lab's figures, worked out from its counts. docs/lab.md defines each one."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .. import grid
from ..content.models import COLORS, Card, color_name
from ..engine.events import rule_source
from ..i18n import N_, _
from ..language.ruleset import Rule
from .experiment import audited_rules
from .intervals import Estimate, mean, share
from .job import MEASURES, RECORD_SCALE, WHOLE_WIN
from .running import Results

FIGURE_NAMES = {
    "tie_rate": N_("Ties"),
    "margin": N_("Winning margin"),
    "captures_per_game": N_("Captures a match"),
    "cascade_depth": N_("Cascade depth"),
    "lead_changes": N_("Lead changes"),
    "comeback_rate": N_("Comebacks"),
    "skill": N_("Skill: greedy against random"),
}


@dataclass(frozen=True)
class RuleFigures:
    rule: Rule
    games: int
    held: Estimate
    mattered: Estimate


@dataclass(frozen=True)
class Report:
    """`skill` has matches of one greedy bot among random ones, under the same rules."""

    results: Results
    skill: Results | None = None

    @cached_property
    def _total(self) -> dict[str, Any]:
        return {name: value.tolist() for name, value in self.results.total.items()}

    @property
    def games(self) -> int:
        return self.results.games

    @property
    def is_whole(self) -> bool:
        return self.games == self.results.experiment.games

    @property
    def seat_count(self) -> int:
        return len(self.results.experiment.bots)

    @property
    def even_shares(self) -> list[float]:
        """What each seat would win if every side won equally often."""
        teams = [self.results.experiment.setup.rulebook.team_of(s) for s in range(self.seat_count)]
        return [1 / len(set(teams)) / len(team) for team in teams]

    def seats(self, claims: int = 1) -> list[Estimate]:
        wins = self._total["seat_wins"][: self.seat_count]
        return [share(won / WHOLE_WIN, self.games, claims) for won in wins]

    @property
    def seat_gap(self) -> float:
        """How far the seat that is furthest from an even share lies from it."""
        pairs = zip(self.seats(), self.even_shares, strict=True)
        return max(abs(seat.value - even) for seat, even in pairs)

    def colors(self, claims: int = 1) -> dict[str, Estimate]:
        counted = zip(COLORS, self._total["color_wins"], self._total["color_games"], strict=True)
        return {color: share(won / WHOLE_WIN, games, claims) for color, won, games in counted}

    @property
    def first_bot(self) -> Estimate:
        return share(self._total["bot_wins"][0] / WHOLE_WIN, self.games)

    @cached_property
    def figures(self) -> dict[str, Estimate]:
        total = self._total
        means = {
            name: mean(total["sums"][index], total["squares"][index], self.games)
            for index, name in enumerate(MEASURES)
        }
        figures = {
            "tie_rate": share(total["ties"], self.games),
            "margin": means["margin"],
            "captures_per_game": means["captures"],
            "cascade_depth": means["cascade_depth"],
            "lead_changes": means["lead_changes"],
            "comeback_rate": share(total["comebacks"], self.games),
        }
        return figures | ({"skill": Report(self.skill).first_bot} if self.skill else {})

    def rows(self) -> dict[str, Estimate]:
        """Every headline figure, by its name in the current language."""
        seats = {_("Seat {seat} wins", seat=n): won for n, won in enumerate(self.seats(), 1)}
        colors = {
            _("{color} wins, when it plays", color=color_name(color).capitalize()): won
            for color, won in self.colors().items()
        }
        return seats | colors | {_(FIGURE_NAMES[key]): f for key, f in self.figures.items()}

    @cached_property
    def rules(self) -> list[RuleFigures]:
        counted: dict[Rule, list[int]] = {}
        for index, counts in sorted(self.results.counts.items()):
            games = self.results.audited_games[index]
            rules = audited_rules(self.results.experiment.programs[index]) if games else []
            for number, rule in enumerate(rules):
                more = (games, counts["rule_held"][number], counts["rule_mattered"][number])
                so_far = counted.get(rule, [0, 0, 0])
                counted[rule] = [old + int(new) for old, new in zip(so_far, more, strict=True)]
        return [
            RuleFigures(rule, games, share(held, games), share(mattered, games))
            for rule, (games, held, mattered) in counted.items()
        ]

    @cached_property
    def cards(self) -> list[tuple[Card, Estimate]]:
        """The win share of the hands that were dealt each card, strongest first."""
        cards = self.results.experiment.setup.every_card
        counted = zip(
            cards, self._total["card_wins"][1:], self._total["card_games"][1:], strict=False
        )
        rated = [(card, share(won / WHOLE_WIN, games)) for card, won, games in counted if games]
        return sorted(rated, key=lambda pair: -pair[1].value)

    @property
    def cell_captures(self) -> dict[int, float]:
        return {cell: self._total["cell_captures"][cell] / self.games for cell in self._cells}

    @property
    def cell_wins(self) -> dict[int, Estimate]:
        return {cell: share(self._total["cell_wins"][cell], self.games) for cell in self._cells}

    @property
    def _cells(self) -> list[int]:
        experiment = self.results.experiment
        taken = {destiny.cell if destiny else -1 for destiny in experiment.destinies}
        return sorted(
            experiment.setup.rulebook.board.playable - (taken if len(taken) == 1 else set())
        )

    @property
    def records(self) -> dict[str, tuple[int, int]]:
        """For each measure that any match had: its greatest value, and that match's number."""
        kept = zip(MEASURES, self._total["records"], strict=True)
        return {name: (-(-key // RECORD_SCALE), -key % RECORD_SCALE) for name, key in kept if key}

    def to_dict(self) -> dict[str, Any]:
        experiment, wins = self.results.experiment, self.cell_wins
        return {
            "games": self.games,
            "seconds": self.results.seconds + (self.skill.seconds if self.skill else 0),
            "seed": experiment.setup.seed,
            **{name: figure.value for name, figure in self.figures.items()},
            "intervals": {name: [figure.low, figure.high] for name, figure in self.figures.items()},
            "seats": [
                {"bot": bot.name} | _share_data(won)
                for bot, won in zip(experiment.bots, self.seats(), strict=True)
            ],
            "colors": {color: _share_data(won) for color, won in self.colors().items()},
            "rules": [
                {
                    "source": rule_source(figures.rule),
                    "rule": figures.rule.origin.text,
                    "games": figures.games,
                    "held": _share_data(figures.held, "share"),
                    "changed_outcome": _share_data(figures.mattered, "share"),
                }
                for figures in self.rules
            ],
            "cards": [{"id": card.id} | _share_data(won) for card, won in self.cards],
            "cells": {
                grid.cell_name(cell): {"captures_per_game": captures}
                | _share_data(wins[cell], "winner_share")
                for cell, captures in self.cell_captures.items()
            },
            "records": {name: {"value": v, "match": n} for name, (v, n) in self.records.items()},
        }


def _share_data(estimate: Estimate, key: str = "win_share") -> dict[str, Any]:
    return {key: estimate.value, "interval": [estimate.low, estimate.high]}
