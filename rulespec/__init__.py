"""Rulespec, a workbench for the card game 4 Lead.

What this module exports is the public API. Every other module may change in any release.
"""

from pathlib import Path

from .engine.events import Event
from .engine.match import Match
from .engine.moves import Move
from .errors import IllegalMove, Mistake, RulespecError
from .workspace import Workspace

# In a download, `editor` lies beside this package. A wheel has it inside.
if (Path(__file__).parent.with_name("editor") / "site.py").exists():
    __path__.append(str(Path(__file__).parent.parent))

__all__ = ["Event", "IllegalMove", "Match", "Mistake", "Move", "RulespecError", "Workspace"]
