"""Finding out whether rules hold, and what they make of a number."""

from . import operations as op
from .board import clamp, printed
from .codes import CHANGED, NO_RULE, TESTED, VALUE
from .jitable import inlined, jitable
from .machine import compare, run
from .registers import CARD, NUMBER, SIDE
from .scoring import tally_scores
from .state import EXTRA, LEFT, OPERATION, RIGHT, Game, State, note


@inlined
def evaluate(game: Game, state: State, address: int) -> int:
    # Most expressions are one value or one comparison, and need not start the machine.
    instruction = game.code[address]
    left = state.registers[instruction[LEFT]]
    if instruction[OPERATION] == op.RETURN:
        return left
    if instruction[OPERATION] == op.RETURN_COMPARISON:
        return compare(left, state.registers[instruction[RIGHT]], instruction[EXTRA])
    return _evaluate_in_full(game, state, address)


@jitable
def _evaluate_in_full(game: Game, state: State, address: int) -> int:
    if game.code[address][OPERATION] == op.TALLY_SCORES:
        tally_scores(game, state)
        address += 1
    return run(game, state, address)


@inlined
def rules_of(game: Game, kind: int) -> range:
    return range(game.first_rule[kind], game.first_rule[kind + 1])


@inlined
def has_rules(game: Game, kind: int) -> bool:
    return game.first_rule[kind] != game.first_rule[kind + 1]


@inlined
def holds(game: Game, state: State, rule: int) -> int:
    result = evaluate(game, state, game.condition[rule])
    note(state, TESTED, rule, result, 0)
    return result


@inlined
def any_holds(game: Game, state: State, kind: int) -> int:
    result = 0
    for rule in rules_of(game, kind):
        result |= holds(game, state, rule)
    return result


@inlined
def last_that_holds(game: Game, state: State, kind: int) -> int:
    rule = game.first_rule[kind + 1] - 1
    while rule >= game.first_rule[kind]:
        if holds(game, state, rule):
            return rule
        rule -= 1
    return NO_RULE


@inlined
def changed(game: Game, state: State, kind: int, number: int, cell: int, side: int) -> int:
    """A number on one side of a card, after the `value`, `attack` or `defense` rules."""
    if has_rules(game, kind):
        return _apply_changes(game, state, kind, number, cell, side)
    return number


@jitable
def _apply_changes(game: Game, state: State, kind: int, number: int, cell: int, side: int) -> int:
    state.registers[CARD] = cell
    state.registers[SIDE] = side
    state.registers[NUMBER] = printed(game, state, cell, side)
    for rule in rules_of(game, kind):
        if holds(game, state, rule):
            change = evaluate(game, state, game.amount[rule])
            note(state, CHANGED, rule, change, 0)
            number = clamp(number + change)
    return number


@inlined
def value_of(game: Game, state: State, cell: int, side: int) -> int:
    return changed(game, state, VALUE, printed(game, state, cell, side), cell, side)
