"""The bots, compiled."""

from ..engine.compiled.entry import entry_point
from ..engine.compiled.pointers import reader_of
from ..engine.core.codes import OPENING
from ..engine.core.state import Game, State, prepare
from .deciding import decide
from .mind import Mind
from .search import merit_of_opening

as_game, as_state, as_mind = reader_of(Game), reader_of(State), reader_of(Mind)


@entry_point
def think(game_at: int, start_at: int, trial_at: int, mind_at: int, bot: int) -> int:
    """A bot's decision or, for OPENING in place of a bot, the merit of the game for its seat."""
    game, start, trial, mind = (
        as_game(game_at),
        as_state(start_at),
        as_state(trial_at),
        as_mind(mind_at),
    )
    prepare(game, start)
    prepare(game, trial)
    if bot == OPENING:
        return merit_of_opening(game, start, trial, mind)
    return decide(game, start, trial, mind, bot)
