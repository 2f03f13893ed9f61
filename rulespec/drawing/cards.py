"""The one drawing of a card, in a square of 100."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from ..content.models import Card
from .lettering import Fitted, fit
from .marks import draw_spark
from .markup import joined, moved, svg, tag
from .palette import FONT, INK, LOOKS, NEUTRAL, PAPER, emblem_of

SIZE = 100
PRINT_SCALE = 0.88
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
) -> Markup:
    """For the screen, with every number upright. `values` are those to show, from north."""
    facing = facing or card.colors[0]
    return _card(card, card.name, facing, owner, tuple(values), is_neutral, picture)


@lru_cache(maxsize=2048)
def _card(
    card: Card,
    name: str,  # only to tell the languages apart in the cache
    facing: str,
    owner: str | None,
    values: tuple[int, ...],
    is_neutral: bool,
    picture: str,
) -> Markup:
    turn = card.colors.index(facing)
    fill = LOOKS[owner].fill if owner else NEUTRAL if is_neutral else PAPER
    badges = []
    for side, (x, y) in enumerate(_BADGE_PLACES):
        color, printed = card.colors[(turn + side) % 4], card.values[(turn + side) % 4]
        number = values[side] if values else printed
        badges.append(
            moved(
                x, y, tag("g", _badge(color, number), _change(number - printed), class_="upright")
            )
        )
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
    face = moved(50, 50, tag("g", _face(card, picture), class_="upright"))
    return tag(
        "g",
        tag("g", body, _picture(picture), face, *badges, class_="turning"),
        draw_pin(owner, 84, 17) if owner and owner != facing else None,
        moved(17, 17, draw_spark(1)) if card.rules.text else None,
        class_="card",
        data_card=card.id,
        data_turn=turn,
        data_owner=owner,
        data_fill=fill,
    )


def draw_printed_card(card: Card, picture: str = "", *, low_ink: bool = False) -> Markup:
    """Turned by hand, so each number is upright when its colour points up. It keeps clear of the cut."""
    badges = (
        moved(
            x,
            y,
            tag(
                "g",
                _badge(color, number, low_ink),
                _underline(color, number, low_ink),
                transform=f"rotate({90 * side})",
            ),
        )
        for side, ((x, y), color, number) in enumerate(
            zip(_BADGE_PLACES, card.colors, card.values, strict=True)
        )
    )
    face = moved(50, 50, _face(card, picture, "#FFF" if low_ink else PAPER))
    inset = SIZE * (1 - PRINT_SCALE) / 2
    return moved(
        inset, inset, tag("g", _picture(picture), face, *badges, transform=f"scale({PRINT_SCALE})")
    )


def _picture(picture: str) -> Markup | None:
    return tag("image", href=picture, x=8, y=8, width=84, height=84) if picture else None


def fit_card_name(card: Card, has_picture: bool = False) -> Fitted:
    if has_picture:
        return fit(card.name, 38, 11, 8)
    return fit(card.name, 40, 19, 8.2) if card.kind else fit(card.name, 36, 30, 9)


def _face(card: Card, picture: str, paper: str = PAPER) -> Markup:
    name = fit_card_name(card, bool(picture)).drawn(
        0, 12 if picture else 9 if card.kind else 0, fill=INK, font_weight=600
    )
    if picture:
        return joined(
            [tag("rect", x=-20, y=6, width=40, height=12, rx=3, fill=paper, opacity=0.9), name]
        )
    plate = tag("rect", x=-27, y=-27, width=54, height=54, rx=14, fill=paper)
    if not card.kind:
        return joined([plate, name])
    emblem = emblem_of(card.kind)
    icon = tag(
        "path",
        tag("title", card.kind_name),
        d=emblem.icon,
        fill=emblem.color,
        transform="translate(0 -9) scale(.72)",
    )
    return joined([plate, icon, name])


def _badge(color: str, number: int, low_ink: bool = False) -> Markup:
    look, digits = LOOKS[color], str(number).replace("-", "−")
    size = {1: 20, 2: 16}.get(len(digits), 34 / len(digits))
    fill, rim, ink = ("#FFF", look.fill, INK) if low_ink else (look.fill, "#FFF", look.ink)
    return joined(
        [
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
                "path", d=look.shape, fill=fill, stroke=rim, stroke_width=2, stroke_linejoin="round"
            ),
            tag(
                "text",
                digits,
                y=size * 0.33,
                font_size=size,
                font_weight=700,
                text_anchor="middle",
                fill=ink,
            ),
        ]
    )


def _underline(color: str, number: int, low_ink: bool) -> Markup | None:
    """Under a number that is another one upside down."""
    digits = set(str(number))
    if not (digits <= set("01689") and digits & set("69")):
        return None
    ink = INK if low_ink else LOOKS[color].ink
    return tag("rect", x=-4, y=8.2, width=8, height=1.5, fill=ink, class_="underline")


def _change(amount: int) -> Markup | None:
    if not amount:
        return None
    arrow = "M-3.5 2.2h7l-3.5-5.5z" if amount > 0 else "M-3.5-2.2h7l-3.5 5.5z"
    return moved(
        12,
        -9,
        tag("circle", r=5.6, fill="#FFF", stroke=INK),
        tag("path", d=arrow, fill=INK),
        class_="changed",
    )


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
