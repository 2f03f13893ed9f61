"""Evens the seats, with a house rule of turn order, head start and tie-break."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from ...content.formats.dump import given_keys
from ...content.formats.validation import LATEST_FORMAT
from ...content.models import COLORS, Reference
from ...content.setup.rulebook import points_by_seat
from ...content.yaml.writer import Line, to_yaml
from ...i18n import LANGUAGES, N_, _, decimal, ngettext, speaking
from ...language.assist.examples import as_typed
from ..experiment import Experiment
from ..figures import Report
from ..head_starts import weighed_head_starts
from ..summaries import FigureTable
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
        points = _("a head start of {points}", points=points_by_seat(self.head_start))
        order, tie_break = _ORDERS[self.order], _TIE_BREAKS[self.tie_break][1]
        return list(
            filter(
                None,
                [order and _(order), points * any(self.head_start), tie_break and _(tie_break)],
            )
        )

    @property
    def rank(self) -> tuple[float, int, int, float]:
        return max(self.gap, _SOUGHT), len(self.parts), sum(self.head_start), self.gap


@dataclass(frozen=True)
class _HouseRule:
    settings: Mapping[int, _Setting]

    @property
    def gap(self) -> float:
        return max(setting.gap for setting in self.settings.values())

    @property
    def parts(self) -> int:
        return len({part for setting in self.settings.values() for part in setting.parts})

    def _when(self, counts: list[int], condition: str = "") -> str:
        which = " or ".join(f"count(players) = {count}" for count in counts)
        if len(counts) == len(self.settings):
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
        if len(set(said.values())) == 1:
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

    def text(self, rule: _HouseRule) -> str:
        names = {}
        for language in LANGUAGES:
            with speaking(language):
                names[language] = _("Even seats: {variant}", variant=self.rulebook.variant.name)
        points = {n: list(setting.head_start) for n, setting in rule.settings.items()}
        points = {n: list(seats) for n, seats in self.rulebook.head_start.items()} | points
        has_points = self.rulebook.head_start or any(map(any, points.values()))
        keys = {
            "format": LATEST_FORMAT,
            "name": Line(names),
            "for": self.rulebook.variant.id,
        }
        return to_yaml(keys | given_keys(head_start=has_points and Line(points), rules=rule.rules))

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
        alone = self.experiment(_HouseRule({count: nothing}), count, self.games)
        report = yield from self.trials.played(replace(alone, keeps_scores=True))
        tried = [replace(nothing, gap=report.seat_gap)]

        def trying(settings: Iterable[_Setting]) -> Searching[None]:
            for setting in settings:
                if tried[-1].gap > _SOUGHT and self.trials.share_spent < 0.7:
                    rule = _HouseRule({count: setting})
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
        found.append(_HouseRule(settings))
    # No one order need suit every count of players.
    mixed = _HouseRule(
        {
            n: min((rule.settings[n] for rule in found), key=lambda one: one.rank[:3])
            for n in trials.counts
        }
    )
    found += [mixed] * (mixed not in found)
    helpful = []
    for rule in sorted((rule for rule in found if rule.parts), key=lambda rule: rule.gap)[
        :MOST_PROPOSALS
    ]:
        after = yield from search.confirmed(rule)
        helpful += [(rule, after)] * (_gap(after) < _gap(before) - 0.01)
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
    return Proposal(rule.words, {("variant", search.id): search.text(rule)}, trials, table, details)
