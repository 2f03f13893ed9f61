"""Options and output that the commands share."""

import json
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from ..content.disk import finish_interrupted_write
from ..errors import Mistake, RulespecError
from ..i18n import LANGUAGES, N_


def _opened(context: click.Context, parameter: click.Parameter, workspace: Path) -> Path:
    finish_interrupted_write(workspace)
    return workspace


workspace_option = click.option(
    "--workspace",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    callback=_opened,
    metavar="DIR",
    help=N_("The folder with cards/, destinies/ and variants/. Default: the current one."),
)
house_rules_option = click.option(
    "--with",
    "house_rules",
    multiple=True,
    metavar="ID",
    help=N_("A house rule. Repeat it for more."),
)
json_option = click.option("--json", "as_json", is_flag=True, help=N_("Print JSON."))
language_option = click.option(
    "--lang",
    type=click.Choice(list(LANGUAGES)),
    expose_value=False,  # `Commands` has read it
    help=N_("The language of the output."),
)
paths_argument = click.argument(
    "paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]..."
)


def say(text: str = "", color: str | None = None, *, is_aside: bool = False) -> None:
    """Print a line. Users' text may be in it, so it cannot steer the terminal."""
    safe = "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
    click.secho(safe, fg=color, err=is_aside)


def say_json(data: Any) -> None:
    click.echo(json.dumps(data))


def say_mistake(mistake: Mistake, *, is_aside: bool = False) -> None:
    """An aside goes to the error stream, and so keeps out of a file that is being printed."""
    say(str(mistake), "yellow" if mistake.is_warning else "red", is_aside=is_aside)
    if excerpt := mistake.place.excerpt():
        say(textwrap.indent(excerpt, "    "), is_aside=is_aside)


def mistake_data(mistake: Mistake) -> dict[str, Any]:
    place = mistake.place
    return {
        "message": mistake.message,
        "file": place.file,
        "line": place.line or 1,
        "column": place.column or 1,
    }


@contextmanager
def telling_mistakes(as_json: bool = False, *, is_aside: bool = False) -> Iterator[None]:
    """End the command with status 1 if its input has faults, after telling them."""
    try:
        yield
    except RulespecError as error:
        if as_json:
            told = [mistake_data(mistake) for mistake in error.mistakes]
            say_json({"error": told[0], "errors": told})
        for mistake in () if as_json else error.mistakes:
            say_mistake(mistake, is_aside=is_aside)
        sys.exit(1)
