from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ..content.library import Library
from ..content.models import DEFAULT_FOR, DEFAULT_VARIANT
from ..i18n import N_, _
from ..language.rule_text import fold
from .common import (
    say,
    say_json,
    telling_mistakes,
)
from .lab_options import bots_of, finished, lab_options, plan_of, say_table
from .wording import Command

_GAMES_FOR_EACH = 2000
_MOST_SWEPT = 200


def _sweep(
    context: click.Context, parameter: click.Parameter, text: str | None
) -> tuple[str, range] | None:
    if text is None:
        return None
    try:
        name, span = text.split("=")
        lowest, highest = map(int, span.split(".."))
    except ValueError:
        raise click.BadParameter(_("Write NAME=LOW..HIGH, as in bonus=0..4.")) from None
    if not 0 <= highest - lowest < _MOST_SWEPT:
        raise click.BadParameter(
            _("Sweep 1 to {limit} values, the lowest first.", limit=_MOST_SWEPT)
        )
    return name, range(lowest, highest + 1)


@click.command(cls=Command, help=N_("Play bot matches and report on balance."))
@click.option(
    "--sweep", callback=_sweep, metavar="NAME=LOW..HIGH", help=N_("Try each value of a knob.")
)
@click.option("--rank", is_flag=True, help=N_("Rank the draft's destinies, fairest first."))
@click.option("--even-seats", is_flag=True, help=N_("Find the head start that evens the seats."))
@lab_options
def simulate(workspace: Path, as_json: bool, **options: Any) -> None:
    # Imported here, since numpy is slow to load and the other commands do not need it.
    from ..lab import studies, summaries
    from ..lab.experiment import plan_experiment
    from ..lab.findings import leans_by_itself
    from ..lab.judging import judge
    from ..lab.running import workers

    if sum(bool(options[name]) for name in ("sweep", "rank", "even_seats")) > 1:
        raise click.UsageError(_("Give only one of --sweep, --rank and --even-seats."))
    library, cure = Library(workspace), []
    options["destiny"] = options["destiny"] or ("draft" if options["rank"] else None)
    options["settings"] |= {options["sweep"][0]: options["sweep"][1][0]} if options["sweep"] else {}
    with telling_mistakes(as_json), workers(options["jobs"], options["cluster"]) as pool:
        plan = plan_of(library, options, DEFAULT_FOR if options["rank"] else DEFAULT_VARIANT)
        experiment = plan_experiment(
            library, plan, bots_of(options), options["games"] or _GAMES_FOR_EACH
        )
        if options["sweep"]:
            knob = fold(options["sweep"][0])
            swept = studies.sweep(experiment, knob, options["sweep"][1])
            summary = summaries.of_sweep(knob, finished(studies.study(swept, pool)).reports)
        elif options["rank"]:
            each = studies.each_destiny(experiment)
            summary = summaries.of_ranking(
                finished(studies.study(each, pool, with_warnings=True)).reports
            )
        elif options["even_seats"]:
            summary = summaries.of_head_start(
                finished(studies.even_the_seats(experiment, pool)).reports
            )
        else:
            experiment = replace(experiment, weighs_abilities=experiment.has_abilities)
            experiment = experiment if options["games"] else experiment.until_sure()
            comparison = next(iter(studies.comparisons(library, plan, experiment).items()), None)
            steps = judge(experiment, pool, comparison, with_beginners=not options["bots"])
            reports = finished(steps).reports
            summary = summaries.of_balance(reports)
            if leans_by_itself(reports[""], reports[comparison[0]] if comparison else None):
                cure = [_("`rulespec tune --seats` finds a house rule that evens it.")]
    if as_json:
        say_json(summary.data)
        return
    # A sweep's table comes before the sentence that sums it up.
    first, last = ([], summary.sentences) if options["sweep"] else (summary.sentences + cure, [])
    say("\n".join([*first, *[""] * bool(first), *summary.basis]))
    for table in summary.tables:
        say()
        say_table(table)
    if last:
        say("\n".join(["", *last]))
