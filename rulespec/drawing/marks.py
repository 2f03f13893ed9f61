"""Small signs on the table: dice, duels, the back of a card, and abilities."""

from markupsafe import Markup

from .markup import moved, svg, tag
from .palette import FRAME, GOLD, INK, LOOKS, NEUTRAL, PAPER

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_SPARK = "M0-10 2.6-2.6 10 0 2.6 2.6 0 10-2.6 2.6-10 0-2.6-2.6z"
_CLOSED_EYE = "M-7-2Q0 6 7-2M-5 1-7 4M0 2v4M5 1 7 4"
_ARROWHEAD, _SHIELD = "M0-6 6 4H-6z", "M-5-5h10v5c0 3-2 5-5 6.5-3-1.5-5-3.5-5-6.5z"
_WON, _HELD = "#0B6B3A", "#4A4540"


def draw_die(faces: int, face: int) -> Markup:
    """Around the origin, 40 across. Only a die of six faces has pips."""
    body = tag(
        "rect", x=-20, y=-20, width=40, height=40, rx=8, fill="#FFF", stroke=INK, stroke_width=2
    )
    if faces == len(_PIPS):
        shown = [
            tag("circle", cx=int(at) % 3 * 11 - 11, cy=int(at) // 3 * 11 - 11, r=3.8, fill=INK)
            for at in _PIPS[face]
        ]
    else:
        lettering = {"text_anchor": "middle", "fill": INK}
        shown = [
            tag("text", face, y=3, font_size=22, font_weight=700, **lettering),
            tag("text", f"d{faces}", y=15, font_size=11, **lettering),
        ]
    return tag("g", body, *shown, class_="die", data_face=face)


def small_die(faces: int, face: int) -> Markup:
    return svg(
        44,
        44,
        moved(22, 22, draw_die(faces, face)),
        class_="small-die",
        role="img",
        aria_label=f"d{faces}: {face}",
    )


def draw_duel_label(text: str, won_toward: int | None, widest: float) -> Markup:
    """Around the origin, with an arrowhead at that angle, or a shield if the attack failed."""
    half = 12 + 3.9 * len(text)
    fill, icon = (_HELD, _SHIELD) if won_toward is None else (_WON, _ARROWHEAD)
    outline = {"stroke": "#FFF", "stroke_width": 2}
    placed = f"translate({12 - half:.1f} 0) rotate({won_toward or 0})"
    return tag(
        "g",
        tag("rect", x=-half, y=-12, width=2 * half, height=24, rx=12, fill=fill, **outline),
        tag("path", d=icon, fill="#FFF", transform=placed),
        tag(
            "text", text, x=7, y=5, font_size=15, font_weight=700, text_anchor="middle", fill="#FFF"
        ),
        transform=f"scale({min(1, widest / 2 / half):.2f})",
    )


def draw_face_down(owner: str | None) -> Markup:
    """With its owner's colour and shape, and nothing of the card's."""
    fill = LOOKS[owner].fill if owner else NEUTRAL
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
    back = tag(
        "rect", x=9, y=9, width=82, height=82, rx=7, fill=FRAME, stroke=GOLD, stroke_width=1.5
    )
    shape = owner and tag(
        "path",
        d=LOOKS[owner].shape,
        fill=fill,
        stroke=GOLD,
        transform="translate(50 50) scale(1.5)",
    )
    return tag(
        "g",
        tag("g", body, back, shape, class_="turning"),
        class_="card face-down",
        data_card="",
        data_turn=0,
        data_owner=owner,
        data_fill=fill,
    )


def draw_veil() -> Markup:
    """Over a face-down card, for those who may see it."""
    edge = tag(
        "rect",
        x=4,
        y=4,
        width=92,
        height=92,
        rx=9,
        fill=FRAME,
        fill_opacity=0.28,
        stroke=PAPER,
        stroke_width=2,
        stroke_dasharray="7 5",
    )
    eye = tag(
        "path", d=_CLOSED_EYE, fill="none", stroke=PAPER, stroke_width=1.8, stroke_linecap="round"
    )
    return tag("g", edge, moved(16, 16, tag("circle", r=11, fill=FRAME), eye), class_="veil")


def draw_spark(scale: float) -> Markup:
    return tag(
        "path", d=_SPARK, fill=GOLD, stroke=INK, stroke_width=1 / scale, transform=f"scale({scale})"
    )


def draw_silence() -> Markup:
    """Over a card whose ability does not apply: its picture pales, and its spark is struck out."""
    mist = tag("path", d="M30 30h40v32H30z", fill="#D8D4CC", opacity=0.7)
    ring = {"stroke": "#C22E28", "stroke_width": 3.2}
    sign = moved(
        15,
        15,
        tag("circle", r=12.5, fill="#FFF", **ring),
        tag("path", d=_SPARK, fill=NEUTRAL),
        tag("path", d="M-9-9 9 9", **ring),
    )
    return tag("g", mist, sign, class_="silenced")
