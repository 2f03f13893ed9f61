"""Well-typed rule text, drawn from the whole vocabulary."""

import random
import re

from hypothesis import strategies

from rulespec.language.ruleset import Type
from rulespec.language.vocabulary import NAMES, PROPERTIES, RULES

N, TRUTH, CELL, CELLS, PLAYER, PLAYERS = (
    Type.NUMBER,
    Type.TRUTH,
    Type.CELL,
    Type.CELLS,
    Type.PLAYER,
    Type.PLAYERS,
)
# A capital word is a hole for an expression of that type.
FORMS = {
    N: ["(NUMBER + NUMBER)", "(NUMBER - NUMBER)", "(NUMBER * NUMBER)", "(- NUMBER)", "count(CELLS)", "count(PLAYERS)", "abs(NUMBER)", "mod(NUMBER, NUMBER)", "sum((CELLS).total)", "min(NUMBER, NUMBER)", "max((PLAYERS).hand)", "(CELL).rank", "(CELL).heat"],
    TRUTH: ["(NUMBER > NUMBER)", "(NUMBER <= NUMBER)", "(NUMBER = NUMBER)", "(TRUTH and TRUTH)", "(TRUTH or TRUTH)", "(not TRUTH)", "(CELL in CELLS)", "(CELL not in CELLS)", "(CELL next to CELLS)", "(CELL diagonal to CELLS)", "(PLAYER in PLAYERS)", "(PLAYER != PLAYER)", "(TEXT = TEXT)", "(DIRECTION = DIRECTION)", "(CELL = CELL)", "any(CELLS)", "even(NUMBER)", "odd(NUMBER)", "(NUMBER in [1, 2])"],
    CELLS: ["(CELLS next to CELLS)", "(CELLS not in CELLS)", "(CELLS diagonal to CELL)", "[CELL, CELLS]", "group(CELL)", "(PLAYERS).cards", "(CELLS where it.total > NUMBER)", "(CELLS where it.owner = PLAYER)"],
    PLAYERS: ["[PLAYER, PLAYER]", "(PLAYERS where it.hand >= NUMBER)"],
}  # fmt: skip
LITERALS = {N: ["0", "1", "2", "5", "1000000", "knob"], CELL: ["A1", "B3", "H8"], CELLS: ["B2:D4", "A1:A5"], Type.TEXT: ['"land"', '""'], PLAYER: ["(A1).owner"]}  # fmt: skip
HEADS = {
    "cascade": ["cascade once", "cascade fully"],
    "face": ["face owner", "face freely", "face unchanged"],
    "reach": ["reach NUMBER"],
    **{
        kind: [f"{kind} + NUMBER", f"{kind} - NUMBER"]
        for kind in ("value", "attack", "defense", "score")
    },
}
ACTIONS = ["rotate TARGET clockwise", "rotate TARGET counterclockwise", "rotate TARGET around", "rotate SINGLE freely", "give TARGET to PLAYER", "remove TARGET", "move SINGLE to SINGLE", "swap SINGLE with SINGLE", "add NUMBER rank to TARGET", "add NUMBER heat to TARGET", "award NUMBER to PLAYERS", "award match to PLAYER", "pass hands"]  # fmt: skip
IN_A_TURN = ("on place", "on capture", "on hold", "on turn end")
DECLARATIONS = "let knob be 3\ncounter rank on cards\ncounter heat on cells\n"


def _filled(form, dice, kind, depth):
    def hole(found):
        if found[0] in ("TARGET", "SINGLE"):
            choices = ["CELL", "one of CELLS"] + ["CELLS"] * (found[0] == "TARGET")
            return _filled(dice.choice(choices), dice, kind, depth)
        return _expression(Type[found[0]], dice, kind, depth)

    return re.sub(r"\b[A-Z]{4,}\b", hole, form)


def _expression(wanted, dice, kind, depth):
    leaves = [word.name for word in NAMES.values() if word.type == wanted and word.exists_in(kind)]
    forms = FORMS.get(wanted, []) + [
        f"({holder.name}).{word.name}"
        for holder in (CELL, PLAYER)
        for word in PROPERTIES[holder].values()
        if word.type == wanted and (word.name, kind) != ("score", "score")
    ]
    if depth and forms and dice.random() < (0.95 if wanted == TRUTH else 0.6):
        return _filled(dice.choice(forms), dice, kind, depth - 1)
    return dice.choice(leaves + LITERALS.get(wanted, []))


def _rule(dice):
    kind = dice.choice(list(RULES))
    if kind in ("wrap board", "open hands", "lowest wins"):
        return kind
    form = dice.choice(HEADS.get(kind, [kind])) + " when TRUTH" * (
        kind == "forbid" or dice.random() < 0.7
    )
    if kind.startswith("on "):
        actions = dice.choices(ACTIONS + ["play again"] * (kind in IN_A_TURN), k=dice.randint(1, 2))
        form += " then " + ", ".join("may " * (dice.random() < 0.3) + action for action in actions)
    return _filled(form, dice, kind, 3)


def rules_from(seed):
    dice = random.Random(seed)
    return DECLARATIONS + "\n".join(_rule(dice) for _count in range(dice.randint(1, 4)))


seeds = strategies.integers(0, 2**32)
well_typed_rules = seeds.map(rules_from)
