"""Reading and changing the cards on the board."""

from ...language.limits import LARGEST_NUMBER
from .codes import NO_CARD, NOBODY
from .jitable import inlined, jitable
from .masks import Mask, members, only
from .operations import ADJACENT
from .state import Game, State


@inlined
def clamp(number: int) -> int:
    return max(-LARGEST_NUMBER, min(LARGEST_NUMBER, number))


@inlined
def free_cells(game: Game, state: State) -> Mask:
    return game.playable & ~state.occupied


@inlined
def printed(game: Game, state: State, cell: int, side: int) -> int:
    return game.numbers[state.card[cell]][(state.facing[cell] + side) & 3]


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
def put_card(state: State, cell: int, card: int, seat: int) -> None:
    state.occupied |= only(cell)
    state.owned[seat] |= only(cell)
    state.owner[cell] = seat
    state.card[cell] = card
    state.placed_on_turn[cell] = state.turn


@jitable
def take_card_off(game: Game, state: State, cell: int) -> None:
    state.occupied &= ~only(cell)
    state.owned[state.owner[cell]] &= ~only(cell)
    state.owner[cell] = NOBODY
    state.card[cell] = NO_CARD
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
    for seat in range(NOBODY + 1):
        state.owned[seat] = _exchanged(state.owned[seat], pair)
    _exchange(state.card, one, other)
    _exchange(state.owner, one, other)
    _exchange(state.facing, one, other)
    _exchange(state.flips, one, other)
    _exchange(state.placed_on_turn, one, other)
    for counter in members(game.card_counters):
        _exchange(state.counters[counter], one, other)


@inlined
def _exchange(values: list[int], one: int, other: int) -> None:
    values[one], values[other] = values[other], values[one]
