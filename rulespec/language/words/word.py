"""The parts of a word's declaration. Grammar, checking, completion and sentences follow from them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Flag, auto
from functools import cached_property
from string import Formatter
from typing import Literal, TypeVar

from ...i18n import is_translated
from ..types import MEMBER_OF, Type


class Has(Flag):
    """What a kind of rule offers, and what a word needs of the rule that it stands in."""

    NOTHING = 0
    MOVER = auto()
    CARD = auto()
    SIDE = auto()
    SLOT = auto()
    TARGETS = auto()
    DUEL = auto()
    TOTALS = auto()
    DUELS = auto()
    SCORES = auto()
    DICE = auto()
    TURN = auto()
    TURN_START = auto()
    ACTIONS = auto()


class Trait(Flag):
    """What a word reads or changes, so that others can skip work, count it, or print markers."""

    NONE = 0
    # Shortcuts. A word that lacks one is only slower.
    PLACE = auto()  # reads where a cell is, and nothing that lies on it
    CARD_BLIND = auto()  # is the same whichever card is played on a cell
    KEEPS_SCORES = auto()  # an action that by itself changes no score
    KEEPS_DUELS = auto()  # an action that leaves no card facing another, or with other numbers
    # These follow from the rest of a value's declaration.
    BY_CARD = auto()  # may differ between two cards played on one cell
    SCORES = auto()
    DUEL = auto()  # means nothing in a capture with no duel
    ALL_DUELS = auto()
    LOOKS_AHEAD = auto()
    # What else it does. An action that states no traits is taken to do all that could matter.
    OUTLIVES_DUEL = auto()  # a duel's name that a capture with no duel has too
    SPREADS = auto()  # looks at many cells
    DICE = auto()
    PILE = auto()
    HIDES = auto()
    ASKS = auto()
    CAPTURES = auto()
    ATTACKS = auto()
    RESHAPES = auto()  # changes which cells can be played
    FILLS_HANDS = auto()
    MARKS = auto()  # changes a card in a way that its face cannot show
    BOOSTS = auto()
    DATES = auto()  # reads the round in which a card was placed
    ORDERS = auto()
    IDLES = auto()  # lets turns go by with no card played


_ANY_ACTION = Trait.DICE | Trait.PILE | Trait.HIDES | Trait.ASKS | Trait.CAPTURES | Trait.ATTACKS
_ANY_ACTION |= Trait.RESHAPES | Trait.FILLS_HANDS | Trait.ORDERS | Trait.IDLES

# In a `usage`: an operand, a choice of words with `_` for their spaces, or a fixed word.
_PART = re.compile(r"\[[^\]]+\]|when C|one of S|\S+")
_OPERANDS = {"T", "X", "Y", "P", "N", "W", "±N", "name", "one of S", "when C", "[when C]"}
_OPERANDS |= {"[at random]", "[fully]"}


@dataclass(frozen=True)
class Word:
    name: str
    meaning: str
    example: str
    _: KW_ONLY
    usage: str = ""  # how it is written, if that is more than its name
    needs: Has = Has.NOTHING
    traits: Trait = Trait.NONE
    is_for_a_card: bool = False  # its example is

    def missing_parts(self) -> Iterator[str]:
        yield from (part for part in ("meaning", "example") if not getattr(self, part))
        yield from _untranslated(self.meaning)

    @property
    def written(self) -> str:
        return re.sub(
            r"\S*\|\S*", lambda modes: modes[0].replace("_", " "), self.usage or self.name
        )


def _untranslated(*messages: str | tuple[str, str] | None, context: str = "") -> Iterator[str]:
    for message in messages:
        if message and any(message) and not is_translated(message, context):
            yield f"the Portuguese of {message!r} (run `make translations`)"


@dataclass(frozen=True, kw_only=True)
class Spelt(Word):
    """`pt` has its Portuguese spellings, parted by `/`, or those of each phrase that it begins."""

    pt: str | Mapping[str, str]

    @property
    def spellings(self) -> Mapping[str, str]:
        return {self.name: self.pt} if isinstance(self.pt, str) else self.pt

    def missing_parts(self) -> Iterator[str]:
        yield from super().missing_parts()
        if not self.pt:
            yield "pt"


@dataclass(frozen=True, kw_only=True)
class Statement(Spelt):
    """A rule or an action. Its `usage` is its grammar."""

    is_summed: bool = True  # its N may be followed by `for each of`
    is_by_player: bool = False  # its N is worked out for each player, called `it`

    @cached_property
    def parts(self) -> list[str]:
        return _PART.findall(self.usage or self.name)

    @cached_property
    def operands(self) -> list[str]:
        return [part for part in self.parts if part in _OPERANDS or "|" in part]

    @cached_property
    def modes(self) -> list[str]:
        choices = (mode for part in self.operands if "|" in part for mode in part.split("|"))
        return [mode.replace("_", " ") for mode in choices]

    @cached_property
    def every_mode(self) -> list[str]:
        if "[fully]" in self.operands:
            return [*self.modes, *(f"{mode} fully" for mode in self.modes)]
        return self.modes


@dataclass(frozen=True)
class RuleWord(Statement):
    has: Has = Has.NOTHING
    _: KW_ONLY
    # On a card, it applies when the card is this, or is the mover's. None refuses it there.
    about: Literal["card", "attacker", "defender", "owner", "always"] | None = "always"
    runs: Literal["once", "seat", "card", "side", "duel", "turning", "play", "silence"] = "once"
    same_event: str = ""
    phrase: str = ""  # for an event or a switch

    def missing_parts(self) -> Iterator[str]:
        yield from super().missing_parts()
        if (self.is_trigger or self.is_switch) and not (self.phrase or self.same_event):
            yield "phrase"
        yield from _untranslated(self.phrase)

    @property
    def is_trigger(self) -> bool:
        return self.name.startswith("on ")

    @property
    def is_switch(self) -> bool:
        return not self.is_trigger and not self.operands


_SHOWN = {"player", "actor", "color", "card", "order"}
_TARGETS = {"T", "X", "Y", "one of S"}
Suiting = Literal["cards", "free", "blocked", "any", "holders"]


@dataclass(frozen=True, kw_only=True)
class ActionWord(Statement):
    phrases: str | Mapping[str, str]  # for a card's text: one, or one for each mode
    told: str  # for the log
    shows: tuple[str, ...] = ()  # which of `_SHOWN` its event holds
    traits: Trait = _ANY_ACTION
    takes: tuple[Suiting, ...] = ()  # the cells that suit each target
    # Without this it has an empty part. `others` are players but the actor; `holders` also have cards.
    wants: Literal["", "pile", "hand", "destiny", "player", "others", "holders"] = ""
    is_for_one_player: bool = False
    has_actor: bool = True
    unit: tuple[str, str] | None = None  # what its N counts

    def missing_parts(self) -> Iterator[str]:
        yield from super().missing_parts()
        phrases = {"": self.phrases} if isinstance(self.phrases, str) else self.phrases
        fields = {field for _text, field, *_format in Formatter().parse(self.told)}
        needed = {
            "told": self.told,
            "shows": fields & _SHOWN <= set(self.shows),
            "takes": len(self.takes) == len(_TARGETS.intersection(self.operands)),
            "phrases": all(phrases.values()) and set(self.every_mode) <= phrases.keys(),
            "the infinitive in pt": all("/" in written for written in self.spellings.values()),
        }
        yield from (part for part, is_there in needed.items() if not is_there)
        yield from _untranslated(self.told, self.unit)
        for context in ("order", "infinitive"):
            yield from _untranslated(*phrases.values(), context=context)


@dataclass(frozen=True)
class ValueWord(Spelt):
    """A name, a property or a function. A set has a `noun` in place of a `phrase`."""

    type: Type
    phrase: str = ""
    _: KW_ONLY
    noun: tuple[str, str] = ("", "")
    denial: str = ""  # of a truth
    yours: str = ""  # of a property of the reader's
    unit: str = ""  # what it counts, to follow "for each"

    is_worded_apart: bool = False  # its sentences are written in code

    @cached_property
    def every_trait(self) -> Trait:
        """Those that it states, and those that follow from where it may stand."""
        is_of_a_duel = self.needs & (Has.DUEL | Has.TOTALS | Has.DUELS)
        following = {
            Trait.BY_CARD: not self.traits & (Trait.PLACE | Trait.CARD_BLIND),
            Trait.DUEL: is_of_a_duel and Trait.OUTLIVES_DUEL not in self.traits,
            Trait.ALL_DUELS: Has.DUELS in self.needs,
            Trait.LOOKS_AHEAD: Has.TARGETS in self.needs,
            Trait.SCORES: Has.SCORES in self.needs,
        }
        found = self.traits
        for trait, follows in following.items():
            if follows:
                found |= trait
        return found

    def missing_parts(self) -> Iterator[str]:
        yield from super().missing_parts()
        if self.type in (*MEMBER_OF, Type.LINES):
            if not all(self.noun):
                yield "noun"
        elif not self.phrase and not self.is_worded_apart:
            yield "phrase"
        if self.type == Type.TRUTH and "{holder}" in self.phrase and not self.denial:
            yield "denial"
        yield from _untranslated(self.phrase, self.noun, self.denial, self.yours, self.unit)

    @property
    def arguments(self) -> list[str]:
        """N or M is a number, X or Y a cell, S a set, and `...` more numbers."""
        return self.usage.partition("(")[2].rstrip(")").split(", ")


Declared = TypeVar("Declared", bound=Word)


def by_name(*words: Declared) -> dict[str, Declared]:
    """A word that is half declared stops the import."""
    for word in words:
        if missing := list(word.missing_parts()):
            raise ValueError(f"`{word.name}` lacks {', '.join(missing)}.")
    return {word.name: word for word in words}


def of_a_player(*words: ValueWord) -> dict[str, ValueWord]:
    for word in words:
        if word.phrase and not word.yours:
            raise ValueError(f"`{word.name}` lacks yours.")
    return by_name(*words)
