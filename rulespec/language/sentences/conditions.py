"""Conditions as clauses ("the attacker is in a corner") and as qualifiers ("in a corner")."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import grid
from ...i18n import N_, _, all_of, ngettext, one_of, pgettext
from ..ruleset import RELATIONS, Expression, Type
from . import sets, values
from .logic import bound, conjuncts, is_name, margin, tidied

if TYPE_CHECKING:
    from .values import Voice

_COMPARISONS = {
    "=": N_("{left} is {right}"),
    "!=": N_("{left} is not {right}"),
    "<": N_("{left} is lower than {right}"),
    ">": N_("{left} is higher than {right}"),
    "<=": N_("{left} is at most {right}"),
    ">=": N_("{left} is at least {right}"),
}
_QUANTITIES = {
    ">=": N_("at least {count}"),
    "<=": N_("at most {count}"),
    "=": N_("exactly {count}"),
}
_TIMES = {
    ("turn", ">="): N_("it is turn {number} or later"),
    ("turn", "<="): N_("it is turn {number} or earlier"),
    ("turn", "="): N_("it is turn {number}"),
    ("round", ">="): N_("it is round {number} or later"),
    ("round", "<="): N_("it is round {number} or earlier"),
    ("round", "="): N_("it is round {number}"),
    ("wave", ">="): N_("it is wave {number} or later"),
    ("wave", "="): N_("it is wave {number}"),
}


def clauses(conditions: Sequence[Expression], voice: Voice) -> str:
    """All of some conditions, as one clause."""
    if len(conditions) == 1:
        return clause(conditions[0], voice)
    return all_of(_enclosed(condition, voice) for condition in conditions)


def _enclosed(condition: Expression, voice: Voice) -> str:
    text = clause(condition, voice)
    return f"({text})" if tidied(condition).form in ("and", "or") else text


def clause(condition: Expression, voice: Voice) -> str:
    condition = tidied(condition)
    form, parts = condition.form, condition.parts
    if form == "and":
        return clauses(conjuncts(condition), voice)
    if form == "or":
        return one_of(_enclosed(part, voice) for part in parts)
    if form == "name":
        return _("anything happens") if condition.word == "true" else _("the impossible happens")
    if form == "any":
        return _existence(parts[0], voice, negated=bool(condition.word))
    if form in ("even", "odd"):
        number = values.value(parts[0], voice)
        return (
            _("{number} is even", number=number)
            if form == "even"
            else _("{number} is odd", number=number)
        )
    if form in RELATIONS:
        return _relation(condition, voice)
    return _familiar_comparison(condition, voice) or _(
        _COMPARISONS[form], left=values.value(parts[0], voice), right=values.value(parts[1], voice)
    )


def _existence(members: Expression, voice: Voice, negated: bool) -> str:
    if is_name(members, "captured"):
        return (
            _("nothing was captured this turn")
            if negated
            else _("something was captured this turn")
        )
    if negated:
        return sets.not_one(members, voice)
    if members.form == "set":
        return _("{thing} exists", thing=sets.any_one(members, voice))
    return _("there is {thing}", thing=sets.any_one(members, voice))


def _relation(condition: Expression, voice: Voice) -> str:
    subject, others = condition.parts
    left = values.value(subject, voice)
    if others.type == Type.LIST:
        options = one_of(values.value(option, voice) for option in others.parts)
        return _(_COMPARISONS["!=" if condition.word else "="], left=left, right=options)
    place = sets.position(condition.form, others, voice)
    if voice.is_you(subject):
        return (
            _("you are not {place}", place=place)
            if condition.word
            else _("you are {place}", place=place)
        )
    if condition.word:
        return _("{subject} is not {place}", subject=left, place=place)
    return _("{subject} is {place}", subject=left, place=place)


def _familiar_comparison(condition: Expression, voice: Voice) -> str | None:
    form, (left, right) = condition.form, condition.parts
    if least := margin(condition, "attack", "defense"):
        return _("the attack beats the defense by {number} or more", number=least)
    if least := margin(condition, "defense", "attack"):
        return _("the defense beats the attack by {number} or more", number=least)
    if form == "=" and is_name(left, "direction") and is_name(right, *grid.DIRECTIONS):
        return _("the attack goes {direction}", direction=values.value(right, voice))
    if left.type == Type.TRUTH:
        both = all_of(values.value(part, voice) for part in condition.parts)
        if form == "=":
            return _("{both} are both true or both false", both=both)
        return _("just one of {both} is true", both=both)
    if limit := bound(condition):
        return _bounded(left, *limit, voice)
    if form in ("=", "!=") and left.form == "property":
        return _alike(condition, voice)
    if form == "=" and left.type == Type.NUMBER:
        return _(
            "{left} equals {right}",
            left=values.value(left, voice),
            right=values.value(right, voice),
        )
    return None


def _bounded(number: Expression, sign: str, limit: int, voice: Voice) -> str | None:
    if number.form == "name" and (number.word, sign) in _TIMES:
        return _(_TIMES[number.word, sign], number=limit)
    if sign not in _QUANTITIES or limit < 0:
        return None
    quantity = _(_QUANTITIES[sign], count=limit)
    if number.form == "count" and is_name(number.parts[0], "captured") and limit > 0:
        return ngettext(
            "{quantity} card was captured this turn",
            "{quantity} cards were captured this turn",
            limit,
            quantity=quantity,
        )
    if number.form == "property" and number.word in ("flips", "age"):
        card = values.value(number.parts[0], voice)
        if number.word == "age":
            return ngettext(
                "{card} was played {quantity} turn ago",
                "{card} was played {quantity} turns ago",
                limit,
                card=card,
                quantity=quantity,
            )
        return ngettext(
            "{card} has been captured {quantity} time",
            "{card} has been captured {quantity} times",
            limit,
            card=card,
            quantity=quantity,
        )
    if number.form == "count" and limit > 0:
        members = sets.noun(number.parts[0], voice, plural=limit != 1)
        return ngettext(
            "there is {quantity} {members}",
            "there are {quantity} {members}",
            limit,
            quantity=quantity,
            members=members,
        )
    if belongings := _belongings(number, sign, limit):
        return _(
            "{holder} has {things}", holder=values.value(number.parts[0], voice), things=belongings
        )
    return None


def _belongings(number: Expression, sign: str, limit: int) -> str | None:
    """Such as "at least 2 adjacent allies"."""
    if sign not in _QUANTITIES or limit < 0:
        return None
    quantity = _("no") if limit == 0 and sign != ">=" else _(_QUANTITIES[sign], count=limit)
    count = limit
    if number.form == "counter":
        name = values.quoted_text(number.word)
        return ngettext(
            "{quantity} {name} counter",
            "{quantity} {name} counters",
            count,
            quantity=quantity,
            name=name,
        )
    if number.form == "property" and number.word == "allies":
        return ngettext(
            "{quantity} adjacent ally", "{quantity} adjacent allies", count, quantity=quantity
        )
    if number.form == "property" and number.word == "enemies":
        return ngettext(
            "{quantity} adjacent enemy", "{quantity} adjacent enemies", count, quantity=quantity
        )
    return None


def _alike(condition: Expression, voice: Voice) -> str | None:
    left, right = condition.parts
    card, holds = values.value(left.parts[0], voice), condition.form == "="
    if left.word == "owner" and voice.is_you(right):
        return _("you own {card}", card=card) if holds else _("you do not own {card}", card=card)
    if left.word == "kind" and right.form == "text" and right.word:
        kind = values.quoted_text(right.word)
        if holds:
            return _("{card} is of the kind {kind}", card=card, kind=kind)
        return _("{card} is not of the kind {kind}", card=card, kind=kind)
    if left.word in ("kind", "terrain") and right.form == "text" and not right.word and not holds:
        return (
            _("{card} has a kind", card=card)
            if left.word == "kind"
            else _("{card} is on a terrain", card=card)
        )
    if right.form == "property" and left.word == right.word == "kind":
        both = all_of([card, values.value(right.parts[0], voice)])
        return (
            _("{both} are of the same kind", both=both)
            if holds
            else _("{both} differ in kind", both=both)
        )
    return None


def split(condition: Expression | None, voice: Voice, plural: bool) -> tuple[str, list[Expression]]:
    """What a condition says of the subject, as a qualifier, and the conditions left over."""
    qualifiers, rest = [], []
    for part in conjuncts(condition):
        if phrase := _qualifier(part, voice, plural):
            qualifiers.append(phrase)
        else:
            rest.append(part)
    return all_of(qualifiers), rest


def restriction(condition: Expression, voice: Voice, plural: bool) -> str:
    """The condition of a `where`, to follow the noun for its set."""
    qualifier, rest = split(condition, voice, plural)
    leftover = [_("such that {clause}", clause=clauses(rest, voice))] if rest else []
    return " ".join(filter(None, [qualifier, *leftover]))


def _qualifier(condition: Expression, voice: Voice, plural: bool) -> str | None:
    if len(condition.parts) != 2 or condition.form in ("and", "or"):
        return None
    left, right = condition.parts
    if condition.form in RELATIONS and left.type == Type.CELL and voice.is_subject(left):
        if right.uses_it:
            return None
        return sets.place(
            condition.form, right, values.Voice(voice.kind), plural, bool(condition.word)
        )
    is_own = left.form in ("property", "counter") and voice.is_subject(left.parts[0])
    if not is_own or left.parts[0].type != Type.CELL:
        return None
    if limit := bound(condition):
        return _measured(left, *limit, plural)
    if condition.form == "=" and right.form == "text" and right.word:
        text = values.quoted_text(right.word)
        return {
            "kind": _("of the kind {text}", text=text),
            "terrain": _("on {text} terrain", text=text),
            "id": _("with the id {text}", text=text),
        }[left.word]
    if condition.form == "=" and left.word == "owner" and voice.is_you(right):
        return _("of yours") if not plural else pgettext("plural", "of yours")
    is_kinship = right.form == "property" and left.word == right.word == "kind"
    if condition.form == "=" and is_kinship and not voice.is_subject(right.parts[0]):
        other = values.value(right.parts[0], voice)
        return _("of the same kind as {other}", other=other) if voice.subjects == ("it",) else None
    return None


def _measured(number: Expression, sign: str, limit: int, plural: bool) -> str | None:
    if belongings := _belongings(number, sign, limit):
        return _("with {things}", things=belongings)
    if number.word == "flips" and limit == 0 and sign in ("=", "<="):
        return ngettext("that was never captured", "that were never captured", 1 + plural)
    if number.word == "highest" and sign == "<=":
        return _("with no number above {limit}", limit=limit)
    if number.word == "row" and sign == "=":
        return _("in row {number}", number=limit)
    return None
