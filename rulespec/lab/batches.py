"""A batch: some seeded matches, as a value that a thread or another machine can play."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np

from ..bots.memory import Memory
from ..bots.skill import Skill
from ..engine.compiled.availability import require_numba
from ..engine.core.state import Game, Position, State
from ..language.words.rules import RULES
from .job import Job, Story, Tally
from .lessons import Lesson

# The fields of `Tally` or of `Story`, as numpy values.
Counts = Mapping[str, Any]


@dataclass(frozen=True)
class Batch:
    game: Game
    blank: Position
    job: Job
    games_without: Mapping[int, Game] = field(
        default_factory=dict
    )  # for the audited rules that need their own
    skill: Skill | None = None


def play_batch(batch: Batch) -> Counts:
    return play_and_tell(batch)[0]


def play_and_tell(batch: Batch) -> tuple[Counts, Counts]:
    """The tally, and the story of the last match with its deal."""
    require_numba()
    # Imported here: numba takes a second to load, and only playing needs it.
    from ..engine.compiled.records import Record
    from .entry_point import play_job

    games_without = {audited: Record(Game, game) for audited, game in batch.games_without.items()}
    spare = Record(Game, batch.game if batch.job.audited_count else None)
    job, state, story, tally = Record(Job, batch.job), Record(State), Record(Story), Record(Tally)
    job["games_without"] = [
        games_without.get(n, spare).address for n in range(batch.job.audited_count)
    ]
    job["spare_game"] = spare.address
    game, blank = Record(Game, batch.game), Record(State, batch.blank)
    memory, lesson = Record(Memory, batch.skill), Record(Lesson)
    records = (game, blank, state, Record(State), memory, job, story, tally, lesson)
    play_job(*(record.address for record in records))
    if batch.job.learns:
        return {"products": np.array(lesson["products"]), "turns": int(tally["turns"])}, {}

    rows = {
        "card": batch.game.card_count,
        "ability": batch.game.card_count,
        "final": (batch.job.count if batch.job.keeps_scores else 0),
    }
    rows["rule"] = len(batch.game.condition) + len(RULES)  # switches are audited too
    counts = {
        item.name: np.array(tally[item.name][: rows[group]] if group in rows else tally[item.name])
        for item in fields(Tally)
        for group in [item.name.partition("_")[0]]
    }
    told = {item.name: story[item.name] for item in fields(Story)}
    return counts, told | {name: state[name] for name in ("color", "card_of", "dice_seed")}


def added(total: Counts | None, more: Counts) -> Counts:
    if total is None:
        return more
    # Destinies have different rules, whose counts are only ever added up destiny by destiny.
    alike = (
        name for name in more if name != "final_scores" and total[name].shape == more[name].shape
    )
    return {**total, **{name: total[name] + more[name] for name in alike}} | {
        "records": np.maximum(total["records"], more["records"]),
        "final_scores": np.concatenate([total["final_scores"], more["final_scores"]]),
    }
