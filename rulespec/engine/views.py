"""A position in the game's own terms, with no masks or registers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .. import grid
from ..content.models import Card
from .compiler import Program
from .core.board import boost_of, pile_size, rounds_on_board
from .core.codes import BETWEEN_ROUNDS, NO_ROW, NOBODY, NOWHERE
from .core.evaluation import value_of
from .core.masks import has, members
from .core.scoring import tally_scores, worth
from .core.sight import look
from .core.state import Position, working_state
from .events import Change
from .influences import silencers, worth_causes
from .shortcuts import turning_by_cell

# What a face-down card is to those who cannot see it.
FACE_DOWN = Card("", (0, 0, 0, 0))
Pieces = frozenset[int]


@dataclass(frozen=True)
class BoardCard:
    """A card as it lies. `values` go north, east, south, west, with its boost and `value` changes."""

    card: Card
    owner: str | None
    facing: str
    values: tuple[int, ...]
    worth: int
    flips: int
    age: int
    hidden: bool = False
    boost: int = 0
    rounds: int = 1  # counted only under rules that read it
    silenced_by: tuple[Change, ...] = field(default=(), repr=False, compare=False)
    worth_by: tuple[Change, ...] = field(default=(), repr=False, compare=False)


@dataclass(frozen=True)
class Scene:
    """All but the hands and the pile's cards. A counter's amounts are by cell, by colour, or of `match`."""

    board: Mapping[str, BoardCard]
    counters: Mapping[str, Mapping[str, int]]
    scores: Mapping[str, int]
    blocked: tuple[str, ...]  # the destiny's cell among them
    destiny_cell: str
    pile_size: int
    this_round: tuple[str, ...]
    next_round: tuple[str, ...]
    skipped: tuple[str, ...]
    round: int = field(default=1, compare=False)


def unseen_pieces(program: Program, position: Position, viewer: str | None) -> Pieces:
    state = working_state(program.game, position)
    look(
        program.game, state, program.players.index(viewer) if viewer in program.players else NOBODY
    )
    return frozenset(piece for piece, is_known in enumerate(state.is_known) if not is_known)


def scene_of(program: Program, position: Position, unseen: Pieces = frozenset()) -> Scene:
    game, players = program.game, program.players
    state = working_state(game, position)
    tally_scores(game, state)
    board = {}
    for cell in members(state.occupied):
        card, owner = program.card(state.card[cell]), program.color(state.owner[cell])
        flips, age = state.flips[cell], state.turn - state.placed_on_turn[cell]
        if state.piece[cell] in unseen:
            laid = BoardCard(
                FACE_DOWN, owner, FACE_DOWN.colors[0], FACE_DOWN.values, 1, flips, age, hidden=True
            )
        else:
            values = tuple(value_of(game, state, cell, side) for side in range(4))
            facing, is_hidden = card.colors[state.facing[cell]], bool(has(state.hidden, cell))
            laid = BoardCard(
                card, owner, facing, values, worth(game, state, cell), flips, age, is_hidden
            )
            if silenced_by := tuple(silencers(program, state, cell, unseen)):
                laid = replace(laid, silenced_by=silenced_by)
            if laid.worth != 1:
                laid = replace(laid, worth_by=worth_causes(program, state, cell, unseen))
        if game.round_row != NO_ROW:
            laid = replace(laid, rounds=rounds_on_board(game, state, cell))
        if boost := boost_of(game, state, cell):
            laid = replace(laid, boost=boost)
        board[grid.cell_name(cell)] = laid
    holder_names = {"players": players, "match": ("match",)}
    counters = {
        counter.name: {
            holder_names[counter.holders][at]
            if counter.holders in holder_names
            else grid.cell_name(at): n
            for at, n in enumerate(amounts)
            if n
        }
        for counter, amounts in zip(program.rule_set.counters, state.counters, strict=False)
        if any(amounts)
    }
    this_round = state.order if state.place == BETWEEN_ROUNDS else state.this_round
    return Scene(
        board,
        counters,
        scores=dict(zip(players, state.scores, strict=False)),
        blocked=tuple(map(grid.cell_name, members(game.area & ~state.playable))),
        destiny_cell="" if state.destiny == NOWHERE else grid.cell_name(state.destiny),
        pile_size=pile_size(game, state),
        this_round=tuple(players[seat] for seat in this_round[: len(players)]),
        next_round=tuple(players[seat] for seat in state.order[: len(players)]),
        skipped=tuple(players[seat] for seat in members(state.skipped)),
        round=state.round,
    )


def hands_of(program: Program, position: Position) -> dict[str, tuple[Card, ...]]:
    return {
        color: tuple(
            program.card(position.card_of[piece])
            for piece in position.hands[seat][: position.hand_size[seat]]
        )
        for seat, color in enumerate(program.players)
    }


def free_areas(program: Program) -> frozenset[int]:
    """The cells on which any card may be turned freely, if some cells are and others are not."""
    modes = turning_by_cell(program.game, program.rule_set, program.playable, program.destiny_cell)
    cells = frozenset(cell for cell, mode in modes.items() if mode == "freely")
    return cells if len(cells) < program.playable.bit_count() else frozenset()
