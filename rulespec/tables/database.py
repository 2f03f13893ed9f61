"""Shared tables and their playtests, in SQLite. A write is on disk before it is acknowledged."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

from ..content.models import Destiny
from ..content.rulebook import Rulebook
from ..content.source import shown_path
from ..content.storage import PRIVATE_FOLDER
from ..engine.match import Match, setup_of
from ..errors import Place, refusal
from ..i18n import _
from .room import Guest, Remark, Room
from .stored import match_data, match_from, table_data, table_from

_FORMAT = 1
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS rooms (invitation TEXT PRIMARY KEY, is_ended INTEGER, state TEXT);
CREATE TABLE IF NOT EXISTS playtests (
    id TEXT PRIMARY KEY, finished_at TEXT, title TEXT, destiny TEXT, rules_version TEXT,
    seats TEXT, match TEXT);
CREATE TABLE IF NOT EXISTS notes (
    playtest TEXT, guest TEXT, name TEXT, rating INTEGER, text TEXT, PRIMARY KEY (playtest, guest));
PRAGMA user_version = {_FORMAT};
"""


def rules_version(rulebook: Rulebook, destiny: Destiny | None) -> str:
    """A short mark that changes with whatever changes play, and not with a name or a comment."""
    rules, cards = rulebook.rules_under(destiny).rules, rulebook.deck.cards if rulebook.deck else ()
    meaning = (
        [(r.kind, r.mode, r.amount, r.condition, r.actions) for r in rules],
        [(card.id, card.values, card.colors, card.kind, card.copies) for card in cards],
        destiny and destiny.cell,
        sorted(rulebook.board.playable),
        sorted(rulebook.board.terrain.items()),
        sorted(rulebook.hand_sizes.items()),
        sorted((count, list(points)) for count, points in rulebook.head_start.items()),
        rulebook.teams,
    )
    return sha256(repr(meaning).encode()).hexdigest()[:6]


@dataclass(frozen=True)
class SeatResult:
    color: str
    name: str | None  # None for a bot
    score: int
    win_share: float


@dataclass(frozen=True)
class Note:
    name: str
    rating: int | None
    text: str


@dataclass(frozen=True)
class Playtest:
    id: str
    finished_at: datetime
    title: str
    rules_version: str
    seats: list[SeatResult]
    notes: list[Note]


class Database:
    def __init__(self, workspace: Path) -> None:
        self.workspace = workspace
        self.path = workspace / PRIVATE_FOLDER / "tables.sqlite3"

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        place = Place(shown_path(self.path))
        try:
            self.path.parent.mkdir(exist_ok=True)
            with closing(sqlite3.connect(self.path)) as connection, connection:
                (version,) = connection.execute("PRAGMA user_version").fetchone()
                if version > _FORMAT:
                    raise refusal(
                        _("This file is from a later Rulespec. Update to open it."), place
                    )
                if version < _FORMAT:
                    connection.executescript(_SCHEMA)
                yield connection
        except (sqlite3.Error, OSError) as error:
            message = _(
                "The tables cannot be read or written: {cause}. Nothing was changed.", cause=error
            )
            raise refusal(message, place) from None

    def _rows(self, query: str, *values: object) -> list[Any]:
        if not self.path.exists():
            return []
        with self._transaction() as connection:
            return connection.execute(query, values).fetchall()

    def save(self, room: Room) -> None:
        state = {
            "title": room.title,
            "match_id": room.match_id,
            "earlier_match_id": room.earlier_match_id,
            "is_started": room.is_started,
            "version": room.version,
            "table": table_data(room.table),
            "guests": [asdict(guest) for guest in room.guests],
            "talk": [asdict(remark) for remark in room.talk],
        }
        with self._transaction() as connection:
            row = (room.invitation, room.is_ended, json.dumps(state))
            connection.execute("REPLACE INTO rooms VALUES (?, ?, ?)", row)
            if room.table.match.finished:
                connection.execute(
                    "INSERT OR IGNORE INTO playtests VALUES (?, ?, ?, ?, ?, ?, ?)",
                    _playtest_row(room),
                )

    def open_invitations(self) -> list[str]:
        return [row[0] for row in self._rows("SELECT invitation FROM rooms WHERE NOT is_ended")]

    def room(self, invitation: str) -> Room:
        ((is_ended, stored),) = self._rows(
            "SELECT is_ended, state FROM rooms WHERE invitation = ?", invitation
        )
        state = json.loads(stored)
        state["table"] = table_from(self.workspace, state["table"])
        state["guests"] = tuple(Guest(**guest) for guest in state["guests"])
        state["talk"] = tuple(Remark(**remark) for remark in state["talk"])
        return Room(invitation=invitation, is_ended=bool(is_ended), **state)

    def save_note(self, playtest: str, guest: Guest, rating: int | None, text: str) -> None:
        """What is left blank keeps what this guest gave before."""
        with self._transaction() as connection:
            connection.execute(
                "INSERT INTO notes VALUES (?, ?, ?, ?, ?) ON CONFLICT (playtest, guest) DO UPDATE"
                " SET name = excluded.name, rating = coalesce(excluded.rating, rating),"
                " text = coalesce(nullif(excluded.text, ''), text)",
                (playtest, guest.token, guest.name, rating, text),
            )

    def playtests(self, destiny: str | None = None) -> list[Playtest]:
        """Newest first: those under one destiny, or all."""
        notes: dict[str, list[Note]] = {}
        for playtest, *note in self._rows("SELECT playtest, name, rating, text FROM notes"):
            notes.setdefault(playtest, []).append(Note(*note))
        rows = self._rows(
            "SELECT id, finished_at, title, rules_version, seats FROM playtests"
            " WHERE ? IS NULL OR destiny = ? ORDER BY finished_at DESC",
            destiny,
            destiny,
        )
        return [
            Playtest(
                key,
                datetime.fromisoformat(finished_at),
                title,
                version,
                [SeatResult(**seat) for seat in json.loads(seats)],
                notes.get(key, []),
            )
            for key, finished_at, title, version, seats in rows
        ]

    def rename_destiny(self, old_id: str, new_id: str) -> None:
        self._rows("UPDATE playtests SET destiny = ? WHERE destiny = ?", new_id, old_id)

    def playtest_match(self, playtest: str) -> Match:
        ((stored,),) = self._rows("SELECT match FROM playtests WHERE id = ?", playtest)
        return match_from(self.workspace, json.loads(stored))


def _playtest_row(room: Room) -> tuple[object, ...]:
    match = room.table.match
    names = {guest.color: guest.name for guest in room.guests}
    seats = [
        asdict(
            SeatResult(
                color, names.get(color), score, (color in match.winners) / len(match.winners)
            )
        )
        for color, score in match.scores.items()
    ]
    return (
        room.match_id,
        datetime.now(UTC).isoformat(),
        room.title,
        match.destiny and match.destiny.id,
        rules_version(setup_of(match).rulebook, match.destiny),
        json.dumps(seats),
        json.dumps(match_data(match)),
    )
