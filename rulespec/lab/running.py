"""Plays an experiment's batches on threads or on a Dask cluster, and adds them up."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice, pairwise
from typing import Protocol

from ..bots.skill import Skill
from .batches import Batch, Counts, added, play_batch
from .cluster import cluster_at
from .experiment import Experiment
from .learning import skill_in


class Workers(Protocol):
    count: int

    def start(self, batch: Batch) -> Future[Counts]: ...

    def counts(self, future: Future[Counts]) -> Counts: ...


@dataclass
class _Threads:
    executor: Executor
    count: int

    def start(self, batch: Batch) -> Future[Counts]:
        return self.executor.submit(play_batch, batch)

    def counts(self, future: Future[Counts]) -> Counts:
        return future.result()


@contextmanager
def workers(jobs: int | None = None, cluster: str | None = None) -> Iterator[Workers]:
    if cluster:
        with cluster_at(cluster) as remote:
            yield remote
        return
    count = jobs or os.cpu_count() or 1
    executor = ThreadPoolExecutor(count, thread_name_prefix="lab")
    try:
        yield _Threads(executor, count)
    finally:
        executor.shutdown(cancel_futures=True)


@dataclass(frozen=True)
class Results:
    """The counts so far, by the destiny's place in the experiment."""

    experiment: Experiment
    counts: dict[int, Counts] = field(default_factory=dict)
    audited_games: dict[int, int] = field(default_factory=dict)
    seconds: float = 0.0  # spent playing, and not learning
    is_settled: bool = False  # it ended at one of the experiment's stops

    @property
    def games(self) -> int:
        return sum(int(counts["games"]) for counts in self.counts.values())

    @property
    def total(self) -> Counts:
        return reduce(added, self.counts.values())

    def plus(self, batch: Batch, more: Counts, seconds: float) -> "Results":
        index = batch.job.first % batch.job.stride
        audited = self.audited_games.get(index, 0) + (batch.job.count if batch.job.keeps_log else 0)
        return replace(
            self,
            counts=self.counts | {index: added(self.counts.get(index), more)},
            audited_games=self.audited_games | {index: audited},
            seconds=seconds,
        )


def run(
    experiment: Experiment,
    pool: Workers,
    is_enough: Callable[[Results], bool] = lambda _results: False,
) -> Iterator[Results]:
    """The results after each batch. At each of the experiment's stops, `is_enough` may end it."""
    # An empty batch loads or compiles the engine, which is no part of the time spent playing.
    pool.counts(pool.start(experiment.batch(0, 0)))
    results, began, skills = Results(experiment), 0.0, dict[int, Skill]()

    def with_skill(batch: Batch) -> Batch:
        """Each destiny is learnt when its turn comes, so that figures arrive meanwhile."""
        nonlocal began
        index = batch.job.first % batch.job.stride
        if experiment.learns and index not in skills:
            paused = time.perf_counter()
            skills[index] = skill_in(
                experiment,
                index,
                lambda some: [counts for _one, counts in _played(iter(some), pool)],
            )
            began += time.perf_counter() - paused
        return replace(batch, skill=skills.get(index))

    for start, end in pairwise([0, *experiment.stops, experiment.games]):
        began, before = time.perf_counter(), results.seconds
        for batch, counts in _played(map(with_skill, experiment.batches(start, end)), pool):
            results = results.plus(batch, counts, before + time.perf_counter() - began)
            yield results
        if end < experiment.games and is_enough(results):
            yield replace(results, is_settled=True)
            return


def _played(batches: Iterator[Batch], pool: Workers) -> Iterator[tuple[Batch, Counts]]:
    """Only a few batches exist at a time, however many are to come."""
    sent: deque[tuple[Batch, Future[Counts]]] = deque()
    try:
        while True:
            for batch in islice(batches, 3 * pool.count - len(sent)):
                sent.append((batch, pool.start(batch)))
            if not sent:
                return
            batch, future = sent.popleft()
            yield batch, pool.counts(future)
    finally:
        for _batch, future in sent:
            future.cancel()


def finish(experiment: Experiment, pool: Workers) -> Results:
    return deque(run(experiment, pool), maxlen=1)[0]
