import re
from importlib import import_module
from pathlib import Path

import click

from ..i18n import N_, _
from .common import language_option, telling_mistakes, workspace_option
from .wording import Command


@click.command(cls=Command, help=N_("Open the editor in the browser."))
@workspace_option
@click.option(
    "--port",
    type=click.IntRange(1, 65535),
    metavar="N",
    help=N_("Default: the first free port from 8501."),
)
@click.option("--no-browser", is_flag=True, help=N_("Only print the address."))
@click.option("--share", is_flag=True, help=N_("Let guests on the local network join your tables."))
@click.option(
    "--host", metavar="ADDRESS", help=N_("With --share, the address to listen on. Default: all.")
)
@click.option(
    "--public-url", metavar="URL", help=N_("With --share, the address of a reverse proxy in front.")
)
@language_option
def editor(
    workspace: Path,
    port: int | None,
    no_browser: bool,
    share: bool,
    host: str | None,
    public_url: str | None,
) -> None:
    if (host or public_url) and not share:
        raise click.UsageError(_("--host and --public-url need --share."))
    if public_url and not re.fullmatch(r"https?://[\w.-]+(:\d+)?/?", public_url):
        raise click.UsageError(_("Write --public-url with no path, as in https://games.example."))
    # Imported here, since Streamlit is slow to load and the other commands do not need it.
    server = import_module("rulespec.editor.server.serve")
    with telling_mistakes():
        server.serve(
            workspace.resolve(),
            port,
            open_browser=not no_browser,
            share=share,
            host=host,
            public_url=public_url,
        )
