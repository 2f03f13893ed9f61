"""The content that ships: where it lies, and what it was in format 1."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

from .ids import is_id
from .models import FOLDERS, Kind
from .source import read_source

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel has the content inside the package; a checkout has it beside the package.
SHIPPED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


def shipped_text(kind: Kind, content_id: str) -> str | None:
    path = SHIPPED / FOLDERS[kind] / f"{content_id}.yaml"
    return read_source(path).text if is_id(content_id) and path.exists() else None


@cache
def _marks_in_first_format() -> dict[str, str]:
    """By path, a hash of each file as format 1 shipped it. Those files still play as they did."""
    marks: dict[str, str] = json.loads(Path(__file__).with_name("first_shipped.json").read_bytes())
    return marks


def was_in_first_format(kind: Kind, content_id: str) -> bool:
    return f"{FOLDERS[kind]}/{content_id}" in _marks_in_first_format()


def as_shipped_today(kind: Kind, content_id: str, text: str) -> str:
    """Today's text in place of the one that shipped in format 1. Any other stays."""
    is_earlier = (
        _marks_in_first_format().get(f"{FOLDERS[kind]}/{content_id}")
        == sha256(text.encode()).hexdigest()[:12]
    )
    return (is_earlier and shipped_text(kind, content_id)) or text
