"""Clauses for a number that is compared with a constant: "it has at least 2 adjacent allies"."""

from dataclasses import replace

from ...i18n import N_, NN_, _, ngettext
from ..tree import (
    Arithmetic,
    Call,
    Compare,
    Counted,
    Dice,
    Each,
    Expression,
    Filter,
    It,
    Name,
    Number,
    Read,
    Relation,
)
from ..types import Type
from .joining import spaced
from .logic import bound
from .voice import Voice

QUANTITIES = {
    ">=": N_("at least {count}"),
    "<=": N_("at most {count}"),
    "=": N_("exactly {count}"),
}
_TIMES = {
    ("turn", ">="): N_("from turn {number} on"),
    ("turn", "<="): N_("until the end of turn {number}"),
    ("turn", "="): N_("on turn {number}"),
    ("round", ">="): N_("from round {number} on"),
    ("round", "<="): N_("until the end of round {number}"),
    ("round", "="): N_("in round {number}"),
    ("wave", ">="): N_("from wave {number} on"),
    ("wave", "="): N_("in wave {number}"),
    ("turn", "even"): N_("on even turns"),
    ("turn", "odd"): N_("on odd turns"),
    ("round", "even"): N_("in even rounds"),
    ("round", "odd"): N_("in odd rounds"),
}
_ROLLS = {
    ">=": N_("{dice} rolls {number} or more"),
    "<=": N_("{dice} rolls {number} or less"),
    "=": N_("{dice} rolls {number}"),
}
_LINES = {
    "line": N_("{quantity} cards in an unbroken row or column"),
    "diagonal_line": N_("{quantity} cards in an unbroken diagonal"),
}
_BELONGINGS = {
    "allies": NN_("{quantity} adjacent ally", "{quantity} adjacent allies"),
    "enemies": NN_("{quantity} adjacent enemy", "{quantity} adjacent enemies"),
    "hand": NN_("{quantity} card in hand", "{quantity} cards in hand"),
    "captures": NN_("{quantity} capture", "{quantity} captures"),
    "score": NN_("{quantity} point", "{quantity} points"),
}
_IT = It(Type.DUEL)
_SAME_SUM = Compare(
    Arithmetic("+", (Read(_IT, "attack"), Read(_IT, "defense"))),
    "=",
    Arithmetic("+", (Name("attack"), Name("defense"))),
)
DUELS_OF_THE_SAME_SUM = Filter(Name("duels"), _SAME_SUM)


def time_of(condition: Expression) -> str | None:
    """Such as "in even rounds"."""
    match bound(condition) or condition:
        case (Name("wave"), "=", 0):
            return _("before the first wave")
        case (Name(word), str(sign), limit) if (word, sign) in _TIMES:
            return _(_TIMES[word, sign], number=limit)
        case Call(parity, (Name(word),)) if (word, parity) in _TIMES:
            return _(_TIMES[word, parity])
    return None


def times_among(conditions: list[Expression]) -> tuple[list[str], list[Expression]]:
    """The phrases for those that name a time, and the other conditions."""
    times = [time for part in conditions if (time := time_of(part))]
    return times, [part for part in conditions if not time_of(part)]


def is_none(number: Expression, sign: str, limit: int) -> bool:
    """A counter or a score may be below 0, which is not the same as having none."""
    may_be_negative = isinstance(number, Counted) or (
        isinstance(number, Read) and number.word in ("score", "boost")
    )
    return limit == 0 and (sign == "=" or (sign == "<=" and not may_be_negative))


class BoundPhrases(Voice):
    def bounded(self, number: Expression, sign: str, limit: int) -> str | None:
        if sign not in QUANTITIES or limit < 0:
            return None
        quantity = _(QUANTITIES[sign], count=limit)
        match number:
            case Dice(count, faces):
                return _(_ROLLS[sign], dice=f"{count}d{faces}", number=limit)
            case Call("mod", (Name() as name, Number(by))) if (sign, limit) == ("=", 0) and by > 1:
                return _("{number} is a multiple of {factor}", number=self.value(name), factor=by)
            case Call("count", (members,)) if limit:
                return self._so_many(members, quantity, limit)
            case Call("max", (Each(Read(player, "cards"), Read(It(), word)),)) if (
                sign == ">=" and word in _LINES and self.is_you(player)
            ):
                return _("you have {things}", things=_(_LINES[word], quantity=quantity))
            case Read(card, word) if word in _LINES:
                return _(
                    "{card} is one of {things}, all allies",
                    card=self.card(card),
                    things=_(_LINES[word], quantity=quantity),
                )
            case Name("pile"):
                forms = NN_("the pile has {quantity} card", "the pile has {quantity} cards")
                return ngettext(*forms, limit, quantity=quantity)
            case Read(card, "age"):
                forms = NN_(
                    "{card} was played {quantity} turn ago",
                    "{card} was played {quantity} turns ago",
                )
                return ngettext(*forms, limit, card=self.card(card), quantity=quantity)
            case Read(card, "rounds"):
                return self._rounds_of(card, sign, limit)
            case Read(card, "flips"):
                return self._captures_of(card, sign, limit)
            case Counted(holder) if holder.type == Type.MATCH:
                return None
            case Read(holder) | Counted(holder) if things := self.belongings(number, sign, limit):
                return self._has(holder, things, has_none=is_none(number, sign, limit))
        return None

    def _rounds_of(self, card: Expression, sign: str, limit: int) -> str:
        if limit == 0 and sign in ("=", "<="):
            return _("{card} was played this round", card=self.card(card))
        forms = NN_(
            "{card} was played {quantity} round ago", "{card} was played {quantity} rounds ago"
        )
        return ngettext(
            *forms, limit, card=self.card(card), quantity=_(QUANTITIES[sign], count=limit)
        )

    def _so_many(self, members: Expression, quantity: str, count: int) -> str:
        if members == Name("captured"):
            forms = NN_(
                "{quantity} card was captured this turn", "{quantity} cards were captured this turn"
            )
            return ngettext(*forms, count, quantity=quantity)
        if members == DUELS_OF_THE_SAME_SUM:
            return _(
                "{quantity} of the attacker's duels, this one included, give the same sum",
                quantity=quantity,
            )
        if cards := self._without_your_name(members):
            noun = self.counted_noun(cards, plural=count != 1)
            return _("you have {things}", things=spaced(quantity, noun))
        forms = NN_("there is {quantity} {members}", "there are {quantity} {members}")
        noun = self.counted_noun(members, plural=count != 1)
        return ngettext(*forms, count, quantity=quantity, members=noun)

    def _without_your_name(self, members: Expression) -> Expression | None:
        """A set of the reader's cards, as one of anyone's."""
        match members:
            case Read(player, "cards") if self.is_you(player):
                return Name("cards")
            case Relation(inner) if cards := self._without_your_name(inner):
                return replace(members, left=cards)
            case Filter(inner) if cards := self._without_your_name(inner):
                return replace(members, members=cards)
        return None

    def is_being_captured(self, card: Expression) -> bool:
        """Its `flips` already count the capture that the rule answers."""
        if card == Name("this"):
            return self.is_of_own_card and self.rule.kind == "on captured"
        return card == Name("defender") and self.rule.kind in ("on capture", "on captured")

    def _captures_of(self, card: Expression, sign: str, limit: int) -> str:
        told = self.card(card)
        if limit == 0 and sign != ">=":
            return _("{card} has never been captured", card=told)
        if self.is_being_captured(card):
            forms = NN_(
                "{card} has been captured {quantity} time (counting this one)",
                "{card} has been captured {quantity} times (counting this one)",
            )
        elif (sign, limit) == (">=", 1):
            return _("{card} has been captured before", card=told)
        else:
            forms = NN_(
                "{card} has been captured {quantity} time",
                "{card} has been captured {quantity} times",
            )
        return ngettext(*forms, limit, card=told, quantity=_(QUANTITIES[sign], count=limit))

    def _has(self, holder: Expression, things: str, *, has_none: bool) -> str:
        if self.is_you(holder):
            told = N_("you have no {things}") if has_none else N_("you have {things}")
            return _(told, things=things)
        told = N_("{holder} has no {things}") if has_none else N_("{holder} has {things}")
        return _(told, holder=self.card(holder), things=things)

    def belongings(self, number: Expression, sign: str, limit: int) -> str | None:
        """Such as "at least 2 adjacent allies"."""
        if sign not in QUANTITIES or limit < 0:
            return None
        quantity = "" if is_none(number, sign, limit) else _(QUANTITIES[sign], count=limit)
        match number:
            case Counted(counter=counter):
                things = spaced(quantity, self.name("word", counter))
                if self.rules.holders_of(counter) == "cells":
                    return _("{things} on the cell", things=things)
                return things
            case Read(word=word) if word in _BELONGINGS:
                return ngettext(*_BELONGINGS[word], limit, quantity=quantity).lstrip()
        return None
