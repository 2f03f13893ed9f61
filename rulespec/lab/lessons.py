"""Adds up what a bot's matches against itself have to teach. Written for numba, like the core."""

from dataclasses import dataclass

from ..bots.appraising import appraised, lead_over_all, take_sides
from ..bots.memory import Memory
from ..bots.skill import COUNTS, POINT, STAGES
from ..engine.core.codes import NOBODY, OPENING
from ..engine.core.compiling import inlined, jitable
from ..engine.core.layout import growing
from ..engine.core.masks import has
from ..engine.core.state import Game, State
from ..engine.core.winning import leaders
from .audit import replay_step
from .job import MOST_STEPS, Story

OUTCOME = COUNTS  # its column, after those of the counts
OUTCOME_POINT = 16
_AWARDED_MATCH = 12  # counts as a lead of so many points
_TRUST = 70  # in percent: how far a play is judged by what the bot expected after its next
_LARGEST_LEAD = 100_000  # so that no sum overflows


@dataclass(slots=True)
class Lesson:
    """`products` has, stage by stage, the sums that least squares needs. The rest is one match's."""

    products: list[list[int]] = growing("int64", STAGES * COUNTS, COUNTS + 1)
    counts: list[list[int]] = growing("int64", MOST_STEPS, COUNTS)
    seats: list[int] = growing("int64", MOST_STEPS)
    stages: list[int] = growing("int64", MOST_STEPS)
    expected: list[int] = growing("int64", MOST_STEPS)
    outcomes: list[int] = growing("int64", NOBODY)
    present: list[int] = growing("int64", COUNTS)


@jitable
def learn_from(game: Game, state: State, memory: Memory, story: Story, lesson: Lesson) -> None:
    """Replay a logged match from its deal in `state`, and pair each play's counts with what came of it."""
    plays = 0
    for step in range(story.step_count):
        memory.seat = state.mover
        take_sides(game, state, memory)
        replay_step(game, state, story, step)
        if story.plays[step] == OPENING or state.finished:
            continue
        lesson.expected[plays] = appraised(game, state, memory, 1)
        lesson.seats[plays], lesson.stages[plays] = memory.seat, memory.stage
        for counted in range(COUNTS):
            lesson.counts[plays][counted] = _bounded(memory.counts[counted], 1)
            memory.counts[counted] = 0
        plays += 1
    for seat in range(game.player_count):
        memory.seat = seat
        take_sides(game, state, memory)
        lead = lead_over_all(game, state, memory)
        if state.awarded_match:
            lead += _AWARDED_MATCH * memory.stakes[seat] * (2 * has(leaders(game, state), seat) - 1)
        lesson.outcomes[seat] = lead * POINT
    for play in range(plays - 1, -1, -1):
        seat = lesson.seats[play]
        outcome = lesson.outcomes[seat]
        _add_up(lesson, play, _bounded(outcome * OUTCOME_POINT // POINT, OUTCOME_POINT))
        # Its own later expectations are a steadier guide than the end alone.
        lesson.outcomes[seat] += (lesson.expected[play] - outcome) * _TRUST // 100


@inlined
def _bounded(number: int, unit: int) -> int:
    return max(-_LARGEST_LEAD * unit, min(_LARGEST_LEAD * unit, number))


@inlined
def _add_up(lesson: Lesson, play: int, outcome: int) -> None:
    """Only the lower half of the products, which the upper mirrors."""
    counts, found = lesson.counts[play], 0
    for counted in range(COUNTS):
        lesson.present[found] = counted
        found += int(counts[counted] != 0)
    for index in range(found):
        counted = lesson.present[index]
        row, amount = lesson.products[lesson.stages[play] * COUNTS + counted], counts[counted]
        row[OUTCOME] += amount * outcome
        for earlier in range(index + 1):
            row[lesson.present[earlier]] += amount * counts[lesson.present[earlier]]
