"""What the lab says that some rules do, on cases whose truth is known."""

import json
from dataclasses import replace

import pytest
from reports import report_of, with_destiny
from support import command, write

from rulespec.lab import summaries
from rulespec.lab.effects import effect_of
from rulespec.lab.findings import findings

COIN = """extends: quick
rules: |
  let chance be 60
  on start when 1d100 <= chance then award 99 to player
  on start when player.score = 0 then award 99 to opponents
"""


def simulate(*flags):
    return json.loads(command("simulate", "--json", *flags).stdout)


def without(wins, name="Fog", **counts):
    return report_of(wins, replace(with_destiny(), lacks=name), **counts)


def seats(second, games=100_000):
    return round(games * (1 - second)), round(games * second)


@pytest.mark.parametrize(
    ("second", "games", "effect"),
    [
        (0.6, 100_000, "same"),
        (0.622, 100_000, "same"),
        (0.4, 100_000, "same"),
        (0.63, 100_000, "less-fair"),
        (0.57, 100_000, "fairer"),
        (0.57, 2000, "unsure"),
        (0.6, 200, "unsure"),
    ],
)
def test_the_effect_is_the_change_in_the_furthest_seat(second, games, effect):
    assert effect_of(report_of(seats(second, games)), without(seats(0.6, games))) == effect


def test_the_headline_is_the_effect_and_the_games_own_lean_is_said_once_beneath():
    report = report_of(
        seats(0.7), with_destiny("attack + 1"), rules=[(9, 9, 9)] * 2 + [(100, 90, 40)]
    )
    assert findings(report, without(seats(0.6))) == [
        "With Fog, the game is less fair. Seat 2 goes from 60% of the wins to 70%.",
        "These rules make a difference in 40% of matches.",
        "The game itself is uneven, even without these rules. Seat 2 is favoured: it wins 60%, where an even share is 50%.",
    ]


@pytest.mark.parametrize(
    ("second", "games", "words"),
    [
        (0.575, 20_000, "a little fairer"),
        (0.625, 20_000, "a little less fair"),
        (0.6, 200, "too early"),
    ],
)
def test_an_unsettled_effect_says_as_much_as_is_known(second, games, words):
    assert words in findings(report_of(seats(second, games)), without(seats(0.6, games)))[0]


def test_an_empty_destiny_is_not_blamed_for_the_game():
    first, second = findings(report_of(seats(0.6), with_destiny("")))
    assert first == "Tried has no rules, so it leaves the game as it is."
    assert second.startswith("The game itself is uneven")


@pytest.mark.parametrize(("beginners", "is_told"), [(0.5, True), (0.6, True), (0.3, False)])
def test_beginners_are_mentioned_only_where_they_differ(beginners, is_told):
    report = replace(report_of(seats(0.35)), beginners=report_of(seats(beginners)))
    assert findings(report)[-1].endswith("among skilled players seat 1 wins 65%.") == is_told


def test_a_sweep_ends_in_a_sentence():
    reports = {
        str(value): report_of(seats(second), captures=captures)
        for value, second, captures in ((0, 0.6, 10), (1, 0.51, 12), (2, 0.3, 20))
    }
    assert summaries.of_sweep("bonus", reports).sentences == [
        "The game is fairest with bonus at 1, where it is even, and least fair at 2, where seat 1 wins 70%. "
        "What changes most between 0 and 2: captures a match, from 10.0 to 20.0."
    ]
    few = {"0": report_of((4, 6)), "1": report_of((5, 5))}
    assert "No value of bonus" in summaries.of_sweep("bonus", few).sentences[0]


@pytest.mark.slow
@pytest.mark.parametrize(("chance", "effect"), [(60, "same"), (55, "fairer"), (65, "less-fair")])
def test_the_lab_plays_on_until_a_coins_effect_is_settled(workspace, chance, effect):
    write(workspace, "variants/coin.yaml", COIN)
    write(workspace, "variants/mine.yaml", f"for: coin\nset: {{chance: {chance}}}\n")
    for seed in range(3):
        report = simulate("--with", "mine", "--bots", "random", "--seed", seed)
        assert (report["settings"]["variant"], report["effect"]) == ("coin", effect)


@pytest.mark.slow
def test_skilled_bots_are_the_default_and_beginners_check_them(workspace):
    report = simulate("--players", 4, "--with", "snake-order")
    assert report["settings"]["bots"] == ["skilled"] * 4 and report["verdict"] == "uneven"
    assert "among beginners it is even; among skilled players seat 1" in report["findings"][-1]
    named = simulate("--bots", "skilled", "--games", 50)
    assert named["beginners"] is named["effect"] is None
