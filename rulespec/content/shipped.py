"""The content that ships: where it lies, and how to tell an earlier release's copy of it."""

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
def _earlier_hashes() -> dict[str, str]:
    """By path. Those files play as today's do, and the bundles that friends have kept hold them."""
    hashes: dict[str, str] = json.loads(
        Path(__file__).with_name("earlier_shipped.json").read_bytes()
    )
    return hashes


def as_shipped_today(kind: Kind, content_id: str, text: str) -> str:
    """Today's text in place of one that an earlier release shipped. Any other stays."""
    earlier = _earlier_hashes().get(f"{FOLDERS[kind]}/{content_id}")
    if earlier == sha256(text.encode()).hexdigest()[:12]:
        return shipped_text(kind, content_id) or text
    return text
