"""Checked expressions, with every `let` written out. A `match` over them ends in `assert_never`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal, cast

from .types import MEMBER_OF, SET_OF, Type
from .words.functions import FUNCTIONS
from .words.names import NAMES
from .words.properties import PROPERTIES
from .words.word import Trait, ValueWord

Sign = Literal["=", "!=", "<", "<=", ">", ">="]
Where = Literal["in", "next to", "diagonal to"]


class _Node:
    __match_args__: ClassVar[tuple[str, ...]]

    @cached_property
    def parts(self) -> tuple[Expression, ...]:
        values = (getattr(self, name) for name in self.__match_args__)
        flat = (item for v in values for item in (v if isinstance(v, tuple) else (v,)))
        return tuple(cast("Expression", item) for item in flat if isinstance(item, _Node))

    @cached_property
    def size(self) -> int:
        return 1 + sum(part.size for part in self.parts)

    @cached_property
    def depth(self) -> int:
        return 1 + max((part.depth for part in self.parts), default=0)

    @cached_property
    def where_depth(self) -> int:
        if isinstance(self, Filter | Extreme) or (isinstance(self, Each) and self.is_written):
            return max(self.parts[0].where_depth, 1 + self.parts[1].where_depth)
        return max((part.where_depth for part in self.parts), default=0)

    @cached_property
    def uses_it(self) -> bool:
        """Whether it reads the `it` of something around it."""
        if isinstance(self, Filter | Extreme | Each):
            return self.members.uses_it
        return isinstance(self, It) or any(part.uses_it for part in self.parts)

    @cached_property
    def traits(self) -> Trait:
        found = self.declared.every_trait if isinstance(self, Name | Read | Call) else Trait.NONE
        for part in self.parts:
            found |= part.traits
        return Trait.DICE if isinstance(self, Dice) else found

    def walk(self) -> Iterator[Expression]:
        yield cast("Expression", self)
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True)
class Invalid(_Node):
    """What already has a mistake. It never leaves the checker."""

    type = Type.UNKNOWN


@dataclass(frozen=True)
class Number(_Node):
    value: int
    type = Type.NUMBER


@dataclass(frozen=True)
class Dice(_Node):
    count: int
    faces: int
    type = Type.NUMBER


@dataclass(frozen=True)
class Text(_Node):
    word: str
    type = Type.TEXT


@dataclass(frozen=True)
class Cell(_Node):
    name: str
    type = Type.CELL


@dataclass(frozen=True)
class Range(_Node):
    name: str
    type = Type.CELLS


@dataclass(frozen=True)
class It(_Node):
    type: Type


@dataclass(frozen=True)
class Looped(_Node):
    """The name of a `for each`. The outer loop is level 0."""

    level: int
    type: Type


@dataclass(frozen=True)
class Name(_Node):
    word: str

    @property
    def declared(self) -> ValueWord:
        return NAMES[self.word]

    @property
    def type(self) -> Type:
        return self.declared.type


@dataclass(frozen=True)
class Read(_Node):
    """A property. Only `cards` may have a set for its holder."""

    holder: Expression
    word: str

    @cached_property
    def declared(self) -> ValueWord:
        return PROPERTIES[MEMBER_OF.get(self.holder.type, self.holder.type)][self.word]

    @property
    def type(self) -> Type:
        return self.declared.type


@dataclass(frozen=True)
class Counted(_Node):
    holder: Expression
    counter: str
    type = Type.NUMBER


@dataclass(frozen=True)
class Call(_Node):
    word: str
    arguments: tuple[Expression, ...]

    @property
    def declared(self) -> ValueWord:
        return FUNCTIONS[self.word]

    @property
    def type(self) -> Type:
        return self.declared.type


@dataclass(frozen=True)
class Negate(_Node):
    number: Expression
    type = Type.NUMBER


@dataclass(frozen=True)
class Arithmetic(_Node):
    sign: Literal["+", "*", "/"]
    terms: tuple[Expression, ...]
    type = Type.NUMBER


@dataclass(frozen=True)
class Not(_Node):
    condition: Expression
    type = Type.TRUTH


@dataclass(frozen=True)
class Logic(_Node):
    word: Literal["and", "or"]
    conditions: tuple[Expression, ...]
    type = Type.TRUTH


@dataclass(frozen=True)
class Compare(_Node):
    left: Expression
    sign: Sign
    right: Expression
    type = Type.TRUTH


@dataclass(frozen=True)
class Relation(_Node):
    """Of one thing it is a truth. Of a set it is the members that pass."""

    left: Expression
    word: Where
    right: Expression
    is_negated: bool = False

    @cached_property
    def type(self) -> Type:
        return self.left.type if self.left.type in MEMBER_OF else Type.TRUTH


@dataclass(frozen=True)
class Single(_Node):
    """The set of one member."""

    member: Expression

    @property
    def type(self) -> Type:
        return SET_OF[self.member.type]


@dataclass(frozen=True)
class Union(_Node):
    sets: tuple[Expression, ...]

    @cached_property
    def type(self) -> Type:
        return self.sets[0].type


@dataclass(frozen=True)
class Options(_Node):
    """A bracketed list of numbers, texts or directions."""

    options: tuple[Expression, ...]
    type = Type.LIST


@dataclass(frozen=True)
class Filter(_Node):
    members: Expression
    condition: Expression

    @cached_property
    def type(self) -> Type:
        return self.members.type


@dataclass(frozen=True)
class Extreme(_Node):
    members: Expression
    measure: Expression
    is_most: bool

    @cached_property
    def type(self) -> Type:
        return self.members.type


@dataclass(frozen=True)
class Each(_Node):
    """A number for each member: `is_written` with `for each of`, or else a set's property."""

    members: Expression
    number: Expression
    is_written: bool = field(default=False, compare=False, repr=False)
    type = Type.NUMBERS


@dataclass(frozen=True)
class OneOf(_Node):
    """The player that an action's `one of` picks. It stands only in an action, and whole."""

    members: Expression
    picked_by: Literal["actor", "die"]
    type = Type.PLAYER


Expression = (
    Invalid | Number | Dice | Text | Cell | Range | It | Looped | Name | Read | Counted | Call
    | Negate | Arithmetic | Not | Logic | Compare | Relation | Single | Union | Options | Filter
    | Extreme | Each | OneOf
)  # fmt: skip
