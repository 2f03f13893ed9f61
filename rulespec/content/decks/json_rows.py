"""A JSON list of cards, as the rows of a sheet whose columns are its keys."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ...errors import Place, refusal
from ...i18n import _
from ..models import MOST_CARDS_IN_A_DECK
from ..source import Source
from .columns import Row

_MOST_KEYS = 200


def is_json(text: str) -> bool:
    """Also after a comment or a Markdown fence, so that the mistake is told as JSON's."""
    return re.match(r'\s*((//|```).*\n\s*)*(\[\s*)?\{\s*["}]|\s*\[\s*\]\s*$', text) is not None


def json_rows(source: Source) -> list[Row]:
    try:
        cards = [dict(_cells(card)) for card in _the_list(json.loads(source.text), source.name)]
    except json.JSONDecodeError as error:
        message = _("This JSON is broken here. Look for a missing comma, quote or bracket.")
        raise refusal(message, source.place(error.pos)) from None
    except (RecursionError, ValueError):
        message = _("This JSON is nested too deeply, or has a number that is too long.")
        raise refusal(message, Place(source.name)) from None
    keys = list(dict.fromkeys(key for card in cards for key in card))
    if len(keys) > _MOST_KEYS:
        message = _("The cards can have at most {limit} different keys.", limit=_MOST_KEYS)
        raise refusal(message, Place(source.name))
    return [keys, *([card.get(key, "") for key in keys] for card in cards)]


def _the_list(data: Any, name: str) -> list[dict[str, Any]]:
    lists = [
        value
        for value in (data.values() if isinstance(data, dict) else [data])
        if isinstance(value, list) and value and all(isinstance(item, dict) for item in value)
    ]
    if len(lists) != 1:
        message = _("A JSON file must hold one list of cards, each an object with its keys.")
        raise refusal(message, Place(name))
    if len(lists[0]) > MOST_CARDS_IN_A_DECK:
        message = _("A deck can have at most {limit} cards.", limit=MOST_CARDS_IN_A_DECK)
        raise refusal(message, Place(name))
    return lists[0]


def _cells(card: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """An object inside a card gives columns such as `power.up`."""
    for key, value in card.items():
        if isinstance(value, dict):
            yield from _cells(value, f"{prefix}{key}.")
        else:
            yield _text(prefix + key), _text(value)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    # Half a surrogate pair is valid JSON, and no text.
    return "" if value is None else str(value).encode(errors="replace").decode()
