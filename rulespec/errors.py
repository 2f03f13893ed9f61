"""Mistakes in what a user wrote, each with its place, and the one error that carries them."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field

from .i18n import _, one_of

_EXCERPT_WIDTH = 100
_LONGEST_QUOTE = 60
_MOST_CHOICES_LISTED = 14


@dataclass(frozen=True)
class Place:
    """Where something stands in a file. Lines and columns count from 1; 0 means unknown."""

    file: str = ""
    line: int = 0
    column: int = 0
    length: int = 1
    source_line: str = field(default="", repr=False)

    def __str__(self) -> str:
        parts = [self.file, self.line, self.column] if self.line else [self.file]
        return ":".join(str(part) for part in parts if part)

    def excerpt(self) -> str:
        """The source line, with the place marked beneath it."""
        if not self.source_line.strip():
            return ""
        first = max(0, self.column - 1 - _EXCERPT_WIDTH * 2 // 3)
        shown = self.source_line[first : first + _EXCERPT_WIDTH]
        shown = "".join(letter if letter.isprintable() else " " for letter in shown)
        offset = self.column - 1 - first
        return f"{shown}\n{' ' * offset}{'^' * max(1, min(self.length, len(shown) - offset))}"


@dataclass(frozen=True)
class Mend:
    """The text to put between two offsets of the rules that a mistake is in."""

    start: int
    end: int
    text: str

    def applied(self, rules: str) -> str:
        return rules[: self.start] + self.text + rules[self.end :]


@dataclass(frozen=True)
class Mistake:
    """One fault in a user's input or, as a warning, something legal but surely unmeant."""

    message: str
    place: Place = Place()
    is_warning: bool = False
    mend: Mend | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        message = _("warning: {message}", message=self.message) if self.is_warning else self.message
        return f"{self.place}: {message}" if str(self.place) else message


class RulespecError(Exception):
    """Input that cannot be used. `mistakes` holds every fault that was found."""

    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__(*mistakes)
        self.mistakes = tuple(dict.fromkeys(mistakes))

    def __str__(self) -> str:
        return "\n".join(str(mistake) for mistake in self.mistakes)


class IllegalMove(RulespecError):
    """A move that the match does not allow now."""


def refusal(message: str, place: Place | None = None) -> RulespecError:
    return RulespecError(Mistake(message, place or Place()))


def raise_errors(mistakes: Iterable[Mistake]) -> None:
    """Raise if any of the mistakes is more than a warning."""
    errors = [mistake for mistake in mistakes if not mistake.is_warning]
    if errors:
        raise RulespecError(*errors)


def quoted(text: object) -> str:
    """A user's words as a message shows them: on one short line, with no control characters."""
    words = "".join(c if c.isprintable() else " " for c in str(text)[: _LONGEST_QUOTE + 1]).strip()
    return f"`{words[:_LONGEST_QUOTE]}…`" if len(words) > _LONGEST_QUOTE else f"`{words}`"


def nearest(word: str, choices: Iterable[str], closeness: float = 0.7) -> str | None:
    found = difflib.get_close_matches(word[:_LONGEST_QUOTE].lower(), list(choices), 1, closeness)
    return found[0] if found else None


def with_suggestion(message: str, word: str, choices: Iterable[str]) -> str:
    """Add the choice nearest to a mistyped word or, if there are few, all of them."""
    known = list(dict.fromkeys(choices))
    if guess := nearest(word, known):
        return f"{message} {_('Did you mean {guess}?', guess=quoted(guess))}"
    if 0 < len(known) <= _MOST_CHOICES_LISTED:
        return f"{message} {_('Use {choices}.', choices=one_of(map(quoted, known)))}"
    return message
