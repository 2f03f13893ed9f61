"""Which plays the `forbid` rules leave."""

from .board import free_cells, take_card_off
from .codes import FORBID, NO_RULE, PLAYS_PER_SLOT, STRUCK
from .jitable import inlined, jitable
from .masks import count, members, nth, only
from .questions import random_below, random_member
from .registers import CARD, SLOT
from .rules import has_rules, holds, rules_of
from .state import Game, State, note
from .turn import begin_turn
from .turning import face_rule, point_north

# Drawing plays until one is allowed is far cheaper than listing them all, while most are allowed.
_BLIND_DRAWS = 12


@jitable
def _is_struck(game: Game, state: State, rule: int, slot: int, cell: int) -> int:
    """Lay the card down, ask the rule, and put everything back."""
    mover, placed, captured, wave = state.mover, state.placed, state.captured, state.wave
    begin_turn(state, slot, cell)
    if face_rule(game, state, cell) != NO_RULE:
        point_north(game, state, cell, state.color[state.mover])
    state.registers[CARD] = cell
    state.registers[SLOT] = slot + 1
    struck = holds(game, state, rule)
    take_card_off(game, state, cell)
    state.hand_size[state.mover] += 1
    state.mover, state.placed, state.captured, state.wave = mover, placed, captured, wave
    return struck


@jitable
def list_plays(game: Game, state: State) -> int:
    """Fill `state.allowed` with the cells for each slot of the hand, and count the plays."""
    slots = state.hand_size[state.next_seat]
    for slot in range(slots):
        state.allowed[slot] = free_cells(game, state)
    for rule in rules_of(game, FORBID):
        any_left = 0
        for slot in range(slots):
            state.surviving[slot] = state.allowed[slot]
            if slot > 0 and not game.forbids_by_card:
                state.surviving[slot] = state.surviving[0]
                continue
            for cell in members(state.allowed[slot]):
                if _is_struck(game, state, rule, slot, cell):
                    state.surviving[slot] &= ~only(cell)
            any_left |= state.surviving[slot]
        if any_left:
            for slot in range(slots):
                note(state, STRUCK, rule, slot, state.allowed[slot] & ~state.surviving[slot])
                state.allowed[slot] = state.surviving[slot]
    plays = 0
    for slot in range(slots):
        plays += count(state.allowed[slot])
    return plays


@jitable
def nth_play(state: State, index: int) -> int:
    """One of the plays that `list_plays` has listed."""
    slot = 0
    while index >= count(state.allowed[slot]):
        index -= count(state.allowed[slot])
        slot += 1
    return slot * PLAYS_PER_SLOT + nth(state.allowed[slot], index)


@inlined
def random_play(game: Game, state: State) -> int:
    """Each legal play is equally likely."""
    untried = free_cells(game, state)
    for _ in range(_BLIND_DRAWS):
        slot = random_below(state, state.hand_size[state.next_seat])
        cell = random_member(state, untried)
        if not has_rules(game, FORBID) or _passes_every_rule(game, state, slot, cell):
            return slot * PLAYS_PER_SLOT + cell
        if not game.forbids_by_card:
            untried &= ~only(cell)
            if not untried:
                break
    return nth_play(state, random_below(state, list_plays(game, state)))


@inlined
def _passes_every_rule(game: Game, state: State, slot: int, cell: int) -> bool:
    struck = 0
    for rule in rules_of(game, FORBID):
        struck = struck or _is_struck(game, state, rule, slot, cell)
    return not struck
