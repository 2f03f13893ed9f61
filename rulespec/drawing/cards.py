"""The one drawing of a card, in a square of 100."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from ..content.models import Card, Category
from ..i18n import current_language
from .icons import draw_icon
from .lettering import Fitted, fit
from .marks import draw_spark
from .markup import joined, moved, svg, tag
from .palette import FONT, INK, LOOKS, NEUTRAL, PAPER, color_of, ink_on, tinted

SIZE = 100
_BADGE_PLACES = ((50, 14), (86, 50), (50, 86), (14, 50))
# On paper all that matters keeps 5 from the cut.
PRINTED_BADGE_PLACES = ((50, 14), (86, 47), (50, 86), (14, 47))


def standalone(drawing: Markup, label: str, **attributes: object) -> Markup:
    return svg(SIZE, SIZE, drawing, role="img", aria_label=label, font_family=FONT, **attributes)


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
    return _card(card, current_language(), facing, owner, tuple(values), is_neutral, picture)


@lru_cache(maxsize=2048)
def _card(
    card: Card,
    language: str,  # only to tell the languages apart in the cache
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
                x,
                y,
                tag(
                    "g",
                    tag(
                        "g",
                        _badge(color, number),
                        _change(number - printed),
                        transform="scale(.88)",
                    ),
                    class_="upright",
                ),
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
        tag("g", body, face, *badges, class_="turning"),
        draw_pin(owner, 84, 17) if owner and owner != facing else None,
        moved(13, 13, draw_spark(1)) if card.rules.text else None,
        class_="card",
        data_card=card.id,
        data_turn=turn,
        data_owner=owner,
        data_fill=fill,
    )


def draw_emblem(word: str, category: Category, x: float, y: float, size: float) -> Markup:
    """A kind's or a terrain's icon or, if it has none, its initial."""
    name, color = str(category.names) or word, color_of(word, category)
    initial = tag(
        "text",
        name[:1].upper(),
        x=x,
        y=y + size * 0.24,
        font_size=size * 0.7,
        font_weight=700,
        text_anchor="middle",
        fill=ink_on(color),
    )
    drawn = draw_icon(category.icon, x, y, size) or joined(
        [tag("circle", cx=x, cy=y, r=size / 2, fill=color), initial]
    )
    return tag("g", tag("title", name), drawn)


def _portrait(card: Card, x: float, y: float, size: float) -> Markup:
    """Its icon, else its kind's, else its initial."""
    color = color_of(card.kind, card.category)
    initial = tag(
        "text",
        card.name[:1].upper(),
        x=x,
        y=y + size * 0.32,
        font_size=size * 0.95,
        font_weight=700,
        text_anchor="middle",
        fill=color,
        opacity=0.55,
    )
    return (
        draw_icon(card.icon, x, y, size)
        or draw_icon(card.category.icon, x, y, size * 0.8)
        or initial
    )


def fit_card_name(card: Card) -> Fitted:
    return fit(card.name, 76, 8, 6.6)


def name_band_top(text: str) -> float:
    return 53.5 if text else 68


def fit_ability(text: str) -> Fitted:
    return fit(text, 87, 15.2, 5)


def draw_printed_card(
    card: Card,
    picture: str = "",
    text: str = "",
    *,
    low_ink: bool = False,
    is_being_edited: bool = False,
) -> Markup:
    """Turned by hand, so each number is upright when its colour points up. Being edited, it leaves room to type."""
    color, top = color_of(card.kind, card.category), float(name_band_top(text))
    paper, band = ("#FFF", "#FFF") if low_ink else (PAPER, color)
    # A picture may be white on clear.
    ground = color if picture else tinted(color, 0.25)
    badges = (
        moved(
            x,
            y,
            tag(
                "g",
                _badge(its, None if is_being_edited else number, low_ink),
                None if is_being_edited else _underline(its, number, low_ink),
                transform=f"rotate({0 if is_being_edited else 90 * side}) scale(.58)",
            ),
        )
        for side, ((x, y), its, number) in enumerate(
            zip(PRINTED_BADGE_PLACES, card.colors, card.values, strict=True)
        )
    )
    scene = (
        tag(
            "image",
            href=picture,
            x=3,
            y=3,
            width=94,
            height=top - 3,
            preserveAspectRatio="xMidYMid slice",
        )
        if picture
        else joined(
            [
                tag("circle", cx=50, cy=(top + 21) / 2, r=top / 2.2, fill="#FFF", opacity=0.55),
                _portrait(card, 50, (top + 22) / 2, top - 23.5),
            ]
        )
    )
    kind = (
        joined(
            [
                draw_emblem(card.kind, card.category, 10, 89, 8),
                fit(card.kind_name, 24, 9, 5).drawn(15.5, 89, fill=INK, anchor="start"),
            ]
        )
        if card.kind
        else None
    )
    return joined(
        [
            tag("rect", width=SIZE, height=SIZE, rx=5, fill=band),
            tag(
                "rect",
                x=3,
                y=3,
                width=94,
                height=94,
                fill=paper,
                stroke=color if low_ink else None,
                stroke_width=0.5,
            ),
            None if low_ink else tag("rect", x=3, y=3, width=94, height=top - 3, fill=ground),
            scene,
            tag(
                "rect", x=2.5, y=top, width=95, height=8, fill=band, stroke=color, stroke_width=0.3
            ),
            None
            if is_being_edited
            else fit_card_name(card).drawn(50, top + 4, fill=ink_on(band), font_weight=700),
            fit_ability(text).drawn(50, 69.4, fill=INK) if text else None,
            kind,
            *badges,
        ]
    )


def with_imprint(drawing: Markup, edition: str) -> Markup:
    """The game and its version, in the corner that a printed card leaves free."""
    return joined(
        [drawing, fit(edition, 32, 9, 2.9).drawn(94, 90, fill=INK, anchor="end", opacity=0.75)]
    )


def _face(card: Card, picture: str) -> Markup:
    color = color_of(card.kind, card.category)
    ground = color if picture else tinted(color, 0.2)
    plate = tag("rect", x=-33, y=-33, width=66, height=66, rx=7, fill=ground)
    scene = (
        tag("image", href=picture, x=-33, y=-33, width=66, height=66)
        if picture
        else _portrait(card, 0, -5, 39)
    )
    kind = (
        joined(
            [
                tag("circle", cx=-24.5, cy=-24.5, r=7.5, fill=PAPER),
                draw_emblem(card.kind, card.category, -24.5, -24.5, 11),
            ]
        )
        if card.kind
        else None
    )
    band = tag("rect", x=-33, y=13, width=66, height=11.5, fill=color)
    return joined(
        [
            plate,
            scene,
            band,
            fit(card.name, 62, 11, 9).drawn(0, 18.7, fill=ink_on(color), font_weight=600),
            kind,
        ]
    )


def _badge(color: str, number: int | None, low_ink: bool = False) -> Markup:
    look, digits = LOOKS[color], "" if number is None else str(number).replace("-", "−")
    size = {0: 20, 1: 22, 2: 17}.get(len(digits)) or 34 / len(digits)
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
