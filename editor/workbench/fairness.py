"""A strip of the lab's figures that follows a draft by itself."""

import os
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from ...bots.players import NAMED_BOTS
from ...content.models import COLORS, MatchPlan
from ...content.setup.checks import plan_for
from ...content.store.drafts import Draft
from ...drawing.markup import tag
from ...i18n import _, ngettext
from ...lab import warm_up
from ...lab.experiment import plan_experiment
from ...lab.figures import FIGURE_NAMES, Report
from ...lab.findings import seat_finding
from ...lab.intervals import Estimate
from ...lab.studies import study
from ..ui.background import POLL_MS, Run, warming_notice
from ..ui.html import box, button, quiet, sent
from ..ui.tab import Message, remembered, tab
from .bench import Bench, show_on_bench

_GAMES = 2000


@dataclass
class _Strip:
    players: int = 0
    measured: object = None
    run: Run | None = None


def fairness_strip(draft: Draft) -> None:
    show_on_bench(draft, "fairness", _strip, _heed)


def _heed(_bench: Bench, message: Message) -> None:
    remembered("fairness", _Strip).players = int(message["players"])
    # The playtests beside these figures must follow too.
    tab().touch()


def bot_report() -> Report | None:
    """What the strip has measured so far."""
    run = remembered("fairness", _Strip).run
    return run.progress.reports.get("") if run else None


def _strip(bench: Bench) -> dict[str, Any]:
    strip = remembered("fairness", _Strip)
    counts = bench.rulebook.player_counts if bench.rulebook else []
    players = strip.players if strip.players in counts else min(counts, default=2)
    subject = (bench.parts, players)
    if subject != strip.measured:
        if strip.run:
            strip.run.stop()
        strip.measured, strip.run = subject, _measure(bench, players) if bench.is_sound else None
    run = strip.run
    # Read before the figures, or the last ones could arrive unseen.
    is_going = bool(run and run.is_going)
    report = bot_report()
    if report:
        body = _figures(bench, report)
    elif run and run.error:
        body = quiet(run.error.mistakes[0].message)
    else:
        body = quiet(
            _("The figures appear when the mistakes are mended.")
            if run is None
            else _("Measuring…")
            if warm_up.is_ready()
            else warming_notice()
        )
    switches = (
        button(count, sent("players", players=count), "small" + " primary" * (count == players))
        for count in counts
    )
    title = box("row", tag("h4", _("Is it fair?"), class_="grow"), quiet(_("Players")), *switches)
    done = None if is_going or not report else report.games
    return {
        "html": box("panel stack fairness", title, body, data_done=done),
        "poll": POLL_MS * is_going,
    }


def _measure(bench: Bench, players: int) -> Run:
    plan = plan_for(bench.content, MatchPlan(players=COLORS[:players]))
    # One core is left for the page.
    jobs = max(1, (os.cpu_count() or 1) - 1)
    return Run(
        lambda pool: study(
            {"": plan_experiment(bench.library, plan, [NAMED_BOTS["greedy"]], _GAMES)}, pool
        ),
        jobs,
    )


def _figure(name: str, estimate: Estimate) -> Markup:
    return box("", quiet(name), tag("b", estimate.text), quiet(estimate.span))


def _figures(bench: Bench, report: Report) -> Markup:
    figures = {_("Seat {seat} wins", seat=seat): won for seat, won in enumerate(report.seats(), 1)}
    figures |= {
        _(FIGURE_NAMES[key]): report.figures[key] for key in ("tie_rate", "captures_per_game")
    }
    own = [figure.mattered for figure in report.rules if bench.owns(figure.rule.origin)]
    if own:
        figures[_("Matches that it changes")] = max(own, key=lambda estimate: estimate.value)
    basis = ngettext(
        "{count} match of greedy bots, with 95% intervals.",
        "{count} matches of greedy bots, with 95% intervals.",
        report.games,
    )
    return box(
        "stack",
        box("figures", *(_figure(name, estimate) for name, estimate in figures.items())),
        box(
            "", seat_finding(report), " ", quiet(basis, " ", _("A tie is split among its winners."))
        ),
    )
