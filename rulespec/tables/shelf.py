"""Keeps each browser's table on disk, so that a reload or a restart finds it again."""

import json
import re
import secrets
from contextlib import suppress
from pathlib import Path

from ..content.library import Library
from ..content.source import Source
from ..content.storage import PRIVATE_FOLDER, write_atomically
from ..content.writers import saved_match_data
from ..engine.match import Match, setup_of
from ..engine.moves import parse_move
from ..engine.replay import play_file
from ..errors import RulespecError
from .seats import SEAT_NAMES
from .table import Table


def new_token() -> str:
    return secrets.token_hex(8)


class Shelf:
    def __init__(self, workspace: Path) -> None:
        self.workspace = workspace
        # Also what a read-only workspace falls back on, until the editor stops.
        self._tables: dict[str, Table] = {}

    def _path(self, token: str) -> Path:
        return self.workspace / PRIVATE_FOLDER / "tables" / f"{token}.json"

    def put(self, token: str, table: Table) -> None:
        self._tables[token] = table
        stored = {
            "format": 1,
            "match": saved_match_data(setup_of(table.match), table.match.moves),
            "seats": dict(table.seats),
            "undone": [str(move) for move in table.undone],
            "shows_score": table.shows_score,
            "is_win_shared": table.is_win_shared,
        }
        with suppress(RulespecError):
            write_atomically(self._path(token), json.dumps(stored).encode())

    def get(self, token: str) -> Table | None:
        if token not in self._tables and re.fullmatch("[0-9a-f]{16}", token):
            with suppress(OSError, ValueError, KeyError, TypeError, RulespecError):
                self._tables[token] = self._read(token)
        return self._tables.get(token)

    def _read(self, token: str) -> Table:
        stored = json.loads(self._path(token).read_bytes())
        source = Source(token, json.dumps(stored["match"], ensure_ascii=False))
        match = next(play_file(Library(self.workspace), source))
        if not isinstance(match, Match):
            raise match
        if any(stored["seats"][color] not in SEAT_NAMES for color in match.players):
            raise ValueError(stored["seats"])
        return Table(
            match,
            stored["seats"],
            undone=tuple(map(parse_move, stored["undone"])),
            shows_score=stored["shows_score"],
            is_win_shared=stored["is_win_shared"],
        )
