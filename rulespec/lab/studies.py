"""The questions that the lab answers. Each study yields its answer so far, until it is whole."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..bots.players import NAMED_BOTS
from ..content.library import Library
from ..content.models import MatchPlan
from ..errors import RulespecError
from ..i18n import _
from ..language.ruleset import Knob
from ..language.words.word import Trait
from .experiment import Experiment, plan_experiment
from .figures import Report
from .head_starts import weighed_head_starts
from .running import Workers, finish, run
from .warnings import warnings_of

SKILL_GAMES, _PLAIN_GAMES = 600, 2000
_MOST_SCORES_WEIGHED = 20_000
ENDLESS_GAMES = 20


@dataclass(frozen=True)
class Progress:
    """`reports` has one for each experiment that has begun, by its label."""

    reports: Mapping[str, Report]
    share_done: float


def study(
    experiments: Mapping[str, Experiment], pool: Workers, *, with_warnings: bool = False
) -> Iterator[Progress]:
    """An experiment with stops ends once its verdict is sure, and those after it play as many matches."""
    reports: dict[str, Report] = {}
    for index, (label, experiment) in enumerate(experiments.items()):
        if not experiment.has_own_count and "" in reports:
            experiment = replace(experiment, games=reports[""].games, stops=())
        elif not experiment.has_own_count and is_endless(experiment, pool):
            experiment = replace(experiment, games=ENDLESS_GAMES, stops=(), audits_rules=False)
        skill = finish(skill_test(experiment), pool) if with_warnings else None
        plain = (
            plain_report(experiment, pool) if with_warnings and experiment.audits_rules else None
        )
        for results in run(experiment, pool, lambda so_far: Report(so_far).verdict != "unsure"):
            reports = reports | {label: Report(results, skill, plain)}
            done = 1 if reports[label].is_whole else results.games / experiment.games
            yield Progress(reports, (index + done) / len(experiments))


def is_endless(experiment: Experiment, pool: Workers) -> bool:
    """Whether most matches run to the limit on turns. A few show that, and thousands take minutes."""
    prolonging = Trait.FILLS_HANDS | Trait.IDLES
    if not all(program.rule_set.traits & prolonging for program in experiment.programs):
        return False
    return Report(finish(bare(experiment, ENDLESS_GAMES), pool)).per_match("endless") > 0.5


def plain_report(experiment: Experiment, pool: Workers) -> Report | None:
    """The same deals without these rules, which warnings are measured against."""
    if (plain := experiment.as_plain()) is None:
        return None
    plain = bare(plain, min(experiment.games, _PLAIN_GAMES))
    return Report(finish(plain, pool), finish(skill_test(plain), pool))


def bare(experiment: Experiment, games: int) -> Experiment:
    """Just this many matches, with nothing more measured."""
    return replace(experiment, games=games, stops=(), audits_rules=False, weighs_abilities=False)


def of_cards(experiment: Experiment, games: int, card_id: str = "") -> Experiment:
    """For what each card is worth or, more quickly, one."""
    return replace(
        bare(experiment, games), weighs_abilities=experiment.has_abilities, sure_card=card_id
    )


def skill_test(experiment: Experiment) -> Experiment:
    bots = (NAMED_BOTS["greedy"], *[NAMED_BOTS["random"]] * (len(experiment.bots) - 1))
    return replace(
        bare(experiment, min(experiment.games, SKILL_GAMES)), bots=bots, rotates_bots=True
    )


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
    if experiment.has_abilities:
        found[_("Without the cards' abilities")] = experiment.without_abilities()
    return {
        label: replace(bare(other, experiment.games), stops=experiment.stops)
        for label, other in found.items()
    }


def knobs_of(experiment: Experiment) -> dict[str, Knob]:
    return {knob.name: knob for program in experiment.programs for knob in program.rule_set.knobs}


def sweep(experiment: Experiment, knob: str, values: Sequence[int]) -> dict[str, Experiment]:
    quiet = bare(experiment, experiment.games)
    return {str(value): quiet.with_knob(knob, value) for value in values}


def each_destiny(experiment: Experiment) -> dict[str, Experiment]:
    return {d.id: replace(experiment, destinies=(d,)) for d in experiment.destinies if d}


def ranked(reports: Mapping[str, Report]) -> list[Report]:
    """Fairest first, and those with a warning after all those with none."""
    return sorted(reports.values(), key=lambda report: (bool(warnings_of(report)), report.seat_gap))


def even_the_seats(experiment: Experiment, pool: Workers) -> Iterator[Progress]:
    """Weigh head starts on the final scores of some matches, then play new deals with the best."""
    games = min(experiment.games, _MOST_SCORES_WEIGHED)
    before = replace(bare(experiment, games), keeps_scores=True)
    progress = Progress({}, 0)
    for progress in study({"before": before}, pool):
        yield replace(progress, share_done=progress.share_done / 2)
    head_start = {**experiment.setup.rulebook.head_start}
    head_start[len(experiment.bots)] = min(weighed_head_starts(progress.reports["before"]))[2]
    new_deals = bare(experiment, experiment.games).with_seed(experiment.setup.seed + 1)
    after = new_deals.with_rulebook(head_start=head_start)
    for later in study({"after": after}, pool):
        yield Progress({**progress.reports, **later.reports}, (1 + later.share_done) / 2)
