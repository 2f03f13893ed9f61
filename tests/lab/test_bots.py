import random

import pytest
from hypothesis import given, settings
from random_rules import seeds, well_typed_rules
from support import SHIPPED_ONLY, match_of, under

from rulespec.bots.players import NAMED_BOTS, Bot, choose_move
from rulespec.content.models import COLORS
from rulespec.engine.match import setup_of
from rulespec.lab.experiment import Experiment
from rulespec.lab.figures import Report
from rulespec.lab.running import finish, workers

BOTS = [NAMED_BOTS["random"], NAMED_BOTS["greedy"], Bot("search", "search", 200)]
CARDS = [card.id for card in SHIPPED_ONLY.deck("standard").cards]


def two_deals(seed):
    """Blue's hand, and the first cards that Red will play, are the same in both."""
    cards = random.Random(seed).sample(CARDS, len(CARDS))
    return [
        {"blue": cards[:12], "red": cards[12:15] + rest} for rest in (cards[15:24], cards[24:33])
    ]


@pytest.mark.parametrize("bot", BOTS, ids=lambda bot: bot.kind)
@settings(max_examples=25)
@given(rules=well_typed_rules.filter(lambda rules: "hands" not in rules), seed=seeds)
def test_no_choice_depends_on_a_hidden_card(bot, rules, seed):
    one, other = (under(rules, hands=hands, seed=seed) for hands in two_deals(seed))
    while not one.finished and len(one.hands["red"]) > 9:
        move = one.legal_moves[0]
        if one.to_move == "blue":
            move = choose_move(one, bot)
            assert choose_move(other, bot) == move
        if move not in other.legal_moves or (
            move.verb == "play" and move.subject not in two_deals(seed)[1][one.to_move]
        ):
            return
        one, other = one.play(move), other.play(move)


def test_nor_does_a_choice_in_the_draft_but_open_hands_are_used():
    def choices(**keys):
        return [
            {
                choose_move(match_of(hands=hands, seed=seed, **keys), BOTS[2])
                for hands in two_deals(seed)
            }
            for seed in range(6)
        ]

    assert all(len(both) == 1 for both in choices(variant="advanced"))
    assert any(len(both) == 2 for both in choices(**{"with": ["open-hands"]}))


@pytest.mark.parametrize(("rules", "captures"), [("", True), ("lowest wins", False)])
def test_greedy_takes_the_best_lead(rules, captures):
    board = {"A1": {"card": "5-5-5-5", "owner": "red"}}
    for seed in range(8):
        match = under(
            rules,
            hands={"blue": ["1-1-1-1", "9-9-9-9"], "red": ["1-1-1-1"]},
            board=board,
            seed=seed,
        )
        assert (match.play(choose_move(match, BOTS[1])).scores["red"] == 0) == captures


@pytest.mark.parametrize("variant", SHIPPED_ONLY.variants(), ids=lambda variant: variant.id)
def test_every_bot_plays_every_variant(variant):
    match = match_of(variant=variant.id, players=COLORS if variant.id == "teams" else COLORS[:2])
    while not match.finished:
        match = match.play(choose_move(match, BOTS[len(match.moves) % 3]))
    assert match.winners


def test_search_beats_greedy():
    setup = setup_of(match_of(seed=0))
    experiment = Experiment(
        setup,
        (setup.destiny,),
        (NAMED_BOTS["search"], NAMED_BOTS["greedy"]),
        60,
        rotates_bots=True,
        audits_rules=False,
    )
    with workers() as pool:
        assert Report(finish(experiment, pool)).first_bot.value >= 0.85
