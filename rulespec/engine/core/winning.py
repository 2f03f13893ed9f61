"""Who wins."""

from . import registers
from .abilities import rules_of
from .board import clamp, every_seat
from .codes import BREAK_TIES, TIE_BROKEN
from .compiling import inlined, jitable
from .evaluation import evaluate, holds
from .masks import Mask, first, members, only
from .scoring import standing
from .state import Game, State, note


@jitable
def leaders(game: Game, state: State) -> Mask:
    """The seats that would win if the match ended with the scores as tallied."""
    seats = 0
    for seat in members(state.awarded_match):
        seats |= game.team[seat]
    if seats:
        return seats
    for seat in range(game.player_count):
        state.measures[seat] = standing(game, state, seat)
    seats = _highest(state, every_seat(game))
    for rule in rules_of(game, BREAK_TIES):
        if seats != game.team[first(seats)] and holds(game, state, rule):
            for seat in members(seats):
                state.measures[seat] = 0
                for partner in members(game.team[seat]):
                    state.registers[registers.IT] = partner
                    state.measures[seat] = clamp(
                        state.measures[seat] + evaluate(game, state, game.amount[rule])
                    )
            if _highest(state, seats) != seats:
                seats = _highest(state, seats)
                note(state, TIE_BROKEN, rule, seats, 0)
    return seats


@inlined
def _highest(state: State, among: Mask) -> Mask:
    best, seats = state.measures[first(among)], 0
    for seat in members(among):
        best = max(best, state.measures[seat])
    for seat in members(among):
        if state.measures[seat] == best:
            seats |= only(seat)
    return seats
