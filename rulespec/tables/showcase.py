"""Finds a position in which a new rule changes what happens."""

import random
from collections.abc import Sequence
from typing import Any

from ..engine.match import Match
from ..engine.moves import Move
from ..errors import IllegalMove

# Plays are counted, not timed, so that one rule always gets one position.
_TRIED_A_TURN = 5
_QUIET_TURNS = 4  # before the card is played, so that it has neighbours


def _seen(match: Match) -> tuple[Any, ...]:
    return (
        {
            cell: (laid.card.id, laid.owner, laid.facing, laid.hidden, laid.boost)
            for cell, laid in match.board.items()
        },
        match.scores,
        match.to_move,
        match.winners,
        [len(hand) for hand in match.hands.values()],
        match.legal_moves,
    )


def _playing(card: str, match: Match) -> list[Move]:
    return [move for move in match.legal_moves if (move.verb, move.subject) == ("play", card)]


def telling_moves(new: Match, old: Match, card: str, dice: random.Random) -> Sequence[Move] | None:
    """Moves from the start of two like deals, up to the first after which the two differ.

    With a `card`, that card is played early and wherever it shows most.
    """
    turn = 0
    while _seen(new) == _seen(old):
        if new.finished:
            return None
        own = _playing(card, new)
        moves = (
            own
            if own and turn >= _QUIET_TURNS
            else [m for m in new.legal_moves if m not in own] or own
        )
        tried = dice.sample(moves, len(moves) if moves is own else min(len(moves), _TRIED_A_TURN))
        steps = [_step(new, old, move) for move in tried]
        new, old = max(
            steps,
            key=lambda step: (_seen(step[0]) != _seen(step[1]), _changed(step[0], new)),
        )
        turn += 1
    return new.moves


def _step(new: Match, old: Match, move: Move) -> tuple[Match, Match]:
    try:
        return new.play(move), old.play(move)
    except IllegalMove:
        return new.play(move), old


def _changed(after: Match, before: Match) -> int:
    """The cards that a play takes. A board with captures on it is likelier to show something."""
    return sum(
        cell not in after.board or after.board[cell].owner != laid.owner
        for cell, laid in before.board.items()
    )
