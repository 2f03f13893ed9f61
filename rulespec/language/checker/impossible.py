"""Finds a duel's trigger whose condition the capture rules never let come true."""

import operator
from collections.abc import Iterator, Mapping, Sequence

from ...errors import Mistake, quoted
from ...i18n import _
from ..ruleset import Rule
from ..tree import Arithmetic, Call, Compare, Expression, Logic, Name, Negate, Not, Number

_DUELS = [
    {"attack": attack, "defense": defense} for attack in range(-2, 23) for defense in range(-2, 23)
]
_LARGEST_TRIED = 10
_COMPARISONS = {
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}


def impossible_triggers(rules: Sequence[Rule]) -> Iterator[Mistake]:
    captures = [rule for rule in rules if rule.kind == "capture"]
    triggers = [
        r
        for r in rules
        if r.kind in ("on capture", "on hold") and r.condition and _is_simple(r.condition)
    ]
    if (
        not triggers
        or not captures
        or not all(r.condition and _is_simple(r.condition) for r in captures)
    ):
        return
    won = [duel for duel in _DUELS if any(_holds(rule, duel) for rule in captures)]
    can_protect = any(rule.kind == "protect" for rule in rules)
    held = (
        _DUELS
        if can_protect
        else [duel for duel in _DUELS if not any(_holds(r, duel) for r in captures)]
    )
    for rule in triggers:
        if not any(_holds(rule, duel) for duel in (won if rule.kind == "on capture" else held)):
            message = _(
                "This can never happen under {capture}. For a difference either way, write `abs(attack - defense)`.",
                capture=quoted(captures[-1].origin.spelt),
            )
            # Told at whichever came later, since that is the line being written.
            later = max(rule, captures[-1], key=lambda one: one.origin.layer.kind != "variant")
            if later is not rule:
                message = _(
                    "Under this rule, {trigger} can never happen.",
                    trigger=quoted(rule.origin.spelt),
                )
            yield later.origin.mistake(message, is_warning=True)


def _is_simple(condition: Expression) -> bool:
    """Whether trying the small duels is trying them all."""
    numbers = sum(abs(part.value) for part in condition.walk() if isinstance(part, Number))
    return (
        condition.size < 20
        and numbers <= _LARGEST_TRIED
        and _value(condition, _DUELS[0]) is not None
    )


def _holds(rule: Rule, duel: Mapping[str, int]) -> bool:
    return rule.condition is None or bool(_value(rule.condition, duel))


def _value(expression: Expression, duel: Mapping[str, int]) -> int | None:
    """None if it reads more than the duel's two numbers."""
    parts = [value for part in expression.parts if (value := _value(part, duel)) is not None]
    match expression if len(parts) == len(expression.parts) else None:
        case Number(value):
            return value
        case Name(word):
            return duel.get(word)
        case Compare(sign=sign):
            return bool(_COMPARISONS[sign](*parts))
        case Negate():
            return -parts[0]
        case Call("abs"):
            return abs(parts[0])
        case Arithmetic("+"):
            return sum(parts)
        case Not():
            return not parts[0]
        case Logic(joint):
            return all(parts) if joint == "and" else any(parts)
    return None
