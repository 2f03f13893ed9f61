"""Checked rules: what the checker hands to the engine and to the sentence writer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import Literal

from ..errors import Mend, Mistake
from ..i18n import current_language
from .glossary import Glossary, Names
from .rule_text import RuleText
from .spelling.reading import Reading
from .tree import Expression, OneOf
from .types import Type
from .words.actions import ACTIONS
from .words.rules import RULES
from .words.word import ActionWord, RuleWord, Trait

LayerKind = Literal["variant", "deck", "card", "house rule", "destiny"]
Holders = Literal["cards", "cells", "players", "match"]


@dataclass(frozen=True)
class Target:
    cells: Expression
    picked_by: Literal["", "actor", "die"] = ""


@dataclass(frozen=True)
class Action:
    verb: str
    is_optional: bool = False
    actors: Expression | None = None
    targets: tuple[Target, ...] = ()
    players: Expression | None = None
    amount: Expression | None = None  # its N, or the W of a push
    counter: str = ""
    mode: str = ""

    @property
    def declared(self) -> ActionWord:
        return ACTIONS[self.verb]

    @property
    def expressions(self) -> list[Expression]:
        parts = [self.actors, *(target.cells for target in self.targets), self.players, self.amount]
        return [part for part in parts if part]

    @property
    def pickers(self) -> list[str]:
        """Who settles each `one of`."""
        of_cells = [target.picked_by for target in self.targets if target.picked_by]
        players = (self.actors, self.players)
        return [*of_cells, *(part.picked_by for part in players if isinstance(part, OneOf))]

    @property
    def picks_by_die(self) -> bool:
        return self.mode == "at random" or "die" in self.pickers

    @property
    def traits(self) -> Trait:
        """Its own, apart from those of its expressions."""
        found = self.declared.traits
        if self.mode == "at random":
            found &= ~Trait.ASKS
        if self.picks_by_die:
            found |= Trait.DICE
        if self.is_optional or self.mode == "freely" or "actor" in self.pickers:
            found |= Trait.ASKS
        return found


@dataclass(frozen=True)
class Loop:
    """It holds all the steps after it."""

    members: Expression
    condition: Expression | None = None
    name: str = field(default="", compare=False, repr=False)

    @property
    def expressions(self) -> list[Expression]:
        return [part for part in (self.members, self.condition) if part]


Step = Action | Loop


@dataclass(frozen=True)
class Layer:
    """The rules of one file. `names` has its name in each language."""

    kind: LayerKind
    id: str
    rules: RuleText
    names: Mapping[str, str] = field(default_factory=dict, compare=False)
    words: Names = field(default_factory=dict, compare=False)
    has_copies: bool = False  # of a card

    def name(self, language: str) -> str:
        return self.names.get(language) or self.id


@dataclass(frozen=True)
class Origin:
    """Where a statement was written."""

    layer: Layer
    start: int
    end: int
    reading: Reading | None = field(default=None, compare=False, repr=False)

    @property
    def line(self) -> int:
        return self.layer.rules.line_at(self.start)

    @property
    def text(self) -> str:
        return " ".join(self.layer.rules.text[self.start : self.end].split())

    @property
    def spelt(self) -> str:
        """Its whole statement on one line, in the reader's language if it can be."""
        text = self.reading and self.reading.spelt(current_language())
        return " ".join(text.split()) if text else self.text

    def name_of(self, word: str) -> str:
        """A label, a knob or a counter that is known here, as the reader spells it."""
        return self.reading.among.glossary.name("word", word) if self.reading else word

    def mistake(
        self, message: str, mend: Mend | str | None = None, *, is_warning: bool = False
    ) -> Mistake:
        """A `mend` that is a text takes the place of all of this."""
        mend = Mend(self.start, self.end, mend) if isinstance(mend, str) else mend
        if self.reading:
            message, mend = self.reading.advice(message, mend)
        return self.layer.rules.mistake(self.start, self.end, message, mend, is_warning=is_warning)


@dataclass(frozen=True)
class Rule:
    kind: str  # one of RULES, such as "capture" or "on turn end"
    origin: Origin
    label: str = ""
    mode: str = ""
    amount: Expression | None = None
    condition: Expression | None = None
    steps: tuple[Step, ...] = ()
    once_per: str = ""
    is_aura: bool = False

    @property
    def declared(self) -> RuleWord:
        return RULES[self.kind]

    @cached_property
    def card(self) -> str:
        """The id of the card that it is on, if it is on one."""
        return self.origin.layer.id if self.origin.layer.kind == "card" else ""

    @property
    def meaning(self) -> tuple[object, ...]:
        """All that bears on play."""
        return (
            self.kind,
            self.mode,
            self.amount,
            self.condition,
            self.steps,
            self.once_per,
            self.is_aura,
            self.card,
        )

    @property
    def actions(self) -> list[Action]:
        return [step for step in self.steps if isinstance(step, Action)]

    @cached_property
    def expressions(self) -> list[Expression]:
        own = [part for part in (self.amount, self.condition) if part]
        return own + [part for step in self.steps for part in step.expressions]

    @cached_property
    def traits(self) -> Trait:
        found = Trait.ASKS if self.mode == "freely" else Trait.NONE
        for part in self.expressions:
            found |= part.traits
        for action in self.actions:
            found |= action.traits
        return found

    @property
    def rolls_openly(self) -> bool:
        """A blind pick from another's hand takes a die too, but one that no one sees."""
        has_dice = any(Trait.DICE in part.traits for part in self.expressions)
        return has_dice or any(action.picks_by_die for action in self.actions)

    @cached_property
    def size(self) -> int:
        return len(self.steps) + sum(part.size for part in self.expressions)

    @cached_property
    def known_costs(self) -> dict[tuple[int, ...], int]:
        """Filled by `Workload`, which weighs a deck's rules again under each destiny."""
        return {}

    def walk(self) -> Iterator[Expression]:
        for expression in self.expressions:
            yield from expression.walk()


@dataclass(frozen=True)
class Override:
    """A rule that a later line replaced or, if `replacement` is None, dropped."""

    rule: Rule
    by: Origin
    replacement: Rule | None


@dataclass(frozen=True)
class Knob:
    name: str
    written: int
    value: int
    origin: Origin  # of its name
    digits: Origin  # of its number

    @property
    def label(self) -> str:
        return self.origin.name_of(self.name)


@dataclass(frozen=True)
class Counter:
    name: str
    holders: Holders
    origin: Origin

    @property
    def holder_type(self) -> Type:
        return {"players": Type.PLAYER, "match": Type.MATCH}.get(self.holders, Type.CELL)

    @property
    def label(self) -> str:
        return self.origin.name_of(self.name)


@dataclass(frozen=True)
class Mention:
    """A cell, or a text compared with a property, that the match may turn out not to have."""

    about: str  # "cell", "kind", "id" or "terrain"
    word: str
    origin: Origin


@dataclass(frozen=True)
class RuleSet:
    """The merged rules of a match, in their order."""

    rules: tuple[Rule, ...]
    counters: tuple[Counter, ...]
    knobs: tuple[Knob, ...]
    overrides: tuple[Override, ...]
    mentions: tuple[Mention, ...]
    mistakes: tuple[Mistake, ...]
    names: tuple[str, ...]  # every `let`
    labels: tuple[str, ...]
    glossary: Glossary
    # Each `once per` trigger, replaced ones too, so that its number outlasts a change of the others.
    limited: tuple[Rule, ...] = ()
    statements: tuple[Origin, ...] = ()  # every line of every layer

    @cached_property
    def traits(self) -> Trait:
        return reduce(or_, {rule.traits for rule in self.rules}, Trait.NONE)

    @cached_property
    def has_cascades(self) -> bool:
        return bool(self.of_kind("cascade"))

    def holders_of(self, counter: str) -> Holders:
        return next(known.holders for known in self.counters if known.name == counter)

    @property
    def own_words(self) -> list[str]:
        """The words that these rules have added to the language."""
        return [*self.names, *self.labels, *(counter.name for counter in self.counters)]

    def of_kind(self, *kinds: str) -> list[Rule]:
        return [rule for rule in self.rules if rule.kind in kinds]

    @property
    def errors(self) -> list[Mistake]:
        return [mistake for mistake in self.mistakes if not mistake.is_warning]
