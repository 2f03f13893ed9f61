"""The match beside a draft: how it follows the draft, and what each click does to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from ...content.ids import NONE
from ...content.models import COLORS, Destiny
from ...content.yaml_writer import Line
from ...engine.match import Match
from ...errors import RulespecError
from ...i18n import _
from ...tables.sandbox import Sandbox
from ...tables.scenario_writing import apart_from_deck, as_scenario, layout_of
from ...workspace import random_seed
from .. import surface
from ..board.perspective import Viewing
from ..html import form_mistakes
from ..widgets import write
from .bench import Bench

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


def _extras(bench: Bench) -> dict[str, Any]:
    """A drafted destiny would blur what the draft's own rules do."""
    has_draft = bench.rulebook and bench.rulebook.drafts and not isinstance(bench.content, Destiny)
    return {"destiny": NONE} if has_draft else {}


def _follow(bench: Bench, sandbox: Sandbox) -> Match:
    return sandbox.follow(bench.library, bench.content, _extras(bench), bench.parts)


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


def catch_up(bench: Bench, trial: Trial) -> None:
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


def heed(bench: Bench, trial: Trial, piece: Mapping[str, str], message: surface.Message) -> None:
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
