"""The listener that Invite opens. It serves the shared tables, and has no way to the editor."""

import os
import socket
import threading

import uvicorn

from ..site import Site
from .gate import guests_only
from .guests.routes import guest_app
from .network import EVERY_ADDRESS, LOOPBACK, addresses_of, bound_socket, machine_names
from .remembered_sharing import public_address, recall, remember

_USUAL_PORTS = range(8601, 8650)
_lock = threading.Lock()


def _host() -> str:
    return os.environ.get("RULESPEC_GUEST_HOST") or EVERY_ADDRESS


def _listener(site: Site) -> socket.socket:
    """On the port of last time if it is free, since links and tunnels name it."""
    last = recall(site.workspace).port
    return bound_socket(_host(), [last, *_USUAL_PORTS] if last else _USUAL_PORTS)


def tunnel_command(site: Site) -> str:
    """For the port that guests use, or will when sharing starts."""
    if not (port := site.sharing.port):
        with _listener(site) as probe:
            port = probe.getsockname()[1]
    (address,) = addresses_of(LOOPBACK if _host() == EVERY_ADDRESS else _host(), port)
    return f"cloudflared tunnel --url {address}"


def set_public_address(site: Site, typed: str) -> None:
    site.sharing.public_address = public_address(typed)
    remember(site.workspace, public_address=site.sharing.public_address)


def waiting_guests(site: Site) -> list[str]:
    """The names of those who were shut out when the editor was last closed."""
    if site.is_shared or not recall(site.workspace).is_on:
        return []
    return list(dict.fromkeys(guest.name for room in site.rooms.listed() for guest in room.guests))


def start_sharing(site: Site) -> None:
    with _lock:
        if site.is_shared:
            return
        listener = _listener(site)
        port = listener.getsockname()[1]
        stopped = threading.Event()
        app = guests_only(site, guest_app(site), machine_names(), stopped)
        config = uvicorn.Config(
            app, interface="asgi3", lifespan="off", ws="none", log_config=None, access_log=False
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), name="guests", daemon=True)
        addresses = addresses_of(_host(), port)

        def stop() -> None:
            stopped.set()
            site.sharing.addresses, site.sharing.port = (), 0
            server.should_exit = True
            site.rooms.wake_all()
            thread.join(5)

        site.sharing.addresses, site.sharing.port, site.sharing.stop = addresses, port, stop
        site.sharing.public_address = (
            site.sharing.public_address or recall(site.workspace).public_address
        )
        remember(site.workspace, port=port, is_on=True)
        thread.start()


def stop_sharing(site: Site) -> None:
    with _lock:
        if site.sharing.addresses:
            site.sharing.stop()
        remember(site.workspace, is_on=False)
