"""Rules that are legal, and that surely do not do what their author has in mind."""

import re
from collections.abc import Iterator

from ...errors import Mend, quoted
from ...i18n import _
from ..ruleset import Action, Rule, Target
from ..syntax.parser import Syntax
from ..tree import Name, Relation, Single
from ..types import Type
from ..words.word import Has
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
