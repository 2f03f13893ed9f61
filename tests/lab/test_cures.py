import json

import pytest
from support import command, played_out, under, write

from rulespec import Workspace
from rulespec.engine.match import setup_of
from rulespec.lab import suggesting

pytestmark = pytest.mark.slow


def printed(*words):
    return json.loads(command(*words, "--json").stdout)


def test_the_seats_are_evened_for_skilled_players_and_beginners_alike(workspace):
    command("tune", "--seats", "--players", 3, "--games", 2000, "--write")
    flags = ("--with", "even-basic", "--players", 3, "--games", 10_000, "--seed", 77)
    report = printed("simulate", *flags)
    for seat in report["seats"] + report["beginners"]["seats"]:
        assert seat["win_share"] == pytest.approx(1 / 3, abs=0.04)
    assert report["effect"] == "fairer"
    assert not printed("simulate", "--with", "even-basic", "--games", 300)["warnings"]


def test_the_seats_cure_joins_a_game_of_the_workspace_once(workspace):
    path = write(workspace, "variants/mine.yaml", "extends: basic\nwith: [kinship]  # ours\n")
    for players in (2, 4):
        flags = ("--variant", "mine", "--players", players, "--games", 1000, "--bots", "greedy")
        command("tune", "--seats", *flags, "--write")
    assert "with: [kinship, even-mine]  # ours" in path.read_text()
    played = setup_of(Workspace(workspace).new_match("mine")).rulebook
    assert [rule.id for rule in played.house_rules] == ["kinship", "even-mine"]


def test_a_knob_is_turned_until_its_warning_goes_and_its_comment_stays(workspace, short_lessons):
    text = "cell: C3\nrules: |\n  let prize be 15  # why\n  score + prize when card in corners\n"
    path = write(workspace, "destinies/rich.yaml", text)

    def warnings():
        return printed("simulate", "--destiny", "rich", "--games", 2000, "--seed", 77)["warnings"]

    assert warnings()
    command("tune", "--knobs", "--destiny", "rich", "--games", 300, "--write")
    assert not warnings() and "# why" in path.read_text()


def test_a_card_that_is_too_strong_is_brought_down_and_no_other_is_touched(workspace):
    cards = "  - {id: giant, values: [9, 9, 9, 9]}  # big\n  - {id: plain, values: [5, 5, 5, 5]}\n"
    path = write(workspace, "cards/mine.yaml", f"extends: standard\ncards:\n{cards}")
    flags = ("--deck", "mine", "--variant", "basic", "--games", 30_000, "--bots", "greedy")
    command("tune", "--cards", *flags, "--write")
    report = printed("simulate", *flags, "--seed", 77)
    assert max(abs(card["worth"]) for card in report["cards"]) < 3.5
    assert "# big" in path.read_text() and "[5, 5, 5, 5]" in path.read_text()


def test_it_says_so_when_there_is_nothing_to_do(workspace):
    write(workspace, "destinies/fair.yaml", "cell: C3\nrules: on start then award 2 to players\n")
    told = command("tune", "--knobs", "--destiny", "fair").output
    assert "Nothing needs changing" in told


def test_one_seed_gives_one_list_of_distinct_playable_ideas(workspace, short_lessons, monkeypatch):
    monkeypatch.setattr(suggesting, "_FEWEST_TRIED", 8)
    ideas = printed("suggest", "--count", 2, "--seed", 5)["destinies"]
    assert printed("suggest", "--count", 2, "--seed", 5, "--jobs", 1)["destinies"] == ideas
    assert len({idea["rules"] for idea in ideas}) == 2
    for idea in ideas:
        assert played_out(under(idea["rules"])).winners and idea["text"]
        write(
            workspace,
            "destinies/idea.yaml",
            json.dumps({key: idea[key] for key in ("cell", "rules")}),
        )
        assert not printed(
            "simulate", "--variant", "advanced", "--destiny", "idea", "--games", 1500
        )["warnings"]
