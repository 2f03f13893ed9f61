"""Keeps each browser's table on disk, so that a reload or a restart finds it again."""

import json
import re
import secrets
import threading
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from ..content.disk import PRIVATE_FOLDER, locked, write_atomically
from ..errors import RulespecError
from .stored import DAMAGE, table_data, table_from, title_in
from .table import Table

_TABLES_IN_MEMORY = 50
_TABLES_ON_DISK = 200


def new_token() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Recent:
    token: str
    title: str
    moves: int
    is_finished: bool
    played_at: datetime


class SavedTables:
    """The disk has the last word, since another editor may share the workspace."""

    def __init__(self, workspace: Path) -> None:
        self.workspace = workspace
        # Each with its file as last seen. Also what a read-only workspace falls back on.
        self._tables: dict[str, tuple[Table, bytes | None]] = {}
        self._lock = threading.RLock()

    def _path(self, token: str) -> Path:
        return self.workspace / PRIVATE_FOLDER / "tables" / f"{token}.json"

    def put(self, token: str, table: Table, in_place_of: Table | None = None) -> None:
        """Nothing is put if the table is no longer `in_place_of`."""
        with self._lock, ExitStack() as held:
            with suppress(RulespecError):
                held.enter_context(locked(self.workspace))
            current = self.get(token)
            if in_place_of and current is not in_place_of:
                return
            if current is None:
                self._make_room(self._path(token).parent)
            with suppress(RulespecError):
                write_atomically(self._path(token), json.dumps(table_data(table)).encode())
            self._remember(token, table, self._stored(token))

    def _remember(self, token: str, table: Table, stored: bytes | None) -> None:
        self._tables.pop(token, None)
        self._tables[token] = table, stored
        for oldest in list(self._tables)[:-_TABLES_IN_MEMORY]:
            del self._tables[oldest]

    @staticmethod
    def _make_room(folder: Path) -> None:
        with suppress(OSError):
            by_age = sorted(folder.glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
            for path in by_age[: 1 - _TABLES_ON_DISK]:
                path.unlink()

    def recent(self, count: int) -> list[Recent]:
        """The last played comes first."""
        found = []
        with suppress(OSError):
            paths = self._path("").parent.glob("*.json")
            for at, path in sorted(((path.stat().st_mtime, path) for path in paths), reverse=True)[
                :count
            ]:
                with suppress(*DAMAGE):
                    data = json.loads(path.read_bytes())
                    match, played_at = data["match"], datetime.fromtimestamp(at, UTC)
                    found.append(
                        Recent(
                            path.stem,
                            title_in(match),
                            len(match["moves"]),
                            bool(data.get("is_finished")),
                            played_at,
                        )
                    )
        return found

    def in_progress(self) -> str:
        """The token of the last table, unless its match is over."""
        return next((last.token for last in self.recent(1) if not last.is_finished), "")

    def _stored(self, token: str) -> bytes | None:
        with suppress(OSError):
            return self._path(token).read_bytes() if re.fullmatch("[0-9a-f]{16}", token) else None
        return None

    def get(self, token: str) -> Table | None:
        with self._lock:
            table, seen = self._tables.get(token, (None, None))
            if (stored := self._stored(token)) and stored != seen:
                with suppress(*DAMAGE):
                    table = table_from(self.workspace, json.loads(stored))
                    self._remember(token, table, stored)
            return table
