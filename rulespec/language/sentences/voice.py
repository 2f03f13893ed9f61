"""Where a phrase stands, and what things are called there.

Values, sets and conditions are each told through the others. Each has its own part of this class.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ..ruleset import Rule, RuleSet
from ..tree import Expression, It, Name, Read, Single
from ..types import MEMBER_OF
from ..words.word import Has
from .description import Description
from .joining import protected

THIS, MOVER = Name("this"), Name("player")


@dataclass(frozen=True)
class Voice(ABC):
    rules: RuleSet
    rule: Rule
    called: Mapping[Expression, str] = field(default_factory=dict)
    subjects: tuple[Expression, ...] = ()  # what "it" is
    full_names: Mapping[Expression, str] = field(default_factory=dict)  # where "it" will not do
    is_plural: bool = False
    is_in_a_place: bool = False  # within "next to..." and the like, where another card is nearer
    has_changed_hands: bool = False  # the rule's own card may no longer be the reader's
    actors: Expression | None = None  # who is being told what to do, if not the reader
    # What the sentence is about, and each time that a phrase has had to speak of one such thing.
    topics: tuple[Expression, ...] = ()
    mentions: list[Expression] = field(default_factory=list)

    @property
    def count(self) -> int:
        """For `ngettext`."""
        return 2 if self.is_plural else 1

    @property
    def is_of_own_card(self) -> bool:
        return bool(self.rule.card) and not self.rule.is_aura

    @property
    def speaks_to_mover(self) -> bool:
        """A destiny speaks to whoever is moving, and a card to its owner."""
        word = self.rule.declared
        if not self.rule.card:
            # Whoever reads of a defense thinks of their own cards, and not of the mover's.
            return (
                Has.TURN in word.has if word.is_trigger else word.name not in ("defense", "protect")
            )
        return (
            not self.rule.is_aura
            and word.about in ("card", "attacker", "owner")
            and word.name not in ("defense", "face")
        )

    def is_you(self, expression: Expression) -> bool:
        player = expression.member if isinstance(expression, Single) else expression
        if player == Read(THIS, "owner"):
            return not self.has_changed_hands
        if player == Name("victim"):
            return self.is_of_own_card and self.rule.kind == "on hold"
        return player == MOVER and self.speaks_to_mover

    def about(self, *subjects: Expression, is_plural: bool = False) -> Self:
        return replace(self, subjects=subjects, is_plural=is_plural)

    def about_members(
        self, members: Expression, called: str = "", *, is_plural: bool = False
    ) -> Self:
        it = It(MEMBER_OF[members.type])
        names: dict[Expression, str] = {
            known: name for known, name in self.called.items() if not isinstance(known, It)
        }
        return replace(
            self,
            called=names | {it: called} if called else names,
            subjects=(it,),
            is_plural=is_plural,
        )

    def calling(self, expression: Expression, name: str) -> Self:
        return replace(self, called={**self.called, expression: name})

    def name(self, about: str, word: str) -> str:
        return protected(self.rules.glossary.name(about, word))

    @abstractmethod
    def value(self, expression: Expression) -> str: ...

    @abstractmethod
    def cell(self, expression: Expression) -> str:
        """As `value`, where the cell is meant and not its card."""

    @abstractmethod
    def card(self, expression: Expression) -> str:
        """As `value`, where the card on a cell is meant."""

    @abstractmethod
    def noun(self, members: Expression, *, plural: bool = False, of_cards: bool = False) -> str:
        """With no article. `of_cards` is for a set whose cells matter only if they hold a card."""

    @abstractmethod
    def counted_noun(self, members: Expression, *, plural: bool = False) -> str:
        """Says where the cards are, if nothing else does, or a reader would count hands too."""

    @abstractmethod
    def each(self, members: Expression, *, of_cards: bool = False) -> str: ...

    @abstractmethod
    def clause(self, condition: Expression) -> str: ...

    @abstractmethod
    def restriction(self, conditions: Sequence[Expression], *, of_cards: bool) -> Description:
        """The conditions of a `where`. `of_cards` is for a set whose noun is plainly cards."""
