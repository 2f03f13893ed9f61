"""Which way each pushed card goes, and which goes first."""

from ... import grid
from .board import distance, free_cells
from .codes import DIRECTIONS, FIRST_WAY, NOWHERE
from .compiling import inlined, jitable
from .masks import Mask, first, has, members
from .state import Game, State


@inlined
def _lead(cell: int, way: int, is_toward: bool) -> int:
    """Higher for a card that is further in front."""
    ahead = -distance(cell, way)
    if way >= FIRST_WAY:
        down, across = grid.STEPS[way - FIRST_WAY]
        ahead = down * (cell // grid.SIDE) + across * (cell % grid.SIDE)
    return ahead if is_toward else -ahead


@jitable
def foremost(cells: Mask, way: int, is_toward: bool) -> int:
    found = first(cells)
    for cell in members(cells):
        if _lead(cell, way, is_toward) > _lead(found, way, is_toward):
            found = cell
    return found


@inlined
def _direction_to(game: Game, cell: int, way: int) -> int:
    """DIRECTIONS for a cell that is not in line with this one."""
    if way >= FIRST_WAY:
        return way - FIRST_WAY
    for direction in range(DIRECTIONS):
        further = game.unwrapped_step[cell][direction]
        while further != NOWHERE:
            if further == way:
                return direction
            further = game.unwrapped_step[further][direction]
    return DIRECTIONS


@jitable
def landing(game: Game, state: State, cell: int, way: int, is_toward: bool, is_full: bool) -> int:
    direction = _direction_to(game, cell, way)
    if direction == DIRECTIONS:
        return cell
    if not is_toward:
        direction ^= 2
    while has(free_cells(state), game.unwrapped_step[cell][direction]):
        cell = game.unwrapped_step[cell][direction]
        if not is_full or cell == way:
            break
    return cell
