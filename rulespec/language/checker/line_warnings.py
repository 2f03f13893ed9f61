"""Rules that are legal, and that surely do not do what their author has in mind."""

import re
from collections.abc import Iterator

from ...errors import Mend, quoted
from ...i18n import _
from ..ruleset import Action, Rule, Target
from ..syntax.parser import Syntax
from ..tree import Call, Dice, Expression, Invalid, Name, Negate, Number, OneOf, Relation, Single
from ..types import Type
from ..words.word import Has, Trait
from .scope import Scope

_CARD, _PLACED, _THIS = Name("card"), Name("placed"), Name("this")


def _nodes(syntax: Syntax) -> Iterator[Syntax]:
    yield syntax
    for part in syntax.parts[:1] if syntax.kind == "property" else syntax.parts:
        yield from _nodes(part)


def _relates(rule: Rule, one: Name, other: Name) -> bool:
    """Whether it asks if one of two names, which are the same cell, is beside the other."""
    pairs = ((one, Single(other)), (other, Single(one)))
    return any(
        isinstance(part, Relation) and (part.left, part.right) in pairs for part in rule.walk()
    )


def warn_of_habits(rule: Rule, line: Syntax, scope: Scope) -> None:
    def warn_of(word: str, message: str, mend: str) -> None:
        for node in _nodes(line):
            if node.kind == "NAME" and node.word == word:
                scope.warn(node, message, mend)

    is_own = bool(rule.card) and not rule.is_aura
    if rule.kind == "forbid" and _relates(rule, _CARD, _PLACED):
        warn_of(
            "placed",
            _(
                "In `forbid`, `placed` is the card being tried. For the one before it, write `previous`."
            ),
            "previous",
        )
    if rule.kind == "forbid":
        warn_of(
            "captured",
            _(
                "In `forbid`, nothing is captured yet. For what the card would capture, write `targets`."
            ),
            "targets",
        )
    if is_own and rule.declared.about == "card" and _relates(rule, _CARD, _THIS):
        message = _(
            "On a card this rule is about the card itself, so `card` is `this`. To reach other cards, begin with `aura`."
        )
        scope.warn(line, message, Mend(line.start, line.start, "aura "))
    if is_own and rule.kind == "on turn end":
        warn_of(
            "card",
            _("Here `card` is whichever card was played this turn. For this card, write `this`."),
            "this",
        )
    parts = (part for action in rule.actions for part in (action.actors, action.players))
    if not any(isinstance(part, OneOf) for part in parts):
        warn_of(
            "chosen_player",
            _(
                "No player has been chosen in this rule. To pick one here, write `one of opponents`."
            ),
            "one of opponents",
        )
    _warn_of_loose_line(rule, line, scope)
    _warn_of_moving_before_the_attack(rule, line, scope)
    for node in _nodes(line):
        words = (
            "".join(scope.text(node).lower().split())
            if node.kind in ("property", "call") and node.depth <= 3
            else ""
        )
        if words == "defender.owner" and rule.kind in ("on capture", "on captured"):
            scope.warn(
                node,
                _(
                    "After a capture `defender.owner` is already the mover. Who lost it is `victim`."
                ),
                "victim",
            )
        if found := re.fullmatch(r"(?:min|max)\(count\((players|opponents)\.cards\)\)", words):
            mend = f"count(it.cards) for each of {found[1]}"
            scope.warn(
                node.parts[1],
                _("That counts all their cards together. Write {mend}.", mend=quoted(mend)),
                mend,
            )


def _warn_of_loose_line(rule: Rule, line: Syntax, scope: Scope) -> None:
    lines = [part for part in rule.walk() if isinstance(part, Call) and part.word == "between"]
    captured = [
        action.targets[0].cells
        for action in rule.actions
        if action.verb == "capture" and action.targets
    ]
    if len(lines) != 1 or lines[0] not in captured:
        return
    for node in _nodes(line):
        if node.kind == "call" and node.parts[0].word == "between":
            mend = f"flanked({scope.text(node.parts[1])})"
            message = _(
                "This captures across free cells too. For an unbroken row or column, write {mend}.",
                mend=quoted(mend),
            )
            scope.warn(node, message, mend)


def moves_before_the_attack(rule: Rule) -> bool:
    """Whether it takes the played card from the cell that is about to attack."""
    is_own = bool(rule.card) and not rule.is_aura
    played = [Single(name) for name in (_CARD, _PLACED, *([_THIS] if is_own else []))]
    return rule.kind == "on place" and any(
        target.cells in played
        for action in rule.actions
        if action.verb in ("move", "swap", "push")
        for target in action.targets
    )


def _warn_of_moving_before_the_attack(rule: Rule, line: Syntax, scope: Scope) -> None:
    if not moves_before_the_attack(rule) or Trait.ATTACKS in rule.traits:
        return
    cause = _("The attack is still made from the cell where the card was played.")
    if rule.card and not rule.is_aura:
        advice = _("To attack from its new cell too, add `attack with this`.")
        mend = Mend(line.end, line.end, ", attack with this")
    else:
        advice = _("To move it after its attack, begin with `on turn end`.")
        mend = Mend(line.start, line.parts[0].end, "on turn end")
    scope.warn(line, f"{cause} {advice}", mend)


def _is_never_positive(amount: Expression) -> bool:
    match amount:
        case Number(value):
            return value <= 0
        case Negate(Dice() | Call("count" | "abs" | "distance")):
            return True
    return False


def warn_of_amount(action: Action, step: Syntax, scope: Scope) -> None:
    syntax, operands = step.parts[-1], action.declared.operands
    if action.amount is None or "N" not in operands:
        return
    written = syntax.parts[operands.index("N")]
    if written.kind == "NAME" and Trait.DICE not in action.amount.traits:
        return  # a knob may be turned to nothing on purpose
    counts_cards = action.verb in ("draw", "discard", "steal")
    opposite = {"draw": "discard", "discard": "draw"}.get(action.verb)
    if counts_cards and opposite and written.kind == "negate" and _is_never_positive(action.amount):
        mend = f"{opposite} {scope.text(written.parts[0])}"
        scope.warn(
            syntax, _("This does nothing. For the opposite, write {mend}.", mend=quoted(mend)), mend
        )
    elif (counts_cards and _is_never_positive(action.amount)) or (
        action.amount == Number(0) and action.verb in ("add", "award", "boost")
    ):
        scope.warn(written, _("With this amount, the action does nothing."))
    elif action.verb == "set" and Trait.DICE in action.amount.traits:
        _warn_of_one_roll_for_all(action, step, scope)


def _warn_of_one_roll_for_all(action: Action, step: Syntax, scope: Scope) -> None:
    holders = [action.players, *(t.cells for t in action.targets if not t.picked_by)]
    if all(part is None or isinstance(part, Single | OneOf | Invalid) for part in holders):
        return
    syntax, name = step.parts[-1], "p" if action.players else "c"
    counter, written, amount = map(scope.text, syntax.parts)
    mend = f"for each {name} in {written} do set {counter} of {name} to {amount}"
    message = _("They all get the same roll. For one each, write {mend}.", mend=quoted(mend))
    # A loop would take in any later action, and cannot follow `may` or `must`.
    is_safe = len(step.parts) == 1 and step.end == scope.reading.line.tree.end and not scope.loops
    scope.warn(syntax, message, mend if is_safe and name not in scope.definitions else None)


def warn_of_action(action: Action, syntax: Syntax, scope: Scope) -> None:
    match action:
        case Action("move", targets=(Target(Single(Name("destiny"))), _second)):
            message = _("This does nothing, since the destiny is no card. Write `send destiny to`.")
            scope.warn(syntax, message, Mend(syntax.start, syntax.parts[0].end, "send destiny"))
        case Action("rotate", targets=(Target(cells, ""),), mode="freely") if (
            cells.type == Type.CELLS and not isinstance(cells, Single)
        ):
            message = _("This asks once for each card. To turn only one, write `one of` first.")
            scope.warn(syntax.parts[0], message, f"one of {scope.text(syntax.parts[0])}")
        case Action("draw" | "discard", is_optional=False, actors=None) if (
            not scope.setting.offers(Has.TURN) and not scope.loops
        ):
            mend = f"players must {scope.text(syntax)}"
            scope.warn(
                syntax,
                _(
                    "Outside a turn only the last mover does this. For everyone, write {mend}.",
                    mend=quoted(mend),
                ),
                mend,
            )
