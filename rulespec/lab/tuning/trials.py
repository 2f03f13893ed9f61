"""What the ways of tuning share: trying an edit, keeping to a budget, and the answer."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from ...bots.players import Bot
from ...content.ids import NONE
from ...content.library import Library
from ...content.models import FOLDERS, Kind, MatchPlan, Reference
from ...content.source import Source
from ...i18n import _, ngettext
from ...language.limits import MOST_TURNS
from ..experiment import Experiment, plan_experiment
from ..figures import Report
from ..judging import judge
from ..running import Workers, run
from ..studies import bare, is_endless
from ..summaries import FigureTable, basis, data_of

SECONDS = 50
MOST_PROPOSALS = 3
_FEWEST_GAMES = 200
_STEPS_A_SECOND = 1_000_000_000  # on two cores
_STEPS_TO_PREPARE = 20_000_000

Edits = Mapping[tuple[Kind, str], str]
Value = TypeVar("Value")


@dataclass(frozen=True)
class Proposal:
    """`edits` has each file's new text. `trials` are before and after, on deals that the search never saw."""

    text: str
    edits: Edits
    trials: Sequence[tuple[Report, Report]]
    table: FigureTable
    details: Mapping[str, Any] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            **self.details,
            "files": {
                f"{FOLDERS[kind]}/{name}.yaml": text for (kind, name), text in self.edits.items()
            },
            "figures": [
                {"players": after.seat_count, "before": data_of(before), "after": data_of(after)}
                for before, after in self.trials
            ],
        }


@dataclass(frozen=True)
class Tuning:
    share_done: float = 0.0
    remark: str = ""  # the answer has one
    proposals: Sequence[Proposal] = ()

    @property
    def basis(self) -> list[str]:
        reports = [after for proposal in self.proposals[:1] for _before, after in proposal.trials]
        return [_("Each was confirmed on fresh deals."), *basis(*reports)] if reports else []


Searching = Generator[Tuning, None, Value]


def house_rule_id(variant_id: str) -> str:
    """Of the house rule that evens a variant's seats."""
    return f"even-{variant_id}"


def too_few_matches(games: int) -> str:
    return ngettext(
        "{count} match is too few to tell. Ask for more matches.",
        "{count} matches are too few to tell. Ask for more matches.",
        games,
    )


class Trials:
    """`counts` are the counts of players to tune for, and the plan's comes first.

    Without `games`, each trial is sized by the work that it takes and never by the clock, so that
    one seed gives one answer.
    """

    def __init__(
        self,
        library: Library,
        plan: MatchPlan,
        bots: Sequence[Bot],
        pool: Workers,
        counts: Sequence[int] = (),
        games: int | None = None,
        *,
        with_beginners: bool = True,
    ) -> None:
        self.library, self.plan, self.bots, self.pool = library, plan, bots, pool
        self.counts = sorted(counts or [len(plan.players)], key=lambda n: n != len(plan.players))
        self._games, self._spent = games, 0
        self._has_beginners = with_beginners and self.experiment({}).learns

    @cached_property
    def _length(self) -> int:
        """How many times longer than usual its matches are."""
        pilot = self.experiment({})
        return MOST_TURNS // pilot.turns if is_endless(pilot, self.pool) else 1

    def leave_out_destinies(self) -> None:
        self.plan = replace(self.plan, destiny=Reference(NONE))

    def games_in(self, seconds: float, most: int, times: int = 1) -> int:
        """As many as two cores play in that time, or so many `times` those that were asked for."""
        if self._games:
            return self._games * times
        steps = self.experiment({}).steps_per_match * self._length
        return max(_FEWEST_GAMES, min(most, int(round(_STEPS_A_SECOND * seconds / steps, -2))))

    @property
    def share_spent(self) -> float:
        return self._spent / _STEPS_A_SECOND / SECONDS

    def experiment(
        self, edits: Edits, games: int = 1, *, is_fresh: bool = False, **changes: Any
    ) -> Experiment:
        """Made from the files' texts, so that what is measured is what would be written."""
        library = self.library
        for (kind, name), text in edits.items():
            library = library.with_draft(kind, name, Source(f"{FOLDERS[kind]}/{name}.yaml", text))
        plan = replace(self.plan, seed=self.plan.seed + is_fresh, **changes)
        bots = self.bots if len(self.bots) == len(plan.players) else self.bots[:1]
        return bare(plan_experiment(library, plan, bots, games), games)

    def afresh(self, experiment: Experiment) -> Experiment:
        return experiment.with_seed(self.plan.seed + 1)

    def played(self, experiment: Experiment) -> Searching[Report]:
        for results in run(experiment, self.pool):  # noqa: B007
            yield self._progress
        return self._paid_for(Report(results))

    def with_beginners(self, report: Report) -> Searching[Report]:
        """A cure must hold for them too."""
        if not self._has_beginners:
            return report
        experiment = replace(report.results.experiment.among_beginners(), audits_rules=False)
        return replace(report, beginners=(yield from self.played(experiment)))

    def judged(
        self, experiment: Experiment, comparison: Experiment | None = None
    ) -> Searching[tuple[Report, Report | None]]:
        """On the very matches that the lab would play, so that the two never disagree."""
        sized = replace(experiment, games=self._games) if self._games else experiment.until_sure()
        compared = ("without", comparison) if comparison else None
        for step in judge(sized, self.pool, compared, with_beginners=self._has_beginners):  # noqa: B007
            yield self._progress
        subject = step.reports[""]
        for report in filter(None, [*step.reports.values(), subject.beginners]):
            self._paid_for(report)
        return subject, step.reports.get("without")

    @property
    def _progress(self) -> Tuning:
        return Tuning(min(0.99, self.share_spent))

    def _paid_for(self, report: Report) -> Report:
        experiment = report.results.experiment
        self._spent += report.games * experiment.steps_per_match * self._length
        self._spent += experiment.steps_to_learn + _STEPS_TO_PREPARE * len(experiment.destinies)
        return report
