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
        self._tables.pop(token, None)
        self._tables[token] = table
        for oldest in list(self._tables)[:-_TABLES_IN_MEMORY]:
            self._tables.pop(oldest, None)
        with suppress(RulespecError):
            write_atomically(self._path(token), json.dumps(table_data(table)).encode())

    def get(self, token: str) -> Table | None:
        if token not in self._tables and re.fullmatch("[0-9a-f]{16}", token):
            with suppress(OSError, ValueError, KeyError, TypeError, RulespecError):
                stored = json.loads(self._path(token).read_bytes())
                self._tables[token] = table_from(self.workspace, stored)
        return self._tables.get(token)
