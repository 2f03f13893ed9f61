"""Inviting guests: the question that comes first, and the sign that sharing is on."""

from collections.abc import Callable

import streamlit as st
from markupsafe import Markup

from ...drawing.markup import tag
from ...i18n import _, all_of, ngettext
from ...tables.table import Table
from ..server.guest_listener import (
    set_public_address,
    start_sharing,
    stop_sharing,
    tunnel_command,
    waiting_guests,
)
from ..server.remembered_sharing import recall
from ..site import site
from . import surface
from .html import box, button, quiet, sent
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
        _(
            "On your network, what guests send is not encrypted. Your system may ask you to allow the connection."
        ),
        _("Sharing lasts until you stop it, or close the editor."),
    )
    write(tag("ul", *(tag("li", fact) for fact in facts)))
    is_remembered = bool(recall(site().workspace).public_address)
    with st.expander(_("Friends who are far away"), expanded=is_remembered):
        address = _address_field()
    with toolbar():
        if st.button(_("Start sharing"), type="primary"):
            set_public_address(site(), address)
            start_sharing(site())
            then()
        if st.button(_("Only on this computer")):
            then()


def ask_for_public_address() -> None:
    """While sharing is on."""

    def question() -> None:
        address = _address_field()
        if st.button(_("Use this address"), type="primary"):
            set_public_address(site(), address)
            st.rerun()

    dialog(_("Friends who are far away"), question, width="medium")


def _address_field() -> str:
    write(
        _(
            "A tunnel gives your tables an address on the internet. Install the free program cloudflared, run this in a terminal, and leave it running:"
        )
    )
    st.code(tunnel_command(site()), language=None, wrap_lines=True)
    address = st.text_input(
        _("The public address that it shows"),
        recall(site().workspace).public_address,
        placeholder="https://….trycloudflare.com",
    )
    write(
        quiet(
            _(
                "Anyone with a table's link can then join it. The editor cannot be reached that way. A tunnel that is started again shows a new address. Leave this empty to share only on your network."
            )
        )
    )
    return address


def sharing_sign() -> None:
    """On every page."""
    if site().is_shared or waiting_guests(site()):
        surface.show("sharing", _sign, _handle)


def _sign() -> dict[str, object]:
    if names := waiting_guests(site()):
        told = ngettext("{count} guest is waiting", "{count} guests are waiting", len(names))
        html = box(
            "notice warning row sharing",
            box("grow", told, title=all_of(names)),
            button(_("Let them in"), sent("start"), "small primary"),
            button("×", sent("stop"), "small", aria_label=_("Not now"), title=_("Not now")),
        )
        return {"html": html, "poll": _POLL_MS}
    stop = button(_("Stop sharing"), sent("stop"), "small") if site().sharing.addresses else None
    sign = box("grow", _("Sharing is on"), title=_("Guests with a link can reach your tables."))
    html = box("notice good row sharing", sign, stop) if site().is_shared else Markup()
    return {"html": html, "poll": _POLL_MS if stop else 0}


def _handle(message: Message) -> None:
    start_sharing(site()) if message["do"] == "start" else stop_sharing(site())
    ask_streamlit()
