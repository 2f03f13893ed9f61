"""The search bot: random playouts over hands drawn afresh, spent by sequential halving."""

from ..engine.core.codes import OPENING, PLAYS_PER_SLOT
from ..engine.core.jitable import inlined, jitable
from ..engine.core.masks import count, has, mixed
from ..engine.core.plays import random_play
from ..engine.core.questions import random_below
from ..engine.core.scoring import leaders
from ..engine.core.state import Game, State
from ..engine.core.turn import advance
from .mind import Mind, adopt, lead_of, rewind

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
def choose_by_search(game: Game, start: State, trial: State, mind: Mind) -> int:
    list_unseen(game, start, mind)
    remaining = mind.candidate_count
    rounds = 1
    while (1 << rounds) < remaining:
        rounds += 1
    for index in range(remaining):
        mind.merits[index] = 0
    while remaining > 1:
        for _ in range(max(1, mind.playouts // (rounds * remaining))):
            # Every candidate meets the same hands and dice, so that luck tells them apart less.
            mind.random = mixed(mind.random)
            for index in range(remaining):
                rewind(game, start, trial)
                play = adopt(trial, mind, mind.candidates[index])
                mind.merits[index] += _merit_of_playout(game, trial, mind, play)
        _sort_by_merit(mind, remaining)
        remaining = (remaining + 1) // 2
    return mind.candidates[0]


@jitable
def merit_of_opening(game: Game, start: State, trial: State, mind: Mind) -> int:
    """How well the seat's hand fares in this game, for choosing among destinies."""
    list_unseen(game, start, mind)
    merit = 0
    for _ in range(mind.playouts):
        mind.random = mixed(mind.random)
        rewind(game, start, trial)
        merit += _merit_of_playout(game, trial, mind, OPENING)
    return merit


@jitable
def _merit_of_playout(game: Game, trial: State, mind: Mind, play: int) -> int:
    trial.random = mind.random
    trial.answers_at_random = 1
    _draw_hidden_hands(game, trial, mind)
    advance(game, trial, play)
    play_out(game, trial)
    merit = max(-_LARGEST_LEAD, min(_LARGEST_LEAD, lead_of(game, trial, mind.seat)))
    winners = leaders(game, trial)
    return merit + has(winners, mind.seat) * _WIN * count(game.team[mind.seat]) // count(winners)


@inlined
def _is_visible(game: Game, start: State, mind: Mind, seat: int, slot: int) -> bool:
    return seat == mind.seat or game.open_hands != 0 or _is_being_played(start, mind, seat, slot)


@inlined
def _is_being_played(start: State, mind: Mind, seat: int, slot: int) -> bool:
    """During a question the turn's card is on the board, though `start` has it in the hand."""
    return mind.play >= 0 and seat == start.next_seat and slot == mind.play // PLAYS_PER_SLOT


@jitable
def list_unseen(game: Game, start: State, mind: Mind) -> None:
    """The cards that the hidden hands may hold, worked out from the visible cards alone."""
    for card in range(game.card_count):
        mind.copies_left[card] = game.copies_in_deck[card]
    for index in range(mind.shown_count):
        mind.copies_left[mind.shown[index]] -= 1
    for seat in range(game.player_count):
        for slot in range(start.hand_size[seat]):
            is_shown = _is_being_played(start, mind, seat, slot)
            if _is_visible(game, start, mind, seat, slot) and not is_shown:
                mind.copies_left[start.hands[seat][slot]] -= 1
    mind.unseen_count = 0
    for card in range(game.card_count):
        for _ in range(mind.copies_left[card]):
            mind.unseen[mind.unseen_count] = card
            mind.unseen_count += 1


@inlined
def _draw_hidden_hands(game: Game, trial: State, mind: Mind) -> None:
    drawn = 0
    for seat in range(game.player_count):
        for slot in range(trial.hand_size[seat]):
            if _is_visible(game, trial, mind, seat, slot):
                continue
            if drawn < mind.unseen_count:
                mind.drawn_from[drawn] = drawn + random_below(trial, mind.unseen_count - drawn)
                _exchange_unseen(mind, drawn)
                trial.hands[seat][slot] = mind.unseen[drawn]
                drawn += 1
            else:
                # Hands written out by their values come from no deck. Guess that they are alike.
                own = trial.hand_size[mind.seat]
                trial.hands[seat][slot] = (
                    trial.hands[mind.seat][random_below(trial, own)] if own else 0
                )
    # Undone, so that the same dice draw the same hands for the next candidate.
    while drawn:
        drawn -= 1
        _exchange_unseen(mind, drawn)


@inlined
def _exchange_unseen(mind: Mind, index: int) -> None:
    other = mind.drawn_from[index]
    mind.unseen[index], mind.unseen[other] = mind.unseen[other], mind.unseen[index]


@inlined
def _sort_by_merit(mind: Mind, length: int) -> None:
    for index in range(1, length):
        candidate, merit = mind.candidates[index], mind.merits[index]
        place = index
        while place > 0 and mind.merits[place - 1] < merit:
            mind.candidates[place] = mind.candidates[place - 1]
            mind.merits[place] = mind.merits[place - 1]
            place -= 1
        mind.candidates[place], mind.merits[place] = candidate, merit
