"""A whole table as one surface."""

from dataclasses import replace
from typing import Any

from ...i18n import _
from ..html import box, button, sent
from .panels import side
from .perspective import Perspective
from .stage import Stage
from .story import story


def table_view(seen: Perspective) -> dict[str, Any]:
    """The surface's `html`, and the data that its scripts need."""
    if seen.beat:
        seen = replace(
            seen, controls=button(_("Back to now"), sent("step"), "primary"), curtain=None
        )
    stage = Stage(seen)
    width, height = stage.drawing.size
    html = box(
        f"table {'compact' * seen.is_compact}",
        stage.html(),
        side(seen),
        story(seen),
        style=f"--shape: {width / height:.3f}",
        data_moves=len(seen.match.moves),
        data_chosen=stage.card and stage.card.id,
    )
    return {"html": html, "board": stage.data(), "at": seen.viewing.at}
