"""The lab's figures, worked out from its counts. docs/lab.md defines each one."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from .. import grid
from ..content.models import COLORS, Card, color_name
from ..engine.events import rule_source
from ..i18n import N_, _, all_of, ngettext
from ..language.ruleset import Rule
from .experiment import Experiment, audited_rules
from .intervals import Estimate, Points, mean, share
from .job import MEASURES, RECORD_SCALE, WHOLE_WIN
from .running import Results

FIGURE_NAMES = {
    "tie_rate": N_("Ties"),
    "margin": N_("Winning margin"),
    "captures_per_game": N_("Captures a match"),
    "cascade_depth": N_("Cascade depth"),
    "lead_changes": N_("Lead changes"),
    "comeback_rate": N_("Comebacks"),
    "skill": N_("Skill: a beginner against random play"),
}


# A side is even if it is surely within the first of an even share, and uneven if surely beyond the
# second. They overlap, so that enough matches settle every case.
EVEN_WITHIN, UNEVEN_BEYOND = 0.04, 0.03
WORTH_WITHIN = 3  # points, for a card that is neither too strong nor too weak


@dataclass(frozen=True)
class Side:
    """A seat, or a team. Seats count from 0."""

    seats: tuple[int, ...]
    wins: Estimate
    even: float

    @property
    def name(self) -> str:
        numbers = all_of(str(seat + 1) for seat in self.seats)
        return ngettext("Seat {seats}", "The team of seats {seats}", len(self.seats), seats=numbers)

    @property
    def furthest(self) -> float:
        """How far from an even share it could be."""
        return max(self.wins.high - self.even, self.even - self.wins.low)

    @property
    def nearest(self) -> float:
        return max(0, self.wins.low - self.even, self.even - self.wins.high)


@dataclass(frozen=True)
class CardFigures:
    card: Card
    wins: Estimate
    worth: Points
    ability_worth: Points | None  # None if it was not measured

    @property
    def stands_out(self) -> bool:
        """Whether it is surely too strong or too weak."""
        return self.worth.low > WORTH_WITHIN or self.worth.high < -WORTH_WITHIN


@dataclass(frozen=True)
class RuleFigures:
    rule: Rule
    games: int  # in which it could have applied
    held: Estimate
    mattered: Estimate


@dataclass(frozen=True)
class Report:
    """`skill` has matches of one greedy bot among random ones, and `plain` those without these rules."""

    results: Results
    skill: Results | None = None
    plain: "Report | None" = None
    beginners: "Report | None" = None  # the same deals, with greedy bots for skilled ones
    # Beginners' figures, which stand in on a page until those that were asked for come.
    is_first_look: bool = False
    awaits_comparison: bool = False

    @cached_property
    def _total(self) -> dict[str, Any]:
        return {name: value.tolist() for name, value in self.results.total.items()}

    @property
    def games(self) -> int:
        return self.results.games

    @property
    def is_whole(self) -> bool:
        return self.results.is_settled or self.games == self.results.experiment.games

    @property
    def seat_count(self) -> int:
        return len(self.results.experiment.bots)

    def sides(self, *, is_for_a_claim: bool = False) -> list[Side]:
        """A claim allows for there being several sides, and for each look at the figures."""
        experiment = self.results.experiment
        teams = sorted({experiment.setup.rulebook.team_of(seat) for seat in range(self.seat_count)})
        claims = (
            (len(teams) - (len(teams) == 2)) * (1 + len(experiment.stops)) if is_for_a_claim else 1
        )
        wins = (sum(self._total["seat_wins"][seat] for seat in team) / WHOLE_WIN for team in teams)
        return [
            Side(team, share(won, self.games, claims), 1 / len(teams))
            for team, won in zip(teams, wins, strict=True)
        ]

    @property
    def verdict(self) -> Literal["even", "uneven", "unsure"]:
        sides = self.sides(is_for_a_claim=True)
        if all(side.furthest <= EVEN_WITHIN for side in sides):
            return "even"
        return "uneven" if any(side.nearest > UNEVEN_BEYOND for side in sides) else "unsure"

    def per_match(self, count: Literal["endless", "questions", "turns"]) -> float:
        return float(self._total[count] / self.games)

    def seats(self, claims: int = 1) -> list[Estimate]:
        wins = self._total["seat_wins"][: self.seat_count]
        return [share(won / WHOLE_WIN, self.games, claims) for won in wins]

    @property
    def seat_gap(self) -> float:
        """How far the side that is furthest from an even share lies from it."""
        return max(abs(side.wins.value - side.even) for side in self.sides())

    @property
    def worst_gap(self) -> float:
        """Among these bots or among beginners."""
        return max(self.seat_gap, self.beginners.seat_gap if self.beginners else 0)

    @property
    def side_rows(self) -> dict[str, Estimate]:
        return {_("{side} wins", side=side.name): side.wins for side in self.sides()}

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
        seats = self.side_rows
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
                more = (
                    counts[name][number] for name in ("rule_tried", "rule_held", "rule_mattered")
                )
                so_far = counted.get(rule, [0, 0, 0])
                counted[rule] = [old + int(new) for old, new in zip(so_far, more, strict=True)]
        return [
            RuleFigures(rule, games, share(held, games), share(mattered, games))
            for rule, (games, held, mattered) in counted.items()
        ]

    @cached_property
    def cards(self) -> list[CardFigures]:
        """Strongest first. Where a card is not dealt, the seats share the wins evenly on average."""
        total, rated = self._total, []
        for number, card in enumerate(self.results.experiment.setup.every_card, 1):
            if games := total["card_games"][number]:
                wins = share(total["card_wins"][number] / WHOLE_WIN, games)
                worth = Points.beyond(wins, 1 / self.seat_count)
                rated.append(CardFigures(card, wins, worth, self._ability_worth(card, number)))
        return sorted(rated, key=lambda figures: -figures.worth.value)

    def _ability_worth(self, card: Card, number: int) -> Points | None:
        games, wins, squares = (
            self._total[f"ability_{name}"][number] for name in ("games", "wins", "squares")
        )
        if games > 1:
            return Points.beyond(
                mean(wins / WHOLE_WIN, squares / WHOLE_WIN**2, games, is_signed=True)
            )
        return None if card.rules.text else Points(0, 0, 0)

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
            "seconds": self.results.seconds,
            "seed": experiment.setup.seed,
            "settings": settings_of(experiment),
            "verdict": self.verdict,
            "bots_thought_less": experiment.thinks_less,
            "teams": [
                {"seats": [seat + 1 for seat in side.seats]} | _share_data(side.wins)
                for side in (self.sides() if experiment.setup.rulebook.teams else ())
            ],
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
            "cards": [
                {"id": one.card.id}
                | _share_data(one.wins)
                | _points_data(one.worth, "worth")
                | _points_data(one.ability_worth, "ability_worth")
                for one in self.cards
            ],
            "cells": {
                grid.cell_name(cell): {"captures_per_game": captures}
                | _share_data(wins[cell], "winner_share")
                for cell, captures in self.cell_captures.items()
            },
            "records": {name: {"value": v, "match": n} for name, (v, n) in self.records.items()},
        }


def _share_data(estimate: Estimate, key: str = "win_share") -> dict[str, Any]:
    return {key: estimate.value, "interval": [estimate.low, estimate.high]}


def _points_data(points: Points | None, key: str) -> dict[str, Any]:
    return {key: points and points.value, f"{key}_interval": points and [points.low, points.high]}


def settings_of(experiment: Experiment) -> dict[str, Any]:
    rulebook = experiment.setup.rulebook
    return {
        "variant": rulebook.variant.id,
        "with": [house_rule.id for house_rule in rulebook.house_rules],
        "deck": rulebook.deck and rulebook.deck.id,
        "destinies": [destiny.id for destiny in experiment.destinies if destiny],
        "knobs": {
            knob.name: knob.value
            for program in experiment.programs
            for knob in program.rule_set.knobs
        },
        "players": len(experiment.bots),
        "bots": [bot.name for bot in experiment.bots],
        "seed": experiment.setup.seed,
    }
