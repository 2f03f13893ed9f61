"""The compiled rules and the state of a match. Copying, comparing and sizing follow from the fields."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields

from ...content.yaml.reader import LONGEST_LIST
from ...language.limits import (
    DEEPEST_LOOP,
    MOST_COUNTERS,
    MOST_NODES,
    MOST_NODES_ON_CARDS,
    MOST_RULES,
    MOST_RULES_ON_A_CARD,
    MOST_RULES_ON_CARDS,
)
from .codes import BETWEEN_ROUNDS, DIRECTIONS, NO_ROW, NOBODY, NOWHERE, RULE_KINDS, SIDES
from .compiling import jitable
from .layout import array, as_history, blank, growing
from .masks import Mask
from .registers import DUEL_FIELDS

# One more than there are, so that nowhere and nobody read as blank with no test.
CELLS = NOWHERE + 1
SEATS = NOBODY + 1
LARGEST_HAND = 64
# A piece is one physical card: in a hand, on the board, in the pile or gone.
MOST_PIECES = LONGEST_LIST + NOBODY * LARGEST_HAND + NOWHERE
MOST_CARDS = 1 + LONGEST_LIST + MOST_PIECES  # a deck, and pieces that are named by their values
EVERY_RULE = MOST_RULES + MOST_RULES_ON_CARDS
EVERY_NODE = MOST_NODES + MOST_NODES_ON_CARDS
MOST_INSTRUCTIONS = 12 * EVERY_NODE
MOST_REGISTERS = EVERY_NODE + 6 * MOST_NODES
MOST_TRIES = MOST_RULES + NOWHERE * MOST_RULES_ON_A_CARD
MOST_ANSWERS = 256
LIMITS_IN_A_WORD = 56
MOST_LIMIT_WORDS = NOBODY * EVERY_RULE // LIMITS_IN_A_WORD + 1

# The columns of `Game.code` and of `Game.steps`. A loop has its set in FIRST, its condition in AMOUNT.
OPERATION, TARGET, LEFT, RIGHT, WHICH = range(5)
(
    VERB, OPTIONAL, ACTORS, ACTOR_PICKER, MODE, COUNTER, AMOUNT, IS_BY_PLAYER, PLAYERS, PLAYER_PICKER, TAKES_A_SEAT, WANTED,
    FIRST, FIRST_SUITS, FIRST_PICKER, SECOND, SECOND_SUITS, SECOND_PICKER, STEP_COLUMNS,
) = range(19)  # fmt: skip
ABSENT = 0  # in place of an address in the code


@dataclass(slots=True)
class Game:
    """All that stays the same through a match: board, seats, cards and compiled rules."""

    player_count: int = 0
    area: Mask = 0
    corners: Mask = 0
    border: Mask = 0
    center: Mask = 0
    lowest_wins: int = 0
    open_hands: int = 0
    card_counters: Mask = 0
    # Boosts and the rounds of placing are further counters on cards, in a match that needs them.
    boost_row: int = NO_ROW
    round_row: int = NO_ROW
    # How many rows are in use.
    card_count: int = 0
    piece_count: int = 0
    counter_count: int = 0
    register_count: int = 0
    dice_count: int = 0
    limit_words: int = 0
    duel_room: int = 0
    try_room: int = 0
    # These let the core skip work that no rule would notice.
    card_kinds: Mask = 0
    aura_kinds: Mask = 0
    measures_first: int = 0
    rolls_in_duels: int = 0
    forbids_by_card: int = 0
    asks_questions: int = 0
    has_chance: int = 0
    # If duels only compare printed numbers: the cases that capture. If nothing else follows from
    # them either, they are plain, and so many waves cascade.
    compared: int = 0
    plain_duel: int = 0
    cascading_waves: int = 0
    # The kinds of the match's own rules by which a score may change, other than in a duel.
    scoring_kinds: Mask = 0
    # Whether two cards that beat the same neighbours may still lead to different scores.
    tells_cards_apart: int = 0
    never: int = 0  # the address of a condition that does not hold
    # The cells on which a card's turning is not simply to its owner.
    ruled_turning: Mask = 0

    # Rules are sorted by kind. Within one, the cards' rules lie together, card by card.
    first_rule: list[int] = array("int32", len(RULE_KINDS) + 1)
    first_card_rule: list[int] = array("int32", len(RULE_KINDS))
    after_card_rules: list[int] = array("int32", len(RULE_KINDS))
    team: list[Mask] = array("int64", SEATS)
    head_start: list[int] = array("int64", SEATS)
    step: list[list[int]] = array("uint8", CELLS, DIRECTIONS, fill=NOWHERE)
    unwrapped_step: list[list[int]] = array("uint8", CELLS, DIRECTIONS, fill=NOWHERE)
    around: list[list[Mask]] = array("int64", CELLS, 2)
    lines: list[list[Mask]] = array("int64", CELLS, 2)  # its row, its column
    touched: list[list[Mask]] = array("int64", CELLS, 1 << SIDES)  # by a set of a cell's sides
    terrain: list[int] = array("int32", CELLS)

    # A condition, an amount or a part is an address in the code.
    condition: list[int] = growing("uint32", EVERY_RULE)
    amount: list[int] = growing("uint32", EVERY_RULE)
    mode: list[int] = growing("int8", EVERY_RULE)
    rule_card: list[int] = growing("uint16", EVERY_RULE)
    about: list[int] = growing("int8", EVERY_RULE)
    needs_duel: list[int] = growing("int8", EVERY_RULE)
    # A `once per` trigger's first bit in `Position.spent`, and whether each mover has their own.
    limit_bit: list[int] = growing("int32", EVERY_RULE)
    limit_is_by_seat: list[int] = growing("int8", EVERY_RULE)
    lasting_limits: list[list[Mask]] = growing("int64", MOST_LIMIT_WORDS, 2)  # past a turn, a round
    first_step: list[int] = growing("int32", EVERY_RULE + 1)
    constants: list[int] = growing("int64", MOST_REGISTERS)

    # Card 0 is blank. Its numbers are a byte each, clockwise from the top as printed.
    printed_numbers: list[int] = growing("uint32", MOST_CARDS)
    facing_for_color: list[list[int]] = growing("uint8", MOST_CARDS, SIDES)
    texts: list[list[int]] = growing("int32", MOST_CARDS, 2)  # its id, its kind
    copies_in_deck: list[int] = growing("uint16", MOST_CARDS)
    kinds_on_card: list[Mask] = growing("int64", MOST_CARDS)
    spoiled_shortcuts: list[int] = growing(
        "uint8", MOST_CARDS
    )  # the shortcuts that its rules rule out
    abilities: list[list[int]] = growing(
        "uint32", MOST_CARDS, len(RULE_KINDS)
    )  # first * 64 + count
    dice: list[int] = growing("int32", LONGEST_LIST)
    steps: list[list[int]] = growing("int32", EVERY_NODE, STEP_COLUMNS)
    code: list[list[int]] = growing("uint32", MOST_INSTRUCTIONS, 5)


@dataclass(slots=True)
class Position:
    """What lasts from one play to the next."""

    turn: int = 1
    round: int = 1
    mover: int = 0
    place: int = BETWEEN_ROUNDS  # in `this_round`
    skipped: Mask = 0
    plays_again: int = as_history()
    awarded_match: Mask = 0
    finished: int = 0
    playable: Mask = 0
    occupied: Mask = 0
    hidden: Mask = 0
    able: Mask = 0  # the cells of cards that have rules
    destiny: int = NOWHERE
    top_of_pile: int = 0  # the pieces from this one on are the pile
    opener: int = as_history(NOBODY)
    is_in_turn: int = as_history()
    turns_played: int = as_history()
    rounds_played: int = as_history()
    placed: int = as_history(NOWHERE)
    previous: int = as_history(NOWHERE)
    captured: Mask = as_history()
    wave: int = as_history()
    rolls: int = as_history()
    dice_seed: int = as_history()
    # Whoever only imagines what comes next rolls other dice from this roll on.
    imagined_from: int = as_history(2**62)
    imagined_seed: int = as_history()

    color: list[int] = array("uint8", SEATS)
    order: list[int] = array("uint8", NOBODY)
    this_round: list[int] = array("uint8", NOBODY)
    owned: list[Mask] = array("int64", SEATS)
    awards: list[int] = array("int32", SEATS)
    captures: list[int] = array("int32", SEATS, is_history=True)
    hand_size: list[int] = array("int32", SEATS)
    hands: list[list[int]] = array("uint16", NOBODY, LARGEST_HAND)
    piece: list[int] = array("uint16", CELLS)
    card: list[int] = array("uint16", CELLS)
    numbers: list[int] = array("uint32", CELLS)  # a byte each, from north, as the card lies
    owner: list[int] = array("uint8", CELLS, fill=NOBODY)
    facing: list[int] = array("uint8", CELLS)  # which printed side points north
    flips: list[int] = array("int32", CELLS, is_history=True)
    placed_on_turn: list[int] = array("int32", CELLS, is_history=True)

    # Fields with `rows` come last, so that a compiled copy takes all the others at once.
    is_shown: list[int] = growing("uint8", MOST_PIECES, rows="piece_count")  # to everyone
    card_of: list[int] = growing("uint16", MOST_PIECES, rows="piece_count")
    spent: list[Mask] = growing("int64", MOST_LIMIT_WORDS, rows="limit_words", is_history=True)
    counters: list[list[int]] = growing(
        "int32", MOST_COUNTERS + 2, CELLS, rows="counter_count"
    )  # or by seat


@dataclass(slots=True)
class State(Position):
    """A position, and the room that working out a turn needs."""

    random: int = 0
    answers_at_random: int = 0
    answers_given: int = 0
    questions_asked: int = 0
    is_watched: int = 0  # the first open question has its seat take a `look`
    is_followed: int = 0  # every rule that holds is noted, so none may be passed over
    rolls_seen: int = 0
    is_looking_ahead: int = 0
    skips_dice: int = 0
    fought: Mask = 0
    is_turn_ended: int = 0
    # Since the last play, for the lab and for previews.
    fallen: Mask = 0
    deepest_wave: int = 0
    # The action being done, and its parts.
    rule: int = 0
    actor: int = 0
    cells: Mask = 0
    others: Mask = 0
    players: Mask = 0
    amount: int = 0
    mode: int = 0
    counter: int = 0
    has_bearer: int = 0
    witnesses: Mask = 0  # if not everyone: the seats that see what is being done
    # What waits, and the cells that the queue has taken.
    waiting_count: int = 0
    waiting_to_attack: Mask = 0
    waiting_as_captured: Mask = 0

    scores: list[int] = array("int64", SEATS)
    measures: list[int] = array("int64", SEATS)
    loop_step: list[int] = array("int64", DEEPEST_LOOP)
    loop_left: list[Mask] = array("int64", DEEPEST_LOOP)
    allowed: list[Mask] = array("int64", LARGEST_HAND)
    surviving: list[Mask] = array("int64", LARGEST_HAND)
    capturing: list[Mask] = array("uint8", CELLS)
    holding: list[Mask] = array("uint8", CELLS)
    waiting_cell: list[int] = array("uint8", 2 * NOWHERE)
    waiting_actor: list[int] = array("uint8", 2 * NOWHERE)  # nobody for an attack
    waiting_victim: list[int] = array("uint8", 2 * NOWHERE)
    answers: list[int] = array("uint8", MOST_ANSWERS)
    asked_seat: list[int] = array("uint8", MOST_ANSWERS)
    asked_options: list[Mask] = array("int64", MOST_ANSWERS)
    registers: list[int] = growing("int64", MOST_REGISTERS)
    duels: list[int] = growing("int32", NOWHERE * DIRECTIONS * DUEL_FIELDS, rows="duel_room")
    tries: list[int] = growing("int32", 2 * MOST_TRIES, rows="try_room")
    is_known: list[int] = growing("uint8", MOST_PIECES, rows="piece_count")
    times_held: list[int] = growing("int64", EVERY_RULE)
    listener: Callable[[State, int, int, int, int], None] | None = field(
        default=None, metadata={"plain_only": True}
    )


_COPIED = [(item.name, len(item.metadata.get("shape", ()))) for item in fields(Position)]
COMPARED = [item for item in fields(Position) if not item.metadata.get("is_history")]


def copy_position(game: Game, source: Position, target: Position) -> None:
    for name, dimensions in _COPIED:
        value = getattr(source, name)
        if dimensions == 2:
            value = [row[:] for row in value]
        setattr(target, name, value[:] if dimensions == 1 else value)


def positions_differ(game: Game, one: Position, other: Position) -> bool:
    return any(getattr(one, item.name) != getattr(other, item.name) for item in COMPARED)


def note(state: State, kind: int, rule: int, first: int, second: int) -> None:
    """Tell whoever listens what just happened. Compiled, it only counts the rules that held."""
    if state.listener is not None and not state.is_looking_ahead:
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
    state = blank(State, game)
    state.registers = list(game.constants)
    copy_position(game, position, state)
    return state
