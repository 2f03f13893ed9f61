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
    OneOf,
    Range,
    Read,
    Relation,
    Single,
    Text,
    Union,
)
from ..types import Type
from ..words.names import NAMES
from .joining import indefinite, relative, spaced, with_owners
from .logic import conjuncts
from .voice import MOVER, Voice

_OPPONENTS = Name("opponents")
# Inside each, and outside it.
_REGIONS = {
    "corners": (NN_("in a corner", "in a corner"), N_("outside the corners")),
    "border": (NN_("on the border", "on the border"), N_("away from the border")),
    "center": (NN_("in the centre", "in the centre"), N_("outside the centre")),
    "board": (NN_("on a playable cell", "on a playable cell"), N_("on no playable cell")),
}
_OF_CARDS = ("group", "flanked")
_MOST_AND_LEAST = {
    "largest_group": (N_("with the largest group"), N_("whose largest group is the smallest")),
    "boost": (N_("with the highest boost"), N_("with the lowest boost")),
    "rounds": (N_("with the most rounds on the board"), N_("with the fewest rounds on the board")),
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
    is_line = isinstance(members, Call) and members.word not in _OF_CARDS
    return is_named or is_line or bool(terrain_of(members))


def _holds_cards(members: Expression) -> bool:
    return members == Name("cards") or isinstance(members, Read)


def _narrowings(members: Expression) -> tuple[Expression, list[Relation], list[Expression]]:
    """The set that this one is cut from, the places that cut it, and the conditions that do."""
    if isinstance(members, Relation):
        whole, relations, conditions = _narrowings(members.left)
        return whole, [*relations, members], conditions
    if isinstance(members, Filter) and not terrain_of(members):
        whole, relations, conditions = _narrowings(members.members)
        return whole, relations, [*conditions, *conjuncts(members.condition)]
    return members, [], []


def is_of_cards(members: Expression) -> bool:
    """Whether its noun is "card"."""
    whole = _narrowings(members)[0]
    if isinstance(whole, Extreme):
        return is_of_cards(whole.members)
    is_group = isinstance(whole, Call) and whole.word in _OF_CARDS
    return _holds_cards(whole) or is_group or whole in (Name("captured"), Name("targets"))


def _is_compound(members: Expression) -> bool:
    """Whether its phrase has an "and" or a clause that could be taken to be about an earlier noun."""
    whole, relations, conditions = _narrowings(members)
    narrowings = len(relations) + len(conditions)
    return narrowings > 1 or (narrowings == 1 and isinstance(whole, Extreme))


def _of_anyone(members: Expression) -> Expression | None:
    """Some of `it.cards`, as the same ones of all the cards."""
    match members:
        case Read(It(), "cards"):
            return Name("cards")
        case Relation(inner, _, others) if not others.uses_it and (cards := _of_anyone(inner)):
            return replace(members, left=cards)
        case Filter(inner) if cards := _of_anyone(inner):
            return replace(members, members=cards)
    return None


class SetPhrases(Voice):
    @property
    def _opposes_reader(self) -> bool:
        """In what someone else must do, "opposing" would mean opposing them."""
        return self.speaks_to_mover and self.actors is None

    def noun(self, members: Expression, *, plural: bool = False, of_cards: bool = False) -> str:
        voice = replace(self, is_plural=plural)
        whole, relations, conditions = _narrowings(members)
        if whole == members:
            return voice._whole_noun(whole, of_cards=of_cards)
        places = [voice._narrowing_place(relation) for relation in relations]
        of_members = self.about_members(whole, is_plural=plural)
        if whole == Name("cards"):
            return of_members.restriction(conditions, of_cards=True).of_cards(voice.count, places)
        description = of_members.restriction(conditions, of_cards=_holds_cards(whole))
        if description.is_yours:
            description.qualifiers.append(_("that you own"))
        if description.kind and whole == Read(_OPPONENTS, "cards") and self._opposes_reader:
            forms = NN_("opposing {kind} card", "opposing {kind} cards")
            noun = ngettext(*forms, voice.count, kind=description.kind)
            return replace(description, kind="").of(noun, places)
        noun = voice._whole_noun(whole, of_cards=of_cards)
        if isinstance(whole, Union):
            return description.of(f"({noun})", places)
        if isinstance(whole, Extreme):
            # With no "and", what follows would seem to narrow only the end of the phrase.
            return all_of([noun, *places, *description.qualifiers])
        return description.of(noun, places)

    def counted_noun(self, members: Expression, *, plural: bool = False) -> str:
        whole, _relations, conditions = _narrowings(members)
        if whole != Name("cards") or any(isinstance(part, Relation) for part in members.walk()):
            return self.noun(members, plural=plural)
        voice = self.about_members(whole, is_plural=plural)
        description = voice.restriction(conditions, of_cards=True)
        description.attributes.append(pgettext("of a card", "on the board"))
        return description.of_cards(voice.count)

    def _narrowing_place(self, relation: Relation) -> str:
        if self.is_plural and relation == Relation(relation.left, "in", Name("corners")):
            return _("in the corners")
        return self.place(relation.word, relation.right, relation.is_negated)

    def _whole_noun(self, members: Expression, *, of_cards: bool) -> str:
        count = self.count
        if isinstance(members, Range | Union | Single | Looped) or (
            of_cards and _is_region(members)
        ):
            if members.type == Type.PLAYERS:
                forms = NAMES["players"].noun
            else:
                forms = NAMES["cards"].noun if of_cards else NN_("cell", "cells")
            return spaced(ngettext(*forms, count), self.position("in", members))
        if terrain := terrain_of(members):
            return ngettext(
                "{terrain} cell", "{terrain} cells", count, terrain=self.name("terrain", terrain)
            )
        match members:
            case Name("opponents") if not self.speaks_to_mover:
                return ngettext(
                    "opponent of {player}", "opponents of {player}", count, player=self.value(MOVER)
                )
            case Name("opponents") if self.actors:
                return ngettext("opponent of yours", "opponents of yours", count)
            case Name():
                return ngettext(*members.declared.noun, count)
            case Read(owner):
                return self._cards_of(owner, count)
            case Call(arguments=arguments):
                cells = {f"cell{index}": self.value(cell) for index, cell in enumerate(arguments)}
                unfilled = {field: f"{{{field}}}" for field in cells}
                return with_owners(ngettext(*members.declared.noun, count, **unfilled), **cells)
            case Extreme(inner):
                noun = self.noun(inner, plural=self.is_plural, of_cards=of_cards)
                said = self.about_members(inner, is_plural=self.is_plural)._extreme(members, self)
                if isinstance(inner, Filter | Relation | Extreme | Union):
                    forms = NN_(
                        "{noun} that, among those, is one {extreme}",
                        "{noun} that, among those, are ones {extreme}",
                    )
                    return ngettext(*forms, count, noun=noun, extreme=said)
                return spaced(noun, said)
        raise TypeError(f"{members} is no set")

    def _extreme(self, extreme: Extreme, outer: Voice) -> str:
        match extreme.measure:
            case Read(It(), word) if word in _MOST_AND_LEAST:
                most, least = _MOST_AND_LEAST[word]
                return _(most if extreme.is_most else least)
            case Call("distance", (It(), other) | (other, It())) if not other.uses_it:
                if extreme.is_most:
                    return _("at the greatest distance from {cell}", cell=outer.value(other))
                return _("at the least distance from {cell}", cell=outer.value(other))
            case Counted(It(), counter):
                told = (
                    N_("with the most {things}")
                    if extreme.is_most
                    else N_("with the least {things}")
                )
                return _(told, things=self.name("word", counter))
            case Call("count", (members,)) if cards := _of_anyone(members):
                told = (
                    N_("with the most {things}")
                    if extreme.is_most
                    else N_("with the fewest {things}")
                )
                return _(told, things=outer.noun(cards, plural=True))
        told = N_("{number} is highest") if extreme.is_most else N_("{number} is lowest")
        return relative(_(told, number=self.value(extreme.measure)))

    def _cards_of(self, owner: Expression, count: int) -> str:
        if self.is_you(owner):
            return ngettext("card of yours", "cards of yours", count)
        if self.actors == Single(owner):
            return ngettext("card of their own", "cards of their own", count)
        if owner == Name("nobody"):
            return ngettext("neutral card", "neutral cards", count)
        if owner == _OPPONENTS and self._opposes_reader:
            return ngettext("opposing card", "opposing cards", count)
        who = self.value(owner) if owner.type == Type.PLAYER else self.any_one(owner)
        return ngettext("card of {holder}", "cards of {holder}", count, holder=who)

    def any_one(self, members: Expression) -> str:
        if isinstance(members, Single):
            return self.value(members.member)
        if isinstance(members, Union):
            return one_of(map(self.any_one, members.sets))
        return indefinite(self.noun(members), is_feminine=members.type == Type.CELLS)

    def _landmark(self, members: Expression) -> str:
        """What something is next to."""
        told = replace(self, is_in_a_place=True).any_one(members)
        return f"({told})" if _is_compound(members) else told

    def each(self, members: Expression, *, of_cards: bool = False) -> str:
        match members:
            case OneOf():
                return self.value(members)
            case Single(member) if member.type != Type.CELL:
                return self.value(member)
            case Single(member):
                return self.card(member) if of_cards else self.cell(member)
            case Union(sets):
                return all_of(self.each(part, of_cards=of_cards) for part in sets)
        return _("each {noun}", noun=self.noun(members, of_cards=of_cards))

    def place(self, relation: str, others: Expression, is_negated: bool = False) -> str:
        """Where something is, to follow a noun: "in a corner", "next to the destiny"."""
        count = self.count
        if is_negated and isinstance(others, Union) and others.type == Type.CELLS:
            forms = NN_("that is neither {places}", "that are neither {places}")
            return ngettext(*forms, count, places=self.neither(relation, others))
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
        return ngettext("next to {other}", "next to {other}", count, other=self._landmark(others))

    def outside(self, region: Expression) -> str | None:
        if isinstance(region, Range):
            return _("outside {range}", range=region.name)
        return (
            _(_REGIONS[region.word][1])
            if isinstance(region, Name) and region.word in _REGIONS
            else None
        )

    def neither(self, relation: str, others: Union) -> str:
        """What follows "neither"."""
        places = (self.enclosed_position(relation, part) for part in others.sets)
        return f" {_('nor')} ".join(places)

    def enclosed_position(self, relation: str, others: Expression) -> str:
        told = replace(self, is_plural=False).position(relation, others)
        return f"({told})" if isinstance(others, Union) else told

    def position(self, relation: str, others: Expression) -> str:
        """As `place`, in a form that can also follow a verb."""
        if relation == "next to":
            return pgettext("after a verb", "next to {other}", other=self._landmark(others))
        if relation == "diagonal to":
            return _("diagonally next to {other}", other=self._landmark(others))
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
                return ngettext(*_REGIONS[word][0], self.count)
            case Call("row", (cell,)):
                return with_owners(_("in the row of {cell}"), cell=self.value(cell))
            case Call("column", (cell,)):
                return with_owners(_("in the column of {cell}"), cell=self.value(cell))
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
        nouns = replace(self, is_in_a_place=True).noun(members, plural=True)
        if members.type == Type.CELLS:
            told = pgettext("feminine", "the {nouns}", nouns=nouns)
        else:
            told = pgettext("masculine", "the {nouns}", nouns=nouns)
        return f"({told})" if _is_compound(members) else told
