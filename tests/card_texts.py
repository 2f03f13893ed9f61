"""Card texts with their rules, in tests/language/texts/, and a judge of readings that plays them.

    python tests/card_texts.py [--misses] [FILE...]

Every text there was written by a model that had not seen the language, and then labelled by it.
"""

import hashlib
import json
import random
import sys
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from support import ROOT, SHIPPED_ONLY, sentences

from rulespec import RulespecError
from rulespec.bots.players import Bot
from rulespec.content.models import Destiny, MatchPlan, Reference
from rulespec.content.setup.match_setup import set_up
from rulespec.content.setup.rulebook import resolve
from rulespec.grid import parse_cell
from rulespec.i18n import LANGUAGES, speaking
from rulespec.lab.batches import play_batch
from rulespec.lab.experiment import Experiment
from rulespec.language.assist.recipes import RECIPES
from rulespec.language.interpreting.interpreter import Interpreter
from rulespec.language.rule_text import RuleText

FILES = sorted((ROOT / "tests/language/texts").glob("*.jsonl"))
KINDS = ("land", "water", "sky", "legend")
MATCHES = 40
COUNTED = (
    "turns",
    "ties",
    "comebacks",
    "seat_wins",
    "sums",
    "squares",
    "cell_captures",
    "cell_wins",
)


@dataclass(frozen=True)
class Text:
    text: str
    lang: str
    on: str
    rules: tuple[str, ...]
    lacks: str = ""

    @property
    def is_on_card(self):
        return self.on == "card"


def texts_in(paths):
    lines = (line for path in paths for line in Path(path).read_text(encoding="utf-8").splitlines())
    return [Text(**{**item, "rules": tuple(item["rules"])}) for item in map(json.loads, lines)]


def told(rules, language, is_on_card):
    """With the sentence that the product writes for these rules."""
    sentence = " ".join(sentences(rules, language, is_on_card=is_on_card))
    return Text(sentence, language, "card" if is_on_card else "match", (rules,))


@cache
def recipe_texts():
    """Each recipe as it is first offered, and with each other option."""
    found = []
    for recipe in RECIPES:
        others = (
            {choice.name: option}
            for choice in recipe.choices
            for option in list(choice.options)[1:]
        )
        for picked in ({}, *others):
            for language in LANGUAGES:
                with speaking(language):
                    found.append(told(recipe.rules(picked), language, recipe.is_for_a_card))
    return found


@cache
def game():
    return resolve(SHIPPED_ONLY, MatchPlan(variant=Reference("advanced"))).merged


@cache
def _deck():
    """Small, since each rule is checked with all of it."""
    standard, dice = SHIPPED_ONLY.deck("standard"), random.Random(0)
    of_kind = {card.kind: card for card in standard.cards}
    cards = (
        replace(
            of_kind[KINDS[at % 4]],
            id=f"k{at}",
            values=tuple(dice.choices(range(1, 10), k=4)),
            copies=3,
        )
        for at in range(16)
    )
    return replace(standard, cards=tuple(cards))


def _course(rules, is_on_card):
    deck, text = _deck(), RuleText(rules)
    if is_on_card:
        deck = replace(
            deck,
            cards=(replace(deck.cards[1], rules=text, copies=12), *deck.cards[2:], deck.cards[0]),
        )
    destiny = Destiny(id="tried", cell=parse_cell("B2"), rules=RuleText() if is_on_card else text)
    players = ("blue", "red", "green")
    setup = set_up(
        SHIPPED_ONLY,
        MatchPlan(variant=Reference("advanced"), deck=deck, destiny=destiny, players=players),
    )
    experiment = Experiment(setup, (setup.destiny,), (Bot("random", "random"),) * 3, MATCHES)
    counts = play_batch(experiment.batch(0, MATCHES))
    return hashlib.sha1(b"".join(counts[name].tobytes() for name in COUNTED)).hexdigest()[:12]


COURSES = {}


def course(rules, is_on_card):
    """Equal for rules that play alike in some random matches, and empty for faulty ones."""
    key = f"{is_on_card:d}{rules}"
    if key not in COURSES:
        try:
            COURSES[key] = _course(rules, is_on_card)
        except RulespecError:
            COURSES[key] = ""
    return COURSES[key]


def is_right(rules, item):
    played = course(rules, item.is_on_card)
    if played == course(
        "", item.is_on_card
    ):  # such as `open hands`, which no random player notices
        return any(_spelt(rules) == _spelt(label) for label in item.rules) or any(
            course(label, item.is_on_card) == played and "open hands" not in label
            for label in item.rules
        )
    return bool(played) and any(course(label, item.is_on_card) == played for label in item.rules)


def _spelt(rules):
    return rules.replace("mãos abertas", "open hands")


@dataclass
class Score:
    sayable: int = 0
    first: int = 0
    three: int = 0
    bluffs: int = 0  # only wrong readings, the first with no word marked unread
    unsayable: int = 0
    unsayable_bluffs: int = 0

    def __str__(self):
        shares = (f"{100 * n / self.sayable:.0f}%" for n in (self.first, self.three, self.bluffs))
        return (
            "of {}: {} right at first, {} within three, {} wrong with nothing unread; ".format(
                self.sayable, *shares
            )
            + f"{self.unsayable_bluffs} of {self.unsayable} unsayable ones read as whole"
        )


def score(items, tell_miss=None):
    interpreter, found = Interpreter(game()), Score()
    for item in items:
        readings = interpreter.interpret(item.text, is_on_card=item.is_on_card)
        seems_whole = bool(readings) and not readings[0].unread
        if not item.rules:
            found.unsayable += 1
            found.unsayable_bluffs += seems_whole
            continue
        right = [is_right(reading.rules, item) for reading in readings]
        found.sayable += 1
        found.first += any(right[:1])
        found.three += any(right)
        found.bluffs += seems_whole and not any(right)
        if tell_miss and not any(right):
            tell_miss(item, readings)
    return found


def _print_miss(item, readings):
    print(
        item.text,
        f"  labelled {item.rules[0]!r}",
        *(f"  offered  {r.rules!r}" for r in readings),
        sep="\n",
    )


if __name__ == "__main__":
    paths = [path for path in sys.argv[1:] if path != "--misses"] or FILES
    print(score(texts_in(paths), _print_miss if "--misses" in sys.argv else None))
