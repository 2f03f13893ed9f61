"""The rulebook's picture: two cards before a capture, and after it."""

from dataclasses import replace

from markupsafe import Markup

from ..content.models import Words
from ..engine.views import BoardCard
from .board import draw_arrow
from .cards import SIZE, draw_card, draw_pin, draw_printed_card
from .markup import joined, moved, svg, tag
from .palette import ARROW, FONT, FRAME, GOLD, INK

_PANEL, _BETWEEN, _HEIGHT = 2 * SIZE + 22, 40, SIZE + 38
_TURN = "M-9 7a11 11 0 1 1 18 0m-1-8 1 8 8-2"


def draw_capture(
    attacker: BoardCard, before: BoardCard, after: BoardCard, label: str, *, on_paper: bool
) -> Markup:
    has_pins = any(laid.owner != laid.facing for laid in (attacker, before, after))
    touching = tag(
        "rect", x=78, y=58, width=66, height=44, rx=22, fill="none", stroke=GOLD, stroke_width=3.5
    )
    line = {"fill": "none", "stroke_width": 3.5, "stroke_linecap": "round"}
    turn = tag("path", d=_TURN, stroke=GOLD, **line) if after.facing != before.facing else None
    then = tag("path", d="M-11 0h22m-9-9 9 9-9 9", stroke=INK if on_paper else ARROW, **line)
    return svg(
        2 * _PANEL + _BETWEEN,
        _HEIGHT,
        _panel(attacker, before, on_paper, has_pins),
        touching,
        moved(_PANEL + _BETWEEN / 2, 80, then),
        moved(
            _PANEL + _BETWEEN, 0, _panel(attacker, after, on_paper, has_pins), moved(164, 17, turn)
        ),
        font_family=FONT,
        role="img",
        aria_label=label,
    )


def _panel(left: BoardCard, right: BoardCard, on_paper: bool, has_pins: bool) -> Markup:
    return joined(
        [
            tag("rect", width=_PANEL, height=_HEIGHT, rx=12, fill=FRAME),
            draw_arrow(_PANEL / 2, 15),
            moved(8, 30, _as_it_lies(left, on_paper, has_pins)),
            moved(SIZE + 14, 30, _as_it_lies(right, on_paper, has_pins)),
        ]
    )


def _as_it_lies(laid: BoardCard, on_paper: bool, has_pin: bool) -> Markup:
    card = replace(laid.card, names=Words(" ", " "), icon="🐾")
    if not on_paper:
        return draw_card(card, laid.facing, laid.owner)
    degrees = -90 * card.colors.index(laid.facing)
    pin = draw_pin(laid.owner, 84, 17) if laid.owner and has_pin else None
    return joined([tag("g", draw_printed_card(card), transform=f"rotate({degrees} 50 50)"), pin])
