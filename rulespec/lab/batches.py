"""A batch: some seeded matches, as a value that a thread or another machine can play."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from ..bots.memory import Memory
from ..engine.core.state import Game, Position, State
from .job import Job, Story, Tally

# The fields of `Tally` or of `Story`, as numpy values.
Counts = Mapping[str, Any]


@dataclass(frozen=True)
class Batch:
    game: Game
    blank: Position
    job: Job
    games_without: tuple[Game, ...] = ()


def play_batch(batch: Batch) -> Counts:
    return play_and_tell(batch)[0]


def play_and_tell(batch: Batch) -> tuple[Counts, Counts]:
    """The tally, and the story of the last match with its deal."""
    # Imported here: numba takes a second to load, and only playing needs it.
    from ..engine.compiled.records import Record
    from .entry_point import play_job

    games_without = [Record(Game, game) for game in batch.games_without]
    job, state, story, tally = Record(Job, batch.job), Record(State), Record(Story), Record(Tally)
    job["games_without"] = [game.address for game in games_without]
    game, blank = Record(Game, batch.game), Record(State, batch.blank)
    records = (game, blank, state, Record(State), Record(Memory), job, story, tally)
    play_job(*(record.address for record in records))

    counts = {item.name: np.array(tally[item.name]) for item in fields(Tally)}
    counts["final_scores"] = counts["final_scores"][: batch.job.count * batch.job.keeps_scores]
    told = {item.name: story[item.name] for item in fields(Story)}
    return counts, told | {name: state[name] for name in ("color", "card_of", "dice_seed")}


def added(total: Counts | None, more: Counts) -> Counts:
    if total is None:
        return more
    return {name: total[name] + value for name, value in more.items() if name != "final_scores"} | {
        "records": np.maximum(total["records"], more["records"]),
        "final_scores": np.concatenate([total["final_scores"], more["final_scores"]]),
    }
