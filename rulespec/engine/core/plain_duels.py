"""Duels that only compare printed numbers, four at a time."""

from .board import printed
from .codes import ADJACENT, EVERY_DUEL, ITS_ATTACKS, ITS_DEFENSES, NEAR_DUELS, SIDES
from .marks import inlined, jitable
from .masks import Mask, has, members, only
from .state import Game, State

_LOW_BITS, _TOP_BITS = 0x0101_0101, 0x8080_8080
_GATHERING = 0x0020_4081  # multiplies the four top bits into bits 28 to 31


@jitable
def upset_attackers(game: Game, state: State, enemies: Mask) -> Mask:
    """The cells from which an attack would meet an ability or a face-down card."""
    upset = state.hidden
    for cell in members(state.able | state.hidden):
        upsets = game.upsets[state.card[cell]]
        is_guarded = has(enemies, cell) & (has(upsets, ITS_DEFENSES) | has(state.hidden, cell))
        upset |= only(cell) & -has(upsets, ITS_ATTACKS) | game.around[cell][ADJACENT] & -is_guarded
        upset |= game.area & -has(upsets, EVERY_DUEL)
        for near in members(game.around[cell][ADJACENT] & -has(upsets, NEAR_DUELS)):
            upset |= only(near) | game.around[near][ADJACENT] & -has(enemies, near)
    return upset


@inlined
def defenses_around(game: Game, state: State, cell: int) -> int:
    """The numbers that face a cell, a byte each."""
    defenses = 0
    for side in range(SIDES):
        defenses |= printed(state, game.step[cell][side], side ^ 2) << 8 * side
    return defenses


@inlined
def beaten_by(game: Game, cell: int, numbers: int, defenses: int) -> Mask:
    """No number reaches a byte's top bit, which takes the answer."""
    cases, lead = game.compared, (numbers | _TOP_BITS) - defenses
    is_above = lead - _LOW_BITS
    wins = is_above & -has(cases, 2) | lead & ~is_above & -has(cases, 1) | ~lead & -has(cases, 0)
    return game.touched[cell][((wins & _TOP_BITS) * _GATHERING >> 28) & 0xF]
