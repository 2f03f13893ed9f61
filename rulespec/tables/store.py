"""Every match that was laid on a table, in SQLite. A write is on disk before it is acknowledged."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from ..content.disk import PRIVATE_FOLDER
from ..content.games.game import rules_version
from ..content.library import Library
from ..content.source import shown_path
from ..engine.match import setup_of
from ..errors import Place, RulespecError, quoted, refusal
from ..i18n import _, current_language
from .migration import set_up_store
from .paper_sessions import LONGEST_NOTES, PaperSession, session_from, write_session
from .playtests import MarkedTurn, Note, Playtest, SeatResult
from .records import damaged, table_from
from .room import Guest, Room
from .rows import FORMAT, parsed, room_from, typed, write_room
from .seats import PERSON
from .table import Table

KEPT_AT_ONE_SCREEN = 200
_MOST_MARKS_IN_A_MATCH = 200
_WAITING_SECONDS = 60  # for another editor, which may be migrating
_IS_PLAYED = """instr(summary, '"is_played": true')"""
_IS_WATCHED = """instr(summary, '"is_played": false')"""
_SUMMARIES = """
SELECT matches.id, matches.is_shared, room, is_finished, played_at, destiny, rules_version, summary,
    CASE WHEN NOT matches.is_shared AND NOT instr(summary, '"is_played"') AND json_valid(record)
        THEN json_extract(record, '$.file.table.seats') END AS older_seats,
    NOT is_finished AND rooms.match = matches.id AND NOT is_ended AS is_live
FROM matches LEFT JOIN rooms ON rooms.id = room
"""


class Store:
    def __init__(self, workspace: Path) -> None:
        self.workspace = workspace
        self.path = workspace / PRIVATE_FOLDER / "tables.sqlite3"
        self._loose_tables = workspace / PRIVATE_FOLDER / "tables"
        self._checked_versions: set[str] = set()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        place = Place(shown_path(self.path))
        try:
            self.path.parent.mkdir(exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=_WAITING_SECONDS)) as connection:
                connection.row_factory = sqlite3.Row
                if _format_of(connection) > FORMAT:
                    message = _("This file is from a later Rulespec. Update to open it.")
                    raise refusal(message, place)
                if _format_of(connection) < FORMAT:
                    self._set_up(connection)
                with connection:
                    yield connection
        except (sqlite3.Error, OSError) as error:
            message = _(
                "The tables cannot be read or written: {cause}. Nothing was changed.", cause=error
            )
            raise refusal(message, place) from None

    def _set_up(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if _format_of(connection) == FORMAT:
                return
            taken = set_up_store(connection, Library(self.workspace), self._loose_tables)
        with suppress(OSError):
            for path in taken:
                path.unlink()
            self._loose_tables.rmdir()

    def _rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        if not self.path.exists() and not self._loose_tables.exists():
            return []
        with self._transaction() as connection:
            return connection.execute(query, values).fetchall()

    @contextmanager
    def _undamaged(self, name: str) -> Iterator[None]:
        try:
            yield
        except RulespecError:
            message = _(
                "The record {name} is damaged, so it is left out. The others are whole.",
                name=quoted(name),
            )
            raise refusal(message, Place(shown_path(self.path))) from None

    def save(self, room: Room) -> None:
        with self._transaction() as connection:
            write_room(connection, room, datetime.now(UTC))
            if room.version == 0 and not room.is_shared:
                oldest = "SELECT id FROM rooms WHERE NOT is_shared ORDER BY changed_at DESC LIMIT -1 OFFSET ?"
                # What a person played stays in the diary.
                unplayed = f"DELETE FROM matches WHERE room IN ({oldest}) AND NOT {_IS_PLAYED}"
                for query in (unplayed, f"DELETE FROM rooms WHERE id IN ({oldest})"):
                    connection.execute(query, [KEPT_AT_ONE_SCREEN])

    def open_invitations(self) -> list[str]:
        query = "SELECT id FROM rooms WHERE is_shared AND NOT is_ended ORDER BY rowid"
        return [row["id"] for row in self._rows(query)]

    def room(self, room_id: str, known: Room | None = None) -> Room | None:
        """As it is stored now, which is `known` unless another editor has changed it."""
        query = """SELECT rooms.*, record FROM rooms LEFT JOIN matches ON matches.id = match
            WHERE rooms.id = ? AND version > ?"""
        for row in self._rows(query, room_id, known.version if known else -1):
            with self._undamaged(room_id):
                return room_from(row, table_from(Library(self.workspace), parsed(row["record"])))
        return known

    def table(self, match_id: str, room_id: str | None = None) -> Table:
        """With a `room_id`, only if it was played there."""
        query = "SELECT record FROM matches WHERE id = ? AND room = coalesce(?, room)"
        rows = self._rows(query, match_id, room_id)
        with self._undamaged(match_id):
            return table_from(Library(self.workspace), parsed(rows[0]["record"] if rows else ""))

    def save_note(self, match_id: str, guest: Guest, rating: int | None, text: str) -> None:
        """A text is added to those before it. A guest keeps their name in another browser, but not their token."""
        with self._transaction() as connection:
            connection.execute("BEGIN IMMEDIATE")
            query = "SELECT guest, rating, text FROM notes WHERE match = ? AND name = ?"
            earlier = connection.execute(query, (match_id, guest.name)).fetchone()
            token, old_rating, old_text = earlier or (guest.token, None, "")
            is_repeated = f"\n{text}\n" in f"\n{old_text}\n"
            text = old_text if is_repeated else "\n".join(filter(None, [old_text, text]))
            if len(text) > LONGEST_NOTES:
                raise refusal(
                    _("That is too long. The limit is {limit} characters.", limit=LONGEST_NOTES)
                )
            row = (match_id, token, guest.name, rating or old_rating, text)
            connection.execute("REPLACE INTO notes VALUES (?, ?, ?, ?, ?)", row)

    def save_mark(self, match_id: str, mark: MarkedTurn) -> None:
        with self._transaction() as connection:
            query = "SELECT count(*) FROM marks WHERE match = ?"
            if connection.execute(query, [match_id]).fetchone()[0] >= _MOST_MARKS_IN_A_MATCH:
                raise refusal(
                    _("A match can have at most {limit} marks.", limit=_MOST_MARKS_IN_A_MATCH)
                )
            row = (match_id, mark.name, json.dumps(mark.moves), mark.text)
            connection.execute("INSERT OR IGNORE INTO marks VALUES (?, ?, ?, ?)", row)

    def recent_at_one_screen(self, count: int) -> list[Playtest]:
        """The match on each of the last tables, the latest first."""
        query = "WHERE NOT matches.is_shared AND rooms.match = matches.id ORDER BY changed_at DESC LIMIT ?"
        return self._listed(self._rows(_SUMMARIES + query, count), [])

    def playtests(self, problems: list[RulespecError] | None = None) -> list[Playtest]:
        """The shared matches that were finished, left or spoken of, newest first."""
        self._renew_versions()
        rows = self._rows(_SUMMARIES + "WHERE matches.is_shared ORDER BY played_at DESC")
        return [
            one
            for one in self._listed(rows, [] if problems is None else problems)
            if one.is_finished or one.notes or one.marks or (one.plays and not one.is_live)
        ]

    def diary(self, problems: list[RulespecError] | None = None) -> list[Playtest]:
        """Every match that a person played, here or on paper, newest first."""
        problems = [] if problems is None else problems
        rows = self._rows(_SUMMARIES + f"WHERE NOT matches.is_shared AND NOT {_IS_WATCHED}")
        found = [
            *self.playtests(problems),
            *(one for one in self._listed(rows, problems) if one.plays),
            *(session.as_playtest() for session in self.sessions(problems)),
        ]
        return sorted(found, key=lambda one: one.played_at, reverse=True)

    def _has_sessions(self) -> bool:
        return bool(self._rows("SELECT name FROM sqlite_master WHERE name = 'sessions'"))

    def sessions(self, problems: list[RulespecError]) -> list[PaperSession]:
        found = []
        for row in self._rows("SELECT * FROM sessions") if self._has_sessions() else ():
            try:
                with self._undamaged(row["id"]):
                    found.append(session_from(row))
            except RulespecError as error:
                problems.append(error)
        return found[::-1]

    def save_session(self, session: PaperSession) -> None:
        with self._transaction() as connection:
            write_session(connection, session)

    def remove_session(self, session_id: str) -> None:
        self._rows("DELETE FROM sessions WHERE id = ?", session_id)

    def _listed(self, rows: list[sqlite3.Row], problems: list[RulespecError]) -> list[Playtest]:
        notes, marks = defaultdict(list), defaultdict(list)
        for row in self._rows("SELECT * FROM notes"):
            notes[row["match"]].append(Note(row["name"], row["rating"], row["text"]))
        for row in self._rows("SELECT * FROM marks ORDER BY length(moves)"):
            marks[row["match"]].append(row)
        found = []
        for row in rows:
            try:
                with self._undamaged(row["played_at"]):
                    found.append(_playtest(row, notes[row["id"]], marks[row["id"]]))
            except RulespecError as error:
                problems.append(error)
        return found

    def _renew_versions(self) -> None:
        """An earlier release may have given the same rules another mark."""
        query = "SELECT rules_version, id FROM matches WHERE is_shared GROUP BY rules_version"
        for stored, match_id in self._rows(query):
            if stored in self._checked_versions:
                continue
            self._checked_versions.add(stored)
            with suppress(RulespecError):
                match = self.table(match_id).match
                current = rules_version(setup_of(match).rulebook, match.destiny)
                if current != stored:
                    renewal = "UPDATE matches SET rules_version = ? WHERE rules_version = ?"
                    self._rows(renewal, current, stored)

    def rename_destiny(self, old_id: str, new_id: str) -> None:
        self._rows("UPDATE matches SET destiny = ? WHERE destiny = ?", new_id, old_id)
        for session in self.sessions([]):
            about = [
                f"destiny/{new_id}" if one == f"destiny/{old_id}" else one for one in session.about
            ]
            destiny = new_id if session.destiny == old_id else session.destiny
            if (destiny, about) != (session.destiny, session.about):
                self.save_session(replace(session, destiny=destiny, about=about))

    def rename_game(self, old_id: str, new_id: str) -> None:
        old, new = (f'"variant": {json.dumps(name)}' for name in (old_id, new_id))
        self._rows("UPDATE matches SET summary = replace(summary, ?, ?)", old, new)
        if self._has_sessions():
            self._rows("UPDATE sessions SET game = ? WHERE game = ?", new_id, old_id)


def _format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _seats(summarised: list[object], older_seats: str | None) -> list[SeatResult]:
    """Earlier releases left out of the summary who was a person at one screen."""
    seats = [typed(SeatResult, seat) for seat in summarised]
    if older_seats and isinstance(held := parsed(older_seats), dict):
        return [replace(s, name="") if held.get(s.color) == PERSON else s for s in seats]
    return seats


def _playtest(row: sqlite3.Row, notes: list[Note], marks: list[sqlite3.Row]) -> Playtest:
    match summary := parsed(row["summary"]):
        case {
            "titles": dict(titles),
            "variant": str(),
            "deck": str(),
            "plays": int(),
            "seats": list(),
        }:
            return Playtest(
                id=row["id"],
                room=row["room"],
                played_at=datetime.fromisoformat(row["played_at"]),
                title=str(titles.get(current_language())),
                rules_version=row["rules_version"],
                plays=summary["plays"],
                seats=_seats(summary["seats"], row["older_seats"]),
                notes=notes,
                marks=[
                    typed(
                        MarkedTurn,
                        {"name": m["name"], "moves": parsed(m["moves"]), "text": m["text"]},
                    )
                    for m in marks
                ],
                ids={
                    "variant": summary["variant"],
                    "deck": summary["deck"],
                    "destiny": row["destiny"] or "",
                },
                is_playoff=bool(summary.get("is_playoff")),
                is_finished=bool(row["is_finished"]),
                is_live=bool(row["is_live"]),
                where="shared" if row["is_shared"] else "screen",
            )
    raise damaged()
