import json
import logging
import os
import subprocess
import sys
from statistics import fmean

import pytest
from support import command, match_of, write

from rulespec.bots.players import NAMED_BOTS
from rulespec.engine.match import history, setup_of
from rulespec.lab import learning
from rulespec.lab.examples import example_match
from rulespec.lab.experiment import Experiment
from rulespec.lab.figures import Report
from rulespec.lab.intervals import share
from rulespec.lab.running import finish, workers

pytestmark = pytest.mark.slow


def timeless(data):
    if isinstance(data, dict):
        return {key: timeless(value) for key, value in data.items() if key != "seconds"}
    return [timeless(item) for item in data] if isinstance(data, list) else data


def simulate(*flags):
    return timeless(json.loads(command("simulate", "--json", *flags).stdout))


def test_the_figures_are_those_of_the_matches_played_again():
    setup = setup_of(
        match_of(variant="advanced", destiny="eruption", players=["blue", "red", "green"])
    )
    experiment = Experiment(setup, (setup.destiny,), (NAMED_BOTS["greedy"],) * 3, 40)
    with workers() as pool:
        report = Report(finish(experiment, pool))
    matches = [example_match(experiment, number) for number in range(40)]
    # Two duels of one wave may beat the same card.
    captures = [
        [
            e
            for m in history(match)
            for e in {e.other: e for e in m.events if e.kind == "capture"}.values()
        ]
        for match in matches
    ]
    expected = {
        "tie_rate": fmean(len(match.winners) > 1 for match in matches),
        "margin": fmean(
            scores[-1] - scores[-2]
            for scores in (sorted(match.scores.values()) for match in matches)
        ),
        "captures_per_game": fmean(map(len, captures)),
        "cascade_depth": fmean(max(event.wave for event in events) for events in captures),
    }
    assert {name: report.figures[name].value for name in expected} == pytest.approx(expected)
    wins = [
        fmean((m.players[seat] in m.winners) / len(m.winners) for m in matches) for seat in range(3)
    ]
    assert [seat.value for seat in report.seats()] == pytest.approx(wins)
    assert (
        report.records["captures"][0]
        == len(captures[report.records["captures"][1]])
        == max(map(len, captures))
    )


def test_an_interval_is_wilsons():
    estimate = share(81, 263)
    assert (estimate.low, estimate.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_one_seed_gives_one_report_on_threads_and_on_a_cluster(workspace, short_lessons):
    distributed = pytest.importorskip("distributed")
    flags = ("--variant", "advanced", "--destiny", "whirlwind", "--games", 240, "--seed", 3)
    report = simulate(*flags, "--jobs", 1)
    learning._remembered.clear()
    assert simulate(*flags, "--jobs", 3) == report
    learning._remembered.clear()
    with distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        silence_logs=logging.ERROR,
    ) as cluster:
        assert simulate(*flags, "--cluster", cluster.scheduler_address) == report
    assert simulate(*flags[:-1], 4)["seats"] != report["seats"]


def test_a_dead_rule_is_flagged_and_changes_no_figure(workspace):
    write(workspace, "variants/idle.yaml", "rules: |\n  attack + 0\n  protect when turn > 99\n")
    report = simulate("--with", "idle", "--games", 200, "--bots", "greedy")
    idle = [
        (rule["held"]["share"], rule["changed_outcome"]["share"]) for rule in report["rules"][2:]
    ]
    assert idle == [(1, 0), (0, 0)]
    assert sum("changed nothing" in finding for finding in report["findings"]) == 2
    assert report["seats"] == report["comparison"]["seats"]


def test_few_matches_support_no_claim(workspace):
    assert "too few" in simulate("--games", 10)["findings"][0]


def test_a_sweep_turns_the_knob(workspace):
    low, high = simulate("--destiny", "high-ground", "--sweep", "bonus=0..1", "--games", 600)[
        "sweep"
    ]
    assert low["captures_per_game"] < high["captures_per_game"]


def test_the_ranking_has_every_destiny_and_none_is_dead(workspace):
    ranking = simulate("--rank", "--games", 40, "--bots", "greedy")["ranking"]
    assert len(ranking) == 24
    for entry in ranking:
        own = [
            rule for rule in entry["rules"] if not rule["source"].startswith(("Basic", "Advanced"))
        ]
        assert all(rule["changed_outcome"]["share"] > 0 for rule in own), entry["destiny"]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("variant", ["basic", "advanced"])
def test_fair_start_brings_each_seat_within_six_points(workspace, variant, players):
    report = simulate(
        "--variant",
        variant,
        "--with",
        "fair-start",
        "--players",
        players,
        "--games",
        2400,
        "--bots",
        "greedy",
    )
    assert max(abs(seat["win_share"] - 1 / players) for seat in report["seats"]) < 0.06


def test_a_damaged_compile_cache_costs_only_time(workspace):
    program = "from rulespec.engine.compiled.entry import entry_point\n@entry_point\ndef twice(n):\n    return 2 * n\nprint(twice(21))"
    path, apart = write(workspace, "tiny.py", program), os.environ | {"NUMBA_CACHE_DIR": "cache"}
    assert subprocess.check_output([sys.executable, path], env=apart).strip() == b"42"
    (cached,) = workspace.rglob("*.nbc")
    cached.write_bytes(cached.read_bytes()[:1000])
    assert subprocess.check_output([sys.executable, path], env=apart).strip() == b"42"
