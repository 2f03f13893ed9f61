"""The box holds what the rules call for, and its sheet says how to play."""

import json

import pytest
from printed import cards_of, kit_of
from support import mistakes_of, write

from rulespec.content.library import Library
from rulespec.content.models import Card, Destiny, Words
from rulespec.exports.how_to_play import rule_sections, title_of
from rulespec.exports.kit import make_kit
from rulespec.exports.paper import Layout
from rulespec.exports.print_warnings import (
    face_warnings,
    play_warnings,
    small_print,
    text_advice,
)
from rulespec.exports.printing import tokens
from rulespec.workspace import make_plan

FEW = cards_of(1, copies=12)
ONCE = "on place once per {} then rotate card around\n"


def counts_of(kit):
    return {name: count for name, (_drawing, count) in tokens(kit).items()}


def equipment_of(kit):
    return rule_sections(kit).get("Pins, markers and dice", [])


def messages(warnings):
    warnings = list(warnings)
    assert all(warning.is_warning for warning in warnings)
    return [warning.message for warning in warnings]


# On 12 cells, for up to three players.
@pytest.mark.parametrize(
    ("rules", "markers"),
    [
        ("attack + 1", {}),
        ("on capture then give defender to victim", {}),
        ("on capture then give defender to nobody", {"Neutral –": 4}),
        ("on start then deal to A1", {"Neutral –": 4}),
        ("on start then block A1", {"Closed ×": 12}),
        ("on start then unblock A1", {}),
        ("on capture then skip victim", {"Misses a turn »": 3}),
        ("on round end then reverse order", {"Order 1": 1, "Order 2": 1, "Order 3": 1}),
        (
            "on capture then copy numbers of defender onto attacker",
            {"Copy A": 2, "Copy B": 2, "Copy C": 2},
        ),
        (ONCE.format("turn"), {}),
        (ONCE.format("round") + ONCE.format("match"), {"Used !": 6}),
        (ONCE.format("round") * 5, {"Used !": 12}),
    ],
)
def test_the_markers_are_those_that_the_rules_need(workspace, rules, markers):
    parent = {"board": {"area": "A1:D3"}, "hands": {2: 6, 3: 4}}
    kit = kit_of(workspace, cards=FEW, rules=rules, **parent)
    assert {name: n for name, n in counts_of(kit).items() if "Pin" not in name} == markers
    assert ("marker" in " ".join(equipment_of(kit))) == bool(markers)


def test_each_blocked_cell_that_may_open_has_a_marker(workspace):
    board = {"area": "A1:D3", "blocked": ["A1", "B1"]}
    assert (
        counts_of(kit_of(workspace, board=board, rules="on start then unblock A1"))["Opened o"] == 2
    )
    assert "Opened o" not in counts_of(kit_of(workspace, board=board))


@pytest.mark.parametrize(
    ("rules", "pins"),
    [
        ("", 0),
        ("face freely when card in [A1, B1]", 2),
        ("face freely when turn = 3", 4),
        ("on capture then rotate defender around", 4),
        ("on place then hide card", 12),
        ("drop turning", 12),
        ("turning: face owner when turn > 2", 12),
    ],
)
def test_there_is_a_pin_for_each_card_whose_turning_may_not_show_its_owner(workspace, rules, pins):
    kit = kit_of(workspace, cards=FEW, rules=rules)
    on_the_scoreboard = 1
    assert counts_of(kit) == {
        f"Pin: {color}": pins + on_the_scoreboard for color in ("blue", "red", "green", "yellow")
    }
    assert any("A pin shows" in line for line in equipment_of(kit)) == bool(pins)


def test_an_expansion_adds_only_the_tokens_that_are_missing(workspace):
    kit = kit_of(workspace, only_new=True, rules="on place then hide card")
    assert set(counts_of(kit).values()) == {12}
    assert not counts_of(kit_of(workspace, only_new=True, rules="attack + 1"))


@pytest.mark.parametrize(
    ("rules", "notes"),
    [
        ("attack + 1", []),
        ("attack + 2d8\ndefense + 1d8 + 1d4", ["You need 1 die of 4 faces and 2 dice of 8 faces."]),
        (
            "on place then remove one of cards at random",
            ["You need 1 die of 6 faces.", "To pick at random"],
        ),
        ("on capture then draw 1", ["The cards that are not dealt"]),
    ],
)
def test_the_sheet_asks_for_the_dice_and_the_pile(workspace, rules, notes):
    told = equipment_of(kit_of(workspace, cards=FEW, rules=rules))
    assert len(told) == len(notes) and all(map(str.startswith, told, notes))


def test_the_sheet_of_a_plain_variant_has_nothing_else(workspace):
    sheet = rule_sections(kit_of(workspace, cards=FEW, playoff="none"))
    assert {title: len(lines) for title, lines in sheet.items()} == {
        "How to win": 2,
        "Set-up": 3,
        "A turn": 6,
        "The end": 2,
    }
    assert "6 with 2 players, 4 with 3 players and 3 with 4 players" in sheet["Set-up"][1]


@pytest.mark.parametrize(
    ("variant", "title", "words"),
    [
        ({"hands": {4: 3}, "teams": [[1, 3], [2, 4]]}, "Teams", "Seats 2 and 4 are partners"),
        ({"head_start": {3: [0, 2, 0]}}, "Set-up", "with 3 players: 2 points for seat 2"),
        ({"destiny": "c3"}, "Set-up", "lies on C3"),
        ({"destiny": "aftershock"}, "Special rules", "Aftershock: "),
        ({"destiny": "draft"}, "Set-up", "reveal one more than there are players"),
        ({"rules": "fight diagonally"}, "Special rules", "In a diagonal duel"),
        ({"rules": "reach 2"}, "Special rules", "2"),
        ({"cards": cards_of(12, rules="attack + 1")}, "Abilities", "present owner"),
        ({"board": {"area": "A1:D3", "terrain": {"ice": ["A1"]}}}, "Terrains", "No rule of this"),
        ({"head_start": {2: [60, 0]}}, "The end", "a second marker"),
    ],
)
def test_the_sheet_says_what_the_variant_adds(workspace, variant, title, words):
    def says(**keys):
        return words in " ".join(rule_sections(kit_of(workspace, **keys)).get(title, ()))

    assert says(**variant) and not says()


def test_each_rule_is_told_once_and_where_it_belongs(workspace):
    write(workspace, "variants/worded.yaml", "name: Gift\ntext: Be bold.\nrules: attack + 71\n")
    write(workspace, "variants/bare.yaml", "name: Wall\nrules: defense + 72\n")
    kit = kit_of(
        workspace,
        name="Mine",
        cards=cards_of(12, rules="attack + 73"),
        board={"area": "A1:D3", "terrain": {"ice": ["A1"]}},
        rules='value + 74 when card.terrain = "ice"\nlowest wins',
        house_rules=["worded", "bare"],
    )
    sheet = {title: " ".join(lines) for title, lines in rule_sections(kit).items()}
    assert [n for n in (71, 72, 73, 74) if str(n) in sheet["Special rules"]] == [72]
    assert "Gift: Be bold." in sheet["Special rules"] and "74" in sheet["Terrains"]
    assert "highest" not in sheet["How to win"] and "lowest" in sheet["How to win"]
    assert title_of(kit) == "Mine + Gift + Wall"


def test_the_sheet_offers_the_playoffs_that_the_box_can_play(workspace):
    def playoffs(**variant):
        kit = kit_of(workspace, **{"board": {"area": "A1:E5"}} | variant)
        return [line for line in rule_sections(kit)["The end"] if "playoff" in line]

    two = "Or, with 2 tied, a playoff on B2:D4 with no destiny, and 5 cards each."
    two += " Head start: 1 point for seat 2."
    three = "Or, with 3 tied, a playoff on B2:D4 with no destiny, and 3 cards each."
    assert playoffs() == playoffs(cards=cards_of(1, copies=10), hands={3: 3}) == [two, three]
    assert playoffs(hands={2: 6}) == [two]
    assert playoffs(cards=cards_of(1, copies=9), hands={3: 3}) == [three]
    assert playoffs(hands={4: 3}, teams=[[1, 3], [2, 4]]) == []


@pytest.mark.parametrize(
    ("variant", "lowest", "highest", "laps"),
    [
        ({}, 0, 12, [0]),
        ({"head_start": {2: [0, 37]}}, 0, 49, [0]),
        ({"head_start": {2: [0, 38]}}, 0, 50, [0, 1]),
        ({"rules": "score + 9"}, 0, 120, [0, 1, 2]),
        ({"rules": "score - 6"}, -60, 12, [-2, -1, 0]),
        ({"rules": "on place then award 4 to player"}, 0, 60, [0, 1]),
        ({"rules": "score + 99"}, 0, 1200, range(10)),
        ({"rules": "score - 101"}, -1200, 12, range(-9, 1)),
        (
            {"rules": "on start then award 900 to player, award -900 to player.left"},
            -900,
            911,
            range(-4, 6),
        ),
    ],
)
def test_the_scoreboard_has_the_laps_of_fifty_that_scores_reach(
    workspace, variant, lowest, highest, laps
):
    cards = cards_of(1, copies=12, values=[5, 5, 5, 5])
    kit = kit_of(workspace, cards=cards, hands={2: 6}, **variant)
    slack = 6 if lowest == -900 else 0
    assert kit.scores_reached[0] == lowest and highest - slack <= kit.scores_reached[-1] <= highest
    assert list(kit.laps) == list(laps)
    assert counts_of(kit)["Pin: red"] == (2 if len(laps) > 1 else 1)
    assert len(messages(play_warnings(kit))) == (len(laps) == 10)


def test_a_count_of_players_that_lacks_cards_or_destinies_is_warned_of(workspace):
    kit = kit_of(workspace, cards=cards_of(1, copies=10), hands={2: 5, 3: 4})
    assert messages(play_warnings(kit)) == [
        "3 players cannot play: they need 12 cards, and `Pond` has 10."
    ]
    assert "3 players" not in rule_sections(kit)["Set-up"][1]
    pool = ["eruption", "mirror", "zebra"]
    kit = kit_of(workspace, board={"area": "A1:E5"}, hands={2: 5, 3: 4}, destiny="draft", pool=pool)
    assert messages(play_warnings(kit)) == [
        "3 players cannot draft: they need 4 destinies, and there are 3."
    ]


@pytest.mark.parametrize(
    ("rules", "is_idle"),
    [
        ("protect when defender = A1", True),
        ("protect when turn > 1 and defender in [A1, A1:B1]", True),
        ("protect when defender in A1:C1", False),
        ("protect when defender not in A1", False),
        ("protect when defender next to A1", False),
        ("protect when defender in [A1, corners]", False),
        ("protect when defender = A1\non start then unblock A1", False),
    ],
)
def test_a_rule_about_blocked_cells_alone_is_warned_of(workspace, rules, is_idle):
    kit = kit_of(
        workspace, cards=FEW, board={"area": "A1:D3", "blocked": ["A1", "B1"]}, rules=rules
    )
    assert len(messages(play_warnings(kit))) == is_idle


def test_letters_that_the_font_lacks_are_named(workspace):
    cards = cards_of(2)
    cards[0] |= {"name": "Ação 🐸", "text": "a\tb"}
    cards[1] |= {"name": "蛙 x", "text": "池"}
    (told,) = messages(face_warnings(kit_of(workspace, cards=cards)))
    assert "`n1`" in told and told.endswith(": 蛙 池")


def test_text_is_flagged_when_it_prints_below_six_and_a_half_points(workspace):
    # A short ability is 5% of the card high, which is 6.5 points on a card of 45.9 mm.
    kit = kit_of(workspace, cards=cards_of(1, text="Hop."))
    assert not small_print(kit, Layout(card_size=46))
    assert "`n0` prints at 6.4 points" in messages(small_print(kit, Layout(card_size=45.8)))[0]
    assert not small_print(kit_of(workspace, cards=cards_of(1)), Layout(card_size=30))


@pytest.mark.parametrize(
    ("text", "is_wanted"),
    [
        ("Hop.", False),
        ("(a) (b)", False),
        ("(a) (b) (c)", True),
        ("((a))", True),
        ("word " * 150, True),
    ],
    ids=range(5),
)
def test_a_long_or_formula_like_sentence_asks_for_a_text_of_ones_own(text, is_wanted):
    card = Card("x", (1, 2, 3, 4), ("blue", "red", "green", "yellow"))
    for holder in (card, Destiny(id="x", cell=0)):
        assert bool(text_advice(holder, text, None)) == is_wanted
    worded = Destiny(id="x", cell=0, text=Words(text, text))
    assert bool(text_advice(worded, text, None)) == (len(text) > 100)


def test_only_new_leaves_out_what_the_parents_have(workspace):
    def new(variant, deck=None, destiny=None):
        plan = make_plan(variant, destiny, (), deck, {}, 2, 0)
        kit = make_kit(Library(workspace), plan, only_new=True)
        return [one.id for one in (*kit.cards, *kit.new_destinies)]

    write(workspace, "cards/more.yaml", json.dumps({"extends": "standard", "cards": cards_of(1)}))
    assert new("basic", deck="more") == ["n0"]
    assert new("basic", destiny="eruption") == ["eruption"]
    assert new("advanced", destiny="eruption") == []
    assert "all of it is new" in mistakes_of(new, "basic")[0].message
