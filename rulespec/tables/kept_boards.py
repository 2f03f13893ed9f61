"""Keeps the board beside a draft, so that a reload finds it as it was. Losing one loses no work."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from ..content.ids import file_stem
from ..content.models import Kind
from ..content.store.storage import Storage
from ..engine.moves import parse_move
from .sandbox import Sandbox
from .stored import DAMAGE


def _folder(storage: Storage, kind: Kind, content_id: str) -> Path:
    return storage.drafts_folder(kind) / "boards" / file_stem(content_id)


def board_path(storage: Storage, kind: Kind, content_id: str, card_id: str) -> Path:
    return _folder(storage, kind, content_id) / f"_{file_stem(card_id)}.json"


def keep_board(path: Path, sandbox: Sandbox, dealt_for: str) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(
            json.dumps([sandbox.layout, list(map(str, sandbox.moves)), dealt_for]), encoding="utf-8"
        )


def kept_board(path: Path) -> tuple[Sandbox | None, str]:
    with suppress(OSError, *DAMAGE):
        layout, moves, dealt_for = json.loads(path.read_bytes())
        return Sandbox(dict(layout), list(map(parse_move, moves))), str(dealt_for)
    return None, ""


def forget_boards(storage: Storage, kind: Kind, content_id: str) -> None:
    shutil.rmtree(_folder(storage, kind, content_id), ignore_errors=True)
