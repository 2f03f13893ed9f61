"""Finds the least change to the numbers in some rules, or to a destiny's cell, that clears its warnings."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from math import sqrt

from ... import grid
from ...content.models import Content, Destiny, kind_of_content
from ...content.setup.rulebook import layer_kind
from ...content.store.editing import with_keys
from ...errors import Mend, RulespecError, quoted, refusal
from ...i18n import _, decimal
from ...language.rule_text import RuleText
from ..experiment import Experiment
from ..figures import FIGURE_NAMES, Report
from ..studies import plain_report, skill_test
from ..summaries import FigureTable
from ..warnings import WARNING_NAMES, warnings_of
from .trials import MOST_PROPOSALS, Edits, Proposal, Searching, Trials, Tuning

_MOST_CHANGES, _CONFIRMED = 3, 5
_CELL_COST = 0.6


@dataclass(frozen=True)
class _Dial:
    """A number in the rules or, with no place, the destiny's cell."""

    name: str
    value: int
    start: int = -1
    end: int = -1

    @property
    def is_cell(self) -> bool:
        return self.start < 0

    def shown(self, value: int) -> str:
        return grid.cell_name(value) if self.is_cell else str(value)

    def cost(self, value: int) -> float:
        return _CELL_COST if self.is_cell else abs(value - self.value) / max(2, abs(self.value))


Changes = Mapping[_Dial, int]


def subject_of(experiment: Experiment) -> Content:
    """The destiny, if it is fixed and has rules; else the last house rule; else the variant."""
    rulebook, destinies = experiment.setup.rulebook, experiment.destinies
    layers: list[Content | None] = [
        destinies[0] if len(destinies) == 1 else None,
        *reversed(rulebook.house_rules),
    ]
    return next((layer for layer in layers if layer and layer.rules.text.strip()), rulebook.variant)


class _Search:
    def __init__(self, trials: Trials) -> None:
        self.trials, self.now = trials, trials.experiment({})
        self.subject, self.games = subject_of(self.now), trials.games_in(0.35, 6000)
        self.dials = list(self._dials())
        if not self.dials:
            raise refusal(
                _("There is no number to tune. Name a destiny or a house rule that has one.")
            )

    def _owns(self, kind: str, layer_id: str) -> bool:
        return (kind, layer_id) == (layer_kind(self.subject), self.subject.id)

    def _dials(self) -> Iterator[_Dial]:
        rules = self.now.programs[0].rule_set
        for statement in (
            s for s in rules.statements if s.reading and self._owns(s.layer.kind, s.layer.id)
        ):
            assert statement.reading is not None
            knob = next((k for k in rules.knobs if k.origin.reading is statement.reading), None)
            if knob:
                yield _Dial(knob.label, knob.value, knob.digits.start, knob.digits.end)
            for word in (
                w for w in statement.reading.line.words if w.kind == "NUMBER" and not knob
            ):
                yield _Dial(f"{quoted(statement.spelt)}:", int(word.word), word.start, word.end)
        if isinstance(self.subject, Destiny):
            yield _Dial(_("Cell"), self.subject.cell)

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

    def edits(self, changes: Changes) -> Edits:
        kind, rules = kind_of_content(self.subject), self.subject.rules.text
        for dial in sorted(changes, key=lambda dial: -dial.start):
            if not dial.is_cell:
                rules = Mend(dial.start, dial.end, str(changes[dial])).applied(rules)
        moved = [grid.cell_name(value) for dial, value in changes.items() if dial.is_cell]
        cell = {"cell": moved[0]} if moved else {}
        text = self.trials.library.source(kind, self.subject.id).text
        return {(kind, self.subject.id): with_keys(text, self.subject, {"rules": rules} | cell)}

    def experiment(self, changes: Changes, games: int, is_fresh: bool) -> Experiment:
        # A turned knob's value is in the text, which a setting of it would hide.
        turned = {dial.start for dial in changes}
        own = {
            name
            for k in self.now.programs[0].rule_set.knobs
            if self._owns(k.origin.layer.kind, k.origin.layer.id) and k.digits.start in turned
            for name in (k.name, k.label)
        }
        settings = {
            name: setting for name, setting in self.trials.plan.settings.items() if name not in own
        }
        return self.trials.experiment(
            self.edits(changes), games, is_fresh=is_fresh, settings=settings
        )

    def gap_without(self, games: int, is_fresh: bool) -> Searching[float]:
        experiment = self.trials.experiment({}, games, is_fresh=is_fresh)
        rulebook = experiment.setup.rulebook
        if isinstance(self.subject, Destiny):
            experiment = experiment.with_blank_destinies()
        else:
            kept = tuple(
                replace(rule, rules=RuleText()) if rule.id == self.subject.id else rule
                for rule in rulebook.house_rules
            )
            experiment = experiment.with_rulebook(house_rules=kept)
        return (yield from self.trials.played(experiment)).seat_gap

    def report(
        self, changes: Changes, games: int, plain: Report | None, is_fresh: bool = False
    ) -> Searching[Report]:
        experiment = replace(self.experiment(changes, games, is_fresh), audits_rules=True)
        skill = yield from self.trials.played(skill_test(experiment))
        return replace(
            (yield from self.trials.played(experiment)), skill=skill.results, plain=plain
        )


def _cost(changes: Changes) -> float:
    return sum(dial.cost(value) for dial, value in changes.items())


def _seat_noise(report: Report) -> float:
    """By chance alone, two runs of this size seldom differ by more."""
    return 2.5 * sqrt(0.5 / report.results.games)


def _faults(report: Report, usual_gap: float) -> tuple[int, float]:
    return len(warnings_of(report)), max(0, report.seat_gap - usual_gap - _seat_noise(report))


def tune_knobs(trials: Trials) -> Iterator[Tuning]:
    search = _Search(trials)
    games, more = search.games, 4 * search.games
    plain = plain_report(trials.experiment({}, more), trials.pool)
    usual, fresh_usual = (
        (yield from search.gap_without(games, False)),
        (yield from search.gap_without(more, True)),
    )
    before = yield from search.report({}, more, plain, is_fresh=True)
    if _faults(before, fresh_usual) == (0, 0):
        yield Tuning(
            1,
            _(
                "Nothing needs changing: there is no warning, and the seats are no less even than without these rules."
            ),
        )
        return
    tried: list[tuple[tuple[int, float], float, Changes]] = []
    base: Changes = {}
    for _round in range(_MOST_CHANGES):
        for changes in search.steps_from(base):
            if (
                trials.share_spent > 0.7
                or sum(faults == (0, 0) for faults, *_rest in tried) >= _CONFIRMED
            ):
                break
            with suppress(RulespecError):
                report = yield from search.report(changes, games, plain)
                tried.append((_faults(report, usual), report.figures["margin"].value, changes))
        if not tried or min(tried, key=lambda one: one[0])[0] == (0, 0):
            break
        base = min(tried, key=lambda one: (one[0][0], one[1] * one[0][0], one[0][1]))[2]
    helpful = []
    for _found, _margin, changes in sorted(tried, key=lambda one: (one[0], _cost(one[2])))[
        :_CONFIRMED
    ]:
        after = yield from search.report(changes, more, plain, is_fresh=True)
        warnings, excess = _faults(after, fresh_usual)
        if (warnings, excess and excess + _seat_noise(after)) < _faults(before, fresh_usual):
            helpful.append(
                ((warnings, excess), _cost(changes), _proposal(search, changes, before, after))
            )
    helpful.sort(key=lambda one: one[:2])
    if not helpful:
        yield Tuning(
            1, _("No change of these numbers helped. The rule itself may need another shape.")
        )
    else:
        whole, partly = (
            _("The first clears every warning, with the seats no less even."),
            _("These help, but none mends it all."),
        )
        yield Tuning(
            1,
            whole if helpful[0][0] == (0, 0) else partly,
            [one[2] for one in helpful[:MOST_PROPOSALS]],
        )


def _proposal(search: _Search, changes: Changes, before: Report, after: Report) -> Proposal:
    words = "; ".join(
        f"{dial.name} {dial.shown(dial.value)} → {dial.shown(value)}"
        for dial, value in changes.items()
    )
    both = (before, after)
    rows = [
        [
            _("Warnings"),
            *(
                ", ".join(dict.fromkeys(_(WARNING_NAMES[w.kind]) for w in warnings_of(r))) or "–"
                for r in both
            ),
        ],
        [_("Furthest side from even, in points"), *(decimal(100 * r.seat_gap, 1) for r in both)],
        *(
            [_(FIGURE_NAMES[key]), *(r.figures[key].text for r in both)]
            for key in ("margin", "skill")
        ),
    ]
    changed = [
        {"name": dial.name.strip("`:"), "from": dial.shown(dial.value), "to": dial.shown(value)}
        for dial, value in changes.items()
    ]
    table = FigureTable([_("Figure"), _("Now"), _("With this")], rows)
    return Proposal(words, search.edits(changes), [(before, after)], table, {"changes": changed})
