from importlib import import_module
from pathlib import Path

import click

from ..errors import RulespecError
from .common import workspace_option


@click.command()
@workspace_option
@click.option(
    "--port",
    type=click.IntRange(1, 65535),
    metavar="N",
    help="Default: the first free port from 8501.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def editor(workspace: Path, port: int | None, no_browser: bool) -> None:
    """Open the editor in the browser."""
    # Imported here, since Streamlit is slow to load and the other commands do not need it.
    server = import_module("rulespec.editor.server")
    try:
        server.serve(workspace.resolve(), port, open_browser=not no_browser)
    except RulespecError as error:
        raise click.ClickException(str(error)) from None
