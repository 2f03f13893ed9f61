"""What holds of every declared word, so that none can be added by halves."""

import json
import random
import re

import pytest
from random_rules import rule_from
from support import ROOT, on_every_card, played_out, rule_set, sentences, under

from rulespec.i18n import speaking
from rulespec.language.assist.chapters import chapters
from rulespec.language.assist.examples import as_typed
from rulespec.language.words.actions import ACTIONS
from rulespec.language.words.functions import FUNCTIONS
from rulespec.language.words.names import NAMES
from rulespec.language.words.properties import PROPERTIES
from rulespec.language.words.reserved import RESERVED_WORDS
from rulespec.language.words.rules import RULES

WORDS = {f"{title}: {word.name}": word for title, words in chapters().items() for word in words}
RESULTS = ROOT / "tests/cases/examples.json"
every_word = pytest.mark.parametrize("word", WORDS.values(), ids=WORDS)


def result_of(word):
    """Of one seeded match of random moves: the scores, the winners, and each cell's owner and facing."""
    start = (
        on_every_card(word.example, seed=3) if word.is_for_a_card else under(word.example, seed=3)
    )
    match = played_out(start)
    cells = "".join(
        f"{(laid.owner or '-')[0]}{laid.facing[0]}" for _cell, laid in sorted(match.board.items())
    )
    return f"{' '.join(map(str, match.scores.values()))} {'+'.join(match.winners)} {cells}"


@pytest.mark.parametrize("name", WORDS)
def test_its_example_gives_the_recorded_result(name):
    assert result_of(WORDS[name]) == json.loads(RESULTS.read_bytes()).get(name)


@every_word
def test_its_example_is_sound_and_the_same_rule_in_portuguese(word):
    english = rule_set(word.example, is_on_card=word.is_for_a_card)
    with speaking("pt"):
        spelt = as_typed(word.example)
    portuguese = rule_set(spelt, is_on_card=word.is_for_a_card)
    assert not english.errors and not portuguese.errors
    assert spelt != word.example
    assert sentences(spelt, "en", is_on_card=word.is_for_a_card)
    assert [rule.kind for rule in portuguese.rules] == [rule.kind for rule in english.rules]


def test_the_random_rules_use_them_all():
    dice = random.Random(0)
    text = "\n".join(rule_from(dice, is_on_card=number % 2 == 0) for number in range(4000))
    used = [*RULES, *ACTIONS, *NAMES, *(f"{name}(" for name in FUNCTIONS)]
    used += [f".{name}" for table in PROPERTIES.values() for name in table]
    assert not [name for name in used if name not in text]


def test_a_users_name_works_beside_any_word_that_format_1_did_not_reserve():
    later = {
        part for word in WORDS.values() for part in re.findall(r"\b[a-z_]{2,}\b", word.written)
    }
    later -= RESERVED_WORDS
    assert {"draw", "pile", "this", "for", "each", "must"} <= later
    for name in sorted(later):
        as_knob = f"let {name} be 3\non place when {name} > 2 then award {name} to player"
        as_counter = (
            f"counter {name} on cards\non place then add 3 {name} to card\nscore + card.{name}"
        )
        for rules in (as_knob, as_counter, f"{name}: score + 3"):
            match = under(rules, hands={"blue": ["1-1-1-1"], "red": ["1-1-1-1"]})
            assert match.play("play 1-1-1-1 A1").scores["blue"] == 4, rules


if __name__ == "__main__":
    RESULTS.write_text(
        json.dumps({name: result_of(word) for name, word in WORDS.items()}, indent=0) + "\n"
    )
