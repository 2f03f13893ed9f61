"""The signs and small words that join values."""

from ...i18n import N_
from .word import Word, by_name

# fmt: off
OPERATORS = by_name(
    Word("when", N_("The rule applies only if C holds or, after unless, only if it does not."),
        "protect unless defender in border",
        usage="when C, unless C"),
    Word("where", N_("The members of S for which C holds, each called it."),
        "attack + count(cards where it.kind = attacker.kind)",
        usage="S where C"),
    Word("with most", N_("The members of S for which N is highest, or lowest, each called it."),
        "on round end then award 1 to players with least it.score",
        usage="S with most|least N"),
    Word("for each of", N_("N for each member, called it. As a rule's or action's amount it is their sum; in sum, min or max it is a list."),
        'defense +1 for each of cards next to defender where it.kind = "water"',
        usage="N for each of S"),
    Word("and", N_("Joins truths. From loosest to tightest: or, and, not."),
        "protect when defender in border and not even(round)",
        usage="or, and, not"),
    Word("=", N_("Compares two single values of one type."),
        "protect when defender.kind = attacker.kind",
        usage="= !="),
    Word("<", N_("Compares numbers."),
        "duel: capture when attack >= defense + 2",
        usage="< <= > >="),
    Word("in", N_("For one X, whether it is in S. For a set X, its members that are. A number, text or direction can be in a bracketed list."),
        "score +1 when card in [corners, center]",
        usage="X [not] in S"),
    Word("next to", N_("As in, for touching north, east, south or west."),
        "value +1 when card next to destiny",
        usage="X [not] next to S"),
    Word("diagonal to", N_("As in, for touching at a corner."),
        "attack +2 when attacker diagonal to player.cards",
        usage="X [not] diagonal to S"),
    Word("+", N_("Arithmetic on whole numbers, held within ±1,000,000."),
        "attack + 2 * attacker.allies - 1",
        usage="+ - *"),
    Word("/", N_("Division, rounded down; 0 if M is below 1."),
        "attack + attacker.total / 8",
        usage="N / M"),
    Word("1d6", N_("Up to 10 dice of 2 to 100 faces, rolled each time that they are reached. They stand in attack, defense, capture and protect rules and in triggers."),
        "attack + 1d6\ndefense + 1d6",
        usage="1d6, 2d10"),
    Word(":", N_("A cell, a rectangle of cells, and a union of cells or of players."),
        "score +1 when card in [A1, B2:D4]",
        usage="C3, B2:D4, [A1, corners]"),
)
# fmt: on

SPELLINGS = {
    "if": "when",
    "defence": "defense",
    "base_defence": "base_defense",
    "centre": "center",
    "anticlockwise": "counterclockwise",
    "==": "=",
    "≠": "!=",
    "≤": "<=",
    "≥": ">=",
}
