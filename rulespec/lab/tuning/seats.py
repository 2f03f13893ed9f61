"""Evens the seats, with a house rule of turn order, head start and tie-break."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ...content.formats.dump import given_keys
from ...content.models import COLORS, Reference
from ...content.setup.checks import rules_of
from ...content.setup.rulebook import points_by_seat
from ...content.store.editing import new_file, with_keys
from ...content.yaml.edit import block_text
from ...content.yaml.writer import Line
from ...errors import quoted, raise_errors
from ...i18n import LANGUAGES, N_, _, all_of, decimal, ngettext, speaking
from ...language.assist.examples import as_typed
from ...language.ruleset import Rule
from ..experiment import Experiment
from ..figures import Report
from ..head_starts import weighed_head_starts
from ..summaries import FigureTable
from .seat_rules import replaced_rules, without_counts
from .trials import MOST_PROPOSALS, Proposal, Searching, Trials, Tuning

GOAL = 0.025
# The search asks for more, since its best figures flatter themselves.
_SOUGHT = 0.018
# Each is a trigger, a condition and an action.
_Order = tuple[str, str, str] | None
_ORDERS: dict[_Order, str] = {
    None: "",
    ("round end", "", "reverse order"): N_("the order of play reverses each round"),
    ("round start", "", "order by -it.score"): N_("each round goes by score, the leader first"),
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
_LIKELIEST = 2


@dataclass(frozen=True)
class _Setting:
    """For one count of players."""

    order: _Order
    head_start: tuple[int, ...]
    tie_break: str = ""
    gap: float = 0.0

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
            if counts := [n for n, setting in self.settings.items() if setting.order == order]:
                lines.append(f"on {event}{self._when(counts, condition)} then {action}")
        for measure in filter(None, _TIE_BREAKS):
            if counts := [
                n for n, setting in self.settings.items() if setting.tie_break == measure
            ]:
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


def house_rule_id(variant_id: str) -> str:
    return f"even-{variant_id}"


class _Search:
    def __init__(self, trials: Trials) -> None:
        self.trials, self.rulebook = trials, trials.experiment({}).setup.rulebook
        self.id = house_rule_id(self.rulebook.variant.id)
        self.others = tuple(rule for rule in trials.plan.house_rules if rule.id != self.id)
        self.games = trials.games_in(1.5 / len(trials.counts), 24_000)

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

    def best_setting(self, order: _Order, count: int) -> Searching[_Setting]:
        """Head starts are weighed on kept scores, and only the likeliest are played."""
        nothing = _Setting(order, (0,) * count)
        alone = self.experiment(self.rule({count: nothing}), count, self.games)
        report = yield from self.trials.played(replace(alone, keeps_scores=True))
        tried = [replace(nothing, gap=report.seat_gap)]

        def trying(settings: Iterable[_Setting]) -> Searching[None]:
            for setting in settings:
                if tried[-1].gap > _SOUGHT and self.trials.share_spent < 0.7:
                    rule = self.rule({count: setting})
                    played = yield from self.trials.played(self.experiment(rule, count, self.games))
                    tried.append(replace(setting, gap=played.seat_gap))

        for measure, (sign, _words) in _TIE_BREAKS.items():
            if sign or not measure:
                weighed = sorted(weighed_head_starts(report, sign))
                likeliest = [_Setting(order, points, measure) for _gap, _sum, points in weighed]
                yield from trying([one for one in likeliest if one != nothing][:_LIKELIEST])
        # Captures are not kept with the scores, so these are played on the best head start.
        closest = min((one for one in tried if not one.tie_break), key=lambda one: one.gap)
        yield from trying(replace(closest, tie_break=m) for m in _TIE_BREAKS if "captures" in m)
        return min(tried, key=lambda setting: setting.rank)

    def confirmed(self, rule: _HouseRule | None) -> Searching[list[Report]]:
        reports = []
        for count in self.trials.counts:
            reports.append(
                (
                    yield from self.trials.played(
                        self.experiment(rule, count, 2 * self.games, is_fresh=True)
                    )
                )
            )
        return reports


def _gap(reports: list[Report]) -> float:
    return max(report.seat_gap for report in reports)


def tune_seats(trials: Trials) -> Iterator[Tuning]:
    search = _Search(trials)
    before = yield from search.confirmed(None)
    if _gap(before) <= _SOUGHT:
        yield Tuning(1, _("The seats are even as they are."))
        return
    found = []
    for order in _ORDERS:
        settings = {}
        for count in trials.counts:
            settings[count] = yield from search.best_setting(order, count)
        found.append(search.rule(settings))
    # No one order need suit every count of players.
    mixed = search.rule(
        {
            n: min((rule.settings[n] for rule in found), key=lambda one: one.rank[:3])
            for n in trials.counts
        }
    )
    if mixed not in found:
        found.append(mixed)
    helpful = []
    for rule in sorted((rule for rule in found if rule.parts), key=lambda rule: rule.gap)[
        :MOST_PROPOSALS
    ]:
        after = yield from search.confirmed(rule)
        if _gap(after) < _gap(before) - 0.01:
            helpful.append((rule, after))
    helpful.sort(key=lambda pair: (max(_gap(pair[1]), GOAL - 0.003), pair[0].parts))
    proposals = [_proposal(search, rule, before, after) for rule, after in helpful]
    if not proposals:
        yield Tuning(1, _("No turn order, head start or tie-break made the seats more even."))
        return
    remark = _(
        "The first leaves every side within {after} points of an even share. Now it is {before}.",
        after=decimal(100 * _gap(helpful[0][1]), 1),
        before=decimal(100 * _gap(before), 1),
    )
    yield Tuning(1, remark, proposals)


def _proposal(
    search: _Search, rule: _HouseRule, before: list[Report], after: list[Report]
) -> Proposal:
    def shares(report: Report) -> str:
        return " / ".join(side.wins.text for side in report.sides())

    trials = list(zip(before, after, strict=True))
    rows = [
        [ngettext("{count} player", "{count} players", new.seat_count), shares(old), shares(new)]
        for old, new in trials
    ]
    details = {
        "id": search.id,
        "rules": rule.rules,
        "head_start": {n: list(s.head_start) for n, s in rule.settings.items()},
    }
    table = FigureTable([_("Wins by seat"), _("Now"), _("With this")], rows)
    words = rule.words
    if replaced := [quoted(line.origin.spelt) for line in search.replaced(rule)]:
        words += " " + _("For those players it takes the place of {rules}.", rules=all_of(replaced))
    return Proposal(words, {("variant", search.id): search.text(rule)}, trials, table, details)
