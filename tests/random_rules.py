"""Well-typed rule text, drawn from the words' declarations so that none can be missed."""

import itertools
import random
import re
from dataclasses import dataclass, replace

from hypothesis import strategies

from rulespec.content.models import COLORS
from rulespec.language.checker.scope import Setting
from rulespec.language.types import Type
from rulespec.language.words.actions import ACTIONS
from rulespec.language.words.functions import FUNCTIONS
from rulespec.language.words.names import NAMES
from rulespec.language.words.operators import OPERATORS
from rulespec.language.words.properties import PROPERTIES
from rulespec.language.words.rules import RULES
from rulespec.language.words.word import Has

# A capital word is a hole for an expression of that type. After `@`, `it` is of the type before it.
SIGNS = {
    "when": {},
    "where": {Type.CELLS: ["(CELLS where @CELL:TEST)"], Type.PLAYERS: ["(PLAYERS where @PLAYER:TEST)"], Type.DUELS: ["(DUELS where @DUEL:TEST)", "(DUELS where it.attacker in CELLS or it.defender = CELL or it.direction = north)"]},
    "with most": {Type.CELLS: ["(CELLS with most @CELL:MEASURE)"], Type.PLAYERS: ["(PLAYERS with least @PLAYER:MEASURE)"]},
    "for each of": {Type.NUMBER: ["max(@CELL:NUMBER for each of CELLS)", "sum(@PLAYER:NUMBER for each of PLAYERS)", "min((CELLS).total)", "sum((DUELS).attack)"]},
    "and": {Type.TRUTH: ["(TRUTH and TRUTH)", "(TRUTH or TRUTH)", "(not TRUTH)"]},
    "=": {Type.TRUTH: [f"({kind} {sign} {kind})" for kind in ("NUMBER", "PLAYER", "TEXT", "DIRECTION", "CELL", "TRUTH") for sign in ("=", "!=")]},
    "<": {Type.TRUTH: [f"(NUMBER {sign} NUMBER)" for sign in ("<", "<=", ">", ">=")]},
    "in": {Type.TRUTH: ["(CELL in CELLS)", "(CELL not in CELLS)", "(PLAYER in PLAYERS)", "(NUMBER in [1, 2])"], Type.CELLS: ["(CELLS not in CELLS)"]},
    "next to": {Type.TRUTH: ["(CELL next to CELLS)", "(CELL not next to CELL)"], Type.CELLS: ["(CELLS next to CELLS)"]},
    "diagonal to": {Type.TRUTH: ["(CELL diagonal to CELLS)"], Type.CELLS: ["(CELLS diagonal to CELL)"]},
    "+": {Type.NUMBER: ["(NUMBER + NUMBER)", "(NUMBER - NUMBER)", "(NUMBER * NUMBER)", "(- NUMBER)"]},
    "/": {Type.NUMBER: ["(NUMBER / NUMBER)"]},
    "1d6": {},
    ":": {Type.CELLS: ["[CELL, CELLS]"], Type.PLAYERS: ["[PLAYER, PLAYER]"]},
}  # fmt: skip
LITERALS = {
    Type.NUMBER: ["0", "1", "2", "5", "1000000", "knob"], Type.CELL: ["A1", "B3", "H8"], Type.CELLS: ["B2:D4", "A1:A5"],
    Type.TEXT: ['"land"', '""'], Type.PLAYER: ["(A1).owner"],
}  # fmt: skip
COUNTERS = {"rank": "cards", "heat": "cells", "mana": "players", "tide": "match"}
DECLARATIONS = "let knob be 3\n" + "".join(
    f"counter {name} on {holders}\n" for name, holders in COUNTERS.items()
)
OPERANDS = {
    "N": ["NUMBER"],
    "M": ["NUMBER"],
    "...": ["NUMBER"],
    "X": ["CELL"],
    "Y": ["CELL"],
    "S": ["CELLS", "PLAYERS", "DUELS"],
}


def _forms():
    forms = {kind: [] for kind in Type}
    for name in OPERATORS:
        for kind, written in SIGNS[name].items():
            forms[kind] += [(form, Has.NOTHING) for form in written]
    for holder, table in PROPERTIES.items():
        for word in table.values():
            forms[word.type].append((f"({holder.name}).{word.name}", word.needs))
    for word in FUNCTIONS.values():
        for operands in itertools.product(*(OPERANDS[letter] for letter in word.arguments)):
            forms[word.type].append((f"{word.name}({', '.join(operands)})", word.needs))
    forms[Type.NUMBER] += [
        (form, Has.NOTHING)
        for form in ("(CELL).rank", "(CELL).heat", "(PLAYER).mana", "match.tide")
    ]
    forms[Type.CELLS].append(("(PLAYERS).cards", Has.NOTHING))
    return forms


FORMS = _forms()


@dataclass(frozen=True)
class Writer:
    dice: random.Random
    setting: Setting
    is_on_card: bool
    loops: tuple = ()
    depth: int = 3

    def filled(self, form):
        def hole(found):
            writer = (
                replace(self, setting=replace(self.setting, it=Type[found[1]]))
                if found[1]
                else self
            )
            return (
                writer.about_it(found[2])
                if found[2] in ("TEST", "MEASURE")
                else writer.expression(Type[found[2]])
            )

        return re.sub(r"(?:@([A-Z]+):)?\b([A-Z]{4,})\b", hole, form)

    def about_it(self, wanted):
        words = [
            w
            for w in PROPERTIES[self.setting.it].values()
            if w.type == Type.NUMBER and self.setting.offers(w.needs)
        ]
        measure = f"it.{self.dice.choice(words).name}"
        return self.filled(f"{measure} > NUMBER") if wanted == "TEST" else measure

    def can_have(self, form, needs):
        has_duels = "DUELS" not in form or self.setting.offers(Has.DUELS)
        return (
            self.setting.offers(needs)
            and has_duels
            and ("(DUEL)" not in form or self.setting.it == Type.DUEL)
        )

    def expression(self, wanted):
        leaves = [
            w.name
            for w in NAMES.values()
            if w.type == wanted
            and self.setting.offers(w.needs)
            and self.is_on_card >= w.is_for_a_card
        ]
        leaves += [name for name, kind in self.loops if kind == wanted] * 3 + ["it"] * 3 * (
            self.setting.it == wanted
        )
        leaves += ["1d6", "2d3"] * (
            wanted == Type.NUMBER and self.setting.offers(Has.DICE) and not self.setting.it
        )
        forms = [form for form, needs in FORMS[wanted] if self.can_have(form, needs)]
        if self.depth and forms and self.dice.random() < (0.95 if wanted == Type.TRUTH else 0.5):
            return replace(self, depth=self.depth - 1).filled(self.dice.choice(forms))
        return self.dice.choice(leaves + LITERALS.get(wanted, []))

    def statement(self, word):
        pick, counter = self.dice.choice, self.dice.choice(list(COUNTERS))
        one_of = pick(["one of CELLS", "one of CELLS at random"])
        a_player = pick(["one of PLAYERS", "one of PLAYERS at random"])
        holders = (
            {"mana": pick(["PLAYERS", a_player]), "tide": "match"} if "name" in word.parts else {}
        )
        amount = (
            "@PLAYER:MEASURE"
            if word.is_by_player
            else pick(
                ["NUMBER", "NUMBER", "@CELL:NUMBER for each of CELLS" if word.is_summed else "1"]
            )
        )
        written = {
            "T": holders.get(counter) or pick(["CELL", "CELLS", one_of]),
            "W": pick(["CELL", "DIRECTION"]), "[fully]": pick(["", "fully"]),
            "X": pick(["CELL", one_of]), "Y": pick(["CELL", one_of]), "one of S": pick([one_of, a_player]),
            "P": pick([a_player, *["PLAYER" if getattr(word, "is_for_one_player", False) else "PLAYERS"] * 2]),
            "N": amount, "±N": f"{pick('+-')} {amount}", "name": counter,
            "[at random]": pick(["", "at random"]), "when C": "when TRUTH", "[when C]": self.condition(),
        }  # fmt: skip
        return self.filled(
            " ".join(
                pick(word.modes)
                if "|" in part
                else written[part]
                if part in word.operands
                else part
                for part in word.parts
            )
        )

    def condition(self):
        return self.dice.choice(["", "when TRUTH", "unless TRUTH"])

    def steps(self):
        pick = self.dice.choice
        if len(self.loops) < 2 and self.dice.random() < 0.15:
            members, kind = pick(
                [
                    ("CELLS in B2:D3", Type.CELL),
                    ("PLAYERS", Type.PLAYER),
                    ("rows", Type.CELLS),
                    ("columns", Type.CELLS),
                ]
            )
            name = f"each_{len(self.loops)}"
            inner = replace(self, loops=(*self.loops, (name, kind)), depth=1)
            return f"for each {name} in {self.filled(members)} {inner.filled(self.condition())} do {inner.steps()}"
        word = pick([word for word in ACTIONS.values() if self.setting.offers(word.needs)])
        before = self.filled(
            pick(
                [
                    "",
                    "",
                    "",
                    "may",
                    "PLAYERS may",
                    "one of PLAYERS may",
                    *["PLAYERS must", "one of PLAYERS at random must"] * word.has_actor,
                ]
            )
        )
        return f"{before} {self.statement(word)}" + (
            f", {self.steps()}" if self.dice.random() < 0.35 else ""
        )


def rule_from(dice, *, is_on_card=False):
    word = dice.choice([word for word in RULES.values() if word.about or not is_on_card])
    writer = Writer(dice, Setting(word.name), is_on_card)
    aura = "aura " * (is_on_card and dice.random() < 0.3)
    if not word.is_trigger:
        return aura + writer.statement(word)
    limit = dice.choice(["", "", "", "once per turn", "once per round", "once per match"])
    steps = replace(writer, setting=Setting(word.name, is_after_then=True), depth=2).steps()
    return f"{aura}{word.name} {limit} {writer.filled(writer.condition())} then {steps}"


def rules_from(seed):
    dice = random.Random(seed)
    return DECLARATIONS + "\n".join(rule_from(dice) for _count in range(dice.randint(1, 4)))


def game_from(seed):
    """The keys of a match on a small board, with random rules for the match and on some cards."""
    dice = random.Random(seed)
    cards = [
        {
            "id": f"n{number}",
            "values": dice.choices(range(1, 7), k=4),
            "kind": dice.choice(["land", "sea"]),
            "copies": 3,
        }
        | ({"rules": rule_from(dice, is_on_card=True)} if dice.random() < 0.3 else {})
        for number in range(7)
    ]
    return {
        "variant": {
            "extends": "basic",
            "board": {"area": "A1:D3"},
            "hands": {2: 5, 3: 4, 4: 3},
            "rules": rules_from(seed),
        },
        "deck": {"cards": cards},
        "players": COLORS[: dice.randint(2, 4)],
        "seed": seed,
    }


seeds = strategies.integers(0, 2**32)
well_typed_rules = seeds.map(rules_from)
random_games = seeds.map(game_from)
