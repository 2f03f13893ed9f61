"""The bots, compiled."""

from ..engine.compiled.entry import entry_point
from ..engine.compiled.pointers import reader_of
from ..engine.core.codes import OPENING
from ..engine.core.state import Game, State, prepare
from ..engine.core.turn import advance
from .deciding import decide
from .memory import Memory
from .search import merit_of_opening

as_game, as_state, as_memory = reader_of(Game), reader_of(State), reader_of(Memory)


# In place of a bot: make the play in `memory`, which lets any match be held against its plain run.
AS_TOLD = -2


@entry_point
def think(game_at: int, start_at: int, trial_at: int, memory_at: int, bot: int) -> int:
    """A bot's decision or, for OPENING in place of a bot, the merit of the game for its seat."""
    game, start, trial, memory = (
        as_game(game_at),
        as_state(start_at),
        as_state(trial_at),
        as_memory(memory_at),
    )
    prepare(game, start)
    prepare(game, trial)
    if bot == OPENING:
        return merit_of_opening(game, start, trial, memory)
    if bot == AS_TOLD:
        advance(game, start, memory.play)
        return 0
    return decide(game, start, trial, memory, bot)
