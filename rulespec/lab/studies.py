"""The questions that the lab answers. Each study yields its answer so far, until it is whole."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from ..bots.players import NAMED_BOTS
from ..content.library import Library
from ..content.models import MatchPlan
from ..errors import RulespecError
from ..i18n import _
from ..language.ruleset import Knob
from .experiment import Experiment, plan_experiment
from .figures import Report
from .running import Workers, finish, run

SKILL_GAMES = 300
_HEAD_STARTS_TRIED = 2  # points each way around the one that evens the mean scores
_MOST_SCORES_WEIGHED = 20_000


@dataclass(frozen=True)
class Progress:
    """`reports` has one for each experiment that has begun, by its label."""

    reports: Mapping[str, Report]
    share_done: float


def study(
    experiments: Mapping[str, Experiment], pool: Workers, *, with_skill: bool = False
) -> Iterator[Progress]:
    reports: dict[str, Report] = {}
    planned = sum(experiment.games for experiment in experiments.values())
    for label, experiment in experiments.items():
        skill = finish(_skill_test(experiment), pool) if with_skill else None
        for results in run(experiment, pool):
            reports = reports | {label: Report(results, skill)}
            yield Progress(reports, sum(report.games for report in reports.values()) / planned)


def _skill_test(experiment: Experiment) -> Experiment:
    bots = (NAMED_BOTS["greedy"], *[NAMED_BOTS["random"]] * (len(experiment.bots) - 1))
    games = min(experiment.games, SKILL_GAMES)
    return replace(experiment, bots=bots, games=games, rotates_bots=True, audits_rules=False)


def comparisons(library: Library, plan: MatchPlan, experiment: Experiment) -> dict[str, Experiment]:
    """The same deals without each house rule that the plan names, and with a blank destiny."""
    found = {}
    for house_rule in reversed(plan.house_rules):
        others = tuple(other for other in plan.house_rules if other != house_rule)
        # The other rules may need this one.
        with suppress(RulespecError):
            fewer = replace(plan, house_rules=others, settings={})
            without = plan_experiment(library, fewer, experiment.bots, experiment.games)
            settings = {**without.setup.rulebook.settings, **plan.settings}
            label = _("Without {name}", name=library.variant(house_rule).name)
            found[label] = without.with_rulebook(settings=settings)
    if any(destiny and destiny.rules.text.strip() for destiny in experiment.destinies):
        found[_("With a blank destiny")] = experiment.with_blank_destinies()
    return {label: replace(other, audits_rules=False) for label, other in found.items()}


def knobs_of(experiment: Experiment) -> dict[str, Knob]:
    return {knob.name: knob for program in experiment.programs for knob in program.rule_set.knobs}


def sweep(experiment: Experiment, knob: str, values: Sequence[int]) -> dict[str, Experiment]:
    quiet = replace(experiment, audits_rules=False)
    return {str(value): quiet.with_knob(knob, value) for value in values}


def each_destiny(experiment: Experiment) -> dict[str, Experiment]:
    return {d.id: replace(experiment, destinies=(d,)) for d in experiment.destinies if d}


def ranked(reports: Mapping[str, Report]) -> list[Report]:
    """Fairest first."""
    return sorted(reports.values(), key=lambda report: report.seat_gap)


def head_start_of(report: Report) -> list[int]:
    rulebook = report.results.experiment.setup.rulebook
    return list(rulebook.head_start.get(report.seat_count, [0] * report.seat_count))


def even_the_seats(experiment: Experiment, pool: Workers) -> Iterator[Progress]:
    """Weigh head starts on the final scores of some matches, then play new deals with the best."""
    games = min(experiment.games, _MOST_SCORES_WEIGHED)
    before = replace(experiment, games=games, audits_rules=False, keeps_scores=True)
    progress = Progress({}, 0)
    for progress in study({"before": before}, pool):
        yield replace(progress, share_done=progress.share_done / 2)
    head_start = {**experiment.setup.rulebook.head_start}
    head_start[len(experiment.bots)] = _evenest_head_start(progress.reports["before"])
    new_deals = replace(experiment.setup, seed=experiment.setup.seed + 1)
    after = replace(experiment, setup=new_deals, audits_rules=False).with_rulebook(
        head_start=head_start
    )
    for later in study({"after": after}, pool):
        yield Progress({**progress.reports, **later.reports}, (1 + later.share_done) / 2)


def _evenest_head_start(report: Report) -> list[int]:
    experiment, seats = report.results.experiment, range(report.seat_count)
    # Signed so that more is better, and without the head start that they were played with.
    scores = np.concatenate(
        [
            counts["final_scores"][:, seats]
            * (-1 if experiment.programs[index].game.lowest_wins else 1)
            for index, counts in report.results.counts.items()
        ]
    ) - head_start_of(report)
    teams = sorted({experiment.setup.rulebook.team_of(seat) for seat in seats})
    totals = np.column_stack([scores[:, team].sum(axis=1) for team in teams])
    middle = np.rint(totals.mean(axis=0).max() - totals.mean(axis=0)).astype(int)

    def unevenness(points: tuple[int, ...]) -> tuple[float, int]:
        standings = totals + points
        wins = standings == standings.max(axis=1, keepdims=True)
        shares = (wins / wins.sum(axis=1, keepdims=True)).mean(axis=0)
        return round(float(np.abs(shares - 1 / len(teams)).max()), 9), sum(points)

    nudges = product(range(-_HEAD_STARTS_TRIED, _HEAD_STARTS_TRIED + 1), repeat=len(teams))
    tried = {tuple((points - points.min()).tolist()) for points in (middle + n for n in nudges)}
    best = dict(zip((team[0] for team in teams), min(sorted(tried), key=unevenness), strict=True))
    return [best.get(seat, 0) for seat in seats]
