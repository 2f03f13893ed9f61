"""A table as plain data, with all its content inline, and back."""

from pathlib import Path
from typing import Any, cast

from ..content.formats.dump import destiny_data
from ..content.formats.load import read_content
from ..content.library import Library
from ..content.models import Destiny, Words
from ..content.source import Source
from ..content.yaml.writer import to_yaml
from ..engine.match import Match, match_data
from ..engine.moves import parse_move
from ..engine.replay import first_match
from ..errors import RulespecError
from .seats import SEAT_NAMES
from .table import Table

Data = dict[str, Any]
# What reading stored data raises when someone, or some disk, has damaged it.
DAMAGE = (LookupError, TypeError, ValueError, AttributeError, RulespecError)


def _as_source(data: Data) -> Source:
    return Source("", to_yaml(data))


def match_from(workspace: Path, data: Data) -> Match:
    return first_match(Library(workspace), _as_source(data))


def table_data(table: Table) -> Data:
    return {
        "format": 1,
        "match": match_data(table.match),
        "settles": table.settles and match_data(table.settles),
        "pool": [destiny_data(destiny) for destiny in table.pool],
        "knobs": dict(table.knobs),
        "seats": dict(table.seats),
        "names": dict(table.names),
        "is_finished": table.match.finished,
        "undone": [str(move) for move in table.undone],
        "shows_score": table.shows_score,
        "is_win_shared": table.is_win_shared,
        "version": table.version,
    }


def table_from(workspace: Path, data: Data) -> Table:
    match = match_from(workspace, data["match"])
    if any(data["seats"][color] not in SEAT_NAMES for color in match.players):
        raise ValueError(data["seats"])
    pool = (read_content("destiny", entry["id"], _as_source(entry)) for entry in data["pool"])
    return Table(
        match,
        data["seats"],
        undone=tuple(map(parse_move, data["undone"])),
        shows_score=data["shows_score"],
        is_win_shared=data["is_win_shared"],
        settles=match_from(workspace, data["settles"]) if data["settles"] else None,
        pool=cast(tuple[Destiny, ...], tuple(pool)),
        knobs=data.get("knobs", {}),
        names=dict(data.get("names", {})),
        version=int(data["version"]),
    )


def name_in(content: Data) -> str:
    name = content.get("name", "")
    return str(Words(**name) if isinstance(name, dict) else name) or str(content["id"])


def title_in(match: Data, destiny_id: str | None = None) -> str:
    """In the reader's language, without playing it. `destiny_id` is the one that a draft left."""
    destinies = (
        [match["destiny"]]
        if "destiny" in match
        else [d for d in match["offer"] if d["id"] == destiny_id]
    )
    parts = [match["variant"], *match.get("with", ()), *destinies]
    return " · ".join(name_in(part) for part in parts if isinstance(part, dict))
