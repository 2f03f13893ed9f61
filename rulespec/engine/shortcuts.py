"""Finds what the core can work out more simply under some rules, with the same result."""

from ..language.checker.unmeant import duel_sign
from ..language.ruleset import RuleSet
from ..language.tree import Call, Counted, Name, Read
from ..language.words.word import Trait
from .assembler import COMPARISON_CASES
from .core import codes
from .core.layout import blank
from .core.masks import Mask, mask_of, members
from .core.state import Game, Position, working_state
from .core.turning import face_rule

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


def note_plain_duels(game: Game, rules: RuleSet) -> None:
    captures, cascades = rules.of_kind("capture"), rules.of_kind("cascade")
    signs = [duel_sign(rule.condition) for rule in captures]
    is_conditional = any(rule.card for rule in captures + cascades) or any(
        rule.condition for rule in cascades
    )
    if not all(signs) or is_conditional or game.has_chance or rules.of_kind(*_BEARS_ON_DUELS):
        return
    for sign in signs:
        game.plain_duel |= COMPARISON_CASES[sign]
    game.cascading_waves = max(
        (codes.NOWHERE if rule.mode == "fully" else 1 for rule in cascades), default=0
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
