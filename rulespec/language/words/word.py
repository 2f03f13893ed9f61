"""The parts of a word's declaration. Grammar, checking, completion and sentences follow from them."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Flag, auto
from functools import cached_property
from typing import Literal, TypeVar

from ..types import Type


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
    PLACE = auto()  # reads where a cell is, and nothing that lies on it
    BY_CARD = auto()  # differs between two cards played on one cell
    SCORES = auto()
    DUEL = auto()  # means nothing in a capture with no duel
    ALL_DUELS = auto()
    LOOKS_AHEAD = auto()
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
    ORDERS = auto()
    IDLES = auto()  # lets turns go by with no card played


# In a `usage`: an operand, a choice of words with `_` for their spaces, or a fixed word.
_PART = re.compile(r"\[[^\]]+\]|when C|one of S|\S+")
_OPERANDS = {"T", "X", "Y", "P", "N", "±N", "name", "one of S", "[at random]", "when C", "[when C]"}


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

    @property
    def written(self) -> str:
        return re.sub(
            r"\S*\|\S*", lambda modes: modes[0].replace("_", " "), self.usage or self.name
        )


@dataclass(frozen=True, kw_only=True)
class Statement(Word):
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


@dataclass(frozen=True)
class RuleWord(Statement):
    has: Has = Has.NOTHING
    _: KW_ONLY
    # On a card, it applies when the card is this, or is the mover's. None refuses it there.
    about: Literal["card", "attacker", "defender", "owner", "always"] | None = "always"
    runs: Literal["once", "seat", "card", "side", "duel", "turning", "play", "silence"] = "once"
    same_event: str = ""
    phrase: str = ""  # for an event or a switch

    @property
    def is_trigger(self) -> bool:
        return self.name.startswith("on ")

    @property
    def is_switch(self) -> bool:
        return not self.is_trigger and not self.operands


Suiting = Literal["cards", "free", "blocked", "any", "holders"]


@dataclass(frozen=True, kw_only=True)
class ActionWord(Statement):
    phrases: str | Mapping[str, str]  # for a card's text: one, or one for each mode
    told: str  # for the log
    takes: tuple[Suiting, ...] = ()  # the cells that suit each target
    wants: Literal["", "pile", "hand", "destiny", "player"] = ""  # or it has an empty part
    is_for_one_player: bool = False
    has_actor: bool = True
    unit: tuple[str, str] | None = None  # what its N counts


@dataclass(frozen=True)
class ValueWord(Word):
    """A name, a property or a function. A set has a `noun` in place of a `phrase`."""

    type: Type
    phrase: str = ""
    _: KW_ONLY
    noun: tuple[str, str] = ("", "")
    denial: str = ""  # of a truth
    yours: str = ""  # of a property of the reader's
    unit: str = ""  # what it counts, to follow "for each"

    @property
    def arguments(self) -> list[str]:
        """N or M is a number, X or Y a cell, S a set, and `...` more numbers."""
        return self.usage.partition("(")[2].rstrip(")").split(", ")


Declared = TypeVar("Declared", bound=Word)


def table(*words: Declared) -> dict[str, Declared]:
    return {word.name: word for word in words}
