"""Conditions as what is said of a noun: "Water cards", "in a corner", "with no adjacent allies"."""

from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from ...i18n import N_, _, ngettext, one_of, pgettext
from ..tree import (
    Compare,
    Counted,
    Expression,
    It,
    Logic,
    Name,
    Not,
    Number,
    Options,
    Read,
    Relation,
    Text,
    Union,
)
from ..types import Type
from .bounds import QUANTITIES, BoundPhrases, is_none
from .description import Description
from .joining import relative
from .logic import bound
from .sets import SetPhrases

_TOTALS = {"<": N_("with a lower total than {other}"), ">": N_("with a higher total than {other}")}


class Qualifiers(BoundPhrases, SetPhrases):
    def split(
        self, conditions: Sequence[Expression], *, of_cards: bool = True
    ) -> tuple[Description, list[Expression]]:
        """What conditions say of the subject, and those that are left over."""
        description = Description()
        rest: list[Expression] = []
        waiting = list(conditions)
        while waiting:
            part = waiting.pop(0)
            if of_cards and self._takes_as_adjective(part, description):
                continue
            phrase = self._qualifier(part)
            if not phrase:
                rest.append(part)
            elif (twin := _beside_it_too(part)) and twin in waiting:
                waiting.remove(twin)
                description.qualifiers.append(self._away_from(twin.right))
            elif of_cards and _is_about_kind_or_owner(part):
                description.attributes.append(phrase)
            elif isinstance(part, Logic) and len(conditions) > 1:
                description.qualifiers.append(f"({phrase})")
            else:
                description.qualifiers.append(phrase)
        return description, rest

    def restriction(self, conditions: Sequence[Expression], *, of_cards: bool) -> Description:
        description, rest = self.split(conditions, of_cards=of_cards)
        voice = self.about(*self.subjects)
        for part in rest:
            clause = voice.clause(part)
            if isinstance(part, Logic):
                phrase = _("such that {clause}", clause=f"({clause})")
            elif self.is_plural or self.subjects == (It(Type.DUEL),):
                # "Duels of the attacker whose..." would be taken to be about the attacker.
                phrase = _("such that {clause}", clause=clause)
            else:
                phrase = relative(clause)
            description.qualifiers.append(phrase)
        return description

    def _takes_as_adjective(self, condition: Expression, description: Description) -> bool:
        has_kind = description.kind or description.excluded_kind
        match condition:
            case Compare(Read(card)) if card not in self.subjects:
                return False
            case Compare(Read(word="kind"), "=", Text(word)) if word and not has_kind:
                description.kind = self.name("kind", word)
            case Compare(Read(word="kind"), "!=", Text(word)) if word and not has_kind:
                description.excluded_kind = self.name("kind", word)
            case Compare(Read(word="owner"), "=", owner) if self.is_you(owner):
                description.is_yours = True
            case _:
                return False
        return True

    def _away_from(self, cells: Expression) -> str:
        return ngettext(
            "that is neither {place} nor next to one",
            "that are neither {place} nor next to one",
            self.count,
            place=self.about().enclosed_position("in", cells),
        )

    def _speaks_of_subject(self, expression: Expression) -> bool:
        return any(part in self.subjects for part in expression.walk())

    def _qualifier(self, condition: Expression) -> str | None:
        apart = self.about(is_plural=self.is_plural)
        match condition:
            case Logic("or", parts):
                phrases = [self._qualifier(part) or "" for part in parts]
                return one_of(phrases) if all(phrases) else None
            case Compare(Read(It() as duel, "attack"), "=", Read(It(), "defense")) if (
                duel in self.subjects
            ):
                return _("with equal numbers")
            case Relation(right=others) | Compare(right=others) if self._speaks_of_subject(others):
                return None
            case Relation(card, word, others, is_negated) if (
                card in self.subjects and card.type == Type.CELL
            ):
                return apart.place(word, others, is_negated)
            case Relation(Read(card, word), "in", Options(options), False) if card in self.subjects:
                return self._among(word, options)
            case Compare(card, "!=", Name("this")) if card in self.subjects:
                return _("other than this one")
            case Compare(It(Type.CELL) as card, "!=", other) if card in self.subjects:
                return _("other than {card}", card=apart.value(other))
            case Read(card, "hidden") if card in self.subjects:
                return ngettext("that is face down", "that are face down", self.count)
            case Not(Read(card, "hidden")) if card in self.subjects:
                return ngettext("that is face up", "that are face up", self.count)
            case Compare(Read(holder) | Counted(holder) as left, sign, right) if (
                holder in self.subjects
            ):
                limit = bound(condition)
                return self._measured(*limit) if limit else apart._having(left, sign, right)
        return None

    def _among(self, word: str, options: Sequence[Expression]) -> str | None:
        numbers = [str(one.value) for one in options if isinstance(one, Number) and one.value > 0]
        kinds = [self.name(word, one.word) for one in options if isinstance(one, Text) and one.word]
        if word == "row" and len(numbers) == len(options):
            return _("in row {number}", number=one_of(numbers))
        if word == "kind" and len(kinds) == len(options):
            return _("of the {kind} kind", kind=one_of(kinds))
        return None

    def _having(self, left: Expression, sign: str, right: Expression) -> str | None:
        match left, sign, right:
            case Read(word="kind"), "=", Text(word) if word:
                return _("of the {kind} kind", kind=self.name("kind", word))
            case Read(word="terrain"), "=", Text(word) if word:
                return _("on {terrain} terrain", terrain=self.name("terrain", word))
            case Read(word="id"), "=", Text(word) if word:
                name = self.name("id", word)
                return ngettext("called {name}", "called {name}", self.count, name=name)
            case Read(word="owner"), "=", _ if self.is_you(right):
                return pgettext("plural", "of yours") if self.is_plural else _("of yours")
            case Read(word="owner"), "!=", _ if self.is_you(right):
                return _("that you do not own")
            case Read(word="kind"), "=", Read(other, "kind"):
                if self._goes_without_saying(other):
                    return _("of the same kind")
                return _("of the same kind as {other}", other=self.card(other))
            case Read(word="owner"), "=", Read(other, "owner"):
                if self._goes_without_saying(other):
                    return _("of the same owner")
                return _("with the same owner as {other}", other=self.card(other))
            case Read(word="total"), "<" | ">", Read(other, "total"):
                return _(_TOTALS[sign], other=self.card(other))
        return None

    def _goes_without_saying(self, card: Expression) -> bool:
        """Whether "the same" will do: it means the card that the sentence is about, or a nearer one."""
        if card not in self.topics or self.is_in_a_place:
            return False
        self.mentions.append(card)
        return True

    def _measured(self, number: Expression, sign: str, limit: int) -> str | None:
        if things := self.belongings(number, sign, limit):
            told = N_("with no {things}") if is_none(number, sign, limit) else N_("with {things}")
            return _(told, things=things)
        match number, sign:
            case Read(card, "flips"), _ if self.is_being_captured(card):
                return None
            case Read(word="flips"), "=" | "<=" if limit == 0:
                return ngettext("that was never captured", "that were never captured", self.count)
            case Read(word="flips"), ">=" if limit == 1:
                return ngettext(
                    "that has been captured before", "that have been captured before", self.count
                )
            case Read(word="highest"), "<=":
                return _("with no number above {limit}", limit=limit)
            case Read(word="highest"), ">=":
                return _("with a number of {limit} or more", limit=limit)
            case Read(word="lowest"), "<=":
                return _("with a number of {limit} or less", limit=limit)
            case Read(word="total"), ">=" | "<=" | "=":
                return _("with a total of {quantity}", quantity=_(QUANTITIES[sign], count=limit))
            case Read(It(Type.DUEL), "attack"), ">=" | "<=" | "=":
                return _("with an attack of {quantity}", quantity=_(QUANTITIES[sign], count=limit))
            case Read(word="row"), "=":
                return _("in row {number}", number=limit)
            case Read(word="column"), "=" if 1 <= limit <= len(ascii_uppercase):
                return _("in column {letter}", letter=ascii_uppercase[limit - 1])
        return None


def _beside_it_too(condition: Expression) -> Relation | None:
    """For "not in these cells", "not next to them"."""
    match condition:
        case Relation(_, "in", cells, True) if not isinstance(cells, Union):
            return replace(condition, word="next to")
    return None


def _is_about_kind_or_owner(condition: Expression) -> bool:
    match condition:
        case Compare(Read(word="kind" | "owner")):
            return True
    return False
