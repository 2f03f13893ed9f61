"""The meaning of each name, property, function and sign: one function, which reads and changes nothing.

One that does not take `state` is worked out before play wherever its operands are known.
`which` tells a function of several words which one is meant.
"""

from ... import grid
from ...language.words.functions import FUNCTIONS
from ...language.words.names import NAMES
from ...language.words.properties import PROPERTIES
from . import registers
from .board import (
    around_cells,
    boost_of,
    cards_of,
    clamp,
    distance,
    every_seat,
    free_cells,
    friends_of,
    group_of,
    pile_size,
    printed,
    rounds_on_board,
)
from .codes import ADJACENT, DIRECTIONS, NOBODY, NOWHERE, SIDES, THE_MATCH
from .compiling import Meanings, inlined
from .masks import Mask, count, first, has, only
from .questions import roll
from .state import Game, State

reading = Meanings(("game", "state", "which"), ("left", "right"))


def read(code: int, game: Game, state: State, which: int, left: int, right: int) -> int:
    return reading.callers[code](game, state, which, left, right)


# Signs, and the steps that other forms are assembled from.


@reading("compare")
def compare(left: int, right: int, which: int) -> int:
    return (which >> (int(left >= right) + int(left > right))) & 1


@reading("copy")
def _copy(value: int) -> int:
    return value


@reading("+", "sum()")
def _add(left: int, right: int) -> int:
    return clamp(left + right)


@reading("*")
def _multiply(left: int, right: int) -> int:
    return clamp(left * right)


@reading("/")
def _divide(left: int, right: int) -> int:
    return left // right if right >= 1 else 0


@reading("negate")
def _negate(number: int) -> int:
    return -number


@reading("union")
def _union(left: Mask, right: Mask) -> Mask:
    return left | right


@reading("intersect")
def _intersect(left: Mask, right: Mask) -> Mask:
    return left & right


@reading("exclude")
def _exclude(left: Mask, right: Mask) -> Mask:
    return left & ~right


@reading("include")
def _include(others: Mask, member: int) -> Mask:
    return others | only(member)


@reading("has", "lacks")
def membership(members: Mask, member: int, which: int) -> int:
    return has(members, member) ^ which


@reading("next to cell", "diagonal to cell")
def _around_cell(game: Game, cell: int, which: int) -> Mask:
    return game.around[cell][which]


@reading("next to cells", "diagonal to cells")
def _around_cells(game: Game, cells: Mask, which: int) -> Mask:
    return around_cells(game, cells, which)


@reading("counter")
def _counter(state: State, holder: int, which: int) -> int:
    return state.counters[which][holder]


@reading("dice")
def _dice(game: Game, state: State, dice: int, faces: int, which: int) -> int:
    """The one reading that leaves a trace. `which` is its rule."""
    total = 0
    for _ in range(dice):
        total += roll(game, state, which, faces)
    return total


# Names. Those that registers.py lists are read from there.


@reading(*grid.DIRECTIONS)
def _direction(which: int) -> int:
    return which


@reading("false", "true")
def _truth(which: int) -> int:
    return which


@reading("nobody")
def _nobody() -> int:
    return NOBODY


@reading("match")
def _match() -> int:
    return THE_MATCH


@reading("players")
def _players(game: Game) -> Mask:
    return every_seat(game)


@reading("corners")
def _corners(game: Game) -> Mask:
    return game.corners


@reading("border")
def _border(game: Game) -> Mask:
    return game.border


@reading("center")
def _center(game: Game) -> Mask:
    return game.center


@reading("columns", "rows")
def _lines(game: Game, which: int) -> Mask:
    """The first cell of each."""
    return game.lines[first(game.area)][which]


@reading("turn")
def _turn(state: State) -> int:
    return clamp(state.turn)


@reading("round")
def _round(state: State) -> int:
    return clamp(state.round)


@reading("cards")
def _cards(state: State) -> Mask:
    return state.occupied


@reading("empty")
def _empty(state: State) -> Mask:
    return free_cells(state)


@reading("board")
def _board(state: State) -> Mask:
    return state.playable


@reading("destiny")
def _destiny(state: State) -> int:
    return state.destiny


@reading("pile")
def _pile(game: Game, state: State) -> int:
    return pile_size(game, state)


@reading("player")
def _mover(state: State) -> int:
    return state.mover


@reading("opponents")
def _opponents(game: Game, state: State) -> Mask:
    return every_seat(game) & ~game.team[state.mover]


@reading("placed")
def _placed(state: State) -> int:
    return state.placed


@reading("previous")
def _previous(state: State) -> int:
    return state.previous


@reading("captured")
def _captured(state: State) -> Mask:
    return state.captured


@reading("wave")
def _wave(state: State) -> int:
    return state.wave


@reading("beyond")
def _beyond(game: Game, state: State) -> int:
    return game.step[state.registers[registers.DEFENDER]][state.registers[registers.DIRECTION]]


@reading("opposite")
def _opposite(state: State) -> int:
    return printed(state, state.registers[registers.CARD], state.registers[registers.SIDE] ^ 2)


# Properties.


@reading("cell.row", "cell.column")
def _coordinate(cell: int, which: int) -> int:
    return 0 if cell == NOWHERE else 1 + (cell % grid.SIDE if which else cell // grid.SIDE)


@reading("cell.terrain")
def _terrain(game: Game, cell: int) -> int:
    return game.terrain[cell]


@reading("cell.above", "cell.right", "cell.below", "cell.left")
def _neighbour(game: Game, cell: int, which: int) -> int:
    return game.step[cell][which]


@reading("cell.owner")
def _owner(state: State, cell: int) -> int:
    return state.owner[cell]


@reading("cell.id", "cell.kind")
def _text(game: Game, state: State, cell: int, which: int) -> int:
    return game.texts[state.card[cell]][which]


@reading("cell.north", "cell.east", "cell.south", "cell.west")
def _printed(state: State, cell: int, which: int) -> int:
    return printed(state, cell, which)


@reading("cell.total", "cell.highest", "cell.lowest")
def _of_all_sides(state: State, cell: int, which: int) -> int:
    north, east, south, west = (
        printed(state, cell, 0),
        printed(state, cell, 1),
        printed(state, cell, 2),
        printed(state, cell, 3),
    )
    if which == 0:
        return north + east + south + west
    return max(north, east, south, west) if which == 1 else min(north, east, south, west)


@reading("cell.flips")
def _flips(state: State, cell: int) -> int:
    return clamp(state.flips[cell])


@reading("cell.age")
def _age(state: State, cell: int) -> int:
    return clamp(state.turn - state.placed_on_turn[cell]) if has(state.occupied, cell) else 0


@reading("cell.rounds")
def _rounds(game: Game, state: State, cell: int) -> int:
    return rounds_on_board(game, state, cell) if has(state.occupied, cell) else 0


@reading("cell.boost")
def _boost(game: Game, state: State, cell: int) -> int:
    return boost_of(game, state, cell)


@reading("cell.hidden")
def _hidden(state: State, cell: int) -> int:
    return has(state.hidden, cell)


@reading("cell.allies", "cell.enemies")
def _company(game: Game, state: State, cell: int, which: int) -> int:
    friends = friends_of(game, state, cell)
    wanted = state.occupied & ~friends if which else friends
    return count(game.around[cell][ADJACENT] & wanted) if has(state.occupied, cell) else 0


@reading("cell.line", "cell.diagonal_line")
def _line(game: Game, state: State, cell: int, which: int) -> int:
    friends, longest = friends_of(game, state, cell), 0
    for direction in range(SIDES * which, SIDES * which + 2):
        length = 1
        for way in range(direction, direction + 3, 2):
            further = game.unwrapped_step[cell][way]
            while has(friends, further):
                length += 1
                further = game.unwrapped_step[further][way]
        longest = max(longest, length)
    return longest if has(state.occupied, cell) else 0


@reading("player.cards")
def _owned(state: State, seat: int) -> Mask:
    return state.owned[seat]


@reading("players.cards")
def _owned_by_any(state: State, seats: Mask) -> Mask:
    return cards_of(state, seats)


@reading("player.score")
def _score(state: State, seat: int) -> int:
    return state.scores[seat]


@reading("player.hand")
def _hand(state: State, seat: int) -> int:
    return state.hand_size[seat]


@reading("player.captures")
def _captures(state: State, seat: int) -> int:
    return clamp(state.captures[seat])


@reading("player.largest_group")
def _largest_group(game: Game, state: State, seat: int) -> int:
    largest, left = 0, state.owned[seat]
    while left:
        group = group_of(game, state, first(left))
        largest = max(largest, count(group))
        left &= ~group
    return largest


@reading("player.seat")
def _seat(seat: int) -> int:
    return 0 if seat == NOBODY else seat + 1


@reading("player.left", "player.right")
def _beside(game: Game, seat: int, which: int) -> int:
    return (
        NOBODY if seat == NOBODY else (seat + game.player_count + 1 - 2 * which) % game.player_count
    )


@inlined
def duel_offset(attacker: int, direction: int) -> int:
    return (attacker * DIRECTIONS + direction) * registers.DUEL_FIELDS


@reading(*(f"duel.{name}" for name in registers.NAMED[: registers.DUEL_FIELDS]))
def _of_a_duel(state: State, direction: int, which: int) -> int:
    return state.duels[duel_offset(state.registers[registers.ATTACKER], direction) + which]


# Functions. Those of many numbers take them two at a time.


@reading("count()")
def _count(members: Mask) -> int:
    return count(members)


@reading("any()")
def _any(members: Mask) -> int:
    return int(members != 0)


@reading("abs()")
def _abs(number: int) -> int:
    return abs(number)


@reading("odd()", "even()")
def _parity(number: int, which: int) -> int:
    return number & 1 ^ which


@reading("mod()")
def _mod(left: int, right: int) -> int:
    return left % right if right >= 1 else 0


@reading("min()")
def _min(left: int, right: int) -> int:
    return min(left, right)


@reading("max()")
def _max(left: int, right: int) -> int:
    return max(left, right)


@reading("group()")
def _group(game: Game, state: State, cell: int) -> Mask:
    return group_of(game, state, cell)


@reading("row()", "column()")
def _line_of(game: Game, cell: int, which: int) -> Mask:
    return game.lines[cell][which]


@reading("between()")
def _between(game: Game, one: int, other: int) -> Mask:
    found = 0
    for direction in range(DIRECTIONS):
        passed, cell = 0, game.unwrapped_step[one][direction]
        while cell != NOWHERE:
            if cell == other:
                found |= passed
            passed |= only(cell)
            cell = game.unwrapped_step[cell][direction]
    return found


@reading("distance()")
def _distance(one: int, other: int) -> int:
    return distance(one, other)


@reading("flanked()")
def _flanked(game: Game, state: State, cell: int) -> Mask:
    friends, found = friends_of(game, state, cell), 0
    for direction in range(SIDES):
        run, further = 0, game.unwrapped_step[cell][direction]
        while has(state.occupied & ~friends, further):
            run |= only(further)
            further = game.unwrapped_step[further][direction]
        if has(friends, further):
            found |= run
    return found


reading.require(name for name in NAMES if name not in registers.NAMED)
reading.require(f"{name}()" for name in FUNCTIONS)
reading.require(f"{of.name.lower()}.{name}" for of, words in PROPERTIES.items() for name in words)
