"""The file that Save gives: a match, and how its table was laid."""

from dataclasses import replace
from typing import Any

from ..content.formats.load import read_match
from ..content.formats.validation import LATEST_FORMAT
from ..content.library import Library
from ..content.source import Source
from ..content.yaml.writer import to_yaml
from ..engine.match import is_tied, match_data
from ..engine.replay import match_documents, play_plan
from ..errors import RulespecError
from ..language.rule_text import fold
from .table import Table, lay_table


def table_file(table: Table) -> str:
    laid: dict[str, Any] = {"seats": dict(table.seats), "scoreboard": table.shows_score}
    laid |= {"shared_win": True} if table.is_win_shared else {}
    laid |= {"settles": match_data(table.settles)} if table.settles else {}
    return to_yaml(match_data(table.match) | {"format": LATEST_FORMAT, "table": laid})


def table_in_file(library: Library, source: Source) -> Table:
    """Its `seats` lack those that the file does not name."""
    document = match_documents(source)[0]
    if isinstance(document, RulespecError):
        raise document
    plan = read_match(document)
    match, laid = play_plan(library, plan), plan.node and plan.node.child("table")
    if not laid:
        return lay_table(library, match, ())
    written = next(child for key, child in document.value.items() if fold(key) == "table")
    first = next((child for key, child in written.value.items() if fold(key) == "settles"), None)
    settles = play_plan(library, read_match(first)) if first else None
    table = lay_table(library, match, (), shows_score=laid.get("scoreboard", True), settles=settles)
    first_players = settles.players if settles else ()
    seats = {
        c: seat
        for c, seat in laid.get("seats", {}).items()
        if c in (*match.players, *first_players)
    }
    return replace(
        table, seats=seats, is_win_shared=laid.get("shared_win", False) and is_tied(match)
    )
