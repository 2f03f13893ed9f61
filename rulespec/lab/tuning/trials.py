"""What the ways of tuning share: trying an edit, keeping to the time, and the answer."""

from __future__ import annotations

import time
from collections.abc import Generator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar

from ...bots.players import Bot
from ...content.ids import NONE
from ...content.library import Library
from ...content.models import FOLDERS, Kind, MatchPlan, Reference
from ...content.source import Source
from ...i18n import _
from ..experiment import Experiment, plan_experiment
from ..figures import Report
from ..running import Workers, finish, run
from ..studies import ENDLESS_GAMES, bare, is_endless
from ..summaries import FigureTable, basis
from ..warnings import warnings_of

SECONDS = 50
MOST_PROPOSALS = 3
_PILOT_GAMES, _FEWEST_GAMES = 400, 200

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
        def figures(report: Report) -> dict[str, Any]:
            return report.to_dict() | {"warnings": list(map(asdict, warnings_of(report)))}

        return {
            "text": self.text,
            **self.details,
            "files": {
                f"{FOLDERS[kind]}/{name}.yaml": text for (kind, name), text in self.edits.items()
            },
            "figures": [
                {"players": after.seat_count, "before": figures(before), "after": figures(after)}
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


class Trials:
    """`counts` are the counts of players to tune for. Without `games`, each trial is sized to the time."""

    def __init__(
        self,
        library: Library,
        plan: MatchPlan,
        bots: Sequence[Bot],
        pool: Workers,
        counts: Sequence[int] = (),
        games: int | None = None,
    ) -> None:
        self.library, self.plan, self.bots, self.pool = library, plan, bots, pool
        self.counts = counts or [len(plan.players)]
        self._games, self._rate = games, self._measured_rate()
        self._began = time.monotonic()

    def _measured_rate(self) -> float:
        pilot = self.experiment({})
        games = max(2, min(_PILOT_GAMES * 10, _PILOT_GAMES * 10**6 // pilot.steps_per_match))
        if is_endless(pilot, self.pool):
            games = min(games, ENDLESS_GAMES)
        results = finish(bare(pilot, games), self.pool)
        return results.games / results.seconds

    def leave_out_destinies(self) -> None:
        self.plan = replace(self.plan, destiny=Reference(NONE))
        self._rate = self._measured_rate()

    def games_in(self, seconds: float, most: int) -> int:
        return self._games or max(_FEWEST_GAMES, min(most, int(round(self._rate * seconds, -2))))

    @property
    def share_spent(self) -> float:
        return (time.monotonic() - self._began) / SECONDS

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

    def played(self, experiment: Experiment) -> Searching[Report]:
        for results in run(experiment, self.pool):  # noqa: B007
            yield Tuning(min(0.99, self.share_spent))
        return Report(results)
