"""Two rules that play differently never get the same sentence."""

import random

import pytest
from hypothesis import given, settings
from near_misses import near_misses
from random_rules import rule_from, seeds
from rule_model import play_alike
from sentence_snapshot import ON_A_CARD, Entry, entries, entry

from rulespec.i18n import LANGUAGES

LONGEST = 160  # letters; in a longer rule most changes are to a part that never counts
MISSES_OF_EACH = 5

UNALIKE = [
    ("protect when attack <= 3", "protect when attack >= 3"),
    ("protect when not (attack < defense)", "protect when attack > defense"),
    ("on capture then award 2 to player", "on capture then award -2 to player"),
    ("score +1 when card.rank = 0", "score +1 when card.rank <= 0"),
    ("attack +1 when victim.score = 0", "attack +1 when victim.score < 1"),
    ("on capture when attack - defense >= 3 then draw 1", "on capture when abs(attack - defense) >= 3 then draw 1"),
    ("cascade once ; attack +2 when wave = 2", "cascade once ; attack +2 when wave >= 2"),
    ("attack +1 when turn > -abs(card.rank)", "attack +1 when turn > abs(-card.rank)"),
    ("score + count(cards next to (cards next to corners in border))", "score + count(cards next to (cards next to corners) in border)"),
    ("on place then remove cards with most it.age where it.allies = 2", "on place then remove cards where it.allies = 2 with most it.age"),
    ("on place then remove cards with most it.age with most it.total", "on place then remove cards with most it.total with most it.age"),
    ("on place then remove [A1, corners] next to card", "on place then remove [A1, corners next to card]"),
    ("[card] on place then give this to player.left, award 1 to player", "[card] on place then give this to player.left, award 1 to this.owner"),
]  # fmt: skip
ALIKE = [
    ("protect when not (attack < 3)", "protect when 2 < attack"),
    ("attack +1 when card in border", "attack +1 unless attacker not in border"),
    ("[card] score +1 when card.allies > 0", "[card] score + 2 - 1 when this.allies >= 1"),
    ("[card] on place then award 1 to this.owner", "[card] on place then award 1 to placed.owner"),
]


def confusions(some):
    """Each two of these rules that read the same, and should not."""
    first_told = {}
    for one in some:
        for language in LANGUAGES:
            sentence = one.told(language)
            other = first_told.setdefault((one.is_on_card, sentence), one)
            if not play_alike(one.rules, other.rules):
                yield other.line, one.line, sentence


def with_near_misses(line, dice):
    places = near_misses(line)
    chosen = dice.sample(places, min(len(places), MISSES_OF_EACH))
    tried = [Entry(line), *(Entry(dice.choice(place)) for place in chosen)]
    return [one for one in tried if not one.checked.errors]


def short_rule(dice):
    while True:
        is_on_card = dice.random() < 0.5
        rule = rule_from(dice, is_on_card=is_on_card).replace("knob", "3")
        if len(rule) <= LONGEST:
            return ON_A_CARD + rule if is_on_card else rule


@pytest.mark.parametrize(("one", "other"), UNALIKE)
def test_rules_that_are_easily_confused_read_differently(one, other):
    assert not play_alike(entry(one).rules, entry(other).rules)
    assert list(confusions([entry(one), entry(other)])) == []


@pytest.mark.parametrize(("one", "other"), ALIKE)
def test_two_ways_to_write_a_rule_play_alike(one, other):
    assert play_alike(entry(one).rules, entry(other).rules)


def test_a_confusion_is_noticed(monkeypatch):
    monkeypatch.setattr(Entry, "told", lambda one, language: "Cards cannot be captured.")
    assert list(confusions(map(entry, UNALIKE[0])))


def test_no_two_rules_of_the_snapshot_are_confused():
    assert list(confusions(entries())) == []


@settings(max_examples=settings().max_examples // 2)
@given(seeds)
def test_no_rule_is_confused_with_one_that_differs_by_a_word(seed):
    dice = random.Random(seed)
    for line in (dice.choice(entries()).line, short_rule(dice)):
        assert list(confusions(with_near_misses(line, dice))) == []
