"""What a printed game needs beside its cards and board. Each token is in a square of 100."""

from markupsafe import Markup

from ..i18n import _
from .lettering import fit
from .markup import joined, moved, tag
from .palette import GOLD, INK, LOOKS, PAPER

LAP = 50  # the points on the scoreboard's track
LAPS_IN_A_ROW = 10
_ROUNDS_IN_A_ROW = 10
_LONGEST_ROUND_TRACK = 40


def draw_back(name: str, picture: str = "", *, low_ink: bool = False) -> Markup:
    if picture:
        return tag("image", href=picture, width=100, height=100)
    ink = INK if low_ink else GOLD
    shapes = (
        tag(
            "path",
            d=look.shape,
            fill="none" if low_ink else look.fill,
            stroke=ink,
            transform=f"translate({23 + 18 * index} 34) scale(.45)",
        )
        for index, look in enumerate(LOOKS.values())
    )
    frame = tag(
        "rect", x=7, y=7, width=86, height=86, rx=6, fill="none", stroke=ink, stroke_width=0.7
    )
    return joined([frame, *shapes, fit(name, 74, 32, 11).drawn(50, 63, fill=ink, font_weight=700)])


def _disc(fill: str) -> Markup:
    return tag("circle", cx=50, cy=50, r=48, fill=fill, stroke="#777", stroke_width=1.5)


def draw_marker(color: str, *, low_ink: bool = False) -> Markup:
    look = LOOKS[color]
    fill, stroke = ("none", look.fill) if low_ink else (look.fill, INK)
    shape = tag(
        "path",
        d=look.shape,
        fill=fill,
        stroke=stroke,
        stroke_width=2,
        transform="translate(50 50) scale(2.3)",
    )
    return joined([_disc("#FFF"), shape])


def draw_token(amount: str, name: str) -> Markup:
    number = tag(
        "text", amount, x=50, y=52, font_size=42, font_weight=700, text_anchor="middle", fill=INK
    )
    return joined([_disc("#FFF"), number, fit(name, 68, 24, 19).drawn(50, 70, fill=INK)])


def _rows_of_rounds(rounds: int) -> int:
    return -(-min(rounds, _LONGEST_ROUND_TRACK) // _ROUNDS_IN_A_ROW)


def scoreboard_size(laps: range, rounds: int = 0) -> tuple[int, int]:
    track = 110 + 100 * _rows_of_rounds(rounds) if rounds else 0
    return 1000, 590 + (120 if len(laps) > 1 else 0) + track


def draw_scoreboard(laps: range, rounds: int = 0) -> Markup:
    """A track of points, a row of laps if scores can leave it, and a track of at least so many rounds."""
    squares = [
        (score % 10 * 100, 90 + score // 10 * 100, str(score), not score % 5)
        for score in range(LAP)
    ]
    if len(laps) > 1:
        squares += [
            (index * 100, 610, f"{lap * LAP:+}".replace("-", "−"), True)
            for index, lap in enumerate(laps)
        ]
    below = scoreboard_size(laps)[1] + 20
    for index in range(_rows_of_rounds(rounds) * _ROUNDS_IN_A_ROW):
        row, column = divmod(index, _ROUNDS_IN_A_ROW)
        squares.append((column * 100, below + 90 + row * 100, str(index + 1), bool(index % 2)))
    titles = (
        tag("text", title, x=4, y=top + 62, font_size=56, font_weight=700, fill=INK)
        for title, top in [(_("Scoreboard"), 0), (_("Round"), below)][: 2 if rounds else 1]
    )
    return joined(
        [*titles, *(moved(x, y, _score_square(label, is_bold)) for x, y, label, is_bold in squares)]
    )


def _score_square(label: str, is_bold: bool) -> Markup:
    ground = tag(
        "rect",
        x=3,
        y=3,
        width=94,
        height=94,
        rx=12,
        fill=PAPER if is_bold else "#FFF",
        stroke=INK,
        stroke_width=2,
    )
    return joined(
        [
            ground,
            fit(label, 84, 60, 42).drawn(50, 50, font_weight=700 if is_bold else 400, fill=INK),
        ]
    )
