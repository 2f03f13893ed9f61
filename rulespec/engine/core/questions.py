"""Questions by replay: a turn is played again from its start, with one more recorded answer.

Dice answer questions too, but need no record.
"""

from .codes import ASKED, ROLLED
from .compiling import inlined, jitable
from .masks import Mask, count, first, has, mixed, next_random, nth
from .sight import look
from .state import Game, State, note


@inlined
def scaled(random: int, limit: int) -> int:
    """From 0 to below the limit, by the top bits, which are the generator's best."""
    return ((random >> 32) * limit) >> 31


@inlined
def random_below(state: State, limit: int) -> int:
    state.random = next_random(state.random)
    return scaled(state.random, limit)


@inlined
def random_member(state: State, mask: Mask) -> int:
    return nth(mask, random_below(state, count(mask)))


@jitable
def ask(
    game: Game, state: State, question: int, rule: int, seat: int, cell: int, options: Mask
) -> int:
    """The next recorded answer. With none left, the table stops here and a bot answers blindly."""
    index = state.questions_asked
    state.questions_asked += 1
    if index < state.answers_given and has(options, state.answers[index]):
        return state.answers[index]
    if state.is_watched and index == state.answers_given:
        look(game, state, seat)
    answer = first(options)
    if index < len(state.answers):
        answer = random_member(state, options) if state.answers_at_random else answer
        state.answers[index] = answer
        state.asked_seat[index] = seat
        state.asked_options[index] = options
    note(state, ASKED, rule, question, cell)
    return answer


@jitable
def roll(game: Game, state: State, rule: int, faces: int) -> int:
    """A roll depends only on how many came before it, so an undo gives the same one again."""
    if state.skips_dice:
        return 0
    index = state.rolls
    state.rolls += 1
    is_imagined = index >= state.imagined_from
    face = 1 + scaled(
        mixed(mixed(state.imagined_seed if is_imagined else state.dice_seed) ^ index), faces
    )
    if index < game.dice_count and not is_imagined:
        face = game.dice[index]
    note(state, ROLLED, rule, faces, face)
    return min(face, faces)
