import sys
from pathlib import Path

import click

from ..content.library import Library, is_in_shipped_file
from ..i18n import N_, ngettext
from ..review import check_file, yaml_files
from .common import (
    json_option,
    language_option,
    mistake_data,
    paths_argument,
    say,
    say_json,
    say_mistake,
    workspace_option,
)
from .wording import Command


@click.command(
    cls=Command, help=N_("Report every mistake in files and folders, or in the whole workspace.")
)
@paths_argument
@workspace_option
@json_option
@language_option
def check(paths: tuple[Path, ...], workspace: Path, as_json: bool) -> None:
    library = Library(workspace)
    files = yaml_files(library, paths)
    found = {mistake for path in files for mistake in check_file(library, path)}
    if not paths:
        # What ships must go on playing as it does, so a warning there is no one's to mend.
        found = {m for m in found if not (m.is_warning and is_in_shipped_file(m.place))}
    mistakes = sorted(found, key=lambda m: (m.place.file, m.place.line, m.place.column, m.message))
    errors = [mistake for mistake in mistakes if not mistake.is_warning]
    warnings = [mistake for mistake in mistakes if mistake.is_warning]
    if as_json:
        say_json(
            {
                "files": len(files),
                "errors": [mistake_data(mistake) for mistake in errors],
                "warnings": [mistake_data(mistake) for mistake in warnings],
            }
        )
    else:
        for mistake in mistakes:
            say_mistake(mistake)
        counts = [
            ngettext("{count} file checked", "{count} files checked", len(files)),
            ngettext("{count} mistake", "{count} mistakes", len(errors)),
        ]
        if warnings:
            counts.append(ngettext("{count} warning", "{count} warnings", len(warnings)))
        say(", ".join(counts))
    sys.exit(1 if errors else 0)
