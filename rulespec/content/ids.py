"""Ids: what they may look like, and the one form in which they are compared."""

import itertools
import re
import unicodedata
from collections.abc import Container
from urllib.parse import unquote

from ..errors import quoted
from ..i18n import _
from ..language.rule_text import fold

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


def unused_id(wanted: str, taken: Container[str]) -> str:
    numbered = (f"{wanted[: LONGEST_ID - 6]}-{number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([wanted], numbered) if name not in taken)


def file_stem(content_id: str) -> str:
    """The id as a file name that Windows allows too: `1%3A2` for `1:2`, and `%63on` for `con`."""
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", content_id):
        return f"%{ord(content_id[0]):02X}{content_id[1:]}"
    return content_id.replace(":", "%3A")


def id_of_file(stem: str) -> str:
    return normal_id(unquote(stem))


def searchable(text: str) -> str:
    """With no case and no accents, so that `mare` finds `Maré`."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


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
