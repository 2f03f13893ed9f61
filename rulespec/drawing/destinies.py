"""A destiny card, in a square of 100."""

from markupsafe import Markup

from .. import grid
from .lettering import Fitted, fit
from .markup import joined, tag
from .palette import DESTINY, GOLD, INK, PAPER


def draw_destiny(
    name: str, cell: int, text: str, area: frozenset[int], *, low_ink: bool = False
) -> Markup:
    """The card as it is printed: its name, what it does, and a map with its cell."""
    ground, accent, ink = ("#FFF", INK, INK) if low_ink else (DESTINY, GOLD, PAPER)
    return joined(
        [
            _destiny_ground(ground, accent),
            fit_destiny_name(name).drawn(50, 16, fill=accent, font_weight=700),
            tag("path", d="M30 26h40", stroke=accent, stroke_width=0.5),
            fit_destiny_text(text).drawn(50, 51, fill=ink),
            _map(cell, area, accent),
            tag(
                "text",
                grid.cell_name(cell),
                x=53,
                y=87.5,
                font_size=9,
                font_weight=700,
                fill=accent,
            ),
        ]
    )


def fit_destiny_name(name: str) -> Fitted:
    return fit(name, 80, 16, 10)


def fit_destiny_text(text: str) -> Fitted:
    return fit(text, 82, 45, 7.2)


def draw_destiny_tile(name: str) -> Markup:
    """The card as it lies on the board, where its text would be too small to read."""
    star = tag(
        "path", d="M50 15 53.5 27.5 66 31 53.5 34.5 50 47 46.5 34.5 34 31 46.5 27.5z", fill=GOLD
    )
    return joined(
        [
            _destiny_ground(DESTINY, GOLD),
            star,
            fit(name, 80, 38, 17).drawn(50, 69, fill=PAPER, font_weight=700),
        ]
    )


def _destiny_ground(fill: str, accent: str) -> Markup:
    return joined(
        [
            tag("rect", x=1, y=1, width=98, height=98, rx=9, fill=fill),
            tag(
                "rect",
                x=4.5,
                y=4.5,
                width=91,
                height=91,
                rx=6,
                fill="none",
                stroke=accent,
                stroke_width=0.7,
            ),
        ]
    )


def _map(cell: int, area: frozenset[int], color: str) -> Markup:
    rows, columns = grid.rows_and_columns(area)
    step = 15 / max(len(rows), len(columns))
    return joined(
        tag(
            "rect",
            x=35 + (other % grid.SIDE - columns[0]) * step,
            y=77 + (other // grid.SIDE - rows[0]) * step,
            width=step * 0.8,
            height=step * 0.8,
            fill=color,
            opacity=1 if other == cell else 0.28,
        )
        for other in sorted(area)
    )
