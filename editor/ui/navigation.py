"""The way from page to page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NoReturn

import streamlit as st

from ...content.games.game import game_of
from ...content.library import Library
from ...content.models import FOLDERS, Kind
from ...engine.match import Match, setup_of
from ...engine.replay import play_plan
from ...tables.featuring import featured_in
from ...tables.seats import PERSON
from ...tables.table import Table, lay_table
from ..site import site
from .open_game import picked
from .working import working_library


def go(page: str, **parameters: str) -> NoReturn:
    st.switch_page(st.session_state["pages"][page], query_params=parameters)


def go_to_file(kind: Kind, content_id: str, card_id: str = "") -> NoReturn:
    go(FOLDERS[kind], id=content_id, **({"card": card_id} if card_id else {}))


def table_of_the_game(
    library: Library,
    colors: Sequence[str] = (),
    seats: Sequence[str] = (),
    seed: int | None = None,
) -> Table:
    """The open game with what is tried on top. What is its own comes first."""
    game = game_of(library, picked().plan())
    fewest = min(game.rulebook.player_counts, default=2)
    match = play_plan(library, picked().plan(list(colors) or fewest, seed))
    table = lay_table(library, match, seats or [PERSON, *["greedy"] * (len(match.players) - 1)])
    return table.featuring(featured_in(game, is_drafted=bool(setup_of(match).offer)))


def go_to_table(table: Table, **parameters: str) -> NoReturn:
    go("table", table=site().rooms.open_at_one_screen(table).id, **parameters)


def go_play(library: Library, match: Match) -> NoReturn:
    """Open a match on the table, with one person against greedy bots."""
    go_to_table(lay_table(library, match, [PERSON, *["greedy"] * (len(match.players) - 1)]))


def go_watch(match: Match, names: Mapping[str, str] | None = None, **parameters: str) -> NoReturn:
    table = lay_table(working_library(), match, [PERSON] * len(match.players))
    go_to_table(replace(table, names=names or {}), **parameters)
