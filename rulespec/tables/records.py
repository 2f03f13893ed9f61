"""A match with its seats, as plain data with all its content inline: the file that Save gives."""

from dataclasses import replace
from typing import Any, cast

from ..content.formats.dump import destiny_data
from ..content.formats.load import read_content, read_match
from ..content.library import Library
from ..content.models import Destiny
from ..content.source import Source
from ..content.yaml.writer import to_yaml
from ..engine.match import is_tied, match_data
from ..engine.moves import parse_move
from ..engine.replay import match_documents, play_plan
from ..errors import RulespecError, refusal
from ..i18n import _
from ..language.rule_text import fold
from .featuring import Featured
from .table import Table, lay_table

Data = dict[str, Any]


def _file_data(table: Table) -> Data:
    laid: Data = {"seats": dict(table.seats), "scoreboard": table.shows_score}
    if table.is_win_shared:
        laid["shared_win"] = True
    if table.settles:
        laid["settles"] = match_data(table.settles)
    return match_data(table.match) | {"table": laid}


def table_file(table: Table) -> str:
    return to_yaml(_file_data(table))


def table_in_file(library: Library, source: Source) -> Table:
    """Its `seats` lack those that the file does not name."""
    table = _as_written(library, source)
    laid = lay_table(library, table.match, (), settles=table.settles)
    return replace(table, pool=laid.pool, knobs=laid.knobs)


def _as_written(library: Library, source: Source) -> Table:
    document = match_documents(source)[0]
    if isinstance(document, RulespecError):
        raise document
    plan = read_match(document)
    match, laid = play_plan(library, plan), plan.node and plan.node.child("table")
    if not laid:
        return Table(match, {})
    written = next(child for key, child in document.value.items() if fold(key) == "table")
    first = next((child for key, child in written.value.items() if fold(key) == "settles"), None)
    settles = play_plan(library, read_match(first)) if first else None
    players = (*match.players, *(settles.players if settles else ()))
    return Table(
        match,
        {color: seat for color, seat in laid.get("seats", {}).items() if color in players},
        shows_score=laid.get("scoreboard", True),
        is_win_shared=laid.get("shared_win", False) and is_tied(match),
        settles=settles,
    )


def record_of(table: Table) -> Data:
    """As the store keeps it: that file, and what Redo and the next deal need."""
    return {
        "file": _file_data(table),
        "pool": [destiny_data(destiny) for destiny in table.pool],
        "knobs": dict(table.knobs),
        "names": dict(table.names),
        "undone": [str(move) for move in table.undone],
        "version": table.version,
        "featured": [table.featured.cards, table.featured.destinies],
    }


def damaged() -> RulespecError:
    return refusal(_("This record is damaged."))


def table_from(library: Library, record: object) -> Table:
    """Damage raises `RulespecError`, so that a fault of ours is never taken for it."""
    match record:
        case {
            "file": dict(file),
            "pool": list(pool),
            "knobs": dict(knobs),
            "names": dict(names),
            "undone": list(undone),
            "version": int(version),
            **others,
        } if all(isinstance(value, int) for value in knobs.values()):
            table = _as_written(library, Source("", to_yaml(file)))
            if all(color in table.seats for color in table.match.players):
                return replace(
                    table,
                    pool=tuple(map(_destiny, pool)),
                    knobs=knobs,
                    names=names,
                    undone=tuple(parse_move(str(move)) for move in undone),
                    version=version,
                    featured=_featured(others.get("featured")),
                )
    raise damaged()


def _featured(data: object) -> Featured:
    match data:
        case [[*cards], [*destinies]]:
            return Featured(tuple(map(str, cards)), tuple(map(str, destinies)))
    return Featured()


def _destiny(data: object) -> Destiny:
    if not isinstance(data, dict):
        raise damaged()
    return cast(Destiny, read_content("destiny", str(data.get("id")), Source("", to_yaml(data))))
