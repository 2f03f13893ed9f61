"""A user's file as text, however it was saved, and places within it."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from bs4.dammit import UnicodeDammit

from ..errors import Place, refusal
from ..i18n import _

MEGABYTE = 1024 * 1024
LARGEST_TEXT_FILE = 5 * MEGABYTE
_WINDOWS = "windows-1252"
_ENCODINGS = ("utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be", _WINDOWS)


@dataclass(frozen=True)
class Source:
    """A file's name as messages show it, and its text with `\\n` for every line end."""

    name: str
    text: str
    is_unicode: bool = field(default=True, compare=False)

    @cached_property
    def _lines(self) -> list[str]:
        """Cut once, since thousands of places may lie on one very long line."""
        return self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def offset(self, place: Place) -> int:
        line = min(max(place.line, 1), len(self._line_starts))
        return self._line_starts[line - 1] + max(place.column, 1) - 1

    def place(self, start: int, end: int = 0) -> Place:
        line = bisect_right(self._line_starts, start)
        first = self._line_starts[line - 1]
        return Place(self.name, line, start - first + 1, max(1, end - start), self._lines[line - 1])


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        message = _("This file is larger than the limit of {limit} MB.", limit=limit // MEGABYTE)
        raise refusal(message, Place(name))


@lru_cache(maxsize=512)
def decode(data: bytes, name: str) -> Source:
    check_size(len(data), LARGEST_TEXT_FILE, name)
    if not data:
        return Source(name, "")
    found = UnicodeDammit(data, user_encodings=["utf-8", _WINDOWS])
    text, encoding = found.unicode_markup, found.original_encoding
    if text is None or encoding not in _ENCODINGS or found.contains_replacement_characters:
        message = _(
            "This file is in an encoding that Rulespec does not read. Save it as UTF-8 or, from a spreadsheet, as “CSV UTF-8”."
        )
        raise refusal(message, Place(name))
    return Source(name, re.sub("\r+\n?", "\n", text), encoding != _WINDOWS)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise refusal(_("There is no such file."), Place(shown_path(path))) from None
    except OSError as error:
        message = _("This file cannot be read: {cause}.", cause=error.strerror)
        raise refusal(message, Place(shown_path(path))) from None
    check_size(len(data), limit, shown_path(path))
    return data


def read_source(path: Path) -> Source:
    return decode(read_bytes(path, LARGEST_TEXT_FILE), shown_path(path))


def shown_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
