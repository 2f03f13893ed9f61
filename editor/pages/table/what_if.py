"""The match on the table, played again under the rules as they are now."""

from dataclasses import dataclass, replace
from functools import partial

import streamlit as st
from markupsafe import Markup

from ....content.games.versions import game_in, versions_of
from ....content.ids import DRAFT, NONE
from ....content.library import Library
from ....content.models import Reference
from ....content.setup.checks import fixed_destiny
from ....content.setup.rulebook import resolve
from ....engine.match import setup_of
from ....engine.moves import count_of_plays
from ....i18n import _
from ....tables.table import Table
from ....tables.what_if import Comparison, before_secrets, under
from ...board.side_by_side import boards, finding
from ...site import site
from ...ui import surface
from ...ui.html import box, button, notice, quiet, sent
from ...ui.navigation import go, go_to_table
from ...ui.open_game import Picked
from ...ui.picker import names_of, trial_fields
from ...ui.tab import Message, ask_streamlit, remembered, tab
from ...ui.widgets import bound, heading, kept, named, tell, toolbar
from ...ui.working import working_library


@dataclass
class _Stepping:
    comparison: Comparison
    turn: int


def open_what_if(token: str) -> None:
    tab().memory.pop(f"what-if/{token}", None)
    go("table", table=token, view="what-if")


def _own_rules(library: Library, table: Table) -> Picked:
    rulebook, destiny = setup_of(table.match).rulebook, table.match.destiny
    variant = next(
        (v.id for v in reversed(rulebook.variants) if v.id in library.ids("variant")),
        Picked().variant,
    )
    usual = resolve(library, Picked(variant).plan())
    extra = [
        r.id
        for r in rulebook.house_rules
        if r.id in library.ids("variant") and r.id not in (u.id for u in usual.house_rules)
    ]
    deck = (
        rulebook.deck.id
        if rulebook.deck and usual.deck and rulebook.deck.id != usual.deck.id
        else ""
    )
    is_known = destiny is not None and destiny.id in library.ids("destiny")
    return Picked(
        variant,
        destiny.id if destiny and is_known else "" if destiny else NONE,
        tuple(extra),
        deck if deck in library.ids("deck") else "",
        # Those that the game sets itself are to have the values that it has now.
        {n: one.value for n, one in rulebook.settings.items() if n not in usual.settings},
    )


def _choose(token: str, table: Table) -> tuple[Library, Picked]:
    """It starts at the match's own rules, and leaves the open game as it is."""
    library, key = working_library(), f"what-if/{token}"
    chosen = remembered(key, lambda: _own_rules(library, table))

    def change(new: Picked) -> None:
        tab().memory[key] = new

    def change_game(variant_id: str) -> None:
        change(replace(chosen, variant=variant_id))

    games = named(names_of(library.variants()))
    bound(st.selectbox, _("Game"), "what-if/game", chosen.variant, change_game, **games)
    if versions := {one.name: one for one in reversed(versions_of(library.folder, chosen.variant))}:
        names = named({"": _("As it is now")} | {name: name for name in versions})
        if name := kept(st.selectbox, _("Version"), f"{key}/version", "", **names):
            library = game_in(versions[name], chosen.variant).library
    fitted = chosen.fitted_to(library)
    trial_fields(library, fitted, change, "what-if")
    return library, fitted


def what_if(token: str, table: Table) -> None:
    with toolbar():
        if st.button(_("Back to the match"), icon=":material/arrow_back:"):
            go("table", table=token)
        heading(
            _("What if?"),
            quiet(_("The same moves, under your rules as they are now, saved or not.")),
        )
    left, right = st.columns([1, 3], gap="medium")
    with left:
        library, picked = _choose(token, table)
    with right:
        plan = picked.plan()
        rulebook = resolve(library, plan)
        if table.is_playoff:
            played = setup_of(table.match).rulebook
            rulebook = replace(
                rulebook,
                board=played.board,
                hand_sizes=played.hand_sizes,
                head_start=played.head_start,
            )
        wanted = plan.destiny or rulebook.destiny
        destiny = (
            table.match.destiny
            if wanted == Reference(DRAFT)
            else fixed_destiny(library, replace(rulebook, destiny=wanted))
        )
        known = before_secrets(table.match, table.viewer if len(table.people) == 1 else None)
        if known is not table.match:
            tell(
                _(
                    "A card is still face down, so the plays from there on are left out until it comes up or the match is over."
                )
            )
        if known is None or (known is not table.match and not count_of_plays(known.moves)):
            return
        comparison = under(known, rulebook, destiny)
        first = comparison.first_difference
        stepping = _Stepping(comparison, len(comparison.turns) - 1 if first is None else first)
        surface.show("what-if", partial(_draw, stepping), partial(_handle, table, stepping))


def _draw(stepping: _Stepping) -> Markup:
    comparison, turn = stepping.comparison, stepping.turn
    last = len(comparison.turns) - 1
    controls = box(
        "row",
        button(_("Back a turn"), sent("go", turn=turn - 1), enabled=turn > 0, data_repeats=""),
        button(_("On a turn"), sent("go", turn=turn + 1), enabled=turn < last, data_repeats=""),
        quiet(_("After play {number} of {count}", number=turn, count=last)),
        button(_("Take over from here"), sent("play"), "primary"),
    )
    stuck = notice(
        _("The next play is not allowed under these rules. Take over, and make another."), "warning"
    )
    return box(
        "stack",
        box("panel", finding(comparison)),
        controls,
        boards(site().workspace, comparison, turn, (_("As it was played"), _("Under these rules"))),
        stuck if comparison.refused and turn == last else None,
    )


def _handle(table: Table, stepping: _Stepping, message: Message) -> None:
    turns = stepping.comparison.turns
    if message["do"] == "go":
        stepping.turn = max(0, min(len(turns) - 1, int(message["turn"])))
    else:
        ask_streamlit(go_to_table, Table(turns[stepping.turn][1], table.seats, names=table.names))
