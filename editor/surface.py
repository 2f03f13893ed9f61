"""The one custom component: it shows HTML from Python, and brings back clicks and typing."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import streamlit as st
from markupsafe import Markup

from .assets import TABLE_SCRIPTS, TABLE_STYLES, assets
from .session import remembered

Message = Mapping[str, Any]


@cache
def _component() -> Any:
    return st.components.v2.component(
        "surface",
        html='<div class="surface rs"></div>',
        css=assets(*TABLE_STYLES),
        js=assets(*TABLE_SCRIPTS, "code.js", "streamlit.js"),
    )


@dataclass
class _Inbox:
    received: dict[str, int] = field(default_factory=dict)
    # A rerun begins before the one that it interrupts has stopped.
    lock: threading.RLock = field(default_factory=threading.RLock)


def _inbox(key: str) -> _Inbox:
    return remembered(f"inbox/{key}", _Inbox)


def _widget_key(key: str) -> str:
    # Streamlit keeps a doubled underscore for itself, and an id may have one.
    return "surface/" + key.replace("_", "_-")


def receive(key: str, handle: Callable[[Message], object]) -> None:
    """Hand over each message from this surface, once and in order. Call it before `show`."""
    inbox = _inbox(key)
    outbox = (st.session_state.get(_widget_key(key)) or {}).get("outbox") or {}
    with inbox.lock:
        for message in outbox.get("messages", ()):
            if message["number"] > inbox.received.get(outbox["sender"], 0):
                inbox.received[outbox["sender"]] = message["number"]
                handle(message)


def show(key: str, html: Markup, **data: Any) -> None:
    sent = {"html": str(html), "received": dict(_inbox(key).received), **data}
    _component()(key=_widget_key(key), data=sent, on_outbox_change=lambda: None)
