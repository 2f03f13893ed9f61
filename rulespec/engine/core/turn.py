"""A turn, and the rounds of a match."""

from ...language.limits import MOST_TURNS
from . import codes, registers
from .abilities import has_rules
from .board import free_cells, put_card
from .codes import BETWEEN_ROUNDS, NO_RULE, NOBODY, OPENING, PLAYS_PER_SLOT
from .compiling import inlined, jitable
from .hands import take_from_hand
from .masks import has, only
from .state import Game, State, note
from .triggers import PAST_A_ROUND, PAST_A_TURN, renew_limits, run_triggers
from .turning import turn_card
from .waves import fight, run_event, run_waiting


@jitable
def advance(game: Game, state: State, play: int) -> None:
    """Make a play, or open the match, and go on until a player must play or the match is over."""
    state.questions_asked = state.fallen = state.deepest_wave = 0
    if play >= 0:
        _play_card(game, state, play // PLAYS_PER_SLOT, play % PLAYS_PER_SLOT)
        _end_turn(game, state)
    else:
        _open(game, state, play)
    while not state.awarded_match:
        if state.place == BETWEEN_ROUNDS:
            if not _may_begin_round(game, state):
                run_event(game, state, codes.ON_MATCH_END)
                break
            run_event(game, state, codes.ON_ROUND_START)
            _seat_the_round(state)
        elif state.place == game.player_count:
            run_event(game, state, codes.ON_ROUND_END)
            renew_limits(game, state, PAST_A_ROUND)
            state.round += 1
            state.place = BETWEEN_ROUNDS
        elif _awaits_play(game, state, state.this_round[state.place]):
            return
    state.finished = 1


@inlined
def _open(game: Game, state: State, play: int) -> None:
    if play == OPENING:
        run_event(game, state, codes.ON_START)
    if state.awarded_match or not (0 < state.opener < NOBODY or _may_begin_round(game, state)):
        return
    if play == OPENING:
        run_event(game, state, codes.ON_ROUND_START)
    _seat_the_round(state)
    while state.opener != NOBODY and state.this_round[state.place] != state.opener:
        state.place += 1


@inlined
def _may_begin_round(game: Game, state: State) -> bool:
    cards = 0
    for seat in range(game.player_count):
        cards += state.hand_size[seat]
    return (
        cards != 0
        and free_cells(state) != 0
        and max(state.turns_played, state.rounds_played) < MOST_TURNS
    )


@inlined
def _seat_the_round(state: State) -> None:
    for place in range(NOBODY):
        state.this_round[place] = state.order[place]
    state.rounds_played += 1
    state.place = 0


@inlined
def _can_play(state: State, seat: int) -> bool:
    return state.hand_size[seat] != 0 and free_cells(state) != 0


@inlined
def _awaits_play(game: Game, state: State, seat: int) -> bool:
    """Begin the seat's turn. If it has none, or plays no card in it, the round moves on."""
    is_skipped = has(state.skipped, seat) and not state.plays_again
    state.plays_again = 0
    if is_skipped:
        state.skipped &= ~only(seat)
        note(state, codes.SKIPPED, NO_RULE, seat, 0)
    if is_skipped or not _can_play(state, seat) or state.turns_played >= MOST_TURNS:
        state.place += 1
        return False
    state.mover, state.is_in_turn = seat, 1
    state.wave = state.captured = 0
    if has_rules(game, codes.ON_TURN_START):
        state.is_turn_ended = 0
        run_event(game, state, codes.ON_TURN_START)
        if state.is_turn_ended or not _can_play(state, seat):
            _end_turn(game, state)
            return False
        state.wave = state.captured = 0
    return True


@inlined
def _play_card(game: Game, state: State, slot: int, cell: int) -> None:
    put_card(game, state, cell, take_from_hand(state, state.mover, slot), state.mover)
    state.previous, state.placed = state.placed, cell
    note(state, codes.PLACED, NO_RULE, cell, 0)
    turn_card(game, state, cell)
    if has_rules(game, codes.ON_PLACE):
        state.registers[registers.CARD] = cell
        run_triggers(game, state, codes.ON_PLACE)
    fight(game, state, cell)
    run_waiting(game, state)
    state.registers[registers.CARD] = cell
    run_event(game, state, codes.ON_TURN_END)


@inlined
def _end_turn(game: Game, state: State) -> None:
    renew_limits(game, state, PAST_A_TURN)
    state.turn += 1
    state.turns_played += 1
    state.is_in_turn = 0
    state.place += 1 - state.plays_again
