"""Under any rules: matches end, replay repeats them, and compiled code plays as plain code does."""

import copy
import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, strategies
from random_rules import random_games, seeds
from support import ROOT, match_of, played_out

from rulespec.bots.memory import Memory
from rulespec.bots.players import NAMED_BOTS
from rulespec.engine.core.state import working_state
from rulespec.engine.match import history, setup_of
from rulespec.lab.batches import play_and_tell
from rulespec.lab.examples import example_match
from rulespec.lab.experiment import Experiment
from rulespec.lab.job import Story, Tally
from rulespec.lab.playing import deal_match, play_match
from rulespec.language.limits import MOST_TURNS


@given(random_games, seeds)
def test_every_match_ends_and_replay_repeats_it(game, seed):
    match = played_out(match_of(**game), seed)
    assert sum(move.verb == "play" for move in match.moves) <= MOST_TURNS
    again = match_of(match.to_yaml())
    assert again.to_dict() == match.to_dict()
    assert [list(map(str, m.events)) for m in history(again)] == [
        list(map(str, m.events)) for m in history(match)
    ]


@pytest.mark.slow
@given(random_games, strategies.sampled_from(["random", "greedy"]))
def test_plain_and_compiled_runs_give_the_same_match(game, bot):
    setup, players = setup_of(match_of(**game)), game["players"]
    experiment = Experiment(
        setup, (setup.destiny,), (NAMED_BOTS[bot],) * len(players), 1, keeps_scores=True
    )
    batch = experiment.batch(0, 1)
    batch = replace(batch, job=replace(batch.job, keeps_log=1))
    counts, compiled = play_and_tell(batch)

    job, story, tally = copy.deepcopy(batch.job), Story(), Tally()
    blank, state, trial = (working_state(batch.game, batch.blank) for _each in range(3))
    deal_match(batch.game, blank, state, job, story)
    play_match(batch.game, state, trial, Memory(), job, story, tally)
    assert story.plays == compiled["plays"].tolist()
    assert story.answers == compiled["answers"].tolist()
    assert tally.final_scores[0] == counts["final_scores"][0].tolist()
    assert np.array_equal(tally.sums, counts["sums"])

    replayed = example_match(experiment, 0)
    assert replayed.finished
    assert list(replayed.scores.values()) == tally.final_scores[0][: len(players)]


@pytest.mark.slow
def test_compiled_code_stays_inside_its_arrays_at_every_limit(cache):
    checked = os.environ | {
        "RULESPEC_CHECK_BOUNDS": "1",
        "NUMBA_CACHE_DIR": str(cache.mkdir("checked-engine")),
        "PYTHONPATH": str(ROOT / "tests"),
    }
    result = subprocess.run(
        [sys.executable, ROOT / "tests/engine/at_the_limits.py"],
        env=checked,
        capture_output=True,
        text=True,
    )
    assert result.stdout.split() == ["inside", "caught"], result.stderr
