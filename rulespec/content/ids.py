"""Ids: what they may look like, and the one form in which they are compared."""

import re

from ..errors import quoted
from ..i18n import _
from ..language.text import fold

DRAFT, NONE = "draft", "none"
LONGEST_ID = 80
BY_VALUES = re.compile(r"([0-9]{1,2})-([0-9]{1,2})-([0-9]{1,2})-([0-9]{1,2})(?:/(.+))?")


def normal_id(text: str) -> str:
    return "-".join(fold(text).strip("\"'").split())


def is_id(text: str) -> bool:
    return len(text) <= LONGEST_ID and re.fullmatch(r"[\w-]+|\d+[.:]\d+", text) is not None


def id_from_name(name: str) -> str:
    """An id made of a name's letters and digits; nothing if it has none."""
    return "-".join(re.findall(r"\w+", fold(name)))[:LONGEST_ID]


def id_fault(text: str) -> str | None:
    """Why a file or a card cannot have this id, if it cannot."""
    if not is_id(text):
        return _(
            "{id} cannot be an id. Use up to {limit} letters, digits, `-` and `_`.",
            id=quoted(text),
            limit=LONGEST_ID,
        )
    if text in (DRAFT, NONE):
        return _("{id} has a meaning of its own, so it cannot be an id.", id=quoted(text))
    return None
