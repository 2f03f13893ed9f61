"""Fits text into a box. SVG does not wrap, so the lines are broken here."""

import textwrap
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from .fonts import BOLD_FONT, REGULAR_FONT, letter_widths
from .icons import draw_icon, with_icons_apart
from .markup import joined, tag

# In a text to fit, it turns bold on and off.
BOLD = "\ue000"
_LINE_HEIGHT = 1.18
# Later letters come from other fonts, or print as boxes, and may be a full square wide.
_LAST_CYRILLIC = 0x52F


_ICON_WIDTH = 1.1
_LONGEST_WORD = 24


def _letter_width(letter: str) -> float:
    if letter == BOLD:
        return 0.1
    if letter in " .,:;!'|iIjlftr()-":
        return 0.3
    if letter in "mwMW@%":
        return 0.85
    if ord(letter) > _LAST_CYRILLIC and unicodedata.category(letter)[0] != "P":
        return _ICON_WIDTH
    return 0.64 if letter.isupper() else 0.51


def _width(text: str) -> float:
    """In ems, a little more than Source Sans needs."""
    return sum(map(_letter_width, text))


@dataclass(frozen=True)
class Fitted:
    lines: tuple[str, ...]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LINE_HEIGHT

    @property
    def width(self) -> float:
        return max(map(_width, self.lines), default=0) * self.size

    def drawn(
        self, x: float, middle: float, anchor: str = "middle", **attributes: object
    ) -> Markup:
        first_baseline = middle - self.height / 2 + self.size * 0.92
        return joined(
            self._line(
                # A line that begins in the midst of bold words says so itself.
                BOLD * ("".join(self.lines[:index]).count(BOLD) % 2) + line,
                float(x),
                first_baseline + index * self.size * _LINE_HEIGHT,
                anchor,
                attributes,
            )
            for index, line in enumerate(self.lines)
        )

    def _line(
        self, line: str, x: float, y: float, anchor: str, attributes: dict[str, object]
    ) -> Markup:
        size, is_all_bold = self.size, "font_weight" in attributes
        pieces = [
            (piece, is_icon, is_all_bold or bool(index % 2))
            for index, run in enumerate(line.split(BOLD))
            for piece, is_icon in with_icons_apart(run)
            if piece
        ]
        if BOLD not in line and not any(is_icon for _piece, is_icon, _is_bold in pieces):
            return tag("text", line, x=x, y=y, font_size=size, text_anchor=anchor, **attributes)

        # SVG cannot flow text round a picture, so each piece is placed by the font's own widths.
        def width(piece: str, is_icon: bool, is_bold: bool) -> float:
            letters = letter_widths(BOLD_FONT if is_bold else REGULAR_FONT)
            return size * (_ICON_WIDTH if is_icon else sum(letters.get(c, 1) for c in piece))

        whole = sum(width(*piece) for piece in pieces)
        x -= {"start": 0, "middle": whole / 2, "end": whole}[anchor]
        drawn = []
        for piece, is_icon, is_bold in pieces:
            room = width(piece, is_icon, is_bold)
            if is_icon:
                drawn.append(draw_icon(piece, x + room / 2, y - size * 0.33, size))
            else:
                start = x + room - width(piece.lstrip(), False, is_bold)
                look = {"font_weight": 700} | attributes if is_bold else attributes
                drawn.append(tag("text", piece.strip(), x=start, y=y, font_size=size, **look))
            x += room
        return joined(drawn)


def _words(paragraph: str) -> list[str]:
    """Each with the space after it. A line may also break at a hyphen, and within an endless word."""
    words = []
    for word in paragraph.split():
        for part in word.replace("-", "-\n").split():
            words += textwrap.wrap(part, _LONGEST_WORD)
        words[-1] += " "
    return words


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
    paragraphs = [_words(paragraph) for paragraph in text.splitlines()]
    size = float(largest)
    while True:
        lines = (line for words in paragraphs for line in _wrapped(words, width / size))
        fitted = Fitted(tuple(lines), size)
        if fitted.height <= height and all(_width(line) * size <= width for line in fitted.lines):
            return fitted
        size *= 0.97
