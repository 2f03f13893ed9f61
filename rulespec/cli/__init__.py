"""The `rulespec` command."""

import io
import sys

import click

from .check import check
from .editor import editor
from .export import export
from .importing import import_
from .replay import replay
from .simulate import simulate
from .test import test


@click.group(
    commands=[editor, check, test, replay, simulate, import_, export],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="rulespec")
def main() -> None:
    """A workbench for designing the card game 4 Lead."""
    # A Windows console or a pipe may lack a name's letters, which must not end the command.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
