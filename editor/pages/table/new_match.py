"""The dialogs that put another match on the table."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from ....content.formats.dump import given_keys
from ....content.models import COLORS
from ....content.setup.dealing import SHORT_SEEDS
from ....content.source import decode
from ....content.store.editing import new_file
from ....content.store.storage import Change
from ....drawing.markup import tag
from ....engine.replay import play_plan
from ....i18n import _, ngettext
from ....saving import save
from ....tables.records import table_in_file
from ....tables.seats import PERSON, SEAT_NAMES
from ....workspace import random_seed
from ...board.seats import player_name
from ...site import site
from ...ui.html import quiet
from ...ui.navigation import go, go_play, go_to_table
from ...ui.picker import Picked, pick_player_count, pick_rules
from ...ui.widgets import (
    bound,
    kept,
    kept_values,
    local_time,
    named,
    showing_mistakes,
    tell,
    write,
)
from ...ui.working import working_library
from ...workbench.naming import LONGEST_NAME, checked_name

_MOST_RECENT = 12


def new_match() -> None:
    library = working_library()
    left, right = st.columns(2, gap="medium")
    with left:
        picked, rulebook = pick_rules(library)
    with right:
        count = pick_player_count("seats/count", rulebook)
        colors, seats = _seats(count)
        seed = _seed()
        shows_score = kept(st.checkbox, _("Show the scoreboard"), "seats/scoreboard", True)
        if st.button(_("Start the match"), type="primary", width="stretch"):
            go_play(
                library,
                play_plan(library, picked.plan(colors, seed)),
                seats,
                shows_score=shows_score,
            )
    if picked != Picked(picked.variant, house_rules=[]):
        with left, st.expander(_("Keep this mix as a variant")), showing_mistakes():
            _keep_mix(picked)


def _seed() -> int | None:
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


def _keep_mix(picked: Picked) -> None:
    name = st.text_input(_("Name"), max_chars=LONGEST_NAME).strip()
    if not st.button(_("Keep as a variant")):
        return
    variant_id = checked_name("variant", name).id
    data: dict[str, Any] = {
        "extends": picked.variant,
        "with": list(picked.house_rules),
        "deck": picked.deck,
        "destiny": picked.destiny,
        "set": picked.knobs,
    }
    site().storage.make_way("variant", variant_id)
    text = new_file(name, **given_keys(**data))
    save(site().storage, [Change("variant", variant_id, text, None)])
    tell(_("Saved. It is now among the variants."), "good")


def deal_again(token: str) -> None:
    seed = _seed()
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
