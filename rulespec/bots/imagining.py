"""The one way to draw afresh all that a seat cannot see: hands, face-down cards, the pile, the dice."""

from ..engine.core.board import read_card
from ..engine.core.codes import SIDES
from ..engine.core.compiling import inlined, jitable
from ..engine.core.masks import has, members, mixed
from ..engine.core.state import Game, State
from ..engine.core.turning import point_north
from .memory import Memory, draw_below


@jitable
def recall(game: Game, seen: State, memory: Memory) -> None:
    """Take what the last `look` at a state showed. No other piece's card is read."""
    memory.rolls_seen = seen.rolls_seen
    memory.doubted_count = memory.known_count = memory.unseen_count = 0
    for card in range(game.card_count):
        memory.copies_left[card] = game.copies_in_deck[card]
    for piece in range(game.piece_count):
        if seen.is_known[piece]:
            memory.copies_left[seen.card_of[piece]] -= 1
            memory.known[memory.known_count] = seen.card_of[piece]
            memory.known_count += 1
        else:
            memory.doubted[memory.doubted_count] = piece
            memory.doubted_count += 1
    for card in range(game.card_count):
        for _ in range(memory.copies_left[card]):
            memory.unseen[memory.unseen_count] = card
            memory.unseen_count += 1


@jitable
def guess_afresh(memory: Memory) -> None:
    memory.random = mixed(memory.random)
    for index in range(memory.doubted_count):
        if index < memory.unseen_count:
            other = index + draw_below(memory, memory.unseen_count - index)
            memory.unseen[index], memory.unseen[other] = memory.unseen[other], memory.unseen[index]
            memory.guesses[index] = memory.unseen[index]
        elif memory.known_count:
            # Cards written out by their values come from no deck. Guess that they are alike.
            memory.guesses[index] = memory.known[draw_below(memory, memory.known_count)]
        else:
            memory.guesses[index] = 1


@jitable
def imagine(game: Game, state: State, memory: Memory) -> None:
    """Put the guesses, and dice of the guesser's own, in place of the truth."""
    state.imagined_from, state.imagined_seed = memory.rolls_seen, memory.random
    for index in range(memory.doubted_count):
        state.card_of[memory.doubted[index]] = memory.guesses[index]
    for cell in members(state.occupied if game.has_chance else 0):
        card, facing = state.card[cell], state.facing[cell]
        if has(state.hidden, cell) or card != state.card_of[state.piece[cell]]:
            _lay_guess(game, state, memory, cell, card, facing)


@inlined
def _lay_guess(game: Game, state: State, memory: Memory, cell: int, card: int, facing: int) -> None:
    for index in range(memory.doubted_count):
        if memory.doubted[index] == state.piece[cell]:
            read_card(game, state, cell)
            for color in range(SIDES):
                if game.facing_for_color[card][color] == facing:
                    point_north(game, state, cell, color)
