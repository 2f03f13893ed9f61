"""The compiled rules and the state of a match. Their annotations also give their numpy layout."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any

from ...language.limits import MOST_COUNTERS, MOST_NODES, MOST_RULES
from . import operations
from .codes import NOBODY, NOWHERE, RULE_KINDS
from .jitable import jitable
from .masks import Mask
from .registers import DUEL_FIELDS

# One more than there are, so that nowhere and nobody read as blank with no test.
CELLS = NOWHERE + 1
SEATS = NOBODY + 1
LARGEST_HAND = 64
MOST_CARDS = 5_400  # the largest deck, and cards named by their values in every hand and cell
MOST_INSTRUCTIONS = 6 * MOST_NODES
MOST_REGISTERS = 4 * MOST_NODES
MOST_ANSWERS = 256


def array(dtype: str, *shape: int, fill: int = 0) -> Any:
    """A list of this shape in plain Python, and an array inside a record when compiled."""

    def blank() -> list[Any]:
        if len(shape) == 1:
            return [fill] * shape[0]
        return [[fill] * shape[1] for _ in range(shape[0])]

    return field(default_factory=blank, metadata={"dtype": dtype, "shape": shape})


def growing(dtype: str, *capacity: int) -> Any:
    """As `array`, but the plain list is only as long as it needs to be."""
    return field(default_factory=list, metadata={"dtype": dtype, "shape": capacity})


@dataclass(slots=True)
class Game:
    """All that stays the same through a match: board, seats, cards and compiled rules."""

    player_count: int = 0
    playable: Mask = 0
    lowest_wins: int = 0
    open_hands: int = 0
    card_count: int = 0
    counter_count: int = 0
    card_counters: Mask = 0
    register_count: int = 0
    # These let the core skip work that no rule would notice.
    reads_duels: int = 0
    forbids_by_card: int = 0
    asks_questions: int = 0

    first_rule: list[int] = array("int32", len(RULE_KINDS) + 1)
    team: list[Mask] = array("int64", SEATS)
    head_start: list[int] = array("int64", SEATS)
    seat_facts: list[list[int]] = array("int8", SEATS, len(operations.SEAT_FACTS))
    step: list[list[int]] = array("uint8", CELLS, 4, fill=NOWHERE)
    around: list[list[Mask]] = array("int64", CELLS, 2)
    cell_facts: list[list[int]] = array("int32", CELLS, len(operations.CELL_FACTS))

    # Rules are sorted by kind. A condition, amount or part is an address in the code.
    condition: list[int] = growing("uint32", MOST_RULES)
    amount: list[int] = growing("uint32", MOST_RULES)
    mode: list[int] = growing("int8", MOST_RULES)
    first_action: list[int] = growing("int32", MOST_RULES + 1)
    actions: list[list[int]] = growing("int32", MOST_NODES, 9)

    # Card 0 is blank. Numbers and colours go clockwise from the top, as printed.
    numbers: list[list[int]] = growing("uint8", MOST_CARDS, 4)
    facing_for_color: list[list[int]] = growing("uint8", MOST_CARDS, 4)
    copies_in_deck: list[int] = growing("uint16", MOST_CARDS)
    card_facts: list[list[int]] = growing("int32", MOST_CARDS, len(operations.CARD_FACTS))

    code: list[list[int]] = growing("uint32", MOST_INSTRUCTIONS, 5)
    constants: list[int] = growing("int64", MOST_REGISTERS)


# The columns of `Game.code` and of `Game.actions`.
OPERATION, TARGET, LEFT, RIGHT, EXTRA = range(5)
VERB, OPTIONAL, DETAIL, AMOUNT, PLAYERS, FIRST, PICKS_FIRST, SECOND, PICKS_SECOND = range(9)


@dataclass(slots=True)
class Position:
    """What lasts from one turn to the next."""

    turn: int = 1
    round: int = 1
    mover: int = 0
    next_seat: int = 0
    placed: int = NOWHERE
    captured: Mask = 0
    wave: int = 0
    plays_again: int = 0
    awarded_match: Mask = 0
    finished: int = 0
    occupied: Mask = 0
    color: list[int] = array("uint8", SEATS)
    owned: list[Mask] = array("int64", SEATS)
    awards: list[int] = array("int64", SEATS)
    hand_size: list[int] = array("int64", SEATS)
    hands: list[list[int]] = array("uint16", NOBODY, LARGEST_HAND)
    card: list[int] = array("uint16", CELLS)
    owner: list[int] = array("uint8", CELLS, fill=NOBODY)
    facing: list[int] = array("uint8", CELLS)  # which printed side points north
    flips: list[int] = array("int32", CELLS)
    placed_on_turn: list[int] = array("int32", CELLS)
    # Last, so that a compiled copy can stop at the counters in use.
    counters: list[list[int]] = array("int32", MOST_COUNTERS, CELLS)


@dataclass(slots=True)
class State(Position):
    """A position, and the room that working out a turn needs."""

    random: int = 0
    answers_at_random: int = 0
    answers_given: int = 0
    questions_asked: int = 0
    scores: list[int] = array("int64", SEATS)
    allowed: list[Mask] = array("int64", LARGEST_HAND)
    surviving: list[Mask] = array("int64", LARGEST_HAND)
    capturing: list[Mask] = array("uint8", CELLS)
    holding: list[Mask] = array("uint8", CELLS)
    answers: list[int] = array("uint8", MOST_ANSWERS)
    asked_seat: list[int] = array("uint8", MOST_ANSWERS)
    asked_options: list[Mask] = array("int64", MOST_ANSWERS)
    duels: list[int] = array("int32", NOWHERE * 4 * DUEL_FIELDS)
    times_held: list[int] = growing("int64", MOST_RULES)
    registers: list[int] = growing("int64", MOST_REGISTERS)
    listener: Callable[[State, int, int, int, int], None] | None = field(
        default=None, metadata={"plain_only": True}
    )


_POSITION_FIELDS = [(item.name, len(item.metadata.get("shape", ()))) for item in fields(Position)]


def copy_position(game: Game, source: Position, target: Position) -> None:
    for name, dimensions in _POSITION_FIELDS:
        value = getattr(source, name)
        if dimensions == 2:
            value = [row[:] for row in value]
        setattr(target, name, value[:] if dimensions == 1 else value)


def note(state: State, kind: int, rule: int, first: int, second: int) -> None:
    """Tell whoever listens what just happened. Compiled, it only counts the rules that held."""
    if state.listener is not None:
        state.listener(state, kind, rule, first, second)


@jitable
def prepare(game: Game, state: State) -> None:
    """Load the constants that this game's code reads."""
    for register in range(game.register_count):
        state.registers[register] = game.constants[register]


def snapshot(game: Game, source: Position) -> Position:
    position = Position.__new__(Position)
    copy_position(game, source, position)
    return position


def working_state(game: Game, position: Position) -> State:
    state = State(registers=list(game.constants))
    copy_position(game, position, state)
    return state
