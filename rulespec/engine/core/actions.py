"""The meaning of each action: one function, which finds its parts in the state."""

from ...language.words.actions import ACTIONS
from . import codes, registers
from .board import (
    cards_of,
    clamp,
    count_captures,
    exchange_cells,
    pile_size,
    put_card,
    set_facing,
    set_owner,
    take_card,
    take_card_off,
    turn_face_up,
)
from .codes import NO_PIECE, NOBODY, NOWHERE
from .compiling import Meanings, inlined
from .duels import is_saved
from .hands import (
    add_to_hand,
    conceal_hand,
    different_slots,
    exchange_hands,
    has_room,
    take_from_hand,
    take_from_pile,
)
from .masks import count, first, has, members, only
from .pushing import foremost, landing
from .questions import ask, roll
from .state import LARGEST_HAND, Game, State, note
from .turning import ask_color, point_north, turn_card

action = Meanings(("game", "state"))


def act(code: int, game: Game, state: State) -> None:
    action.callers[code](game, state)


@inlined
def _did_to_cell(state: State, cell: int) -> None:
    note(state, codes.ACTED_ON_CELL, state.rule, cell, NOWHERE)


@inlined
def _did_to_seat(state: State, seat: int) -> None:
    note(state, codes.ACTED_ON_SEAT, state.rule, seat, NO_PIECE)


@inlined
def _take_off(game: Game, state: State, cell: int) -> None:
    take_card_off(game, state, cell)
    if cell == state.registers[registers.BEARER]:
        state.has_bearer = 0


@inlined
def _wait(state: State, cell: int, actor: int, victim: int) -> None:
    state.waiting_cell[state.waiting_count] = cell
    state.waiting_actor[state.waiting_count] = actor
    state.waiting_victim[state.waiting_count] = victim
    state.waiting_count += 1


@action("rotate")
def _rotate(game: Game, state: State) -> None:
    for cell in members(state.cells):
        if state.mode == codes.FREELY:
            point_north(game, state, cell, ask_color(game, state, state.rule, state.actor, cell))
        else:
            set_facing(state, cell, (state.facing[cell] + state.mode) & 3)
        _did_to_cell(state, cell)


@action("give")
def _give(game: Game, state: State) -> None:
    for cell in members(state.cells & ~state.owned[state.players]):
        set_owner(state, cell, state.players)
        _did_to_cell(state, cell)
        if state.players != NOBODY:
            turn_card(game, state, cell)


@action("remove")
def _remove(game: Game, state: State) -> None:
    for cell in members(state.cells):
        _take_off(game, state, cell)
        _did_to_cell(state, cell)


@inlined
def _carry(game: Game, state: State, one: int, other: int) -> None:
    bearer = state.registers[registers.BEARER]
    exchange_cells(game, state, one, other)
    if state.has_bearer and has(only(one) | only(other), bearer):
        state.registers[registers.BEARER] = one + other - bearer
    note(state, codes.ACTED_ON_CELL, state.rule, one, other)


@action("move", "swap")
def _exchange(game: Game, state: State) -> None:
    _carry(game, state, first(state.cells), first(state.others))


@action("push")
def _push(game: Game, state: State) -> None:
    is_toward = state.mode in (codes.TOWARD, codes.TOWARD_FULLY)
    is_full = state.mode in (codes.TOWARD_FULLY, codes.AWAY_FULLY)
    waiting = state.cells
    while waiting:
        cell = foremost(waiting, state.amount, is_toward)
        waiting &= ~only(cell)
        reached = landing(game, state, cell, state.amount, is_toward, is_full)
        if reached != cell:
            _carry(game, state, cell, reached)


@inlined
def _count_on_each(state: State, kept: int) -> None:
    """A counter on players has no cells, and the others have no players."""
    amounts = state.counters[state.counter]
    for cell in members(state.cells):
        amounts[cell] = clamp(kept * amounts[cell] + state.amount)
        _did_to_cell(state, cell)
    for seat in members(state.players):
        amounts[seat] = clamp(kept * amounts[seat] + state.amount)
        _did_to_seat(state, seat)


@action("add")
def _add(state: State) -> None:
    _count_on_each(state, 1)


@action("boost")
def _boost(game: Game, state: State) -> None:
    state.counter = game.boost_row
    _count_on_each(state, 1)


@action("set")
def _set(state: State) -> None:
    _count_on_each(state, 0)


@action("award")
def _award(state: State) -> None:
    for seat in members(state.players):
        state.awards[seat] = clamp(state.awards[seat] + state.amount)
        _did_to_seat(state, seat)


@action("award match")
def _award_match(state: State) -> None:
    for seat in members(state.players):
        state.awarded_match |= only(seat)
        _did_to_seat(state, seat)


@action("play again")
def _play_again(state: State) -> None:
    if state.is_in_turn:
        state.plays_again = 1
        _did_to_seat(state, state.this_round[state.place])


@action("pass hands")
def _pass_hands(game: Game, state: State) -> None:
    # Each in turn with the first seat, which moves every hand on by one.
    for seat in range(1, game.player_count):
        exchange_hands(state, 0, seat)
    _did_to_seat(state, state.mover)


@action("choose")
def _choose(state: State) -> None:
    if state.cells:
        _did_to_cell(state, first(state.cells))
    else:
        _did_to_seat(state, first(state.players))


@action("capture")
def _capture(game: Game, state: State) -> None:
    for cell in members(state.cells & ~cards_of(state, game.team[state.actor])):
        if is_saved(game, state, cell):
            continue
        if not has(state.waiting_as_captured, cell):
            state.waiting_as_captured |= only(cell)
            _wait(state, cell, state.actor, state.owner[cell])
        count_captures(state, only(cell), state.actor)
        take_card(state, cell, state.actor)
        _did_to_cell(state, cell)
        turn_card(game, state, cell)


@action("attack with")
def _attack_with(state: State) -> None:
    for cell in members(state.cells & ~state.waiting_to_attack):
        state.waiting_to_attack |= only(cell)
        _wait(state, cell, NOBODY, NOBODY)
        _did_to_cell(state, cell)


@action("hide")
def _hide(state: State) -> None:
    for cell in members(state.cells & ~state.hidden):
        state.hidden |= only(cell)
        state.is_shown[state.piece[cell]] = 0
        _did_to_cell(state, cell)


@action("reveal")
def _reveal(state: State) -> None:
    for cell in members(state.cells & state.hidden):
        turn_face_up(state, cell)
        _did_to_cell(state, cell)


@action("block", "unblock")
def _open_or_close(state: State) -> None:
    for cell in members(state.cells):
        state.playable ^= only(cell)
        _did_to_cell(state, cell)


@action("send")
def _send_destiny(state: State) -> None:
    state.playable ^= only(state.destiny) | state.cells
    state.destiny = first(state.cells)
    _did_to_cell(state, state.destiny)


@action("draw")
def _draw(game: Game, state: State) -> None:
    for _ in range(
        min(state.amount, pile_size(game, state), LARGEST_HAND - state.hand_size[state.actor])
    ):
        piece = take_from_pile(state)
        add_to_hand(state, state.actor, piece)
        note(state, codes.ACTED_ON_SEAT, state.rule, state.actor, piece)


@action("discard")
def _discard(game: Game, state: State) -> None:
    seat = state.actor
    for _ in range(min(state.amount, state.hand_size[seat])):
        slot = 0
        if state.mode != codes.AT_RANDOM:
            slots = different_slots(state, seat)
            if count(slots) > 1:
                slot = ask(game, state, codes.ASK_DISCARD, state.rule, seat, NOWHERE, slots)
        elif state.hand_size[seat] > 1:
            slot = roll(game, state, state.rule, state.hand_size[seat]) - 1
        note(state, codes.ACTED_ON_SEAT, state.rule, seat, take_from_hand(state, seat, slot))


@action("steal")
def _steal(game: Game, state: State) -> None:
    for seat in members(state.players):
        state.witnesses = only(state.actor) | only(seat)
        room = LARGEST_HAND - state.hand_size[state.actor]
        for _ in range(min(state.amount, state.hand_size[seat], room)):
            slot = 0
            if state.hand_size[seat] > 1:
                slot = roll(game, state, state.rule, state.hand_size[seat]) - 1
                # Whoever knew a card of this hand no longer knows where it is.
                conceal_hand(state, seat)
            was_shown = state.is_shown[state.hands[seat][slot]]
            piece = take_from_hand(state, seat, slot)
            state.is_shown[piece] = was_shown
            add_to_hand(state, state.actor, piece)
            note(state, codes.ACTED_ON_SEAT, state.rule, seat, piece)
    state.witnesses = 0


@action("swap hands")
def _swap_hands(state: State) -> None:
    exchange_hands(state, state.actor, state.players)
    _did_to_seat(state, state.players)


@action("return")
def _return(game: Game, state: State) -> None:
    for cell in members(state.cells):
        if has_room(state, state.players):
            add_to_hand(state, state.players, state.piece[cell])
            _take_off(game, state, cell)
            _did_to_cell(state, cell)


@action("copy")
def _copy_numbers(state: State) -> None:
    source, cell = first(state.cells), first(state.others)
    state.numbers[cell] = state.numbers[source]
    note(state, codes.ACTED_ON_CELL, state.rule, source, cell)


@action("deal")
def _deal(game: Game, state: State) -> None:
    for cell in members(state.cells):
        if pile_size(game, state):
            put_card(game, state, cell, take_from_pile(state), NOBODY)
            turn_face_up(state, cell)
            _did_to_cell(state, cell)


@action("skip")
def _skip(state: State) -> None:
    for seat in members(state.players & ~state.skipped):
        state.skipped |= only(seat)
        _did_to_seat(state, seat)


@action("reverse order")
def _reverse_order(game: Game, state: State) -> None:
    for place in range(game.player_count // 2):
        mirrored = game.player_count - 1 - place
        state.order[place], state.order[mirrored] = state.order[mirrored], state.order[place]
    _did_to_seat(state, state.mover)


@action("order by")
def _order_by(game: Game, state: State) -> None:
    for index in range(1, game.player_count):
        seat, place = state.order[index], index
        while place > 0 and state.measures[state.order[place - 1]] > state.measures[seat]:
            state.order[place] = state.order[place - 1]
            place -= 1
        state.order[place] = seat
    _did_to_seat(state, state.mover)


@action("end turn")
def _end_turn(state: State) -> None:
    state.is_turn_ended = 1
    _did_to_seat(state, state.mover)


action.require(ACTIONS)
