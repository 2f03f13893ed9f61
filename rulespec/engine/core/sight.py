"""What one seat can see. Tables, bots and previews all go by this."""

from .board import every_seat
from .compiling import jitable
from .masks import has, members, only
from .state import Game, State


@jitable
def look(game: Game, state: State, seat: int) -> None:
    """Fill `is_known` and `rolls_seen` for a seat, or for nobody, who is an onlooker."""
    state.rolls_seen = state.rolls
    for piece in range(game.piece_count):
        state.is_known[piece] = state.is_shown[piece]
    for holder in members(every_seat(game) if game.open_hands else every_seat(game) & only(seat)):
        for slot in range(state.hand_size[holder]):
            state.is_known[state.hands[holder][slot]] = 1
    for cell in members(state.hidden):
        state.is_known[state.piece[cell]] = game.open_hands | has(
            game.team[seat], state.owner[cell]
        )
