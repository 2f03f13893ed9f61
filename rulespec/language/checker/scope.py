"""What an expression can see where it is written, and what checking it has found."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ...errors import Mistake
from ..ruleset import Counter, Expression, Layer, Mention, Origin, Type
from ..syntax.parser import Syntax

UNKNOWN = Expression("unknown", Type.UNKNOWN)


@dataclass(eq=False)
class Definition:
    """A `let`, with the names that it could see on its own line."""

    name: Syntax
    body: Syntax | None  # None if it has a mistake
    scope: Scope
    knob_value: int | None = None
    used: bool = False
    # By kind of rule and type of `it`. Sharing keeps nested `let`s from taking exponential time.
    expansions: dict[tuple[str | None, Type | None], tuple[Expression, Findings]] = field(
        default_factory=dict
    )


@dataclass
class Findings:
    mistakes: list[Mistake] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    counters_used: set[str] = field(default_factory=set)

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
    kind: str | None = None  # of the rule; None in a `let`, which may serve any
    it: Type | None = None

    def within(self, member: Type) -> Scope:
        return replace(self, it=member)

    def origin(self, syntax: Syntax) -> Origin:
        return Origin(self.layer, syntax.start, syntax.end)

    def text(self, syntax: Syntax) -> str:
        return self.origin(syntax).text

    def fault(self, syntax: Syntax, message: str) -> Expression:
        self.findings.mistakes.append(self.origin(syntax).mistake(message))
        return UNKNOWN

    def warn(self, syntax: Syntax, message: str) -> None:
        self.findings.mistakes.append(self.origin(syntax).mistake(message, is_warning=True))

    def mention(self, about: str, word: str, syntax: Syntax) -> None:
        self.findings.mentions.append(Mention(about, word, self.origin(syntax)))
