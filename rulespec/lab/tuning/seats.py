"""Evens the seats, with a house rule of turn order, head start and tie-break."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ...content.formats.dump import given_keys
from ...content.models import COLORS, Reference
from ...content.setup.checks import rules_of
from ...content.setup.rulebook import points_by_seat
from ...content.store.editing import new_file, with_keys
from ...content.yaml.edit import block_text
from ...content.yaml.writer import Line
from ...errors import quoted, raise_errors
from ...i18n import LANGUAGES, N_, _, all_of, decimal, ngettext, one_of, speaking
from ...language.assist.examples import as_typed
from ...language.ruleset import Rule
from ..effects import is_surely_fairer
from ..experiment import Experiment
from ..figures import Report
from ..findings import percent
from ..head_starts import weighed_head_starts
from ..summaries import FigureTable
from .seat_rules import replaced_rules, without_counts
from .trials import (
    MOST_PROPOSALS,
    Proposal,
    Searching,
    Trials,
    Tuning,
    house_rule_id,
    too_few_matches,
)

GOAL = 0.025
# The search asks for more, since its best figures flatter themselves.
_SOUGHT = 0.018
# Each is a trigger, a condition and an action.
_Order = tuple[str, str, str] | None
_ORDERS: dict[_Order, str] = {
    None: "",
    ("round end", "", "reverse order"): N_("the order of play reverses each round"),
    ("round start", "", "order by -it.score"): N_("each round goes by score, the leader first"),
    ("round end", "", "reverse order, order by -it.score"): N_(
        "after each round the order goes by score, the leader first, and those who are level change places"
    ),
    ("round start", "", "order by it.score"): N_("each round goes by score, the leader last"),
    ("round end", "even(round)", "reverse order"): N_(
        "the order of play reverses after every second round"
    ),
}
# Each with the sign by which it goes by seat.
_TIE_BREAKS = {
    "": (0, ""),
    "-it.seat": (-1, N_("a tie goes to the earlier seat")),
    "it.seat": (1, N_("a tie goes to the later seat")),
    "it.captures": (0, N_("a tie goes to whoever captured most")),
    "-it.captures": (0, N_("a tie goes to whoever captured least")),
}
_FINALISTS = 4
_SHARE_FOR_SEARCHING = 0.7


@dataclass(frozen=True)
class _Setting:
    """For one count of players."""

    order: _Order
    head_start: tuple[int, ...]
    tie_break: str = ""
    gap: float = field(default=0.0, compare=False)  # the worse, of skilled players and beginners

    @property
    def parts(self) -> list[str]:
        parts = []
        if self.order:
            parts.append(_(_ORDERS[self.order]))
        if any(self.head_start):
            parts.append(_("a head start of {points}", points=points_by_seat(self.head_start)))
        if self.tie_break:
            parts.append(_(_TIE_BREAKS[self.tie_break][1]))
        return parts

    @property
    def rank(self) -> tuple[float, int, int, float]:
        return max(self.gap, _SOUGHT), len(self.parts), sum(self.head_start), self.gap


@dataclass(frozen=True)
class _HouseRule:
    settings: Mapping[int, _Setting]
    every_count: Sequence[int]  # that the variant allows, tuned or not

    @property
    def gap(self) -> float:
        return max(setting.gap for setting in self.settings.values())

    @property
    def parts(self) -> int:
        return len({part for setting in self.settings.values() for part in setting.parts})

    def _when(self, counts: list[int], condition: str = "") -> str:
        which = " or ".join(f"count(players) = {count}" for count in counts)
        if len(counts) == len(self.every_count):
            which = ""
        elif condition and len(counts) > 1:
            which = f"({which})"
        both = " and ".join(filter(None, [condition, which]))
        return both and f" when {both}"

    @property
    def rules(self) -> str:
        lines = []
        for order in filter(None, _ORDERS):
            event, condition, action = order
            if counts := sorted(n for n, one in self.settings.items() if one.order == order):
                lines.append(f"on {event}{self._when(counts, condition)} then {action}")
        for measure in filter(None, _TIE_BREAKS):
            if counts := sorted(n for n, one in self.settings.items() if one.tie_break == measure):
                lines.append(f"break ties by {measure}{self._when(counts)}")
        return "".join(f"{as_typed(line)}\n" for line in lines)

    @property
    def words(self) -> str:
        said = {count: "; ".join(setting.parts) for count, setting in self.settings.items()}
        if len(set(said.values())) == 1 and len(said) == len(self.every_count):
            [parts] = set(said.values())
            return f"{parts[:1].upper()}{parts[1:]}."
        return " ".join(
            _("With {players} players: {parts}.", players=count, parts=parts)
            for count, parts in said.items()
            if parts
        )


class _Search:
    def __init__(self, trials: Trials) -> None:
        self.trials, self.rulebook = trials, trials.experiment({}).setup.rulebook
        self.id = house_rule_id(self.rulebook.variant.id)
        self.others = tuple(rule for rule in trials.plan.house_rules if rule.id != self.id)
        self.games = trials.games_in(1 / len(trials.counts), 16_000)
        self._confirmed: dict[_Setting | int, Report] = {}

        self.every_count, library = self.rulebook.player_counts, trials.library
        self.earlier = library.variant(self.id) if self.id in library.ids("variant") else None

    def rule(self, settings: Mapping[int, _Setting]) -> _HouseRule:
        return _HouseRule(settings, self.every_count)

    def replaced(self, rule: _HouseRule) -> list[Rule]:
        """The lines of the file that is there, as far as this takes their place."""
        if self.earlier is None:
            return []
        rules = rules_of(self.trials.library, self.earlier)
        raise_errors(rules.errors)
        own = [
            r
            for r in rules.rules
            if (r.origin.layer.kind, r.origin.layer.id) == ("house rule", self.id)
        ]
        return replaced_rules(own, rule.settings)

    def text(self, rule: _HouseRule) -> str:
        """Only the counts of players that were tuned change."""
        earlier = self.earlier
        kept = (earlier.keys if earlier else {}).get("head_start", self.rulebook.head_start)
        points = {count: list(seats) for count, seats in kept.items()}
        for count, setting in rule.settings.items():
            if count in points or any(setting.head_start):
                points[count] = list(setting.head_start)
        head_start = Line(sorted(points.items()))
        if earlier:
            others = set(self.every_count) - set(rule.settings)
            rules = without_counts(earlier.rules.text, self.replaced(rule), rule.settings, others)
            keys = {
                "head_start": head_start or None,
                "rules": block_text(rules) + rule.rules or None,
            }
            return with_keys(self.trials.library.source("variant", self.id).text, earlier, keys)
        names = {}
        for language in LANGUAGES:
            with speaking(language):
                names[language] = _("Even seats: {variant}", variant=self.rulebook.variant.name)
        made_for = {"for": self.rulebook.variant.id}
        return new_file(
            Line(names), **made_for, **given_keys(head_start=head_start, rules=rule.rules)
        )

    def experiment(
        self, rule: _HouseRule | None, count: int, games: int, *, is_fresh: bool = False
    ) -> Experiment:
        return self.trials.experiment(
            {("variant", self.id): self.text(rule)} if rule else {},
            games,
            is_fresh=is_fresh,
            players=COLORS[:count],
            house_rules=(*self.others, Reference(self.id))
            if rule
            else self.trials.plan.house_rules,
        )

    def played(self, experiment: Experiment) -> Searching[Report]:
        return (yield from self.trials.with_beginners((yield from self.trials.played(experiment))))

    def weighed(self, order: _Order, count: int) -> Searching[list[_Setting]]:
        """The best head start for each tie-break by seat, weighed on the scores of one trial."""
        alone = self.experiment(
            self.rule({count: _Setting(order, (0,) * count)}), count, self.games
        )
        report = yield from self.played(replace(alone, keeps_scores=True))
        found = []
        for measure, (sign, _words) in _TIE_BREAKS.items():
            if sign or not measure:
                gaps = [
                    {points: gap for gap, _sum, points in weighed_head_starts(one, sign)}
                    for one in filter(None, [report, report.beginners])
                ]
                settings = [
                    _Setting(order, points, measure, max(one[points] for one in gaps))
                    for points in gaps[0]
                    if all(points in one for one in gaps)
                ]
                found.append(min(settings, key=lambda setting: setting.rank))
        return found

    def best_settings(self, count: int) -> Searching[list[_Setting]]:
        """For each order of play. A head start may change how bots play, so the likeliest are played."""
        weighed = []
        for order in _ORDERS:
            weighed += yield from self.weighed(order, count)
        weighed.sort(key=lambda setting: setting.rank)
        finalists, tried = weighed[:_FINALISTS], list[_Setting]()
        # Captures are not kept with the scores, so these are played on the best head start.
        closest = next(setting for setting in weighed if not setting.tie_break)
        finalists += [replace(closest, tie_break=m) for m in _TIE_BREAKS if "captures" in m]
        for setting in finalists:
            if tried and (
                tried[-1].gap <= _SOUGHT or self.trials.share_spent > _SHARE_FOR_SEARCHING
            ):
                break
            experiment = self.experiment(self.rule({count: setting}), count, 2 * self.games)
            tried.append(replace(setting, gap=(yield from self.played(experiment)).worst_gap))
        every = sorted(
            tried + [one for one in weighed if one not in tried], key=lambda one: one.rank
        )
        return [next(one for one in every if one.order == order) for order in _ORDERS]

    def confirmed(self, rule: _HouseRule | None) -> Searching[list[Report]]:
        """Proposals often share what they do for one count of players."""
        reports = []
        for count in self.trials.counts:
            key = rule.settings[count] if rule else count
            if key not in self._confirmed:
                experiment = self.experiment(rule, count, 2 * self.games, is_fresh=True)
                self._confirmed[key] = yield from self.played(experiment)
            reports.append(self._confirmed[key])
        return reports


def _gap(reports: Sequence[Report]) -> float:
    return max(report.worst_gap for report in reports)


def _worse(report: Report) -> Report:
    return max(report, report.beginners or report, key=lambda one: one.seat_gap)


def _surely_helps(before: Sequence[Report], after: Sequence[Report]) -> bool:
    pairs = [(_worse(old), _worse(new)) for old, new in zip(before, after, strict=True)]
    return any(is_surely_fairer(new, old) for old, new in pairs) and not any(
        is_surely_fairer(old, new) for old, new in pairs
    )


def tune_seats(trials: Trials) -> Iterator[Tuning]:
    search, verdicts = _Search(trials), set()
    for count in trials.counts:
        report, _baseline = yield from trials.judged(search.experiment(None, count, 1))
        verdicts |= {report.verdict, (report.beginners or report).verdict}
    if verdicts == {"even"}:
        yield Tuning(1, _("The seats are even as they are."))
        return
    best = {}
    for count in trials.counts:
        best[count] = yield from search.best_settings(count)
    # No one order need suit every count of players.
    mixed = search.rule({n: min(best[n], key=lambda one: one.rank[:3]) for n in best})
    alike = (search.rule({n: best[n][index] for n in best}) for index in range(len(_ORDERS)))
    rules = [mixed, *sorted((rule for rule in alike if rule != mixed), key=lambda rule: rule.gap)]
    before, helpful = (yield from search.confirmed(None)), []
    for rule in [rule for rule in rules if rule.parts][:MOST_PROPOSALS]:
        after = yield from search.confirmed(rule)
        if _surely_helps(before, after):
            helpful.append((rule, after))
    helpful.sort(key=lambda pair: (max(_gap(pair[1]), GOAL - 0.003), pair[0].parts))
    if not helpful:
        told = _("No turn order, head start or tie-break surely made the seats more even.")
        wins = before[0].seats()[0]
        is_short = "uneven" not in verdicts or wins.high - wins.low > 2 * GOAL
        yield Tuning(1, f"{told} {too_few_matches(search.games)}" if is_short else told)
        return
    proposals = [_proposal(search, rule, before, after) for rule, after in helpful]
    yield Tuning(1, _remark(before, helpful[0][1]), proposals)


def _remark(before: Sequence[Report], after: Sequence[Report]) -> str:
    told = _(
        "With {players} players, the first leaves every side within {after} points of an even share. Now it is {before}.",
        players=after[0].seat_count,
        after=decimal(100 * after[0].worst_gap, 1),
        before=decimal(100 * before[0].worst_gap, 1),
    )
    if others := after[1:]:
        told += " " + _(
            "With {players} players it leaves them within {after}.",
            players=one_of(str(report.seat_count) for report in others),
            after=decimal(100 * _gap(others), 1),
        )
    return told


def _proposal(
    search: _Search, rule: _HouseRule, before: list[Report], after: list[Report]
) -> Proposal:
    def shares(report: Report) -> str:
        return " / ".join(percent(side.wins.value) for side in report.sides())

    trials = list(zip(before, after, strict=True))
    rows = []
    for old, new in trials:
        players = ngettext("{count} player", "{count} players", new.seat_count)
        rows.append([players, shares(old), shares(new)])
        if old.beginners and new.beginners:
            among = _("{players}, beginners", players=players)
            rows.append([among, shares(old.beginners), shares(new.beginners)])
    details = {
        "id": search.id,
        "rules": rule.rules,
        "head_start": {n: list(s.head_start) for n, s in sorted(rule.settings.items())},
    }
    table = FigureTable([_("Wins by seat"), _("Now"), _("With this")], rows)
    words = rule.words
    if replaced := [quoted(line.origin.spelt) for line in search.replaced(rule)]:
        words += " " + _("For those players it takes the place of {rules}.", rules=all_of(replaced))
    return Proposal(words, {("variant", search.id): search.text(rule)}, trials, table, details)
