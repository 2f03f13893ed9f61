"""Draws the board beside a draft, with its tools and its scenarios."""

import streamlit as st
from markupsafe import Markup

from ...drawing.markup import joined
from ...drawing.palette import GOLD
from ...engine.match import Match
from ...engine.scenarios import Outcome, run_scenario
from ...i18n import _, ngettext
from .. import surface
from ..board.panels import player_name
from ..board.perspective import Perspective
from ..board.view import table_view
from ..html import button, sent
from ..session import site
from ..widgets import fragment, kept, named, sections, tell, toolbar, write
from .bench import Bench
from .scenarios import failed_cells, scenario_list, tally
from .trial import Trial, catch_up, heed


def trial_board(bench: Bench) -> None:
    trial = bench.remembered("trial", Trial)
    outcomes = (
        [run_scenario(bench.library, node, bench.content) for node in bench.content.scenarios]
        if bench.is_sound
        else []
    )
    fragment(_board, bench, trial, outcomes)


def _board(bench: Bench, trial: Trial, outcomes: list[Outcome]) -> None:
    if bench.is_sound:
        catch_up(bench, trial)
    if trial.sandbox is None or trial.sandbox.match is None:
        tell(_("The board appears when the mistakes are mended."))
        return
    with toolbar():
        is_laying = (
            sections(bench.key("mode"), {"play": _("Try moves"), "lay": _("Lay out cards")})
            == "lay"
        )
        # Kept, since a last click on the layout can arrive together with the switch away from it.
        piece: dict[str, str] = bench.remembered("piece", dict)
        if is_laying:
            piece.update(_piece(bench, trial.sandbox.match))
        if outcomes:
            write(tally(outcomes))
    surface.receive(bench.key("board"), lambda message: heed(bench, trial, piece, message))
    surface.receive(bench.key("scenarios"), lambda message: heed(bench, trial, piece, message))
    sandbox = trial.sandbox
    match, shown = sandbox.match, trial.shown_scenario
    assert match is not None
    trial.viewing.follow(f"{trial.changes}/{hash(bench.draft.text)}")
    changed = sandbox.changed_cells()
    marked = dict.fromkeys(changed, (GOLD, ""))
    if shown is not None and shown < len(outcomes):
        marked |= failed_cells(outcomes[shown])
    if not bench.is_sound:
        trial.viewing.tell(_("This board shows the last rules that had no mistakes."), "warning")
    elif refused := sandbox.moves_refused:
        trial.viewing.tell(
            ngettext(
                "These rules do not allow the last {count} play.",
                "These rules do not allow the last {count} plays.",
                refused,
            ),
            "warning",
        )
    elif changed and not trial.viewing.notice:
        trial.viewing.tell(
            _("Gold rings mark the cells that your last change made end differently.")
        )
    seen = Perspective(
        site().workspace,
        match,
        trial.viewing,
        match.to_move,
        is_read_only=not bench.is_sound,
        is_compact=True,
        marked=marked,
        cell_command="lay" * is_laying,
        controls=_controls(bench, match, is_laying),
    )
    surface.show(bench.key("board"), **table_view(seen))
    surface.show(
        bench.key("scenarios"),
        scenario_list(outcomes, shown) if bench.is_sound else Markup(),
        at=trial.viewing.at,
    )


def _piece(bench: Bench, match: Match) -> dict[str, str]:
    deck = bench.rulebook.deck if bench.rulebook else None
    plain = {"-".join([str(number)] * 4): "" for number in (5, 1, 9)}
    cards = {values: values for values in plain} | {
        card.id: f"{card.name} {'-'.join(map(str, card.values))}"
        for card in (deck.cards if deck else ())
    }
    key = bench.key("lay/card")
    card = st.selectbox(
        _("Card"),
        key=key,
        accept_new_options=True,
        label_visibility="collapsed",
        width=230,
        **named(cards),
    )
    owners = named({color: player_name(color) for color in match.players})
    return {
        "card": str(card),
        "owner": kept(
            st.selectbox,
            _("Owner"),
            bench.key("lay/owner"),
            match.players[-1],
            label_visibility="collapsed",
            width=130,
            **owners,
        ),
    }


def _controls(bench: Bench, match: Match, is_laying: bool) -> Markup:
    if is_laying:
        offered = [
            (_("Put it in the hand"), "hand", True),
            (_("Give them the turn"), "turn", True),
            (_("Clear the board"), "clear", True),
        ]
    else:
        offered = [
            (_("Undo"), "undo", bool(match.moves)),
            (_("Bot move"), "bot move", not match.finished),
            (_("Play to the end"), "finish", not match.finished),
            (_("New deal"), "deal", True),
            (_("Keep as a scenario"), "keep", bool(match.moves)),
        ]
    return joined(
        button(
            label,
            sent(do),
            "small" + " primary" * (do == "keep"),
            enabled=enabled and bench.is_sound,
            data_repeats="" if do in ("undo", "bot move") else None,
        )
        for label, do, enabled in offered
    )
