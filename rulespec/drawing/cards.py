"""The one drawing of a card, and of a destiny, in a square of 100."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from .. import grid
from ..content.models import Card
from .lettering import Fitted, fit
from .markup import joined, moved, svg, tag
from .palette import DESTINY, FONT, GOLD, INK, LOOKS, NEUTRAL, PAPER, emblem_of

SIZE = 100
_BADGE_PLACES = ((50, 16), (84, 50), (50, 84), (16, 50))


def standalone(drawing: Markup, label: str) -> Markup:
    return svg(SIZE, SIZE, drawing, role="img", aria_label=label, font_family=FONT)


def token(color: str, label: str = "") -> Markup:
    """A colour's shape, to stand beside its name."""
    shape = tag("path", d=LOOKS[color].shape, fill=LOOKS[color].fill, stroke="#777", stroke_width=2)
    return svg(
        36,
        36,
        moved(18, 18, shape),
        class_="token",
        role="img" if label else None,
        aria_label=label or None,
    )


def draw_card(
    card: Card,
    facing: str | None = None,
    owner: str | None = None,
    *,
    values: Sequence[int] = (),
    is_neutral: bool = False,
    picture: str = "",
    for_print: bool = False,
) -> Markup:
    """`values` are the numbers to show, from north, if rules have changed them.

    On screen every number is upright. In print each is upright when its colour points up.
    """
    return _card(
        card,
        card.name,
        facing or card.colors[0],
        owner,
        tuple(values),
        is_neutral,
        picture,
        for_print,
    )


@lru_cache(maxsize=2048)
def _card(
    card: Card,
    name: str,
    facing: str,
    owner: str | None,
    values: tuple[int, ...],
    is_neutral: bool,
    picture: str,
    for_print: bool,
) -> Markup:
    turn = card.colors.index(facing)
    fill = LOOKS[owner].fill if owner else NEUTRAL if is_neutral else PAPER
    badges = []
    for side, (x, y) in enumerate(_BADGE_PLACES):
        printed = card.values[(turn + side) % 4]
        badge = _badge(
            card.colors[(turn + side) % 4], values[side] if values else printed, printed, for_print
        )
        upright = tag(
            "g", badge, class_="upright", transform=f"rotate({90 * side})" if for_print else None
        )
        badges.append(moved(x, y, upright))
    body = tag(
        "rect",
        x=1,
        y=1,
        width=98,
        height=98,
        rx=11,
        fill=fill,
        stroke=INK,
        stroke_opacity=0.55,
        class_="body",
    )
    face = moved(50, 50, tag("g", _face(card, name, picture), class_="upright"))
    has_pin = owner is not None and owner != facing
    return tag(
        "g",
        tag("g", body, _picture(picture), face, *badges, class_="turning"),
        draw_pin(owner, 84, 17) if owner and has_pin else None,
        class_="card",
        data_card=card.id,
        data_turn=turn,
        data_owner=owner,
        data_fill=fill,
    )


def _picture(picture: str) -> Markup | None:
    return tag("image", href=picture, x=8, y=8, width=84, height=84) if picture else None


def _face(card: Card, name: str, picture: str) -> Markup:
    if picture:
        plate = tag("rect", x=-20, y=7, width=40, height=12, rx=3, fill=PAPER, opacity=0.9)
        return joined([plate, fit(name, 38, 11, 8).drawn(0, 13, fill=INK, font_weight=600)])
    plate = tag("rect", x=-27, y=-27, width=54, height=54, rx=14, fill=PAPER)
    if not card.kind:
        return joined([plate, fit(name, 36, 30, 9).drawn(0, 0, fill=INK, font_weight=600)])
    emblem = emblem_of(card.kind)
    icon = tag(
        "path",
        tag("title", card.kind),
        d=emblem.icon,
        fill=emblem.color,
        transform="translate(0 -9) scale(.72)",
    )
    return joined([plate, icon, fit(name, 40, 19, 8.2).drawn(0, 9, fill=INK, font_weight=600)])


def _badge(color: str, number: int, printed: int, for_print: bool) -> Markup:
    look, digits = LOOKS[color], str(number).replace("-", "−")
    size = {1: 20, 2: 16}.get(len(digits), 34 / len(digits))
    parts = [
        tag(
            "path",
            d=look.shape,
            fill=INK,
            stroke=INK,
            stroke_width=3.6,
            stroke_linejoin="round",
            opacity=0.75,
        ),
        tag(
            "path",
            d=look.shape,
            fill=look.fill,
            stroke="#FFF",
            stroke_width=2,
            stroke_linejoin="round",
        ),
        tag(
            "text",
            digits,
            y=size * 0.33,
            font_size=size,
            font_weight=700,
            text_anchor="middle",
            fill=look.ink,
        ),
    ]
    if for_print and set(digits) <= set("0689") and set(digits) & set("69"):
        parts.append(tag("rect", x=-4, y=8.2, width=8, height=1.5, fill=look.ink))
    if number != printed:
        arrow = "M-3.5 2.2h7l-3.5-5.5z" if number > printed else "M-3.5-2.2h7l-3.5 5.5z"
        mark = tag("circle", r=5.6, fill="#FFF", stroke=INK), tag("path", d=arrow, fill=INK)
        parts.append(moved(12, -9, *mark, class_="changed"))
    return joined(parts)


def draw_pin(color: str, x: float, y: float) -> Markup:
    look = LOOKS[color]
    return moved(
        x,
        y,
        tag("path", d="M0 15-7 4a9.5 9.5 0 1 1 14 0z", fill="#FFF", stroke=INK, stroke_width=1.4),
        tag(
            "path",
            d=look.shape,
            fill=look.fill,
            stroke=INK,
            stroke_width=2,
            transform="translate(0 -2.5) scale(.42)",
        ),
        class_="pin",
    )


def draw_destiny(
    name: str, cell: int, text: str, area: frozenset[int], *, low_ink: bool = False
) -> Markup:
    """The card as it is printed: its name, what it does, and a map with its cell."""
    ground, accent, ink = ("#FFF", INK, INK) if low_ink else (DESTINY, GOLD, PAPER)
    return joined(
        [
            _destiny_ground(ground, accent),
            fit(name, 80, 16, 10).drawn(50, 16, fill=accent, font_weight=700),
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
