"""The vocabulary in chapters, for the Reference page and the manual."""

import re

from ...i18n import _
from ..ruleset import Type
from ..vocabulary import (
    ACTIONS,
    DECLARATIONS,
    FUNCTIONS,
    NAMES,
    OPERATORS,
    PROPERTIES,
    RULES,
    SPELLINGS,
    Word,
)


def chapters() -> dict[str, list[Word]]:
    tables = {
        _("Rules"): RULES,
        _("Actions"): ACTIONS,
        _("Labels, knobs and counters"): DECLARATIONS,
        _("Names in a rule"): NAMES,
        _("About a card"): PROPERTIES[Type.CELL],
        _("About a player"): PROPERTIES[Type.PLAYER],
        _("About a duel"): PROPERTIES[Type.DUEL],
        _("Functions"): FUNCTIONS,
        _("Operators"): OPERATORS,
    }
    return {title: list(words.values()) for title, words in tables.items()}


def other_spellings(word: Word) -> list[str]:
    written = set(
        re.findall(r"[\w]+|[^\w\s|,\[\]]+", (word.usage or word.name).replace("[when C]", ""))
    )
    others = [other for other, usual in SPELLINGS.items() if usual in written]
    with_is = {
        "=": ["is", "is not"],
        "in": ["is in"],
        "next to": ["is next to"],
        "diagonal to": ["is diagonal to"],
    }
    return others + with_is.get(word.name, [])
