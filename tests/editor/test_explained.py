"""The log names the cause of whatever the plain rules would not give, in words that players know."""

import re
from html import unescape
from pathlib import Path

import pytest
from rulespec.editor.board.perspective import Perspective, Viewing
from rulespec.editor.board.table_view import table_view
from support import english_in, match_of, played_out, under

from rulespec.i18n import speaking

WEAK = {"card": "1-1-1-1", "owner": "red"}
CORPSE = {"card": "corpo-seco", "owner": "red"}


def view_of(match, viewer="red", step=None, is_guest=True):
    return table_view(Perspective(Path(), match, Viewing(step=step), viewer, is_guest=is_guest))


def log_of(match, **looking):
    log = view_of(match, **looking)["html"].partition('role="log"')[2].partition("<dialog")[0]
    return " ".join(unescape(re.sub("<[^>]*>", " ", f"<{log}")).split())


def in_folklore(card, cell, board, **keys):
    hands = {"blue": [card, "5-5-5-5"], "red": ["5-5-5-5"] * 2}
    match = match_of(variant="folklore", destiny="none", hands=hands, board=board, **keys)
    return match.play(f"play {card} {cell}")


def after_a_play(rules, board, cell="A1", **keys):
    hands = {"blue": ["5-5-5-5"] * 2, "red": ["2-2-2-2"] * 2}
    return under(rules, hands=hands, board=board, **keys).play(f"play 5-5-5-5 {cell}")


def test_a_plain_capture_needs_no_reason():
    told = log_of(after_a_play("", {"B1": WEAK}))
    assert told == "Blue plays 5-5-5-5 on A1 A1 captures B1, 5 against 1"


@pytest.mark.parametrize(
    ("card", "cell", "board", "told"),
    [
        ("boitata", "A1", {"E1": WEAK}, "against 1 Boitatá: This card attacks across free cells"),
        ("curupira", "B2", {"A1": WEAK}, "against 1 Curupira: This card attacks diagonally"),
        ("curupira", "B1", {"A1": WEAK}, "on B1 Curupira: This card attacks diagonally"),
        ("9-9-9-9", "B1", {"A1": CORPSE}, "Dry Corpse: This card cannot be captured"),
        ("cuca", "B1", {"A1": CORPSE}, "is silenced by Cuca Cuca: Cards next to this card have no"),
        ("boiuna", "B1", {"A1": WEAK}, "Boiúna: Once per match, the first card that Boiúna"),
        (
            "mãe-do-ouro",
            "C1",
            dict.fromkeys(("A1", "B1"), WEAK | {"owner": "blue"}),
            "on C1 is worth 2 points Mother of Gold: Worth 1 more point",
        ),
    ],
)
def test_an_ability_is_told_in_its_cards_words(card, cell, board, told):
    assert told in log_of(in_folklore(card, cell, board))


def test_a_long_reach_is_not_blamed_for_a_capture_next_door():
    assert "Boitatá:" not in log_of(in_folklore("boitata", "A1", {"B1": WEAK}))


@pytest.mark.parametrize(
    ("rules", "board", "told"),
    [
        ("wrap board", {"E1": WEAK}, "captures E1, 5 against 1 tried: Opposite edges"),
        ("duel: capture when attack < defense", {"B1": WEAK}, "5 against 1 tried: "),
        ("face unchanged when card in border", {"B1": WEAK}, "5 against 1 tried: "),
        ("attack + 2", {"B1": WEAK}, "5 + 2 from tried, against 1"),
    ],
)
def test_a_destiny_is_named_for_what_it_does(rules, board, told):
    assert told in log_of(after_a_play(rules, board))


def test_a_games_own_rule_is_named_too():
    variant = {"name": "Mine", "extends": "basic", "rules": "on capture then award 2 to player"}
    assert "gains 2 points Mine: " in log_of(after_a_play("", {"B1": WEAK}, variant=variant))


def test_a_silenced_card_looks_so_until_its_silencer_has_gone():
    def silenced(match):
        return [
            cell for cell, piece in view_of(match)["board"]["pieces"].items() if "silenced" in piece
        ]

    assert silenced(in_folklore("cuca", "B1", {"A1": CORPSE, "C1": WEAK})) == ["A1"]
    board = {"A1": CORPSE, "B1": {"card": "cuca", "owner": "red"}}
    removing = {"with": [{"rules": "on capture then remove defender"}]}
    swallowed = in_folklore("9-9-9-9", "C1", board, **removing)
    assert silenced(swallowed.previous) == ["A1"] and not silenced(swallowed)
    assert "Dry Corpse on A1 is no longer silenced" in log_of(swallowed)


def test_a_face_down_card_is_not_given_away_by_what_it_silences():
    def seen(card, viewer):
        board = {"A1": CORPSE, "B1": {"card": card, "owner": "blue", "hidden": True}}
        return view_of(in_folklore("5-5-5-5", "E5", board), viewer)

    assert seen("cuca", "red") == seen("jaguar", "red")
    assert "silenced" in seen("cuca", "blue")["board"]["pieces"]["A1"]


def test_a_card_played_face_down_is_not_given_away_by_how_it_lies():
    def seen(card):
        rules = 'on place then hide card\nface unchanged when card.kind = "legend"'
        hands = {"blue": [card, "5-5-5-5"], "red": ["5-5-5-5"]}
        return view_of(under(rules, hands=hands).play(f"play {card} A1"))

    assert seen("cuca") == seen("jaguar")


def test_code_is_for_the_designer_who_clicks_a_line():
    match, code = in_folklore("9-9-9-9", "B1", {"A1": CORPSE}), "protect when defender.allies = 0"
    assert code in log_of(match, step=(1, 1), is_guest=False)
    assert code not in log_of(match, is_guest=False) + view_of(match, step=(1, 1))["html"]


def test_the_round_and_the_last_move_are_shown():
    match = after_a_play("", {"B1": WEAK})
    assert "Round 1" in view_of(match)["html"] and "Your turn, Red" in view_of(match)["html"]
    assert "Blue plays 5-5-5-5 on A1 and captures B1" in view_of(match)["html"]
    assert "Round 2" in view_of(match.play("play 2-2-2-2 E5"))["html"]


def test_a_whole_match_of_legends_is_told_in_portuguese_with_no_code():
    with speaking("pt"):
        told = log_of(played_out(match_of(variant="folklore", seed=3)))
    assert len(told) > 1000 and not english_in(told) and not re.search(r"\w\.\w|, linha \d", told)
