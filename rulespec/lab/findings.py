"""Plain sentences on what the figures show. Each claims only what the intervals support."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from ..content.models import COLORS, color_name
from ..i18n import N_, _, decimal
from .effects import change_in_gap, effect_of, is_surely_fairer
from .figures import EVEN_WITHIN, FIGURE_NAMES, UNEVEN_BEYOND, Report, Side
from .intervals import Estimate
from .warnings import warnings_of

_NOTICEABLE_CHANGE, _MOST_CHANGES_TOLD = 0.05, 2
_A_LITTLE = 0.06  # the most that an unsettled effect may be, and still be called small


def findings(report: Report, baseline: Report | None = None) -> list[str]:
    return [
        *headline(report, baseline),
        *(warning.text for warning in warnings_of(report)),
        *color_findings(report),
        *seat_findings(report, baseline),
    ]


def headline(report: Report, baseline: Report | None) -> list[str]:
    """What the rules do or, with nothing to compare them with, the verdict."""
    if _has_mixed_bots(report):
        return [seat_finding(report), *(_what_changes(report, baseline) if baseline else ())]
    if baseline:
        return [_effect(report, baseline), *_what_changes(report, baseline)]
    if report.awaits_comparison:
        return [_("Measuring…")]
    if name := _name_of_empty_destiny(report):
        return [_("{rules} has no rules, so it leaves the game as it is.", rules=name)]
    return [seat_finding(report)]


def seat_findings(report: Report, baseline: Report | None) -> Iterator[str]:
    """What is said of the seats beneath the headline."""
    if _has_mixed_bots(report) or (report.awaits_comparison and not baseline):
        return
    if leans_by_itself(report, baseline) and not (
        baseline and effect_of(report, baseline) == "fairer"
    ):
        yield (
            _("The game itself is uneven, even without these rules.")
            + " "
            + _who_leans(baseline or report)
        )
    elif baseline or _name_of_empty_destiny(report):
        yield seat_finding(report)
    if (beginners := report.beginners) and _differ(report, beginners):
        yield _(
            "It depends on the players: among beginners {beginners}; among skilled players {skilled}.",
            beginners=_in_short(beginners),
            skilled=_in_short(report),
        )


def leans_by_itself(report: Report, baseline: Report | None) -> bool:
    """Whether it is uneven with and without the rules that were asked about."""
    is_about_rules = baseline or _name_of_empty_destiny(report)
    return bool(is_about_rules) and report.verdict == (baseline or report).verdict == "uneven"


def _has_mixed_bots(report: Report) -> bool:
    return len(set(report.results.experiment.bots)) > 1


def _name_of_empty_destiny(report: Report) -> str:
    """Of one that was chosen, and is not just the variant's own."""
    experiment = report.results.experiment
    destiny, *others = experiment.destinies
    if others or not destiny or destiny.rules.text.strip():
        return ""
    return "" if destiny.id == experiment.setup.rulebook.destiny.id else destiny.name


def percent(share: float) -> str:
    return f"{decimal(100 * share, 0)}%"


def _effect(report: Report, baseline: Report) -> str:
    effect, rules = (
        effect_of(report, baseline),
        baseline.results.experiment.lacks or _("these rules"),
    )
    if effect == "same":
        return _("With {rules}, each seat's chances stay as they were.", rules=rules)
    if effect == "unsure":
        return _(_unsettled(change_in_gap(report, baseline)), rules=rules)
    side = _furthest(baseline if effect == "fairer" else report)
    now, before = (
        percent(sum(one.seats()[seat].value for seat in side.seats)) for one in (report, baseline)
    )
    message = (
        N_("With {rules}, the game is fairer. {side} goes from {before} of the wins to {now}.")
        if effect == "fairer"
        else N_(
            "With {rules}, the game is less fair. {side} goes from {before} of the wins to {now}."
        )
    )
    return _(message, rules=rules, side=side.name, before=before, now=now)


def _unsettled(change: Estimate) -> str:
    if max(-change.low, change.high) > _A_LITTLE:
        return N_("It is too early to say whether the game is fairer with {rules}.")
    if change.value < 0:
        return N_(
            "With {rules}, each seat's chances stay about as they were, or get a little fairer."
        )
    return N_(
        "With {rules}, each seat's chances stay about as they were, or get a little less fair."
    )


def _furthest(report: Report) -> Side:
    """Of two that are as far from even, the favoured one."""
    return max(report.sides(), key=lambda s: (round(abs(s.wins.value - s.even), 9), s.wins.value))


def _differ(report: Report, beginners: Report) -> bool:
    verdicts = {report.verdict, beginners.verdict}
    if verdicts == {"uneven"}:
        one, other = (max(r.sides(), key=lambda side: side.wins.value) for r in (report, beginners))
        return any(
            side.seats == one.seats and side.wins.differs_from(other.wins)
            for side in beginners.sides()
        )
    return verdicts == {"even", "uneven"}


def _in_short(report: Report) -> str:
    if report.verdict == "even":
        return _("it is even")
    side = _leaning_side(report)
    name = side.name[:1].lower() + side.name[1:]
    return _("{side} wins {share}", side=name, share=percent(side.wins.value))


def seat_finding(report: Report) -> str:
    """The verdict, in words."""
    if _has_mixed_bots(report):
        return _("The seats have different bots, so their shares say little about turn order.")
    if report.verdict == "even":
        return _(
            "Even: every side is surely within {points} points of an even share.",
            points=round(100 * EVEN_WITHIN),
        )
    if report.verdict == "unsure":
        furthest = max(side.furthest for side in report.sides(is_for_a_claim=True))
        return _(
            "Unsure: these matches are too few to tell. A side could be {points} points from an even share.",
            points=decimal(100 * furthest, 1),
        )
    return _("Uneven.") + " " + _who_leans(report)


def _leaning_side(report: Report) -> Side:
    sides = report.sides(is_for_a_claim=True)
    return max(
        (side for side in sides if side.nearest > UNEVEN_BEYOND and side.wins.value > side.even),
        key=lambda side: side.wins.value,
        default=max(sides, key=lambda side: (side.nearest, side.wins.value)),
    )


def _who_leans(report: Report) -> str:
    side = _leaning_side(report)
    if side.wins.value > side.even:
        message = N_("{side} is favoured: it wins {share}, where an even share is {even}.")
    else:
        message = N_("{side} is behind: it wins {share}, where an even share is {even}.")
    return _(message, side=side.name, share=percent(side.wins.value), even=percent(side.even))


def color_findings(report: Report) -> Iterator[str]:
    shares = report.colors(claims=len(COLORS))
    best = max(shares, key=lambda color: shares[color].value)
    worst = min(shares, key=lambda color: shares[color].value)
    if shares[best].differs_from(shares[worst]):
        yield _(
            "Colour matters: {best} wins {most} and {worst} {least}.",
            best=color_name(best),
            most=shares[best].text,
            worst=color_name(worst),
            least=shares[worst].text,
        )


def share_changed(report: Report, baseline: Report) -> list[float]:
    """For each file or card whose rules the comparison lacks: what its busiest rule changes."""
    kept = {
        (statement.layer.kind, statement.layer.id)
        for program in baseline.results.experiment.programs
        for statement in program.rule_set.statements
    }
    busiest: dict[tuple[str, str], float] = {}
    for figures in report.rules:
        layer = figures.rule.origin.layer.kind, figures.rule.origin.layer.id
        if layer not in kept and figures.games:
            busiest[layer] = max(busiest.get(layer, 0), figures.mattered.value)
    return list(busiest.values())


def _what_changes(report: Report, baseline: Report) -> Iterator[str]:
    if shares := share_changed(report, baseline):
        message = (
            N_("These rules make a difference in {share} of matches.")
            if len(shares) == 1
            else N_("On average, each makes a difference in {share} of the matches that it is in.")
        )
        yield _(message, share=percent(fmean(shares)))
    if changes := _largest_changes(report, baseline):
        yield _("What changes most: {changes}.", changes=changes)


def _largest_changes(report: Report, baseline: Report) -> str:
    def relative_change(key: str) -> float:
        old, new = baseline.figures[key], report.figures[key]
        return (
            abs(new.value - old.value) / max(new.value, old.value) if new.differs_from(old) else 0
        )

    def rounded(figure: Estimate) -> str:
        return percent(figure.value) if figure.is_share else decimal(figure.value, 1)

    keys = [key for key in report.figures if key in baseline.figures]
    moved = [
        key
        for key in sorted(keys, key=relative_change, reverse=True)
        if relative_change(key) >= _NOTICEABLE_CHANGE
        and rounded(baseline.figures[key]) != rounded(report.figures[key])
    ]
    return "; ".join(
        _(
            "{figure}, from {before} to {now}",
            figure=_(FIGURE_NAMES[key]).lower(),
            before=rounded(baseline.figures[key]),
            now=rounded(report.figures[key]),
        )
        for key in moved[:_MOST_CHANGES_TOLD]
    )


def sweep_finding(knob: str, reports: Mapping[str, Report]) -> str:
    """`reports` are by the knob's value, the lowest first."""
    values, by_fairness = list(reports), sorted(reports, key=lambda one: reports[one].seat_gap)
    lowest, highest, fairest, worst = values[0], values[-1], by_fairness[0], by_fairness[-1]
    if is_surely_fairer(reports[fairest], reports[worst]):
        told = _(
            "The game is fairest with {knob} at {best}, where {fairest}, and least fair at {worst}, where {unfairest}.",
            knob=knob,
            best=fairest,
            fairest=_in_short(reports[fairest]),
            worst=worst,
            unfairest=_in_short(reports[worst]),
        )
    else:
        told = _("No value of {knob} is clearly fairer than another.", knob=knob)
    if changes := _largest_changes(reports[highest], reports[lowest]):
        told += " " + _(
            "What changes most between {lowest} and {highest}: {changes}.",
            lowest=lowest,
            highest=highest,
            changes=changes,
        )
    return told
