"""The one route by which the owner's surfaces send what the user did, and are drawn again."""

from collections.abc import Mapping
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ...content.source import LARGEST_TEXT_FILE
from ..site import CHANNEL_PATH
from ..ui.surface import view_of
from ..ui.tab import Tab, tab_with
from ..ui.widgets import as_refusal
from .bodies import json_object

_LARGEST_REQUEST = 4 * LARGEST_TEXT_FILE


def _answer(its_tab: Tab, request: Mapping[str, Any]) -> dict[str, Any]:
    """Each message is handled once and in order, however often it is sent."""
    with its_tab.entered():
        sender, faults = str(request["sender"]), {}
        for serial, key, message in request["messages"]:
            if serial <= its_tab.heard.get(sender, 0):
                continue
            its_tab.heard[sender] = serial
            try:
                handle = its_tab.surfaces[key].handle if key in its_tab.surfaces else None
                if handle:
                    handle(message)
            except Exception as error:
                faults[key] = as_refusal(error)
        return {
            "views": [
                view_of(key, faults.get(key)) for key in request["look"] if key in its_tab.surfaces
            ],
            "revision": its_tab.revision,
            "call": its_tab.page_calls[-1].token if its_tab.page_calls else None,
        }


async def _exchange(request: Request) -> Response:
    its_tab, body = (
        tab_with(request.path_params["tab"]),
        await json_object(request, _LARGEST_REQUEST),
    )
    if its_tab is None:
        raise HTTPException(410)
    try:
        return JSONResponse(await run_in_threadpool(_answer, its_tab, body))
    except (KeyError, TypeError, ValueError):
        raise HTTPException(400) from None


def channel_app() -> Starlette:
    return Starlette(routes=[Route(CHANNEL_PATH + "{tab}", _exchange, methods=["POST"])])
