"""Bold words, and the kinds' icons, in the text of a printed card."""

import re

from ..content.models import Deck
from ..content.setup.texts import IN_BOLD
from .icons import with_icons_apart
from .lettering import BOLD


def emphasised(text: str, deck: Deck | None) -> str:
    """For `fit`. A kind's icon goes before its name, wherever that is spelt as the deck spells it."""
    kinds = deck.every_kind.values() if deck and text else ()
    icons = {
        str(kind.names): kind.icon
        for kind in kinds
        if kind.names and with_icons_apart(kind.icon) == [(kind.icon, True)]
    }
    if icons:
        names = "|".join(map(re.escape, sorted(icons, key=len, reverse=True)))
        text = re.sub(rf"(?<![^\W_])({names})(?![^\W_])", lambda at: icons[at[0]] + at[0], text)
    return IN_BOLD.sub(rf"{BOLD}\1{BOLD}", text)
