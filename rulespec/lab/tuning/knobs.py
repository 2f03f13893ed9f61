"""Finds the least change to the numbers in some rules, or to a destiny's cell, that mends them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from ...errors import RulespecError, refusal
from ...i18n import _, all_of, decimal, ngettext
from ..effects import CHANGED_BEYOND, SAME_WITHIN, change_in_gap, effect_of, is_surely_fairer
from ..experiment import Experiment
from ..figures import EVEN_WITHIN, FIGURE_NAMES, Report
from ..intervals import Estimate
from ..studies import comparisons, plain_report, skill_test, without_abilities, without_house_rules
from ..summaries import FigureTable
from ..warnings import FEWEST_TO_CALL_DEAD, WARNING_NAMES, warnings_of
from .dials import Changes, dials_of, edits_for
from .trials import MOST_PROPOSALS, Proposal, Searching, Trials, Tuning, too_few_matches

_MOST_CHANGES, _CONFIRMED = 3, 4
_SHARE_FOR_SEARCHING = 0.6
_NEARLY_EVEN = EVEN_WITHIN + 0.01


@dataclass(frozen=True)
class _Tried:
    changes: Changes
    report: Report
    baseline: Report | None  # without these rules

    @property
    def cost(self) -> float:
        return _cost(self.changes)

    @property
    def _changes_in_gap(self) -> list[Estimate]:
        """Among the main bots and, where both were played with them, among beginners."""
        if self.baseline is None:
            return []
        pairs = ((self.report, self.baseline), (self.report.beginners, self.baseline.beginners))
        return [change_in_gap(new, old) for new, old in pairs if new and old]

    @property
    def faults(self) -> tuple[int, float]:
        """Its warnings, and how much less even it seems than the lab would call the same."""
        excess = (change.value - CHANGED_BEYOND for change in self._changes_in_gap)
        return len(warnings_of(self.report)), max([0, *excess])

    @property
    def is_sound(self) -> bool:
        """By the lab's own standard."""
        is_fair = all(change.high <= SAME_WITHIN for change in self._changes_in_gap)
        return is_fair and not warnings_of(self.report)

    @property
    def rank(self) -> tuple[tuple[int, float], bool, float]:
        """Of those with no fault, one that leaves the seats even beats a smaller change."""
        return self.faults, self.report.worst_gap > _NEARLY_EVEN, self.cost


class _Search:
    def __init__(self, trials: Trials) -> None:
        self.trials, self.now = trials, trials.experiment({})
        self.games, self.dials = trials.games_in(0.4, 4000), list(dials_of(self.now))
        if not self.dials:
            raise refusal(
                _("There is no number to tune. Name a destiny or a house rule that has one.")
            )

    def steps_from(self, changes: Changes) -> list[Changes]:
        """Each with one more change, the least first."""
        cells = self.now.setup.rulebook.board.playable
        found = []
        for dial in (dial for dial in self.dials if dial not in changes):
            now = dial.value
            numbers = {
                *range(now - 3, now + 4),
                *(now * n // 4 for n in (1, 2, 3, 6, 8)),
                *(range(1, 5) if now > 0 else ()),
            }
            values = (
                sorted(cells)
                if dial.is_cell
                else sorted(n for n in numbers if n * now > 0 or not now)
            )
            found += [{**changes, dial: value} for value in values if value != now]
        return sorted(found, key=lambda step: (any(dial.is_cell for dial in step), _cost(step)))

    def experiment(self, changes: Changes, games: int, *, is_fresh: bool = False) -> Experiment:
        # A turned knob's value is in a file, which a setting of it for this run would hide.
        turned = {name for dial in changes for name in dial.spellings}
        settings = {
            name: one for name, one in self.trials.plan.settings.items() if name not in turned
        }
        edits = edits_for(self.trials.library, changes)
        experiment = self.trials.experiment(edits, games, is_fresh=is_fresh, settings=settings)
        return replace(experiment, audits_rules=True)

    def comparison(self) -> Searching[Experiment | None]:
        """The fairest of the ways to do without some of these rules."""
        library, plan = self.trials.library, self.trials.plan
        found = list(comparisons(library, plan, self.now).values())
        found = found[:-1] if without_abilities(self.now) else found
        if len(found) < 2:
            return next(iter(found), None)
        if none := without_house_rules(library, plan, self.now, plan.house_rules):
            found.append(none.with_blank_destinies())
        gaps = []
        for one in found:
            gaps.append((yield from self.trials.played(replace(one, games=self.games))).seat_gap)
        return found[gaps.index(min(gaps))]

    def report(self, experiment: Experiment, plain: Report | None) -> Searching[Report]:
        skill = yield from self.trials.played(skill_test(experiment))
        report = yield from self.trials.played(experiment)
        return replace(report, skill=skill.results, plain=plain)

    def screened(self, now: _Tried) -> Searching[list[_Tried]]:
        """Each round builds on the best of the last, until some have no fault."""
        tried: list[_Tried] = []
        base: Changes = {}
        for _round in range(_MOST_CHANGES):
            for changes in _spread(self.steps_from(base)):
                is_cell = any(dial.is_cell for dial in changes)
                cures = sum(one.faults == (0, 0) for one in tried)
                is_enough = cures > (0 if is_cell else _CONFIRMED)
                if is_enough or self.trials.share_spent > _SHARE_FOR_SEARCHING:
                    break
                with suppress(RulespecError):
                    experiment = self.experiment(changes, self.games)
                    report = yield from self.report(experiment, now.report.plain)
                    tried.append(_Tried(changes, report, now.baseline))
            if not tried or any(one.faults == (0, 0) for one in tried):
                break
            base = min(tried, key=_promise).changes
        return tried


def _cost(changes: Changes) -> float:
    return sum(dial.cost(value) for dial, value in changes.items())


def _spread(steps: list[Changes]) -> list[Changes]:
    """The mildest value of each number comes early, so that a search that is cut short has tried it."""
    mildest = {
        dial: min((step for step in steps if [*step][-1] == dial), key=lambda step: abs(step[dial]))
        for dial in ([*step][-1] for step in steps)
        if not dial.is_cell
    }
    return [*mildest.values(), *(step for step in steps if step not in mildest.values())]


def _promise(one: _Tried) -> tuple[int, float, float]:
    warnings, excess = one.faults
    return warnings, one.report.figures["margin"].value * warnings, excess


def tune_knobs(trials: Trials) -> Iterator[Tuning]:
    search = _Search(trials)
    comparison = yield from search.comparison()
    report, baseline = yield from trials.judged(search.experiment({}, 1), comparison)
    now = _Tried({}, report, baseline)
    if now.is_sound:
        yield Tuning(
            1,
            _(
                "Nothing needs changing: there is no warning, and the seats are no less even than without these rules."
            ),
        )
        return
    if not warnings_of(report) and baseline and effect_of(report, baseline) == "unsure":
        yield Tuning(1, too_few_matches(report.games))
        return
    tried = yield from search.screened(now)
    games = trials.games_in(2, 16_000, times=4)
    plain = plain_report(trials.experiment({}, games), trials.pool)
    if comparison:
        baseline = yield from trials.played(trials.afresh(replace(comparison, games=games)))
        baseline = yield from trials.with_beginners(baseline)

    def confirmed(changes: Changes) -> Searching[_Tried]:
        experiment = search.experiment(changes, games, is_fresh=True)
        after = yield from search.report(experiment, plain)
        return _Tried(changes, (yield from trials.with_beginners(after)), baseline)

    before, helpful = (yield from confirmed({})), []
    for one in sorted(tried, key=lambda one: one.rank)[:_CONFIRMED]:
        if _helps(after := (yield from confirmed(one.changes)), before):
            helpful.append(after)
    helpful.sort(key=lambda one: (not one.is_sound, one.rank))
    proposals = [_proposal(search, one, before) for one in helpful[:MOST_PROPOSALS]]
    yield Tuning(1, _remark(search, tried, helpful, games), proposals)


def _helps(after: _Tried, before: _Tried) -> bool:
    """Beyond the noise: a warning can go by chance on few matches, and the seats can seem fairer."""
    if after.faults[0] != before.faults[0]:
        is_spoilt = effect_of(after.report, before.report) == "less-fair" and after.faults[1] > 0
        return (
            after.faults[0] < before.faults[0]
            and after.report.games >= FEWEST_TO_CALL_DEAD
            and not is_spoilt
        )
    return before.faults[1] > 0 and is_surely_fairer(after.report, before.report)


def _remark(search: _Search, tried: list[_Tried], helpful: list[_Tried], games: int) -> str:
    if helpful and helpful[0].is_sound:
        return _("The first clears every warning, with the seats no less even.")
    if helpful and helpful[0].faults == (0, 0):
        return _("The first clears every warning, and the seats seem no less even.")
    if helpful:
        return _("These help, but none mends it all.")
    names = dict.fromkeys(dial.name.removesuffix(":") for one in tried for dial in one.changes)
    told = ngettext(
        "No change of these numbers helped: {count} was tried, of {names}.",
        "No change of these numbers helped: {count} were tried, of {names}.",
        len(tried),
        names=all_of(names or [search.dials[0].name]),
    )
    if games < FEWEST_TO_CALL_DEAD or any(one.faults == (0, 0) for one in tried):
        return f"{told} {too_few_matches(games)}"
    if search.trials.share_spent > _SHARE_FOR_SEARCHING:
        return told + " " + _("There was no time to try more.")
    return told + " " + _("The rule itself may need another shape.")


def _proposal(search: _Search, after: _Tried, before: _Tried) -> Proposal:
    words = "; ".join(
        f"{dial.name} {dial.shown(dial.value)} → {dial.shown(value)}"
        for dial, value in after.changes.items()
    )
    both = (before.report, after.report)
    rows = [
        [
            _("Warnings"),
            *(
                ", ".join(dict.fromkeys(_(WARNING_NAMES[w.kind]) for w in warnings_of(r))) or "–"
                for r in both
            ),
        ],
        [_("Furthest side from even, in points"), *(decimal(100 * r.seat_gap, 1) for r in both)],
    ]
    if beginners := [decimal(100 * r.beginners.seat_gap, 1) for r in both if r.beginners]:
        rows.append([_("The same, among beginners"), *beginners])
    rows += [
        [_(FIGURE_NAMES[key]), *(r.figures[key].text for r in both)] for key in ("margin", "skill")
    ]
    changed = [
        {"name": dial.name.strip("`:"), "from": dial.shown(dial.value), "to": dial.shown(value)}
        for dial, value in after.changes.items()
    ]
    table = FigureTable([_("Figure"), _("Now"), _("With this")], rows)
    edits = edits_for(search.trials.library, after.changes)
    return Proposal(words, edits, [both], table, {"changes": changed})
