"""The tables that are open to guests, and the matches played at them."""

from typing import Any

import segno
import streamlit as st
from markupsafe import Markup

from ...drawing.markup import tag
from ...errors import RulespecError
from ...i18n import _
from ...tables.room import Room
from ..site import GUEST_PATH, site
from ..ui import surface
from ..ui.html import box, button, notice, quiet, sent
from ..ui.sharing import ask_to_share
from ..ui.tab import Message
from ..ui.widgets import heading, toolbar
from ..workbench.playtest_list import handle_playtests, offer_sheet, playtest_list

_POLL_MS = 3000


def page() -> None:
    with toolbar():
        heading(_("Playtests"))
        if not site().is_shared and st.button(_("Share on my network"), icon=":material/wifi:"):
            ask_to_share()
        offer_sheet(site().rooms.store.playtests)
    surface.show("rooms", _tables, _handle)


def _handle(message: Message) -> None:
    if message["do"] == "end":
        site().rooms.change(str(message["invitation"]), Room.ended)
    else:
        handle_playtests(site().rooms.store.playtests, message)


def _tables() -> dict[str, Any]:
    rooms = [_room(room) for room in reversed(site().rooms.listed())]
    problems = list(site().rooms.problems)
    nothing = quiet(
        _(
            "No table is open. Set up a match on the Table page, with any variant or unsaved draft, and press Invite."
        )
    )
    playtests = []
    try:
        playtests = site().rooms.store.playtests(problems)
    except RulespecError as error:
        problems.append(error)
    finished = playtest_list(playtests)
    html = box(
        "stack",
        box("stack", *(notice(told, "error") for told in dict.fromkeys(map(str, problems)))),
        box("stack", *rooms or [nothing]),
        *([tag("h2", _("Matches played")), finished["html"]] if playtests else []),
    )
    return {"html": html, "poll": finished["poll"] or (_POLL_MS if rooms else 0)}


def _room(room: Room) -> Markup:
    link, *others = site().invitation_links(room.id)
    code = Markup(segno.make(link).svg_inline(omitsize=True, light="#fff", border=3))
    is_shared = site().is_shared
    guests = ", ".join(guest.name for guest in room.guests) or _("No one has come yet.")
    details = box(
        "stack grow",
        tag("h3", room.table.title),
        quiet(
            _("Send this link, or let them scan the code. It gives no one's hand away.")
            if is_shared
            else _("Sharing is off, so this link works only on this computer.")
        ),
        tag("input", class_="field", value=link, readonly=True, aria_label=_("Invitation link")),
        tag(
            "details",
            tag("summary", _("If that link does not open, try these")),
            *(box("", tag("code", other)) for other in others),
        )
        if others
        else None,
        box("", guests),
        box(
            "row",
            # A path, so that the owner's cookie comes along under whatever name they reached us by.
            tag(
                "a",
                _("Go to the table"),
                class_="button primary",
                href=GUEST_PATH + room.id,
                target="_blank",
            ),
            tag(
                "details",
                tag("summary", _("End the table"), class_="button"),
                button(_("Yes, end it for everyone"), sent("end", invitation=room.id)),
                class_="confirm",
            ),
        ),
    )
    return box("room panel", box("qr", code) if is_shared else None, details, data_key=room.id)
