"""Phrases for sets, and for where a card lies. In Portuguese, cells and cards are feminine."""

from dataclasses import replace

from ...i18n import N_, NN_, _, all_of, ngettext, one_of, pgettext
from ..tree import (
    Call,
    Compare,
    Counted,
    Expression,
    Extreme,
    Filter,
    It,
    Looped,
    Name,
    Range,
    Read,
    Relation,
    Single,
    Text,
    Union,
)
from ..types import Type
from ..words.names import NAMES
from .logic import is_attribute, tidied
from .voice import MOVER, Voice

# Inside each, and outside it.
_REGIONS = {
    "corners": (NN_("in a corner", "in a corner"), N_("outside the corners")),
    "border": (NN_("on the border", "on the border"), N_("away from the border")),
    "center": (NN_("in the centre", "in the centre"), N_("outside the centre")),
    "board": (NN_("on a playable cell", "on a playable cell"), N_("on no playable cell")),
}
_MOST_AND_LEAST = {
    "score": (N_("with the highest score"), N_("with the lowest score")),
    "hand": (N_("with the most cards in hand"), N_("with the fewest cards in hand")),
    "captures": (N_("with the most captures"), N_("with the fewest captures")),
    "total": (N_("with the highest total"), N_("with the lowest total")),
    "flips": (N_("captured most often"), N_("captured least often")),
    "age": (N_("with the most turns on the board"), N_("with the fewest turns on the board")),
    "allies": (N_("with the most adjacent allies"), N_("with the fewest adjacent allies")),
    "enemies": (N_("with the most adjacent enemies"), N_("with the fewest adjacent enemies")),
}


def terrain_of(members: Expression) -> str | None:
    match members:
        case Filter(Name("board"), Compare(Read(It(), "terrain"), "=", Text(terrain))):
            return terrain or None
    return None


def _is_region(members: Expression) -> bool:
    is_named = isinstance(members, Name) and members.word in _REGIONS
    is_line = isinstance(members, Call) and members.word != "group"
    return is_named or is_line or bool(terrain_of(members))


class SetPhrases(Voice):
    def noun(self, members: Expression, *, plural: bool = False, of_cards: bool = False) -> str:
        count, voice = 1 + plural, replace(self, is_plural=plural)
        if isinstance(members, Range | Union | Single | Looped) or (
            of_cards and _is_region(members)
        ):
            head = "players" if members.type == Type.PLAYERS else "cards" if of_cards else ""
            told = ngettext(*NAMES[head].noun, count) if head else ngettext("cell", "cells", count)
            return f"{told} {voice.position('in', members)}"
        if terrain := terrain_of(members):
            return ngettext(
                "{terrain} cell", "{terrain} cells", count, terrain=self.name("terrain", terrain)
            )
        match members:
            case Name("opponents") if not self.speaks_to_mover:
                return ngettext(
                    "opponent of {player}", "opponents of {player}", count, player=self.value(MOVER)
                )
            case Name():
                return ngettext(*members.declared.noun, count)
            case Read(owner):
                return self._cards_of(owner, count)
            case Call(arguments=arguments):
                fields = {f"cell{index}": self.value(cell) for index, cell in enumerate(arguments)}
                return ngettext(*members.declared.noun, count, **fields)
            case Filter(Relation() as inner, condition) if is_attribute(tidied(condition)):
                return self.noun(
                    replace(inner, left=Filter(inner.left, condition)),
                    plural=plural,
                    of_cards=of_cards,
                )
            case Filter(inner, condition):
                said = self.about_members(inner, is_plural=plural).restriction(condition)
            case Extreme(inner):
                said = self.about_members(inner, is_plural=plural)._extreme(members, self)
                if isinstance(inner, Filter | Relation):
                    return _(
                        "{noun} that, among those, is one {extreme}",
                        noun=self.noun(inner, plural=plural, of_cards=of_cards),
                        extreme=said,
                    )
            case Relation(inner, word, others, is_negated):
                said = voice.place(word, others, is_negated)
            case _:
                raise TypeError(f"{members} is no set")
        joint = (
            f" {_('and')} "
            if isinstance(inner, Relation | Filter | Extreme)
            and not terrain_of(inner)
            and not (isinstance(inner, Filter) and is_attribute(tidied(inner.condition)))
            else " "
        )
        return self.noun(inner, plural=plural, of_cards=of_cards) + joint + said

    def _extreme(self, extreme: Extreme, outer: Voice) -> str:
        least = not extreme.is_most
        match extreme.measure:
            case Read(It(), word) if word in _MOST_AND_LEAST:
                return _(_MOST_AND_LEAST[word][least])
            case Call("distance", (It(), other) | (other, It())) if not other.uses_it:
                told = (
                    N_("at the least distance from {cell}")
                    if least
                    else N_("at the greatest distance from {cell}")
                )
                return _(told, cell=outer.value(other))
            case Counted(It(), counter):
                things = self.name("word", counter)
            case Call("count", (Read(It(), "cards"),)):
                things = self.noun(Name("cards"), plural=True)
            case Call("count", (Relation(Read(It(), "cards"), word, others, is_negated),)) if (
                not others.uses_it
            ):
                things = outer.noun(Relation(Name("cards"), word, others, is_negated), plural=True)
            case measure:
                return _(
                    N_("for which {number} is lowest")
                    if least
                    else N_("for which {number} is highest"),
                    number=self.value(measure),
                )
        return _(
            N_("with the fewest {things}") if least else N_("with the most {things}"), things=things
        )

    def _cards_of(self, owner: Expression, count: int) -> str:
        if self.is_you(owner):
            return ngettext("card of yours", "cards of yours", count)
        if owner == self.actor:
            return ngettext("card of their own", "cards of their own", count)
        if owner == Name("nobody"):
            return ngettext("neutral card", "neutral cards", count)
        if owner == Name("opponents") and self.speaks_to_mover:
            return ngettext("opposing card", "opposing cards", count)
        who = self.value(owner) if owner.type == Type.PLAYER else self.any_one(owner)
        return ngettext("card of {holder}", "cards of {holder}", count, holder=who)

    def any_one(self, members: Expression) -> str:
        if isinstance(members, Single):
            return self.value(members.member)
        if isinstance(members, Union):
            return one_of(map(self.any_one, members.sets))
        if members.type == Type.CELLS:
            return pgettext("feminine", "a⁀{noun}", noun=self.noun(members))
        return pgettext("masculine", "a⁀{noun}", noun=self.noun(members))

    def each(self, members: Expression, *, of_cards: bool = False) -> str:
        match members:
            case Single(member) if member.type != Type.CELL:
                return self.value(member)
            case Single(member):
                return self.card(member) if of_cards else self.cell(member)
            case Union(sets):
                return all_of(self.each(part, of_cards=of_cards) for part in sets)
        return _("each {noun}", noun=self.noun(members, of_cards=of_cards))

    def place(self, relation: str, others: Expression, is_negated: bool = False) -> str:
        """Where something is, to follow a noun: "in a corner", "next to the destiny"."""
        count = 1 + self.is_plural
        if is_negated:
            outside = self.outside(others) if relation == "in" else None
            return outside or ngettext(
                "that is not {place}",
                "that are not {place}",
                count,
                place=self.enclosed_position(relation, others),
            )
        if relation != "next to":
            return self.position(relation, others)
        if (
            isinstance(others, Single)
            and others.member in self.subjects
            and not isinstance(others.member, It)
        ):
            self.mentions.append(others.member)
            return ngettext("next to it", "next to it", count)
        return ngettext("next to {other}", "next to {other}", count, other=self.any_one(others))

    def outside(self, region: Expression) -> str | None:
        if isinstance(region, Range):
            return _("outside {range}", range=region.name)
        return (
            _(_REGIONS[region.word][1])
            if isinstance(region, Name) and region.word in _REGIONS
            else None
        )

    def enclosed_position(self, relation: str, others: Expression) -> str:
        told = replace(self, is_plural=False).position(relation, others)
        return f"({told})" if isinstance(others, Union) else told

    def position(self, relation: str, others: Expression) -> str:
        """As `place`, in a form that can also follow a verb."""
        if relation == "next to":
            return pgettext("after a verb", "next to {other}", other=self.any_one(others))
        if relation == "diagonal to":
            return _("diagonally next to {other}", other=self.any_one(others))
        if others.type != Type.CELLS:
            return _(
                "among {members}",
                members=self.each(others)
                if isinstance(others, Single | Union)
                else self._all(others),
            )
        match others:
            case Union(sets):
                return one_of(self.position(relation, part) for part in sets)
            case Range(name):
                return _("in {range}", range=name)
            case Looped():
                return _("in {line}", line=self.value(others))
            case Single(member):
                return _("on {cell}", cell=self.cell(member))
            case Name(word) if word in _REGIONS:
                return ngettext(*_REGIONS[word][0], 1 + self.is_plural)
            case Call("row", (cell,)):
                return _("in the row of {cell}", cell=self.value(cell))
            case Call("column", (cell,)):
                return _("in the column of {cell}", cell=self.value(cell))
            case Call("between", (one, other)):
                return _(
                    "in a straight line between {one} and {other}",
                    one=self.value(one),
                    other=self.value(other),
                )
            case _ if others == Name("empty") or terrain_of(others):
                return _("on {cell}", cell=self.any_one(others))
        return _("among {members}", members=self._all(others))

    def _all(self, members: Expression) -> str:
        if members.type == Type.CELLS:
            return pgettext("feminine", "the {nouns}", nouns=self.noun(members, plural=True))
        return pgettext("masculine", "the {nouns}", nouns=self.noun(members, plural=True))
