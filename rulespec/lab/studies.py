"""The questions that the lab answers. Each study yields its answer so far, until it is whole."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ..bots.players import NAMED_BOTS
from ..content.library import Library
from ..content.models import MatchPlan, Reference, Variant
from ..errors import RulespecError
from ..i18n import _, all_of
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
    """One after another."""
    reports: dict[str, Report] = {}
    for index, (label, experiment) in enumerate(experiments.items()):
        skill = finish(skill_test(experiment), pool) if with_warnings else None
        plain = plain_report(experiment, pool) if with_warnings else None
        for results in run(experiment, pool):
            reports = reports | {label: Report(results, skill, plain)}
            yield Progress(reports, (index + results.games / experiment.games) / len(experiments))


def is_endless(experiment: Experiment, pool: Workers) -> bool:
    """Whether most matches run to the limit on turns. A few show that, and thousands take minutes."""
    prolonging = Trait.FILLS_HANDS | Trait.IDLES
    if not all(program.rule_set.traits & prolonging for program in experiment.programs):
        return False
    few = bare(experiment.among_beginners(), ENDLESS_GAMES)
    return Report(finish(few, pool)).per_match("endless") > 0.5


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
    """The same deals without each house rule that the plan names, with a blank destiny, and with no abilities."""
    found = {}
    for house_rule in reversed(plan.house_rules):
        if without := without_house_rules(library, plan, experiment, [house_rule]):
            found[_("Without {name}", name=without.lacks)] = without
    if blank := under_blank_destinies(experiment):
        found[_("With a blank destiny")] = blank
    if plain := without_abilities(experiment):
        found[_("Without the cards' abilities")] = plain
    return found


def without_house_rules(
    library: Library,
    plan: MatchPlan,
    experiment: Experiment,
    left_out: Sequence[Reference | Variant],
) -> Experiment | None:
    """None if the variant or the other rules bring one of them back, or cannot do without it."""
    named = [library.variant(house_rule) for house_rule in left_out]
    others = tuple(other for other in plan.house_rules if other not in left_out)
    try:
        fewer = replace(plan, house_rules=others, settings={})
        without = plan_experiment(library, fewer, experiment.bots, experiment.games)
    except RulespecError:
        return None
    rulebook = without.setup.rulebook
    if {rule.id for rule in named} & {rule.id for rule in rulebook.house_rules}:
        return None
    without = without.with_rulebook(settings={**rulebook.settings, **plan.settings})
    return _lacking(all_of(rule.name for rule in named), without)


def under_blank_destinies(experiment: Experiment) -> Experiment | None:
    ruled = [destiny for destiny in experiment.destinies if destiny and destiny.rules.text.strip()]
    if not ruled:
        return None
    name = ruled[0].name if len(experiment.destinies) == 1 else _("the destinies")
    return _lacking(name, experiment.with_blank_destinies())


def without_abilities(experiment: Experiment) -> Experiment | None:
    if not experiment.has_abilities:
        return None
    return _lacking(_("the cards' abilities"), experiment.without_abilities())


def _lacking(name: str, experiment: Experiment) -> Experiment:
    return replace(bare(experiment, experiment.games), lacks=name)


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
