"""Brings the store's first format, and the files of tables at one screen, into the present one.

It runs in one transaction. A row that cannot be read is kept as it was, under `first_*`.
"""

import json
import sqlite3
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ..content.library import Library
from ..engine.match import history, setup_of
from ..errors import RulespecError
from .playtests import SeatResult, summary_of
from .records import damaged, table_from
from .room import Guest, Remark, Room
from .rows import FORMAT, SCHEMA, parsed, typed, write_match, write_room
from .seats import PERSON
from .table import Table

_FIRST_TABLES = ("rooms", "playtests", "notes", "marks")


def set_up_store(connection: sqlite3.Connection, library: Library, folder: Path) -> list[Path]:
    """Gives the files in `folder` that are no longer needed once the transaction has succeeded."""
    known = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    first = [name for name in _FIRST_TABLES if name in known]
    for name in first:
        connection.execute(f"ALTER TABLE {name} RENAME TO first_{name}")
    for statement in SCHEMA:
        connection.execute(statement)
    if first:
        _take_playtests(connection, library)
        _take_rooms(connection, library)
        connection.execute("INSERT INTO notes SELECT * FROM first_notes")
        connection.execute("DELETE FROM first_notes")
    if "marks" in first:
        _take_marks(connection)
    for name in first:
        if not connection.execute(f"SELECT 1 FROM first_{name}").fetchone():
            connection.execute(f"DROP TABLE first_{name}")
    connection.execute(f"PRAGMA user_version = {FORMAT}")
    return [path for path in sorted(folder.glob("*.json")) if _take_file(connection, library, path)]


def _table(library: Library, old: Any) -> Table:
    if not isinstance(old, dict) or not isinstance(old.get("match"), dict):
        raise damaged()
    laid = {
        "seats": old.get("seats"),
        "scoreboard": old.get("shows_score", True),
        "shared_win": old.get("is_win_shared", False),
    }
    if old.get("settles"):
        laid["settles"] = old["settles"]
    empty = {"pool": [], "knobs": {}, "names": {}, "undone": [], "version": 0}
    return table_from(library, empty | old | {"file": old["match"] | {"table": laid}})


def _take_file(connection: sqlite3.Connection, library: Library, path: Path) -> bool:
    with suppress(RulespecError, OSError):
        table = _table(library, parsed(path.read_bytes()))
        room = Room(path.stem, table, path.stem, is_shared=False, is_started=True)
        write_room(connection, room, datetime.fromtimestamp(path.stat().st_mtime, UTC))
        return True
    return False


def _take_playtests(connection: sqlite3.Connection, library: Library) -> None:
    for row in connection.execute("SELECT * FROM first_playtests").fetchall():
        try:
            seats = [typed(SeatResult, seat) for seat in parsed(row["seats"])]
            sitting = {seat.color: PERSON if seat.name else "greedy" for seat in seats}
            table = _table(library, {"match": parsed(row["match"]), "seats": sitting})
        except RulespecError:
            _keep_as_damaged(connection, row["id"], row["finished_at"])
            continue
        # Only its title told of a playoff, by one part more than its rules' names give.
        is_playoff = row["title"].count(" · ") > setup_of(table.match).title.count(" · ")
        summary = summary_of(table, seats, is_playoff)
        write_match(
            connection,
            row["id"],
            "",
            True,
            table,
            summary,
            datetime.fromisoformat(row["finished_at"]),
        )
        connection.execute(
            "UPDATE matches SET destiny = ? WHERE id = ?", (row["destiny"], row["id"])
        )
        connection.execute("DELETE FROM first_playtests WHERE id = ?", [row["id"]])


def _keep_as_damaged(connection: sqlite3.Connection, match_id: str, at: str) -> None:
    """So that the page still says that something is left out."""
    query = "INSERT INTO matches (id, is_shared, is_finished, played_at) VALUES (?, 1, 1, ?)"
    connection.execute(query, (match_id, at))


def _take_rooms(connection: sqlite3.Connection, library: Library) -> None:
    for row in connection.execute("SELECT * FROM first_rooms").fetchall():
        try:
            room = _room(library, row)
        except RulespecError:
            query = "INSERT INTO rooms (id, is_shared, is_ended, version) VALUES (?, 1, ?, 0)"
            connection.execute(query, (row["invitation"], row["is_ended"]))
            continue
        write_room(connection, room, datetime.now(UTC))
        connection.execute("DELETE FROM first_rooms WHERE invitation = ?", [room.id])


def _guest(old: object) -> Guest:
    if not isinstance(old, dict):
        raise damaged()
    last_played = old.pop("last_played", "")
    return typed(Guest, old | {"played": [last_played] if last_played else []})


def _room(library: Library, row: sqlite3.Row) -> Room:
    match state := parsed(row["state"]):
        case {"guests": list(guests), "talk": list(talk), "version": int(), "match_id": str()}:
            table, earlier = _table(library, state.get("table")), state.get("earlier_id")
        case _:
            raise damaged()
    room = Room(
        row["invitation"],
        table,
        state["match_id"],
        guests=tuple(map(_guest, guests)),
        talk=tuple(typed(Remark, remark) for remark in talk),
        movers=tuple(map(str, state.get("movers", ()))),
        tied_matches=(earlier,) if earlier and table.settles else (),
        is_started=bool(state.get("is_started")),
        is_ended=bool(row["is_ended"]),
        version=state["version"],
    )
    return room if "movers" in state else _with_movers(room, state.get("earlier_match_id", ""))


def _with_movers(room: Room, earlier_match: str) -> Room:
    """Where it was not recorded who made each move, those now seated are taken to have."""
    match, tokens = room.table.match, {guest.color: guest.token for guest in room.guests}
    last = room.match_id if match.finished else earlier_match
    return replace(
        room,
        movers=tuple(tokens.get(moment.to_move, "") for moment in history(match)[:-1]),
        guests=tuple(replace(g, played=(last,)) if g.color and last else g for g in room.guests),
    )


def _take_marks(connection: sqlite3.Connection) -> None:
    query = """SELECT first_marks.rowid, first_marks.*, record FROM first_marks
        JOIN matches ON id = playtest WHERE record IS NOT NULL"""
    for row in connection.execute(query).fetchall():
        moves = parsed(row["record"])["file"]["moves"][: row["moment"]]
        mark = (row["playtest"], row["name"], json.dumps(moves), row["text"])
        connection.execute("INSERT OR IGNORE INTO marks VALUES (?, ?, ?, ?)", mark)
        connection.execute("DELETE FROM first_marks WHERE rowid = ?", [row["rowid"]])
