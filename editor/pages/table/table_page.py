"""The table: one match at one screen."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st
from markupsafe import Markup

from ....drawing.cards import token as color_token
from ....drawing.markup import joined, tag
from ....drawing.palette import GOLD
from ....engine.match import Match, setup_of, turn_state_of
from ....engine.moves import Move
from ....errors import RulespecError, refusal
from ....i18n import _
from ....lab import warm_up
from ....lab.learning import move_of
from ....tables.featuring import Featured
from ....tables.records import table_file
from ....tables.room import Room
from ....tables.seats import HINTING_BOT, PERSON, SEAT_NAMES
from ....tables.table import Table
from ....workspace import random_seed
from ...board.how_to_play import how_to_play_html
from ...board.log import last_step
from ...board.merged_rules import merged_rules
from ...board.panels import ways_on
from ...board.perspective import Perspective, Viewing
from ...board.seats import player_name
from ...board.table_view import table_view
from ...site import site
from ...ui import surface
from ...ui.background import warming_notice
from ...ui.html import box, button, fold, quiet, sent
from ...ui.navigation import table_of_the_game
from ...ui.open_game import is_named, picked
from ...ui.sharing import invite
from ...ui.tab import Message, ask_streamlit, remembered, tab
from ...ui.widgets import bound, dialog, download, showing_mistakes, toolbar, write
from ...ui.working import working_library
from ..diary_forms import note_form
from .new_match import deal_again, new_match, open_match
from .this_game import featuring_notice, warn_of_other_rules
from .what_if import open_what_if, what_if

_WARM_UP_POLL_MS = 2000
_TABLES_SEARCHED = 30


def _unfinished() -> str:
    """The open game's last table, unless its match is over."""
    with suppress(RulespecError):
        for last in site().rooms.store.recent_at_one_screen(_TABLES_SEARCHED):
            if not is_named() or last.ids["variant"] == picked().variant:
                return "" if last.is_finished else last.room
    return ""


def page() -> None:
    token = st.query_params.get("table") or tab().memory.get("table") or _unfinished()
    room = site().rooms.at_one_screen(token)
    if room is None:
        with showing_mistakes():
            room = site().rooms.open_at_one_screen(table_of_the_game(working_library()))
            token = tab().memory["table/first"] = room.id
    tab().memory["table"] = token
    if st.query_params.get("table") != token:
        st.query_params["table"] = token
    table = room.table if room else None
    if table and st.query_params.get("view") == "what-if":
        what_if(token, table)
        return
    with toolbar("table-tools"):
        if st.button(_("New match"), icon=":material/add:", type="primary"):
            dialog(_("New match"), new_match, width="large", on_dismiss="rerun")
        if st.button(_("Open"), icon=":material/folder_open:"):
            dialog(_("Open a match"), open_match, token, width="medium")
        if table:
            with showing_mistakes():
                _tools(token, table)
    with st.container(key="notices"):
        if table:
            warn_of_other_rules(table)
    if table:
        viewing = remembered("table/viewing", Viewing)
        if (moment := st.query_params.pop("at", "")).isdecimal():
            viewing.follow(f"{token}/{table.version}")
            viewing.step = last_step(table.match, int(moment))
            viewing.tell(tab().memory.pop("table/remark", ""))
        surface.show("table", partial(_draw, token, viewing), partial(_handle, token, viewing))


def _room(token: str) -> Room:
    room = site().rooms.at_one_screen(token)
    if room is None:
        raise refusal(_("This match is no longer kept. Reload the page for a new one."))
    return room


def _table(token: str) -> Table:
    return _room(token).table


def _tools(token: str, table: Table) -> None:
    setup = setup_of(table.match)
    download(_("Save"), lambda: table_file(_table(token)), f"match-{setup.seed}.yaml")
    if st.button(_("New deal"), icon=":material/casino:"):
        dialog(_("New deal"), deal_again, token, setup.seed)
    if st.button(_("Rules"), icon=":material/gavel:"):
        dialog(_("How to play"), _rules, _table(token).match, width="medium")
    if st.button(_("Add a note"), icon=":material/edit_note:"):
        dialog(_("A note on this match"), _note, token)
    if st.button(_("What if?"), icon=":material/compare:"):
        open_what_if(token)
    if st.button(_("Invite"), icon=":material/group_add:"):
        now = _table(token)
        # The bot of the table that the editor opens with was set up by no one.
        is_first = tab().memory.get("table/first") == token
        invite(now.changed(seats=dict.fromkeys(now.seats, PERSON)) if is_first else now)

    def show_score(shown: bool) -> None:
        site().rooms.change(
            token, lambda room: replace(room, table=room.table.changed(shows_score=shown))
        )

    bound(st.toggle, _("Scoreboard"), "scoreboard", table.shows_score, show_score)
    write(quiet(table.title))


def _note(token: str) -> None:
    match_id = _room(token).match_id
    played = [one for one in site().rooms.store.diary() if one.id == match_id]
    if not played:
        raise refusal(_("Make a play first. The note then goes with this match, under Playtests."))
    note_form(played[0])


def _rules(match: Match) -> None:
    # Drawn as a surface, since Streamlit takes pictures out of plain HTML.
    book = how_to_play_html(site().workspace, match)
    code = fold(_("The rules as code"), merged_rules(turn_state_of(match).program.rule_set))
    surface.show("table/rules", lambda: box("stack", book, code))


def _draw(token: str, viewing: Viewing) -> dict[str, Any]:
    table = _table(token)
    viewing.follow(f"{token}/{table.version}")
    hint: Move | None = tab().memory.get("table/hint", {}).get(viewing.at)
    seen = Perspective(
        site().workspace,
        table.match,
        viewing,
        table.viewer,
        seat_names={color: _(SEAT_NAMES[seat]) for color, seat in table.seats.items()}
        | dict(table.names),
        reveals_hands=table.match.finished,
        shows_score=table.shows_score,
        awaits_bot=table.bot_to_move is not None,
        marked={hint.cell: (GOLD, _("Hint"))} if hint and hint.cell else {},
        curtain=_curtain(table),
        ending=ways_on(table),
        controls=_controls(table, hint),
        aside=featuring_notice(table),
    )
    return table_view(seen) | {"poll": 0 if warm_up.is_over() else _WARM_UP_POLL_MS}


def _handle(token: str, viewing: Viewing, message: Message) -> None:
    room, rooms = _room(token), site().rooms
    table = room.table
    if message.get("at") != f"{token}/{table.version}" or viewing.handle(message):
        return
    try:
        if message["do"] == "bot":
            rooms.move_bot(room)
        elif message["do"] == "ordinary":
            ordinary = replace(table, featured=Featured())
            rooms.change_as_seen(
                token,
                table.version,
                lambda now: replace(now, table=ordinary).dealt_again(random_seed()),
            )
        elif message["do"] == "hint" and table.viewer and table.viewer == table.match.to_move:
            _hint(table.match, viewing)
        else:
            rooms.change_as_seen(
                token, table.version, lambda now: now.obeying(message, table.viewer)
            )
    except RulespecError as error:
        viewing.tell(error.mistakes[0].message, "error")
    if rooms.last_seen(token).match_id != room.match_id:
        ask_streamlit()


def _hint(match: Match, viewing: Viewing) -> None:
    move = move_of(match, HINTING_BOT)
    tab().memory["table/hint"] = {viewing.at: move}
    advice = {"yes": _("Yes"), "no": _("No")}.get(move.verb, move.cell or move.subject)
    if move.verb == "play":
        viewing.card = move.subject
        card = next(card for card in match.hands[match.to_move or ""] if card.id == move.subject)
        advice = f"{card.name} → {move.cell}"
    elif move.verb == "discard":
        advice = next(
            card.name for card in match.hands[match.to_move or ""] if card.id == move.subject
        )
    elif move.verb == "choose" and move.subject:
        advice = player_name(move.subject)
    elif move.verb == "face":
        advice = _("{color} to the arrow", color=player_name(move.subject))
    elif move.verb == "remove":
        with suppress(StopIteration):
            advice = next(
                destiny.name for destiny in setup_of(match).offer if destiny.id == move.subject
            )
    viewing.tell(_("A skilled bot would choose: {move}", move=advice))


def _curtain(table: Table) -> Markup | None:
    color = table.match.to_move
    if color not in table.people or table.viewer:
        return None
    return box(
        "curtain panel stack",
        color_token(color),
        tag("h3", _("Pass the screen to {player}", player=player_name(color))),
        button(_("Show my hand"), sent("look"), "primary"),
    )


def _controls(table: Table, hint: Move | None) -> Markup:
    may_hint = (
        warm_up.is_ready() and table.viewer is not None and table.viewer == table.match.to_move
    )
    return joined(
        [
            button(_("Undo"), sent("undo"), enabled=table.can_undo, data_repeats=""),
            button(_("Redo"), sent("redo"), enabled=bool(table.undone), data_repeats=""),
            button(_("Play the hint"), sent("move", move=str(hint)), "primary")
            if hint
            else button(_("Hint"), sent("hint"), enabled=may_hint),
            None
            if warm_up.is_ready()
            else quiet(
                warming_notice(), " ", _("Until then, beginners stand in for the stronger bots.")
            ),
        ]
    )
