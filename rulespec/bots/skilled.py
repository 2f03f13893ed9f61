"""The skilled bot: it takes the position that its weights like best after its own turn."""

from ..engine.core import codes
from ..engine.core.board import free_cells
from ..engine.core.codes import PLAYS_PER_SLOT
from ..engine.core.compiling import inlined, jitable
from ..engine.core.masks import has, mask_of, members, only
from ..engine.core.plays import list_plays
from ..engine.core.state import Game, State
from .foresight import foresee
from .imagining import guess_afresh
from .memory import UNDECIDED, Memory, insert_anywhere
from .promising import NO_PROMISE, begin_keeping, by_lot, keep
from .trying import GUESSES, best_line

# Of the ways to answer its own questions, it tries this many before it picks a play, and all after.
_FEW_LINES = 4
_UNFORESEEN_KINDS = mask_of((codes.ON_PLACE, codes.ON_CAPTURE, codes.ON_TURN_END, codes.SCORE))


@jitable
def pick_out_plays(game: Game, start: State, trial: State, memory: Memory) -> None:
    """Leaves as candidates the most promising plays and, where surprises lie, each cell's and card's best."""
    list_plays(game, start)
    slots, free = start.hand_size[start.mover], free_cells(start)
    for cell in members(free):
        for slot in range(slots):
            memory.promise[cell][slot] = 0
    for _guess in range(GUESSES if start.hidden or game.rolls_in_duels else 1):
        guess_afresh(memory)
        foresee(game, start, trial, memory)
    begin_keeping(memory, memory.best_tried)
    memory.candidate_count = 0
    for slot in range(slots):
        memory.picked[slot] = 0
        best_play, best = 0, NO_PROMISE
        for cell in members(start.allowed[slot]):
            play = slot * PLAYS_PER_SLOT + cell
            promise = memory.promise[cell][slot] = by_lot(memory, play, memory.promise[cell][slot])
            keep(memory, play, promise)
            best_play, best = play if promise > best else best_play, max(best, promise)
        card = start.card_of[start.hands[start.mover][slot]]
        if best != NO_PROMISE and (
            memory.tries_widely or game.kinds_on_card[card] & _UNFORESEEN_KINDS
        ):
            _pick(memory, best_play)
    for place in range(memory.room):
        if memory.kept_promise[place] != NO_PROMISE:
            _pick(memory, memory.kept[place])
    asking = game.ruled_turning if game.asks_questions else 0
    for cell in members(free if memory.tries_widely else free & asking):
        best_slot, best = 0, NO_PROMISE
        for slot in range(slots):
            if has(start.allowed[slot], cell) and memory.promise[cell][slot] > best:
                best_slot, best = slot, memory.promise[cell][slot]
        if best != NO_PROMISE:
            _pick(memory, best_slot * PLAYS_PER_SLOT + cell)


@inlined
def _pick(memory: Memory, play: int) -> None:
    slot, cell = play // PLAYS_PER_SLOT, play % PLAYS_PER_SLOT
    if not has(memory.picked[slot], cell):
        memory.picked[slot] |= only(cell)
        insert_anywhere(memory, play)


@jitable
def choose_skilfully(game: Game, start: State, trial: State, memory: Memory) -> int:
    """Every candidate meets the same guesses: one, or several if dice or face-down cards bear on it."""
    lines = min(_FEW_LINES, memory.most_lines) if memory.play == UNDECIDED else memory.most_lines
    trial.answers_at_random = best = 0
    for index in range(memory.candidate_count):
        memory.merits[index] = 0
    for _guess in range(GUESSES):
        guess_afresh(memory)
        is_sure = not start.hidden
        for index in range(memory.candidate_count):
            candidate = memory.candidates[index]
            memory.merits[index] += best_line(game, start, trial, memory, candidate, 1, lines)
            is_sure &= trial.rolls == start.rolls
        if is_sure:
            break
    for index in range(memory.candidate_count):
        if memory.merits[index] > memory.merits[best]:
            best = index
    return memory.candidates[best]
