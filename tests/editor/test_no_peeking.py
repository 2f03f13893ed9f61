"""Nothing that a seat is told depends on what it cannot see."""

import json
import random
from pathlib import Path

import pytest
from rulespec.editor.board.perspective import Perspective, Viewing
from rulespec.editor.board.table_view import table_view
from support import SHIPPED_ONLY, under

from rulespec.bots.players import NAMED_BOTS, Bot
from rulespec.engine.match import sight_of, turn_state_of
from rulespec.lab.learning import move_of

CARDS = [card.id for card in SHIPPED_ONLY.deck("standard").cards]
BOTS = [NAMED_BOTS["greedy"], Bot("search", "search", 300), NAMED_BOTS["skilled"]]
RULES = [
    "on place then hide card",
    'attack +2 when defender.kind = "land"\nvalue +1 when card.total > 20\ncascade fully',
    "attack + 1d6\ndefense + 1d4\ncascade once",
    "on place then deal to empty next to card, draw 1",
    "on place then may capture one of cards at random\non hold then victim must discard 1 at random",
    "on place then may copy numbers of one of cards onto card",
    "on place then may steal 1 from opponents, may swap hands with one of players",
]


def world(rules, seed, secret):
    """`secret` decides Red's hand and face-down cards, the pile and the dice."""
    cards = random.Random(seed).sample(CARDS, len(CARDS))
    unseen = random.Random(secret).sample(cards[6:], len(cards) - 6)
    board = {
        cell: {"card": card, "owner": "red", "hidden": True}
        for cell, card in zip(("B2", "D2", "B4"), unseen, strict=False)
    }
    board |= {"A1": {"card": cards[4], "owner": "red"}, "E4": {"card": cards[5], "owner": "blue"}}
    dice = random.Random(secret).choices([1, 2], k=20)
    hands = {"blue": cards[:4], "red": unseen[3:7]}
    return under(rules, board=board, hands=hands, pile=unseen[7:], dice=dice, seed=seed)


def shown(match):
    """The table, with each card's previews."""
    views = [Viewing(), *(Viewing(card=card.id) for card in match.hands["blue"])]
    return [json.dumps(table_view(Perspective(Path(), match, view, "blue"))) for view in views]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seed", range(3))
def test_bots_hints_and_previews(rules, seed, short_lessons):
    one, other = (world(rules, seed, secret) for secret in (100, 200))
    assert one.to_dict() != other.to_dict()
    assert shown(one) == shown(other)
    assert [move_of(one, bot) for bot in BOTS] == [move_of(other, bot) for bot in BOTS]


def test_the_log_and_the_animation_of_a_card_played_face_down_and_of_one_drawn():
    def after(secret):
        match = world("on place then hide card, draw 1", 1, secret)
        match = match.play(f"play {match.hands['blue'][0].id} E1")
        return match.play(f"play {match.hands['red'][0].id} A5")

    def watched(match):
        return table_view(Perspective(Path(), match, Viewing(), None))

    assert watched(after(100)) == watched(after(200))


def theft(roll):
    """Blue takes one of Red's cards, one of which everyone saw go into that hand."""
    hands = {"blue": CARDS[:2], "red": CARDS[2:4], "green": CARDS[4:7]}
    rules = "on place when turn = 1 then return E5 to player.left\non place when turn = 3 then player.left must steal 1 from player.right"
    board = {"E5": {"card": CARDS[7], "owner": "red"}}
    match = under(rules, players=list(hands), hands=hands, board=board, dice=[roll], turn=1)
    for move in (f"play {CARDS[0]} A1", f"play {CARDS[2]} A5", f"play {CARDS[4]} E1"):
        match = match.play(move)
    return match


def test_only_the_thief_and_the_robbed_learn_which_card_was_stolen():
    one, other = theft(1), theft(2)
    assert [match.hands["blue"][-1].id for match in (one, other)] == [CARDS[3], CARDS[7]]
    for viewer in ("green", None):
        views = [
            table_view(Perspective(Path(), match, Viewing(), viewer)) for match in (one, other)
        ]
        assert views[0] == views[1]
        assert str(sight_of(one, viewer).events[-1]) == "Blue takes a card from Red"
        # Bots go by this too, so they cannot follow the card that they saw.
        assert sight_of(one, viewer).unseen == sight_of(other, viewer).unseen
        assert turn_state_of(other).position.hands[0][1] in sight_of(other, viewer).unseen
    for viewer in ("blue", "red"):
        told = str(sight_of(other, viewer).events[-1])
        assert told == f"Blue takes {other.hands['blue'][-1].name} from Red"


def test_what_is_seen_does_show():
    assert shown(world(RULES[0], 1, 100)) != shown(world(RULES[0], 2, 100))
