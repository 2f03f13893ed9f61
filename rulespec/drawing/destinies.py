"""A destiny card, in a square of 100."""

from collections.abc import Mapping

from markupsafe import Markup

from .. import grid
from ..content.models import Deck, Destiny
from ..content.setup.rulebook import Rulebook
from ..content.setup.texts import card_text
from ..engine.singled_out import cells_singled_out
from .emphasis import emphasised
from .icons import draw_icon, hue_of
from .lettering import Fitted, fit
from .markup import joined, tag
from .palette import GOLD, INK, PAPER, hue_for, of_hue

_STAR = "M0-16 3.5-3.5 16 0 3.5 3.5 0 16-3.5 3.5-16 0-3.5-3.5z"


def ground_of(destiny: Destiny, lightness: float = 0.25) -> str:
    """Across the colour wheel from its picture, which then stands out."""
    hue = hue_of(destiny.icon)
    turn = 0.3 + 0.4 * hue_for(destiny.id)
    return of_hue(hue_for(destiny.id) if hue is None else (hue + turn) % 1, lightness, 0.48)


def draw_destiny(
    destiny: Destiny,
    rulebook: Rulebook,
    picture: str = "",
    *,
    low_ink: bool = False,
    imprint: str = "",
) -> Markup:
    """As it is printed: its name, its picture, a map of its cells, and what it does."""
    rules = rulebook.rules_under(destiny)
    ground, accent, paper = ("#FFF", INK, "#FFF") if low_ink else (ground_of(destiny), GOLD, PAPER)
    marks = cells_singled_out(rulebook.board, destiny, rules)
    return joined(
        [
            tag("rect", width=100, height=100, rx=6, fill=ground),
            tag(
                "rect",
                x=3,
                y=3,
                width=94,
                height=94,
                rx=4,
                fill="none",
                stroke=accent,
                stroke_width=0.6,
            ),
            fit_destiny_name(destiny.name).drawn(50, 12.5, fill=accent, font_weight=700),
            _portrait(destiny, picture, 29, 39, 38, low_ink),
            _map(destiny.cell, rulebook.board.area, marks, accent, INK if low_ink else PAPER),
            tag("rect", x=6, y=61, width=88, height=33, rx=2.5, fill=paper),
            fit_destiny_text(card_text(destiny, rules, keeps_bold=True), rulebook.deck).drawn(
                50, 76.5 if imprint else 77.5, fill=INK
            ),
            fit(imprint, 84, 3, 2.4).drawn(92, 92.6, fill=INK, anchor="end", opacity=0.75)
            if imprint
            else None,
        ]
    )


def fit_destiny_name(name: str) -> Fitted:
    return fit(name, 86, 12, 9.5)


def fit_destiny_text(text: str, deck: Deck | None = None) -> Fitted:
    return fit(emphasised(text, deck), 84, 31, 6.6)


def draw_destiny_tile(destiny: Destiny, picture: str = "") -> Markup:
    """As it lies on the board, where its text would be too small to read."""
    return joined(
        [
            tag("rect", x=1, y=1, width=98, height=98, rx=9, fill=ground_of(destiny)),
            tag(
                "rect",
                x=4.5,
                y=4.5,
                width=91,
                height=91,
                rx=6,
                fill="none",
                stroke=GOLD,
                stroke_width=1.2,
            ),
            _portrait(destiny, picture, 50, 38, 58),
            fit(destiny.name, 84, 25, 16).drawn(50, 81, fill=PAPER, font_weight=700),
        ]
    )


def _portrait(
    destiny: Destiny, picture: str, x: float, y: float, size: float, low_ink: bool = False
) -> Markup:
    if picture:
        return tag("image", href=picture, x=x - size / 2, y=y - size / 2, width=size, height=size)
    disc = None if low_ink else tag("circle", cx=x, cy=y, r=size / 2, fill=ground_of(destiny, 0.86))
    star = tag(
        "path",
        d=_STAR,
        fill=ground_of(destiny),
        transform=f"translate({x} {y}) scale({size / 42:.2f})",
    )
    return joined([disc, draw_icon(destiny.icon, x, y, size * 0.72) or star])


def _map(
    cell: int, area: frozenset[int], marks: Mapping[int, bool], accent: str, ink: str
) -> Markup:
    """Its own cell is named, those that its rules favour are filled, and those that they harm are crossed."""
    rows, columns = grid.rows_and_columns(area)
    step = 36 / max(len(rows), len(columns))
    side, parts = step * 0.86, []
    for other in sorted(area):
        x = 73 + (other % grid.SIDE - columns[0] - len(columns) / 2) * step
        y = 39.5 + (other // grid.SIDE - rows[0] - len(rows) / 2) * step
        strength = 1 if other == cell else 0.85 if marks.get(other) else 0.2
        parts.append(
            tag(
                "rect",
                x=x,
                y=y,
                width=side,
                height=side,
                rx=side / 6,
                fill=accent if other == cell else ink,
                opacity=strength,
                data_favoured=marks.get(other) and grid.cell_name(other),
            )
        )
        if marks.get(other) is False:
            parts.append(
                tag(
                    "path",
                    d=f"M{x + 1:.1f} {y + 1:.1f}l{side - 2:.1f} {side - 2:.1f}m0 {2 - side:.1f}l{2 - side:.1f} {side - 2:.1f}",
                    stroke=ink,
                    stroke_width=0.7,
                )
            )
        if other == cell:
            label = {
                "font_size": side * 0.72,
                "font_weight": 700,
                "text_anchor": "middle",
                "fill": "#FFF" if accent == INK else INK,
            }
            parts.append(
                tag("text", grid.cell_name(cell), x=x + side / 2, y=y + side * 0.75, **label)
            )
    return joined(parts)
