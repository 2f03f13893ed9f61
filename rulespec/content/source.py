"""A user's file as text, however it was saved, and places within it."""

import codecs
import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..errors import Place, refusal
from ..i18n import _

MEGABYTE = 1024 * 1024
LARGEST_TEXT_FILE = 5 * MEGABYTE
_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@dataclass(frozen=True)
class Source:
    """A file's name as messages show it, and its text with `\\n` for every line end."""

    name: str
    text: str

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def offset(self, place: Place) -> int:
        line = min(max(place.line, 1), len(self._line_starts))
        return self._line_starts[line - 1] + max(place.column, 1) - 1

    def place(self, start: int, end: int = 0) -> Place:
        line = bisect_right(self._line_starts, start)
        first = self._line_starts[line - 1]
        last = self._line_starts[line] - 1 if line < len(self._line_starts) else len(self.text)
        return Place(self.name, line, start - first + 1, max(1, end - start), self.text[first:last])


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        message = _("This file is larger than the limit of {limit} MB.", limit=limit // MEGABYTE)
        raise refusal(message, Place(name))


def decode(data: bytes, name: str) -> Source:
    check_size(len(data), LARGEST_TEXT_FILE, name)
    marked = [encoding for mark, encoding in _MARKED_ENCODINGS if data.startswith(mark)]
    for encoding in marked[:1] or ["utf-8-sig", "cp1252"]:
        try:
            return Source(name, re.sub("\r+\n?", "\n", data.decode(encoding)))
        except UnicodeDecodeError:
            continue
    raise refusal(_("This is not a text file. Save it as UTF-8."), Place(name))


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
