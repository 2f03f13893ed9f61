"""A card's numbers as people type them, in a sheet or in the editor's grid."""

import re

from ...errors import quoted
from ...i18n import _
from ..models import HIGHEST_VALUE

_NUMBER = re.compile(r"\+?\d{1,20}(?:[.,]\d{0,20})?(?:e[+-]?\d{1,2})?", re.IGNORECASE)


def as_number(text: str) -> float | None:
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def whole_up_to(text: str, highest: int) -> int | None:
    number = as_number(text.strip())
    return int(number) if number is not None and number.is_integer() and number <= highest else None


def card_value(text: str) -> int | None:
    return 10 if text.strip().upper() == "A" else whole_up_to(text, HIGHEST_VALUE)


def not_a_number(header: str, text: str, highest: int) -> str:
    return _(
        "{header} needs a whole number from {low} to {high}, and this is {found}.",
        header=quoted(header),
        low=0,
        high=highest,
        found=quoted(text) if text else _("empty"),
    )


def packed_values(text: str) -> list[int] | None:
    """All four in one cell: `1541`, `A541`, `1-5-4-1`, `1/5/4/1` or a list."""
    parts = re.split(r"[\s,;/|–-]+", text.strip("[]() \t"))
    if len(parts) == 1:
        parts = list(parts[0])
    values = [value for part in parts if (value := card_value(part.strip("\"'"))) is not None]
    return values if len(values) == len(parts) == 4 else None
