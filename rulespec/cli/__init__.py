"""The `rulespec` command."""

import io
import sys

import click

from ..i18n import N_
from .check import check
from .common import language_option
from .editor import editor
from .export import export
from .importing import import_
from .interpret import interpret
from .replay import replay
from .simulate import simulate
from .suggest import suggest
from .test import test
from .translate import translate
from .tune import tune
from .versions import versions
from .wording import Commands


@click.group(
    cls=Commands,
    help=N_("A workbench for designing the card game 4 Lead."),
    commands=[
        editor,
        check,
        test,
        replay,
        simulate,
        tune,
        suggest,
        interpret,
        translate,
        import_,
        export,
        versions,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="rulespec")
@language_option
def main() -> None:
    # A pipe on Windows takes the local code page, which lacks many of our letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
