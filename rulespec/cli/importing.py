import sys
from dataclasses import replace
from pathlib import Path

import click

from ..content.ids import id_from_name, normal_id
from ..content.library import Library
from ..content.source import LARGEST_TEXT_FILE, read_bytes, shown_path
from ..content.store.storage import Conflict, Storage
from ..errors import Mistake, Place, RulespecError, quoted, refusal, with_suggestion
from ..i18n import N_, _
from ..saving import edited, save, what_breaks
from .common import (
    json_option,
    language_option,
    mistake_data,
    say,
    say_json,
    say_mistake,
    telling_mistakes,
    workspace_option,
)
from .wording import Command


def _columns(context: click.Context, parameter: click.Parameter, text: str | None) -> list[str]:
    from ..content.decks.columns import HEADERS, SKIPPED, columns_named

    given = [name.strip() for name in text.split(",")] if text else []
    for name, column in zip(given, columns_named(given), strict=True):
        if column is None and name != SKIPPED:
            raise click.BadParameter(
                with_suggestion(_("There is no column {name}.", name=quoted(name)), name, HEADERS)
            )
    return given


@click.command(
    "import",
    cls=Command,
    help=N_("Read a spreadsheet (CSV, TSV, JSON, xlsx, ods) or a bundle into the workspace."),
)
@click.argument("file", type=click.Path(path_type=Path), metavar="FILE")
@click.option(
    "--id",
    "deck_id",
    metavar="ID",
    help=N_("The deck to make or change. Default: the file's name."),
)
@click.option("--merge", is_flag=True, help=N_("Add and change cards, and remove none."))
@click.option("--dry-run", is_flag=True, help=N_("Show what would change, and write nothing."))
@click.option("--yes", is_flag=True, help=N_("Let a bundle replace files without asking."))
@click.option(
    "--exact",
    is_flag=True,
    help=N_("Let a bundle also replace your versions of files that ship with Rulespec."),
)
@click.option(
    "--columns",
    metavar="A,B,...",
    callback=_columns,
    help=N_("What each column is, as in name,top,right,bottom,left,kind. A - skips one."),
)
@workspace_option
@json_option
@language_option
def import_(
    file: Path,
    deck_id: str | None,
    merge: bool,
    dry_run: bool,
    yes: bool,
    exact: bool,
    columns: list[str],
    workspace: Path,
    as_json: bool,
) -> None:
    from ..content.archives import LARGEST_ARCHIVE
    from ..content.decks.sheet_reader import UnnamedColumns
    from ..content.store.unbundling import is_bundle

    with telling_mistakes(as_json):
        name = shown_path(file)
        is_text = file.suffix.lower() in (".csv", ".tsv", ".txt", ".json")
        data = read_bytes(file, LARGEST_TEXT_FILE if is_text else LARGEST_ARCHIVE)
        try:
            if is_bundle(data, name):
                _import_bundle(Storage(workspace), data, name, dry_run, yes, exact, as_json)
            else:
                wanted = normal_id(deck_id) if deck_id else id_from_name(file.stem)
                _import_deck(
                    Storage(workspace), data, name, wanted, columns, merge, dry_run, as_json
                )
        except UnnamedColumns as error:
            advice = _(
                "Name the columns in the first row, or with {option}, where `-` skips one.",
                option="`--columns name,top,right,bottom,left,kind`",
            )
            first, *others = error.mistakes
            raise RulespecError(
                replace(first, message=f"{first.message} {advice}"), *others
            ) from None
        except Conflict:
            message = _("A file changed while it was being imported. Try again.")
            raise refusal(message, Place(name)) from None


def _import_deck(
    storage: Storage,
    data: bytes,
    name: str,
    deck_id: str,
    columns: list[str],
    merge: bool,
    dry_run: bool,
    as_json: bool,
) -> None:
    from ..content.decks.sheet_import import plan_import
    from ..content.formats.dump import card_data

    planned = plan_import(Library(storage.folder), deck_id, data, name, columns, merges=merge)
    warnings = list(planned.warnings)
    changes = [edited("deck", deck_id, planned.text, planned.opened)]
    warnings += what_breaks(Library(storage.folder), changes) if dry_run else save(storage, changes)
    if not as_json:
        for warning in warnings:
            say_mistake(warning)
        say("\n".join([*planned.lines, planned.summary]))
    if as_json:
        say_json(
            {
                "cards": [
                    {"id": card.id, "name": card.id} | card_data(card) for card in planned.cards
                ],
                "added": [card.id for card in planned.added],
                "changed": [card.id for _old, card in planned.changed],
                "removed": [card.id for card in planned.removed],
                "warnings": [mistake_data(warning) for warning in warnings],
            }
        )
    elif not dry_run:
        say(_("Wrote {path}", path=shown_path(storage.own_path("deck", deck_id))))


def _import_bundle(
    storage: Storage, data: bytes, name: str, dry_run: bool, yes: bool, exact: bool, as_json: bool
) -> None:
    from ..content.store.unbundling import changes_of, read_bundle

    received = read_bundle(storage, data, name, exact=exact)
    entries = received.entries
    if not as_json:
        say("\n".join(map(str, entries)))
        for difference in received.differences:
            say_mistake(Mistake(difference, is_warning=True))
        if any(entry.status == "kept" for entry in entries):
            say(_("To take the sender's versions, add `--exact`."))
    if not dry_run and not yes and any(entry.status == "replaces" for entry in entries):
        try:
            yes = click.confirm(_("Replace your files?"), err=True)
        except click.Abort:
            click.echo(file=sys.stderr)
        if not yes:
            raise refusal(
                _("Nothing was imported. To replace your files, add `--yes`."), Place(name)
            )
    changes, pictures = changes_of(storage, entries)
    if dry_run:
        broken = what_breaks(Library(storage.folder), changes)
    else:
        broken = save(storage, changes, pictures)
    if as_json:
        files = [{"path": entry.path, "status": entry.status} for entry in entries]
        warnings = [mistake_data(warning) for warning in broken]
        say_json({"files": files, "differences": received.differences, "warnings": warnings})
        return
    for warning in broken:
        say_mistake(warning)
