"""Simplifies conditions and amounts into the few shapes that sentences have phrases for."""

from dataclasses import replace

from ..tree import (
    Arithmetic,
    Call,
    Compare,
    Each,
    Expression,
    Logic,
    Name,
    Negate,
    Not,
    Number,
    Relation,
    Sign,
    Text,
)

_OPPOSITES: dict[Sign, Sign] = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORS: dict[Sign, Sign] = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "=": "=", "!=": "!="}
TRUE, FALSE = Name("true"), Name("false")
Term = tuple[int, Expression | None]


def negated(condition: Expression) -> Expression:
    """The opposite of a condition. A `Not` is left only on what has no other opposite."""
    match tidied(condition):
        case Not(inner):
            return inner
        case Logic(word, parts):
            return Logic("or" if word == "and" else "and", tuple(map(negated, parts)))
        case Compare(left, sign, right):
            return Compare(left, _OPPOSITES[sign], right)
        case Relation() as relation:
            return replace(relation, is_negated=not relation.is_negated)
        case Call("even" | "odd" as word, number):
            return Call("odd" if word == "even" else "even", number)
        case Name("true" | "false" as word):
            return FALSE if word == "true" else TRUE
        case other:
            return Not(other)


def tidied(condition: Expression) -> Expression:
    """With `not` moved inward, nothing said twice, and what is fixed on the right of a comparison."""
    match condition:
        case Not(inner):
            return negated(inner)
        case Logic():
            return _flattened(condition)
        case Compare(left, sign, right) if _is_fixed(left) and not _is_fixed(right):
            return tidied(Compare(right, _MIRRORS[sign], left))
        case Compare(Call("count", members), sign, Number(limit)) if (sign, limit) in (
            (">", 0),
            (">=", 1),
            ("!=", 0),
        ):
            return Call("any", members)
        case Compare(Call("count", members), sign, Number(limit)) if (sign, limit) in (
            ("=", 0),
            ("<", 1),
            ("<=", 0),
        ):
            return Not(Call("any", members))
    return condition


def _flattened(logic: Logic) -> Expression:
    idle = TRUE if logic.word == "and" else FALSE
    parts: list[Expression] = []
    for part in map(tidied, logic.conditions):
        if isinstance(part, Logic) and part.word == logic.word:
            parts.extend(part.conditions)
        elif part == negated(idle):
            return part
        elif part != idle:
            parts.append(part)
    distinct = tuple(dict.fromkeys(parts))
    if len(distinct) > 1:
        return Logic(logic.word, distinct)
    return distinct[0] if distinct else idle


def _is_fixed(expression: Expression) -> bool:
    return isinstance(expression, Number | Text) or expression in (Name("player"), Name("nobody"))


def conjuncts(condition: Expression | None) -> list[Expression]:
    whole = tidied(condition or TRUE)
    if isinstance(whole, Logic) and whole.word == "and":
        return list(whole.conditions)
    return [] if whole == TRUE else [whole]


def bound(condition: Expression) -> tuple[Expression, str, int] | None:
    """A number compared with a constant, by `>=`, `<=`, `=` or `!=`."""
    match condition:
        case Compare(number, ">", Number(limit)):
            return number, ">=", limit + 1
        case Compare(number, "<", Number(limit)):
            return number, "<=", limit - 1
        case Compare(number, sign, Number(limit)):
            return number, sign, limit
    return None


def margin(condition: Expression, winner: str, loser: str) -> int | None:
    """The least N of a condition that says one name exceeds the other by N or more."""
    match condition:
        case Compare(Arithmetic("+", (Name(one), Negate(Name(other)))), sign, Number(by)) | Compare(
            Name(one), sign, Arithmetic("+", (Name(other), Number(by)))
        ) if (one, other) == (winner, loser) and sign in (">", ">="):
            least = by + 1 if sign == ">" else by
            return least if least > 0 else None
    return None


def gap(condition: Expression) -> int | None:
    """The least N of a condition that says attack and defense are N or more apart, either way."""
    match condition:
        case Compare(Call("abs", (difference,)), sign, limit):
            signed = Compare(difference, sign, limit)
            return margin(signed, "attack", "defense") or margin(signed, "defense", "attack")
    return None


def signed_terms(amount: Expression, sign: int = 1) -> list[Term]:
    """An amount as a sum of constant factors, each times an expression or, once, alone."""
    terms: list[Term]
    match amount:
        case Arithmetic("+", parts):
            terms = [term for part in parts for term in signed_terms(part, sign)]
        case Negate(Arithmetic("+") as inner):
            terms = [(-sign, inner)]
        case Negate(inner):
            terms = signed_terms(inner, -sign)
        case Number(value):
            terms = [(sign * value, None)]
        case Arithmetic("*", (Number(factor), other) | (other, Number(factor))):
            terms = [(sign * factor, other)]
        case Call("sum", (Each(members, Number(factor)),)):
            terms = [(sign * factor, Call("count", (members,)))]
        case _:
            terms = [(sign, amount)]
    constant = sum(factor for factor, counted in terms if counted is None)
    varying = [term for term in terms if term[1] is not None]
    if varying and not constant:
        return varying
    return [*varying, (constant, None)]
