"""Starts the editor."""

import gc
import signal
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import streamlit as st
from starlette.middleware import Middleware

from ...content.archives import LARGEST_ARCHIVE
from ...content.source import MEGABYTE
from ...i18n import _
from ...lab import warm_up
from .. import app
from ..site import Site, owner_key, serve_from
from .channel import channel_app
from .gate import Gate
from .guests.routes import guest_app
from .network import EVERY_ADDRESS, LOOPBACK, addresses_of, bound_socket, machine_names

_USUAL_PORTS = range(8501, 8601)
# At Python's usual 700, a full collection stops every few edits of a large deck for 0.3 s.
_OBJECTS_BETWEEN_COLLECTIONS = 30_000
_SETTINGS: dict[str, Any] = {
    # These undo what a user's own Streamlit settings may say.
    "server.baseUrlPath": "",
    "server.sslCertFile": "",
    "server.sslKeyFile": "",
    "server.headless": True,
    "server.showEmailPrompt": False,
    "server.fileWatcherType": "none",
    "server.maxUploadSize": LARGEST_ARCHIVE // MEGABYTE,
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "minimal",
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "logger.hideWelcomeMessage": True,
    "logger.level": "warning",
    # A collection after every click more than doubles the time to redraw.
    "runner.postScriptGC": False,
    "theme.baseFontSize": 15,
    "theme.light.primaryColor": "#157A48",
    "theme.light.textColor": "#241C17",
    "theme.light.backgroundColor": "#FCFAF5",
    "theme.light.secondaryBackgroundColor": "#F0EADD",
    "theme.dark.primaryColor": "#1C8A54",
    "theme.dark.textColor": "#F3EDE2",
    "theme.dark.backgroundColor": "#171310",
    "theme.dark.secondaryBackgroundColor": "#2A231E",
}


def serve(
    workspace: Path,
    port: int | None,
    *,
    open_browser: bool,
    share: bool = False,
    host: str | None = None,
    public_url: str | None = None,
) -> None:
    bound = (host or EVERY_ADDRESS) if share else LOOPBACK
    with bound_socket(bound, [port] if port else _USUAL_PORTS) as probe:
        port = int(probe.getsockname()[1])
    address, *others = [public_url.rstrip("/")] if public_url else addresses_of(bound, port)
    site = Site(workspace, address, owner_key(workspace) if share else None, tuple(others))
    serve_from(site)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # A browser lets a page use the clipboard only on loopback or over HTTPS.
    is_here = bound in (LOOPBACK, EVERY_ADDRESS) and not address.startswith("https:")
    home, key = (
        f"http://{LOOPBACK}:{port}" if is_here else address,
        (f"/?key={site.owner_key}" if share else ""),
    )
    link = home + key
    names = [urlsplit(address).hostname or "", *machine_names()] if share else []

    @asynccontextmanager
    async def lifespan(_app: st.App) -> AsyncIterator[None]:
        if share:
            print(_("Sharing is on, and traffic is not encrypted. Keep this link to yourself."))
        print(_("Rulespec is at {link}", link=link), flush=True)
        if home != address:
            print(_("From another computer, it is at {link}", link=address + key), flush=True)
        if others:
            print(
                _(
                    "This computer also has these addresses: {addresses}",
                    addresses=", ".join(others),
                ),
                flush=True,
            )
        _before_stopping(site.rooms.close)
        for problem in site.rooms.problems:
            print(problem, file=sys.stderr)
        warm_up.start()
        if open_browser:
            threading.Timer(0.5, webbrowser.open, [link]).start()
        yield

    gate = Middleware(Gate, site=site, guests=guest_app(site), channel=channel_app(), names=names)
    editor = st.App(app.main, middleware=[gate], lifespan=lifespan)
    with suppress(KeyboardInterrupt):
        editor.run(config=_SETTINGS | {"server.address": bound, "server.port": port})


def _before_stopping(prepare: Callable[[], None]) -> None:
    """The server waits for open requests before it tells anyone that it is stopping."""
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(stop := signal.getsignal(number)):

            def prepare_and_stop(*told: Any, stop: Callable[..., object] = stop) -> None:
                stop(*told)
                prepare()

            signal.signal(number, prepare_and_stop)
