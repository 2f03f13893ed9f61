"""`tune` reaches every knob, offers no noise, and agrees with the lab."""

import json
from dataclasses import replace

import pytest
import yaml
from reports import report_of, with_destiny
from support import SHIPPED_ONLY, command, write

from rulespec.bots.players import NAMED_BOTS
from rulespec.content.library import Library
from rulespec.lab import suggesting
from rulespec.lab.running import workers
from rulespec.lab.tuning import knobs, tune_seats
from rulespec.lab.tuning.trials import Trials
from rulespec.workspace import make_plan

pytestmark = pytest.mark.slow

# Nothing is captured, so a coin decides, and the knob loads it.
SMALL = "extends: tossed\n"
TOSSED = "extends: quick\ndeck: plain\nrules: |\n  drop duel\n  on start then award 1d20 to player, award 1d20 to opponents\n"
LOADED = "rules: |\n  let bonus be {}  # why\n  on start then award bonus to player\n"


@pytest.fixture(autouse=True)
def small_game(workspace):
    write(workspace, "cards/plain.yaml", "cards: [{id: x, values: [2, 4, 6, 8], copies: 12}]\n")
    write(workspace, "variants/tossed.yaml", TOSSED)
    write(workspace, "variants/small.yaml", SMALL)


def printed(*words):
    return json.loads(command(*words, "--bots", "random", "--json").stdout)


def test_a_knob_is_turned_where_the_variant_sets_it(workspace):
    rules = "for: small\nrules: |\n  let late be 2\n  on place when turn > late then award 1 to players\n"
    write(workspace, "variants/mine.yaml", rules)
    write(workspace, "variants/game.yaml", "extends: small\nwith: [mine]\nset: {late: 13}  # why\n")
    first = printed("tune", "--knobs", "--variant", "game", "--games", 200)["proposals"][0]
    assert first["files"] == {
        "variants/game.yaml": "extends: small\nwith: [mine]\nset: {late: 11}  # why\n"
    }


def test_the_knob_of_an_earlier_house_rule_is_turned_and_the_fairest_value_leads(workspace):
    write(workspace, "variants/loaded.yaml", "for: small\n" + LOADED.format(6))
    write(workspace, "variants/later.yaml", "rules: on start then award 1 to players\n")
    flags = ("--with", "loaded", "--with", "later")
    answer = printed("tune", "--knobs", *flags, "--games", 1000)
    assert answer["proposals"][0]["text"] == "bonus 6 → 1" and not answer["written"]
    assert "be 6" in (workspace / "variants/loaded.yaml").read_text()


def test_a_value_that_leaves_the_seats_even_beats_a_smaller_change(workspace):
    # Without the rule seat 2 is 2 ahead, so any bonus up to 4 leaves the seats no less even.
    write(workspace, "variants/small.yaml", SMALL + "head_start: {2: [0, 3]}\n")
    write(workspace, "destinies/loaded.yaml", "for: small\ncell: A1\n" + LOADED.format(8))
    answer = printed("tune", "--knobs", "--destiny", "loaded", "--games", 2000, "--write")
    (figures,) = answer["proposals"][0]["figures"]
    assert figures["after"]["settings"]["variant"] == "small"
    assert figures["after"]["seats"][0]["win_share"] == pytest.approx(0.5, abs=0.05)
    assert printed("simulate", "--destiny", "loaded")["effect"] == "fairer"
    assert printed("tune", "--knobs", "--destiny", "loaded")["text"].startswith("Nothing needs")


@pytest.mark.parametrize(
    "flags",
    [("--seats",), ("--knobs", "--destiny", "high-ground"), ("--cards", "--deck", "standard")],
    ids=lambda flags: flags[0],
)
def test_five_matches_write_nothing_and_say_why(workspace, flags):
    for seed in range(2):
        answer = printed(
            "tune",
            *flags,
            "--variant",
            "basic",
            "--players",
            2,
            "--games",
            5,
            "--seed",
            seed,
            "--write",
        )
        assert not answer["proposals"] and not answer["written"] and "too few" in answer["text"]


def test_a_change_that_fails_beginners_is_ranked_below_one_that_holds_for_both():
    def played(skilled, beginners):
        one, other = (report_of((100_000 - n, n)) for n in (skilled, beginners))
        return replace(one, beginners=other)

    without = played(60_000, 60_000)
    holds, fails = (knobs._Tried({}, played(60_000, n), without) for n in (61_000, 65_000))
    assert holds.is_sound and not fails.is_sound and holds.rank < fails.rank


def test_one_seed_gives_one_answer_on_any_number_of_threads(workspace):
    write(workspace, "variants/loaded.yaml", "for: small\n" + LOADED.format(3))
    one, other = (printed("tune", "--knobs", "--with", "loaded", "--jobs", n) for n in (1, 2))
    for answer in (one, other):
        for figures in (f for proposal in answer["proposals"] for f in proposal["figures"]):
            del figures["before"]["seconds"], figures["after"]["seconds"]
    assert one == other and one["proposals"]


def test_the_count_of_players_that_was_asked_about_leads(workspace):
    write(
        workspace,
        "variants/small.yaml",
        SMALL + "hands: {2: 6, 3: 4}\nhead_start: {2: [0, 9], 3: [0, 0, 9]}\n",
    )
    plan = make_plan("small", None, (), None, {}, 3, 0)
    with workers(1) as pool:
        trials = Trials(Library(workspace), plan, [NAMED_BOTS["random"]], pool, (2, 3), 300)
        *_steps, answer = tune_seats(trials)
    first = answer.proposals[0]
    assert answer.remark.startswith("With 3 players") and first.table.rows[0][0] == "3 players"
    assert set(yaml.safe_load(first.edits["variant", "even-small"])["head_start"]) == {2, 3}


@pytest.mark.parametrize(
    ("rules", "is_known"),
    [
        ("attack + 3 when attacker in border", True),
        ("fight all around when even(round)", True),
        ("protect when defender in corners\ncascade once", True),
        ("defense + 3 when defender in border", False),
    ],
)
def test_a_shipped_destiny_is_no_new_idea_under_another_number_variant_or_order(rules, is_known):
    meaning = suggesting._meaning(with_destiny(rules).programs[0].rule_set, False)
    assert (meaning in set(suggesting._known_meanings(SHIPPED_ONLY, None))) == is_known
