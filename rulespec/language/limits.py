"""How large the rules of one match may be. The engine's arrays are sized from these."""

LARGEST_NUMBER = 1_000_000
MOST_RULES = 500
MOST_COUNTERS = 8
DEEPEST_NESTING = 64
DEEPEST_WHERE = 3
MOST_NODES = 20_000
LONGEST_TEXT = 200_000
# In steps of the engine's machine, of which plain Python takes about a million a second.
MOST_WORK_PER_TURN = 8_000_000
