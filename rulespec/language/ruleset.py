"""Checked rules: what the checker hands to the engine and to the sentence writer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Literal

from ..errors import Mistake
from .rule_text import RuleText


class Type(Enum):
    NUMBER = auto()
    TRUTH = auto()
    TEXT = auto()
    DIRECTION = auto()
    PLAYER = auto()
    CELL = auto()
    DUEL = auto()
    PLAYERS = auto()
    CELLS = auto()
    DUELS = auto()
    NUMBERS = auto()
    LIST = auto()
    # Stands for what already has a mistake, so that it causes no second one.
    UNKNOWN = auto()


LayerKind = Literal["variant", "deck", "house rule", "destiny"]
SET_OF = {Type.CELL: Type.CELLS, Type.PLAYER: Type.PLAYERS, Type.DUEL: Type.DUELS}
MEMBER_OF = {whole: member for member, whole in SET_OF.items()}
RELATIONS = ("in", "next to", "diagonal to")


@dataclass(frozen=True)
class Expression:
    """A typed expression, with every `let` expanded.

    | form                                   | parts           | word or number               |
    |----------------------------------------|-----------------|------------------------------|
    | number                                 |                 | its number                   |
    | text, cell, range, name, it            |                 | as written                   |
    | property, counter                      | its holder      | its name                     |
    | set (of one), not, negate              | one             |                              |
    | and, or, add, multiply, union, list    | several         |                              |
    | a comparison, a relation, where        | left and right  | "not" for a negated relation |
    | each (a number for each member)        | set, number     |                              |
    | a function's name                      | its arguments   |                              |
    """

    form: str
    type: Type
    parts: tuple[Expression, ...] = ()
    word: str = ""
    number: int = 0

    @cached_property
    def size(self) -> int:
        return 1 + sum(part.size for part in self.parts)

    @cached_property
    def depth(self) -> int:
        return 1 + max((part.depth for part in self.parts), default=0)

    @cached_property
    def where_depth(self) -> int:
        if self.form == "where":
            return max(self.parts[0].where_depth, 1 + self.parts[1].where_depth)
        return max((part.where_depth for part in self.parts), default=0)

    @cached_property
    def uses_it(self) -> bool:
        """Whether it reads the `it` of a `where` around it."""
        if self.form in ("where", "each"):
            return self.parts[0].uses_it
        return self.form == "it" or any(part.uses_it for part in self.parts)

    def walk(self) -> Iterator[Expression]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True)
class Target:
    cells: Expression
    pick_one: bool = False


@dataclass(frozen=True)
class Action:
    verb: str
    optional: bool = False
    targets: tuple[Target, ...] = ()
    players: Expression | None = None
    amount: Expression | None = None
    word: str = ""  # the way to rotate, or the counter's name

    @property
    def expressions(self) -> list[Expression]:
        parts = [*(target.cells for target in self.targets), self.players, self.amount]
        return [part for part in parts if part]


@dataclass(frozen=True)
class Layer:
    """The rules of one file. `names` has its name in each language."""

    kind: LayerKind
    id: str
    rules: RuleText
    names: Mapping[str, str] = field(default_factory=dict, compare=False)

    def name(self, language: str) -> str:
        return self.names.get(language) or self.id


@dataclass(frozen=True)
class Origin:
    """Where a statement was written."""

    layer: Layer
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.layer.rules.line_at(self.start)

    @property
    def text(self) -> str:
        return " ".join(self.layer.rules.text[self.start : self.end].split())

    def mistake(self, message: str, *, is_warning: bool = False) -> Mistake:
        return self.layer.rules.mistake(self.start, self.end, message, is_warning=is_warning)


@dataclass(frozen=True)
class Rule:
    kind: str  # one of vocabulary.RULES, such as "capture" or "on turn end"
    origin: Origin
    label: str = ""
    mode: str = ""  # the word after `cascade` or `face`
    amount: Expression | None = None
    condition: Expression | None = None
    actions: tuple[Action, ...] = ()

    @property
    def expressions(self) -> list[Expression]:
        own = [part for part in (self.amount, self.condition) if part]
        return own + [part for action in self.actions for part in action.expressions]

    @property
    def size(self) -> int:
        return len(self.actions) + sum(part.size for part in self.expressions)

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


@dataclass(frozen=True)
class Counter:
    name: str
    on_cards: bool
    origin: Origin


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

    @property
    def own_words(self) -> list[str]:
        """The words that these rules have added to the language."""
        return [*self.names, *self.labels, *(counter.name for counter in self.counters)]

    def of_kind(self, *kinds: str) -> list[Rule]:
        return [rule for rule in self.rules if rule.kind in kinds]

    @property
    def errors(self) -> list[Mistake]:
        return [mistake for mistake in self.mistakes if not mistake.is_warning]
