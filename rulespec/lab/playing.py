"""Deals and plays one bot match. Written for numba, like the core."""

from ..bots.deciding import decide
from ..bots.memory import UNDECIDED, Memory, rewind
from ..engine.core.codes import NO_CARD, NOBODY, OPENING
from ..engine.core.compiling import inlined, jitable
from ..engine.core.masks import mixed
from ..engine.core.plays import random_play, with_first_copy
from ..engine.core.questions import random_below
from ..engine.core.state import MOST_ANSWERS, Game, State, copy_position
from ..engine.core.turn import advance
from .counting import begin_story, count_match, count_turn
from .job import Job, Story, Tally

# A learner plays one in so many at random, or it would never see what it does not already like.
_PLAYS_PER_WHIM = 10


@jitable
def deal_match(game: Game, blank: State, state: State, job: Job, story: Story) -> None:
    """Hands, colours, the pile and the dice come from the seed and the match's number alone."""
    copy_position(game, blank, state)
    state.random = mixed(job.seed + story.number)
    for seat in range(NOBODY):
        other = random_below(state, seat + 1)
        state.color[seat] = state.color[other]
        state.color[other] = seat
    state.dice_seed = job.seed + story.number
    for piece in range(game.piece_count):
        other = story.drawn_from[piece] = piece + random_below(state, job.pile_size - piece)
        state.card_of[piece] = job.pile[other]
        job.pile[other] = job.pile[piece]
    for piece in range(game.piece_count - 1, -1, -1):
        job.pile[story.drawn_from[piece]] = state.card_of[piece]
    if job.sure_card != NO_CARD:
        _hand_out(
            game, state, job.sure_card, random_below(state, game.player_count * job.hand_size)
        )


@jitable
def _hand_out(game: Game, state: State, card: int, place: int) -> None:
    for piece in range(game.piece_count):
        if state.card_of[piece] == card:
            state.card_of[piece] = state.card_of[place]
            break
    state.card_of[place] = card


@jitable
def play_match(
    game: Game, state: State, trial: State, memory: Memory, job: Job, story: Story, tally: Tally
) -> None:
    """Play a dealt match to its end."""
    begin_story(game, state, job, story)
    memory.random = mixed(state.random)
    memory.most_lines, memory.ability_tries = job.most_lines, job.ability_tries
    state.answers_given = 0
    state.answers_at_random = 1
    play = OPENING
    while True:
        if not game.asks_questions or job.is_all_random:
            advance(game, state, play)
        elif not _goes_unasked(game, state, trial, play):
            _answer_questions(game, state, trial, memory, job, story, play)
            advance(game, state, play)
        state.answers_given = 0
        if job.keeps_log:
            _log_step(state, story, play)
        if job.counts_figures:
            count_turn(game, state, story, tally)
        if state.finished:
            break
        if job.is_all_random or (job.learns and not random_below(state, _PLAYS_PER_WHIM)):
            play = random_play(game, state)
        else:
            memory.play = UNDECIDED
            play = _decide_for(game, state, trial, memory, job, story, state.mover)
        if job.has_copies:
            play = with_first_copy(game, state, play)
    if job.counts_figures:
        count_match(game, state, job, story, tally)


@jitable
def _decide_for(
    game: Game, state: State, trial: State, memory: Memory, job: Job, story: Story, seat: int
) -> int:
    bot = (seat + story.first_bot) % game.player_count
    memory.seat = seat
    memory.playouts = job.playouts[bot]
    memory.most_candidates = job.most_candidates[bot]
    return decide(game, state, trial, memory, job.bots[bot])


@jitable
def _goes_unasked(game: Game, state: State, spare: State, play: int) -> bool:
    """Make the play, as most ask nothing. One that does ask is taken back."""
    copy_position(game, state, spare)
    state.answers_at_random = 0
    advance(game, state, play)
    state.answers_at_random = 1
    if state.questions_asked:
        copy_position(game, spare, state)
    return not state.questions_asked


@jitable
def _answer_questions(
    game: Game, state: State, trial: State, memory: Memory, job: Job, story: Story, play: int
) -> None:
    """Try the step, let the bot that is asked answer its first open question, and try again."""
    memory.play = play
    while state.answers_given < job.most_weighed:
        rewind(game, state, trial)
        trial.answers_at_random, trial.is_watched = 0, 1
        advance(game, trial, play)
        trial.is_watched = 0
        index = state.answers_given
        if trial.questions_asked <= index:
            return
        memory.options = trial.asked_options[index]
        seat = trial.asked_seat[index]
        state.answers[index] = _decide_for(game, state, trial, memory, job, story, seat)
        state.answers_given += 1


@inlined
def _log_step(state: State, story: Story, play: int) -> None:
    step = story.step_count
    story.plays[step] = play
    story.answer_counts[step] = min(state.questions_asked, MOST_ANSWERS)
    for index in range(story.answer_counts[step]):
        story.answers[step][index] = state.answers[index]
    story.step_count += 1
