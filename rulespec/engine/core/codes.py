"""The numbers that stand for things in the core. Plain integers are fast both ways of running."""

from ...language.words.actions import ACTIONS
from ...language.words.rules import RULES

NOWHERE = 64
NOBODY = 4
NO_CARD = 0
NO_PIECE = NO_RULE = NO_ROW = -1
THE_MATCH = 0  # where a counter on the match has its number
NO, YES = range(2)

# A play is `slot * PLAYS_PER_SLOT + cell`. Opening a match, or resuming one, takes none.
PLAYS_PER_SLOT = 64
OPENING, RESUMING = -1, -2
BETWEEN_ROUNDS = -1

# A card has four sides. It may fight in eight directions: those, and then the corners after each.
SIDES, DIRECTIONS = 4, 8
STRAIGHT_WAYS, DIAGONAL_WAYS = 0x0F, 0xF0
ADJACENT, DIAGONAL = range(2)

RULE_KINDS = tuple(
    name for name, word in RULES.items() if not word.is_switch and not word.same_event
)
(
    CAPTURE, PROTECT, CASCADE, VALUE, ATTACK, DEFENSE, SCORE, FACE, REACH, FORBID, FIGHT, SILENCE, BREAK_TIES,
) = map(RULE_KINDS.index, (
    "capture", "protect", "cascade", "value", "attack", "defense", "score", "face", "reach", "forbid", "fight", "silence", "break ties",
))  # fmt: skip
(
    ON_START, ON_ROUND_START, ON_TURN_START, ON_PLACE, ON_CAPTURE, ON_HOLD, ON_TURN_END, ON_ROUND_END, ON_MATCH_END,
) = map(RULE_KINDS.index, (
    "on start", "on round start", "on turn start", "on place", "on capture", "on hold", "on turn end", "on round end", "on match end",
))  # fmt: skip

# The first four are also how far each moves a card's facing.
MODES = tuple(dict.fromkeys([
    "unchanged", "counterclockwise", "around", "clockwise", "", "at random",
    *(mode for word in (*RULES.values(), *ACTIONS.values()) for mode in word.every_mode),
]))  # fmt: skip
UNCHANGED, FREELY, FULLY, AT_RANDOM, DIAGONALLY, ALL_AROUND = map(MODES.index, (
    "unchanged", "freely", "fully", "at random", "diagonally", "all around",
))  # fmt: skip

TOWARD, TOWARD_FULLY, AWAY_FULLY = map(MODES.index, ("toward", "toward fully", "away from fully"))
# The way of a push is a cell, nowhere, or this plus a direction.
FIRST_WAY = NOWHERE + 1

ABOUT = ("always", "card", "attacker", "defender", "owner")
ALWAYS, ABOUT_CARD, ABOUT_ATTACKER, ABOUT_DEFENDER, ABOUT_OWNER = range(len(ABOUT))
# The bits of `Game.spoiled_shortcuts`.
ITS_ATTACKS, ITS_DEFENSES, NEAR_DUELS, EVERY_DUEL, EVERY_SCORE, LIKENESS = range(6)
SUITING = ("any", "cards", "free", "blocked")
ANY_CELLS, WITH_CARDS, FREE_CELLS, BLOCKED_CELLS = range(len(SUITING))
PICKERS = ("", "actor", "die")
UNPICKED, BY_ACTOR, BY_DIE = range(len(PICKERS))
WANTS = ("", "players", "player", "pile", "hand", "destiny", "others", "holders")
(
    WANTS_NOTHING, WANTS_PLAYERS, WANTS_PLAYER, WANTS_PILE, WANTS_HAND, WANTS_DESTINY, WANTS_OTHERS, WANTS_HOLDERS,
) = range(len(WANTS))  # fmt: skip
LOOP = -1  # in place of a verb
EACH_MEMBER, EACH_ROW, EACH_COLUMN = range(3)

QUESTIONS = ("face", "choose", "choose second", "may", "discard", "player", "actor")
ASK_FACE, ASK_CELL, ASK_SECOND_CELL, ASK_MAY, ASK_DISCARD, ASK_PLAYER, ASK_ACTOR = range(
    len(QUESTIONS)
)

# The machine's own instructions, whose `which` is where to jump. Those of readings.py follow them.
(
    RETURN, RETURN_COMPARISON, RETURN_MEMBERSHIP, TALLY_SCORES, LOOK_AHEAD, JUMP, JUMP_IF, JUMP_UNLESS, NEXT_MEMBER, FIRST_READING,
) = range(10)  # fmt: skip
# A comparison's `which` says in which of these cases it holds.
LESS, EQUAL, GREATER = 1, 2, 4

# What `note` reports, and the two numbers that come with each.
(
    TESTED,  # whether a rule's condition held
    CHANGED,  # a rule changed a number: by how much
    STRUCK,  # a rule forbade plays: slot, set of cells
    PLACED,  # cell
    TURNED,  # cell, its facing before
    MEASURING,  # the duel in the registers: the attacker's side, the defender's side
    JUDGING,  # the duel in the registers
    JUDGED,  # whether it was won
    CAME_UP,  # a face-down card's cell
    WAVE_FOUGHT,  # every beaten card has its new owner
    SAVED,  # from a capture with no duel: cell
    ACTING,  # step
    ACTED_ON_CELL,  # cell, a second cell
    ACTED_ON_SEAT,  # seat, a piece
    ROLLED,  # faces, face
    SKIPPED,  # seat
    TIE_BROKEN,  # the seats that are left
    ASKED,  # no answer was recorded: the kind of question, the cell that it is about
) = range(18)
