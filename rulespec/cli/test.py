import sys
from pathlib import Path

import click

from ..content.library import Library
from ..i18n import N_, _
from ..review import run_file, yaml_files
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
    cls=Command, help=N_("Run the scenarios in files and folders, or in the whole workspace.")
)
@paths_argument
@workspace_option
@json_option
@language_option
def test(paths: tuple[Path, ...], workspace: Path, as_json: bool) -> None:
    library = Library(workspace)
    passed = failed = 0
    scenarios = []
    for path in yaml_files(library, paths):
        for outcome in run_file(library, path):
            passed, failed = passed + outcome.passed, failed + (not outcome.passed)
            if as_json:
                scenarios.append(
                    {
                        "name": outcome.name,
                        "file": outcome.place.file,
                        "line": outcome.place.line,
                        "passed": outcome.passed,
                        "failures": [mistake_data(mistake) for mistake in outcome.failures],
                    }
                )
            elif not outcome.passed:
                say(_("FAILED {name}", name=outcome.name or outcome.place))
                for mistake in outcome.failures:
                    say_mistake(mistake)
    if as_json:
        say_json({"passed": passed, "failed": failed, "scenarios": scenarios})
    else:
        say(_("{passed} passed, {failed} failed", passed=passed, failed=failed))
    sys.exit(1 if failed else 0)
