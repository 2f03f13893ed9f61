"""A turn, and the rounds of a match."""

from . import codes
from .actions import run_triggers
from .board import free_cells, put_card
from .codes import NO_RULE, OPENING, PLACED, PLAYS_PER_SLOT
from .jitable import inlined, jitable
from .masks import only
from .registers import CARD
from .state import Game, State, note
from .turning import turn_card
from .waves import fight_wave

_SHORT_HAND = 16


@jitable
def advance(game: Game, state: State, play: int) -> None:
    """Make a play, or open the match, and go on until a player must play or the match is over."""
    state.questions_asked = 0
    if play >= 0:
        _take_turn(game, state, play // PLAYS_PER_SLOT, play % PLAYS_PER_SLOT)
        _find_mover(game, state, state.mover + 1 - state.plays_again, in_round=True)
        return
    if play == OPENING:
        run_triggers(game, state, codes.ON_START)
    _find_mover(game, state, state.next_seat, in_round=state.next_seat > 0)


@inlined
def begin_turn(state: State, slot: int, cell: int) -> None:
    """The card leaves the hand and lies on its cell as printed."""
    seat = state.next_seat
    put_card(state, cell, state.hands[seat][slot], seat)
    state.hand_size[seat] -= 1
    state.mover = seat
    state.placed = cell
    state.captured = 0
    state.wave = 0
    state.plays_again = 0


@inlined
def _take_turn(game: Game, state: State, slot: int, cell: int) -> None:
    begin_turn(state, slot, cell)
    _close_gap(state.hands[state.mover], slot, state.hand_size[state.mover])
    note(state, PLACED, NO_RULE, cell, 0)
    turn_card(game, state, cell)
    state.registers[CARD] = cell
    run_triggers(game, state, codes.ON_PLACE)
    attackers = only(cell)
    while attackers:
        state.wave += 1
        attackers = fight_wave(game, state, attackers)
    state.registers[CARD] = cell
    run_triggers(game, state, codes.ON_TURN_END)
    state.turn += 1


@inlined
def _close_gap(hand: list[int], slot: int, size: int) -> None:
    if size <= _SHORT_HAND:
        # A loop of fixed length compiles to one copy, with no branch to mispredict.
        for later in range(_SHORT_HAND):
            hand[slot + later] = hand[slot + later + 1]
    else:
        for later in range(slot, size):
            hand[later] = hand[later + 1]


@inlined
def _find_mover(game: Game, state: State, seat: int, in_round: bool) -> None:
    """From this seat on, find who plays next. Rounds end on the way, and so may the match."""
    while not state.awarded_match:
        if not in_round and not _anyone_can_play(game, state):
            run_triggers(game, state, codes.ON_MATCH_END)
            break
        while seat < game.player_count:
            if state.hand_size[seat] and free_cells(game, state):
                state.next_seat = seat
                return
            seat += 1
        run_triggers(game, state, codes.ON_ROUND_END)
        state.round += 1
        seat, in_round = 0, False
    state.finished = 1


@inlined
def _anyone_can_play(game: Game, state: State) -> bool:
    cards = 0
    for seat in range(game.player_count):
        cards += state.hand_size[seat]
    return cards != 0 and free_cells(game, state) != 0
