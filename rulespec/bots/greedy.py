"""The greedy bot: it takes the best lead in score after its own turn."""

from ..engine.core.compiling import jitable
from ..engine.core.state import Game, State
from .imagining import guess_afresh
from .memory import Memory
from .trying import GUESSES, UNSURE, best_line


@jitable
def choose_greedily(game: Game, start: State, trial: State, memory: Memory) -> int:
    trial.answers_at_random = unsure = 0
    for index in range(memory.candidate_count):
        merit = (
            UNSURE
            if start.hidden
            else best_line(
                game, start, trial, memory, memory.candidates[index], 0, memory.most_lines
            )
        )
        memory.merits[index] = 0 if merit == UNSURE else GUESSES * merit
        memory.unsure[unsure] = index
        unsure += int(merit == UNSURE)
    for _guess in range(GUESSES if unsure else 0):
        guess_afresh(memory)
        for place in range(unsure):
            index = memory.unsure[place]
            memory.merits[index] += best_line(
                game, start, trial, memory, memory.candidates[index], 1, memory.most_lines
            )
    best = 0
    for index in range(memory.candidate_count):
        if memory.merits[index] > memory.merits[best]:
            best = index
    return memory.candidates[best]
