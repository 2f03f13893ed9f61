"""One decision by any bot. Written for numba, like the core."""

from ..engine.core.compiling import jitable
from ..engine.core.sight import look
from ..engine.core.state import Game, State, copy_position
from .appraising import take_sides
from .greedy import choose_greedily
from .imagining import recall
from .memory import (
    GREEDY,
    RANDOM,
    SEARCH,
    SKILLED,
    UNDECIDED,
    Memory,
    can_afford_every_play,
    list_candidates,
)
from .search import choose_by_search
from .shortlist import can_shortlist, shortlist_plays
from .skilled import choose_skilfully, pick_out_plays


@jitable
def decide(game: Game, start: State, trial: State, memory: Memory, bot: int) -> int:
    """The play or the answer that a bot picks.

    `start` is at the last play. For an answer, `trial` has had its `look` at the question.
    """
    memory.bot = bot
    is_play = memory.play == UNDECIDED
    picks_out = bot == SKILLED and is_play and can_afford_every_play(start, memory)
    if bot == GREEDY and is_play and can_shortlist(game, start, memory):
        shortlist_plays(game, start, trial, memory)
    elif not picks_out:
        list_candidates(game, start, memory)
    if bot == RANDOM or (memory.candidate_count == 1 and not picks_out):
        return memory.candidates[0]
    if bot != GREEDY or game.has_chance:
        if is_play:
            copy_position(game, start, trial)
            look(game, trial, memory.seat)
        recall(game, trial, memory)
    if bot == GREEDY:
        return choose_greedily(game, start, trial, memory)
    if bot == SEARCH:
        return choose_by_search(game, start, trial, memory)
    take_sides(game, start, memory)
    if picks_out:
        pick_out_plays(game, start, trial, memory)
    return choose_skilfully(game, start, trial, memory)
