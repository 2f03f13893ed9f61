"""One decision by any bot. Written for numba, like the core."""

from ..engine.core.jitable import jitable
from ..engine.core.state import Game, State
from .greedy import choose_greedily
from .memory import GREEDY, RANDOM, Memory, list_candidates
from .search import choose_by_search


@jitable
def decide(game: Game, start: State, trial: State, memory: Memory, bot: int) -> int:
    """The play or the answer that a bot picks. `start` is at the start of the turn."""
    list_candidates(game, start, memory)
    if bot == RANDOM or memory.candidate_count == 1:
        return memory.candidates[0]
    if bot == GREEDY:
        return choose_greedily(game, start, trial, memory)
    return choose_by_search(game, start, trial, memory)
