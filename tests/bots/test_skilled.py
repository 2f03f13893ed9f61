"""The skilled bot learns whatever rules it is given."""

from dataclasses import replace

import pytest
from reports import experiment_of
from support import match_of

from rulespec.bots.players import NAMED_BOTS
from rulespec.lab import learning
from rulespec.lab.examples import example_match
from rulespec.lab.figures import Report
from rulespec.lab.running import finish, workers
from rulespec.lab.studies import bare

pytestmark = pytest.mark.slow

SKILLED = NAMED_BOTS["skilled"]


def report_on(experiment):
    with workers() as pool:
        return Report(finish(bare(experiment, experiment.games), pool))


@pytest.mark.parametrize(
    ("keys", "least"),
    [
        ({}, 0.92),
        ({"with": [{"rules": "duel: capture when attack < defense"}]}, 0.9),
        ({"with": ["misere"]}, 0.9),
        ({"with": [{"rules": "attack + 9 when number <= 2"}]}, 0.88),
        (
            {
                "with": [
                    {
                        "rules": "on place when card.north = 7 and card in border then award 3 to player"
                    }
                ]
            },
            0.8,
        ),
        ({"deck": "folklore"}, 0.88),
    ],
    ids=["basic", "lower captures", "lowest wins", "odd duels", "a prize", "abilities"],
)
def test_it_beats_greedy(keys, least):
    experiment = experiment_of(games=1000, bots="skilled,greedy", variant="basic", **keys)
    assert report_on(replace(experiment, rotates_bots=True)).first_bot.value >= least


def test_the_same_rules_make_the_same_player_whatever_the_seed(short_lessons):
    def weights(seed):
        learning._remembered.clear()
        return learning.skill_in(experiment_of(bots="skilled", seed=seed), 0).weights

    assert weights(1) == weights(2)


def test_an_example_is_the_match_that_was_counted(short_lessons):
    experiment = experiment_of(games=30, bots="skilled")
    margin, number = report_on(experiment).records["margin"]
    scores = example_match(experiment, number).scores.values()
    assert max(scores) - min(scores) == margin


def test_at_a_table_it_keeps_its_weak_side_from_a_free_cell():
    # Nothing can be captured yet, so a greedy bot would play anywhere.
    for seed in range(5):
        match = match_of(hands={"blue": ["9-9-1-1"] * 6, "red": ["5-5-5-5"] * 6}, seed=seed)
        after = match.play(learning.move_of(match, SKILLED))
        assert all(after.play(reply).scores["blue"] == 1 for reply in after.legal_moves)


def test_it_drafts_and_plays_with_no_deck_to_learn_from(short_lessons):
    small = {"board": {"area": "A1:C3"}, "rules": "capture when attack > defense"}
    hands = {"blue": ["1-2-3-4"] * 2, "red": ["4-3-2-1"] * 2}
    for match in (match_of(variant="advanced"), match_of(variant=small, hands=hands)):
        while not match.finished:
            match = match.play(learning.move_of(match, SKILLED))
        assert match.winners
