import sys
import textwrap
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

import click

from ..content.library import Library, is_in_shipped_file
from ..content.setup.checks import plan_for, rules_of
from ..content.setup.rulebook import resolve
from ..content.source import shown_path
from ..errors import RulespecError
from ..i18n import N_, _, ngettext
from ..review import check_file, opened_file, yaml_files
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

_MOST_FILES_READ = 5


def _offer_readings(library: Library, files: Sequence[Path], faulty: Collection[str]) -> None:
    """A line that is no rule may be a sentence."""
    # Imported here, so that a sound workspace is checked no slower.
    from ..language.interpreting.interpreter import Interpreter

    for path in islice((path for path in files if shown_path(path) in faulty), _MOST_FILES_READ):
        with suppress(RulespecError):
            holding, source, content = opened_file(library, path)
            if content is None:
                continue
            interpreter = Interpreter(resolve(holding, plan_for(content)).merged)
            for origin, (best, *_others) in interpreter.mends(
                rules_of(holding, content), source.name
            ):
                place = origin.layer.rules.place(origin.start, origin.end)
                say(
                    f"{place}: " + _("If this means “{sentence}”, write:", sentence=best.sentence),
                    "cyan",
                )
                say(textwrap.indent(best.rules, "    "))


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
        if errors:
            _offer_readings(library, files, {error.place.file for error in errors})
        counts = [
            ngettext("{count} file checked", "{count} files checked", len(files)),
            ngettext("{count} mistake", "{count} mistakes", len(errors)),
        ]
        if warnings:
            counts.append(ngettext("{count} warning", "{count} warnings", len(warnings)))
        say(", ".join(counts))
    sys.exit(1 if errors else 0)
