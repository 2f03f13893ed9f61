"""What a position is worth to a seat: a weighted sum of counts. Written for numba, like the core.

With `tallies`, each function also adds its counts to `memory.counts`, for learning from.
"""

from ..engine.core.board import every_seat, free_cells, pile_size
from ..engine.core.codes import NOBODY, SIDES
from ..engine.core.compiling import inlined, jitable
from ..engine.core.masks import Mask, count, has, members
from ..engine.core.scoring import tally_scores
from ..engine.core.state import Game, State
from . import skill
from .memory import Memory

_MOST_COUNTED = 100  # of one counter


@jitable
def take_sides(game: Game, start: State, memory: Memory) -> None:
    """What is ours counts once for each rival side, and what is a rival's once against."""
    team, cards = game.team[memory.seat], pile_size(game, start)
    rivals = 0
    for seat in members(every_seat(game) & ~team):
        rivals += int(not game.team[seat] & ((1 << seat) - 1))
    for seat in range(game.player_count):
        memory.stakes[seat] = max(1, rivals) if has(team, seat) else -1
        cards += start.hand_size[seat]
    memory.stakes[NOBODY] = 0
    memory.stage = memory.stage_with[min(cards, count(free_cells(start)))]


@inlined
def weighed(memory: Memory, counted: int, amount: int, tallies: int) -> int:
    if tallies:
        memory.counts[counted] += amount
    return memory.weights[memory.stage][counted] * amount


@inlined
def open_sides(game: Game, free: Mask, cell: int) -> Mask:
    sides = 0
    for side in range(SIDES):
        sides |= has(free, game.step[cell][side]) << side
    return sides


@inlined
def worth_of_number(memory: Memory, numbers: int, side: int, stake: int, tallies: int) -> int:
    """On an open side."""
    group = skill.THEIR_OPEN_NUMBER if stake < 0 else skill.OUR_OPEN_NUMBER
    return weighed(memory, group + memory.band_of[(numbers >> 8 * side) & 0xFF], stake, tallies)


@inlined
def worth_of_numbers(memory: Memory, numbers: int, sides: Mask, stake: int, tallies: int) -> int:
    worth = 0
    for side in range(SIDES):
        worth += has(sides, side) * worth_of_number(memory, numbers, side, stake, 0)
        if tallies and has(sides, side):
            worth_of_number(memory, numbers, side, stake, 1)
    return worth


@inlined
def worth_of_opening(memory: Memory, cell: int, side: int, stake: int, tallies: int) -> int:
    """Of an open side, whatever its number."""
    return weighed(memory, skill.OPEN_ON_CELL + cell, stake, tallies) + weighed(
        memory, skill.OPEN_TOWARD + side, stake, tallies
    )


@inlined
def worth_of_cell(memory: Memory, cell: int, sides: Mask, stake: int, tallies: int) -> int:
    worth = weighed(memory, skill.OWNED_CELL + cell, stake, tallies)
    for side in range(SIDES):
        worth += worth_of_opening(memory, cell, side, stake * has(sides, side), tallies)
    return worth


@inlined
def worth_of_ability(
    game: Game, memory: Memory, group: int, card: int, stake: int, tallies: int
) -> int:
    if not game.kinds_on_card[card]:
        return 0
    return weighed(memory, group + memory.ability_of[card], stake, tallies)


@inlined
def worth_in_hand(game: Game, memory: Memory, card: int, tallies: int) -> int:
    stake, numbers = memory.stakes[memory.seat], game.printed_numbers[card]
    worth = worth_of_ability(game, memory, skill.HELD_ABILITY, card, stake, tallies)
    for side in range(SIDES):
        band = memory.band_of[(numbers >> 8 * side) & 0xFF]
        worth += weighed(memory, skill.HELD_NUMBER + band, stake, tallies)
    return worth


@inlined
def lead_over_all(game: Game, state: State, memory: Memory) -> int:
    tally_scores(game, state)
    lead = 0
    for seat in range(game.player_count):
        lead += memory.stakes[seat] * state.scores[seat]
    return -lead if game.lowest_wins else lead


@inlined
def appraised(game: Game, state: State, memory: Memory, tallies: int) -> int:
    """The lead that the seat can expect at the end, times `POINT`."""
    seat, free, lead = memory.seat, free_cells(state), lead_over_all(game, state, memory)
    if state.finished:
        return lead * skill.POINT
    ours = memory.stakes[seat]
    worth = weighed(memory, skill.LEAD, lead, tallies)
    worth += weighed(memory, skill.MOVES_AGAIN, ours * int(state.mover == seat), tallies)
    for place in range(game.player_count):
        is_ours = int(state.this_round[place] == seat)
        worth += weighed(memory, skill.PLACE_IN_ORDER + place, ours * is_ours, tallies)
        worth += weighed(memory, skill.HELD, memory.stakes[place] * state.hand_size[place], tallies)
    for slot in range(state.hand_size[seat]):
        worth += worth_in_hand(game, memory, state.card_of[state.hands[seat][slot]], tallies)
    for cell in members(state.occupied):
        stake, sides = memory.stakes[state.owner[cell]], open_sides(game, free, cell)
        worth += worth_of_cell(memory, cell, sides, stake, tallies)
        worth += worth_of_numbers(memory, state.numbers[cell], sides, stake, tallies)
    for cell in members(state.able):
        stake = memory.stakes[state.owner[cell]]
        worth += worth_of_ability(
            game, memory, skill.LAID_ABILITY, state.card[cell], stake, tallies
        )
    for row in members(memory.counters_on_cells | memory.counters_on_players):
        worth += weighed(memory, skill.COUNTER + row, _counted(game, state, memory, row), tallies)
    return worth


@jitable
def _counted(game: Game, state: State, memory: Memory, row: int) -> int:
    total, is_on_cells = 0, has(memory.counters_on_cells, row)
    for holder in members(state.occupied if is_on_cells else every_seat(game)):
        stake = memory.stakes[state.owner[holder] if is_on_cells else holder]
        total += stake * max(-_MOST_COUNTED, min(_MOST_COUNTED, state.counters[row][holder]))
    return total
