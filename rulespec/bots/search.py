"""The search bot: random playouts over all that is hidden drawn afresh, spent by sequential halving."""

from ..engine.core.codes import OPENING
from ..engine.core.compiling import inlined, jitable
from ..engine.core.masks import count, has
from ..engine.core.plays import random_play
from ..engine.core.sight import look
from ..engine.core.state import Game, State
from ..engine.core.turn import advance
from ..engine.core.winning import leaders
from .imagining import guess_afresh, imagine, recall
from .memory import Memory, adopt, lead_of, rewind

# A playout's merit is its lead, held within bounds, plus a share of this for winning.
# The lead is the steadier guide early on; the win decides close endings.
_WIN = 12
_LARGEST_LEAD = 24


@jitable
def play_out(game: Game, state: State) -> None:
    state.answers_given = 0
    state.answers_at_random = 1
    while not state.finished:
        advance(game, state, random_play(game, state))


@jitable
def choose_by_search(game: Game, start: State, trial: State, memory: Memory) -> int:
    remaining = memory.candidate_count
    rounds = 1
    while (1 << rounds) < remaining:
        rounds += 1
    for index in range(remaining):
        memory.merits[index] = 0
    while remaining > 1:
        for _ in range(max(1, memory.playouts // (rounds * remaining))):
            # Every candidate meets the same hands and dice, so that luck tells them apart less.
            guess_afresh(memory)
            for index in range(remaining):
                rewind(game, start, trial)
                play = adopt(trial, memory, memory.candidates[index])
                memory.merits[index] += _merit_of_playout(game, trial, memory, play)
        _sort_by_merit(memory, remaining)
        remaining = (remaining + 1) // 2
    return memory.candidates[0]


@jitable
def merit_of_opening(game: Game, start: State, trial: State, memory: Memory) -> int:
    """How well the seat's hand fares in this game, for choosing among destinies."""
    look(game, start, memory.seat)
    recall(game, start, memory)
    merit = 0
    for _ in range(memory.playouts):
        guess_afresh(memory)
        rewind(game, start, trial)
        merit += _merit_of_playout(game, trial, memory, OPENING)
    return merit


@jitable
def _merit_of_playout(game: Game, trial: State, memory: Memory, play: int) -> int:
    trial.random = memory.random
    trial.answers_at_random = 1
    imagine(game, trial, memory)
    advance(game, trial, play)
    play_out(game, trial)
    merit = max(-_LARGEST_LEAD, min(_LARGEST_LEAD, lead_of(game, trial, memory.seat)))
    winners = leaders(game, trial)
    return merit + has(winners, memory.seat) * _WIN * count(game.team[memory.seat]) // count(
        winners
    )


@inlined
def _sort_by_merit(memory: Memory, length: int) -> None:
    for index in range(1, length):
        candidate, merit = memory.candidates[index], memory.merits[index]
        place = index
        while place > 0 and memory.merits[place - 1] < merit:
            memory.candidates[place] = memory.candidates[place - 1]
            memory.merits[place] = memory.merits[place - 1]
            place -= 1
        memory.candidates[place], memory.merits[place] = candidate, merit
