"""A whole table as one surface."""

from dataclasses import replace
from typing import Any

from ...i18n import _
from ..ui.html import box, button, sent
from .board_view import BoardView
from .log import destiny_panel, last_round_told, story
from .panels import side
from .perspective import Perspective
from .sheets import sheet


def table_view(seen: Perspective) -> dict[str, Any]:
    """The surface's `html`, and the data that its scripts need."""
    if seen.beat:
        seen = replace(
            seen, controls=button(_("Back to now"), sent("step"), "primary"), curtain=None
        )
    board = BoardView(seen)
    width, height = board.drawing.size
    html = box(
        "table compact" if seen.is_compact else "table",
        box("play", board.html(), side(seen)),
        box("controls row", seen.controls, seen.marking),
        story(seen),
        None if seen.is_compact else sheet("destiny", destiny_panel(seen, "destiny-sheet")),
        None if seen.is_compact else sheet("last-move", last_round_told(seen)),
        style=f"--shape: {width / height:.3f}",
        data_moves=len(seen.match.moves),
        data_chosen=board.card and board.card.id,
    )
    return {"html": html, "board": board.data(), "at": seen.viewing.at}
