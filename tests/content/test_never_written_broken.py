"""What a command writes can be read, means what was asked for, and is whole."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner
from support import ROOT, command, write

from rulespec.cli import main
from rulespec.content.library import Library

SAMPLES = ROOT / "tests/content/samples/fair"
BITER = """\
extends: standard
cards:
  - {id: biter, values: [7, 7, 7, 7]}
scenarios:
  - name: bites a six
    hands: {blue: [biter], red: [1-1-1-1]}
    board: {B1: {card: 6-6-6-6, owner: red}}
    moves: [play biter A1]
    expect: {board: {B1: {owner: blue}}}
"""
SIDES = "id,top,right,bottom,left"


def attempt(*words):
    """For a command that may refuse."""
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def course(*, players=2, **keys):
    """How some fixed moves turn out, with the turns that follow."""
    colors = ["blue", "red", "green", "yellow"][:players]
    cells = [f"{column}{row}" for row in "145" for column in "ABCDE"][: 3 * players - 1]
    match = {"players": colors, "hands": dict.fromkeys(colors, ["5-6-5-4"] * 4), **keys}
    moves = [f"play 5-6-5-4 {cell}" for cell in cells]
    file = write(".", "match.yaml", json.dumps(match | {"moves": moves}))
    state = json.loads(command("replay", "--json", file).output)
    return [state[key] for key in ("board", "scores", "to_move", "hands")]


@pytest.mark.parametrize(
    ("name", "language", "gone"),
    [
        ("translate-bracket", "pt", "attack"),
        ("translate-compre-cartas", "en", "carta"),
        ("translate-anule-giro", "en", "anule"),
    ],
)
def test_a_translated_file_is_valid_and_plays_the_same(workspace, name, language, gone):
    file = write(
        workspace, "destinies/mine.yaml", (SAMPLES / f"destinies/{name}.yaml").read_bytes()
    )
    before = course(destiny="mine")
    command("translate", file, "--lang", language, "--write")
    command("check", file)
    assert gone not in file.read_text("utf-8")
    assert course(destiny="mine") == before


@pytest.mark.parametrize(
    "rules",
    [
        "attack + ((1d6))",
        "attack + (1d6) + (2)",
        "on capture then draw (1)",
        "ao capturar então compre 1 carta, descarte 1 carta",
    ],
)
def test_rules_translated_there_and_back_stay_valid(workspace, rules):
    file = write(workspace, "destinies/mine.yaml", f"cell: B2\nrules: |\n  {rules}\n")
    for language in ("pt", "en", "pt"):
        command("translate", file, "--lang", language, "--write")
        command("check", file)


def test_two_names_that_differ_by_an_accent_are_warned_of_and_translated_as_they_play(workspace):
    text = (SAMPLES / "destinies/accent-twin-counters.yaml").read_bytes()
    file = write(workspace, "destinies/mine.yaml", text)
    write(
        workspace,
        "match.yaml",
        "destiny: mine\nhands: {blue: [1-1-1-1], red: [1-1-1-1]}\nmoves: [play 1-1-1-1 A1]",
    )
    assert "differ only in their accents" in command("check", file).output
    before = command("replay", "--json", "match.yaml").output
    command("translate", file, "--lang", "en", "--write")
    assert command("replay", "--json", "match.yaml").output == before


def test_an_import_names_the_scenario_that_it_breaks(workspace):
    write(workspace, "cards/mine.yaml", BITER)
    sheet = write(workspace, "mine.csv", f"{SIDES}\nbiter,2,2,2,2\n")
    assert "bites a six" in attempt("import", sheet, "--dry-run").output
    assert "bites a six" in attempt("import", sheet).output


def test_an_import_names_a_scenario_of_another_file_that_it_breaks(workspace):
    cards, _key, scenarios = BITER.partition("scenarios:")
    write(workspace, "cards/mine.yaml", cards)
    write(workspace, "variants/ours.yaml", f"extends: basic\ndeck: mine\nscenarios:{scenarios}")
    command("test", "variants")
    sheet = write(workspace, "mine.csv", f"{SIDES}\nbiter,2,2,2,2\n")
    assert "bites a six" in attempt("import", sheet).output


def test_an_import_names_a_deck_that_rests_on_what_it_removes(workspace):
    """It is not refused, or two files that must change together could never be saved."""
    write(workspace, "cards/mine.yaml", BITER.partition("scenarios:")[0])
    write(workspace, "cards/child.yaml", "extends: mine\ncards: [{id: biter, copies: 2}]\n")
    told = attempt("import", write(workspace, "mine.csv", f"{SIDES}\nother,2,2,2,2\n")).output
    assert "child.yaml" in told and "a mistake" in told


def test_a_bundle_names_the_scenario_that_it_breaks(workspace):
    write(workspace, "sender/cards/mine.yaml", BITER.partition("scenarios:")[0].replace("7", "2"))
    command("export", "bundle", "--deck", "mine", "--out", "gift.zip", "--workspace", "sender")
    cards, _key, scenarios = BITER.partition("scenarios:")
    write(workspace, "cards/mine.yaml", cards)
    write(workspace, "variants/ours.yaml", f"extends: basic\ndeck: mine\nscenarios:{scenarios}")
    assert "bites a six" in attempt("import", "gift.zip", "--yes").output


TUNE_THREE = ("tune", "--seats", "--players", 3, "--games", 200, "--bots", "greedy", "--write")


@pytest.mark.slow
def test_seats_tuned_for_three_change_nothing_for_two_or_four(workspace):
    mine = "# By hand\nname: Mine\nfor: basic\nhead_start: {4: [0, 1, 2, 3]}\nrules: |\n  attack + 1 when count(players) = 2  # why\n"
    file = write(workspace, "variants/even-basic.yaml", mine)
    before = [course(players=count, **{"with": ["even-basic"]}) for count in (2, 4)]
    command(*TUNE_THREE)
    text = file.read_text("utf-8")
    assert text != mine
    assert all(kept in text for kept in ("# By hand", "Mine", "# why"))
    assert [course(players=count, **{"with": ["even-basic"]}) for count in (2, 4)] == before


@pytest.mark.slow
def test_a_new_house_rule_for_three_seats_is_for_three_alone(workspace):
    command(*TUNE_THREE)
    for count in (2, 3, 4):
        is_same = course(players=count, **{"with": ["even-basic"]}) == course(players=count)
        assert is_same == (count != 3)


@pytest.mark.slow
def test_tuning_lists_each_knob_that_it_saves_and_each_scenario_that_it_breaks(workspace):
    rich = """\
cell: B2
rules: |
  let prize be 15
  let other be 1
  score + prize when card in corners
  attack + other when attacker in corners
scenarios:
  - name: a corner pays well
    hands: {blue: [1-1-1-1], red: [1-1-1-1]}
    moves: [play 1-1-1-1 A1]
    expect: {scores: {blue: 16}}
"""
    file = write(workspace, "destinies/rich.yaml", rich)
    flags = ("--destiny", "rich", "--set", "other=3", "--games", 300, "--bots", "greedy", "--write")
    told = attempt("tune", "--knobs", *flags).output
    first = re.search(r"^1\. .*", told, re.MULTILINE)[0]
    saved = re.search(r"let other be (\d+)", file.read_text("utf-8"))[1]
    assert "prize 15 →" in first
    assert saved == "1" or f"other 1 → {saved}" in first
    assert "a corner pays well" in told


DYING = """
import os, sys
from rulespec.cli import main

left = int(sys.argv.pop(1))

def die_before_a_rename(event, arguments):
    global left
    if event == "os.rename" and str(arguments[1]).endswith(".yaml") and ".rulespec" not in str(arguments[1]):
        left -= 1
        if left < 0:
            os._exit(9)

sys.addaudithook(die_before_a_rename)
main()
"""


@pytest.mark.parametrize("renames", [0, 1, 2])
def test_a_bundle_import_that_was_killed_is_whole_or_undone_at_the_next_start(workspace, renames):
    files = {
        "cards/gift.yaml": "extends: standard\ncards: []\n",
        "destinies/gift.yaml": "cell: A1\n",
        "variants/gift.yaml": "extends: basic\ndeck: gift\ndestiny: gift\n",
    }
    for name, text in files.items():
        write("sender", name, f"name: Theirs\n{text}")
    command("export", "bundle", "--variant", "gift", "--out", "gift.zip", "--workspace", "sender")
    shutil.rmtree("sender")
    for name in list(files)[:2]:
        write(workspace, name, f"name: Mine\n{files[name]}")
    killed = subprocess.run(
        [sys.executable, "-c", DYING, str(renames), "import", "gift.zip", "--yes"]
    )
    assert killed.returncode == 9

    command("check")
    names = [file.read_text("utf-8").split()[1] for file in workspace.glob("*/gift.yaml")]
    assert names in (["Mine"] * 2, ["Theirs"] * 3)
    assert not list(workspace.rglob("*.tmp"))
    command("import", "gift.zip", "--yes")
    assert Library(workspace).variant("gift").name == "Theirs"
