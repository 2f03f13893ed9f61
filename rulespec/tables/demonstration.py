"""A match, already under way, that shows some rules at work."""

from dataclasses import replace
from typing import Any

from .. import grid
from ..content.formats.dump import deck_data
from ..content.library import Library
from ..content.models import Destiny, Words
from ..content.setup.checks import plan_for
from ..content.setup.rulebook import resolve
from ..engine.match import Match
from ..i18n import _
from ..language.rule_text import RuleText
from .sandbox import Sandbox

_CELL = "D4"
_TURNS_PLAYED = 10


def demonstration(library: Library, rules: str, *, is_for_a_card: bool = False) -> Match:
    """A card's rules go on every third card of the usual deck."""
    name = Words(_("Example"), _("Example"))
    destiny = Destiny(
        id="example",
        names=name,
        cell=min(grid.parse_range(_CELL)),
        rules=RuleText("" if is_for_a_card else rules),
    )
    layout: dict[str, Any] = {"seed": 1}
    if is_for_a_card and (deck := resolve(library, plan_for(destiny)).deck):
        cards = (
            replace(card, rules=RuleText(rules if index % 3 == 0 else ""))
            for index, card in enumerate(deck.cards)
        )
        layout["deck"] = deck_data(replace(deck, cards=tuple(cards)))
    sandbox = Sandbox(layout)
    sandbox.follow(library, destiny, {})
    sandbox.play_bots(_TURNS_PLAYED)
    assert sandbox.match is not None
    return sandbox.match
