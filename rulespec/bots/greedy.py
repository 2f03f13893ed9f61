"""The greedy bot: it takes the best lead in score after its own turn."""

from ..engine.core.jitable import inlined, jitable
from ..engine.core.masks import first, has, only
from ..engine.core.scoring import leaders
from ..engine.core.state import Game, State, copy_position
from ..engine.core.turn import advance
from ..language.limits import LARGEST_NUMBER
from .mind import Mind, adopt, lead_of, rewind

# A turn may ask a question for each card on the board, and the ways to answer multiply.
_MOST_LINES = 64
_DECISIVE = 8 * LARGEST_NUMBER


@jitable
def choose_greedily(game: Game, start: State, trial: State, mind: Mind) -> int:
    best = 0
    trial.answers_at_random = 0
    for index in range(mind.candidate_count):
        mind.merits[index] = _best_line(game, start, trial, mind, mind.candidates[index])
        if mind.merits[index] > mind.merits[best]:
            best = index
    return mind.candidates[best]


@inlined
def _best_line(game: Game, start: State, trial: State, mind: Mind, candidate: int) -> int:
    """The best that a candidate leads to, over the ways to answer the bot's own later questions."""
    rewind(game, start, trial)
    play = adopt(trial, mind, candidate)
    settled = trial.answers_given
    best = -2 * _DECISIVE
    for _ in range(_MOST_LINES):
        advance(game, trial, play)
        merit = lead_of(game, trial, mind.seat)
        if trial.awarded_match:
            merit += _DECISIVE if has(leaders(game, trial), mind.seat) else -_DECISIVE
        best = max(best, merit)
        if not _next_line(trial, mind.seat, settled):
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
