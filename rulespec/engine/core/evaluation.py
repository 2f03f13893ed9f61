"""Finding out whether rules hold, and what they make of a number."""

from . import codes, registers
from .abilities import has_rules, rule_of_try, tries
from .board import boost_of, clamp, printed
from .codes import NO_RULE
from .compiling import inlined, jitable
from .machine import run
from .readings import compare, membership
from .scoring import tally_scores
from .state import LEFT, OPERATION, RIGHT, WHICH, Game, State, note


@inlined
def evaluate(game: Game, state: State, address: int) -> int:
    # Most expressions are one value or one test, and need not start the machine.
    instruction = game.code[address]
    left = state.registers[instruction[LEFT]]
    if instruction[OPERATION] == codes.RETURN:
        return left
    if instruction[OPERATION] == codes.RETURN_COMPARISON:
        return compare(left, state.registers[instruction[RIGHT]], instruction[WHICH])
    if instruction[OPERATION] == codes.RETURN_MEMBERSHIP:
        return membership(left, state.registers[instruction[RIGHT]], instruction[WHICH])
    return _evaluate_in_full(game, state, address)


@jitable
def _evaluate_in_full(game: Game, state: State, address: int) -> int:
    if game.code[address][OPERATION] == codes.TALLY_SCORES:
        tally_scores(game, state)
        address += 1
    return run(game, state, address)


@inlined
def holds(game: Game, state: State, rule: int) -> int:
    result = evaluate(game, state, game.condition[rule])
    note(state, codes.TESTED, rule, result, 0)
    return result


@inlined
def any_holds(game: Game, state: State, kind: int, subject: int) -> int:
    """All are tried, so that the lab can count each, unless that would roll a die too many."""
    result = 0
    start, end = tries(game, state, kind, subject)
    for index in range(start, end):
        result |= holds(game, state, rule_of_try(state, index))
        if game.rolls_in_duels and result:
            break
    return result


@inlined
def last_that_holds(game: Game, state: State, kind: int, cell: int) -> int:
    state.registers[registers.CARD] = cell
    start, index = tries(game, state, kind, cell)
    while index > start:
        index -= 1
        rule = rule_of_try(state, index)
        if holds(game, state, rule):
            return rule
    return NO_RULE


@inlined
def changed(game: Game, state: State, kind: int, number: int, cell: int, side: int) -> int:
    """A number on one side of a card, after the `value`, `attack` or `defense` rules."""
    if has_rules(game, kind):
        return _apply_changes(game, state, kind, number, cell, side)
    return number


@jitable
def _apply_changes(game: Game, state: State, kind: int, number: int, cell: int, side: int) -> int:
    state.registers[registers.CARD] = cell
    state.registers[registers.SIDE] = side
    state.registers[registers.NUMBER] = printed(state, cell, side)
    start, end = tries(game, state, kind, cell)
    for index in range(start, end):
        rule = rule_of_try(state, index)
        if holds(game, state, rule):
            change = evaluate(game, state, game.amount[rule])
            note(state, codes.CHANGED, rule, change, 0)
            number = clamp(number + change)
    return number


@inlined
def value_of(game: Game, state: State, cell: int, side: int) -> int:
    number = printed(state, cell, side)
    if game.boost_row != codes.NO_ROW:
        number = clamp(number + boost_of(game, state, cell))
    return changed(game, state, codes.VALUE, number, cell, side)
