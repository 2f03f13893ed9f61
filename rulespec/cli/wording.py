"""The command line in the reader's language: our help, and click's own words."""

import copy
import gettext
import locale
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import click

from ..i18n import LANGUAGES, LOCALE_FOLDER, N_, NN_, _, preferred_language, speaking

# What click says by itself. It looks these up in the default domain.
CLICKS_WORDS = (
    N_("Usage:"), N_("Options"), N_("Commands"), N_("Show this message and exit."), N_("Show the version and exit."),
    N_("Error: {message}"), N_("Try '{command} {option}' for help."), N_("Missing command."), N_("Missing argument"),
    N_("Missing option"), N_("No such option {name!r}."), N_("No such command {name!r}."), N_("Aborted!"), N_("required"),
    N_("Invalid value for {param_hint}: {message}"), N_("Choose from:\n\t{choices}"), N_("{value} is not in the range {range}."),
    NN_("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
    NN_("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    NN_("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
)  # fmt: skip
_PLACEHOLDERS = (
    N_("[OPTIONS]"), N_("COMMAND [ARGS]..."), N_("[PATH]..."), N_("PATH"), N_("FILE"), N_("DIR"), N_("ADDRESS"),
    N_("NAME=N"), N_("NAME=LOW..HIGH"),
)  # fmt: skip


def _translated(part: Any) -> Any:
    shown = copy.copy(part)
    for key in ("help", "metavar", "options_metavar", "subcommand_metavar"):
        if text := getattr(part, key, None):
            setattr(shown, key, _(text))
    if isinstance(part, click.Command):
        shown.params = list(map(_translated, part.params))
    if isinstance(part, click.Group):
        shown.commands = {name: _translated(command) for name, command in part.commands.items()}
    return shown


class Command(click.Command):
    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        click.Command.format_help(_translated(self), ctx, formatter)

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        click.Command.format_usage(_translated(self), ctx, formatter)

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        """Click words it once, in the language of that moment."""
        if option := super().get_help_option(ctx):
            option.help = _("Show this message and exit.")
        return option


class Commands(Command, click.Group):
    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        """Help and usage errors come before any option is read, so the language is found first."""
        language = _language_asked(sys.argv[1:] if args is None else args)
        with speaking(language), _click_speaking(language):
            return super().main(args, *more, **options)


def _language_asked(args: Sequence[str]) -> str:
    """Help follows the system's language. Other output does not, since programs read it."""
    words = [
        word for arg in args for word in (arg.split("=") if arg.startswith("--lang=") else [arg])
    ]
    asked = [value for name, value in pairwise(words) if name == "--lang" and value in LANGUAGES]
    is_help = not args or {"-h", "--help"} & set(args)
    system = (locale.getlocale()[0] or "").lower().replace("portuguese", "pt")
    return asked[-1] if asked else preferred_language(system) if is_help else "en"


@contextmanager
def _click_speaking(language: str) -> Iterator[None]:
    domain, before = gettext.textdomain(), os.environ.get("LANGUAGE")
    gettext.bindtextdomain(gettext.textdomain("rulespec"), LOCALE_FOLDER)
    os.environ["LANGUAGE"] = language
    try:
        yield
    finally:
        gettext.textdomain(domain)
        os.environ.pop("LANGUAGE") if before is None else os.environ.update(LANGUAGE=before)
