"""Decides who may reach what, before Streamlit or a guest's route sees the request."""

import secrets
import threading
from collections.abc import Collection
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from ...i18n import _, preferred_language, speaking
from ..site import CHANNEL_PATH, GUEST_PATH, Site

COOKIE_SECONDS = 365 * 24 * 3600
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_POLICY_VIOLATION = 1008
_BY_THE_GUESTS_DOOR = "rulespec.guest"
_FORWARDING_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto")


def _owner_cookie(key: str) -> str:
    """Cookies take no notice of the port, so each workspace's has its own name."""
    return f"rulespec-owner-{sha256(key.encode()).hexdigest()[:8]}"


def _is_key(offered: str, key: str) -> bool:
    return secrets.compare_digest(offered.encode(), key.encode())


def is_owner(site: Site, connection: HTTPConnection) -> bool:
    key = site.owner_key
    if connection.scope.get(_BY_THE_GUESTS_DOOR):
        return False
    return key is None or _is_key(connection.cookies.get(_owner_cookie(key), ""), key)


def is_shut_out(connection: HTTPConnection) -> bool:
    """Whether it came by a listener for guests that has since been stopped."""
    stopped: threading.Event | None = connection.scope.get(_BY_THE_GUESTS_DOOR)
    return stopped is not None and stopped.is_set()


def _public_address(site: Site, connection: HTTPConnection) -> str:
    """Only the guests' door goes by it."""
    return site.sharing.public_address if connection.scope.get(_BY_THE_GUESTS_DOOR) else ""


def is_encrypted(site: Site, connection: HTTPConnection) -> bool:
    """Whether the browser came by HTTPS, to us or to the proxy in front."""
    host = connection.headers.get("host", "").lower()
    address = (_public_address(site, connection) or site.address).lower()
    return connection.scope.get("scheme") == "https" or (
        address.startswith("https://")
        and address in (f"https://{host}", f"https://{host}:443", connection.headers.get("origin"))
    )


class Gate:
    """`names` are the host names, beside loopback's, that this editor goes by."""

    def __init__(
        self, app: ASGIApp, site: Site, guests: ASGIApp, channel: ASGIApp, names: Collection[str]
    ) -> None:
        self.app, self.site, self.guests, self.channel = app, site, guests, channel
        self.names = {*_LOOPBACK_NAMES, *names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        with speaking(preferred_language(connection.headers.get("accept-language", ""))):
            answer = self._answer(connection)
        if scope["type"] == "websocket" and answer is not self.app:
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
        else:
            await answer(scope, receive, send)

    def _answer(self, connection: HTTPConnection) -> ASGIApp:
        host = connection.headers.get("host", "").lower()
        if not self._is_ours(host, connection):
            return PlainTextResponse(_("This editor does not go by that host name."), 400)
        # Also because Streamlit answers a foreign origin by looking up its own outside address.
        origin = connection.headers.get("origin")
        # Some tunnels put our own address in `Host`.
        ours = (f"http://{host}", f"https://{host}", _public_address(self.site, connection) or None)
        if origin is not None and origin.lower() not in ours:
            return PlainTextResponse(_("Another site cannot use this editor."), 403)
        if connection.scope["path"].startswith(GUEST_PATH):
            return self.guests
        key = self.site.owner_key
        if key and _is_key(connection.query_params.get("key", ""), key):
            return self._welcome(key, is_encrypted(self.site, connection))
        # With no key, the owner is whoever is at this computer, and a tunnel would make that anyone.
        is_tunnelled = not key and any(name in connection.headers for name in _FORWARDING_HEADERS)
        if is_owner(self.site, connection) and not is_tunnelled:
            return self.channel if connection.scope["path"].startswith(CHANNEL_PATH) else self.app
        message = _("Only the owner's link opens this editor. To play, ask for an invitation.")
        return PlainTextResponse(message, 403)

    def _is_ours(self, host: str, connection: HTTPConnection) -> bool:
        is_shared = self.site.owner_key or connection.scope.get(_BY_THE_GUESTS_DOOR)
        try:
            name = urlsplit(f"//{host}").hostname or ""
            # Another site can point its own name at this machine, but cannot borrow a bare address.
            public = urlsplit(_public_address(self.site, connection)).hostname
            return name in self.names or name == public or bool(is_shared and ip_address(name))
        except ValueError:
            return False

    def _welcome(self, key: str, is_secure: bool) -> Response:
        response = RedirectResponse("/", 303)
        response.set_cookie(
            _owner_cookie(key), key, max_age=COOKIE_SECONDS, httponly=True, secure=is_secure
        )
        return response


def guests_only(
    site: Site, guests: ASGIApp, names: Collection[str], stopped: threading.Event
) -> ASGIApp:
    """For a listener with no editor behind it, where no one is the owner."""
    gate = Gate(PlainTextResponse("", 404), site, guests, PlainTextResponse("", 404), names)

    async def door(scope: Scope, receive: Receive, send: Send) -> None:
        await gate({**scope, _BY_THE_GUESTS_DOOR: stopped}, receive, send)

    return door
