"""Runs triggers: their limits, loops and actors, and the parts of each action."""

from . import codes, registers
from .abilities import applies, copies_of, next_rule
from .actions import act
from .board import free_cells, pile_size
from .codes import NO, NOBODY, NOWHERE, YES
from .compiling import inlined, jitable
from .duels import evaluate_ahead
from .masks import Mask, count, first, has, members, nth, only
from .questions import ask, roll
from .state import (
    ABSENT,
    ACTOR_PICKER,
    ACTORS,
    AMOUNT,
    COUNTER,
    FIRST,
    FIRST_PICKER,
    FIRST_SUITS,
    IS_BY_PLAYER,
    LIMITS_IN_A_WORD,
    MODE,
    OPTIONAL,
    PLAYER_PICKER,
    PLAYERS,
    SECOND,
    SECOND_PICKER,
    SECOND_SUITS,
    TAKES_A_SEAT,
    VERB,
    WANTED,
    Game,
    State,
    note,
)

PAST_A_TURN, PAST_A_ROUND = range(2)


@jitable
def run_triggers(game: Game, state: State, event: int) -> None:
    rule = next_rule(game, state, event, game.first_rule[event], NOBODY)
    while rule < game.first_rule[event + 1]:
        for cell in members(copies_of(game, state, rule)):
            if _is_ready(game, state, rule) and applies(game, state, rule, cell):
                does_hold = evaluate_ahead(game, state, game.condition[rule])
                note(state, codes.TESTED, rule, does_hold, 0)
                if does_hold:
                    _run_steps(game, state, rule)
        rule = next_rule(game, state, event, rule + 1, NOBODY)


@inlined
def renew_limits(game: Game, state: State, lasting: int) -> None:
    for word in range(game.limit_words):
        state.spent[word] &= game.lasting_limits[word][lasting]


@inlined
def _limit_bit(game: Game, state: State, rule: int) -> int:
    return game.limit_bit[rule] + state.mover * game.limit_is_by_seat[rule]


@inlined
def _is_ready(game: Game, state: State, rule: int) -> bool:
    if game.needs_duel[rule] and state.registers[registers.ATTACKER] == NOWHERE:
        return False
    bit = _limit_bit(game, state, rule)
    return bit < 0 or not has(state.spent[bit // LIMITS_IN_A_WORD], bit % LIMITS_IN_A_WORD)


@inlined
def _run_steps(game: Game, state: State, rule: int) -> None:
    """A loop holds all the steps after it, so the end of the trigger is the end of a pass."""
    index, end, depth = game.first_step[rule], game.first_step[rule + 1], 0
    state.registers[registers.CHOSEN], state.registers[registers.CHOSEN_PLAYER] = NOWHERE, NOBODY
    while index < end:
        step = game.steps[index]
        if step[VERB] == codes.LOOP:
            state.loop_step[depth], state.loop_left[depth] = index, _part(game, state, step[FIRST])
            index, depth = end, depth + 1
        else:
            index = index + 1 if _perform(game, state, rule, index) or not step[OPTIONAL] else end
        while index == end and depth:
            if _begins_pass(game, state, depth - 1):
                index = state.loop_step[depth - 1] + 1
            else:
                depth -= 1


@jitable
def _begins_pass(game: Game, state: State, level: int) -> bool:
    step = game.steps[state.loop_step[level]]
    while state.loop_left[level]:
        member = first(state.loop_left[level])
        state.loop_left[level] &= ~only(member)
        if step[MODE] != codes.EACH_MEMBER:
            member = game.lines[member][step[MODE] - codes.EACH_ROW]
        state.registers[registers.FIRST_LOOP + level] = member
        if _part(game, state, step[AMOUNT]):
            return True
    return False


@inlined
def _part(game: Game, state: State, address: int) -> int:
    return 0 if address == ABSENT else _evaluate_part(game, state, address)


@jitable
def _evaluate_part(game: Game, state: State, address: int) -> int:
    return evaluate_ahead(game, state, address)


@inlined
def _perform(game: Game, state: State, rule: int, index: int) -> bool:
    """Whether anyone did the action."""
    step, is_done = game.steps[index], False
    actors = only(state.mover) if step[ACTORS] == ABSENT else _part(game, state, step[ACTORS])
    if step[ACTOR_PICKER] and actors:
        state.rule, state.actor = rule, state.mover
        note(state, codes.ACTING, rule, index, 0)
        actors = _pick(game, state, step[ACTOR_PICKER], codes.ASK_ACTOR, NOWHERE, actors)
    for actor in members(actors):
        state.rule, state.actor, state.mode, state.counter = rule, actor, step[MODE], step[COUNTER]
        note(state, codes.ACTING, rule, index, 0)
        if _has_parts(game, state, index) and _is_agreed(game, state, index):
            _settle_parts(game, state, index)
            act(step[VERB], game, state)
            is_done = True
    bit = _limit_bit(game, state, rule)
    if is_done and bit >= 0:
        state.spent[bit // LIMITS_IN_A_WORD] |= only(bit % LIMITS_IN_A_WORD)
    return is_done


@inlined
def _suiting(game: Game, state: State, suits: int) -> Mask:
    if suits == codes.WITH_CARDS:
        return state.occupied
    if suits == codes.FREE_CELLS:
        return free_cells(state)
    if suits == codes.BLOCKED_CELLS:
        return game.area & ~state.playable & ~only(state.destiny)
    return game.area


@inlined
def _has_parts(game: Game, state: State, index: int) -> bool:
    step = game.steps[index]
    state.cells = _part(game, state, step[FIRST]) & _suiting(game, state, step[FIRST_SUITS])
    state.others = _part(game, state, step[SECOND]) & _suiting(game, state, step[SECOND_SUITS])
    state.players = _part(game, state, step[PLAYERS])
    if (step[FIRST] != ABSENT and not state.cells) or (step[SECOND] != ABSENT and not state.others):
        return False
    wanted = step[WANTED]
    if wanted in (codes.WANTS_OTHERS, codes.WANTS_HOLDERS):
        state.players &= ~only(state.actor)
        for seat in members(state.players):
            if wanted == codes.WANTS_HOLDERS and not state.hand_size[seat]:
                state.players &= ~only(seat)
        return state.players != 0
    if wanted == codes.WANTS_PLAYERS:
        return state.players != 0
    if wanted == codes.WANTS_PLAYER:
        return state.players != NOBODY
    if wanted == codes.WANTS_PILE:
        return pile_size(game, state) != 0
    if wanted == codes.WANTS_HAND:
        return state.hand_size[state.actor] != 0
    return wanted != codes.WANTS_DESTINY or state.destiny != NOWHERE


@inlined
def _is_agreed(game: Game, state: State, index: int) -> bool:
    if not game.steps[index][OPTIONAL]:
        return True
    about = first(state.cells) if count(state.cells) == 1 else NOWHERE
    return (
        ask(game, state, codes.ASK_MAY, state.rule, state.actor, about, only(NO) | only(YES)) == YES
    )


@inlined
def _settle_parts(game: Game, state: State, index: int) -> None:
    """The picks, and then the amount."""
    step = game.steps[index]
    if step[FIRST_PICKER]:
        state.cells = _pick(game, state, step[FIRST_PICKER], codes.ASK_CELL, NOWHERE, state.cells)
    if step[SECOND_PICKER]:
        state.others = _pick(
            game,
            state,
            step[SECOND_PICKER],
            codes.ASK_SECOND_CELL,
            first(state.cells),
            state.others,
        )
    if step[PLAYER_PICKER]:
        about = first(state.cells) if count(state.cells) == 1 else NOWHERE
        state.players = _pick(
            game, state, step[PLAYER_PICKER], codes.ASK_PLAYER, about, state.players
        )
    if step[TAKES_A_SEAT]:
        state.players = first(state.players)
    if step[IS_BY_PLAYER]:
        for seat in range(game.player_count):
            state.registers[registers.IT] = seat
            state.measures[seat] = _part(game, state, step[AMOUNT])
    state.amount = 0 if step[IS_BY_PLAYER] else _part(game, state, step[AMOUNT])


@jitable
def _pick(game: Game, state: State, picker: int, question: int, about: int, options: Mask) -> Mask:
    """One cell, or one seat."""
    picked = first(options)
    if count(options) > 1 and picker == codes.BY_DIE:
        picked = nth(options, roll(game, state, state.rule, count(options)) - 1)
    elif count(options) > 1:
        picked = ask(game, state, question, state.rule, state.actor, about, options)
    is_a_seat = question in (codes.ASK_PLAYER, codes.ASK_ACTOR)
    state.registers[registers.CHOSEN_PLAYER if is_a_seat else registers.CHOSEN] = picked
    return only(picked)
