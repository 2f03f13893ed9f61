"""Turning cards by the `face` rules."""

from .codes import ASK_FACE, FACE, FREELY, NO_RULE, TURNED, UNCHANGED
from .jitable import inlined
from .questions import ask
from .registers import CARD
from .rules import last_that_holds
from .state import Game, State, note

_EVERY_COLOR = 0b1111


@inlined
def face_rule(game: Game, state: State, cell: int) -> int:
    """The rule that turns this card, if any does."""
    interrupted_card = state.registers[CARD]
    state.registers[CARD] = cell
    rule = last_that_holds(game, state, FACE)
    state.registers[CARD] = interrupted_card
    return NO_RULE if rule == NO_RULE or game.mode[rule] == UNCHANGED else rule


@inlined
def point_north(game: Game, state: State, cell: int, color: int) -> None:
    state.facing[cell] = game.facing_for_color[state.card[cell]][color]


@inlined
def ask_color(state: State, rule: int, seat: int, cell: int) -> int:
    return ask(state, ASK_FACE, rule, seat, cell, _EVERY_COLOR)


@inlined
def turn_card(game: Game, state: State, cell: int) -> None:
    rule = face_rule(game, state, cell)
    if rule == NO_RULE:
        return
    owner, before = state.owner[cell], state.facing[cell]
    color = ask_color(state, rule, owner, cell) if game.mode[rule] == FREELY else state.color[owner]
    point_north(game, state, cell, color)
    note(state, TURNED, rule, cell, before)
