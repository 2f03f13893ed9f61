"""The dialogs that put another match on the table."""

from functools import partial
from typing import Any

import streamlit as st

from ...content.dealing import SHORT_SEEDS
from ...content.models import COLORS
from ...content.source import decode
from ...content.validation import FORMAT
from ...content.yaml_writer import to_yaml
from ...engine.replay import first_match, play_plan
from ...i18n import _
from ...tables.seats import PERSON, SEAT_NAMES
from ...workspace import random_seed
from ..board.panels import player_name
from ..picker import Picked, pick_player_count, pick_rules
from ..session import go_play, site, working_library
from ..widgets import bound, kept, kept_values, named, showing_mistakes, tell
from ..workbench.naming import LONGEST_NAME, checked_name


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
        "format": FORMAT,
        "name": name,
        "extends": picked.variant,
        "with": list(picked.house_rules),
        "deck": picked.deck,
        "destiny": picked.destiny,
        "set": picked.knobs,
    }
    site().storage.save(
        "variant", variant_id, to_yaml({key: value for key, value in data.items() if value}), None
    )
    tell(_("Saved. It is now among the variants."), "good")


def deal_again(token: str) -> None:
    seed, table = _seed(), site().shelf.get(token)
    if st.button(_("Deal"), type="primary") and table:
        site().shelf.put(token, table.dealt_again(random_seed() if seed is None else seed))
        st.rerun()


def open_match() -> None:
    if upload := st.file_uploader(_("A saved match"), type=["yaml", "yml"]):
        library = working_library()
        match = first_match(library, decode(upload.getvalue(), upload.name))
        people = kept(st.checkbox, _("People in every seat"), "seats/people", False)
        if st.button(_("Open it on the table"), type="primary"):
            go_play(library, match, [PERSON] * len(match.players) if people else ())
