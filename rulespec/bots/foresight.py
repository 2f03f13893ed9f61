"""Guesses what each play would be worth from its duels alone, far faster than playing it."""

from ..engine.core import codes
from ..engine.core.abilities import has_match_rules, has_rules
from ..engine.core.board import (
    cards_of,
    free_cells,
    put_card,
    set_facing,
    set_owner,
    take_card_off,
    turned,
)
from ..engine.core.codes import SIDES
from ..engine.core.compiling import inlined, jitable
from ..engine.core.duels import judge_duels
from ..engine.core.masks import Mask, first, has, members, only, only_if
from ..engine.core.plain_duels import attackers_needing_rules, beaten_by, defenses_around
from ..engine.core.scoring import worth
from ..engine.core.state import Game, State, copy_position
from ..engine.core.turning import face_rule
from . import appraising, skill
from .imagining import imagine
from .memory import Memory


@jitable
def foresee(game: Game, start: State, trial: State, memory: Memory) -> None:
    """Add to the `promise` of each listed play what it would gain, were the present guess true."""
    copy_position(game, start, trial)
    imagine(game, trial, memory)
    trial.hidden = memory.foreseen = 0
    seat, free = start.mover, free_cells(start)
    enemies, ours = start.occupied & ~cards_of(start, game.team[seat]), memory.stakes[seat]
    _weigh_captures(game, trial, memory, enemies)
    able_slots = _weigh_hand(game, trial, memory)
    are_compared = game.plain_duel or (game.compared and not has_rules(game, codes.CASCADE))
    needing_rules = attackers_needing_rules(game, trial, enemies) if are_compared else game.area
    reaches_far = int(_reaches_far(game, codes.REACH) or _reaches_far(game, codes.FIGHT))
    for cell in members(free):
        sides, turns = appraising.open_sides(game, free, cell), _turns(game, trial, cell)
        shared = appraising.worth_of_cell(memory, cell, sides, ours, 0)
        shared -= _close_sides(game, trial, memory, cell, 1)
        defenses = defenses_around(game, trial, cell)
        is_near = int(game.around[cell][codes.ADJACENT] & enemies != 0)
        is_ruled = has(needing_rules, cell) & (is_near | reaches_far)
        for slot in range(start.hand_size[seat]):
            if not has(start.allowed[slot], cell):
                continue
            card = trial.card_of[trial.hands[seat][slot]]
            numbers = memory.numbers[slot] if turns else game.printed_numbers[card]
            gain = shared + memory.slot_gains[slot]
            gain += appraising.worth_of_numbers(memory, numbers, sides, ours, 0)
            beaten = beaten_by(game, cell, numbers, defenses) & enemies
            memory.cascading = only_if(beaten, game.cascading_waves > 0)
            if is_ruled | (has(able_slots, slot) & int(enemies != 0)):
                beaten = _beaten_by_rules(game, trial, memory, slot, cell, turns)
            if memory.cascading:
                beaten = _with_cascades(game, trial, memory, beaten)
            for fallen in members(beaten):
                gain += memory.gains[fallen]
            memory.promise[cell][slot] += gain
        _close_sides(game, trial, memory, cell, -1)


@inlined
def _reaches_far(game: Game, kind: int) -> bool:
    return has_match_rules(game, kind) or has(game.aura_kinds, kind) != 0


@inlined
def _turns(game: Game, state: State, cell: int) -> int:
    """Whether a card that comes to be ours there is turned."""
    return int(not has(game.ruled_turning, cell) or _is_turned_by_a_rule(game, state, cell))


@jitable
def _is_turned_by_a_rule(game: Game, state: State, cell: int) -> bool:
    return face_rule(game, state, cell) != codes.NO_RULE


@inlined
def _weigh_captures(game: Game, state: State, memory: Memory, enemies: Mask) -> None:
    seat, free = state.mover, free_cells(state)
    ours, sign = memory.stakes[seat], 1 - 2 * game.lowest_wins
    for cell in members(enemies):
        card, theirs = state.card[cell], memory.stakes[state.owner[cell]]
        quarters = game.facing_for_color[card][state.color[seat]] - state.facing[cell]
        taken = turned(state.numbers[cell], quarters * _turns(game, state, cell))
        points = worth(game, state, cell) if has_rules(game, codes.SCORE) else 1
        sides, swing = appraising.open_sides(game, free, cell), ours - theirs
        memory.once_taken[cell] = taken
        memory.gains[cell] = (
            appraising.weighed(memory, skill.LEAD, sign * points * swing, 0)
            + appraising.worth_of_cell(memory, cell, sides, swing, 0)
            + appraising.worth_of_ability(game, memory, skill.LAID_ABILITY, card, swing, 0)
            + appraising.worth_of_numbers(memory, taken, sides, ours, 0)
            - appraising.worth_of_numbers(memory, state.numbers[cell], sides, theirs, 0)
        )


@inlined
def _weigh_hand(game: Game, state: State, memory: Memory) -> Mask:
    """Gives the slots whose cards attack by rules of their own."""
    seat, able_slots = state.mover, 0
    for slot in range(state.hand_size[seat]):
        card = state.card_of[state.hands[seat][slot]]
        facing = game.facing_for_color[card][state.color[seat]]
        memory.numbers[slot] = turned(game.printed_numbers[card], facing)
        memory.slot_gains[slot] = appraising.worth_of_ability(
            game, memory, skill.LAID_ABILITY, card, memory.stakes[seat], 0
        ) - appraising.worth_in_hand(game, memory, card, 0)
        able_slots |= only_if(only(slot), has(game.spoiled_shortcuts[card], codes.ITS_ATTACKS))
    return able_slots


@inlined
def _close_sides(game: Game, state: State, memory: Memory, cell: int, sign: int) -> int:
    """What the sides that face a cell are worth. They leave the gains or, with -1, come back."""
    ours, total = memory.stakes[state.mover], 0
    for way in range(SIDES):
        other, side = game.step[cell][way], way ^ 2
        stake = memory.stakes[state.owner[other]]
        now = appraising.worth_of_opening(memory, other, side, stake, 0)
        now += appraising.worth_of_number(memory, state.numbers[other], side, stake, 0)
        taken = appraising.worth_of_opening(memory, other, side, ours, 0)
        taken += appraising.worth_of_number(memory, memory.once_taken[other], side, ours, 0)
        memory.gains[other] += sign * (now - taken)
        total += now
    return total


@jitable
def _beaten_by_rules(
    game: Game, state: State, memory: Memory, slot: int, cell: int, turns: int
) -> Mask:
    seat, previous = state.mover, state.previous
    put_card(game, state, cell, state.hands[seat][slot], seat)
    set_facing(state, cell, turns * game.facing_for_color[state.card[cell]][state.color[seat]])
    state.previous, state.placed = state.placed, cell
    beaten = _judged(game, state, memory, cell, 1)
    take_card_off(game, state, cell)
    state.previous, state.placed = previous, state.previous
    return beaten


@jitable
def _judged(game: Game, state: State, memory: Memory, attacker: int, wave: int) -> Mask:
    """Every play meets the same dice."""
    rolls, state.wave, state.captured = state.rolls, wave, 0
    beaten, cascading = judge_duels(game, state, only(attacker))
    state.rolls, memory.cascading = rolls, cascading
    return beaten


@jitable
def _with_cascades(game: Game, state: State, memory: Memory, beaten: Mask) -> Mask:
    """What each card beats once it is captured is judged once, whichever play captures it."""
    waiting = reached = memory.cascading
    while waiting:
        cell = first(waiting)
        if not has(memory.foreseen, cell):
            owner, numbers = state.owner[cell], state.numbers[cell]
            set_owner(state, cell, state.mover)
            state.numbers[cell] = memory.once_taken[cell]
            memory.would_beat[cell] = _judged(game, state, memory, cell, 2)
            memory.would_cascade[cell] = memory.cascading
            memory.foreseen |= only(cell)
            set_owner(state, cell, owner)
            state.numbers[cell] = numbers
        beaten |= memory.would_beat[cell]
        waiting = waiting & ~only(cell) | memory.would_cascade[cell] & ~reached
        reached |= waiting
    return beaten
