"""The machine's instructions. Each reads registers `left` and `right`, and a constant `extra`."""

(
    # Control. `extra` is the address to jump to.
    RETURN, RETURN_COMPARISON, TALLY_SCORES, JUMP, JUMP_IF, JUMP_UNLESS, NEXT_MEMBER,
    # Numbers and sets.
    COMPARE, COPY, ADD, MULTIPLY, NEGATE, ABS, MOD, MIN, MAX,
    UNION, INTERSECT, EXCLUDE, INCLUDE, HAS, COUNT,
    # The match.
    TURN, ROUND, CARDS, EMPTY, MOVER, OPPONENTS, PLACED, CAPTURED, WAVE, BEYOND,
    AROUND_CELL, AROUND_CELLS, GROUP, DUEL_FIELD,
    # A cell, or its card.
    CELL_FACT, CARD_FACT, OWNER, PRINTED, FLIPS, AGE, ALLIES, ENEMIES, COUNTER,
    # A player.
    OWNED, OWNED_BY_ANY, SCORE, HAND, SEAT_FACT,
) = range(50)  # fmt: skip

# A comparison's `extra` says in which of these cases it holds.
LESS, EQUAL, GREATER = 1, 2, 4

# The `extra` of the instructions that read a table.
ADJACENT, DIAGONAL = range(2)
CELL_FACTS = ("row", "column", "terrain")
CARD_FACTS = ("id", "kind", "total", "highest", "lowest")
SEAT_FACTS = ("seat", "left", "right")
