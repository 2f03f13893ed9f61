import textwrap
from pathlib import Path
from typing import Any

import click

from .. import grid
from ..content.library import Library
from ..content.models import DEFAULT_FOR
from ..i18n import N_, _
from .common import say, say_json, telling_mistakes
from .lab_options import bots_of, finished, lab_options, plan_of
from .wording import Command


@click.command(cls=Command, help=N_("Invent destinies, play them, and show the best."))
@click.option("--count", type=click.IntRange(1, 30), default=6, metavar="N", help=N_("Default: 6."))
@click.option("--like", metavar="ID", help=N_("Make variations of this destiny."))
@lab_options
def suggest(workspace: Path, as_json: bool, count: int, like: str | None, **options: Any) -> None:
    # Imported here, since numpy is slow to load and the other commands do not need it.
    from ..lab import suggesting
    from ..lab.experiment import plan_experiment
    from ..lab.running import workers

    library = Library(workspace)
    with telling_mistakes(as_json), workers(options["jobs"], options["cluster"]) as pool:
        model = library.destiny(like) if like else None
        plan = plan_of(
            library,
            options | {"destiny": like or "none"},
            model.made_for.id if model else DEFAULT_FOR,
        )
        base = plan_experiment(library, plan, bots_of(options), 1)
        ideas = finished(suggesting.suggest(library, base, count, pool, model)).ideas
    if as_json:
        say_json({"destinies": [idea.to_dict() for idea in ideas]})
        return
    for number, idea in enumerate(ideas, 1):
        say(f"{number}. {grid.cell_name(idea.destiny.cell)}: {idea.text}", "cyan")
        say(textwrap.indent(f"{idea.destiny.rules.text}{idea.figures}\n", "   "))
    if len(ideas) < count:
        say(_("Only {count} were worth keeping. Try another seed.", count=len(ideas)))
