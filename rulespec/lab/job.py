"""What compiled code is asked to play, and what it counts. Laid out like the core's state."""

from dataclasses import dataclass

from ..engine.core.codes import NO_CARD, NOBODY, NOWHERE
from ..engine.core.layout import array, growing
from ..engine.core.masks import Mask
from ..engine.core.state import EVERY_RULE, MOST_ANSWERS, MOST_CARDS, MOST_PIECES
from ..language.limits import MOST_TURNS

# A win is counted in parts, so that one to four winners can share it in whole numbers.
WHOLE_WIN = 12
MOST_STEPS = 1 + MOST_TURNS  # the opening, and each play
MOST_KEPT_SCORES = 2048


# What is measured once a match. The lab reports the mean of each, and the match with the most.
MEASURES = ("margin", "captures", "cascade_depth", "lead_changes", "comeback")
MARGIN, CAPTURES, CASCADE_DEPTH, LEAD_CHANGES, COMEBACK = range(len(MEASURES))
# A record is `value * RECORD_SCALE - match`, so that the earliest of equal matches is the greatest.
RECORD_SCALE = 2**32


@dataclass(slots=True)
class Job:
    """The matches numbered `first`, `first + stride` and so on."""

    seed: int = 0
    first: int = 0
    stride: int = 1
    count: int = 0
    hand_size: int = 0
    pile_size: int = 0
    has_copies: int = 0
    rotates_bots: int = 0
    is_all_random: int = 0
    counts_figures: int = 1
    keeps_log: int = 0
    keeps_scores: int = 0
    audited_count: int = 0
    weighs_abilities: int = 0
    sure_card: int = NO_CARD  # someone is dealt it in every match
    learns: int = 0  # some plays are random, and each match is added to the lesson
    ability_tries: int = 0
    most_lines: int = 1
    most_weighed: int = 0  # of one step's questions; the rest are answered at random
    bots: list[int] = array("int64", NOBODY)
    playouts: list[int] = array("int64", NOBODY)
    most_candidates: list[int] = array("int64", NOBODY)
    pile: list[int] = growing("uint16", MOST_CARDS)
    # For each audited rule: its own number or NO_RULE, and the address of a game without it.
    # Most share `spare_game`, in which the rule is turned off for the moment.
    audited_rules: list[int] = growing("int32", EVERY_RULE)
    games_without: list[int] = growing("int64", EVERY_RULE)
    spare_game: int = 0


@dataclass(slots=True)
class Story:
    """The match being played. A step is its opening or one turn."""

    number: int = 0
    first_bot: int = 0
    halfway_turn: int = 0
    round: int = 0
    leaders: Mask = 0
    is_past_halfway: int = 0
    step_count: int = 0
    measures: list[int] = array("int64", len(MEASURES))
    halfway_lead: list[int] = array("int64", NOBODY)
    drawn_from: list[int] = array("uint16", MOST_PIECES)
    plays: list[int] = array("int32", MOST_STEPS)
    answer_counts: list[int] = array("int32", MOST_STEPS)
    answers: list[list[int]] = array("uint8", MOST_STEPS, MOST_ANSWERS)


@dataclass(slots=True)
class Tally:
    """Whole numbers only, so that batches add up to the same in any order."""

    games: int = 0
    turns: int = 0
    ties: int = 0
    comebacks: int = 0
    endless: int = 0
    questions: int = 0
    seat_wins: list[int] = array("int64", NOBODY)
    bot_wins: list[int] = array("int64", NOBODY)
    color_games: list[int] = array("int64", NOBODY)
    color_wins: list[int] = array("int64", NOBODY)
    sums: list[int] = array("int64", len(MEASURES))
    squares: list[int] = array("int64", len(MEASURES))
    records: list[int] = array("int64", len(MEASURES))
    cell_captures: list[int] = array("int64", NOWHERE)
    cell_wins: list[int] = array("int64", NOWHERE)
    card_games: list[int] = array("int64", MOST_CARDS)
    card_wins: list[int] = array("int64", MOST_CARDS)
    # A match is played again without one card's rules: how often, and what its holder then lost.
    ability_games: list[int] = array("int64", MOST_CARDS)
    ability_wins: list[int] = array("int64", MOST_CARDS)
    ability_squares: list[int] = array("int64", MOST_CARDS)
    rule_tried: list[int] = array("int64", EVERY_RULE)
    rule_held: list[int] = array("int64", EVERY_RULE)
    rule_mattered: list[int] = array("int64", EVERY_RULE)
    final_scores: list[list[int]] = array("int32", MOST_KEPT_SCORES, NOBODY)
