"""The search bot: random playouts over hands drawn afresh, spent by sequential halving."""

from ..engine.core.codes import OPENING, PLAYS_PER_SLOT
from ..engine.core.jitable import inlined, jitable
from ..engine.core.masks import count, has, mixed
from ..engine.core.plays import random_play
from ..engine.core.questions import random_below
from ..engine.core.scoring import leaders
from ..engine.core.state import Game, State
from ..engine.core.turn import advance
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
    list_unseen(game, start, memory)
    remaining = memory.candidate_count
    rounds = 1
    while (1 << rounds) < remaining:
        rounds += 1
    for index in range(remaining):
        memory.merits[index] = 0
    while remaining > 1:
        for _ in range(max(1, memory.playouts // (rounds * remaining))):
            # Every candidate meets the same hands and dice, so that luck tells them apart less.
            memory.random = mixed(memory.random)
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
    list_unseen(game, start, memory)
    merit = 0
    for _ in range(memory.playouts):
        memory.random = mixed(memory.random)
        rewind(game, start, trial)
        merit += _merit_of_playout(game, trial, memory, OPENING)
    return merit


@jitable
def _merit_of_playout(game: Game, trial: State, memory: Memory, play: int) -> int:
    trial.random = memory.random
    trial.answers_at_random = 1
    _draw_hidden_hands(game, trial, memory)
    advance(game, trial, play)
    play_out(game, trial)
    merit = max(-_LARGEST_LEAD, min(_LARGEST_LEAD, lead_of(game, trial, memory.seat)))
    winners = leaders(game, trial)
    return merit + has(winners, memory.seat) * _WIN * count(game.team[memory.seat]) // count(
        winners
    )


@inlined
def _is_visible(game: Game, start: State, memory: Memory, seat: int, slot: int) -> bool:
    return (
        seat == memory.seat or game.open_hands != 0 or _is_being_played(start, memory, seat, slot)
    )


@inlined
def _is_being_played(start: State, memory: Memory, seat: int, slot: int) -> bool:
    """During a question the turn's card is on the board, though `start` has it in the hand."""
    return memory.play >= 0 and seat == start.next_seat and slot == memory.play // PLAYS_PER_SLOT


@jitable
def list_unseen(game: Game, start: State, memory: Memory) -> None:
    """The cards that the hidden hands may hold, worked out from the visible cards alone."""
    for card in range(game.card_count):
        memory.copies_left[card] = game.copies_in_deck[card]
    for index in range(memory.shown_count):
        memory.copies_left[memory.shown[index]] -= 1
    for seat in range(game.player_count):
        for slot in range(start.hand_size[seat]):
            is_shown = _is_being_played(start, memory, seat, slot)
            if _is_visible(game, start, memory, seat, slot) and not is_shown:
                memory.copies_left[start.hands[seat][slot]] -= 1
    memory.unseen_count = 0
    for card in range(game.card_count):
        for _ in range(memory.copies_left[card]):
            memory.unseen[memory.unseen_count] = card
            memory.unseen_count += 1


@inlined
def _draw_hidden_hands(game: Game, trial: State, memory: Memory) -> None:
    drawn = 0
    for seat in range(game.player_count):
        for slot in range(trial.hand_size[seat]):
            if _is_visible(game, trial, memory, seat, slot):
                continue
            if drawn < memory.unseen_count:
                memory.drawn_from[drawn] = drawn + random_below(trial, memory.unseen_count - drawn)
                _exchange_unseen(memory, drawn)
                trial.hands[seat][slot] = memory.unseen[drawn]
                drawn += 1
            else:
                # Hands written out by their values come from no deck. Guess that they are alike.
                own = trial.hand_size[memory.seat]
                trial.hands[seat][slot] = (
                    trial.hands[memory.seat][random_below(trial, own)] if own else 0
                )
    # Undone, so that the same dice draw the same hands for the next candidate.
    while drawn:
        drawn -= 1
        _exchange_unseen(memory, drawn)


@inlined
def _exchange_unseen(memory: Memory, index: int) -> None:
    other = memory.drawn_from[index]
    memory.unseen[index], memory.unseen[other] = memory.unseen[other], memory.unseen[index]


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
