"""How large the rules of one match may be. The engine's arrays are sized from these."""

LARGEST_NUMBER = 1_000_000
MOST_RULES = 500
MOST_RULES_ON_A_CARD = 50
MOST_RULES_ON_CARDS = 5_000
MOST_LETS = 1_000
MOST_MISTAKES_TOLD = 100  # of one file's or one card's rules
MOST_COUNTERS = 16
MOST_DICE, MOST_FACES = 10, 100
DEEPEST_LOOP = 2
MOST_TURNS = 300
DEEPEST_NESTING = 64
DEEPEST_WHERE = 3
MOST_NODES = 20_000
MOST_NODES_ON_CARDS = 80_000
LONGEST_TEXT = 200_000
# In steps of the engine's machine, of which plain Python takes about a million a second.
MOST_WORK_PER_TURN = 8_000_000


MOST_QUESTIONS_PER_TURN = 300
