import random
import re

import pytest
from hypothesis import assume, given, settings
from random_rules import random_games, seeds, well_typed_rules
from support import SHIPPED_ONLY, match_of, under

from rulespec.bots.memory import Memory
from rulespec.bots.players import NAMED_BOTS, Bot, choose_move, patience, steps_per_turn
from rulespec.bots.trying import UNSURE, best_line
from rulespec.content.models import COLORS
from rulespec.engine.core.state import working_state
from rulespec.engine.match import decision_of, setup_of, turn_state_of
from rulespec.lab.experiment import Experiment
from rulespec.lab.figures import Report
from rulespec.lab.learning import move_of
from rulespec.lab.running import finish, workers

BOTS = [
    NAMED_BOTS["random"],
    NAMED_BOTS["greedy"],
    Bot("search", "search", 200),
    NAMED_BOTS["skilled"],
]
CARDS = [card.id for card in SHIPPED_ONLY.deck("standard").cards]


def two_deals(seed):
    """Blue's hand, and the first cards that Red will play, are the same in both."""
    cards = random.Random(seed).sample(CARDS, len(CARDS))
    return [
        {"blue": cards[:12], "red": cards[12:15] + rest} for rest in (cards[15:24], cards[24:33])
    ]


pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("short_lessons")]


@pytest.mark.parametrize("bot", BOTS, ids=lambda bot: bot.kind)
@settings(max_examples=12)
@given(
    rules=well_typed_rules.filter(lambda rules: not re.search("hands|draw|deal|discard", rules)),
    seed=seeds,
)
def test_no_choice_depends_on_a_hidden_card(bot, rules, seed):
    one, other = (under(rules, hands=hands, seed=seed) for hands in two_deals(seed))
    while not one.finished and len(one.hands["red"]) > 9:
        move = one.legal_moves[0]
        if one.to_move == "blue":
            move = move_of(one, bot)
            assert move_of(other, bot) == move
        if move not in other.legal_moves or (
            move.verb == "play" and move.subject not in two_deals(seed)[1][one.to_move]
        ):
            return
        one, other = one.play(move), other.play(move)


@pytest.mark.parametrize("rules", ["on turn end then pass hands", "on place then hide card"])
def test_nor_does_skilled_weigh_the_hand_that_it_will_be_passed_or_a_face_down_card(rules):
    for seed in range(8):
        moves = set()
        for hands in two_deals(seed):
            board = {"B2": {"card": hands["red"].pop(), "owner": "red", "hidden": True}}
            moves.add(move_of(under(rules, hands=hands, board=board, seed=seed), BOTS[3]))
        assert len(moves) == 1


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
        match = match.play(choose_move(match, BOTS[len(match.moves) % len(BOTS)]))
    assert match.winners


def merits(match):
    """Of every play, each tried in full."""
    turn = turn_state_of(match)
    game, memory = turn.program.game, Memory(seat=turn.position.mover)
    start, trial = (working_state(game, turn.position) for _each in range(2))
    return {
        move: best_line(game, start, trial, memory, decision_of(match, move)[0], 0, 64)
        for move in match.legal_moves
    }


def assert_greedy_is_best(match):
    while not match.finished and len(match.moves) < 40:
        move, turn = choose_move(match, BOTS[1]), turn_state_of(match)
        if (
            not turn.question
            and not turn.position.hidden
            and UNSURE not in (found := merits(match)).values()
        ):
            assert found[move] == max(found.values())
        match = match.play(move)


@settings(max_examples=120)
@given(random_games)
def test_greedys_shortcuts_never_cost_it_the_best_play(game):
    match = match_of(**game)
    assume(
        steps_per_turn(turn_state_of(match).program) < 5000
        and patience(turn_state_of(match).program)[0] > 1
    )
    assert_greedy_is_best(match)


@pytest.mark.parametrize("destiny", ["eruption", "gold-rush", "cangaco", "capoeira", "full-moon"])
def test_nor_under_shipped_abilities(destiny):
    small = {"extends": "folklore", "hands": {2: 6}, "board": {"area": "A1:E4"}}
    legends = [card.id for card in SHIPPED_ONLY.deck("folklore").own_cards]
    for seed in range(3):
        cards = random.Random(seed).sample(legends + CARDS[:10], 12)
        assert_greedy_is_best(
            match_of(variant=small, destiny=destiny, hands={"blue": cards[:6], "red": cards[6:]})
        )


def test_a_bot_answers_well_out_of_turn():
    match = under(
        "on place then opponents may award 5 to opponents",
        hands={"blue": ["1-1-1-1"], "red": ["1-1-1-1"]},
    )
    asked = match.play("play 1-1-1-1 A1")
    assert asked.to_move == "red"
    assert {str(choose_move(asked, bot)) for bot in BOTS[1:]} == {"yes"}


@pytest.mark.parametrize(
    ("house_rules", "least"),
    [([], 0.85), (["dice"], 0.6), (["draw-as-you-go"], 0.6), (["fog"], 0.6)],
)
def test_search_beats_greedy(house_rules, least):
    setup = setup_of(match_of(seed=0, **{"with": house_rules}))
    bots = (NAMED_BOTS["search"], NAMED_BOTS["greedy"])
    experiment = Experiment(
        setup, (setup.destiny,), bots, 80, rotates_bots=True, audits_rules=False
    )
    with workers() as pool:
        won = Report(finish(experiment, pool)).first_bot.value

    assert won >= least
