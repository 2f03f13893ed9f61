"""Finds what the core can work out more simply under some rules, with the same result."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.checker.layer_warnings import duel_sign
from ..language.ruleset import Rule, RuleSet
from ..language.tree import Call, Counted, Logic, Name, Read, Relation, Single
from ..language.words.word import Trait
from .assembler import COMPARISON_CASES
from .core import codes
from .core.layout import blank
from .core.masks import Mask, mask_of, members
from .core.state import Game, Position, working_state
from .core.turning import face_rule
from .rule_tables import event_of

_MEASURING = ("value", "attack", "defense", "protect", "reach", "fight")
_AFTER_DUELS = ("on capture", "on captured", "on hold")
_ONLY_IN_DUELS = ("value", "attack", "defense", "protect", "capture", "cascade", *_AFTER_DUELS)


_BESIDE_THIS = Relation(Name("card"), "next to", Single(Name("this")), False)
_AS_ATTACKER = ("value", "attack", "reach", "fight", "capture", "cascade", "on capture")
_AS_DEFENDER = ("value", "defense", "protect", "on captured", "on hold")


def note_plain_duels(game: Game, rules: RuleSet) -> None:
    own = replace(rules, rules=tuple(rule for rule in rules.rules if not rule.card))
    captures, cascades = own.of_kind("capture"), own.of_kind("cascade")
    signs = [duel_sign(rule.condition) for rule in captures]
    following = own.of_kind("cascade", *_AFTER_DUELS)
    if game.boost_row != codes.NO_ROW:
        return
    if not all(signs) or own.of_kind(*_MEASURING) or any(_tells_apart(r, rules) for r in following):
        return
    for sign in signs:
        game.compared |= COMPARISON_CASES[sign]
    if game.compared and not any(rule.condition or rule.steps for rule in following):
        game.plain_duel = 1
        game.cascading_waves = max(
            (codes.NOWHERE if rule.mode == "fully" else 1 for rule in cascades), default=0
        )


def _tells_apart(rule: Rule, rules: RuleSet) -> bool:
    """Whether it may treat two played cards differently, though they beat the same neighbours."""
    if rule.kind in ("forbid", "on start"):
        return False
    duels_follow = rule.kind == "on place" or (rule.kind in _AFTER_DUELS and rules.has_cascades)
    return (
        rule.kind in ("reach", "fight")
        or Trait.ATTACKS in rule.traits
        or (duels_follow and not _all_actions(rule, Trait.KEEPS_DUELS))
        or any(
            # Cards that beat the same neighbours leave the same scores.
            part.declared.every_trait & (Trait.BY_CARD | Trait.SCORES) == Trait.BY_CARD
            for part in rule.walk()
            if isinstance(part, Name | Read | Call)
        )
    )


def _all_actions(rule: Rule, shortcut: Trait) -> bool:
    return all(shortcut in action.declared.traits for action in rule.actions)


def _is_about_neighbours(rule: Rule) -> bool:
    condition = rule.condition
    is_conjunction = isinstance(condition, Logic) and condition.word == "and"
    parts = (
        condition.conditions if isinstance(condition, Logic) and is_conjunction else (condition,)
    )
    return rule.kind in ("value", "attack", "defense") and _BESIDE_THIS in parts


def _may_change_scores(rule: Rule) -> bool:
    """Whether it may change a score in a turn whose card touches no enemy."""
    if rule.kind in ("on start", "on capture", "on captured", "on hold"):
        return False
    return rule.kind in ("score", "reach", "fight") or not _all_actions(rule, Trait.KEEPS_SCORES)


def note_spoiled_shortcuts(game: Game, rules: RuleSet, ordered: Sequence[Rule]) -> None:
    """`ordered` has the rules in the core's order."""
    game.spoiled_shortcuts = [0] * game.card_count
    # A duel of the played card's own is always tried if an ability bears on it. Later ones are not.
    has_later_duels = rules.has_cascades or Trait.CAPTURES in rules.traits
    for rule, card in zip(ordered, game.rule_card, strict=True):
        tells_apart, is_in_duels = _tells_apart(rule, rules), rule.kind in _ONLY_IN_DUELS
        if not card:
            game.scoring_kinds |= _may_change_scores(rule) << event_of(rule)
            game.tells_cards_apart |= tells_apart and (
                not is_in_duels or (rule.kind == "protect" and has_later_duels)
            )
            continue
        attacks, defends = rule.kind in _AS_ATTACKER, rule.kind in _AS_DEFENDER
        is_own_play = not rule.is_aura and rule.kind in ("on place", "reach", "fight")
        reaches = codes.NEAR_DUELS if _is_about_neighbours(rule) else codes.EVERY_DUEL
        game.spoiled_shortcuts[card] |= (
            attacks << codes.ITS_ATTACKS
            | defends << codes.ITS_DEFENSES
            | (rule.is_aura and (attacks or defends)) << reaches
            | (_may_change_scores(rule) and not is_own_play) << codes.EVERY_SCORE
            | (tells_apart and not is_own_play and (has_later_duels or not is_in_duels))
            << codes.LIKENESS
        )


def turning_by_cell(game: Game, rules: RuleSet, playable: Mask, destiny: int) -> dict[int, str]:
    """How the match's own `face` rules turn any card on each cell, if only the cell matters."""
    for part in (
        part
        for rule in rules.of_kind("face")
        if not rule.card
        for part in rule.walk()
        if part != Name("card")
    ):
        if isinstance(part, Counted) or (
            isinstance(part, Name | Read | Call) and Trait.PLACE not in part.declared.traits
        ):
            return {}
    state = working_state(game, blank(Position, game))
    state.playable, state.destiny = playable, destiny
    found = {cell: face_rule(game, state, cell) for cell in members(playable)}
    return {
        cell: codes.MODES[game.mode[rule]] for cell, rule in found.items() if rule != codes.NO_RULE
    }


def note_plain_turning(game: Game, rules: RuleSet, playable: Mask, destiny: int) -> None:
    faces = rules.of_kind("face")
    # A change of the board's shape reaches a rule only through a name, such as `destiny`.
    names = {part for rule in faces for part in rule.walk() if isinstance(part, Name | Call)}
    is_reshaped = Trait.RESHAPES in rules.traits and bool(names - {Name("card")})
    may_change = is_reshaped or any(rule.card for rule in faces)
    modes = {} if may_change else turning_by_cell(game, rules, playable, destiny)
    game.ruled_turning = mask_of(cell for cell in members(game.area) if modes.get(cell) != "owner")
