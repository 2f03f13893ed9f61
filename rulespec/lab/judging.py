"""Is it fair, and what do these rules do? The one standard of the lab, the workbench and `tune`."""

from collections.abc import Generator, Iterator
from dataclasses import replace

from .effects import effect_of
from .experiment import Experiment
from .figures import Report
from .running import Results, Workers, finish, run
from .studies import ENDLESS_GAMES, Progress, bare, is_endless, plain_report, skill_test

_FIRST_LOOK_GAMES = 400
_SHARE_OF_BEGINNERS = 0.1  # of the progress bar


def first_look(experiment: Experiment, pool: Workers) -> Report:
    """A few matches of beginners, who need no time to learn, for a page to show meanwhile."""
    games = min(experiment.games, _FIRST_LOOK_GAMES)
    few = replace(experiment.among_beginners(), games=games, stops=(), audits_rules=False)
    return Report(finish(few, pool), is_first_look=True)


def judge(
    experiment: Experiment,
    pool: Workers,
    comparison: tuple[str, Experiment] | None = None,
    *,
    with_beginners: bool = False,
    with_first_look: bool = False,
) -> Iterator[Progress]:
    """The subject's report has no label. With stops, it ends once the verdict and the effect are sure."""
    if not experiment.has_own_count and is_endless(experiment, pool):
        experiment = replace(experiment, games=ENDLESS_GAMES, stops=(), audits_rules=False)
    others = {
        label: replace(other, games=experiment.games, stops=experiment.stops)
        for label, other in filter(None, [comparison])
    }
    progress = Progress({}, 0)
    if with_first_look and experiment.learns:
        for label, one in ({"": experiment} | others).items():
            report = replace(first_look(one, pool), awaits_comparison=bool(others))
            yield (progress := Progress({**progress.reports, label: report}, 0))
    progress = yield from _side_by_side(experiment, others, pool, progress)
    if with_beginners and experiment.learns and len(set(experiment.bots)) == 1:
        beginners = replace(
            bare(experiment.among_beginners(), experiment.games), stops=experiment.stops
        )
        for results in run(beginners, pool, lambda so_far: Report(so_far).verdict != "unsure"):  # noqa: B007
            yield progress
        subject = replace(progress.reports[""], beginners=Report(results))
        progress = replace(progress, reports={**progress.reports, "": subject})
    yield replace(progress, share_done=1)


def _side_by_side(
    experiment: Experiment, others: dict[str, Experiment], pool: Workers, shown: Progress
) -> Generator[Progress, None, Progress]:
    """The comparison goes first to each stop, so that the subject is never shown without it."""
    skill = finish(skill_test(experiment), pool)
    yield shown
    plain = plain_report(experiment, pool) if experiment.audits_rules else None
    runs = {label: run(one, pool) for label, one in (others | {"": experiment}).items()}
    latest: dict[str, Results] = {}

    def progress(*, is_settled: bool = False) -> Progress:
        ended = {label: replace(one, is_settled=is_settled) for label, one in latest.items()}
        reports = {"": Report(ended[""], skill, plain)} | {n: Report(ended[n]) for n in others}
        done = 1 if is_settled else latest[""].games / experiment.games
        return Progress(reports, done * (1 - _SHARE_OF_BEGINNERS))

    for stop in (*experiment.stops, experiment.games):
        for label, results in runs.items():
            while label not in latest or latest[label].games < stop:
                latest[label] = next(results)
                yield (shown := progress() if "" in latest else shown)
        subject, *baselines = shown.reports.values()
        if "unsure" not in (subject.verdict, *(effect_of(subject, one) for one in baselines)):
            return progress(is_settled=True)
    return shown
