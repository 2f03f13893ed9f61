"""One decision by any bot. Written for numba, like the core."""

from ..engine.core.compiling import jitable
from ..engine.core.sight import look
from ..engine.core.state import Game, State, copy_position
from .greedy import choose_greedily
from .imagining import recall
from .memory import GREEDY, RANDOM, UNDECIDED, Memory, list_candidates
from .search import choose_by_search
from .shortlist import can_shortlist, shortlist_plays


@jitable
def decide(game: Game, start: State, trial: State, memory: Memory, bot: int) -> int:
    """The play or the answer that a bot picks.

    `start` is at the last play. For an answer, `trial` has had its `look` at the question.
    """
    if bot == GREEDY and memory.play == UNDECIDED and can_shortlist(game, start, memory):
        shortlist_plays(game, start, trial, memory)
    else:
        list_candidates(game, start, memory)
    if bot == RANDOM or memory.candidate_count == 1:
        return memory.candidates[0]
    if bot != GREEDY or game.has_chance:
        if memory.play == UNDECIDED:
            copy_position(game, start, trial)
            look(game, trial, memory.seat)
        recall(game, trial, memory)
    if bot == GREEDY:
        return choose_greedily(game, start, trial, memory)
    return choose_by_search(game, start, trial, memory)
