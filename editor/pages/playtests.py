"""The tables that are open to guests, and the diary of every match that a person played."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import segno
import streamlit as st
from markupsafe import Markup

from ...content.games.game import game_of
from ...content.games.versions import versions_of
from ...drawing.markup import tag
from ...errors import RulespecError
from ...i18n import _
from ...tables.diary import by_version
from ...tables.playtest_sheet import playtests_csv
from ...tables.playtests import Playtest
from ...tables.room import Room
from ..site import GUEST_PATH, site
from ..ui import surface
from ..ui.html import box, button, fold, notice, quiet, sent
from ..ui.open_game import is_named, picked, the_game
from ..ui.sharing import ask_for_public_address, ask_to_share
from ..ui.tab import Message, ask_streamlit, remembered, tab
from ..ui.widgets import dialog, heading, toolbar
from ..ui.working import working_library
from ..workbench.playtest_list import entry, handle_playtests, offer_sheet, playtest_list, tally
from .diary_forms import note_form, session_form

_POLL_MS = 3000
_LISTED_AT_ONCE = 40


def page() -> None:
    with toolbar():
        heading(_("Playtests"))
        if not site().is_shared and st.button(_("Share on my network"), icon=":material/wifi:"):
            ask_to_share()
        if site().sharing.addresses and st.button(
            _("Friends who are far away"), icon=":material/public:"
        ):
            ask_for_public_address()
        offer_sheet(partial(_sheet, picked().variant if is_named() else ""))
        if st.button(_("Add a session on paper"), icon=":material/edit_note:", type="primary"):
            dialog(
                _("A session on paper"), session_form, the_game(working_library()), width="medium"
            )
    surface.show("rooms", _tables, _handle)


def _by_game(playtests: Sequence[Playtest]) -> dict[str, list[Playtest]]:
    games: dict[str, list[Playtest]] = {}
    for playtest in playtests:
        games.setdefault(playtest.ids["variant"], []).append(playtest)
    return games


def _sheet(game_id: str) -> bytes:
    playtests = [p for p in site().rooms.store.diary() if game_id in ("", p.ids["variant"])]
    titles = {
        one.id: title
        for its_game, some in _by_game(playtests).items()
        if (versions := versions_of(site().workspace, its_game))
        for title, group in by_version(some, versions).items()
        for one in group
    }
    return playtests_csv(playtests, titles)


def _handle(message: Message) -> None:
    store = site().rooms.store
    match message:
        case {"do": "end", "invitation": str(invitation)}:
            site().rooms.change(invitation, Room.ended)
        case {"do": "more"}:
            tab().memory["diary/listed"] = _listed() + 5 * _LISTED_AT_ONCE
        case {"do": "note", "id": str(match_id)}:
            for playtest in (one for one in store.diary() if one.id == match_id):
                ask_streamlit(dialog, _("A note on this match"), note_form, playtest)
        case {"do": "edit", "id": str(session_id)}:
            for old in (one for one in store.sessions([]) if one.id == session_id):
                library = working_library()
                game = game_of(
                    library, old.game if old.game in library.ids("variant") else picked().variant
                )
                ask_streamlit(
                    partial(dialog, width="medium"),
                    _("A session on paper"),
                    session_form,
                    game,
                    old,
                )
        case _:
            handle_playtests(store.diary, message)


def _listed() -> int:
    return remembered("diary/listed", lambda: _LISTED_AT_ONCE)


def _entry(playtest: Playtest) -> Markup:
    label, command = (
        (_("Change"), "edit") if playtest.where == "paper" else (_("Add a note"), "note")
    )
    return entry(playtest, button(label, sent(command, id=playtest.id), "small"), is_titled=True)


def _diary(playtests: Sequence[Playtest]) -> Iterator[Markup]:
    """By game, and within each by version."""
    shown, games = {one.id for one in playtests[: _listed()]}, _by_game(playtests)
    for game_id, some in games.items():
        versions, name = versions_of(site().workspace, game_id), some[0].title.partition(" · ")[0]
        for title, group in by_version(some, versions).items():
            if entries := [_entry(one) for one in group if one.id in shown]:
                is_the_open_one = is_named() and game_id == picked().variant
                parts = [] if is_the_open_one and versions else [name]
                heading = tag("h3", " · ".join([*parts, *([title] if versions else [])]))
                yield box("reading chapter", box("row", heading, quiet(tally(group))), *entries)
    if len(playtests) > len(shown):
        yield box("row", button(_("Show older matches"), sent("more")))


def _tables() -> dict[str, Any]:
    rooms = [_room(room) for room in reversed(site().rooms.listed())]
    problems = list(site().rooms.problems)
    nothing = quiet(_("No table is open to guests. To open one, press Invite on the Table page."))
    playtests = []
    try:
        playtests = site().rooms.store.diary(problems)
    except RulespecError as error:
        problems.append(error)
    own = [p for p in playtests if not is_named() or p.ids["variant"] == picked().variant]
    others = [p for p in playtests if is_named() and p.ids["variant"] != picked().variant]
    counted = [p for p in own if p.is_finished and p.is_among_people and p.where != "paper"]
    figures = playtest_list(counted, with_entries=False)
    empty = quiet(
        _("No one has played this game yet. Every match will be listed here, by version.")
    )
    html = box(
        "stack",
        box("stack", *(notice(told, "error") for told in dict.fromkeys(map(str, problems)))),
        box("stack", *rooms or [nothing]),
        tag("h2", _("Matches played")),
        box("stack roomy", *_diary(own)) if own else empty,
        fold(_("People beside bots"), figures["html"], data_key="figures") if counted else None,
        fold(
            _("Matches of other games: {count}", count=len(others)),
            *_diary(others),
            data_key="others",
        )
        if others
        else None,
    )
    return {"html": html, "poll": figures["poll"] or (_POLL_MS if rooms else 0)}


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
        quiet(_("It goes through your public address, so the tunnel must be running."))
        if site().sharing.addresses and site().sharing.public_address
        else None,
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
