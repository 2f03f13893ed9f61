import sys
from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..bots.players import NAMED_BOTS, Bot
from ..content.library import Library
from ..content.models import DEFAULT_FOR, DEFAULT_VARIANT
from ..errors import quoted, with_suggestion
from ..i18n import N_, _
from ..language.rule_text import fold
from ..workspace import make_plan
from .common import (
    house_rules_option,
    json_option,
    language_option,
    say,
    say_json,
    telling_mistakes,
    workspace_option,
)
from .wording import Command

if TYPE_CHECKING:
    from ..lab.studies import Progress

_MOST_GAMES = 1_000_000_000
_MOST_SWEPT = 200


def _bots(context: click.Context, parameter: click.Parameter, names: str) -> list[Bot]:
    wanted = [name.strip().lower() for name in names.split(",")]
    for name in wanted:
        if name not in NAMED_BOTS:
            raise click.BadParameter(
                with_suggestion(_("There is no bot {name}.", name=quoted(name)), name, NAMED_BOTS)
            )
    return [NAMED_BOTS[name] for name in wanted]


def _knobs(
    context: click.Context, parameter: click.Parameter, settings: Sequence[str]
) -> dict[str, int]:
    try:
        return {name: int(number) for name, number in (setting.split("=") for setting in settings)}
    except ValueError:
        raise click.BadParameter(_("Write NAME=N, as in bonus=3.")) from None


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
@click.option("--variant", metavar="ID", help=N_("Default: basic, or advanced with --rank."))
@click.option("--destiny", metavar="ID", help=N_("Fixes the destiny."))
@house_rules_option
@click.option("--deck", metavar="ID")
@click.option(
    "--set", "knobs", multiple=True, callback=_knobs, metavar="NAME=N", help=N_("Sets a knob.")
)
@click.option(
    "--players", type=int, metavar="N", help=N_("Default: one for each bot, or the fewest allowed.")
)
@click.option(
    "--bots",
    default="greedy",
    callback=_bots,
    metavar="A,B,...",
    help=N_("random, greedy or search. Default: greedy."),
)
@click.option(
    "--games",
    type=click.IntRange(1, _MOST_GAMES),
    default=2000,
    metavar="N",
    help=N_("Default: 2000."),
)
@click.option("--seed", type=int, default=0, metavar="N", help=N_("Default: 0."))
@click.option(
    "--jobs", type=click.IntRange(1, 1024), metavar="N", help=N_("Threads. Default: one a core.")
)
@click.option("--cluster", metavar="ADDRESS", help=N_("A Dask scheduler to play on."))
@click.option(
    "--sweep", callback=_sweep, metavar="NAME=LOW..HIGH", help=N_("Try each value of a knob.")
)
@click.option("--rank", is_flag=True, help=N_("Rank the draft's destinies, fairest first."))
@click.option("--even-seats", is_flag=True, help=N_("Find the head start that evens the seats."))
@workspace_option
@json_option
@language_option
def simulate(workspace: Path, as_json: bool, bots: list[Bot], **options: Any) -> None:
    # Imported here, since numpy is slow to load and the other commands do not need it.
    from ..content.setup.rulebook import resolve
    from ..lab import studies, summaries
    from ..lab.experiment import plan_experiment
    from ..lab.running import workers

    if sum(bool(options[name]) for name in ("sweep", "rank", "even_seats")) > 1:
        raise click.UsageError(_("Give only one of --sweep, --rank and --even-seats."))
    library = Library(workspace)
    variant = options["variant"] or (DEFAULT_FOR if options["rank"] else DEFAULT_VARIANT)
    destiny = options["destiny"] or ("draft" if options["rank"] else None)
    knobs = options["knobs"] | (
        {options["sweep"][0]: options["sweep"][1][0]} if options["sweep"] else {}
    )
    rules = (variant, destiny, options["house_rules"], options["deck"], knobs)

    with telling_mistakes(as_json), workers(options["jobs"], options["cluster"]) as pool:
        players = options["players"]
        if players is None:
            allowed = resolve(library, make_plan(*rules, 2, 0)).player_counts
            players = len(bots) if len(bots) > 1 else min(allowed, default=2)
        plan = make_plan(*rules, players, options["seed"])
        experiment = plan_experiment(library, plan, bots, options["games"])
        if options["sweep"]:
            knob = fold(options["sweep"][0])
            swept = studies.sweep(experiment, knob, options["sweep"][1])
            summary = summaries.of_sweep(knob, _finished(studies.study(swept, pool)).reports)
        elif options["rank"]:
            each = studies.each_destiny(experiment)
            summary = summaries.of_ranking(_finished(studies.study(each, pool)).reports)
        elif options["even_seats"]:
            summary = summaries.of_head_start(
                _finished(studies.even_the_seats(experiment, pool)).reports
            )
        else:
            others = list(studies.comparisons(library, plan, experiment).items())
            both = {"": experiment, **dict(others[:1])}
            summary = summaries.of_balance(
                _finished(studies.study(both, pool, with_skill=True)).reports
            )

    if as_json:
        say_json(summary.data)
        return
    say("\n".join(summary.sentences))
    for table in summary.tables:
        say()
        _say_table([table.heading, *table.rows])


def _finished(steps: Iterator["Progress"]) -> "Progress":
    with click.progressbar(length=1000, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:

        def shown(progress: "Progress") -> "Progress":
            bar.update(round(1000 * progress.share_done) - bar.pos)
            return progress

        return deque(map(shown, steps), maxlen=1)[0]


def _say_table(rows: Sequence[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        cells = (str(cell).ljust(width) for cell, width in zip(row, widths, strict=True))
        say("  ".join(cells).rstrip(), None if number else "cyan")
