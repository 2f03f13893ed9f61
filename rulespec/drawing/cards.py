"""The one drawing of a card, in a square of 100."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from ..content.models import Card, Category, Deck, Style
from ..i18n import current_language
from .emphasis import emphasised
from .icons import draw_icon
from .lettering import Fitted, fit
from .marks import draw_spark
from .markup import joined, moved, svg, tag
from .palette import FONT, INK, LOOKS, NEUTRAL, PAPER, color_of, ink_on, tinted

SIZE = 100
_BADGE_PLACES = ((50, 13), (87, 50), (50, 87), (13, 50))
_BADGE_SCALE = 0.84
# From the card's middle: the strip between the badges at the sides and the one below.
_NAME_TOP, _NAME_HEIGHT = 12.2, 10
_OUTLINED: dict[str, Any] = {
    "fill": "#FFF",
    "stroke": INK,
    "stroke_width": 1.6,
    "stroke_linejoin": "round",
    "paint_order": "stroke",
}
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
                        transform=f"scale({_BADGE_SCALE})",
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


def fit_ability(text: str, deck: Deck | None = None) -> Fitted:
    return fit(emphasised(text, deck), 87, 15.2, 5)


def name_place(card: Card, text: str, deck: Deck | None) -> tuple[float, str]:
    """The top of the band that holds a printed card's name, and the name's colour."""
    if deck and deck.style.is_full:
        return (66.5 - fit_ability(text, deck).height if text else 68), "#FFF"
    return (53.5 if text else 68), ink_on(color_of(card.kind, card.category))


def draw_printed_card(
    card: Card,
    picture: str = "",
    text: str = "",
    deck: Deck | None = None,
    *,
    low_ink: bool = False,
    is_being_edited: bool = False,
    imprint: str = "",
) -> Markup:
    """Turned by hand, so each number is upright when its colour points up. Being edited, it leaves room to type.

    The `imprint` names the game and its version.
    """
    style, ability = deck.style if deck else Style(), fit_ability(text, deck)
    is_full = style.is_full and not low_ink
    top, name_ink = name_place(card, text, deck if is_full else None)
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
    ink = _OUTLINED if is_full else {"fill": INK if low_ink else name_ink}
    name = fit_card_name(card).drawn(50, top + 4, font_weight=700, **ink)
    return joined(
        [
            _filled(card, picture, top, ability)
            if is_full
            else _framed(card, picture, top, low_ink),
            None if is_being_edited else name,
            ability.drawn(50, top + 9.5 + ability.height / 2 if is_full else 69.4, fill=INK),
            *_foot(card, style.credits, imprint, is_on_picture=is_full),
            *badges,
        ]
    )


def _plate(x: float, y: float, width: float, height: float) -> Markup:
    """What makes small text readable on any picture."""
    return tag("rect", x=x, y=y, width=width, height=height, rx=2, fill=PAPER, opacity=0.92)


def _foot(card: Card, credits: str, imprint: str, *, is_on_picture: bool) -> Iterator[Markup]:
    """The kind on the left, and the small print on the right."""
    if card.kind:
        kind = fit(card.kind_name, 24, 9, 5)
        if is_on_picture:
            yield _plate(5, 84, kind.width + 12, 10)
        yield draw_emblem(card.kind, card.category, 10, 89, 8)
        yield kind.drawn(15.5, 89, fill=INK, anchor="start")
    small = fit("\n".join(filter(None, [*credits.split(" · "), imprint])), 32, 14, 2.9)
    bottom = min(93.0, 90 + small.height / 2)
    if is_on_picture and small.lines:
        yield _plate(93 - small.width, bottom - small.height - 1, small.width + 2, small.height + 2)
    yield small.drawn(94, bottom - small.height / 2, fill=INK, anchor="end", opacity=0.8)


def _filled(card: Card, picture: str, top: float, ability: Fitted) -> Markup:
    """All picture, with a pale plate under the ability."""
    color = color_of(card.kind, card.category)
    scene = (
        [tag("image", href=picture, width=SIZE, height=SIZE)]
        if picture
        else [
            tag("circle", cx=50, cy=48, r=44, fill=tinted(color, 0.3)),
            _portrait(card, 50, 48, 64),
        ]
    )
    plate = _plate(5, top + 8.5, 90, ability.height + 2)
    ground = tag("rect", width=SIZE, height=SIZE, fill=color)
    return joined([ground, *scene, plate if ability.lines else None])


def _framed(card: Card, picture: str, top: float, low_ink: bool) -> Markup:
    """A picture above, a band for the name, and paper below."""
    color = color_of(card.kind, card.category)
    paper, band = ("#FFF", "#FFF") if low_ink else (PAPER, color)
    # A picture may be white on clear.
    ground = color if picture else tinted(color, 0.25)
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
        ]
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
    band = tag("rect", x=-33, y=_NAME_TOP, width=66, height=_NAME_HEIGHT, fill=color)
    name = fit(card.name, 63, _NAME_HEIGHT, 8.4)
    return joined(
        [
            plate,
            scene,
            band,
            name.drawn(0, _NAME_TOP + _NAME_HEIGHT / 2, fill=ink_on(color), font_weight=600),
            kind,
        ]
    )


def _badge(color: str, number: int | None, low_ink: bool = False) -> Markup:
    look, digits = LOOKS[color], "" if number is None else str(number).replace("-", "−")
    size = {0: 20, 1: 23, 2: 18}.get(len(digits)) or 34 / len(digits)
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
            tag("path", d=look.shape, fill=look.core, transform="scale(.72)")
            if look.core and not low_ink
            else None,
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
