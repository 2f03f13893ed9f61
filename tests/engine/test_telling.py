"""A move is told as it happened: its events, their rules and numbers, and the steps that show it."""

import json

import pytest
from support import SHIPPED_ONLY, match_of, mistakes_of, rule_set, under

from rulespec.content.models import Destiny
from rulespec.content.source import Source
from rulespec.content.yaml.reader import read_documents
from rulespec.engine.animation_steps import steps_of
from rulespec.engine.match import scene_now, setup_of, sight_of
from rulespec.engine.moves import Move, parse_move
from rulespec.engine.scenarios import run_scenario
from rulespec.engine.singled_out import cells_singled_out
from rulespec.grid import cell_name

HANDS = {"blue": ["5-5-5-5", "1-1-1-1"], "red": ["2-2-2-2", "2-2-2-2"]}
# Blue's 5 on A1 beats B1, which beats C1 in its turn. A2 holds.
BOARD = {
    "B1": {"card": "4-4-4-4", "owner": "red"},
    "C1": {"card": "3-3-3-3", "owner": "red"},
    "A2": {"card": "6-6-6-6", "owner": "red"},
}
USUAL = [
    "Blue plays 5-5-5-5 on A1",
    "A1 captures B1, 5 against 4",
    "A1 does not capture A2, 5 against 6",
]
USUAL += ["B1 turns, with blue to the arrow"]


def played(rules, *answers, **keys):
    match = under(rules, **{"hands": HANDS, "board": BOARD} | keys).play("play 5-5-5-5 A1")
    for answer in answers:
        match = match.play(answer)
    return match


def with_ability(rules, **laid):
    """The card on D4 has it."""
    deck = {
        "extends": "standard",
        "cards": [{"id": "owl", "name": "Owl", "values": [1] * 4, "rules": rules}],
    }
    return played("", deck=deck, board=BOARD | {"D4": {"card": "owl", "owner": "red"} | laid})


def test_a_plain_move_is_a_placing_its_duels_and_a_turning():
    events = played("").events
    assert list(map(str, events)) == USUAL
    assert [(event.player, event.wave) for event in events[1:3]] == [("blue", 1)] * 2
    assert [event.duel.direction for event in events[1:3]] == ["east", "south"]
    assert [event.reason for event in events] == [
        "",
        "Basic match, line 1: duel: capture when attack > defense",
        "",
        "Basic match, line 2: turning: face owner",
    ]


@pytest.mark.parametrize(
    ("action", "told"),
    [
        ("award 1 to player", ["Blue gains 1 point"]),
        ("award -1 to opponents", ["Red loses 1 point"]),
        ("award -2 to player", ["Blue loses 2 points"]),
        ("rotate A2 clockwise", ["A2 is turned, with blue to the arrow"]),
        ("give B1 to nobody", ["B1 now belongs to nobody"]),
        ("give C1 to player", ["C1 goes to Blue", "C1 turns, with blue to the arrow"]),
        ("remove [A2, C1]", ["C1 leaves the match", "A2 leaves the match"]),
        ("move A2 to E5", ["A2 moves to E5"]),
        ("swap A2 with C1", ["A2 and C1 change places"]),
        ("add 2 ash to A1", ["A1 gets +2 ash"]),
        ("set luck of opponents to 4", ["Red now has 4 luck"]),
        ("hide A2, reveal A2", ["A2 is turned face down", "A2 is turned face up: 6-6-6-6"]),
        ("return A2 to player", ["A2 goes to the hand of Blue"]),
        ("opponents must draw 1", ["Red draws 9-9-9-9"]),
        ("deal to E5", ["9-9-9-9 is dealt to E5"]),
        ("skip opponents", ["Red will miss a turn", "Red misses this turn"]),
        ("reverse order", ["The order of play is now Red, Blue"]),
        ("block E5, send destiny to E4", ["E5 closes", "The destiny moves to E4"]),
        ("award 1d6 to player", ["A die of 6 faces shows 6", "Blue gains 6 points"]),
        ("award match to opponents", ["Red is awarded the match", "Red wins"]),
        (
            "award match to players",
            ["Blue is awarded the match", "Red is awarded the match", "Blue and Red finish level"],
        ),
    ],
)
def test_each_action_is_told_with_its_cells_players_and_rule(action, told):
    rules = (
        f"counter ash on cells\ncounter luck on players\non turn end once per match then {action}"
    )
    events = played(rules, pile=["9-9-9-9"], dice=[6]).events
    assert list(map(str, events)) == USUAL + told
    assert events[len(USUAL)].reason == f"tried, line 3: {rules.splitlines()[2]}"


def test_a_duel_shows_each_rules_share_on_the_right_side():
    rules = "attack + 1\nattack + 0\ndefense - 2\nvalue + 3 when card = A2"
    first, second = (event.duel.sums for event in played(rules).events if event.duel)
    assert first == "5 + 1 from tried, line 1, against 4 − 2 from tried, line 3"
    assert second.endswith("against 6 + 3 from tried, line 4, − 2 from tried, line 3")


def test_a_protected_card_names_the_rule_that_saved_it():
    _place, saved, _held = played("reach 1\nprotect when defender = B1").events
    assert (str(saved), saved.rule.origin.line) == ("B1 is protected from A1, 5 against 4", 2)
    saved = played("protect when defender = C1\non turn end then capture C1").events[-1]
    assert (str(saved), saved.rule.kind) == ("C1 is protected", "protect")


def test_a_cascade_is_told_once_for_each_card_and_shown_wave_by_wave():
    board = BOARD | {"B2": {"card": "9-9-9-9", "owner": "red"}}
    match = played(
        "cascade once\non turn end then remove [A2, B2]\non turn end then remove C1", board=board
    )
    steps = steps_of(sight_of(match, "blue"))
    assert [[event.kind for event in step.events] for step in steps] == [
        ["place"],
        ["capture", "hold", "face"],
        ["cascade", "capture", "hold", "face"],
        ["remove", "remove"],
        ["remove"],
    ]
    cascade = steps[2].events[0]
    assert (str(cascade), cascade.wave, cascade.rule.kind) == (
        "B1 attacks in its turn",
        2,
        "cascade",
    )
    assert [tuple(step.scene.scores.values()) for step in steps] == [
        (1, 4),
        (2, 3),
        (3, 2),
        (3, 0),
        (2, 0),
    ]
    assert [step.is_last for step in steps] == [False] * 4 + [True]


def test_dice_rolled_together_are_one_step_and_a_move_with_no_event_has_one():
    rolled = played("attack + 1d6\ndefense + 1d6", dice=[1, 1, 1, 1])
    assert [len(step.events) for step in steps_of(sight_of(rolled, "blue"))] == [1, 4, 3]
    (step,) = steps_of(sight_of(played("on turn end then may remove A2", "no"), "blue"))
    assert step.is_last and not step.events and len(step.scene.board) == 4


def test_a_roll_that_the_die_cannot_show_is_refused():
    (mistake,) = mistakes_of(played, "attack + 1d6", dice=[6, 7])
    assert mistake.message == "Roll 2 in `dice` is 7, but that die has 6 faces."


def test_an_answer_tells_only_what_follows_it():
    rules = "on turn end then may remove one of cards"
    assert list(map(str, played(rules).events)) == USUAL
    assert list(map(str, played(rules, "yes", "choose A2").events)) == ["A2 leaves the match"]


def test_an_ability_names_its_card_and_its_cell():
    event = with_ability("aura on capture then award 1 to victim").events[-1]
    assert (event.bearer, event.reason) == ("D4", "Owl: aura on capture then award 1 to victim")
    (change,) = with_ability("aura attack + 1").events[1].duel.attack.changes
    assert (change.bearer, change.amount) == ("D4", 1)
    _removed, awarded = with_ability("aura on capture then remove this, award 1 to victim").events[
        -2:
    ]
    assert awarded.bearer == "D4"


def test_a_face_down_card_is_blank_to_the_other_side():
    match = played("on turn end then hide A1")
    assert match.view("blue").board["A1"].values == (5, 5, 5, 5)
    for viewer in ("red", None):
        laid = match.view(viewer).board["A1"]
        assert (laid.card.id, laid.values, laid.hidden, laid.owner, laid.worth) == (
            "",
            (0,) * 4,
            True,
            "blue",
            1,
        )
        assert laid.facing == "blue"
    assert match.to_dict()["board"]["A1"]["hidden"] is True


def test_a_tie_break_and_a_teams_win_are_told():
    last = {"hands": {"blue": ["5-5-5-5"], "red": []}}
    assert list(map(str, played("break ties by it.seat", **last).events[-2:])) == [
        "The tie is broken in favour of Red",
        "Red wins",
    ]
    hands = last["hands"] | {"green": [], "yellow": []}
    match = played("score + 1 when card = A1", variant="teams", players=list(hands), hands=hands)
    assert str(match.events[-1]) == "Blue and Green win together"


def test_a_draft_is_told_removal_by_removal():
    offer = [{"id": name, "cell": cell} for name, cell in (("x", "A1"), ("y", "B1"), ("z", "C1"))]
    first = match_of(variant="advanced", offer=offer).play("remove y")
    assert list(map(str, first.events)) == ["Blue removes y"]
    assert list(map(str, first.play("remove x").events)) == [
        "Red removes x",
        "The destiny is z, on C1",
    ]


def test_the_scene_has_the_order_of_play_the_pile_and_each_cards_age_and_worth():
    rules = "on turn end then reverse order, skip player, draw 1\nscore + 2 when card = A1"
    match = played(
        rules,
        pile=["9-9-9-9"] * 3,
        board={"E5": {"card": "1-2-3-4", "owner": "blue", "age": 3, "flips": 2}},
    )
    scene = scene_now(match)
    assert (scene.this_round, scene.next_round, scene.skipped) == (
        ("blue", "red"),
        ("red", "blue"),
        ("blue",),
    )
    assert (scene.destiny_cell, scene.pile_size, match.view("red").pile_size) == ("C3", 2, 2)
    assert [(laid.age, laid.flips, laid.worth) for laid in match.board.values()] == [
        (1, 0, 3),
        (4, 2, 1),
    ]
    assert match.board["E5"].values == (1, 2, 3, 4)
    assert scene_now(match_of(destiny="none")).destiny_cell == ""


@pytest.mark.parametrize(
    ("rules", "move", "why"),
    [
        ("", "play 5-5-5-5 B1", "`B1` already holds a card."),
        ("", "play 5-5-5-5 C3", "`C3` is blocked."),
        ("", "yes", "Blue must play a card."),
        (
            "forbid when slot = 1",
            "play 5-5-5-5 A1",
            "forbidden by tried, line 1: `forbid when slot = 1`.",
        ),
        ("forbid when card = E5\nforbid when card = A1", "play 1-1-1-1 A1", "tried, line 2"),
        ("on start then may remove A2", "play 5-5-5-5 A1", "must answer"),
        ("", "", "is not a move"),
        ("", "play A1", "as `play CARD CELL`"),
        ("", "play 5-5-5-5 here", "as `play CARD CELL`"),
        ("", "choose", "as `choose CELL|COLOUR`"),
        ("", "yes please", "as `yes`"),
        ("", "face bleu", "Did you mean `blue`?"),
    ],
)
def test_a_refused_move_is_told_why(rules, move, why):
    assert why in mistakes_of(under(rules, hands=HANDS, board=BOARD).play, move)[0].message


def test_a_move_is_read_whatever_its_case_and_quotes():
    assert parse_move(' PLAY "Maned Wolf"  b2') == Move("play", "maned-wolf", "B2")


def outcome_of(expect, **keys):
    scenario = {
        "name": {"en": "Mine", "pt": "Meu"},
        "hands": HANDS,
        "board": BOARD,
        "moves": ["play 5-5-5-5 A1"],
    }
    scenario["with"] = [
        {"rules": "counter ash on cells\non place then add 2 ash to card, block E5"}
    ]
    (document,) = read_documents(
        Source("mine.yaml", json.dumps(scenario | keys | {"expect": expect}))
    )
    return run_scenario(SHIPPED_ONLY, document)


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ({"scores": {"blue": 2}}, {"scores": {"blue": 3}}, "scores.blue: expected 3, found 2"),
        ({"scores": {"red": 2}}, {"scores": {"red": 1}}, "scores.red: expected 1, found 2"),
        ({"to_move": "Red"}, {"to_move": "blue"}, 'to_move: expected "blue", found "red"'),
        ({"board": {"D1": None}}, {"board": {"B1": None}}, "board.B1: expected null"),
        ({"board": {"B1": {"owner": "blue"}}}, {"board": {"D1": {"owner": "blue"}}}, "found null"),
        ({"board": {"A1": {"hidden": False}}}, {"board": {"A1": {"hidden": True}}}, "found false"),
        (
            {"counters": {"ash": {"A1": 2, "B1": 0}}},
            {"counters": {"ash": {"B1": 1}}},
            "expected 1, found 0",
        ),
        ({"counters": {"ash": {"A1": 2}}}, {"counters": {}}, "counters: expected {}"),
        ({"blocked": ["E5", "C3"]}, {"blocked": ["C3"]}, 'found ["C3", "E5"]'),
        ({"hands": {"blue": ["1-1-1-1"]}}, {"hands": {"red": ["2-2-2-2"]}}, "hands.red"),
        ({"finished": False}, {"legal": ["play 2-2-2-2 D1"]}, "legal: expected"),
        ({"error": False}, {"error": True}, "expected to be refused"),
    ],
)
def test_a_scenario_fails_where_it_differs_and_only_there(right, wrong, told):
    assert outcome_of(right).passed
    outcome = outcome_of(wrong)
    (failure,) = outcome.failures
    assert not outcome.passed and outcome.name == "Mine" and told in failure.message


def test_a_scenario_that_cannot_be_played_passes_only_if_it_expects_that():
    assert outcome_of({"error": True}, moves=["yes"]).passed
    for expect in ({"error": False}, {"finished": False}):
        assert "must play a card" in outcome_of(expect, moves=["yes"]).failures[0].message


@pytest.mark.parametrize(
    ("rules", "helped", "harmed"),
    [
        ("attack + 1 when attacker in corners and turn > 2", "A1 E1 A5 E5", ""),
        ("defense - 1 when defender next to destiny", "", "C2 B3 D3 C4"),
        ("forbid when card in A1:B1\nscore + 1 when card in B1:C1", "B1 C1", "A1"),
        ("score + 1 when even(card.row) and card.column = 1", "A2 A4", ""),
        ("score + card.flips - 1 when card = A1", "A1", ""),
        ("protect when defender in center", "", ""),
        ("wrap board\nprotect when defender next to A1", "B1 E1 A2 A5", ""),
        ("protect when attacker.row = defender.row", "", ""),
        ("protect when defender.flips = 0", "", ""),
        ("protect when defender.row < 1d6", "", ""),
        ("counter ash on cells\nprotect when defender.ash = 0", "", ""),
    ],
)
def test_a_destinys_map_marks_the_cells_that_it_helps_or_harms(rules, helped, harmed):
    board = setup_of(under("")).rulebook.board
    found = cells_singled_out(board, Destiny(id="tried", cell=18), rule_set(rules))
    marks = dict.fromkeys(helped.split(), True) | dict.fromkeys(harmed.split(), False)
    assert {cell_name(cell): helps for cell, helps in found.items()} == marks
