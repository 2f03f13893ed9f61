"""The way from page to page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NoReturn

import streamlit as st

from ...content.library import Library
from ...engine.match import Match
from ...tables.seats import PERSON
from ...tables.table import Table, lay_table
from ..site import site
from .working import working_library


def go(page: str, **parameters: str) -> NoReturn:
    st.switch_page(st.session_state["pages"][page], query_params=parameters)


def go_to_table(table: Table, **parameters: str) -> NoReturn:
    go("table", table=site().rooms.open_at_one_screen(table).id, **parameters)


def go_play(
    library: Library, match: Match, seats: Sequence[str] = (), *, shows_score: bool = True
) -> NoReturn:
    """Open a match on the table. Without seats, one person plays greedy bots."""
    seats = seats or [PERSON, *["greedy"] * (len(match.players) - 1)]
    go_to_table(lay_table(library, match, seats, shows_score=shows_score))


def go_watch(match: Match, names: Mapping[str, str] | None = None, **parameters: str) -> NoReturn:
    table = lay_table(working_library(), match, [PERSON] * len(match.players))
    go_to_table(replace(table, names=names or {}), **parameters)
