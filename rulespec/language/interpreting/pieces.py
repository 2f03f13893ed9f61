"""What a phrase may mean. A `says` is a template of the rule language; see templates.py.

They are tuples, since the chart hashes thousands of them for each text.
"""

from __future__ import annotations

from typing import NamedTuple

ADJACENT, MINE, NOT_MINE, OTHER = "x next to ref", "x.owner = me", "x.owner != me", "x != ref"
EXISTS, COUNT, OWNED = "any(ys)", "count(ys)", "x.owner in ps"
# The heads of `Cards` that stand for many. Any other names one card.
COMMON_HEADS = ("", "card", "cell", "number")


class Word(NamedTuple):
    """A small word that joins others, or a `mark` on a verb."""

    kind: str
    says: str = ""


class Measure(NamedTuple):
    """A number, written out or read from the match."""

    says: str
    counted: Cards | None = None
    of: Cards | None = None
    who: Who | None = None
    counter: str = ""
    more: int = 0  # "the defense + 1"


class Amount(NamedTuple):
    measure: Measure
    sign: str = ""
    compare: str = ""  # a sign, `even`, `odd`, or `times` for "double"
    stat: str = ""  # what it changes: value, attack, defense or score
    per: Measure | None = None
    options: tuple[int, ...] = ()  # "5 or 6"

    @property
    def is_plain(self) -> bool:
        return self.measure.says.isdigit() and not (self.sign or self.stat or self.per)


class Rank(NamedTuple):
    """ "The most water cards", or "fewer points"."""

    is_most: bool
    measure: Measure


class Test(NamedTuple):
    says: str
    cards: Cards | None = None
    who: Who | None = None
    n: Measure | None = None
    m: Amount | None = None  # with no `says`, what `n` is compared with
    is_of_card: bool = False  # it describes a card, and so can narrow a noun
    is_place: bool = False
    is_denied: bool = False
    others: tuple[Test, ...] = ()  # any of which will do as well


class Cards(NamedTuple):
    """Cards, cells, or the numbers on cards."""

    head: str = ""
    tests: tuple[Test, ...] = ()
    pick: str = ""  # one, all or none
    how_many: Amount | None = None
    rank: Rank | None = None
    is_random: bool = False
    is_only: bool = False
    is_plural: bool = False
    means_numbers: bool = False  # "the numbers of water cards"
    others: tuple[Cards, ...] = ()
    via: Deed | None = None  # "the card that captured this"

    @property
    def is_named(self) -> bool:
        return self.head not in COMMON_HEADS

    @property
    def is_place(self) -> bool:
        if self.head == "":
            return bool(self.tests) and all(test.is_place for test in self.tests)
        return self.head == "cell"

    def has(self, says: str) -> bool:
        return any(test.says == says and not test.is_denied for test in self.tests)


class Who(NamedTuple):
    """`head` is me, foes, players, they, whoever, owner, or a template."""

    head: str
    pick: str = ""
    of: Cards | None = None
    test: Test | None = None
    rank: Rank | None = None
    is_random: bool = False
    via: Deed | None = None


class Pointer(NamedTuple):
    """A determiner: "one", "every", "at random"."""

    cards: Cards
    may_follow: bool = False


class Claim(NamedTuple):
    test: Test
    cards: Cards | None = None
    who: Who | None = None
    is_announced: bool = False  # by "if" or the like
    is_only: bool = False
    others: tuple[Claim, ...] = ()

    @property
    def open_cards(self) -> Cards | None:
        """Those that it holds of, if it speaks of any card: "if a card is in a corner"."""
        cards = self.cards
        if not cards or cards.is_named or cards.how_many or not self.test.is_of_card:
            return None
        return cards._replace(tests=(*cards.tests, self.test))


class Role(NamedTuple):
    """What follows a preposition."""

    preposition: str
    cards: Cards | None = None
    who: Who | None = None


class Deed(NamedTuple):
    """A verb and what it has gathered."""

    family: str  # capture, attack, hold, play, change, act or rule
    says: str = ""  # an action's name, or a rule's template
    marks: frozenset[str] = frozenset()
    agent: Cards | None = None
    target: Cards | None = None
    place: Cards | None = None
    against: Cards | None = None
    who: Who | None = None
    whom: Who | None = None
    amount: Amount | None = None
    per: Measure | None = None
    where: tuple[Test, ...] = ()
    counter: str = ""
    has_subject: bool = False  # it takes all that follows it first, so it is built in one way

    @property
    def name(self) -> str:
        return self.says if self.family == "act" else self.family

    @property
    def is_passive(self) -> bool:
        return "passive" in self.marks


class Event(NamedTuple):
    """A trigger by its name, or a deed that is waited for."""

    says: str = ""
    test: Test | None = None
    deed: Deed | None = None
    marks: frozenset[str] = frozenset()
    about: str = ""  # the cards that "it" then is


class Tagged(NamedTuple):
    """A piece that waits for its other half, as "or water" does."""

    kind: str
    piece: Piece


Piece = (
    Word | Measure | Amount | Rank | Test | Cards | Who | Pointer | Claim | Role | Deed | Event | Tagged
)  # fmt: skip


def kind_of(piece: Piece) -> str:
    return piece.kind if isinstance(piece, Word | Tagged) else type(piece).__name__


def number(value: int | str) -> Amount:
    return Amount(Measure(str(value)))
