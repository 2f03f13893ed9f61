"""The dialogs that put another match on the table."""

from dataclasses import replace
from functools import partial

import streamlit as st

from ....content.models import COLORS
from ....content.setup.dealing import SHORT_SEEDS
from ....content.setup.rulebook import resolve
from ....content.source import decode
from ....drawing.markup import tag
from ....i18n import _, ngettext
from ....tables.records import table_in_file
from ....tables.seats import PERSON, SEAT_NAMES
from ....workspace import random_seed
from ...board.seats import player_name
from ...site import site
from ...ui.html import box, quiet
from ...ui.navigation import go, go_to_table, table_of_the_game
from ...ui.open_game import fit_open_game, picked, try_out
from ...ui.picker import pick_player_count, trial_fields
from ...ui.widgets import (
    bound,
    kept,
    kept_values,
    local_time,
    named,
    tell,
    write,
)
from ...ui.working import drafts_left_out, working_library

_MOST_RECENT = 12


def new_match() -> None:
    library = working_library()
    fit_open_game(library)
    left, right = st.columns(2, gap="medium")
    with left:
        count = pick_player_count("seats/count", resolve(library, picked().plan()))
        colors, seats = _seats(count)
        shows_score = kept(st.checkbox, _("Show the scoreboard"), "seats/scoreboard", True)
        seed = _seed()
    with right:
        write(box("stack", tag("h4", _("Try something on top")), *drafts_left_out(library)))
        trial_fields(library, picked(), try_out, "trial")
    if st.button(_("Start the match"), type="primary", width="stretch"):
        table = table_of_the_game(library, colors, seats, seed)
        go_to_table(replace(table, shows_score=shows_score))


def _seed(present: int | None = None) -> int | None:
    with st.expander(_("Repeat a deal")):
        if present is not None:
            write(quiet(_("The deal on the table has the seed {seed}.", seed=present)))
        seed = st.number_input(
            _("Seed"),
            0,
            SHORT_SEEDS * 1000,
            value=None,
            placeholder=_("Any. The same seed deals the same cards."),
        )
    return None if seed is None else int(seed)


def _seats(count: int) -> tuple[list[str], list[str]]:
    order: list[str] = kept_values().setdefault("seats/colors", list(COLORS))

    def recolor(seat: int, color: str) -> None:
        other = order.index(color)
        order[seat], order[other] = color, order[seat]

    seats = []
    for seat in range(count):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            colors = named({color: player_name(color) for color in COLORS})
            bound(
                st.selectbox,
                _("Seat {seat}", seat=seat + 1),
                f"seats/color/{seat}",
                order[seat],
                partial(recolor, seat),
                width=130,
                **colors,
            )
            players = named({key: _(name) for key, name in SEAT_NAMES.items()})
            seats.append(
                kept(
                    st.selectbox,
                    _("Who plays seat {seat}", seat=seat + 1),
                    f"seats/who/{seat}",
                    "greedy" if seat else PERSON,
                    label_visibility="collapsed",
                    **players,
                )
            )
    return order[:count], seats


def deal_again(token: str, present_seed: int) -> None:
    seed = _seed(present_seed)
    if st.button(_("Deal"), type="primary"):
        chosen = random_seed() if seed is None else seed
        site().rooms.change(token, lambda room: room.dealt_again(chosen))
        st.rerun()


def _recent_matches(current: str) -> None:
    stored = site().rooms.store.recent_at_one_screen(_MOST_RECENT)
    recent = [one for one in stored if one.plays and one.room != current]
    if recent:
        write(tag("h4", _("Recent matches")))
    for one in recent:
        told, action = st.columns([3, 1], vertical_alignment="center")
        with told:
            state = (
                _("Finished")
                if one.is_finished
                else ngettext("{count} card played", "{count} cards played", one.plays)
            )
            write(tag("b", one.title), " ", quiet(state, " · ", local_time(one.played_at)))
        if action.button(_("Go back to it"), key=f"recent/{one.room}", width="stretch"):
            go("table", table=one.room)


def open_match(current: str) -> None:
    if not (upload := st.file_uploader(_("A saved match"), type=["yaml", "yml"])):
        _recent_matches(current)
        return
    table = table_in_file(working_library(), decode(upload.getvalue(), upload.name))
    if any(color not in table.seats for color in table.match.players):
        tell(_("This file does not say who sat where. Choose who plays each colour."))
    players, seats = named({key: _(name) for key, name in SEAT_NAMES.items()}), dict(table.seats)
    for color in dict.fromkeys(
        [*table.match.players, *(table.settles.players if table.settles else ())]
    ):
        key = f"opened/{upload.file_id}/{color}"
        seats[color] = kept(
            st.selectbox, player_name(color), key, seats.get(color, PERSON), **players
        )
    if st.button(_("Open it on the table"), type="primary"):
        go_to_table(replace(table, seats=seats))
