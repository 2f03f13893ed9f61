"""A match, already under way, that shows some rules at work."""

from .. import grid
from ..content.library import Library
from ..content.models import Destiny, Words
from ..engine.match import Match
from ..i18n import _
from ..language.rule_text import RuleText
from .sandbox import Sandbox

_CELL = "D4"
_TURNS_PLAYED = 10


def demonstration(library: Library, rules: str) -> Match:
    name = Words(_("Example"), _("Example"))
    destiny = Destiny(
        id="example", names=name, cell=min(grid.parse_range(_CELL)), rules=RuleText(rules)
    )
    sandbox = Sandbox({"seed": 1})
    sandbox.follow(library, destiny, {})
    sandbox.play_bots(_TURNS_PLAYED)
    assert sandbox.match is not None
    return sandbox.match
