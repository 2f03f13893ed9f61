"""What the commands that play bot matches share."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import click

from ..bots.players import NAMED_BOTS, Bot
from ..content.ids import normal_id
from ..content.library import Library
from ..content.models import DEFAULT_VARIANT, Kind, MatchPlan
from ..content.setup.rulebook import resolve
from ..errors import quoted, with_suggestion
from ..i18n import N_, _
from ..workspace import make_plan
from .common import house_rules_option, json_option, language_option, say, workspace_option

if TYPE_CHECKING:
    from ..lab.summaries import FigureTable


class _Progress(Protocol):
    @property
    def share_done(self) -> float: ...


Step = TypeVar("Step", bound=_Progress)


def _bots(
    context: click.Context, parameter: click.Parameter, names: str | None
) -> list[Bot] | None:
    if names is None:
        return None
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


_OPTIONS = (
    click.option(
        "--variant",
        metavar="ID",
        help=N_(
            "Default: the one that the rules are `for`; else basic or, for a draft's destinies, advanced."
        ),
    ),
    click.option("--destiny", metavar="ID", help=N_("Fixes the destiny.")),
    house_rules_option,
    click.option("--deck", metavar="ID"),
    click.option(
        "--set",
        "settings",
        multiple=True,
        callback=_knobs,
        metavar="NAME=N",
        help=N_("Sets a knob."),
    ),
    click.option(
        "--players",
        type=int,
        metavar="N",
        help=N_("Default: one for each bot, or the fewest allowed."),
    ),
    click.option(
        "--bots",
        callback=_bots,
        metavar="A,B,...",
        help=N_("random, greedy, skilled or search. Default: skilled, checked with greedy."),
    ),
    click.option(
        "--games",
        type=click.IntRange(1, 10**9),
        metavar="N",
        help=N_("Default: as many as the answer needs."),
    ),
    click.option("--seed", type=int, default=0, metavar="N", help=N_("Default: 0.")),
    click.option(
        "--jobs",
        type=click.IntRange(1, 1024),
        metavar="N",
        help=N_("Threads. Default: one a core."),
    ),
    click.option("--cluster", metavar="ADDRESS", help=N_("A Dask scheduler to play on.")),
    workspace_option,
    json_option,
    language_option,
)


def lab_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def bots_of(options: dict[str, Any]) -> list[Bot]:
    return options["bots"] or [NAMED_BOTS["skilled"]]


def _made_for(library: Library, options: dict[str, Any]) -> str | None:
    """The variant that the destiny's file, or else a house rule's, says that it is `for`."""
    named: list[tuple[Kind, str]] = [("destiny", options["destiny"] or "")]
    named += [("variant", name) for name in reversed(options["house_rules"])]
    for kind, name in named:
        if normal_id(name) in library.ids(kind):
            content = library.load(kind, normal_id(name))
            if content.node and content.node.child("for"):
                return content.made_for.id
    return None


def plan_of(library: Library, options: dict[str, Any], variant: str = DEFAULT_VARIANT) -> MatchPlan:
    rules = (
        options["variant"] or _made_for(library, options) or variant,
        options["destiny"],
        options["house_rules"],
        options["deck"],
        options["settings"],
    )
    players, bots = options["players"], bots_of(options)
    if players is None:
        allowed = resolve(library, make_plan(*rules, 2, 0)).player_counts
        players = len(bots) if len(bots) > 1 else min(allowed, default=2)
    return make_plan(*rules, players, options["seed"])


def finished(steps: Iterator[Step]) -> Step:
    with click.progressbar(length=1000, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:

        def shown(progress: Step) -> Step:
            bar.update(round(1000 * progress.share_done) - bar.pos)
            return progress

        return deque(map(shown, steps), maxlen=1)[0]


def say_table(table: "FigureTable") -> None:
    rows = [table.heading, *table.rows]
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        cells = (str(cell).ljust(width) for cell, width in zip(row, widths, strict=True))
        say("  ".join(cells).rstrip(), None if number else "cyan")
