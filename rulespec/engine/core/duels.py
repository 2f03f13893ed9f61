"""Measures and judges duels. It changes nothing on the board."""

from . import codes, registers
from .abilities import has_rules, rule_of_try, tries
from .board import cards_of, free_cells
from .codes import NO_RULE, NOWHERE, SIDES
from .compiling import inlined, jitable
from .evaluation import any_holds, changed, evaluate, holds, last_that_holds, value_of
from .masks import Mask, has, members, only, only_if
from .plain_duels import attackers_needing_rules, beaten_by, defenses_around
from .readings import duel_offset
from .state import OPERATION, Game, State, note


@inlined
def judge_duels(game: Game, state: State, attackers: Mask) -> tuple[Mask, Mask]:
    """The cells that are beaten, and those of them that cascade."""
    enemies = state.occupied & ~cards_of(state, game.team[state.mover]) & ~state.captured
    beaten = cascading = 0
    if game.plain_duel and not state.is_followed:
        needing_rules = (
            attackers_needing_rules(game, state, enemies) if state.able | state.hidden else 0
        )
        if not attackers & needing_rules:
            for attacker in members(attackers):
                defenses = defenses_around(game, state, attacker)
                beaten |= beaten_by(game, attacker, state.numbers[attacker], defenses) & enemies
                state.capturing[attacker] = state.holding[attacker] = 0
            return beaten, only_if(beaten, state.wave <= game.cascading_waves)
    for attacker in members(attackers):
        reach, ways = 1, codes.STRAIGHT_WAYS
        contested = capturing = holding = 0
        if has_rules(game, codes.REACH) or has_rules(game, codes.FIGHT):
            reach, ways = _reach_of(game, state, attacker), _ways_of(game, state, attacker)
            for direction in members(ways):
                contested |= (
                    has(enemies, _reached(game, state, attacker, direction, reach)) << direction
                )
        else:
            for direction in range(SIDES):
                contested |= has(enemies, game.step[attacker][direction]) << direction
        if game.measures_first and contested:
            _measure_all(game, state, attacker, reach, ways, contested)
        for direction in members(contested):
            defender = _reached(game, state, attacker, direction, reach)
            if game.measures_first:
                recall_duel(state, attacker, direction)
            else:
                _measure(game, state, attacker, direction, defender)
            note(state, codes.JUDGING, NO_RULE, 0, 0)
            won = any_holds(game, state, codes.CAPTURE, attacker)
            if has_rules(game, codes.PROTECT) and won:
                won = 1 - any_holds(game, state, codes.PROTECT, defender)
            if has_rules(game, codes.CASCADE):
                cascading |= only_if(only(defender), _cascades(game, state, attacker, won))
            note(state, codes.JUDGED, NO_RULE, won, 0)
            capturing |= (won & ~has(beaten, defender)) << direction
            holding |= (1 - won) << direction
            beaten |= only_if(only(defender), won)
            state.fought |= only(attacker) | only(defender)
        state.capturing[attacker] = capturing
        state.holding[attacker] = holding
    return beaten, cascading


@inlined
def evaluate_ahead(game: Game, state: State, address: int) -> int:
    """For a `forbid` or a trigger, which may read `targets`."""
    if game.code[address][OPERATION] == codes.LOOK_AHEAD:
        _find_targets(game, state)
        address += 1
    return evaluate(game, state, address)


@jitable
def _find_targets(game: Game, state: State) -> None:
    card, wave = state.registers[registers.CARD], state.wave
    state.wave = state.is_looking_ahead = state.skips_dice = 1
    state.registers[registers.TARGETS] = judge_duels(
        game, state, only(card) & state.owned[state.mover]
    )[0]
    state.is_looking_ahead = state.skips_dice = 0
    state.registers[registers.CARD], state.wave = card, wave


@jitable
def is_saved(game: Game, state: State, cell: int) -> bool:
    """Whether a `protect` rule holds against a capture with no duel."""
    defender, victim, result = (
        state.registers[registers.DEFENDER],
        state.registers[registers.VICTIM],
        0,
    )
    state.registers[registers.DEFENDER], state.registers[registers.VICTIM] = cell, state.owner[cell]
    start, end = tries(game, state, codes.PROTECT, cell)
    for index in range(start, end):
        rule = rule_of_try(state, index)
        if not result and not game.needs_duel[rule] and holds(game, state, rule):
            note(state, codes.SAVED, rule, cell, 0)
            result = 1
    state.registers[registers.DEFENDER], state.registers[registers.VICTIM] = defender, victim
    return result != 0


@inlined
def recall_duel(state: State, attacker: int, direction: int) -> None:
    for field in range(registers.DUEL_FIELDS):
        state.registers[field] = state.duels[duel_offset(attacker, direction) + field]


@inlined
def _cascades(game: Game, state: State, attacker: int, won: int) -> int:
    """Asked of a lost duel too, which costs less than a branch that no processor can predict."""
    result = 0
    start, end = tries(game, state, codes.CASCADE, attacker)
    for index in range(start, end):
        rule = rule_of_try(state, index)
        if state.wave == 1 or game.mode[rule] == codes.FULLY:
            does_hold = won & evaluate(game, state, game.condition[rule])
            note(state, codes.TESTED, rule, does_hold, 0)
            result |= does_hold
    return result


@jitable
def _reach_of(game: Game, state: State, attacker: int) -> int:
    rule = last_that_holds(game, state, codes.REACH, attacker)
    return 1 if rule == NO_RULE else evaluate(game, state, game.amount[rule])


@inlined
def _ways_of(game: Game, state: State, attacker: int) -> Mask:
    rule = last_that_holds(game, state, codes.FIGHT, attacker)
    if rule != NO_RULE and game.mode[rule] == codes.DIAGONALLY:
        return codes.DIAGONAL_WAYS
    if rule != NO_RULE and game.mode[rule] == codes.ALL_AROUND:
        return codes.STRAIGHT_WAYS | codes.DIAGONAL_WAYS
    return codes.STRAIGHT_WAYS


@inlined
def _reached(game: Game, state: State, attacker: int, direction: int, reach: int) -> int:
    """The first cell within reach that is not free, or else the last."""
    cell = game.step[attacker][direction]
    if reach == 1:
        return cell
    distance = 1
    # Across a wrapped edge the way leads back to the attacker, whose cell is not free.
    while distance < reach and has(free_cells(state), cell):
        cell = game.step[cell][direction]
        distance += 1
    return NOWHERE if reach < 1 or cell == attacker else cell


@jitable
def _stronger_side(game: Game, state: State, cell: int, corner: int) -> int:
    one, other = corner - SIDES, (corner + 1) % SIDES
    return (
        other
        if cell != NOWHERE and value_of(game, state, cell, other) > value_of(game, state, cell, one)
        else one
    )


@inlined
def _measure(game: Game, state: State, attacker: int, direction: int, defender: int) -> None:
    """Work out both sides of a duel into the registers. A wall has no defender."""
    side, other_side = direction, direction ^ 2
    if direction >= SIDES:
        side, other_side = (
            _stronger_side(game, state, attacker, side),
            _stronger_side(game, state, defender, other_side),
        )
    state.registers[registers.ATTACKER] = attacker
    state.registers[registers.DEFENDER] = defender
    state.registers[registers.VICTIM] = state.owner[defender]
    state.registers[registers.DIRECTION] = direction
    note(state, codes.MEASURING, NO_RULE, side, other_side)
    attack = value_of(game, state, attacker, side)
    defense = 0 if defender == NOWHERE else value_of(game, state, defender, other_side)
    state.registers[registers.BASE_ATTACK] = attack
    state.registers[registers.BASE_DEFENSE] = defense
    if defender != NOWHERE:
        attack = changed(game, state, codes.ATTACK, attack, attacker, side)
        defense = changed(game, state, codes.DEFENSE, defense, defender, other_side)
    state.registers[registers.ATTACK] = attack
    state.registers[registers.DEFENSE] = defense
    if game.duel_room:
        for field in range(registers.DUEL_FIELDS):
            state.duels[duel_offset(attacker, direction) + field] = state.registers[field]


@jitable
def _measure_all(
    game: Game, state: State, attacker: int, reach: int, ways: Mask, contested: Mask
) -> None:
    """Before any is judged: a rule may read `duels` and `walls`, and dice are rolled in this order."""
    duels = walls = 0
    for direction in members(ways):
        defender = _reached(game, state, attacker, direction, reach)
        if has(state.occupied, defender):
            duels |= only(direction)
        elif not has(state.playable, game.step[attacker][direction]):
            walls |= only(direction)
            defender = NOWHERE
        else:
            continue
        state.skips_dice = state.is_looking_ahead | 1 - has(contested, direction)
        _measure(game, state, attacker, direction, defender)
    state.skips_dice = state.is_looking_ahead
    state.registers[registers.DUELS] = duels
    state.registers[registers.WALLS] = walls
