"""What cards are worth, and the scores."""

from .abilities import has_match_rules, has_rules, rule_of_try, tries
from .board import clamp
from .codes import SCORE, TESTED
from .compiling import inlined, jitable
from .machine import run
from .masks import count, has, members
from .registers import CARD, THIS
from .state import Game, State, note


@jitable
def worth(game: Game, state: State, cell: int) -> int:
    # Straight to the machine: `evaluate` may tally the scores, and numba allows no such circle.
    interrupted_card, interrupted_this = state.registers[CARD], state.registers[THIS]
    state.registers[CARD] = cell
    points = 1
    start, end = tries(game, state, SCORE, cell)
    for index in range(start, end):
        rule = rule_of_try(state, index)
        if run(game, state, game.condition[rule]):
            note(state, TESTED, rule, 1, 0)
            points = clamp(points + run(game, state, game.amount[rule]))
    state.registers[CARD], state.registers[THIS] = interrupted_card, interrupted_this
    return points


@inlined
def tally_scores(game: Game, state: State) -> None:
    for seat in range(game.player_count):
        points = count(state.owned[seat])
        if has_rules(game, SCORE):
            is_for_all = has_match_rules(game, SCORE) or has(game.aura_kinds, SCORE)
            ruled = state.owned[seat] if is_for_all else state.owned[seat] & state.able
            points -= count(ruled)
            for cell in members(ruled):
                points = clamp(points + worth(game, state, cell))
        state.scores[seat] = clamp(clamp(points + state.awards[seat]) + game.head_start[seat])


@inlined
def standing(game: Game, state: State, seat: int) -> int:
    """The tallied score of a seat's team, negated if the lowest wins: higher is always better."""
    points = 0
    for partner in members(game.team[seat]):
        points = clamp(points + state.scores[partner])
    return -points if game.lowest_wins else points
