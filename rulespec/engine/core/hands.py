"""Hands and the pile, which hold pieces."""

from .compiling import inlined, jitable
from .masks import Mask, members, only
from .state import LARGEST_HAND, State

SHORT_HAND = 16


def close_short_gap(hand: list[int], slot: int) -> None:
    """Compiled, it is one copy with no branch to mispredict."""
    hand[slot : slot + SHORT_HAND] = hand[slot + 1 : slot + SHORT_HAND + 1]


@inlined
def take_from_hand(state: State, seat: int, slot: int) -> int:
    hand, size = state.hands[seat], state.hand_size[seat] - 1
    piece = hand[slot]
    state.hand_size[seat] = size
    state.is_shown[piece] = 1
    if size <= SHORT_HAND:
        close_short_gap(hand, slot)
    else:
        for later in range(slot, size):
            hand[later] = hand[later + 1]
    return piece


@inlined
def conceal_hand(state: State, seat: int) -> None:
    for slot in range(state.hand_size[seat]):
        state.is_shown[state.hands[seat][slot]] = 0


@inlined
def has_room(state: State, seat: int) -> bool:
    return state.hand_size[seat] < LARGEST_HAND


@inlined
def add_to_hand(state: State, seat: int, piece: int) -> None:
    state.hands[seat][state.hand_size[seat]] = piece
    state.hand_size[seat] += 1


@inlined
def take_from_pile(state: State) -> int:
    state.top_of_pile += 1
    return state.top_of_pile - 1


@jitable
def different_slots(state: State, seat: int) -> Mask:
    """The first slot of each different card in a hand."""
    slots = 0
    for slot in range(state.hand_size[seat]):
        is_new = True
        for earlier in members(slots):
            is_new &= (
                state.card_of[state.hands[seat][earlier]] != state.card_of[state.hands[seat][slot]]
            )
        if is_new:
            slots |= only(slot)
    return slots


@inlined
def exchange_hands(state: State, one: int, other: int) -> None:
    for slot in range(max(state.hand_size[one], state.hand_size[other])):
        state.hands[one][slot], state.hands[other][slot] = (
            state.hands[other][slot],
            state.hands[one][slot],
        )
    state.hand_size[one], state.hand_size[other] = state.hand_size[other], state.hand_size[one]
