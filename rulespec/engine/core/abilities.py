"""Which rules apply now: those of the match, and those of the cards on the board.

A card's rules are found from its cell, so a card that is not in play costs nothing.
"""

from . import codes, registers
from .codes import NO_CARD, NOBODY
from .compiling import inlined, jitable
from .machine import run
from .masks import Mask, has, members, only, only_if
from .state import MOST_TRIES, Game, State, note

# A try at or above this is a place in `state.tries`. One below is a rule, with no cards to mind.
_LISTED = 1 << 16
_CELL_BITS = 7


@inlined
def rules_of(game: Game, kind: int) -> range:
    return range(game.first_rule[kind], game.first_rule[kind + 1])


@inlined
def has_rules(game: Game, kind: int) -> bool:
    return game.first_rule[kind] != game.first_rule[kind + 1]


@inlined
def has_match_rules(game: Game, kind: int) -> bool:
    """Other than those of cards."""
    on_cards = game.after_card_rules[kind] - game.first_card_rule[kind]
    return game.first_rule[kind + 1] - game.first_rule[kind] > on_cards


@inlined
def _abilities_of(game: Game, card: int, kind: int) -> range:
    packed = game.abilities[card][kind]
    return range(packed >> 6, (packed >> 6) + (packed & 63))


@inlined
def tries(game: Game, state: State, kind: int, subject: int) -> tuple[int, int]:
    """The first try and the one past the last, for a kind of rule that leaves the board as it is."""
    if has(game.card_kinds, kind):
        is_ability = has(game.aura_kinds | game.kinds_on_card[state.card[subject]], kind)
        if not is_ability and game.after_card_rules[kind] == game.first_rule[kind + 1]:
            return game.first_rule[kind], game.first_card_rule[kind]
        # Scores are tallied amid other rules, so they have room of their own.
        start = _LISTED + MOST_TRIES if kind == codes.SCORE else _LISTED
        return start, _list_tries(game, state, kind, subject, start - _LISTED) + _LISTED
    return game.first_rule[kind], game.first_rule[kind + 1]


@inlined
def rule_of_try(state: State, index: int) -> int:
    """It also makes `this` the card that the rule is tried for."""
    if index < _LISTED:
        return index
    entry = state.tries[index - _LISTED]
    state.registers[registers.THIS] = entry & (1 << _CELL_BITS) - 1
    return entry >> _CELL_BITS


@jitable
def _list_tries(game: Game, state: State, kind: int, subject: int, start: int) -> int:
    end = start
    for rule in range(game.first_rule[kind], game.first_card_rule[kind]):
        state.tries[end] = rule << _CELL_BITS
        end += 1
    for cell in members(state.able if has(game.aura_kinds, kind) else state.able & only(subject)):
        for rule in _abilities_of(game, state.card[cell], kind):
            if (game.about[rule] == codes.ALWAYS or cell == subject) and not _is_silenced(
                game, state, cell
            ):
                entry, place = rule << _CELL_BITS | cell, end
                while place > start and state.tries[place - 1] > entry:
                    state.tries[place] = state.tries[place - 1]
                    place -= 1
                state.tries[place] = entry
                end += 1
    for rule in range(game.after_card_rules[kind], game.first_rule[kind + 1]):
        state.tries[end] = rule << _CELL_BITS
        end += 1
    return end


@inlined
def _is_silenced(game: Game, state: State, cell: int) -> bool:
    return has_rules(game, codes.SILENCE) and _any_silence_holds(game, state, cell)


@jitable
def _any_silence_holds(game: Game, state: State, cell: int) -> bool:
    interrupted_card, kind, result = state.registers[registers.CARD], codes.SILENCE, 0
    state.registers[registers.CARD] = cell
    rule = next_rule(game, state, kind, game.first_rule[kind], NOBODY)
    while rule < game.first_rule[kind + 1] and not result:
        for bearer in members(copies_of(game, state, rule)):
            if game.about[rule] == codes.ALWAYS or bearer == cell:
                state.registers[registers.THIS] = bearer
                result |= run(game, state, game.condition[rule])
        note(state, codes.TESTED, rule, result, 0)
        rule = next_rule(game, state, kind, rule + 1, NOBODY)
    state.registers[registers.CARD] = interrupted_card
    return result != 0


@inlined
def next_rule(game: Game, state: State, kind: int, rule: int, holder: int) -> int:
    """From this rule on, the first that is the match's, or of a card on the board or in a hand."""
    if game.first_card_rule[kind] <= rule < game.after_card_rules[kind]:
        return _next_ability(game, state, kind, rule, holder)
    return rule


@jitable
def _next_ability(game: Game, state: State, kind: int, rule: int, holder: int) -> int:
    nearest = game.after_card_rules[kind]
    for cell in members(state.able):
        nearest = _nearer(game, state.card[cell], kind, rule, nearest)
    for slot in range(state.hand_size[holder]):
        nearest = _nearer(game, state.card_of[state.hands[holder][slot]], kind, rule, nearest)
    return nearest


@inlined
def _nearer(game: Game, card: int, kind: int, rule: int, nearest: int) -> int:
    packed = game.abilities[card][kind]
    own = max(rule, packed >> 6)
    return min(nearest, own) if own < (packed >> 6) + (packed & 63) else nearest


@inlined
def copies_of(game: Game, state: State, rule: int) -> Mask:
    """The cells to try a rule for. One that is on no card is tried once."""
    if game.rule_card[rule] == NO_CARD:
        return 1
    cells = 0
    for cell in members(state.able):
        cells |= only_if(only(cell), state.card[cell] == game.rule_card[rule])
    return cells


@inlined
def applies(game: Game, state: State, rule: int, cell: int) -> bool:
    """For a trigger or a `forbid`, whose `this` it sets."""
    return game.rule_card[rule] == NO_CARD or _ability_applies(game, state, rule, cell)


@jitable
def _ability_applies(game: Game, state: State, rule: int, cell: int) -> bool:
    about, subject = game.about[rule], cell
    if about == codes.ABOUT_CARD:
        subject = state.registers[registers.CARD]
    elif about == codes.ABOUT_ATTACKER:
        subject = state.registers[registers.ATTACKER]
    elif about == codes.ABOUT_DEFENDER:
        subject = state.registers[registers.DEFENDER]
    elif about == codes.ABOUT_OWNER and state.owner[cell] != state.mover:
        return False
    state.registers[registers.BEARER] = cell
    state.has_bearer = 1
    return (
        subject == cell
        and state.card[cell] == game.rule_card[rule]
        and not _is_silenced(game, state, cell)
    )
