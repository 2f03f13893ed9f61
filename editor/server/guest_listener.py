"""The listener that Invite opens. It serves the shared tables, and has no way to the editor."""

import os
import threading

import uvicorn

from ..site import Site
from .gate import guests_only
from .guests.routes import guest_app
from .network import EVERY_ADDRESS, addresses_of, bound_socket, machine_names

_USUAL_PORTS = range(8601, 8650)
_lock = threading.Lock()


def start_sharing(site: Site) -> None:
    with _lock:
        if site.is_shared:
            return
        host = os.environ.get("RULESPEC_GUEST_HOST") or EVERY_ADDRESS
        listener = bound_socket(host, _USUAL_PORTS)
        stopped = threading.Event()
        app = guests_only(site, guest_app(site), machine_names(), stopped)
        config = uvicorn.Config(
            app, interface="asgi3", lifespan="off", ws="none", log_config=None, access_log=False
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), name="guests", daemon=True)
        addresses = addresses_of(host, listener.getsockname()[1])

        def stop() -> None:
            stopped.set()
            site.sharing.addresses = ()
            server.should_exit = True
            site.rooms.wake_all()
            thread.join(5)

        site.sharing.addresses, site.sharing.stop = addresses, stop
        thread.start()


def stop_sharing(site: Site) -> None:
    with _lock:
        if site.sharing.addresses:
            site.sharing.stop()
