"""The few addresses that a guest can reach, all beneath one invitation."""

import asyncio
import secrets
from itertools import count
from typing import Any

from markupsafe import Markup
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from ....drawing.fonts import BOLD_FONT, REGULAR_FONT
from ....drawing.icons import ICON_PATH, icon_file
from ....errors import RulespecError
from ....i18n import LANGUAGES, _, preferred_language, speaking
from ....tables.room import Room, secret
from ...board.perspective import Viewing
from ...site import GUEST_PATH, Site
from ...ui.assets import TABLE_SCRIPTS, TABLE_STYLES, assets
from ..bodies import json_object
from ..gate import COOKIE_SECONDS, is_encrypted, is_owner, is_shut_out
from .commands import carry_out
from .room_page import room_view
from .visit import Visit

_COOKIE = "rulespec-guest"
_LARGEST_MESSAGE = 16_384
_WAITING_SECONDS = 25
# How soon a change that another editor made in the same workspace is noticed.
_LOOKING_SECONDS = 2
_PRIVATE = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
}
_PAGE = Markup(
    '<!doctype html><html lang="{language}"><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1"><title>{title}</title>'
    '<link rel="icon" href="data:,"><link rel="stylesheet" href="{root}assets/style">'
    '<div class="surface rs"></div><div class="offline" hidden>{offline}</div>'
    '<script type="module" src="{root}assets/script"></script></html>'
)


def _asset(request: Request) -> Response:
    fonts = {
        "font-regular": REGULAR_FONT,
        "font-bold": BOLD_FONT,
    }
    name = request.path_params["name"]
    if name in fonts:
        return FileResponse(fonts[name], headers={"Cache-Control": "max-age=604800"})
    if name == "style":
        return Response(assets(*TABLE_STYLES, "guest.css"), media_type="text/css")
    if name == "script":
        return Response(assets(*TABLE_SCRIPTS, "guest.js"), media_type="text/javascript")
    raise HTTPException(404)


def _icon(request: Request) -> Response:
    if (path := icon_file(request.path_params["code"])) is None:
        raise HTTPException(404)
    return FileResponse(
        path, media_type="image/svg+xml", headers={"Cache-Control": "max-age=604800"}
    )


def _language(request: Request) -> str:
    asked = request.query_params.get("lang", "")
    return (
        asked
        if asked in LANGUAGES
        else preferred_language(request.headers.get("accept-language", ""))
    )


class _Guests:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.viewings: dict[tuple[str, str], Viewing] = {}
        self.run, self.views = secrets.randbits(31), count()

    def _room(self, request: Request) -> Room:
        with speaking(_language(request)):
            try:
                room = self.site.rooms.room(request.path_params["invitation"])
            except RulespecError:
                raise HTTPException(503, _("This table cannot be read. Ask its owner.")) from None
            if room is None or not room.is_shared:
                raise HTTPException(404, _("There is no such table. It may have ended."))
        return room

    def _visit(self, request: Request) -> Visit:
        room, token = self._room(request), request.cookies.get(_COOKIE, "")
        owns = is_owner(self.site, request)
        # Kept only for those who have joined, whose number is limited.
        is_known = room.guest(token) is not None
        key = (room.id, token if is_known else "")
        viewing = self.viewings.setdefault(key, Viewing()) if is_known or owns else Viewing()
        return Visit(self.site, room.id, token, owns, viewing)

    def _view(self, request: Request, visit: Visit | None = None) -> dict[str, Any]:
        stamp = [self.run, next(self.views)]
        with speaking(_language(request)):
            return room_view(visit or self._visit(request)) | {"stamp": stamp}

    def page(self, request: Request) -> Response:
        room, language = self._room(request), _language(request)
        with speaking(language):
            offline, title = _("The connection is lost. Trying again…"), room.table.title
        page = _PAGE.format(language=language, title=title, root=GUEST_PATH, offline=offline)
        return HTMLResponse(page, headers=_PRIVATE)

    def _is_closing(self, request: Request) -> bool:
        return self.site.rooms.is_closing or is_shut_out(request)

    async def view(self, request: Request) -> Response:
        """At once or, with `after`, when the table has changed since that version."""
        rooms, room = self.site.rooms, await run_in_threadpool(self._room, request)
        loop, changed = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            loop.call_soon_threadsafe(changed.set)

        listeners = rooms.listeners.setdefault(room.id, set())
        listeners.add(wake)
        try:
            for _look in range(_WAITING_SECONDS // _LOOKING_SECONDS):
                version = rooms.last_seen(room.id).version
                if self._is_closing(request) or request.query_params.get("after") != str(version):
                    break
                try:
                    await asyncio.wait_for(changed.wait(), _LOOKING_SECONDS)
                except TimeoutError:
                    await run_in_threadpool(self._room, request)
        finally:
            listeners.discard(wake)
        if self._is_closing(request):
            raise HTTPException(503)
        return JSONResponse(await run_in_threadpool(self._view, request), headers=_PRIVATE)

    async def send(self, request: Request) -> Response:
        return await run_in_threadpool(
            self._answer, request, await json_object(request, _LARGEST_MESSAGE)
        )

    def _answer(self, request: Request, message: dict[str, Any]) -> Response:
        # Its body may have taken until after sharing was stopped.
        if is_shut_out(request):
            raise HTTPException(503)
        visit, was_refused = self._visit(request), False
        # The token is made here, and never taken from the browser, which could pick a weak one.
        is_joining = message.get("do") == "join" and visit.guest is None
        if is_joining:
            visit = Visit(self.site, visit.invitation, secret(), visit.is_owner, visit.viewing)
        with speaking(_language(request)):
            visit.viewing.follow(visit.room.table.version, visit.room.match_id)
            try:
                carry_out(visit, message)
            except RulespecError as error:
                was_refused = True
                visit.viewing.tell(error.mistakes[0].message, "error")
        response = JSONResponse(
            self._view(request, visit) | {"wasRefused": was_refused}, headers=_PRIVATE
        )
        if is_joining and not was_refused:
            path = f"{GUEST_PATH}{visit.invitation}"
            response.set_cookie(
                _COOKIE,
                visit.token,
                max_age=COOKIE_SECONDS,
                path=path,
                httponly=True,
                secure=is_encrypted(self.site, request),
            )
        return response


def guest_app(site: Site) -> Starlette:
    guests = _Guests(site)
    routes = [
        Route(GUEST_PATH + "assets/{name}", _asset),
        Route(ICON_PATH + "{code}", _icon),
        Route(GUEST_PATH + "{invitation}", guests.page),
        Route(GUEST_PATH + "{invitation}/view", guests.view),
        Route(GUEST_PATH + "{invitation}/send", guests.send, methods=["POST"]),
    ]
    return Starlette(routes=routes, middleware=[Middleware(GZipMiddleware, compresslevel=1)])
