"""Counts what the lab's figures are made of, as a match goes. Written for numba, like the core."""

from ..bots.memory import lead_of
from ..engine.core.board import cards_of
from ..engine.core.compiling import inlined, jitable
from ..engine.core.masks import count, first, members
from ..engine.core.scoring import tally_scores
from ..engine.core.state import Game, State
from ..engine.core.winning import leaders
from ..language.limits import MOST_TURNS
from .job import (
    CAPTURES,
    CASCADE_DEPTH,
    COMEBACK,
    LEAD_CHANGES,
    MARGIN,
    RECORD_SCALE,
    WHOLE_WIN,
    Job,
    Story,
    Tally,
)


@inlined
def begin_story(game: Game, state: State, job: Job, story: Story) -> None:
    story.first_bot = (story.number // job.stride) % game.player_count if job.rotates_bots else 0
    story.halfway_turn = min(count(state.playable), game.player_count * job.hand_size) // 2
    story.round = 1
    story.leaders = story.is_past_halfway = story.step_count = 0
    for measure in range(len(story.measures)):
        story.measures[measure] = 0


@inlined
def count_turn(game: Game, state: State, story: Story, tally: Tally) -> None:
    story.measures[CASCADE_DEPTH] = max(story.measures[CASCADE_DEPTH], state.deepest_wave - 1)
    tally.questions += state.questions_asked
    for cell in members(state.fallen):
        tally.cell_captures[cell] += 1
    # Within a round, whoever has just played is nearly always ahead.
    if state.round != story.round or state.finished:
        story.round = state.round
        _count_round(game, state, story)


@jitable
def _count_round(game: Game, state: State, story: Story) -> None:
    tally_scores(game, state)
    ahead = leaders(game, state)
    is_alone = ahead == game.team[first(ahead)]
    story.measures[LEAD_CHANGES] += int(is_alone & (story.leaders != 0) & (ahead != story.leaders))
    story.leaders = ahead if is_alone else story.leaders
    if not story.is_past_halfway and state.turn > story.halfway_turn:
        story.is_past_halfway = 1
        for seat in range(game.player_count):
            story.halfway_lead[seat] = lead_of(game, state, seat)


@jitable
def count_match(game: Game, state: State, job: Job, story: Story, tally: Tally) -> None:
    tally_scores(game, state)
    winners = leaders(game, state)
    winner, share = first(winners), WHOLE_WIN // count(winners)
    if winners == game.team[winner]:
        story.measures[MARGIN] = max(0, lead_of(game, state, winner))
        story.measures[COMEBACK] = (
            max(0, -story.halfway_lead[winner]) if story.is_past_halfway else 0
        )
        tally.comebacks += int(story.measures[COMEBACK] > 0)
    else:
        tally.ties += 1
    tally.endless += int(max(state.turns_played, state.rounds_played) >= MOST_TURNS)
    for seat in range(game.player_count):
        story.measures[CAPTURES] += state.captures[seat]
        tally.color_games[state.color[seat]] += 1
        if job.keeps_scores:
            tally.final_scores[tally.games][seat] = state.scores[seat]
    for index in range(game.player_count * job.hand_size):
        tally.card_games[state.card_of[index]] += 1
    for seat in members(winners):
        tally.seat_wins[seat] += share
        tally.color_wins[state.color[seat]] += share
        tally.bot_wins[(seat + story.first_bot) % game.player_count] += share
        for slot in range(job.hand_size):
            tally.card_wins[state.card_of[seat * job.hand_size + slot]] += share
    for cell in members(cards_of(state, winners)):
        tally.cell_wins[cell] += 1
    for measure in range(len(story.measures)):
        value = story.measures[measure]
        tally.sums[measure] += value
        tally.squares[measure] += value * value
        tally.records[measure] = max(tally.records[measure], value * RECORD_SCALE - story.number)

    tally.games += 1
    tally.turns += state.turn - 1
