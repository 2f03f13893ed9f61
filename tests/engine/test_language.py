"""The fine points of what rules mean."""

import pytest
from support import match_of, owners, under


def after(rules, *moves, blue=9, board=None, **keys):
    """Blue holds cards with `blue` on every side and Red cards with 1. `board` gives Red's numbers."""
    mine = "-".join([str(blue)] * 4)
    laid = {
        cell: card
        if isinstance(card, dict)
        else {"card": "-".join([str(card)] * 4), "owner": "red"}
        for cell, card in (board or {}).items()
    }
    match = under(rules, hands={"blue": [mine] * 3, "red": ["1-1-1-1"] * 3}, board=laid, **keys)
    for move in moves:
        match = match.play(
            move
            if " " in move or move in ("yes", "no")
            else f"play {match.hands[match.to_move][0].id} {move}"
        )
    return match


def test_a_card_given_away_before_its_wave_does_not_attack():
    assert owners(after("on place then give card to player.left", "A1", board={"B1": 1})) == {
        "A1": "red",
        "B1": "red",
    }


def test_a_cell_is_captured_once_in_a_turn():
    match = after(
        "capture\ncascade fully\non capture when defender = B1 then give defender to victim",
        "A1",
        board={"B1": 1, "A2": 1, "B2": 1},
    )
    assert (match.board["B1"].owner, match.board["B1"].flips) == ("red", 1)


def test_a_card_beaten_twice_in_a_wave_triggers_once():
    match = after(
        "capture\ncascade once\non capture then award 10 to player",
        "A1",
        board={"B1": 1, "A2": 1, "B2": 1},
    )
    assert match.scores["blue"] == 4 + 30


def test_flips_add_up_and_the_next_turn_may_capture_again():
    match = after("capture", "A1", "B2", board={"B1": 1})
    assert (match.board["B1"].owner, match.board["B1"].flips) == ("red", 2)


@pytest.mark.parametrize(("reach", "owner"), [(0, "red"), (1, "blue"), (5, "blue")])
def test_a_reach_below_one_attacks_nothing(reach, owner):
    assert after(f"reach {reach}", "A1", board={"B1": 1}).board["B1"].owner == owner


def test_reach_stops_at_the_first_card_and_at_the_destiny():
    match = after("reach 4", "A3", board={"A1": 1, "A2": 9, "E3": 1, "A5": 1})
    assert [cell for cell, owner in owners(match).items() if owner == "blue"] == ["A3", "A5"]


def test_the_round_goes_up_after_its_end_has_been_told():
    assert (
        after("on round end then award round to player", "A1", "E1", "A5", "E5").scores["red"]
        == 2 + 1 + 2
    )


def test_a_forbid_that_leaves_no_play_is_skipped_and_the_next_still_strikes():
    assert {
        move.cell for move in after("forbid when true\nforbid when card != E5").legal_moves
    } == {"E5"}


def test_a_card_on_a_freed_cell_starts_afresh_but_the_cell_keeps_its_counter():
    rules = "counter rank on cards\ncounter heat on cells\non capture then add 1 rank to defender, add 1 heat to defender, remove defender"
    match = after(rules, "A1", "B1", board={"B1": 1})
    assert (match.board["B1"].flips, match.to_dict()["counters"]) == (0, {"heat": {"B1": 1}})


def test_a_card_takes_its_age_and_its_counters_along():
    rules = "counter rank on cards\non place then add 2 rank to E5, swap card with E5"
    match = after(
        rules, "A1", board={"E5": {"card": "1-2-3-4", "owner": "red", "age": 7, "flips": 3}}
    )
    assert (match.board["A1"].age, match.board["A1"].flips, match.board["E5"].age) == (8, 3, 1)
    assert match.to_dict()["counters"] == {"rank": {"A1": 2}}


def test_each_step_of_a_sum_is_held_within_a_million():
    assert after("score + 1000000\nscore + 1000000\nscore - 5", "A1").scores["blue"] == 999_995


def test_the_new_owner_turns_a_card_that_is_given():
    match = after(
        "face freely when card = E5\non place then give E5 to player.left",
        "A1",
        board={"E5": {"card": "1-2-3-4", "owner": "blue"}},
    )
    assert (match.to_move, match.legal_moves[0].verb) == ("red", "face")


def test_a_head_start_helps_under_lowest_wins_too():
    assert after("lowest wins", **{"with": [{"head_start": {2: [2, 0]}}]}).scores == {
        "blue": -2,
        "red": 0,
    }


def test_on_a_wrapped_board_no_cell_touches_itself():
    row = {
        "board": {"area": "A1:C1"},
        "hands": {2: 1},
        "rules": "wrap board\nscore + 10 * card.allies",
    }
    match = match_of(
        variant=row,
        hands={"blue": ["1-1-1-1"], "red": []},
        board={"C1": {"card": "1-1-1-1", "owner": "blue"}},
        moves=["play 1-1-1-1 A1"],
    )
    assert match.scores["blue"] == 22


def test_no_skips_the_rest_of_the_trigger():
    rules = "on place then may award 10 to player, award 100 to player"
    assert [after(rules, "A1", answer).scores["blue"] for answer in ("yes", "no")] == [111, 1]


def test_an_awarded_match_ends_after_the_turn_without_its_end_triggers():
    match = after(
        "on place then award match to player.left\non match end then award 50 to player",
        "A1",
        board={"B1": 1},
    )
    assert (match.winners, match.scores["blue"]) == (("red",), 2)


def test_a_neutral_card_scores_for_no_one_and_can_be_captured():
    match = after(
        "on capture when turn < 3 then give defender to nobody\ncapture", "A1", board={"B1": 1}
    )
    assert (match.board["B1"].owner, match.scores) == (None, {"blue": 1, "red": 0})
    assert match.play("play 1-1-1-1 C1").board["B1"].owner == "red"


def test_a_later_let_changes_no_earlier_rule_and_set_turns_both():
    rules = "let n be 1\nscore + n\nlet n be 10\nscore + n"
    assert [after(rules, "A1", **keys).scores["blue"] for keys in ({}, {"set": {"n": 3}})] == [
        12,
        7,
    ]


@pytest.mark.parametrize(
    "rules",
    [
        "ATTACK + 5 IF attacker IS IN corners",
        "attack − −5 unless attacker is not in corners  # why",
        "attack + 5 when attacker.row ≤ 1\n    and attacker.kind == “”",
    ],
)
def test_rules_read_alike_however_they_are_spelt(rules):
    assert after(rules, "A1", blue=1, board={"B1": 5}).board["B1"].owner == "blue"
