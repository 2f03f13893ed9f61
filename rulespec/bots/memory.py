"""A bot's working memory, and the decision in front of it. Written for numba, like the core."""

from dataclasses import dataclass

from ..content.yaml.reader import LONGEST_LIST
from ..engine.core.board import every_seat, free_cells
from ..engine.core.codes import NOBODY, NOWHERE, PLAYS_PER_SLOT, SIDES
from ..engine.core.compiling import inlined, jitable
from ..engine.core.layout import array
from ..engine.core.masks import Mask, count, members, next_random
from ..engine.core.plays import list_plays
from ..engine.core.questions import scaled
from ..engine.core.scoring import standing, tally_scores
from ..engine.core.state import (
    CELLS,
    LARGEST_HAND,
    MOST_CARDS,
    MOST_PIECES,
    SEATS,
    Game,
    State,
    copy_position,
)
from ..language.limits import LARGEST_NUMBER
from .skill import COUNTS, Skill

BOTS = ("random", "greedy", "search", "skilled")
RANDOM, GREEDY, SEARCH, SKILLED = range(len(BOTS))

UNDECIDED = -3  # in place of a play, while the play itself is the decision
_MOST_CANDIDATES = LARGEST_HAND * NOWHERE
_MOST_KEPT = 16


@dataclass(slots=True)
class Memory(Skill):
    """`play` is the turn's play, and `options` the answers on offer if a question is open."""

    bot: int = GREEDY
    seat: int = 0
    play: int = UNDECIDED
    options: Mask = 0
    random: int = 0
    playouts: int = 0
    most_candidates: int = _MOST_CANDIDATES
    candidate_count: int = 0
    most_lines: int = 1
    ability_tries: int = 0  # if not all: how many plays that meet an ability greedy tries
    rolls_seen: int = 0
    doubted_count: int = 0
    known_count: int = 0
    unseen_count: int = 0
    candidates: list[int] = array("int32", _MOST_CANDIDATES)
    merits: list[int] = array("int64", _MOST_CANDIDATES)
    unsure: list[int] = array("int32", _MOST_CANDIDATES)  # those that chance bears on
    # For foreseeing a play: each card in hand as it would lie, what each enemy card would beat
    # once captured, and each other side's cards and standing.
    numbers: list[int] = array("int64", LARGEST_HAND)
    # The sets of neighbours that plays on one cell have beaten, and what each led to.
    tried_count: int = 0
    tried_beaten: list[Mask] = array("int64", 1 << SIDES)
    tried_merits: list[int] = array("int64", 1 << SIDES)
    would_beat: list[Mask] = array("int64", NOWHERE)
    rival_count: int = 0
    rival_cards: list[Mask] = array("int64", NOBODY)
    rival_leads: list[int] = array("int64", NOBODY)
    # The plays that promise most, the best first.
    lot: int = 0
    room: int = 0
    kept: list[int] = array("int64", _MOST_KEPT)
    kept_promise: list[int] = array("int64", _MOST_KEPT)
    # For appraising: the stage of the match, and what each seat's things count for.
    stage: int = 0
    stakes: list[int] = array("int64", SEATS)
    counts: list[int] = array("int64", COUNTS)
    # For foresight: what a capture or a card from the hand gains, and what cascades.
    gains: list[int] = array("int64", CELLS)
    once_taken: list[int] = array("int64", CELLS)  # a card's numbers
    slot_gains: list[int] = array("int64", LARGEST_HAND)
    cascading: Mask = 0
    foreseen: Mask = 0
    would_cascade: list[Mask] = array("int64", NOWHERE)
    promise: list[list[int]] = array("int64", NOWHERE, LARGEST_HAND)
    picked: list[Mask] = array("int64", LARGEST_HAND)
    # The pieces that the seat cannot see, with a guess at each; the cards of those that it can.
    doubted: list[int] = array("uint16", MOST_PIECES)
    guesses: list[int] = array("uint16", MOST_PIECES)
    known: list[int] = array("uint16", MOST_PIECES)
    copies_left: list[int] = array("int32", MOST_CARDS)
    unseen: list[int] = array("uint16", LONGEST_LIST)


@inlined
def draw_below(memory: Memory, limit: int) -> int:
    memory.random = next_random(memory.random)
    return scaled(memory.random, limit)


@jitable
def list_candidates(game: Game, start: State, memory: Memory) -> None:
    """The plays or the answers to choose from, shuffled so that the first of equals is any one."""
    memory.candidate_count = 0
    if memory.play == UNDECIDED:
        list_plays(game, start)
        for slot in range(start.hand_size[start.mover]):
            for cell in members(start.allowed[slot]):
                insert_anywhere(memory, slot * PLAYS_PER_SLOT + cell)
    else:
        for answer in members(memory.options):
            insert_anywhere(memory, answer)
    memory.candidate_count = min(memory.candidate_count, memory.most_candidates)


@inlined
def can_afford_every_play(start: State, memory: Memory) -> bool:
    return start.hand_size[start.mover] * count(free_cells(start)) <= memory.most_candidates


@inlined
def insert_anywhere(memory: Memory, candidate: int) -> None:
    place = draw_below(memory, memory.candidate_count + 1)
    memory.candidates[memory.candidate_count] = memory.candidates[place]
    memory.candidates[place] = candidate
    memory.candidate_count += 1


@inlined
def rewind(game: Game, start: State, trial: State) -> None:
    """Put the trial at the start of the turn, with the answers given so far."""
    copy_position(game, start, trial)
    trial.answers_given = start.answers_given
    for index in range(start.answers_given):
        trial.answers[index] = start.answers[index]


@inlined
def adopt(trial: State, memory: Memory, candidate: int) -> int:
    """Record a candidate in a rewound trial, and return the play to advance by."""
    if memory.play == UNDECIDED:
        return candidate
    trial.answers[trial.answers_given] = candidate
    trial.answers_given += 1
    return memory.play


@inlined
def lead_of(game: Game, state: State, seat: int) -> int:
    """How far a seat's team is ahead of the best other one."""
    tally_scores(game, state)
    best = -2 * LARGEST_NUMBER
    for other in members(every_seat(game) & ~game.team[seat]):
        best = max(best, standing(game, state, other))
    return standing(game, state, seat) - best
