"""The numbers that stand for things in the core. Plain integers are fast both ways of running."""

NOWHERE = 64
NOBODY = 4
NO_CARD = 0
NO_RULE = -1
NO, YES = range(2)

# A play is `slot * PLAYS_PER_SLOT + cell`. Opening a match, or resuming one, takes none.
PLAYS_PER_SLOT = 64
OPENING, RESUMING = -1, -2

RULE_KINDS = (
    "capture", "protect", "cascade", "value", "attack", "defense", "score", "face", "reach",
    "forbid", "on start", "on place", "on capture", "on hold", "on turn end", "on round end",
    "on match end",
)  # fmt: skip
(
    CAPTURE, PROTECT, CASCADE, VALUE, ATTACK, DEFENSE, SCORE, FACE, REACH,
    FORBID, ON_START, ON_PLACE, ON_CAPTURE, ON_HOLD, ON_TURN_END, ON_ROUND_END,
    ON_MATCH_END,
) = range(len(RULE_KINDS))  # fmt: skip

# The first four are also how far each moves a card's facing.
MODES = ("unchanged", "counterclockwise", "around", "clockwise", "freely", "owner", "once", "fully")
UNCHANGED, COUNTERCLOCKWISE, AROUND, CLOCKWISE, FREELY, OWNER, ONCE, FULLY = range(len(MODES))

VERBS = (
    "rotate", "give", "remove", "move", "swap", "add",
    "award", "award match", "play again", "pass hands",
)  # fmt: skip
ROTATE, GIVE, REMOVE, MOVE, SWAP, ADD, AWARD, AWARD_MATCH, PLAY_AGAIN, PASS_HANDS = range(
    len(VERBS)
)

ASK_FACE, ASK_CELL, ASK_SECOND_CELL, ASK_MAY = range(4)

# What `note` reports, and the two numbers that come with each.
(
    TESTED,  # whether a rule's condition held
    CHANGED,  # a rule changed a number: by how much
    STRUCK,  # a rule forbade plays: slot, set of cells
    PLACED,  # cell
    TURNED,  # cell, its facing before
    MEASURING,  # attacker, direction
    JUDGED,  # whether the duel in the registers was won
    WAVE_FOUGHT,  # every beaten card has its new owner
    ACTING,  # action
    ACTED,  # a cell or seat, and a second cell, a seat or an amount
    ASKED,  # no answer was recorded: the kind of question, the cell that it is about
) = range(11)
