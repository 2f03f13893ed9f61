"""Finds a duel's trigger whose condition the capture rules never let come true."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence

from ...errors import Mistake, quoted
from ...i18n import _
from ..ruleset import Expression, Rule

_DUELS = [
    {"attack": attack, "defense": defense} for attack in range(-2, 23) for defense in range(-2, 23)
]
_LARGEST_TRIED = 10
_OPERATIONS: dict[str, Callable[..., int]] = {
    "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge, "=": operator.eq,
    "!=": operator.ne, "negate": operator.neg, "abs": abs, "not": operator.not_,
    "add": lambda *terms: sum(terms), "and": lambda *parts: all(parts), "or": lambda *parts: any(parts),
}  # fmt: skip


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
                capture=quoted(captures[-1].origin.text),
            )
            # Told at whichever came later, since that is the line being written.
            later = max(rule, captures[-1], key=lambda one: one.origin.layer.kind != "variant")
            if later is not rule:
                message = _(
                    "Under this rule, {trigger} can never happen.", trigger=quoted(rule.origin.text)
                )
            yield later.origin.mistake(message, is_warning=True)


def _is_simple(condition: Expression) -> bool:
    """Whether trying the small duels is trying them all."""
    parts = list(condition.walk())
    is_known = (
        p.form in (*_OPERATIONS, "number") or (p.form == "name" and p.word in _DUELS[0])
        for p in parts
    )
    return (
        len(parts) < 20
        and all(is_known)
        and sum(abs(part.number) for part in parts) <= _LARGEST_TRIED
    )


def _holds(rule: Rule, duel: Mapping[str, int]) -> int:
    def value(expression: Expression) -> int:
        if expression.parts:
            return _OPERATIONS[expression.form](*map(value, expression.parts))
        return duel.get(expression.word, expression.number)

    return rule.condition is None or value(rule.condition)
