"""Questions by replay: a turn is played again from its start, with one more recorded answer."""

from .codes import ASKED
from .jitable import inlined, jitable
from .masks import Mask, count, first, has, next_random, nth
from .state import State, note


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
def ask(state: State, question: int, rule: int, seat: int, cell: int, options: Mask) -> int:
    """The next recorded answer. With none left, the table stops here and a bot answers blindly."""
    index = state.questions_asked
    state.questions_asked += 1
    if index < state.answers_given and has(options, state.answers[index]):
        return state.answers[index]
    answer = random_member(state, options) if state.answers_at_random else first(options)
    if index < len(state.answers):
        state.answers[index] = answer
        state.asked_seat[index] = seat
        state.asked_options[index] = options
    note(state, ASKED, rule, question, cell)
    return answer
