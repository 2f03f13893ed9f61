"""The register machine that works out expressions."""

from . import operations as op
from .board import around_cells, cards_of, clamp, free_cells, friends_of, group_of, printed
from .jitable import inlined, jitable
from .masks import count, first, has, only
from .registers import ATTACKER, DEFENDER, DIRECTION, DUEL_FIELDS
from .state import EXTRA, LEFT, OPERATION, RIGHT, TARGET, Game, State


@inlined
def compare(left: int, right: int, cases: int) -> int:
    return (cases >> (int(left >= right) + int(left > right))) & 1


@inlined
def duel_offset(attacker: int, direction: int) -> int:
    return (attacker * 4 + direction) * DUEL_FIELDS


@jitable
def run(game: Game, state: State, start: int) -> int:
    address = start
    while True:
        instruction = game.code[address]
        operation, extra = instruction[OPERATION], instruction[EXTRA]
        left, right = state.registers[instruction[LEFT]], state.registers[instruction[RIGHT]]
        address += 1
        if operation >= op.COMPARE:
            result = _compute(game, state, operation, left, right, extra)
            state.registers[instruction[TARGET]] = result
        elif operation == op.RETURN_COMPARISON:
            return compare(left, right, extra)
        elif operation == op.RETURN:
            return left
        elif operation == op.NEXT_MEMBER and left:
            state.registers[instruction[TARGET]] = first(left)
            state.registers[instruction[LEFT]] = left & ~only(first(left))
        elif operation == op.JUMP_IF:
            if left:
                address = extra
        elif operation == op.JUMP or not left:
            address = extra


@inlined
def _compute(game: Game, state: State, operation: int, left: int, right: int, extra: int) -> int:
    if operation < op.UNION:
        return _calculate(operation, left, right, extra)
    if operation < op.TURN:
        return _combine(operation, left, right)
    if operation < op.CELL_FACT:
        return _read_match(game, state, operation, left, extra)
    if operation < op.OWNED:
        return _read_cell(game, state, operation, left, extra)
    return _read_player(game, state, operation, left, extra)


@inlined
def _calculate(operation: int, left: int, right: int, extra: int) -> int:
    if operation == op.COMPARE:
        return compare(left, right, extra)
    if operation == op.COPY:
        return left
    if operation == op.ADD:
        return clamp(left + right)
    if operation == op.MULTIPLY:
        return clamp(left * right)
    if operation == op.NEGATE:
        return -left
    if operation == op.ABS:
        return abs(left)
    if operation == op.MOD:
        return left % right if right >= 1 else 0
    if operation == op.MIN:
        return min(left, right)
    return max(left, right)


@inlined
def _combine(operation: int, left: int, right: int) -> int:
    if operation == op.UNION:
        return left | right
    if operation == op.INTERSECT:
        return left & right
    if operation == op.EXCLUDE:
        return left & ~right
    if operation == op.INCLUDE:
        return left | only(right)
    if operation == op.HAS:
        return has(left, right)
    return count(left)


@inlined
def _read_match(game: Game, state: State, operation: int, left: int, extra: int) -> int:
    if operation == op.TURN:
        return clamp(state.turn)
    if operation == op.ROUND:
        return clamp(state.round)
    if operation == op.CARDS:
        return state.occupied
    if operation == op.EMPTY:
        return free_cells(game, state)
    if operation == op.MOVER:
        return state.mover
    if operation == op.OPPONENTS:
        return (only(game.player_count) - 1) & ~game.team[state.mover]
    if operation == op.PLACED:
        return state.placed
    if operation == op.CAPTURED:
        return state.captured
    if operation == op.WAVE:
        return state.wave
    if operation == op.BEYOND:
        return game.step[state.registers[DEFENDER]][state.registers[DIRECTION]]
    if operation == op.AROUND_CELL:
        return game.around[left][extra]
    if operation == op.AROUND_CELLS:
        return around_cells(game, left, extra)
    if operation == op.GROUP:
        return group_of(game, state, left)
    return state.duels[duel_offset(state.registers[ATTACKER], left) + extra]


@inlined
def _read_cell(game: Game, state: State, operation: int, cell: int, extra: int) -> int:
    if operation == op.CELL_FACT:
        return game.cell_facts[cell][extra]
    if operation == op.CARD_FACT:
        return game.card_facts[state.card[cell]][extra]
    if operation == op.OWNER:
        return state.owner[cell]
    if operation == op.PRINTED:
        return printed(game, state, cell, extra)
    if operation == op.FLIPS:
        return clamp(state.flips[cell])
    if operation == op.COUNTER:
        return state.counters[extra][cell]
    if not has(state.occupied, cell):
        return 0
    if operation == op.AGE:
        return clamp(state.turn - state.placed_on_turn[cell])
    neighbours = game.around[cell][op.ADJACENT] & state.occupied
    if operation == op.ALLIES:
        return count(neighbours & friends_of(game, state, cell))
    return count(neighbours & ~friends_of(game, state, cell))


@inlined
def _read_player(game: Game, state: State, operation: int, seat: int, extra: int) -> int:
    if operation == op.OWNED:
        return state.owned[seat]
    if operation == op.OWNED_BY_ANY:
        return cards_of(state, seat)
    if operation == op.SCORE:
        return state.scores[seat]
    if operation == op.HAND:
        return state.hand_size[seat]
    return game.seat_facts[seat][extra]
