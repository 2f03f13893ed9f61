from pathlib import Path

import click

from ..content.library import Library
from ..content.source import shown_path
from ..i18n import LANGUAGES, N_, _
from ..respelling import respelt_file, save_translation
from .common import say, say_mistake, telling_mistakes, workspace_option
from .wording import Command


@click.command(cls=Command, help=N_("Print a file with its rules in English or in Portuguese."))
@click.argument("file", type=click.Path(path_type=Path), metavar="FILE")
@click.option(
    "--lang",
    type=click.Choice(list(LANGUAGES)),
    required=True,
    help=N_("The language to write them in."),
)
@click.option("--write", is_flag=True, help=N_("Save it in place of printing it."))
@workspace_option
def translate(file: Path, lang: str, write: bool, workspace: Path) -> None:
    with telling_mistakes(is_aside=True):
        translation = respelt_file(Library(workspace), file, lang)
        for warning in translation.warnings:
            say_mistake(warning, is_aside=True)
        if write:
            for warning in save_translation(Library(workspace), file, translation.text):
                say_mistake(warning, is_aside=True)
            say(_("Wrote {path}", path=shown_path(file)))
        else:
            click.echo(translation.text.encode(), nl=False)
