"""What is printed can be played, or the designer is told why not."""

import json
import re

import pytest
from support import command, write

from rulespec import grid
from rulespec.content.library import Library
from rulespec.drawing.pieces import LAP
from rulespec.exports.how_to_play import rule_sections
from rulespec.exports.kit import make_kit
from rulespec.exports.print_warnings import play_warnings
from rulespec.workspace import make_plan


def kit_of(workspace, variant):
    write(workspace, "variants/mine.yaml", variant)
    return make_kit(Library(workspace), make_plan("mine", None, (), None, {}, 2, 0))


def sheet_of(kit):
    return " ".join(line for lines in rule_sections(kit).values() for line in lines)


def test_a_deck_too_small_for_the_hands(workspace):
    write(workspace, "cards/few.yaml", "cards: [{id: x, values: [1, 2, 3, 4], copies: 8}]\n")
    told = command("export", "pdf", "--deck", "few", "--out", "x.pdf").output
    assert "2 players cannot play: they need 24 cards, and `few` has 8." in told


def test_rules_and_a_playoff_on_blocked_cells(workspace):
    kit = kit_of(workspace, "extends: advanced\nboard: {area: 'A1:E5', blocked: [C3, B2]}\n")
    assert (
        "C3" not in sheet_of(kit)
        and "any way" not in sheet_of(kit)
        and "the playoff's own board" in sheet_of(kit)
    )
    assert len(kit.playoff_board.corners) == 9
    assert any("C3" in warning.message for warning in play_warnings(kit))


@pytest.mark.parametrize("points", [3, -3])
def test_the_scoreboard_holds_the_scores_that_the_rules_reach(workspace, points):
    kit = kit_of(workspace, f"extends: basic\nrules: score + {points}\n")
    assert 24 * (1 + points) // LAP in kit.laps


def test_scores_beyond_any_scoreboard_are_warned_of(workspace):
    (warning,) = play_warnings(kit_of(workspace, "extends: basic\nrules: score + 1000\n"))
    assert "Keep them on paper" in warning.message


def test_the_draft_holds_only_what_it_can_offer(workspace):
    kit = kit_of(workspace, "extends: advanced\n")
    assert len(kit.destinies) == 24 and "C3" not in [grid.cell_name(d.cell) for d in kit.destinies]


def test_no_head_start_of_nothing(workspace):
    sheet = sheet_of(
        kit_of(
            workspace,
            "extends: basic\nhead_start: {2: [0, 0], 3: [2, 0, 0]}\nplayoff: {extends: basic}\n",
        )
    )
    assert "2 points for seat 1" in sheet and not re.search(r"\b0 points", sheet)


@pytest.mark.parametrize(
    ("folder", "start"),
    [
        ("C:\\Meus Jogos\\Ação", "file:///C:/Meus Jogos/Ação/"),
        ("/home/a b/ação", "/home/a b/ação/"),
    ],
)
@pytest.mark.slow
def test_tabletop_simulator_gets_local_paths_raw(workspace, folder, start):
    command("export", "tts", "--variant", "quick", "--out", "box", "--base-url", folder)
    things = json.loads((workspace / "box/saved-object.json").read_bytes())["ObjectStates"]
    faces = [sheet["FaceURL"] for thing in things for sheet in thing.get("CustomDeck", {}).values()]
    assert faces and all(start in face and "%" not in face for face in faces)
