"""Sessions played on paper, and entered by hand."""

import json
import sqlite3
from dataclasses import asdict, dataclass
from datetime import date, datetime, time

from ..content.models import COLORS
from ..errors import refusal
from ..i18n import _
from .playtests import Note, Playtest, SeatResult
from .records import damaged
from .room import LONGEST_NAME, checked_text

LONGEST_NOTES = 20_000
# Made when first needed, so that the store's format stays one that earlier releases open.
_TABLE = "CREATE TABLE IF NOT EXISTS sessions (id TEXT PRIMARY KEY, game TEXT, entry TEXT)"


@dataclass(frozen=True)
class PaperSession:
    id: str
    game: str
    day: str
    title: str
    version: str
    destiny: str
    names: list[str]
    scores: list[int | None]
    rating: int | None
    notes: str
    about: list[str]
    lowest_wins: bool = False

    def as_playtest(self) -> Playtest:
        scores = [score for score in self.scores if score is not None]
        is_scored = len(scores) == len(self.names)
        best = (min if self.lowest_wins else max)(scores) if is_scored else None
        seats = [
            SeatResult(
                color,
                name,
                score or 0,
                1 / scores.count(best) if best is not None and score == best else 0.0,
            )
            for color, name, score in zip(COLORS, self.names, self.scores, strict=False)
        ]
        note = Note("", self.rating, self.notes, tuple(self.about))
        return Playtest(
            id=self.id,
            room="",
            played_at=datetime.combine(date.fromisoformat(self.day), time(12)).astimezone(),
            title=self.title,
            rules_version="",
            plays=0,
            seats=seats,
            notes=[note] if self.rating or self.notes or self.about else [],
            marks=[],
            ids={"variant": self.game, "deck": "", "destiny": self.destiny},
            is_playoff=False,
            is_finished=is_scored,
            is_live=False,
            where="paper",
            version=self.version,
        )


def write_session(connection: sqlite3.Connection, session: PaperSession) -> None:
    if None in session.scores and any(score is not None for score in session.scores):
        raise refusal(_("Give every player's score, or none if the match was not finished."))
    entry = asdict(session) | {
        "names": [checked_text(name, LONGEST_NAME) for name in session.names],
        "notes": checked_text(session.notes, LONGEST_NOTES, keeps_lines=True),
    }
    connection.execute(_TABLE)
    row = session.id, session.game, json.dumps(entry)
    connection.execute("REPLACE INTO sessions VALUES (?, ?, ?)", row)


def session_from(row: sqlite3.Row) -> PaperSession:
    try:
        session = PaperSession(**json.loads(row["entry"]) | {"game": row["game"]})
        session.as_playtest()
    except (ValueError, TypeError, RecursionError, OverflowError):
        raise damaged() from None
    return session
