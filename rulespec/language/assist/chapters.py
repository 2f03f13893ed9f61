"""The vocabulary in chapters, for the Reference page and the manual."""

import re

from ...i18n import _, current_language
from ..types import Type
from ..words.actions import ACTIONS, MODIFIERS
from ..words.functions import FUNCTIONS
from ..words.names import NAMES
from ..words.operators import OPERATORS, SPELLINGS
from ..words.portuguese import spellings
from ..words.properties import PROPERTIES
from ..words.rules import DECLARATIONS, RULES
from ..words.word import Word
from .examples import as_typed, usage_as_typed


def chapters() -> dict[str, list[Word]]:
    return {
        _("Rules"): [*RULES.values()],
        _("Actions"): [*ACTIONS.values(), *MODIFIERS.values()],
        _("Labels, knobs and counters"): [*DECLARATIONS.values()],
        _("Names in a rule"): [*NAMES.values()],
        _("About a card"): [*PROPERTIES[Type.CELL].values()],
        _("About a player"): [*PROPERTIES[Type.PLAYER].values()],
        _("About a duel"): [*PROPERTIES[Type.DUEL].values()],
        _("Functions"): [*FUNCTIONS.values()],
        _("Operators"): [*OPERATORS.values()],
    }


def other_spellings(word: Word) -> list[str]:
    """In the reader's language."""
    if usage_as_typed(word) != as_typed(word.written):
        return []
    if current_language() == "pt":
        openings = (" ".join(word.written.split()[:length]) for length in (3, 2, 1))
        spelt = (
            [spelling for spelling, english in spellings() if english == name]
            for name in (word.name, *openings)
        )
        return [
            one
            for one in dict.fromkeys(next(filter(None, spelt), []))
            if one not in as_typed(word.written)
        ]
    written = set(re.findall(r"[\w]+|[^\w\s|,\[\]]+", word.written.replace("[when C]", "")))
    others = [other for other, usual in SPELLINGS.items() if usual in written]
    with_is = {
        "=": ["is", "is not"],
        "in": ["is in"],
        "next to": ["is next to"],
        "diagonal to": ["is diagonal to"],
    }
    return others + with_is.get(word.name, [])
