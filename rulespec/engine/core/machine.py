"""The register machine that works out expressions."""

from . import codes
from .compiling import jitable
from .masks import first, only
from .readings import compare, membership, read
from .state import LEFT, OPERATION, RIGHT, TARGET, WHICH, Game, State


@jitable
def run(game: Game, state: State, start: int) -> int:
    address = start
    while True:
        instruction = game.code[address]
        operation, which = instruction[OPERATION], instruction[WHICH]
        left, right = state.registers[instruction[LEFT]], state.registers[instruction[RIGHT]]
        address += 1
        if operation >= codes.FIRST_READING:
            state.registers[instruction[TARGET]] = read(
                operation - codes.FIRST_READING, game, state, which, left, right
            )
        elif operation == codes.RETURN_COMPARISON:
            return compare(left, right, which)
        elif operation == codes.RETURN_MEMBERSHIP:
            return membership(left, right, which)
        elif operation == codes.RETURN:
            return left
        elif operation == codes.NEXT_MEMBER and left:
            state.registers[instruction[TARGET]] = first(left)
            state.registers[instruction[LEFT]] = left & ~only(first(left))
        elif operation == codes.JUMP_IF:
            if left:
                address = which
        elif operation == codes.JUMP or not left:
            address = which
