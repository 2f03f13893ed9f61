"""An edit through the editor keeps every comment on what it did not delete."""

import re
from dataclasses import replace

from hypothesis import given, strategies
from support import ROOT

from rulespec.content.formats.load import read_content
from rulespec.content.models import Card
from rulespec.content.source import Source
from rulespec.content.store.editing import with_cards, with_keys, with_name

SCENARIOS = """\
# top
name: Mine  # name
cell: B2  # cell
draft: false  # why
# above the rules
rules: |  # beside the rules
  cascade once
# above the scenarios
scenarios:  # beside the scenarios
  # above one
  - name: one  # of one
    seed: 1  # of one too
    expect: {scores: {blue: 0}}  # of one also

  # above two
  - {name: two, seed: 2}  # of two
# bottom
"""
DECK = (ROOT / "tests/content/samples/workspace/cards/pond.yaml").read_text()


def comments(text):
    return set(re.findall("# .*", text))


def put(text, /, **values):
    return with_keys(text, read_content("destiny", "x", Source("", text)), values)


def scenarios_in(text):
    return [node.plain() for node in read_content("destiny", "x", Source("", text)).scenarios]


def test_a_kept_scenario_leaves_the_others_as_they_were_typed():
    text = put(SCENARIOS, scenarios=[*scenarios_in(SCENARIOS), {"name": "three", "seed": 3}])
    assert text == SCENARIOS.replace("# bottom", "  - name: three\n    seed: 3\n# bottom")


def test_the_last_scenario_can_be_removed():
    assert scenarios_in(put(SCENARIOS, scenarios=None)) == []


def test_emptying_the_rules_and_typing_them_again_changes_nothing():
    assert put(put(SCENARIOS, rules=None), rules="cascade once\n") == SCENARIOS


@given(strategies.randoms(use_true_random=False))
def test_any_edits_of_a_destiny(dice):
    text, kept = SCENARIOS, comments(SCENARIOS)
    for step in range(dice.randint(1, 6)):
        scenarios = scenarios_in(text)
        index = dice.randrange(len(scenarios) or 1)
        match dice.choice(
            ["key", "copy", "keep", *["rename", "expect", "remove"] * bool(scenarios)]
        ):
            case "key":
                key, values = dice.choice(
                    [
                        ("draft", [True, False]),
                        ("cell", ["A1"]),
                        ("for", ["basic"]),
                        ("rules", [None, "protect\n", "wrap board\nprotect\n"]),
                        ("name", [None, "a: b", {"en": "x", "pt": "y"}]),
                        ("text", [None, "a\nb"]),
                    ]
                )
                text = put(text, **{key: dice.choice(values)})
            case "copy":
                text = with_name(text, f"Copy {step}")
            case "keep":
                scenarios.append({"name": f"new {step}", "moves": ["play 1-1-1-1 A1"]})
            case "rename":
                scenarios[index]["name"] += " again"
            case "expect":
                scenarios[index]["expect"] = {"scores": {"red": str(step)}, "to_move": "red"}
            case "remove":
                name = scenarios.pop(index)["name"].split()[0]
                kept -= {comment for comment in kept if f"of {name}" in comment}
        text = put(text, scenarios=scenarios or None)
        assert scenarios_in(text) == scenarios
        assert kept <= comments(text)


@given(strategies.randoms(use_true_random=False))
def test_any_edits_of_a_deck(dice):
    deck = read_content("deck", "x", Source("", DECK))
    cards = [
        dice.choice([card, replace(card, values=(9, 9, 9, 9)), replace(card, kind="land")])
        for card in dice.sample([*deck.cards, Card("new", (1, 1, 1, 1))], dice.randint(1, 4))
    ]
    text = with_cards(DECK, deck, cards)
    gone = {f"# {card.id} note" for card in deck.cards} - {f"# {card.id} note" for card in cards}
    assert read_content("deck", "x", Source("", text)).cards == tuple(cards)
    assert comments(text) == comments(DECK) - gone
