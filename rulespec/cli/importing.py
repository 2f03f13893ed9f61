import sys
from pathlib import Path

import click

from ..content.ids import id_from_name, normal_id
from ..content.library import Library
from ..content.source import LARGEST_TEXT_FILE, read_bytes, shown_path
from ..content.storage import Conflict, Storage
from ..errors import Place, refusal
from ..i18n import _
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


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--id", "deck_id", metavar="ID", help="The deck to make or change. Default: the file's name."
)
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
@click.option("--yes", is_flag=True, help="Let a bundle replace files without asking.")
@workspace_option
@json_option
@language_option
def import_(
    file: Path, deck_id: str | None, dry_run: bool, yes: bool, workspace: Path, as_json: bool
) -> None:
    """Read a spreadsheet (CSV, TSV, xlsx, ods) or a bundle into the workspace."""
    from ..content.archives import LARGEST_ARCHIVE
    from ..content.bundles import is_bundle

    with telling_mistakes(as_json):
        name = shown_path(file)
        is_text = file.suffix.lower() in (".csv", ".tsv", ".txt")
        data = read_bytes(file, LARGEST_TEXT_FILE if is_text else LARGEST_ARCHIVE)
        try:
            if is_bundle(data, name):
                _import_bundle(Storage(workspace), data, name, dry_run, yes, as_json)
            else:
                wanted = normal_id(deck_id) if deck_id else id_from_name(file.stem)
                _import_deck(Storage(workspace), data, name, wanted, dry_run, as_json)
        except Conflict:
            message = _("A file changed while it was being imported. Try again.")
            raise refusal(message, Place(name)) from None


def _import_deck(
    storage: Storage, data: bytes, name: str, deck_id: str, dry_run: bool, as_json: bool
) -> None:
    from ..content.sheets.importing import plan_import
    from ..content.writers import card_data

    planned = plan_import(Library(storage.folder), deck_id, data, name)
    if not as_json:
        for warning in planned.warnings:
            say_mistake(warning)
        say("\n".join([*planned.lines, planned.summary]))
    if not dry_run:
        storage.save("deck", deck_id, planned.text, planned.opened)
    if as_json:
        say_json(
            {
                "cards": [
                    {"id": card.id, "name": card.id} | card_data(card) for card in planned.cards
                ],
                "added": [card.id for card in planned.added],
                "changed": [card.id for _old, card in planned.changed],
                "removed": [card.id for card in planned.removed],
                "warnings": [mistake_data(warning) for warning in planned.warnings],
            }
        )
    elif not dry_run:
        say(_("Wrote {path}", path=shown_path(storage.own_path("deck", deck_id))))


def _import_bundle(
    storage: Storage, data: bytes, name: str, dry_run: bool, yes: bool, as_json: bool
) -> None:
    from ..content.bundles import install, read_bundle

    entries = read_bundle(storage, data, name)
    if not as_json:
        say("\n".join(map(str, entries)))
    if not dry_run and not yes and any(entry.status == "replaces" for entry in entries):
        try:
            yes = click.confirm(_("Replace your files?"), err=True)
        except click.Abort:
            click.echo(file=sys.stderr)
        if not yes:
            raise refusal(
                _("Nothing was imported. To replace your files, add `--yes`."), Place(name)
            )
    if not dry_run:
        install(storage, entries)
    if as_json:
        say_json({"files": [{"path": entry.path, "status": entry.status} for entry in entries]})
