"""A position in the game's own terms, with no masks or registers."""

from collections.abc import Mapping
from dataclasses import dataclass

from .. import grid
from ..content.models import Card
from .compiler import Program
from .core.board import put_card, take_card_off
from .core.codes import FREELY, NO_CARD, NO_RULE
from .core.masks import members
from .core.rules import value_of
from .core.scoring import tally_scores, worth
from .core.state import Position, working_state
from .core.turning import face_rule

_ABOUT_THE_CELL_ALONE = {
    "card",
    "corners",
    "border",
    "center",
    "destiny",
    "board",
    "row",
    "column",
    "terrain",
}


@dataclass(frozen=True)
class BoardCard:
    """A card as it lies. `values` go north, east, south, west, with their `value` changes."""

    card: Card
    owner: str | None
    facing: str
    values: tuple[int, ...]
    worth: int
    flips: int
    age: int


@dataclass(frozen=True)
class Scene:
    """What everyone at the table can see."""

    board: Mapping[str, BoardCard]
    counters: Mapping[str, Mapping[str, int]]
    scores: Mapping[str, int]


def scene_of(program: Program, position: Position) -> Scene:
    game = program.game
    state = working_state(game, position)
    tally_scores(game, state)
    scores = dict(zip(program.players, state.scores, strict=False))
    board = {}
    for cell in members(state.occupied):
        card = program.card(state.card[cell])
        board[grid.cell_name(cell)] = BoardCard(
            card=card,
            owner=program.color(state.owner[cell]),
            facing=card.colors[state.facing[cell]],
            values=tuple(value_of(game, state, cell, side) for side in range(4)),
            worth=worth(game, state, cell),
            flips=state.flips[cell],
            age=state.turn - state.placed_on_turn[cell],
        )
    counters = {
        counter.name: {grid.cell_name(cell): n for cell, n in enumerate(amounts) if n}
        for counter, amounts in zip(program.rule_set.counters, state.counters, strict=False)
        if any(amounts)
    }
    return Scene(board, counters, scores)


def hands_of(program: Program, position: Position) -> dict[str, tuple[Card, ...]]:
    return {
        color: tuple(map(program.card, position.hands[seat][: position.hand_size[seat]]))
        for seat, color in enumerate(program.players)
    }


def free_areas(program: Program) -> frozenset[int]:
    """The cells on which any card may be turned freely, if some cells are and others are not."""
    game, rules = program.game, program.rule_set.of_kind("face")
    read = (part for rule in rules for part in rule.walk())
    if any(
        part.form in ("name", "property", "counter") and part.word not in _ABOUT_THE_CELL_ALONE
        for part in read
    ):
        return frozenset()
    state, cells = working_state(game, Position()), set()
    for cell in members(game.playable):
        put_card(state, cell, NO_CARD, 0)
        rule = face_rule(game, state, cell)
        if rule != NO_RULE and game.mode[rule] == FREELY:
            cells.add(cell)
        take_card_off(game, state, cell)
    return frozenset(cells if len(cells) < game.playable.bit_count() else ())
