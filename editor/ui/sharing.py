"""Inviting guests: the question that comes first, and the sign that sharing is on."""

from collections.abc import Callable

import streamlit as st
from markupsafe import Markup

from ...drawing.markup import tag
from ...i18n import _
from ...tables.table import Table
from ..server.guest_listener import start_sharing, stop_sharing
from ..site import site
from . import surface
from .html import box, button, sent
from .navigation import go
from .tab import Message, ask_streamlit
from .widgets import dialog, toolbar, write

_POLL_MS = 5000


def invite(table: Table) -> None:
    def open_table() -> None:
        site().rooms.open_to_guests(table)
        go("playtests")

    open_table() if site().is_shared else ask_to_share(open_table)


def ask_to_share(then: Callable[[], object] = st.rerun) -> None:
    dialog(_("Invite friends"), _question, then, width="medium")


def _question(then: Callable[[], object]) -> None:
    facts = (
        _(
            "Anyone on your network who has a table's link can join that table, play and leave notes."
        ),
        _("The editor and your files stay on this computer. Guests cannot reach them."),
        _("What guests send is not encrypted. Your system may ask you to allow the connection."),
        _("Sharing lasts until you stop it, or close the editor."),
    )
    write(tag("ul", *(tag("li", fact) for fact in facts)))
    with toolbar():
        if st.button(_("Start sharing"), type="primary"):
            start_sharing(site())
            then()
        if st.button(_("Only on this computer")):
            then()


def sharing_sign() -> None:
    """On every page."""

    def draw() -> dict[str, object]:
        stop = (
            button(_("Stop sharing"), sent("stop"), "small") if site().sharing.addresses else None
        )
        told = box("grow", _("Sharing is on"), title=_("Guests with a link can reach your tables."))
        html = box("notice good row sharing", told, stop) if site().is_shared else Markup()
        return {"html": html, "poll": _POLL_MS if stop else 0}

    def handle(_message: Message) -> None:
        stop_sharing(site())
        ask_streamlit()

    if site().is_shared:
        surface.show("sharing", draw, handle)
