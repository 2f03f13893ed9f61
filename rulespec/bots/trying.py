"""Tries a play or an answer in full, and finds what it is worth to the bot."""

from ..engine.core.compiling import inlined, jitable
from ..engine.core.masks import first, has, only
from ..engine.core.state import Game, State, copy_position
from ..engine.core.turn import advance
from ..engine.core.winning import leaders
from .appraising import appraised
from .imagining import imagine
from .memory import SKILLED, Memory, adopt, lead_of, rewind

# Under dice, a pile or face-down cards, a bot adds up this many guesses.
GUESSES = 6
_DECISIVE = 2**48
UNSURE = -4 * _DECISIVE  # in place of a merit that hangs on what the seat cannot see


@jitable
def best_line(
    game: Game, start: State, trial: State, memory: Memory, candidate: int, guesses: int, lines: int
) -> int:
    """The best that a candidate leads to, over the ways to answer the bot's own later questions.

    Without `guesses`, it gives up once a die is rolled or a card is drawn, whatever came of it.
    """
    rewind(game, start, trial)
    play = adopt(trial, memory, candidate)
    settled = trial.answers_given
    best = -2 * _DECISIVE
    for _ in range(lines):
        if guesses:
            imagine(game, trial, memory)
        advance(game, trial, play)
        if not guesses and (trial.rolls != start.rolls or trial.top_of_pile != start.top_of_pile):
            return UNSURE
        if memory.bot == SKILLED:
            merit = appraised(game, trial, memory, 0)
        else:
            merit = lead_of(game, trial, memory.seat)
        if trial.awarded_match:
            merit += _DECISIVE if has(leaders(game, trial), memory.seat) else -_DECISIVE
        best = max(best, merit)
        if not _next_line(trial, memory.seat, settled):
            break
        copy_position(game, start, trial)
    return best


@inlined
def _next_line(trial: State, seat: int, settled: int) -> bool:
    """Step the last of the seat's answers that has another option left, as an odometer does."""
    index = min(trial.questions_asked, len(trial.answers))
    while index > settled:
        index -= 1
        untried = trial.asked_options[index]
        while untried and first(untried) <= trial.answers[index]:
            untried &= ~only(first(untried))
        if untried and trial.asked_seat[index] == seat:
            trial.answers[index] = first(untried)
            trial.answers_given = index + 1
            return True
    return False
