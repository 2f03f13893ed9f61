"""Waves of duels, and what waits until they are over."""

from . import codes, registers
from .abilities import has_rules
from .board import count_captures, take_card, turn_face_up
from .codes import NO_RULE, NOBODY, NOWHERE
from .compiling import inlined, jitable
from .duels import judge_duels, recall_duel
from .masks import Mask, has, members, only
from .state import Game, State, note
from .triggers import run_triggers
from .turning import point_north, turn_card


@inlined
def fight(game: Game, state: State, cell: int) -> None:
    """All the waves that begin with one card of the mover's."""
    attackers = only(cell)
    state.wave = 0
    while attackers:
        state.wave += 1
        attackers = _fight_wave(game, state, attackers & state.owned[state.mover])
    state.deepest_wave = max(state.deepest_wave, state.wave)


@inlined
def _fight_wave(game: Game, state: State, attackers: Mask) -> Mask:
    """Gives the cells that attack in the next."""
    state.fought = 0
    beaten, cascading = judge_duels(game, state, attackers)
    for cell in members(state.fought & state.hidden):
        turn_face_up(state, cell)
        note(state, codes.CAME_UP, NO_RULE, cell, 0)
    count_captures(state, beaten, state.mover)
    # Every owner changes before a face rule is tried, since it may look at the neighbours.
    is_ruled = beaten & game.ruled_turning | state.is_followed
    for cell in members(beaten):
        take_card(state, cell, state.mover)
        if not is_ruled:
            point_north(game, state, cell, state.color[state.mover])
    note(state, codes.WAVE_FOUGHT, NO_RULE, 0, 0)
    for cell in members(beaten if is_ruled else 0):
        turn_card(game, state, cell)
    if has_rules(game, codes.ON_CAPTURE) or has_rules(game, codes.ON_HOLD):
        _run_duel_triggers(game, state, attackers)
    return cascading


@jitable
def _run_duel_triggers(game: Game, state: State, attackers: Mask) -> None:
    for attacker in members(attackers):
        capturing = state.capturing[attacker]
        for direction in members(capturing | state.holding[attacker]):
            event = codes.ON_CAPTURE if has(capturing, direction) else codes.ON_HOLD
            if has_rules(game, event):
                recall_duel(state, attacker, direction)
                run_triggers(game, state, event)


@inlined
def run_event(game: Game, state: State, event: int) -> None:
    """Its triggers, and then what they leave waiting."""
    if has_rules(game, event):
        run_triggers(game, state, event)
        run_waiting(game, state)


@inlined
def run_waiting(game: Game, state: State) -> None:
    if state.waiting_count:
        _run_waiting(game, state)


@jitable
def _run_waiting(game: Game, state: State) -> None:
    mover, wave, index = state.mover, state.wave, 0
    while index < state.waiting_count:
        cell, actor = state.waiting_cell[index], state.waiting_actor[index]
        if actor != NOBODY:
            state.mover = actor
            state.registers[registers.ATTACKER] = NOWHERE
            state.registers[registers.DEFENDER] = cell
            state.registers[registers.VICTIM] = state.waiting_victim[index]
            run_triggers(game, state, codes.ON_CAPTURE)
        elif state.owner[cell] != NOBODY:
            earlier = state.captured
            state.mover, state.captured = state.owner[cell], 0
            fight(game, state, cell)
            state.captured |= earlier
        state.mover, state.wave = mover, wave
        index += 1
    state.waiting_count = state.waiting_to_attack = state.waiting_as_captured = 0
