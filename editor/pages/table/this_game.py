"""How the match on the table stands to the open game."""

from contextlib import suppress
from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from ....content.games.game import game_of, rules_version
from ....content.library import Library
from ....engine.match import setup_of
from ....errors import RulespecError, quoted
from ....i18n import _
from ....tables.table import Table
from ...ui import surface
from ...ui.html import box, button, sent, with_code
from ...ui.navigation import go_to_table, table_of_the_game
from ...ui.open_game import is_named, picked
from ...ui.tab import ask_streamlit
from ...ui.working import working_library


def _has_its_rules(library: Library, table: Table) -> bool:
    setup, plan = setup_of(table.settles or table.match), picked().plan()
    game = game_of(library, plan)
    if plan.destiny:
        game = replace(game, rulebook=replace(game.rulebook, destiny=plan.destiny))
    now = game.destinies
    if table.pool and not now.keys() <= {destiny.id for destiny in table.pool}:
        return False
    return all(
        (destiny.id in now if destiny else not now)
        and rules_version(setup.rulebook, destiny)
        == rules_version(game.rulebook, destiny and now[destiny.id])
        for destiny in setup.offer or (setup.destiny,)
    )


def warn_of_other_rules(table: Table) -> None:
    """A match keeps the rules that it was dealt with."""
    is_of_the_game = setup_of(table.match).rulebook.variant.id == picked().variant
    if table.names or not (is_of_the_game or is_named()):
        return
    with suppress(RulespecError):
        library = working_library()
        if is_of_the_game and _has_its_rules(library, table):
            return
        name = quoted(library.variant(picked().variant).name)
        html = box(
            "notice warning slim row",
            box(
                "grow",
                with_code(_("This match has other rules or cards than {game} has now.", game=name)),
            ),
            button(_("Play it as it is now"), sent("renew"), "small"),
        )
        with st.container(key="other-rules"):
            surface.show("other rules", lambda: html, lambda _message: ask_streamlit(_renew, table))


def _renew(old: Table) -> None:
    library, players = working_library(), setup_of(old.settles or old.match).players
    if len(players) not in game_of(library, picked().plan()).rulebook.player_counts:
        go_to_table(table_of_the_game(library))
    go_to_table(table_of_the_game(library, players, [old.seats[color] for color in players]))


def featuring_notice(table: Table) -> Markup | None:
    cards, destinies = table.featured.cards, table.featured.destinies
    if not table.featured or table.settles:
        return None
    told = (
        _("This game's own cards are dealt first, and its own destinies offered first.")
        if cards and destinies
        else _("This game's own cards are dealt first.")
        if cards
        else _("This game's own destinies are offered first.")
    )
    return box(
        "notice slim row featuring",
        box("grow", told),
        button(_("Ordinary deal"), sent("ordinary"), "small"),
    )
