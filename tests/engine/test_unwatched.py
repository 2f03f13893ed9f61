"""What the engine leaves out when no one is watching changes no result."""

import random

import pytest
from support import match_of, played_out

from rulespec.bots.players import NAMED_BOTS, choose_move
from rulespec.engine.core.state import positions_differ, working_state
from rulespec.engine.core.turn import advance
from rulespec.engine.match import history, turn_state_of
from rulespec.engine.turn_state import replaying

CELLS = [f"{column}{row}" for row in "123" for column in "ABC"]


def position(rules, seed, ability="", laid=6):
    """Nine cells with some of Red's cards on them, the first with the ability. Blue holds three."""
    dice = random.Random(seed)
    cards = [{"id": f"n{n}", "values": dice.choices(range(1, 5), k=4)} for n in range(12)]
    for card in cards[3:6]:
        card["values"] = dice.choices(range(3, 8), k=4) if laid else card["values"]
    cards[6]["rules"] = ability
    cells = dice.sample(CELLS, laid)
    return match_of(
        variant={"extends": "quick", "board": {"area": "A1:C3"}, "hands": {2: 3}, "rules": rules},
        deck={"cards": cards},
        hands={"red": ["n0", "n1", "n2"], "blue": ["n3", "n4", "n5"]},
        board={cell: {"card": f"n{6 + n}", "owner": "red"} for n, cell in enumerate(cells)},
    )


@pytest.mark.parametrize("cascade", ["", "cascade once", "cascade fully"])
@pytest.mark.parametrize("sign", ["<", "<=", "=", "!=", ">=", ">"])
def test_a_turn_that_is_not_told_leaves_the_same_position(sign, cascade):
    start = position(f"duel: capture when attack {sign} defense\n{cascade}", sign + cascade, laid=3)
    for seed in range(2):
        for turn in map(turn_state_of, history(played_out(start, seed))):
            game, state = turn.program.game, replaying(turn.program, turn.turn_start, turn.answers)
            advance(game, state, turn.play)
            assert not positions_differ(game, state, working_state(game, turn.position))


@pytest.mark.parametrize(
    ("rules", "ability"),
    [
        ("", ""),
        ("duel: capture when attack < defense\ncascade fully", ""),
        ("cascade once when attack - defense > 2", ""),
        ("score + card.north", ""),
        ("reach 2", ""),
        ("on capture then award attack to player", ""),
        ("on place then rotate card clockwise", ""),
        ("on place when card in corners then award 9 to player", ""),
        ("on turn end then award placed.total to player", ""),
        ("cascade fully\nprotect when wave > 1 and even(placed.total)", ""),
        ("", "defense + 9"),
        ("", "on captured then award 9 to victim"),
        ("", "aura attack - 9 when card next to this"),
        ("", "aura protect when defender in border"),
        ("", "aura score + card.north"),
        ("", "aura on place then award card.total to player"),
        ("cascade fully", "aura protect when wave > 1 and even(placed.total)"),
        ("cascade fully", "attack + 9"),
    ],
)
def test_greedy_finds_a_play_as_good_as_any_that_is_tried_in_full(rules, ability):
    for seed in range(4):
        match = position(rules, seed, ability)
        after = {move: match.play(move).scores for move in match.legal_moves}
        leads = {move: scores["blue"] - scores["red"] for move, scores in after.items()}
        assert leads[choose_move(match, NAMED_BOTS["greedy"])] == max(leads.values()), seed
