"""Duels, and the waves that they are fought in."""

from . import codes, registers
from .actions import run_triggers
from .board import cards_of, free_cells, set_owner
from .codes import JUDGED, MEASURING, NO_RULE, NOWHERE, WAVE_FOUGHT
from .jitable import inlined, jitable
from .machine import duel_offset
from .masks import Mask, has, members, only
from .rules import any_holds, changed, evaluate, has_rules, last_that_holds, rules_of, value_of
from .state import Game, State, note
from .turning import turn_card

_LONGEST_LINE = 8


@inlined
def fight_wave(game: Game, state: State, attackers: Mask) -> Mask:
    """Fight one wave and return the cells that attack in the next."""
    attackers &= state.owned[state.mover]
    beaten, cascading = _judge_duels(game, state, attackers)
    state.captured |= beaten
    for cell in members(beaten):
        set_owner(state, cell, state.mover)
        state.flips[cell] += 1
    note(state, WAVE_FOUGHT, NO_RULE, 0, 0)
    # Every owner changes before any card turns: a face rule may look at its neighbours.
    for cell in members(beaten):
        turn_card(game, state, cell)
    if _has_duel_triggers(game):
        _run_duel_triggers(game, state, attackers)
    return cascading


@inlined
def _has_duel_triggers(game: Game) -> bool:
    return has_rules(game, codes.ON_CAPTURE) or has_rules(game, codes.ON_HOLD)


@inlined
def _judge_duels(game: Game, state: State, attackers: Mask) -> tuple[Mask, Mask]:
    targets = state.occupied & ~cards_of(state, game.team[state.mover]) & ~state.captured
    beaten = cascading = 0
    for attacker in members(attackers):
        reach = _reach_of(game, state, attacker)
        if game.reads_duels:
            _measure_all(game, state, attacker, reach)
        contested = capturing = holding = 0
        for direction in range(4):
            contested |= (
                has(targets, _reached(game, state, attacker, direction, reach)) << direction
            )
        for direction in members(contested):
            defender = _reached(game, state, attacker, direction, reach)
            _measure(game, state, attacker, direction, defender)
            won = any_holds(game, state, codes.CAPTURE)
            if has_rules(game, codes.PROTECT) and won:
                won = 1 - any_holds(game, state, codes.PROTECT)
            if has_rules(game, codes.CASCADE):
                cascading |= only(defender) & -_cascades(game, state, won)
            note(state, JUDGED, NO_RULE, won, 0)
            capturing |= (won & ~has(beaten, defender)) << direction
            holding |= (1 - won) << direction
            beaten |= only(defender) & -won
        state.capturing[attacker] = capturing
        state.holding[attacker] = holding
    return beaten, cascading


@inlined
def _cascades(game: Game, state: State, won: int) -> int:
    """Asked of a lost duel too, which costs less than a branch that no processor can predict."""
    result = 0
    for rule in rules_of(game, codes.CASCADE):
        if state.wave == 1 or game.mode[rule] == codes.FULLY:
            holds = won & evaluate(game, state, game.condition[rule])
            note(state, codes.TESTED, rule, holds, 0)
            result |= holds
    return result


@inlined
def _reach_of(game: Game, state: State, attacker: int) -> int:
    if not has_rules(game, codes.REACH):
        return 1
    state.registers[registers.CARD] = attacker
    rule = last_that_holds(game, state, codes.REACH)
    return 1 if rule == NO_RULE else evaluate(game, state, game.amount[rule])


@inlined
def _reached(game: Game, state: State, attacker: int, direction: int, reach: int) -> int:
    """The first cell within reach that is not free, or else the last."""
    cell = game.step[attacker][direction]
    if reach == 1:
        return cell
    for _ in range(1, min(reach, _LONGEST_LINE)):
        if has(free_cells(game, state), cell):
            cell = game.step[cell][direction]
    return NOWHERE if reach < 1 or cell == attacker else cell


@inlined
def _measure(game: Game, state: State, attacker: int, direction: int, defender: int) -> None:
    """Work out both sides of a duel into the registers. A wall has no defender."""
    note(state, MEASURING, NO_RULE, attacker, direction)
    opposite = direction ^ 2
    attack = value_of(game, state, attacker, direction)
    defense = 0 if defender == NOWHERE else value_of(game, state, defender, opposite)
    state.registers[registers.ATTACKER] = attacker
    state.registers[registers.DEFENDER] = defender
    state.registers[registers.VICTIM] = state.owner[defender]
    state.registers[registers.DIRECTION] = direction
    state.registers[registers.BASE_ATTACK] = attack
    state.registers[registers.BASE_DEFENSE] = defense
    if defender != NOWHERE:
        attack = changed(game, state, codes.ATTACK, attack, attacker, direction)
        defense = changed(game, state, codes.DEFENSE, defense, defender, opposite)
    state.registers[registers.ATTACK] = attack
    state.registers[registers.DEFENSE] = defense
    if game.reads_duels or _has_duel_triggers(game):
        for field in range(registers.DUEL_FIELDS):
            state.duels[duel_offset(attacker, direction) + field] = state.registers[field]


@jitable
def _measure_all(game: Game, state: State, attacker: int, reach: int) -> None:
    """Work out `duels` and `walls`, which a rule may read while it judges any one duel."""
    duels = walls = 0
    for direction in range(4):
        defender = _reached(game, state, attacker, direction, reach)
        if has(state.occupied, defender):
            duels |= only(direction)
        elif not has(game.playable, game.step[attacker][direction]):
            walls |= only(direction)
            defender = NOWHERE
        else:
            continue
        _measure(game, state, attacker, direction, defender)
    state.registers[registers.DUELS] = duels
    state.registers[registers.WALLS] = walls


@jitable
def _run_duel_triggers(game: Game, state: State, attackers: Mask) -> None:
    for attacker in members(attackers):
        capturing = state.capturing[attacker]
        for direction in members(capturing | state.holding[attacker]):
            for field in range(registers.DUEL_FIELDS):
                state.registers[field] = state.duels[duel_offset(attacker, direction) + field]
            run_triggers(
                game, state, codes.ON_CAPTURE if has(capturing, direction) else codes.ON_HOLD
            )
