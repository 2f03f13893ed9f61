"""Which plays the `forbid` rules leave."""

from .abilities import applies, copies_of, has_rules, next_rule
from .board import free_cells, put_card, take_card_off
from .codes import ALWAYS, FORBID, NO_RULE, PLAYS_PER_SLOT, STRUCK, TESTED
from .compiling import inlined, jitable
from .duels import evaluate_ahead
from .masks import count, has, members, nth, only
from .questions import random_below, random_member
from .registers import CARD, SLOT
from .state import Game, State, note
from .turning import face_rule, point_north

# Drawing plays until one is allowed is far cheaper than listing them all, while most are allowed.
_BLIND_DRAWS = 12


@jitable
def _is_struck(game: Game, state: State, rule: int, slot: int, cell: int) -> int:
    """Lay the card down, ask the rule, and put everything back."""
    previous, struck = state.previous, 0
    put_card(game, state, cell, state.hands[state.mover][slot], state.mover)
    state.hand_size[state.mover] -= 1
    state.previous, state.placed = state.placed, cell
    if not has(game.ruled_turning, cell) or face_rule(game, state, cell) != NO_RULE:
        point_north(game, state, cell, state.color[state.mover])
    state.registers[CARD] = cell
    state.registers[SLOT] = slot + 1
    for bearer in members(copies_of(game, state, rule)):
        if applies(game, state, rule, bearer):
            struck |= evaluate_ahead(game, state, game.condition[rule])
    note(state, TESTED, rule, struck, 0)
    take_card_off(game, state, cell)
    state.hand_size[state.mover] += 1
    state.previous, state.placed = previous, state.previous
    return struck


@jitable
def list_plays(game: Game, state: State) -> int:
    """Fill `state.allowed` with the cells for each slot of the hand, and count the plays."""
    slots = state.hand_size[state.mover]
    for slot in range(slots):
        state.allowed[slot] = free_cells(state)
    rule = next_rule(game, state, FORBID, game.first_rule[FORBID], state.mover)
    while rule < game.first_rule[FORBID + 1]:
        any_left = 0
        for slot in range(slots):
            state.surviving[slot] = state.allowed[slot]
            if slot > 0 and not game.forbids_by_card:
                state.surviving[slot] = state.surviving[0]
                continue
            for cell in members(state.allowed[slot] if _may_strike(game, state, rule, slot) else 0):
                if _is_struck(game, state, rule, slot, cell):
                    state.surviving[slot] &= ~only(cell)
            any_left |= state.surviving[slot]
        if any_left:
            for slot in range(slots):
                note(state, STRUCK, rule, slot, state.allowed[slot] & ~state.surviving[slot])
                state.allowed[slot] = state.surviving[slot]
        rule = next_rule(game, state, FORBID, rule + 1, state.mover)
    plays = 0
    for slot in range(slots):
        plays += count(state.allowed[slot])
    return plays


@inlined
def _may_strike(game: Game, state: State, rule: int, slot: int) -> bool:
    return (
        game.about[rule] == ALWAYS
        or game.rule_card[rule] == state.card_of[state.hands[state.mover][slot]]
    )


@jitable
def nth_play(state: State, index: int) -> int:
    """One of the plays that `list_plays` has listed."""
    slot = 0
    while index >= count(state.allowed[slot]):
        index -= count(state.allowed[slot])
        slot += 1
    return slot * PLAYS_PER_SLOT + nth(state.allowed[slot], index)


@jitable
def with_first_copy(game: Game, state: State, play: int) -> int:
    """A written move names a card, and so means the first of its copies that may go there."""
    chosen, cell = play // PLAYS_PER_SLOT, play % PLAYS_PER_SLOT
    card = state.card_of[state.hands[state.mover][chosen]]
    for slot in range(chosen):
        if state.card_of[state.hands[state.mover][slot]] == card:
            list_plays(game, state)
            if has(state.allowed[slot], cell):
                return slot * PLAYS_PER_SLOT + cell
    return play


@inlined
def random_play(game: Game, state: State) -> int:
    """Each legal play is equally likely."""
    untried = free_cells(state)
    for _ in range(_BLIND_DRAWS):
        slot = random_below(state, state.hand_size[state.mover])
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
    rule = next_rule(game, state, FORBID, game.first_rule[FORBID], state.mover)
    while rule < game.first_rule[FORBID + 1]:
        if _may_strike(game, state, rule, slot) and _is_struck(game, state, rule, slot, cell):
            return False
        rule = next_rule(game, state, FORBID, rule + 1, state.mover)
    return True
