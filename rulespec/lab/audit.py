"""Finds out whether a rule mattered in a match. Written for numba, like the core."""

from ..engine.core.codes import FORBID, OPENING
from ..engine.core.jitable import inlined, jitable
from ..engine.core.masks import members
from ..engine.core.plays import list_plays
from ..engine.core.rules import has_rules
from ..engine.core.scoring import leaders, tally_scores
from ..engine.core.state import Game, State, copy_position
from ..engine.core.turn import advance
from .job import Story


@jitable
def mattered(game: Game, without: Game, state: State, trial: State, story: Story) -> int:
    """Replay a logged match from its deal in `state`, each step also in the game without the rule."""
    differs = False
    for step in range(story.step_count):
        copy_position(game, state, trial)
        if story.plays[step] != OPENING and has_rules(game, FORBID):
            differs |= list_plays(game, state) != list_plays(without, trial)
        _replay_step(game, state, story, step)
        _replay_step(without, trial, story, step)
        differs |= _positions_differ(game, state, trial)
    tally_scores(game, state)
    tally_scores(without, trial)
    for seat in range(game.player_count):
        differs |= state.scores[seat] != trial.scores[seat]
    return int(differs or leaders(game, state) != leaders(without, trial))


@jitable
def _replay_step(game: Game, state: State, story: Story, step: int) -> None:
    state.answers_at_random = 0
    state.answers_given = story.answer_counts[step]
    for index in range(state.answers_given):
        state.answers[index] = story.answers[step][index]
    advance(game, state, story.plays[step])


@inlined
def _positions_differ(game: Game, one: State, other: State) -> bool:
    differs = one.occupied != other.occupied or one.next_seat != other.next_seat
    differs |= one.finished != other.finished
    for seat in range(game.player_count):
        differs |= one.awards[seat] != other.awards[seat]
        for slot in range(one.hand_size[seat]):
            differs |= one.hands[seat][slot] != other.hands[seat][slot]
    for cell in members(game.playable | one.occupied):
        differs |= one.card[cell] != other.card[cell] or one.owner[cell] != other.owner[cell]
        differs |= one.facing[cell] != other.facing[cell]
        for counter in range(game.counter_count):
            differs |= one.counters[counter][cell] != other.counters[counter][cell]
    return differs
