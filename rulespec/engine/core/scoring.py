"""What cards are worth, the scores, and who wins."""

from .board import clamp
from .codes import SCORE, TESTED
from .jitable import inlined, jitable
from .machine import run
from .masks import Mask, count, members, only
from .registers import CARD
from .state import Game, State, note


@jitable
def worth(game: Game, state: State, cell: int) -> int:
    # Straight to the machine: `evaluate` may tally the scores, and numba allows no such circle.
    interrupted_card = state.registers[CARD]
    state.registers[CARD] = cell
    points = 1
    for rule in range(game.first_rule[SCORE], game.first_rule[SCORE + 1]):
        if run(game, state, game.condition[rule]):
            note(state, TESTED, rule, 1, 0)
            points = clamp(points + run(game, state, game.amount[rule]))
    state.registers[CARD] = interrupted_card
    return points


@inlined
def tally_scores(game: Game, state: State) -> None:
    for seat in range(game.player_count):
        points = count(state.owned[seat])
        if game.first_rule[SCORE] != game.first_rule[SCORE + 1]:
            points = 0
            for cell in members(state.owned[seat]):
                points = clamp(points + worth(game, state, cell))
        state.scores[seat] = clamp(clamp(points + state.awards[seat]) + game.head_start[seat])


@inlined
def standing(game: Game, state: State, seat: int) -> int:
    """The tallied score of a seat's team, negated if the lowest wins: higher is always better."""
    points = 0
    for partner in members(game.team[seat]):
        points = clamp(points + state.scores[partner])
    return -points if game.lowest_wins else points


@inlined
def leaders(game: Game, state: State) -> Mask:
    """The seats that would win if the match ended with the scores as tallied."""
    seats = 0
    if state.awarded_match:
        for seat in members(state.awarded_match):
            seats |= game.team[seat]
        return seats
    best = standing(game, state, 0)
    for seat in range(1, game.player_count):
        best = max(best, standing(game, state, seat))
    for seat in range(game.player_count):
        seats |= only(seat) * int(standing(game, state, seat) == best)
    return seats
