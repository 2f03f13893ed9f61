"""What an expression can see where it is written, and what checking it has found."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ... import grid
from ...errors import Mend, Mistake, quoted
from ...i18n import N_, _
from ..glossary import Glossary
from ..ruleset import Counter, Layer, Mention, Origin
from ..spelling.reading import Reading
from ..syntax.parser import Syntax
from ..tree import Expression, Invalid
from ..types import Type
from ..words.reserved import RESERVED_WORDS
from ..words.rules import RULES
from ..words.word import Has

UNKNOWN = Invalid()


@dataclass(eq=False)
class Definition:
    """A `let`, with the names that it could see on its own line."""

    name: Syntax
    body: Syntax | None  # None if it has a mistake
    scope: Scope
    knob_value: int | None = None
    # By where it is used. Sharing keeps nested `let`s from taking exponential time.
    expansions: dict[Setting, tuple[Expression, Findings]] = field(default_factory=dict)


@dataclass(frozen=True)
class Setting:
    """Where an expression stands. A `let`, which may serve any rule, has no `kind`."""

    kind: str | None = None
    it: Type | None = None
    is_after_then: bool = False

    def offers(self, needs: Has) -> bool:
        if self.kind is None:
            return True
        return needs in RULES[self.kind].has | (Has.ACTIONS if self.is_after_then else Has.NOTHING)


@dataclass
class Findings:
    mistakes: list[Mistake] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    counters_used: set[str] = field(default_factory=set)
    definitions_used: set[Definition] = field(default_factory=set)
    # Each use of a `let` that is only dice and numbers, with the kind of rule that it is in.
    rolls: list[tuple[Definition, str | None]] = field(default_factory=list)

    def take(self, other: Findings) -> None:
        self.mistakes += other.mistakes
        self.mentions += other.mentions
        self.counters_used |= other.counters_used
        self.definitions_used |= other.definitions_used
        self.rolls += other.rolls

    @property
    def errors(self) -> list[Mistake]:
        return [mistake for mistake in self.mistakes if not mistake.is_warning]


@dataclass(frozen=True)
class Scope:
    layer: Layer
    definitions: Mapping[str, Definition]
    counters: Mapping[str, Counter]
    declared_later: frozenset[str]
    findings: Findings
    reading: Reading
    setting: Setting = field(default_factory=Setting)
    loops: Mapping[str, Expression] = field(default_factory=dict)

    @property
    def kind(self) -> str | None:
        return self.setting.kind

    @property
    def glossary(self) -> Glossary:
        return self.reading.among.glossary

    def within(self, member: Type) -> Scope:
        return replace(self, setting=replace(self.setting, it=member))

    def counters_on(self, holder: Type) -> list[str]:
        return [name for name, counter in self.counters.items() if counter.holder_type == holder]

    def origin(self, syntax: Syntax) -> Origin:
        return Origin(self.layer, syntax.start, syntax.end, self.reading)

    def text(self, syntax: Syntax) -> str:
        return self.reading.english(syntax.start, syntax.end)

    def fault(self, syntax: Syntax, message: str, mend: Mend | str | None = None) -> Expression:
        self.findings.mistakes.append(self.origin(syntax).mistake(message, mend))
        return UNKNOWN

    def warn(self, syntax: Syntax, message: str, mend: Mend | str | None = None) -> None:
        self.findings.mistakes.append(self.origin(syntax).mistake(message, mend, is_warning=True))

    def mention(self, about: str, word: str, syntax: Syntax) -> None:
        self.findings.mentions.append(Mention(about, word, self.origin(syntax)))

    def is_free(self, name: Syntax) -> bool:
        """Whether a user may give this name to something."""
        if grid.parse_cell(name.word) is not None:
            message = N_("{name} is the name of a cell. Pick another name.")
        elif name.word in RESERVED_WORDS or name.is_built_in:
            message = N_("{name} is already a word of the language. Pick another name.")
        else:
            return True
        self.fault(name, _(message, name=quoted(self.origin(name).text.lower())))
        return False


def replacing(syntax: Syntax, text: str) -> Mend:
    return Mend(syntax.start, syntax.end, text)
