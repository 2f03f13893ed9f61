from pathlib import Path
from typing import Any

import click

from ..content.games.additions import with_additions
from ..content.library import Library
from ..content.models import DEFAULT_VARIANT
from ..content.setup.rulebook import resolve
from ..content.source import shown_path
from ..content.store.storage import Conflict, Storage
from ..errors import refusal
from ..i18n import N_, _
from ..saving import edited, save
from .common import mistake_data, say, say_json, say_mistake, telling_mistakes
from .lab_options import bots_of, finished, lab_options, plan_of, say_table
from .wording import Command


@click.command(cls=Command, help=N_("Search for the change that balances some rules or cards."))
@click.option(
    "--seats",
    is_flag=True,
    help=N_("Turn order, head start and tie-break. Without --players, for every count."),
)
@click.option(
    "--knobs",
    is_flag=True,
    help=N_("The numbers in a destiny or a house rule, and a destiny's cell."),
)
@click.option("--cards", is_flag=True, help=N_("The numbers of the deck's own cards."))
@click.option("--write", is_flag=True, help=N_("Save the first proposal."))
@lab_options
def tune(workspace: Path, as_json: bool, write: bool, **options: Any) -> None:
    # Imported here, since numpy is slow to load and the other commands do not need it.
    from ..lab.running import workers
    from ..lab.tuning import WAYS
    from ..lab.tuning.trials import Trials

    ways = [way for way in WAYS if options[way]]
    if len(ways) != 1:
        raise click.UsageError(_("Give one of --seats, --knobs and --cards."))
    library, storage = Library(workspace), Storage(workspace)
    with telling_mistakes(as_json), workers(options["jobs"], options["cluster"]) as pool:
        made_for = (
            library.load(kind, options[kind]).made_for.id for kind in ("deck",) if options[kind]
        )
        plan = plan_of(library, options, next(made_for, DEFAULT_VARIANT))
        is_for_all = options["seats"] and options["players"] is None and len(bots_of(options)) == 1
        counts = resolve(library, plan).player_counts if is_for_all else ()
        trials = Trials(
            library,
            plan,
            bots_of(options),
            pool,
            counts,
            options["games"],
            with_beginners=not options["bots"],
        )
        tuning = finished(WAYS[ways[0]](trials))
        edits = dict(tuning.proposals[0].edits) if write and tuning.proposals else {}
        game_id = plan.variant.id
        if edits and options["seats"] and not library.is_shipped("variant", game_id):
            text = with_additions(library, game_id, [tuning.proposals[0].details["id"]])
            if text != library.source("variant", game_id).text:
                edits["variant", game_id] = text
        opened = {
            key: library.source(*key).text if key[1] in library.ids(key[0]) else None
            for key in edits
        }
        changes = [edited(*key, text, opened[key]) for key, text in edits.items()]
        try:
            broken = save(storage, changes) if changes else []
        except Conflict:
            raise refusal(_("A file changed during the search, so nothing was written.")) from None
    written = [shown_path(storage.own_path(*key)) for key in edits]
    if as_json:
        say_json(
            {
                "text": tuning.remark,
                "proposals": [proposal.to_dict() for proposal in tuning.proposals],
                "written": written,
                "warnings": [mistake_data(warning) for warning in broken],
            }
        )
        return
    say(tuning.remark)
    for number, proposal in enumerate(tuning.proposals, 1):
        say(f"\n{number}. {proposal.text}")
        say_table(proposal.table)
    say(
        "\n".join(["", *tuning.basis, *(_("Wrote {path}", path=path) for path in written)]).rstrip()
    )
    for warning in broken:
        say_mistake(warning)
