import pytest
from hypothesis import given, strategies
from random_rules import seeds
from support import ROOT, match_of, mistakes_of, owners, played_out

from rulespec import IllegalMove
from rulespec.content.models import COLORS
from rulespec.engine import ties
from rulespec.engine.match import history, setup_of

seatings = strategies.lists(strategies.sampled_from(COLORS), min_size=2, unique=True)
CHAIN = {
    "hands": {"blue": ["9-9-9-9"], "red": ["1-1-1-1"]},
    "board": {
        cell: {"card": f"{n}-{n}-{n}-{n}", "owner": "red"}
        for cell, n in {"B1": 7, "C1": 5, "D1": 3, "E1": 3}.items()
    },
    "moves": ["play 9-9-9-9 A1"],
}


def tied(players, **keys):
    """Each player lays one card far from the others, with the given extra cards before."""
    cells = ("A1", "E1", "A5", "E5")
    return match_of(
        players=players,
        hands={color: ["5-5-5-5"] for color in players},
        moves=[f"play 5-5-5-5 {cell}" for cell in cells[: len(players)]],
        **keys,
    )


@pytest.mark.parametrize(("count", "size"), [(2, 12), (3, 8), (4, 6)])
def test_hands_fill_the_board(count, size):
    match = match_of(players=COLORS[:count])
    assert [len(hand) for hand in match.hands.values()] == [size] * count
    assert len(played_out(match).board) == 24


def test_a_captured_card_turns_and_shows_other_numbers():
    match = match_of(
        hands={"blue": ["1-6-1-1"], "red": ["9-9-9-9"]},
        board={"B1": {"card": "5-2-3-4", "owner": "red"}},
    )
    assert match.board["B1"].values == (2, 3, 4, 5)
    after = match.play("play 1-6-1-1 A1")
    assert (after.board["B1"].owner, after.board["B1"].values) == ("blue", (5, 2, 3, 4))
    capture = next(event for event in after.events if event.kind == "capture")
    assert str(capture) == "A1 captures B1, 6 against 5"
    assert "duel: capture when attack > defense" in capture.reason


@pytest.mark.parametrize(
    ("destiny", "captured"), [("c3", "B1"), ("aftershock", "B1 C1"), ("eruption", "B1 C1 D1")]
)
def test_unstable_cascades_once_and_explosive_until_equal_numbers(destiny, captured):
    match = match_of(destiny=destiny, **CHAIN)
    assert [cell for cell, owner in owners(match).items() if owner == "blue"] == [
        "A1",
        *captured.split(),
    ]


def test_whoever_captures_the_free_area_turns_it():
    match = match_of(
        variant="advanced",
        destiny="aftershock",
        hands={"blue": ["9-9-9-9"], "red": ["1-1-1-1"]},
        board={"C3": {"card": "1-2-3-4", "owner": "red"}},
        moves=["play 9-9-9-9 C2"],
    )
    assert (match.to_move, len(match.legal_moves)) == ("blue", 4)
    laid = match.play("face yellow").board["C3"]
    assert (laid.owner, laid.facing) == ("blue", "yellow")


@given(seatings, seeds)
def test_each_player_removes_one_destiny_and_c3_is_never_offered(players, seed):
    match = match_of(variant="advanced", players=players, seed=seed)
    offered = [destiny.id for destiny in match.offer]
    for color in players:
        assert match.to_move == color
        match = match.play(match.legal_moves[0])
    assert match.destiny.id == offered[-1]
    assert len(set(offered) - {"c3"}) == len(players) + 1


@given(
    seatings,
    seeds,
    strategies.sampled_from(["c3", "aftershock", "eruption"]),
    strategies.integers(0, 3),
)
def test_cards_are_conserved_and_the_scoreboard_counts_them(players, seed, destiny, points):
    head_start = {"with": [{"head_start": {len(players): [points] + [0] * (len(players) - 1)}}]}
    start = match_of(
        variant="basic" if destiny == "c3" else "advanced",
        destiny=destiny,
        players=players,
        seed=seed,
        **head_start,
    )
    dealt = sorted(card.id for hand in start.hands.values() for card in hand)
    for moment in history(played_out(start, seed)):
        held = [card.id for hand in moment.hands.values() for card in hand]
        assert sorted(held + [laid.card.id for laid in moment.board.values()]) == dealt
        counted = {color: list(owners(moment).values()).count(color) for color in players}
        assert moment.scores == counted | {players[0]: counted[players[0]] + points}


@given(seatings, seeds, strategies.integers(0, 30))
@pytest.mark.slow
def test_undo_and_save_then_open_restore_the_state(players, seed, step):
    moments = history(played_out(match_of(variant="advanced", players=players, seed=seed), seed))
    moment = moments[step % (len(moments) - 1)]
    state = moment.to_dict()
    assert moment.play(moment.legal_moves[-1]).previous.to_dict() == state
    assert match_of(moment.to_yaml()).to_dict() == state


@pytest.mark.parametrize(
    ("move", "told"),
    [
        ("play 1-1-1-1 A1", "does not hold"),
        ("play 9-9-9-9 B1", "already holds"),
        ("play 9-9-9-9 C3", "blocked"),
        ("play 9-9-9-9 F1", "outside"),
        ("yes", "must play a card"),
        ("dance", "not a move"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, told):
    match = match_of(**CHAIN | {"moves": []})
    state = match.to_dict()
    with pytest.raises(IllegalMove, match=told):
        match.play(move)
    assert match.to_dict() == state


def test_a_die_starts_a_playoff_of_two_and_the_other_has_a_point():
    playoffs = [ties.playoff(tied(["green", "red"], seed=seed)) for seed in range(12)]
    assert {playoff.to_move for playoff in playoffs} == {"green", "red"}
    for playoff in playoffs:
        assert list(playoff.scores.values()) == [0, 1]
        assert [len(hand) for hand in playoff.hands.values()] == [5, 5]
        assert {move.cell for move in playoff.legal_moves} == {c + r for c in "BCD" for r in "234"}


def test_who_played_last_starts_a_playoff_of_three():
    playoff = ties.playoff(tied(["blue", "red", "green"]))
    assert playoff.players == ("green", "blue", "red")
    assert [len(hand) for hand in playoff.hands.values()] == [3, 3, 3]


def test_or_the_last_of_the_tied_if_that_player_is_out():
    behind = {"with": [{"head_start": {4: [1, 1, 1, 0]}}]}
    assert ties.playoff(tied(COLORS, **behind)).players == ("green", "blue", "red")


def test_four_tied_have_a_rematch_and_no_playoff():
    assert ties.playoff(tied(COLORS)) is None
    assert ties.rematch(tied(COLORS)).players == COLORS


def test_a_rematch_has_fresh_cards_and_the_same_destiny():
    match = played_out(match_of(destiny={"cell": "A1", "rules": "protect"}, seed=5))
    rematch = ties.rematch(match)
    old, new = ({card.id for card in setup_of(m).cards_in_play} for m in (match, rematch))
    assert (len(new), old & new, rematch.destiny) == (24, set(), match.destiny)


def test_a_player_sees_only_their_own_hand():
    assert [hand is None for hand in match_of(seed=1).view("red").hands.values()] == [True, False]


def test_a_set_up_that_cannot_work_is_refused_with_its_numbers():
    (mistake,) = mistakes_of(match_of, deck={"cards": [{"id": "x", "values": [1, 1, 1, 1]}]})
    assert "2 hands of 12 need 24" in mistake.message


def test_the_engine_names_no_content():
    names = {
        path.stem
        for folder in ("cards", "destinies", "variants")
        for path in (ROOT / folder).iterdir()
    }
    for path in (ROOT / "rulespec/engine").rglob("*.py"):
        assert not [name for name in names - {"playoff", "dice"} if f'"{name}"' in path.read_text()]
