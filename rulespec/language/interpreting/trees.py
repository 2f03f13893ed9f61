"""Puts expressions together in their plainest form, so that one meaning is written in one way."""

from collections.abc import Iterable
from dataclasses import replace

from ..tree import (
    Arithmetic,
    Call,
    Compare,
    Each,
    Expression,
    Extreme,
    Filter,
    It,
    Logic,
    Name,
    Negate,
    Not,
    Number,
    Read,
    Relation,
    Sign,
    Single,
)
from ..types import MEMBER_OF, Type
from .templates import Unsayable, with_parts

THIS, CARD, PLAYER, VICTIM = Name("this"), Name("card"), Name("player"), Name("victim")
ATTACKER, DEFENDER, TRUE = Name("attacker"), Name("defender"), Name("true")
CARDS, PLAYERS, OPPONENTS = Name("cards"), Name("players"), Name("opponents")
IT, IT_PLAYER = It(Type.CELL), It(Type.PLAYER)
OPPOSITE: dict[Sign, Sign] = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED: dict[Sign, Sign] = {"=": "=", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}


def owner(card: Expression) -> Expression:
    return Read(card, "owner")


def as_set(found: Expression) -> Expression:
    return found if found.type in MEMBER_OF else Single(found)


def as_one(found: Expression) -> Expression:
    return found.member if isinstance(found, Single) else found


def conjuncts(condition: Expression | None) -> list[Expression]:
    if isinstance(condition, Logic) and condition.word == "and":
        return [part for each in condition.conditions for part in conjuncts(each)]
    return [] if condition is None or condition == TRUE else [condition]


def every(conditions: Iterable[Expression | None]) -> Expression:
    parts = list(dict.fromkeys(part for each in conditions for part in conjuncts(each)))
    if len(parts) < 2:
        return parts[0] if parts else TRUE
    named = [
        p.left for p in parts if isinstance(p, Compare) and p.sign == "=" and not p.right.parts
    ]
    if len(set(named)) < len(named) or any(denied(part) in parts for part in parts):
        raise Unsayable("it can never hold")
    return Logic("and", tuple(parts))


def either(conditions: Iterable[Expression]) -> Expression:
    parts = tuple(dict.fromkeys(conditions))
    return parts[0] if len(parts) == 1 else Logic("or", parts)


def denied(condition: Expression) -> Expression:
    match condition:
        case Not(inner):
            return inner
        case Compare(left, sign, right):
            return Compare(left, OPPOSITE[sign], right)
        case Relation():
            return replace(condition, is_negated=not condition.is_negated)
        case Logic("or", parts):
            return Logic("and", tuple(map(denied, parts)))
        case Name("true"):
            raise Unsayable("it can never hold")
    return Not(condition)


def negated(amount: Expression) -> Expression:
    if isinstance(amount, Number):
        return Number(-amount.value)
    return amount.number if isinstance(amount, Negate) else Negate(amount)


def plus(*terms: Expression) -> Expression:
    constant = sum(term.value for term in terms if isinstance(term, Number))
    rest: list[Expression] = [term for term in terms if not isinstance(term, Number)]
    if constant or not rest:
        rest.append(Number(constant))
    return rest[0] if len(rest) == 1 else Arithmetic("+", tuple(rest))


def times(factor: Expression, amount: Expression) -> Expression:
    if factor == Number(1):
        return amount
    if isinstance(factor, Number) and isinstance(amount, Number):
        return Number(factor.value * amount.value)
    return Arithmetic("*", (factor, amount))


def narrowed(members: Expression, condition: Expression) -> Expression:
    """`cards where it.owner = player and it next to this` is `player.cards next to this`."""
    parts = conjuncts(condition)
    for part in list(parts):
        if members == CARDS and (owned := _owned(part)):
            members = owned
            parts.remove(part)
    for part in list(parts):
        if isinstance(part, Relation) and part.left == IT and not part.right.uses_it:
            is_whole = part.word == "in" and not part.is_negated
            if is_whole and members == Name("board"):
                members = part.right
            elif not is_whole or part.right != members:
                members = replace(part, left=members)
            parts.remove(part)
        elif isinstance(part, Compare) and part.sign == "=" and len(parts) == 1:
            for one, other in ((part.left, part.right), (part.right, part.left)):
                if isinstance(one, It) and not other.uses_it:
                    return Single(other)
    if members == PLAYERS and parts == [Compare(IT_PLAYER, "!=", PLAYER)]:
        return OPPONENTS
    return Filter(members, every(parts)) if parts else members


def _owned(part: Expression) -> Expression | None:
    match part:
        case Compare(Read(It(), "owner"), "=", holder) if not holder.uses_it:
            return Read(holder, "cards") if holder != Name("nobody") else None
        case Compare(Read(It(), "owner"), "!=", Name("player")):
            return Read(OPPONENTS, "cards")
    return None


def tidied(node: Expression) -> Expression:
    """What filling in holes left roundabout."""
    node = with_parts(node, tidied)
    match node:
        case Relation(left, "in", Single(member), is_negated) if left.type not in MEMBER_OF:
            return tidied(Compare(left, "!=" if is_negated else "=", member))
        case Relation(left, "in", Filter(Name("players"), Compare(It(), "!=", other)), False):
            return tidied(Compare(left, "!=", other))
        case Relation(left, _, Single(member)) if left == member:
            raise Unsayable("a card is not beside itself")
        case Compare(left, sign, right) if left == right:
            return TRUE if sign == "=" else denied(TRUE)
        case Compare(Name("defense" | "this") as left, sign, Name() as right):
            return Compare(right, _MIRRORED[sign], left)
        case Compare(
            Read(Name("defender"), word) as left, sign, Read(Name("attacker"), same) as right
        ) if word == same:
            return Compare(right, _MIRRORED[sign], left)
        case Compare(Call("count", members), ">=", Number(1)):
            return Call("any", members)
        case Compare(Call("count", members), "=", Number(0)):
            return Not(Call("any", members))
        case Logic("and", parts):
            return every(parts)
        case Not(inner):
            return denied(inner)
        case Negate(inner):
            return negated(inner)
        case Arithmetic("+", terms):
            return plus(*terms)
        case Filter(members, condition):
            return narrowed(members, condition)
    return node


def swapped(node: Expression, old: Expression, new: Expression) -> Expression:
    return new if node == old else with_parts(node, lambda part: swapped(part, old, new))


def bound(node: Expression, stand_in: Expression, it: Expression) -> Expression:
    """With `it` in place of its stand-in, which no inner `it` may hide."""
    if node == stand_in:
        return it
    if isinstance(node, Filter | Extreme | Each) and mentions(node.parts[1], stand_in):
        raise Unsayable("an inner `it` would hide the outer one")
    return with_parts(node, lambda part: bound(part, stand_in, it))


def mentions(node: Expression, part: Expression) -> bool:
    return node == part or any(mentions(inner, part) for inner in node.parts)
