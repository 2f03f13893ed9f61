"""Rule text as people type it: where it came from, and how it is cut into statements."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ..errors import Mend, Mistake, Place

_PLAIN_FORMS = str.maketrans(
    dict.fromkeys("“”„‟″", '"')
    | dict.fromkeys("‘’‚‛′", "'")
    | dict.fromkeys("−–—‐‑", "-")
    | dict.fromkeys("\u00a0\u202f\u2007\u200b\u2060\ufeff\r", " ")
    | {"×": "*"}
)
_TAB_WIDTH = 4


def plain(text: str) -> str:
    """Lower case with plain quotes, dashes and spaces. Every character keeps its offset."""
    lowered = text.lower()
    if len(lowered) != len(text):
        lowered = "".join(letter.lower()[0] for letter in text)
    return lowered.translate(_PLAIN_FORMS)


def fold(text: str) -> str:
    """The form in which ids, kinds and quoted text are compared."""
    return plain(unicodedata.normalize("NFC", text)).strip()


@dataclass(frozen=True)
class RuleText:
    """Some rules, and the way back from an offset in them to a place in their file."""

    text: str = ""
    locate: Callable[[int, int], Place] | None = field(default=None, compare=False, repr=False)

    def place(self, start: int, end: int) -> Place:
        if self.locate:
            return self.locate(start, end)
        line_start = self.text.rfind("\n", 0, start) + 1
        source_line = self.text[line_start:].partition("\n")[0]
        return Place("", self.line_at(start), start - line_start + 1, end - start, source_line)

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def mistake(
        self,
        start: int,
        end: int,
        message: str,
        mend: Mend | None = None,
        *,
        is_warning: bool = False,
    ) -> Mistake:
        return Mistake(message, self.place(start, end), is_warning, mend)


def statement_spans(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each statement. A line indented further continues the one above."""
    start = end = indent = -1
    for line in re.finditer(r"^([^\S\n]*)([^\s#].*)", plain(text), re.MULTILINE):
        line_indent = len(line[1].expandtabs(_TAB_WIDTH))
        if start < 0 or line_indent <= indent:
            if start >= 0:
                yield start, end
            start, indent = line.start(2), line_indent
        end = line.start(2) + len(line[2].rstrip())
    if start >= 0:
        yield start, end
