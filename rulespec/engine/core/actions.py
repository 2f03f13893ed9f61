"""Triggers and their actions."""

from . import codes
from .board import clamp, exchange_cells, free_cells, set_owner, take_card_off
from .codes import ACTED, ACTING, ASK_CELL, ASK_MAY, ASK_SECOND_CELL, NO, NOBODY, NOWHERE, YES
from .jitable import inlined, jitable
from .masks import Mask, count, first, has, members, only
from .questions import ask
from .rules import evaluate, has_rules, holds, rules_of
from .state import (
    AMOUNT,
    DETAIL,
    FIRST,
    OPTIONAL,
    PICKS_FIRST,
    PICKS_SECOND,
    PLAYERS,
    SECOND,
    VERB,
    Game,
    State,
    note,
)
from .turning import ask_color, point_north, turn_card


@inlined
def run_triggers(game: Game, state: State, event: int) -> None:
    if has_rules(game, event):
        _run_triggers(game, state, event)


@jitable
def _run_triggers(game: Game, state: State, event: int) -> None:
    for rule in rules_of(game, event):
        if holds(game, state, rule):
            for action in range(game.first_action[rule], game.first_action[rule + 1]):
                if not _act(game, state, rule, action):
                    break


@jitable
def _act(game: Game, state: State, rule: int, index: int) -> bool:
    """Carry out one action, and tell whether its trigger goes on."""
    action = game.actions[index]
    verb, detail = action[VERB], action[DETAIL]
    amount = evaluate(game, state, action[AMOUNT])
    players = evaluate(game, state, action[PLAYERS])
    cells = evaluate(game, state, action[FIRST])
    others = evaluate(game, state, action[SECOND])
    if verb != codes.ADD or has(game.card_counters, detail):
        cells &= state.occupied
    others &= free_cells(game, state) if verb == codes.MOVE else state.occupied
    if _has_empty_part(verb, cells, others, players):
        return not action[OPTIONAL]

    note(state, ACTING, rule, index, 0)
    if action[OPTIONAL]:
        about = first(cells) if count(cells) == 1 else NOWHERE
        if ask(state, ASK_MAY, rule, state.mover, about, only(NO) | only(YES)) == NO:
            return False
    if action[PICKS_FIRST]:
        cells = _pick(state, ASK_CELL, rule, NOWHERE, cells)
    if action[PICKS_SECOND]:
        others = _pick(state, ASK_SECOND_CELL, rule, first(cells), others)

    if verb in (codes.MOVE, codes.SWAP):
        exchange_cells(game, state, first(cells), first(others))
        note(state, ACTED, rule, first(cells), first(others))
    elif verb < codes.AWARD:
        for cell in members(cells):
            _act_on_cell(game, state, rule, verb, cell, detail, amount, players)
    else:
        _act_on_players(game, state, rule, verb, players, amount)
    return True


@inlined
def _has_empty_part(verb: int, cells: Mask, others: Mask, players: Mask) -> bool:
    if verb in (codes.MOVE, codes.SWAP):
        return cells == 0 or others == 0
    if verb in (codes.AWARD, codes.AWARD_MATCH):
        return players == 0
    return verb < codes.AWARD and cells == 0


@inlined
def _pick(state: State, question: int, rule: int, about: int, cells: Mask) -> Mask:
    if count(cells) < 2:
        return cells
    return only(ask(state, question, rule, state.mover, about, cells))


@inlined
def _act_on_cell(
    game: Game, state: State, rule: int, verb: int, cell: int, detail: int, amount: int, seat: int
) -> None:
    if verb == codes.ROTATE:
        if detail == codes.FREELY:
            point_north(game, state, cell, ask_color(state, rule, state.mover, cell))
        else:
            state.facing[cell] = (state.facing[cell] + detail) & 3
        note(state, ACTED, rule, cell, 0)
    elif verb == codes.GIVE:
        if state.owner[cell] != seat:
            set_owner(state, cell, seat)
            note(state, ACTED, rule, cell, seat)
            if seat != NOBODY:
                turn_card(game, state, cell)
    elif verb == codes.REMOVE:
        take_card_off(game, state, cell)
        note(state, ACTED, rule, cell, 0)
    else:
        state.counters[detail][cell] = clamp(state.counters[detail][cell] + amount)
        note(state, ACTED, rule, cell, amount)


@inlined
def _act_on_players(
    game: Game, state: State, rule: int, verb: int, players: Mask, amount: int
) -> None:
    if verb == codes.PLAY_AGAIN:
        state.plays_again = 1
        note(state, ACTED, rule, state.mover, 0)
    elif verb == codes.PASS_HANDS:
        for seat in range(1, game.player_count):
            _exchange_hands(state, seat)
        note(state, ACTED, rule, state.mover, 0)
    else:
        for seat in members(players):
            if verb == codes.AWARD:
                state.awards[seat] = clamp(state.awards[seat] + amount)
            else:
                state.awarded_match |= only(seat)
            note(state, ACTED, rule, seat, amount)


@inlined
def _exchange_hands(state: State, seat: int) -> None:
    """Exchange with the first seat. Done for each seat in order, it moves every hand on by one."""
    for slot in range(max(state.hand_size[0], state.hand_size[seat])):
        state.hands[0][slot], state.hands[seat][slot] = (
            state.hands[seat][slot],
            state.hands[0][slot],
        )
    state.hand_size[0], state.hand_size[seat] = state.hand_size[seat], state.hand_size[0]
