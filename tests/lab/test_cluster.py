"""A cluster that would give other results, or none, is refused in one line."""

import logging

import pytest
from support import command, match_of, mistakes_of

from rulespec.bots.players import NAMED_BOTS
from rulespec.engine.match import setup_of
from rulespec.lab import cluster, running
from rulespec.lab.experiment import Experiment
from rulespec.lab.running import workers

distributed = pytest.importorskip("distributed")


@pytest.fixture
def local(monkeypatch):
    monkeypatch.setattr(cluster, "_PATIENCE_SECONDS", 2)
    options = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": logging.CRITICAL}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, **options) as local:
        yield local


def test_a_worker_with_other_code(local, monkeypatch, workspace):
    monkeypatch.setattr(cluster, "code_mark", lambda: "other")
    told = command("simulate", "--cluster", local.scheduler_address, status=1).output
    assert "Install the same version" in told


@pytest.mark.parametrize(
    ("lose", "told"),
    [
        (lambda local: local.scale(0), "lost all its workers"),
        (lambda local: local.close(), "stopped answering"),
    ],
    ids=["worker", "scheduler"],
)
@pytest.mark.slow
def test_a_part_that_is_lost_during_a_run(local, lose, told):
    setup = setup_of(match_of())
    experiment = Experiment(setup, (setup.destiny,), (NAMED_BOTS["greedy"],) * 2, 10**7)
    with workers(cluster=local.scheduler_address) as pool:
        results = running.run(experiment, pool)
        next(results)
        lose(local)
        assert told in mistakes_of(list, results)[0].message
