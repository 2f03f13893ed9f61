"""What holds of every declared word, so that none can be added by halves."""

import json
import random
import re
import zlib

import pytest
from random_rules import rule_from
from support import ROOT, on_every_card, played_out, rule_set, sentences, under

from rulespec.engine.match import history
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


def course_of(start):
    """A seeded match of random moves: its scores, and a checksum of every duel and position."""
    moments = history(played_out(start))
    course = [
        (
            [(e.kind, e.duel and (e.duel.attack.total, e.duel.defense.total)) for e in now.events],
            [(cell, c.owner, c.facing, c.values, c.hidden) for cell, c in now.board.items()],
            (dict(now.scores), len(now.legal_moves), now.to_move, now.winners),
        )
        for now in moments
    ]
    scores = "-".join(map(str, moments[-1].scores.values()))
    return f"{scores} {zlib.crc32(json.dumps(course).encode()):08x}"


def result_of(word):
    match_with = on_every_card if word.is_for_a_card else under
    return ", ".join(course_of(match_with(word.example, seed=seed)) for seed in (0, 14))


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
    unused = [*RULES, *ACTIONS, *NAMES, *(f"{name}(" for name in FUNCTIONS)]
    unused += [f".{name}" for table in PROPERTIES.values() for name in table]
    for number in range(100_000):
        text = rule_from(dice, is_on_card=number % 2 == 0)
        if not (unused := [name for name in unused if name not in text]):
            break
    assert not unused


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
