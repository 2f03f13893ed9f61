"""Finds what the core can work out more simply under some rules, with the same result."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.checker.unmeant import duel_sign
from ..language.ruleset import Rule, RuleSet
from ..language.tree import Call, Counted, Name, Read
from ..language.words.word import Trait
from .assembler import COMPARISON_CASES
from .core import codes
from .core.layout import blank
from .core.masks import Mask, mask_of, members
from .core.state import Game, Position, working_state
from .core.turning import face_rule
from .rule_tables import event_of

_BEARS_ON_DUELS = (
    "value",
    "attack",
    "defense",
    "protect",
    "reach",
    "fight",
    "on capture",
    "on captured",
    "on hold",
)


_KEEPING_SCORES = (
    "reverse order",
    "order by",
    "pass hands",
    "draw",
    "discard",
    "skip",
    "play again",
    "hide",
    "reveal",
)
_AS_ATTACKER = ("value", "attack", "reach", "fight", "capture", "cascade", "on capture")
_AS_DEFENDER = ("value", "defense", "protect", "on captured", "on hold")


def note_plain_duels(game: Game, rules: RuleSet) -> None:
    own = replace(rules, rules=tuple(rule for rule in rules.rules if not rule.card))
    captures, cascades = own.of_kind("capture"), own.of_kind("cascade")
    signs = [duel_sign(rule.condition) for rule in captures]
    if not all(signs) or any(rule.condition for rule in cascades) or own.of_kind(*_BEARS_ON_DUELS):
        return
    for sign in signs:
        game.plain_duel |= COMPARISON_CASES[sign]
    game.cascading_waves = max(
        (codes.NOWHERE if rule.mode == "fully" else 1 for rule in cascades), default=0
    )


def _is_loud(rule: Rule) -> bool:
    """Whether it may change a score in a turn whose card touches no enemy."""
    if rule.kind in ("on start", "on capture", "on captured", "on hold"):
        return False
    return rule.kind in ("score", "reach", "fight") or any(
        a.verb not in _KEEPING_SCORES for a in rule.actions
    )


def note_what_upsets(game: Game, rules: Sequence[Rule]) -> None:
    """`rules` are in the core's order."""
    game.upsets = [0] * game.card_count
    for rule, card in zip(rules, game.rule_card, strict=True):
        if not card:
            game.loud_kinds |= _is_loud(rule) << event_of(rule)
            continue
        attacks, defends = rule.kind in _AS_ATTACKER, rule.kind in _AS_DEFENDER
        is_own_play = not rule.is_aura and rule.kind in ("on place", "reach", "fight")
        game.upsets[card] |= (
            attacks << codes.ITS_ATTACKS
            | defends << codes.ITS_DEFENSES
            | (rule.is_aura and (attacks or defends)) << codes.EVERY_DUEL
            | (_is_loud(rule) and not is_own_play) << codes.EVERY_SCORE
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
    may_change = Trait.RESHAPES in rules.traits or any(rule.card for rule in rules.of_kind("face"))
    modes = {} if may_change else turning_by_cell(game, rules, playable, destiny)
    game.ruled_turning = mask_of(cell for cell in members(game.area) if modes.get(cell) != "owner")
