"""The board beside a draft. It plays the draft as it stands, and its scenarios open on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from markupsafe import Markup

from ...content.ids import NONE
from ...content.models import COLORS, Destiny
from ...content.yaml_writer import Line
from ...drawing.markup import joined
from ...drawing.palette import GOLD
from ...engine.match import Match
from ...engine.scenarios import Outcome, run_scenario
from ...errors import RulespecError
from ...i18n import _, ngettext
from ...tables.sandbox import Sandbox
from ...tables.scenario_writing import apart_from_deck, as_scenario, layout_of
from ...workspace import random_seed
from .. import surface
from ..board.panels import player_name
from ..board.perspective import Perspective, Viewing
from ..board.view import table_view
from ..html import button, form_mistakes, sent
from ..session import site
from ..widgets import fragment, kept, named, sections, tell, toolbar, write
from .bench import Bench
from .scenarios import failed_cells, scenario_list, tally

_OPENING_TURNS = 12
# In steps of the machine, which is a second or two.
_OPENING_BUDGET = 3_000_000


@dataclass
class Trial:
    sandbox: Sandbox | None = None
    viewing: Viewing = field(default_factory=Viewing)
    shown_scenario: int | None = None
    changes: int = 0
    dealt_for: object = None


def trial_board(bench: Bench) -> None:
    trial = bench.remembered("trial", Trial)
    outcomes = (
        [run_scenario(bench.library, node, bench.content) for node in bench.content.scenarios]
        if bench.is_sound
        else []
    )
    fragment(_board, bench, trial, outcomes)


def _extras(bench: Bench) -> dict[str, Any]:
    """A drafted destiny would blur what the draft's own rules do."""
    has_draft = bench.rulebook and bench.rulebook.drafts and not isinstance(bench.content, Destiny)
    return {"destiny": NONE} if has_draft else {}


def _follow(bench: Bench, sandbox: Sandbox) -> Match:
    return sandbox.follow(bench.library, bench.content, _extras(bench))


def _deal(bench: Bench, trial: Trial, seed: int, players: int = 0) -> None:
    counts = bench.rulebook.player_counts if bench.rulebook else []
    players = players if players in counts else min(counts, default=2)
    sandbox = Sandbox({"players": list(COLORS[:players]), "seed": seed})
    cards = sum(map(len, _follow(bench, sandbox).hands.values()))
    sandbox.play_bots(min(_opening_turns(bench), cards // 2))
    trial.sandbox, trial.shown_scenario, trial.dealt_for = sandbox, None, _table_of(bench)


def _opening_turns(bench: Bench) -> int:
    """Each edit plays them all again, so under very costly rules the board starts empty."""
    assert bench.rulebook and bench.rules
    work = bench.rulebook.workload(bench.rules).per_turn
    return _OPENING_TURNS if work * _OPENING_TURNS <= _OPENING_BUDGET else 0


def _table_of(bench: Bench) -> object:
    """What a deal rests on. Moves made at another table would mean nothing."""
    rulebook = bench.rulebook
    return rulebook and (
        rulebook.board.playable,
        rulebook.hand_sizes,
        rulebook.teams,
        _opening_turns(bench),
        rulebook.deck and rulebook.deck.id,
    )


def _board(bench: Bench, trial: Trial, outcomes: list[Outcome]) -> None:
    if bench.is_sound:
        _catch_up(bench, trial)
    if trial.sandbox is None or trial.sandbox.match is None:
        tell(_("The board appears when the mistakes are mended."))
        return
    with toolbar():
        is_laying = (
            sections(bench.key("mode"), {"play": _("Try moves"), "lay": _("Lay out cards")})
            == "lay"
        )
        piece = _piece(bench, trial.sandbox.match) if is_laying else {}
        if outcomes:
            write(tally(outcomes))
    surface.receive(bench.key("board"), lambda message: _heed(bench, trial, piece, message))
    surface.receive(bench.key("scenarios"), lambda message: _heed(bench, trial, piece, message))
    sandbox = trial.sandbox
    match, shown = sandbox.match, trial.shown_scenario
    assert match is not None
    trial.viewing.follow(f"{trial.changes}/{hash(bench.draft.text)}")
    marked = dict.fromkeys(sandbox.changed_cells(), (GOLD, ""))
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
    elif sandbox.changed_cells() and not trial.viewing.notice:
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


def _catch_up(bench: Bench, trial: Trial) -> None:
    """A position that the draft no longer allows, as on a smaller board, gives way to a deal."""
    try:
        if trial.sandbox and (trial.sandbox.is_laid_out or trial.dealt_for == _table_of(bench)):
            _follow(bench, trial.sandbox)
            return
    except RulespecError:
        pass
    try:
        _deal(bench, trial, 1)
    except RulespecError as error:
        write(form_mistakes(error.mistakes))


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


def _heed(bench: Bench, trial: Trial, piece: Mapping[str, str], message: surface.Message) -> None:
    if message.get("at") != trial.viewing.at or trial.viewing.heed(message) or not bench.is_sound:
        return
    try:
        _obey(bench, trial, piece, message)
        trial.changes += 1
    except RulespecError as error:
        trial.viewing.tell(error.mistakes[0].message, "error")


def _obey(bench: Bench, trial: Trial, piece: Mapping[str, str], message: surface.Message) -> None:
    sandbox, shown = trial.sandbox, trial.shown_scenario
    assert sandbox is not None and sandbox.match is not None
    match, trial.shown_scenario = sandbox.match, None
    scenarios = [node.plain() for node in bench.content.scenarios]
    match message:
        case {"do": "move", "move": str(move)}:
            sandbox.go_to(match.play(move))
        case {"do": "undo"}:
            sandbox.go_to(match.previous or match)
        case {"do": "bot move"}:
            sandbox.play_bots(1)
        case {"do": "finish"}:
            sandbox.play_bots(sum(map(len, match.hands.values())))
        case {"do": "deal"}:
            _deal(bench, trial, random_seed(), len(match.players))
        case {"do": "lay" | "hand" | "turn" | "clear"} if piece:
            _open(bench, trial, Sandbox(_laid_out(sandbox, piece, message)))
        case {"do": "show", "index": int(index)}:
            _open(bench, trial, Sandbox.of_scenario(scenarios[index]))
            trial.shown_scenario = index
        case {"do": "keep"}:
            name = _("Scenario {number}", number=len(scenarios) + 1)
            _keep(
                bench,
                [
                    *scenarios,
                    {"name": name}
                    | apart_from_deck(as_scenario(sandbox, _extras(bench)), match, bench.content),
                ],
            )
        case {"do": "accept"} if shown is not None:
            scenarios[shown] |= {"expect": as_scenario(sandbox, {})["expect"]}
            trial.shown_scenario = shown
            _keep(bench, scenarios)
        case {"do": "name", "name": str(name)} if shown is not None and name.strip():
            scenarios[shown] |= {"name": name.strip()}
            _keep(bench, scenarios)
        case {"do": "forget", "index": int(index)}:
            _keep(bench, scenarios[:index] + scenarios[index + 1 :])


def _open(bench: Bench, trial: Trial, sandbox: Sandbox) -> None:
    _follow(bench, sandbox)
    trial.sandbox = sandbox


def _keep(bench: Bench, scenarios: list[Any]) -> None:
    bench.put(scenarios=scenarios or None)
    st.rerun()


def _laid_out(
    sandbox: Sandbox, piece: Mapping[str, str], message: surface.Message
) -> dict[str, Any]:
    assert sandbox.match is not None
    layout = sandbox.layout | layout_of(sandbox.match)
    board, hands = dict(layout.get("board", {})), dict(layout["hands"])
    match message["do"]:
        case "lay" if board.pop(message["cell"], None) is None:
            board[message["cell"]] = Line(piece)
        case "hand":
            hands[piece["owner"]] = [piece["card"], *hands[piece["owner"]]]
        case "turn":
            layout["to_move"] = piece["owner"]
        case "clear":
            return {"players": layout["players"], "hands": hands}
    return layout | {"board": board, "hands": hands}
