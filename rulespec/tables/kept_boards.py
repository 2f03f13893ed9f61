"""Keeps the board beside a draft, so that a reload finds it as it was. Losing one loses no work."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..content.ids import file_stem
from ..content.models import Kind
from ..content.store.storage import Storage
from ..errors import RulespecError
from .sandbox import Sandbox


def board_path(storage: Storage, kind: Kind, content_id: str, card_id: str) -> Path:
    return storage.extras_folder(kind, content_id) / f"_{file_stem(card_id)}.json"


def keep_board(path: Path, sandbox: Sandbox, dealt_for: str) -> None:
    """As a scenario, since its rules are the draft's."""
    scenario = sandbox.layout | {"moves": [str(move) for move in sandbox.moves]}
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        kept = {"match": scenario, "dealt_for": dealt_for, "opening": sandbox.opening}
        path.write_text(json.dumps(kept), encoding="utf-8")


def kept_board(path: Path) -> tuple[Sandbox | None, str]:
    with suppress(OSError, ValueError, RulespecError):
        match json.loads(path.read_bytes()):
            case {"match": dict(scenario), "dealt_for": str(dealt_for), "opening": int(opening)}:
                return replace(Sandbox.of_scenario(scenario), opening=opening), dealt_for
            case {"match": dict(scenario), "dealt_for": str(dealt_for)}:
                return Sandbox.of_scenario(scenario), dealt_for
            case [dict(layout), list(moves), str(dealt_for)]:  # as format 2 kept it
                return Sandbox.of_scenario(layout | {"moves": moves}), dealt_for
    return None, ""
