"""Turning cards by the `face` rules."""

from .board import set_facing
from .codes import ASK_FACE, FACE, FREELY, NO_RULE, TURNED, UNCHANGED
from .compiling import inlined, jitable
from .evaluation import last_that_holds
from .masks import has
from .questions import ask
from .registers import CARD
from .state import Game, State, note

_EVERY_COLOR = 0b1111


@inlined
def face_rule(game: Game, state: State, cell: int) -> int:
    """The rule that turns this card, if any does."""
    interrupted_card = state.registers[CARD]
    rule = last_that_holds(game, state, FACE, cell)
    state.registers[CARD] = interrupted_card
    return NO_RULE if rule == NO_RULE or game.mode[rule] == UNCHANGED else rule


@inlined
def point_north(game: Game, state: State, cell: int, color: int) -> None:
    set_facing(state, cell, game.facing_for_color[state.card[cell]][color])


@inlined
def ask_color(game: Game, state: State, rule: int, seat: int, cell: int) -> int:
    return ask(game, state, ASK_FACE, rule, seat, cell, _EVERY_COLOR)


@inlined
def turn_card(game: Game, state: State, cell: int) -> None:
    if has(game.ruled_turning, cell) | state.is_followed:
        _turn_by_rules(game, state, cell)
    else:
        point_north(game, state, cell, state.color[state.owner[cell]])


@jitable
def _turn_by_rules(game: Game, state: State, cell: int) -> None:
    rule = face_rule(game, state, cell)
    if rule == NO_RULE:
        return
    owner, before = state.owner[cell], state.facing[cell]
    color = (
        ask_color(game, state, rule, owner, cell)
        if game.mode[rule] == FREELY
        else state.color[owner]
    )
    point_north(game, state, cell, color)
    note(state, TURNED, rule, cell, before)
