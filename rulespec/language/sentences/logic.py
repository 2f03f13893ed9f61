"""Rewrites conditions into the few shapes that sentences have phrases for."""

from dataclasses import replace

from ..ruleset import RELATIONS, Expression, Type

_OPPOSITES = {
    "=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">",
    "even": "odd", "odd": "even", "and": "or", "or": "and",
}  # fmt: skip
_MIRRORS = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "=": "=", "!=": "!="}


def negated(condition: Expression) -> Expression:
    """The opposite of a condition, with no `not` in front. A negated `any` has the word "not"."""
    form = condition.form
    if form == "not":
        return tidied(condition.parts[0])
    if form in ("and", "or"):
        return Expression(_OPPOSITES[form], Type.TRUTH, tuple(map(negated, condition.parts)))
    if form in _OPPOSITES:
        return tidied(replace(condition, form=_OPPOSITES[form]))
    if form in (*RELATIONS, "any"):
        return replace(condition, word="" if condition.word else "not")
    return replace(condition, word="false" if condition.word == "true" else "true")


def tidied(condition: Expression) -> Expression:
    """With `not` moved inward, and a constant or `player` on the right of a comparison."""
    if condition.form == "not":
        return negated(condition.parts[0])
    if condition.form in _MIRRORS:
        left, right = condition.parts
        if _is_fixed(left) and not _is_fixed(right):
            return Expression(_MIRRORS[condition.form], Type.TRUTH, (right, left))
    return condition


def _is_fixed(expression: Expression) -> bool:
    return expression.form in ("number", "text") or is_name(expression, "player", "nobody")


def conjuncts(condition: Expression | None) -> list[Expression]:
    if condition is None:
        return []
    condition = tidied(condition)
    if condition.form == "and":
        return [part for inner in condition.parts for part in conjuncts(inner)]
    return [condition]


def is_name(expression: Expression, *names: str) -> bool:
    return expression.form == "name" and expression.word in names


def bound(comparison: Expression) -> tuple[str, int] | None:
    """A comparison with a constant as `>=`, `<=`, `=` or `!=`, and that constant."""
    if comparison.form not in _MIRRORS or comparison.parts[1].form != "number":
        return None
    number = comparison.parts[1].number
    inclusive = {">": (">=", number + 1), "<": ("<=", number - 1)}
    return inclusive.get(comparison.form, (comparison.form, number))


def margin(condition: Expression, winner: str, loser: str) -> int | None:
    """The least N of a condition that says one name exceeds the other by N or more."""
    if condition.form not in (">", ">="):
        return None
    left, right = condition.parts
    strict = condition.form == ">"
    if left.form == "add" and right.form == "number" and len(left.parts) == 2:
        first, second = left.parts
        if is_name(first, winner) and second.form == "negate" and is_name(second.parts[0], loser):
            return right.number + strict if right.number + strict > 0 else None
    if is_name(left, winner) and right.form == "add" and len(right.parts) == 2:
        first, second = right.parts
        if is_name(first, loser) and second.form == "number" and second.number + strict > 0:
            return second.number + strict
    return None


def gap(condition: Expression) -> int | None:
    """The least N of a condition that says attack and defense are N or more apart, either way."""
    if condition.form not in (">", ">=") or condition.parts[0].form != "abs":
        return None
    signed = replace(condition, parts=(condition.parts[0].parts[0], condition.parts[1]))
    return margin(signed, "attack", "defense") or margin(signed, "defense", "attack")


def signed_terms(amount: Expression, sign: int = 1) -> list[tuple[int, Expression | None]]:
    """An amount as a sum of constant factors, each times an expression or alone."""
    if amount.form == "add":
        return [term for part in amount.parts for term in signed_terms(part, sign)]
    if amount.form == "negate" and amount.parts[0].form != "add":
        return signed_terms(amount.parts[0], -sign)
    if amount.form == "negate":
        return [(-sign, amount.parts[0])]
    if amount.form == "number":
        return [(sign * amount.number, None)]
    if amount.form == "multiply" and len(amount.parts) == 2:
        for factor, other in (amount.parts, amount.parts[::-1]):
            if factor.form == "number":
                return [(sign * factor.number, other)]
    return [(sign, amount)]
