"""Verdicts, warnings and cards' worth, on cases whose truth is known."""

import json

import pytest
from support import command, write

pytestmark = pytest.mark.slow


def simulate(*flags):
    return json.loads(command("simulate", "--json", *flags).stdout)


def house_rule(workspace, rules):
    write(workspace, "variants/mine.yaml", json.dumps({"rules": rules}))
    return "--with", "mine"


@pytest.mark.parametrize(
    ("chance", "verdicts"),
    [(50, {"even"}), (52, {"even", "unsure"}), (55, {"uneven", "unsure"}), (60, {"uneven"})],
)
def test_a_coin_of_known_bias_never_gets_the_opposite_verdict(workspace, chance, verdicts):
    rules = f"on start when 1d100 <= {chance} then award 99 to player\non start when player.score = 0 then award 99 to opponents"
    flags = (*house_rule(workspace, rules), "--bots", "random")
    assert {simulate(*flags, "--seed", seed)["verdict"] for seed in range(6)} <= verdicts


def test_teams_are_judged_as_teams(workspace):
    report = simulate("--variant", "teams", "--players", 4, "--bots", "greedy", "--games", 2000)
    assert "The team of seats 2 and 4 is favoured" in " ".join(report["findings"])


@pytest.mark.parametrize(
    ("rules", "kind"),
    [
        ("protect when turn > 99", "dead-rule"),
        ("score + 4", "blowouts"),
        ("on match end then award 1d100 to player, award 1d100 to opponents", "luck"),
        ("on turn end then return placed to player", "endless"),
        ("on place then rotate cards freely", "slow"),
    ],
)
def test_each_warning(workspace, rules, kind):
    report = simulate(
        *house_rule(workspace, rules),
        "--games",
        200 if kind == "dead-rule" else 60,
        "--variant",
        "basic" if kind == "slow" else "quick",
        "--bots",
        "random",
    )
    assert kind in [warning["kind"] for warning in report["warnings"]]


def test_no_warning_without_a_cause_and_no_dead_rule_on_few_matches(workspace):
    assert simulate("--destiny", "high-ground", "--games", 1000)["warnings"] == []
    assert (
        simulate(
            *house_rule(workspace, "protect when turn > 99"), "--games", 199, "--bots", "greedy"
        )["warnings"]
        == []
    )


def test_planted_cards_get_their_worth(workspace):
    twins = {
        "twin": {},
        "stronger": {"values": [9, 9, 9, 9]},
        "weaker": {"values": [1, 1, 1, 1]},
        "idle": {"rules": "attack + 0"},
        "able": {"rules": "attack + 4\ndefense + 4"},
    }
    cards = [{"id": name, "values": [5, 5, 5, 5]} | keys for name, keys in twins.items()]
    write(workspace, "cards/planted.yaml", json.dumps({"extends": "standard", "cards": cards}))
    found = {
        card["id"]: card
        for card in simulate("--deck", "planted", "--games", 40_000, "--bots", "greedy")["cards"]
    }
    assert len(found) == 53
    assert found["weaker"]["worth_interval"][1] < found["twin"]["worth_interval"][0]
    assert found["twin"]["worth_interval"][1] < found["stronger"]["worth_interval"][0]
    assert found["idle"]["worth"] == pytest.approx(found["twin"]["worth"], abs=1.5)
    assert found["idle"]["ability_worth"] == pytest.approx(0, abs=1.5)
    gained = found["stronger"]["worth"] - found["twin"]["worth"]
    assert found["able"]["ability_worth"] == pytest.approx(gained, abs=2.5)
