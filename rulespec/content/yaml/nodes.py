"""A YAML value that remembers where it stands in its file."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ...errors import Mistake, Place
from ..source import Source

_ESCAPE = re.compile(r"\\(x..|u....|U........|.)", re.DOTALL)
_BLANK_ESCAPES = frozenset("ntr \t\n_NLPvf")


@dataclass(eq=False)
class Node:
    """`value` is a list or a dict of nodes, or a scalar: text as typed, until a schema converts it.

    `style` is a scalar's quote or block sign, "flow" for `[...]` and `{...}`, and else empty.
    """

    source: Source = field(repr=False)
    start: int
    end: int
    value: Any
    style: str = ""
    keys: dict[str, Node] = field(default_factory=dict, repr=False)

    @property
    def place(self) -> Place:
        return self.source.place(self.start, self.end)

    @property
    def is_blank(self) -> bool:
        return self.value == "" and not self.style

    def mistake(self, message: str, *, is_warning: bool = False) -> Mistake:
        return Mistake(message, self.place, is_warning)

    def child(self, key: str) -> Node | None:
        return self.value.get(key) if isinstance(self.value, dict) else None

    def get(self, key: str, default: Any = None) -> Any:
        child = self.child(key)
        return child.plain() if child else default

    def items(self, key: str) -> list[Node]:
        child = self.child(key)
        return child.value if child else []

    def entries(self, key: str) -> dict[str, Node]:
        child = self.child(key)
        return child.value if child else {}

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items()}
        if isinstance(self.value, list):
            return [child.plain() for child in self.value]
        return self.value

    def locate(self, start: int, end: int) -> Place:
        """The place in the file of a stretch of this scalar's text."""
        offsets = self._offsets
        first = offsets[min(start, len(offsets) - 1)]
        return self.source.place(first, offsets[min(max(start, end - 1), len(offsets) - 1)] + 1)

    def offset_of(self, place: Place) -> int | None:
        """The reverse of `locate`, or None for a place outside this scalar."""
        position = self.source.offset(place)
        if place.file != self.source.name or not self.start <= position <= self.end:
            return None
        return max(0, bisect_right(self._offsets, position) - 1)

    @cached_property
    def _offsets(self) -> list[int]:
        """Where each character stands. Only blanks are folded, so the others pair up in order."""
        text, position = self.source.text, self.start
        if self.style in ("|", ">"):
            position = text.find("\n", position) + 1
        elif self.style:
            position = text.find(self.style, position) + 1
        offsets = []
        for letter in str(self.value):
            width = 0
            while not width and not letter.isspace() and position < self.end:
                escape = _ESCAPE.match(text, position) if self.style == '"' else None
                if escape and escape[1] in _BLANK_ESCAPES:
                    position = escape.end()
                elif escape:
                    width = len(escape[0])
                elif text[position].isspace():
                    position += 1
                else:
                    width = 2 if letter == "'" == self.style else 1
            offsets.append(position)
            position += width
        return offsets or [self.start]
