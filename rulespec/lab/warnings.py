"""What is wrong with some rules, other than their seats."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..engine.events import rule_source
from ..errors import quoted
from ..i18n import N_, _, decimal
from ..language.limits import MOST_QUESTIONS_PER_TURN, MOST_TURNS
from .figures import Report
from .player_counts import may_hold

FEWEST_TO_CALL_DEAD = 200
_MOST_DEAD_RULES_TOLD = 12
_ENDLESS_SHARE = 0.01
_MOST_QUESTIONS_A_TURN = 4
# Of the edge that greedy play has without these rules or, if there are none, that it could have.
_LEAST_EDGE_KEPT, _LEAST_EDGE = 0.5, 0.25

WARNING_NAMES = {
    "dead-rule": N_("dead rule"),
    "blowouts": N_("blowouts"),
    "luck": N_("luck"),
    "endless": N_("endless"),
    "slow": N_("slow"),
}


@dataclass(frozen=True)
class RuleWarning:
    kind: Literal["dead-rule", "blowouts", "luck", "endless", "slow"]
    text: str


def warnings_of(report: Report) -> list[RuleWarning]:
    return [
        *_blowouts(report),
        *_luck(report),
        *_pace(report),
        *list(_dead_rules(report))[:_MOST_DEAD_RULES_TOLD],
    ]


def _dead_rules(report: Report) -> Iterator[RuleWarning]:
    experiment = report.results.experiment
    # What a variant inherits may be idle under one destiny, and is not this designer's to mend.
    parents = {("variant", variant.id) for variant in experiment.setup.rulebook.variants[:-1]}
    for figures in report.rules:
        layer = figures.rule.origin.layer
        is_inherited = (layer.kind, layer.id) in parents or (
            layer.kind == "variant" and report.plain and not parents
        )
        condition, counts = figures.rule.condition, experiment.setup.rulebook.player_counts
        is_for_others = not may_hold(condition, report.seat_count) and any(
            may_hold(condition, count) for count in counts
        )
        if (
            figures.mattered.value == 0
            and figures.games >= FEWEST_TO_CALL_DEAD
            and not (is_inherited or is_for_others)
        ):
            text = _(
                "{rule} ({source}) changed nothing in the {games} matches sampled.",
                rule=quoted(figures.rule.origin.spelt),
                source=rule_source(figures.rule),
                games=figures.games,
            )
            yield RuleWarning("dead-rule", text)


def _blowouts(report: Report) -> Iterator[RuleWarning]:
    margin, usual = report.figures["margin"], (report.plain or report).figures["margin"]
    if margin.value >= 2 * usual.value and margin.differs_from(usual):
        text = _(
            "Matches end in blowouts: the winning margin is {margin}, and {usual} without these rules.",
            margin=margin.text,
            usual=usual.text,
        )
        yield RuleWarning("blowouts", text)


def _luck(report: Report) -> Iterator[RuleWarning]:
    if (skill := report.figures.get("skill")) is None:
        return
    even, usual = 1 / report.seat_count, report.plain and report.plain.figures.get("skill")
    most = 1 / len(report.sides()[0].seats)
    least = _LEAST_EDGE_KEPT * (usual.value - even) if usual else _LEAST_EDGE * (most - even)
    if skill.value - even < least and skill.differs_from(usual or most):
        text = _(
            "Luck decides: a beginner among random players wins {share}, where chance alone gives {even}%.",
            share=skill.text,
            even=decimal(100 * even, 0),
        )
        yield RuleWarning("luck", text)


def _pace(report: Report) -> Iterator[RuleWarning]:
    if (endless := report.per_match("endless")) >= _ENDLESS_SHARE:
        text = _(
            "{share}% of matches only end at the limit of {limit} turns.",
            share=decimal(100 * endless, 0),
            limit=MOST_TURNS,
        )
        yield RuleWarning("endless", text)
    asked = report.per_match("questions") / max(1, report.per_match("turns"))
    programs = report.results.experiment.programs
    if asked > _MOST_QUESTIONS_A_TURN or any(
        p.workload.questions_per_turn > MOST_QUESTIONS_PER_TURN for p in programs
    ):
        yield RuleWarning(
            "slow",
            _("Play is slow: a turn asks {count} questions, on average.", count=decimal(asked, 1)),
        )
