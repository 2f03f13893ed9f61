"""Shared tables and their playtests, in SQLite. A write is on disk before it is acknowledged."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, astuple, dataclass, replace
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from ..content.disk import PRIVATE_FOLDER
from ..content.models import Destiny
from ..content.setup.rulebook import Rulebook
from ..content.source import shown_path
from ..engine.match import Match, history, match_data, setup_of
from ..errors import Place, RulespecError, quoted, refusal
from ..i18n import LANGUAGES, _, speaking
from .room import Guest, Remark, Room
from .stored import DAMAGE, match_from, table_data, table_from, title_in

_FORMAT = 1
_LONGEST_NOTES = 20_000
_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS rooms (invitation TEXT PRIMARY KEY, is_ended INTEGER, state TEXT);
CREATE TABLE IF NOT EXISTS playtests (
    id TEXT PRIMARY KEY, finished_at TEXT, title TEXT, destiny TEXT, rules_version TEXT,
    seats TEXT, match TEXT);
CREATE TABLE IF NOT EXISTS notes (
    playtest TEXT, guest TEXT, name TEXT, rating INTEGER, text TEXT, PRIMARY KEY (playtest, guest));
PRAGMA user_version = {_FORMAT};
"""
# Made when first needed, and with no new version, so that the first release still opens the file.
_MARKS = "CREATE TABLE IF NOT EXISTS marks (playtest TEXT, name TEXT, moment INTEGER, text TEXT, UNIQUE (playtest, name, moment, text))"
_MOST_MARKS_IN_A_MATCH = 200


def rules_version(rulebook: Rulebook, destiny: Destiny | None) -> str:
    """A short mark that changes with whatever changes play, and not with a name or a comment."""
    rules, cards = rulebook.rules_under(destiny).rules, rulebook.deck.cards if rulebook.deck else ()
    meaning = (
        [rule.meaning for rule in rules],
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
    had_bot: bool = False  # for some of a person's moves


@dataclass(frozen=True)
class Note:
    name: str
    rating: int | None
    text: str


@dataclass(frozen=True)
class Mark:
    """A guest's word on the moment after so many moves."""

    name: str
    moment: int
    text: str


@dataclass(frozen=True)
class Playtest:
    id: str
    finished_at: datetime
    title: str
    rules_version: str
    seats: list[SeatResult]
    notes: list[Note]
    marks: list[Mark]
    ids: Mapping[str, str]  # of its variant, deck and destiny
    is_playoff: bool


class Database:
    def __init__(self, workspace: Path) -> None:
        self.workspace = workspace
        self._checked_versions: set[str] = set()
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
            "movers": room.movers,
            "earlier_id": room.earlier_id,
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

    @contextmanager
    def _undamaged(self, name: str) -> Iterator[None]:
        try:
            yield
        except DAMAGE:
            message = _(
                "The record {name} is damaged, so it is left out. The others are whole.",
                name=quoted(name),
            )
            raise refusal(message, Place(shown_path(self.path))) from None

    def room(self, invitation: str, known: Room | None = None) -> Room | None:
        """As it is stored now, which is `known` unless another editor has changed it."""
        rows = self._rows("SELECT is_ended, state FROM rooms WHERE invitation = ?", invitation)
        if not rows:
            return known
        with self._undamaged(invitation):
            is_ended, state = bool(rows[0][0]), json.loads(rows[0][1])
            if known and known.version >= state["version"]:
                return known
            room = Room(
                invitation,
                str(state["title"]),
                table_from(self.workspace, state["table"]),
                str(state["match_id"]),
                guests=tuple(_typed(Guest, guest) for guest in state["guests"]),
                talk=tuple(_typed(Remark, remark) for remark in state["talk"]),
                movers=tuple(map(str, state.get("movers", ()))),
                is_started=bool(state["is_started"]),
                is_ended=is_ended,
                version=int(state["version"]),
                earlier_id=str(state.get("earlier_id", "")),
            )
            return room if "movers" in state else _with_movers(room, state["earlier_match_id"])

    def save_note(self, guest: Guest, rating: int | None, text: str) -> None:
        """On the match that they last played. A text is added to those before it."""
        key = (guest.last_played, guest.token)
        with self._transaction() as connection:
            connection.execute("BEGIN IMMEDIATE")
            query = "SELECT rating, text FROM notes WHERE playtest = ? AND guest = ?"
            old_rating, old_text = connection.execute(query, key).fetchone() or (None, "")
            is_repeated = f"\n{text}\n" in f"\n{old_text}\n"
            text = old_text if is_repeated else "\n".join(filter(None, [old_text, text]))
            if len(text) > _LONGEST_NOTES:
                raise refusal(
                    _("That is too long. The limit is {limit} characters.", limit=_LONGEST_NOTES)
                )
            row = (*key, guest.name, rating or old_rating, text)
            connection.execute("REPLACE INTO notes VALUES (?, ?, ?, ?, ?)", row)

    def save_mark(self, playtest: str, mark: Mark) -> None:
        with self._transaction() as connection:
            connection.execute(_MARKS)
            (count,) = connection.execute(
                "SELECT count(*) FROM marks WHERE playtest = ?", [playtest]
            ).fetchone()
            if count >= _MOST_MARKS_IN_A_MATCH:
                raise refusal(
                    _("A match can have at most {limit} marks.", limit=_MOST_MARKS_IN_A_MATCH)
                )
            connection.execute(
                "INSERT OR IGNORE INTO marks VALUES (?, ?, ?, ?)", (playtest, *astuple(mark))
            )

    def playtests(
        self, destiny: str | None = None, damaged: list[RulespecError] | None = None
    ) -> list[Playtest]:
        """Newest first: those under one destiny, or all. What cannot be read goes to `damaged`."""
        self._renew_versions()
        notes: dict[str, list[Note]] = {}
        for playtest, *note in self._rows("SELECT playtest, name, rating, text FROM notes"):
            notes.setdefault(playtest, []).append(Note(*note))
        marks: dict[str, list[Mark]] = {}
        has_marks = self._rows("SELECT 1 FROM sqlite_master WHERE name = 'marks'")
        for playtest, *mark in (
            self._rows("SELECT * FROM marks ORDER BY moment") if has_marks else ()
        ):
            marks.setdefault(playtest, []).append(Mark(*mark))
        query = "SELECT * FROM playtests WHERE ? IS NULL OR destiny = ? ORDER BY finished_at DESC"
        found = []
        for key, finished_at, title, destiny_id, version, seats, stored in self._rows(
            query, destiny, destiny
        ):
            try:
                with self._undamaged(f"{title} {finished_at}"):
                    results, match = (
                        [_typed(SeatResult, seat) for seat in json.loads(seats)],
                        json.loads(stored),
                    )
                    ids = {
                        "variant": match["variant"]["id"],
                        "deck": match.get("deck", {}).get("id", ""),
                        "destiny": destiny_id or "",
                    }
                    drafted = {one["id"] for one in match.get("offer", ())} - {
                        move.removeprefix("remove ") for move in match["moves"]
                    }
                    at, is_playoff = (
                        datetime.fromisoformat(finished_at),
                        title.endswith(_playoff_endings()),
                    )
                    title = title_in(match, next(iter(drafted), None))
                    found.append(
                        Playtest(
                            key,
                            at,
                            title,
                            version,
                            results,
                            notes.get(key, []),
                            marks.get(key, []),
                            ids,
                            is_playoff,
                        )
                    )
            except RulespecError as error:
                if damaged is not None:
                    damaged.append(error)
        return found

    def _renew_versions(self) -> None:
        """An earlier release may have given the same rules another mark."""
        for stored, playtest in self._rows(
            "SELECT rules_version, id FROM playtests GROUP BY rules_version"
        ):
            if stored not in self._checked_versions:
                with suppress(RulespecError):
                    match = self.playtest_match(playtest)
                    current = rules_version(setup_of(match).rulebook, match.destiny)
                    self._checked_versions.add(current)
                    if current != stored:
                        self._rows(
                            "UPDATE playtests SET rules_version = ? WHERE rules_version = ?",
                            current,
                            stored,
                        )
                self._checked_versions.add(stored)

    def rename_destiny(self, old_id: str, new_id: str) -> None:
        self._rows("UPDATE playtests SET destiny = ? WHERE destiny = ?", new_id, old_id)

    def playtest_match(self, playtest: str) -> Match:
        rows = self._rows("SELECT match FROM playtests WHERE id = ?", playtest)
        with self._undamaged(playtest):
            return match_from(self.workspace, json.loads(rows[0][0]))


Record = TypeVar("Record")


def _typed(kind: type[Record], data: dict[str, Any]) -> Record:
    if not all(
        isinstance(data[name], its | int if its is float else its)
        for name, its in get_type_hints(kind).items()
        if name in data
    ):
        raise TypeError(data)
    return kind(**data)


def _with_movers(room: Room, earlier_match: str) -> Room:
    """Format 1 did not record who made each move, so those now seated are taken to have."""
    match, tokens = room.table.match, {guest.color: guest.token for guest in room.guests}
    played = room.match_id if match.finished else earlier_match
    return replace(
        room,
        movers=tuple(tokens.get(moment.to_move, "") for moment in history(match)[:-1]),
        guests=tuple(replace(g, last_played=played) if g.color else g for g in room.guests),
    )


@cache
def _playoff_endings() -> tuple[str, ...]:
    """A stored title is in the language of whoever made the last move."""
    endings = []
    for language in LANGUAGES:
        with speaking(language):
            endings.append(f" · {_('Playoff')}")
    return tuple(endings)


def _seat_result(room: Room, color: str) -> SeatResult:
    match, players = room.table.match, room.players_of(color)
    name = " + ".join(guest.name for guest in players if guest) or None
    share = (color in match.winners) / len(match.winners)
    return SeatResult(color, name, match.scores[color], share, bool(name) and None in players)


def _playtest_row(room: Room) -> tuple[object, ...]:
    match = room.table.match
    seats = [asdict(_seat_result(room, color)) for color in match.players]
    return (
        room.match_id,
        datetime.now(UTC).isoformat(),
        room.table.title,
        match.destiny and match.destiny.id,
        rules_version(setup_of(match).rulebook, match.destiny),
        json.dumps(seats),
        json.dumps(match_data(match)),
    )
