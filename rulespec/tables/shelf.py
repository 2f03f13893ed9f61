"""Keeps each browser's table on disk, so that a reload or a restart finds it again."""

import json
import re
import secrets
from contextlib import suppress
from pathlib import Path

from ..content.storage import PRIVATE_FOLDER, write_atomically
from ..errors import RulespecError
from .stored import table_data, table_from
from .table import Table

_TABLES_IN_MEMORY = 50
_TABLES_ON_DISK = 200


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
        if self._tables.pop(token, None) is None:
            self._make_room(self._path(token).parent)
        self._tables[token] = table
        for oldest in list(self._tables)[:-_TABLES_IN_MEMORY]:
            self._tables.pop(oldest, None)
        with suppress(RulespecError):
            write_atomically(self._path(token), json.dumps(table_data(table)).encode())

    @staticmethod
    def _make_room(folder: Path) -> None:
        with suppress(OSError):
            by_age = sorted(folder.glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
            for path in by_age[: 1 - _TABLES_ON_DISK]:
                path.unlink()

    def get(self, token: str) -> Table | None:
        if token not in self._tables and re.fullmatch("[0-9a-f]{16}", token):
            with suppress(OSError, ValueError, KeyError, TypeError, RulespecError):
                stored = json.loads(self._path(token).read_bytes())
                self._tables[token] = table_from(self.workspace, stored)
        return self._tables.get(token)
