"""Reading and changing the cards on the board."""

from ... import grid
from ...language.limits import LARGEST_NUMBER
from .codes import ADJACENT, NO_CARD, NO_ROW, NOBODY, NOWHERE
from .compiling import inlined, jitable
from .masks import Mask, count, members, only, only_if
from .state import Game, State


@inlined
def clamp(number: int) -> int:
    return max(-LARGEST_NUMBER, min(LARGEST_NUMBER, number))


@inlined
def distance(one: int, other: int) -> int:
    if max(one, other) >= NOWHERE:
        return 0
    return abs(one // grid.SIDE - other // grid.SIDE) + abs(one % grid.SIDE - other % grid.SIDE)


@inlined
def free_cells(state: State) -> Mask:
    return state.playable & ~state.occupied


@inlined
def pile_size(game: Game, state: State) -> int:
    return game.piece_count - state.top_of_pile


@inlined
def every_seat(game: Game) -> Mask:
    return only(game.player_count) - 1


@inlined
def printed(state: State, cell: int, side: int) -> int:
    return (state.numbers[cell] >> 8 * side) & 0xFF


@inlined
def boost_of(game: Game, state: State, cell: int) -> int:
    return 0 if game.boost_row == NO_ROW else state.counters[game.boost_row][cell]


@inlined
def rounds_on_board(game: Game, state: State, cell: int) -> int:
    return clamp(state.round - state.counters[game.round_row][cell])


@inlined
def turned(numbers: int, quarters: int) -> int:
    return (numbers * 0x1_0000_0001 >> 8 * (quarters & 3)) & 0xFFFF_FFFF


@inlined
def set_facing(state: State, cell: int, facing: int) -> None:
    state.numbers[cell] = turned(state.numbers[cell], facing - state.facing[cell])
    state.facing[cell] = facing


@inlined
def cards_of(state: State, seats: Mask) -> Mask:
    cards = 0
    for seat in members(seats):
        cards |= state.owned[seat]
    return cards


@inlined
def friends_of(game: Game, state: State, cell: int) -> Mask:
    """Every card on the same side as this one. A neutral card has none."""
    return cards_of(state, game.team[state.owner[cell]])


@jitable
def around_cells(game: Game, cells: Mask, how: int) -> Mask:
    touching = 0
    for cell in members(cells):
        touching |= game.around[cell][how]
    return touching


@jitable
def group_of(game: Game, state: State, cell: int) -> Mask:
    friends = friends_of(game, state, cell)
    group = only(cell) & state.occupied
    newest = group
    while newest:
        newest = around_cells(game, newest, ADJACENT) & friends & ~group
        group |= newest
    return group


@inlined
def set_owner(state: State, cell: int, seat: int) -> None:
    state.owned[state.owner[cell]] &= ~only(cell)
    state.owned[seat] |= only(cell)
    state.owner[cell] = seat


@inlined
def count_captures(state: State, cells: Mask, seat: int) -> None:
    state.captured |= cells
    state.fallen |= cells
    state.captures[seat] += count(cells)


@inlined
def take_card(state: State, cell: int, seat: int) -> None:
    set_owner(state, cell, seat)
    state.flips[cell] += 1


@inlined
def put_card(game: Game, state: State, cell: int, piece: int, seat: int) -> None:
    state.occupied |= only(cell)
    state.owned[seat] |= only(cell)
    state.owner[cell] = seat
    state.piece[cell] = piece
    state.placed_on_turn[cell] = state.turn
    if game.round_row != NO_ROW:
        state.counters[game.round_row][cell] = state.round
    read_card(game, state, cell)


@inlined
def read_card(game: Game, state: State, cell: int) -> None:
    """Note on a cell what its piece is. It then lies as printed."""
    state.facing[cell] = 0
    card = state.card_of[state.piece[cell]]
    state.card[cell] = card
    state.numbers[cell] = game.printed_numbers[card]
    if game.card_kinds:
        state.able = state.able & ~only(cell) | only_if(only(cell), game.kinds_on_card[card] != 0)


@inlined
def turn_face_up(state: State, cell: int) -> None:
    state.hidden &= ~only(cell)
    state.is_shown[state.piece[cell]] = 1


@jitable
def take_card_off(game: Game, state: State, cell: int) -> None:
    state.occupied &= ~only(cell)
    state.owned[state.owner[cell]] &= ~only(cell)
    state.owner[cell] = NOBODY
    state.hidden &= ~only(cell)
    state.able &= ~only(cell)
    state.piece[cell] = 0
    state.card[cell] = NO_CARD
    state.numbers[cell] = 0
    state.facing[cell] = 0
    state.flips[cell] = 0
    state.placed_on_turn[cell] = 0
    for counter in members(game.card_counters):
        state.counters[counter][cell] = 0


@inlined
def _exchanged(mask: Mask, pair: Mask) -> Mask:
    return mask if (mask & pair) in (0, pair) else mask ^ pair


@jitable
def exchange_cells(game: Game, state: State, one: int, other: int) -> None:
    """Each cell gets what the other holds, a card or nothing."""
    pair = only(one) | only(other)
    state.occupied = _exchanged(state.occupied, pair)
    state.hidden = _exchanged(state.hidden, pair)
    state.able = _exchanged(state.able, pair)
    for seat in range(NOBODY + 1):
        state.owned[seat] = _exchanged(state.owned[seat], pair)
    _exchange(state.piece, one, other)
    _exchange(state.card, one, other)
    _exchange(state.numbers, one, other)
    _exchange(state.owner, one, other)
    _exchange(state.facing, one, other)
    _exchange(state.flips, one, other)
    _exchange(state.placed_on_turn, one, other)
    for counter in members(game.card_counters):
        _exchange(state.counters[counter], one, other)


@inlined
def _exchange(values: list[int], one: int, other: int) -> None:
    values[one], values[other] = values[other], values[one]
