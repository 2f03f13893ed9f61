"""The store's tables, and rooms and matches as their rows."""

import json
import sqlite3
from dataclasses import asdict
from datetime import datetime
from functools import cache
from typing import Any, TypeVar, cast, get_type_hints

from ..content.games.game import rules_version
from ..engine.match import setup_of
from .playtests import seat_results, summary_of
from .records import Data, damaged, record_of
from .room import Guest, Remark, Room
from .table import Table

FORMAT = 2
SCHEMA = (
    """CREATE TABLE rooms (
        id TEXT PRIMARY KEY, is_shared INTEGER, is_ended INTEGER, changed_at TEXT, match TEXT,
        version INTEGER, state TEXT)""",
    """CREATE TABLE matches (
        id TEXT PRIMARY KEY, room TEXT, is_shared INTEGER, is_finished INTEGER, played_at TEXT,
        destiny TEXT, rules_version TEXT, summary TEXT, record TEXT)""",
    "CREATE INDEX matches_of_room ON matches (room)",
    """CREATE TABLE notes (
        match TEXT, guest TEXT, name TEXT, rating INTEGER, text TEXT, PRIMARY KEY (match, guest))""",
    """CREATE TABLE marks (
        match TEXT, name TEXT, moves TEXT, text TEXT, UNIQUE (match, name, moves, text))""",
)

Fields = TypeVar("Fields")


def parsed(text: str | bytes | None) -> Any:
    try:
        return json.loads(text or "")
    except (ValueError, RecursionError):
        raise damaged() from None


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def typed(kind: type[Fields], data: object) -> Fields:
    """A dataclass from stored fields. A list stands for a tuple of texts."""
    hints = _hints(cast(type, kind))
    if not isinstance(data, dict) or not data.keys() <= hints.keys():
        raise damaged()
    fields = {}
    for name, value in data.items():
        if hints[name] == tuple[str, ...] and isinstance(value, list):
            value = tuple(map(str, value))
        elif hints[name] == tuple[str, ...] or not isinstance(value, hints[name]):
            raise damaged()
        fields[name] = value
    try:
        return kind(**fields)
    except TypeError:  # one is missing
        raise damaged() from None


def room_from(row: sqlite3.Row, table: Table) -> Room:
    match parsed(row["state"]):
        case {
            "guests": list(guests),
            "talk": list(talk),
            "movers": list(movers),
            "tied_matches": list(tied_matches),
            "is_started": bool(is_started),
        }:
            return Room(
                row["id"],
                table,
                row["match"],
                is_shared=bool(row["is_shared"]),
                guests=tuple(typed(Guest, guest) for guest in guests),
                talk=tuple(typed(Remark, remark) for remark in talk),
                movers=tuple(map(str, movers)),
                tied_matches=tuple(map(str, tied_matches)),
                is_started=is_started,
                is_ended=bool(row["is_ended"]),
                version=row["version"],
            )
    raise damaged()


def write_room(connection: sqlite3.Connection, room: Room, at: datetime) -> None:
    state = {
        "guests": [asdict(guest) for guest in room.guests],
        "talk": [asdict(remark) for remark in room.talk],
        "movers": room.movers,
        "tied_matches": room.tied_matches,
        "is_started": room.is_started,
    }
    connection.execute(
        "REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?)",
        (
            room.id,
            room.is_shared,
            room.is_ended,
            at.isoformat(),
            room.match_id,
            room.version,
            json.dumps(state),
        ),
    )
    summary = summary_of(room.table, seat_results(room), room.table.is_playoff)
    # A replay or an example of the lab's lies on a table too, but no person played it there.
    summary["is_played"] = any(room.movers[: len(room.table.match.moves)])
    write_match(connection, room.match_id, room.id, room.is_shared, room.table, summary, at)


def write_match(
    connection: sqlite3.Connection,
    match_id: str,
    room_id: str,
    is_shared: bool,
    table: Table,
    summary: Data,
    at: datetime,
) -> None:
    """Who played a finished match, and when, stays as it was when it finished."""
    match, record = table.match, json.dumps(record_of(table))
    if match.finished:
        query = "UPDATE matches SET record = ?, room = ? WHERE id = ? AND is_finished"
        if connection.execute(query, (record, room_id, match_id)).rowcount:
            return
    # A destiny that was renamed during the match keeps its new id.
    earlier = connection.execute("SELECT destiny FROM matches WHERE id = ?", [match_id]).fetchone()
    destiny = match.destiny and ((earlier and earlier["destiny"]) or match.destiny.id)
    version = rules_version(setup_of(match).rulebook, match.destiny)
    connection.execute(
        "REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            match_id,
            room_id,
            is_shared,
            match.finished,
            at.isoformat(),
            destiny,
            version,
            json.dumps(summary),
            record,
        ),
    )
