import codecs
import json
import re
import unicodedata

import pytest
from hypothesis import given, strategies
from support import ROOT, command, mistakes_of, write

from rulespec import RulespecError
from rulespec.content.formats.load import read_content
from rulespec.content.library import Library
from rulespec.content.source import Source

CLEAN = 'name: Dragão\ncell: B2\nrules: |\n  protect when defender.kind = "land"\n'


def destiny(folder, data, name="x"):
    write(folder, f"destinies/{name}.yaml", data)
    return Library(folder).destiny(name)


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("  ", "\u00a0\u00a0"),
        CLEAN.replace("B2", "b2").replace("cell", "Cell"),
        f"---\n{CLEAN}",
    ],
    ids=["bom-crlf", "utf-16", "windows-1252", "no-break-spaces", "case", "document-mark"],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(tmp_path, data):
    found, clean = destiny(tmp_path, data), destiny(tmp_path, CLEAN, "clean")
    assert (found.name, found.cell, found.rules.text) == (clean.name, clean.cell, clean.rules.text)


@pytest.mark.parametrize("text", ["no", "on", "010", "1:10", "1.10", "null", "“a”"])
def test_a_name_is_the_text_as_typed(tmp_path, text):
    assert destiny(tmp_path, f"name: {text}\ncell: A1\n").name == text


def test_an_accent_stored_decomposed_is_the_same_id(tmp_path):
    write(tmp_path, unicodedata.normalize("NFD", "destinies/onça.yaml"), CLEAN)
    assert Library(tmp_path).destiny("Onça").id == "onça"


@pytest.mark.parametrize(
    ("text", "place", "told"),
    [
        ("cell: A1\nname: a\ncell: B1\n", "3:1", "on lines 1 and 3"),
        ("cell: A1\nrules: |\n\tcascade once\n", "3:1", "tab"),
        ("cell: A1\nrules: duel: capture\n", "2:12", "`rules: |`"),
        ("cell: A1\nname: {en: um, dois}\n", "2:16", "quotes"),
        ("cell: A1\nrulez: x\n", "2:1", "Did you mean `rules`?"),
        ("cell: Z9\n", "1:7", "not a cell"),
        ("name: a\n", "1:1", "`cell` is missing"),
        ("format: 99\ncell: A1\n", "1:9", "format 99"),
        ("", "1:1", "empty"),
        ("cell: " + "[" * 50 + "]" * 50, "1:", "40 levels"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(25)),
            "",
            "1000000",
        ),
        ("cell: A1\nscenarios:\n" + "- {}\n" * 9000, "5003:3", "at most 5000 entries"),
        ("#" * 5_300_000, "", "5 MB"),
    ],
    ids=range(13),
)
def test_a_fault_has_its_place_and_cause(tmp_path, text, place, told):
    mistake = mistakes_of(destiny, tmp_path, text)[0]
    assert told in mistake.message
    assert f"x.yaml:{place}".rstrip(":") in str(mistake.place)


def test_a_circle_of_extends_and_too_many_copies_are_refused(workspace):
    write(workspace, "variants/a.yaml", "extends: b\n")
    write(workspace, "variants/b.yaml", "extends: a\n")
    write(
        workspace,
        "cards/huge.yaml",
        "cards: [{id: x, values: [1, 1, 1, 1], copies: 3000}, {id: y, values: [1, 1, 1, 1], copies: 3000}]\n",
    )
    told = command("check", status=1).output
    assert "a → b → a" in told
    assert "the limit is 5000" in told


def test_a_workspace_file_wins_over_the_shipped_one(tmp_path):
    assert destiny(tmp_path, CLEAN, "eruption").name == "Dragão"


@given(
    strategies.sampled_from(
        [
            ("variant", "variants/biomes"),
            ("destiny", "destinies/cangaco"),
            ("deck", "cards/elements"),
        ]
    ),
    strategies.randoms(use_true_random=False),
)
def test_a_damaged_file_gives_content_or_a_placed_mistake(file, dice):
    text = (ROOT / f"{file[1]}.yaml").read_text("utf-8")
    for _change in range(dice.randint(1, 3)):
        at = dice.randrange(len(text))
        text = (
            text[:at]
            + dice.choice([*"[]{}:,-#&*!|>'\"\t\n 0", "", "\x00", "é", "!!binary ", "<<: "])
            + text[at + dice.randint(0, 9) :]
        )
    try:
        content = read_content(file[0], "x", Source("x.yaml", text))
    except RulespecError as error:
        assert all(mistake.place.line for mistake in error.mistakes)
    else:
        assert content.id == "x"


def test_replay_prints_a_line_for_each_match_and_goes_on_after_a_fault(workspace):
    path = write(
        workspace,
        "two.yaml",
        "moves: [play nothing A1]\n---\nhands: {blue: [1-1-1-1], red: []}\nmoves: [play 1-1-1-1 A1]\n",
    )
    first, second = map(json.loads, command("replay", "--json", path, status=1).stdout.splitlines())
    assert (first["error"]["line"], first["error"]["column"]) == (1, 9)
    assert second["winners"] == ["blue"]


def test_a_failed_scenario_says_what_differs(workspace):
    path = write(workspace, "one.yaml", "expect: {scores: {blue: 3}}\n")
    assert "scores.blue: expected 3, found 0" in command("test", path, status=1).output


def test_a_small_pool_is_told_once_in_the_users_own_file(workspace):
    write(workspace, "variants/few.yaml", "extends: advanced\npool: [eruption, mirror]\n")
    told = command("check", "variants/few.yaml", status=1).output
    assert re.findall(r"(\w+\.yaml:\d+)", told) == ["few.yaml:2"]
