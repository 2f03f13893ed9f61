"""The bots' entry point for compiled code."""

from ..engine.compiled.entry import entry_point
from ..engine.compiled.pointers import reader_of
from ..engine.core.state import Game, State
from .deciding import decide
from .mind import Mind
from .search import play_out

as_game, as_state, as_mind = reader_of(Game), reader_of(State), reader_of(Mind)
