"""Where the parser stopped, and the fault that is told of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lark import Token

from ...errors import Mend
from ..words.guesses import with_guess
from .grammar import begins_step, fixed_words
from .lexer import joined_words, span

END = "$END"


class SyntaxFault(Exception):
    def __init__(self, start: int, end: int, message: str, mend: Mend | None = None) -> None:
        super().__init__(message)
        self.start, self.end, self.message, self.mend = start, end, message, mend

    def moved(self, offset: int) -> SyntaxFault:
        mend = self.mend and Mend(self.mend.start + offset, self.mend.end + offset, self.mend.text)
        return SyntaxFault(self.start + offset, self.end + offset, self.message, mend)


@dataclass(frozen=True)
class Stuck:
    """The parser took `taken` tokens, and then wanted one of the terminals in `expected`."""

    text: str
    tokens: Sequence[Token]
    taken: int
    expected: frozenset[str]
    label: str
    label_at: int  # before the text, so below 0
    language: str

    def word(self, distance: int = 0) -> str:
        """The word that the parser stopped at, or one near it; nothing past either end."""
        index = self.taken + distance
        return str(self.tokens[index].value) if 0 <= index < len(self.tokens) else ""

    @property
    def first(self) -> str:
        return self.word(-self.taken + (self.word(-self.taken) == "aura"))

    @property
    def words(self) -> list[str]:
        return [token.value for token in self.tokens]

    @property
    def words_taken(self) -> list[str]:
        return self.words[: self.taken]

    @property
    def expected_words(self) -> set[str]:
        return {word for terminal, word in fixed_words().items() if terminal in self.expected}

    @property
    def wants_value(self) -> bool:
        return "NUMBER" in self.expected and not begins_step(self.expected)

    def span(self, first: int = 0, last: int | None = None) -> tuple[int, int]:
        """From one word to another, each by its distance from where the parser stopped."""
        ends = (
            max(0, min(self.taken + at, len(self.tokens) - 1))
            for at in (first, first if last is None else last)
        )
        start, end = (span(self.tokens[index]) for index in ends)
        return start[0], end[1]

    def written(self, first: int, last: int = 10**9) -> str:
        """In English, as messages and mends are put together."""
        if not self.word(first):
            return ""
        if self.language == "en":
            return self.text[slice(*self.span(first, last))]
        tokens = self.tokens[self.taken + first : self.taken + last + 1]
        return joined_words((token.value, *span(token)) for token in tokens)

    def replacing(self, text: str, first: int = 0, last: int | None = None) -> Mend:
        start, end = self.span(first, last)
        return Mend(start if text else len(self.text[:start].rstrip(" ")), end, text)

    def inserting(self, text: str, before: int = 0) -> Mend:
        end = self.span(before - 1)[1]
        return Mend(end, end, text)

    def fault(self, message: str, distance: int = 0, mend: Mend | str | None = None) -> SyntaxFault:
        """A `mend` that is a text takes the place of the marked word."""
        mend = self.replacing(mend, distance) if isinstance(mend, str) else mend
        return SyntaxFault(*self.span(distance), message, mend)

    def guessing(self, message: str, choices: Iterable[str], otherwise: str = "") -> SyntaxFault:
        told, meant = with_guess(message, self.word(), choices)
        return self.fault(told if meant else f"{message} {otherwise}".strip(), 0, meant)
