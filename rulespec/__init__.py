"""Rulespec, a workbench for the card game 4 Lead.

What this module exports is the public API. Every other module may change in any release.
"""

from .engine.events import Event
from .engine.match import Match
from .engine.moves import Move
from .errors import IllegalMove, Mistake, RulespecError
from .workspace import Workspace

__all__ = ["Event", "IllegalMove", "Match", "Mistake", "Move", "RulespecError", "Workspace"]
