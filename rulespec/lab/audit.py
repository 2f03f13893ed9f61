"""Plays a match again without a rule, or without a card's ability. Written for numba, like the core."""

from ..bots.memory import Memory
from ..engine.core.abilities import has_rules
from ..engine.core.codes import FORBID, NO_CARD, OPENING
from ..engine.core.compiling import jitable
from ..engine.core.masks import count, has
from ..engine.core.plays import list_plays
from ..engine.core.scoring import tally_scores
from ..engine.core.state import Game, State, copy_position, positions_differ
from ..engine.core.turn import advance
from ..engine.core.winning import leaders
from .job import WHOLE_WIN, Job, Story, Tally
from .playing import deal_match, play_match


@jitable
def count_what_held(game: Game, state: State, job: Job, story: Story, tally: Tally) -> None:
    """Replay a logged match from its deal in `state`, leaving in `times_held` how often each rule held."""
    for audited in range(job.audited_count):
        state.times_held[max(0, job.audited_rules[audited])] = 0
    state.is_followed = 1
    for step in range(story.step_count):
        if story.plays[step] != OPENING and has_rules(game, FORBID):
            list_plays(game, state)
        replay_step(game, state, story, step)
    tally_scores(game, state)
    leaders(game, state)
    state.is_followed = 0
    for audited in range(job.audited_count):
        rule = job.audited_rules[audited]
        is_held = rule < 0 or state.times_held[rule] > 0
        tally.rule_held[audited] += int(is_held)
        tally.rule_tried[audited] += int(is_held or _was_played(game, state, game.rule_card[rule]))


@jitable
def _was_played(game: Game, state: State, card: int) -> bool:
    for piece in range(game.piece_count):
        if state.card_of[piece] == card and state.is_shown[piece]:
            return True
    return card == NO_CARD


@jitable
def mattered(game: Game, without: Game, state: State, trial: State, story: Story) -> int:
    """Replay a logged match from its deal in `state`, each step also in the game without the rule."""
    differs, step = False, 0
    state.is_followed = trial.is_followed = 1
    while step < story.step_count and not differs:
        copy_position(game, state, trial)
        if story.plays[step] != OPENING and has_rules(game, FORBID):
            differs |= list_plays(game, state) != list_plays(without, trial)
        replay_step(game, state, story, step)
        replay_step(without, trial, story, step)
        differs |= positions_differ(game, state, trial)
        step += 1
    tally_scores(game, state)
    tally_scores(without, trial)
    for seat in range(game.player_count):
        differs |= state.scores[seat] != trial.scores[seat]
    state.is_followed = trial.is_followed = 0
    return int(differs or leaders(game, state) != leaders(without, trial))


@jitable
def replay_step(game: Game, state: State, story: Story, step: int) -> None:
    state.answers_at_random = 0
    state.answers_given = story.answer_counts[step]
    for index in range(state.answers_given):
        state.answers[index] = story.answers[step][index]
    advance(game, state, story.plays[step])


@jitable
def weigh_an_ability(
    game: Game,
    blank: State,
    state: State,
    trial: State,
    memory: Memory,
    job: Job,
    story: Story,
    tally: Tally,
) -> None:
    """After a match: play its deal again, with one of the dealt cards as if it had no rules."""
    dealt, piece = game.player_count * job.hand_size, -1
    for step in range(dealt):
        other = (story.number + step) % dealt
        card = state.card_of[other]
        if (
            piece < 0
            and game.kinds_on_card[card]
            and (job.sure_card == NO_CARD or job.sure_card == card)
        ):
            piece = other
    if piece < 0:
        return
    card, seat = state.card_of[piece], piece // job.hand_size
    gain, kinds, job.counts_figures = _share_of(game, state, seat), game.kinds_on_card[card], 0
    game.kinds_on_card[card] = 0
    deal_match(game, blank, state, job, story)
    play_match(game, state, trial, memory, job, story, tally)
    gain -= _share_of(game, state, seat)
    game.kinds_on_card[card], job.counts_figures = kinds, 1
    tally.ability_games[card] += 1
    tally.ability_wins[card] += gain
    tally.ability_squares[card] += gain * gain


@jitable
def _share_of(game: Game, state: State, seat: int) -> int:
    tally_scores(game, state)
    winners = leaders(game, state)
    return has(winners, seat) * WHOLE_WIN // count(winners)
