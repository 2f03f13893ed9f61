"""Finds out whether a rule mattered in a match. Written for numba, like the core."""

from ..engine.core.abilities import has_rules
from ..engine.core.codes import FORBID, OPENING
from ..engine.core.marks import jitable
from ..engine.core.plays import list_plays
from ..engine.core.scoring import tally_scores
from ..engine.core.state import Game, State, copy_position, positions_differ
from ..engine.core.turn import advance
from ..engine.core.winning import leaders
from .job import Story


@jitable
def mattered(game: Game, without: Game, state: State, trial: State, story: Story) -> int:
    """Replay a logged match from its deal in `state`, each step also in the game without the rule."""
    differs, state.is_followed = False, 1
    for step in range(story.step_count):
        copy_position(game, state, trial)
        if story.plays[step] != OPENING and has_rules(game, FORBID):
            differs |= list_plays(game, state) != list_plays(without, trial)
        _replay_step(game, state, story, step)
        _replay_step(without, trial, story, step)
        differs |= positions_differ(game, state, trial)
    tally_scores(game, state)
    tally_scores(without, trial)
    for seat in range(game.player_count):
        differs |= state.scores[seat] != trial.scores[seat]
    state.is_followed = 0
    return int(differs or leaders(game, state) != leaders(without, trial))


@jitable
def _replay_step(game: Game, state: State, story: Story, step: int) -> None:
    state.answers_at_random = 0
    state.answers_given = story.answer_counts[step]
    for index in range(state.answers_given):
        state.answers[index] = story.answers[step][index]
    advance(game, state, story.plays[step])
