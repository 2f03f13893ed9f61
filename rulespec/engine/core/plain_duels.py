"""Duels that only compare printed numbers, four at a time."""

from .board import printed
from .codes import ADJACENT, EVERY_DUEL, ITS_ATTACKS, ITS_DEFENSES, NEAR_DUELS, SIDES
from .compiling import inlined, jitable
from .masks import Mask, has, members, only, only_if
from .state import Game, State

_LOW_BITS, _TOP_BITS = 0x0101_0101, 0x8080_8080
_GATHERING = 0x0020_4081  # multiplies the four top bits into bits 28 to 31


@jitable
def attackers_needing_rules(game: Game, state: State, enemies: Mask) -> Mask:
    """The cells from which an attack would meet an ability or a face-down card."""
    needing_rules = state.hidden
    for cell in members(state.able | state.hidden):
        spoiled = game.spoiled_shortcuts[state.card[cell]]
        is_guarded = has(enemies, cell) & (has(spoiled, ITS_DEFENSES) | has(state.hidden, cell))
        needing_rules |= only_if(only(cell), has(spoiled, ITS_ATTACKS))
        needing_rules |= only_if(game.around[cell][ADJACENT], is_guarded)
        needing_rules |= only_if(game.area, has(spoiled, EVERY_DUEL))
        for near in members(only_if(game.around[cell][ADJACENT], has(spoiled, NEAR_DUELS))):
            needing_rules |= only(near) | only_if(game.around[near][ADJACENT], has(enemies, near))
    return needing_rules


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
    wins = only_if(is_above, has(cases, 2))
    wins |= only_if(lead & ~is_above, has(cases, 1))
    wins |= only_if(~lead, has(cases, 0))
    return game.touched[cell][((wins & _TOP_BITS) * _GATHERING >> 28) & 0xF]
