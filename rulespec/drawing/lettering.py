"""Fits text into a box. SVG does not wrap, so the lines are broken here."""

import textwrap
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from .markup import joined, tag

_LINE_HEIGHT = 1.18
# Later letters come from other fonts, or print as boxes, and may be a full square wide.
_LAST_CYRILLIC = 0x52F


def _width(text: str) -> float:
    """In ems, a little more than Source Sans needs."""
    narrow, wide = " .,:;!'|iIjlftr()-", "mwMW@%"
    return sum(
        0.3
        if c in narrow
        else 0.85
        if c in wide
        else 1.1
        if ord(c) > _LAST_CYRILLIC and unicodedata.category(c)[0] != "P"
        else 0.64
        if c.isupper()
        else 0.51
        for c in text
    )


@dataclass(frozen=True)
class Fitted:
    lines: tuple[str, ...]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LINE_HEIGHT

    def drawn(
        self, x: float, middle: float, anchor: str = "middle", **attributes: object
    ) -> Markup:
        first_baseline = middle - self.height / 2 + self.size * 0.92
        return joined(
            tag(
                "text",
                line,
                x=float(x),
                y=first_baseline + index * self.size * _LINE_HEIGHT,
                font_size=self.size,
                text_anchor=anchor,
                **attributes,
            )
            for index, line in enumerate(self.lines)
        )


def _wrapped(words: list[str], ems: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in words:
        if lines and _width(lines[-1] + word) <= ems:
            lines[-1] += word
        else:
            lines.append(word)
    return tuple(line.rstrip() for line in lines)


@lru_cache(maxsize=4096)
def fit(text: str, width: float, height: float, largest: float) -> Fitted:
    """As large as fits. Text shrinks; it is never cut."""
    # A hyphen is a place to break, and so is every 24th letter of an endless word.
    words = [
        piece + " " * (piece is pieces[-1])
        for word in text.split()
        for pieces in [
            [p for part in word.replace("-", "-\n").split() for p in textwrap.wrap(part, 24)]
        ]
        for piece in pieces
    ]
    size = float(largest)
    while True:
        fitted = Fitted(_wrapped(words, width / size), size)
        if fitted.height <= height and all(_width(line) * size <= width for line in fitted.lines):
            return fitted
        size *= 0.97
