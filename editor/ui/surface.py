"""A surface is a part of a page that Python writes as HTML, and that talks to us by the channel."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import streamlit as st
from markupsafe import Markup

from ...drawing.markup import joined
from ...errors import RulespecError
from ...i18n import _
from .assets import TABLE_SCRIPTS, TABLE_STYLES, assets
from .html import form_mistakes, mistake_list
from .tab import Message, Surface, remembered, tab
from .widgets import as_refusal


@cache
def _component() -> Any:
    return st.components.v2.component(
        "surface",
        html='<div class="surface rs"></div>',
        css=assets(*TABLE_STYLES),
        js=assets(*TABLE_SCRIPTS, "fields.js", "code.js", "channel.js", "frame.js", "mount.js"),
    )


def show(
    key: str,
    draw: Callable[[], Markup | Mapping[str, Any]],
    handle: Callable[[Message], object] | None = None,
) -> None:
    """Both are called again between Streamlit's runs, so they read nothing from its widgets."""
    tab().surfaces[key] = Surface(draw, handle)
    tab().drawn_keys.append(key)
    _component()(key=f"surface-{key.encode().hex()}", data=view_of(key))


def view_of(key: str, fault: RulespecError | None = None) -> dict[str, Any]:
    drawn: Markup | Mapping[str, Any]
    try:
        drawn = tab().surfaces[key].draw()
    except Exception as error:
        drawn = mistake_list(as_refusal(error).mistakes)
    view = {"html": drawn} if isinstance(drawn, Markup) else dict(drawn)
    return view | {
        "html": str(joined([view["html"], fault and form_mistakes(fault.mistakes)])),
        "key": key,
        "tab": tab().id,
        "stamp": next(tab().stamps),
        "revision": tab().revision,
        "heard": dict(tab().heard),
    }


def finish_page(page_key: str, address: Mapping[str, str] | None = None) -> None:
    """Tell the browser that the page is whole. This is also its way to ask for another run."""
    stopped = _("Rulespec has stopped. Start it again, and this page will go on.")
    data = {
        "tab": tab().id,
        "page": page_key,
        "keys": tab().drawn_keys,
        "address": address or {},
        "offline": _("The connection is lost. Trying again…"),
        # Streamlit's own few words, which it has only in English.
        "words": {
            "No results": _("Nothing was found."),
            "No options to select": _("Nothing was found."),
            "Page not found": _("This page does not exist"),
            "The page that you have requested does not seem to exist. Running the app's main page.": _(
                "Here is the table instead."
            ),
            "Connection error": _("The connection is lost"),
            "Streamlit server is not responding. Are you connected to the internet?": stopped,
            "Is Streamlit still running? If you accidentally stopped Streamlit, just restart it in your terminal:": stopped,
        },
    }
    _component()(key="link", data=data, on_call_change=lambda: None)


def _last_call() -> str | None:
    return (st.session_state.get("link") or {}).get("call")


def has_browser_answered() -> bool:
    return bool(remembered("answered", lambda: False) or _last_call())


def run_page_calls() -> None:
    """Those that the browser has asked for by now. One from a page since left is dropped."""
    page_calls, asked, tab().memory["answered"] = tab().page_calls, _last_call(), True
    while any(call.token == asked for call in page_calls):
        if (call := page_calls.pop(0)).page == tab().page:
            call.action()
