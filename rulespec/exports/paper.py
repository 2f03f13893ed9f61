"""Lays drawings out on sheets of paper. All lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from markupsafe import Markup

from ..drawing.board import BoardDrawing
from ..drawing.cards import SIZE
from ..drawing.markup import joined, moved, svg, tag
from ..drawing.palette import FONT
from ..i18n import _

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARD_SIZES = (30, 120)
LARGEST_BLEED = 6
RESOLUTIONS = (72, 1200)
MARGIN = 8.0
_MARK = 4.0
_CUT = {"fill": "none", "stroke": "#777", "stroke_width": 0.15}


@dataclass(frozen=True)
class Face:
    """One side of a card: a drawing in a square of 100, and the colour that bleeds past it."""

    drawing: Markup
    ground: str
    picture: str = ""  # one that reaches the cut, and so bleeds in the colour's place

    def bleeding(self, start: float, side: float) -> Markup | None:
        square = {"x": start, "y": start, "width": side, "height": side}
        return tag("image", href=self.picture, **square) if self.picture else None


@dataclass(frozen=True)
class Layout:
    paper: str = "a4"
    card_size: float = 55
    bleed: float = 0
    crop_marks: bool = True
    backs: bool = False
    low_ink: bool = False
    dpi: int | None = None  # of a picture

    @property
    def size(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    def page(self, *children: object) -> Markup:
        return svg(*self.size, *children, font_family=FONT)

    def card_pages(self, faces: Sequence[Face], back: Face) -> Iterator[Markup]:
        """Centred, so that a back printed on the long edge's other side lies behind its face."""
        width, height = self.size
        pitch = self.card_size + 2 * self.bleed
        columns, rows = (int((length - 2 * MARGIN) // pitch) for length in self.size)
        lefts = [(width - columns * pitch) / 2 + n * pitch + self.bleed for n in range(columns)]
        tops = [(height - rows * pitch) / 2 + n * pitch + self.bleed for n in range(rows)]
        places = [(left, top) for top, left in product(tops, lefts)]
        for first in range(0, len(faces), len(places)):
            laid = list(zip(faces[first:], places, strict=False))
            yield self.page(
                *(self._card(face, left, top) for face, (left, top) in laid),
                self._crop_marks(lefts, tops) if self.crop_marks else None,
                *(
                    self._outline(*place)
                    for _face, place in laid
                    if not self.bleed or not self.crop_marks
                ),
            )
            if self.backs:
                yield self.page(
                    *(
                        self._card(back, width - left - self.card_size, top)
                        for _face, (left, top) in laid
                    )
                )

    def _card(self, face: Face, left: float, top: float) -> Markup:
        side = self.card_size + 2.0 * self.bleed
        ground = tag(
            "rect", x=-self.bleed, y=-self.bleed, width=side, height=side, fill=face.ground
        )
        drawing = tag("g", face.drawing, transform=f"scale({self.card_size / SIZE})")
        bleeding = face.bleeding(-self.bleed, side) if self.bleed else None
        return moved(left, top, ground, bleeding, drawing)

    def _outline(self, left: float, top: float) -> Markup:
        return tag("rect", x=left, y=top, width=self.card_size, height=self.card_size, **_CUT)

    def _crop_marks(self, lefts: Sequence[float], tops: Sequence[float]) -> Markup:
        xs, ys = (
            [edge + step for edge in edges for step in (0, self.card_size)]
            for edges in (lefts, tops)
        )
        gap = self.bleed + 0.5
        strokes = [f"M{x} {ys[0] - gap}v-{_MARK}M{x} {ys[-1] + gap}v{_MARK}" for x in xs]
        strokes += [f"M{xs[0] - gap} {y}h-{_MARK}M{xs[-1] + gap} {y}h{_MARK}" for y in ys]
        return tag("path", d="".join(strokes), stroke="#000", stroke_width=0.2, class_="crop-marks")

    def board_pages(self, board: BoardDrawing, title: str) -> Iterator[Markup]:
        """Cells as large as the cards, cut between cells into parts that fit the paper."""
        scale = self.card_size / SIZE
        ground = board.ground(low_ink=self.low_ink)
        across, down = (
            list(pairwise(_cuts(seams, (length - 2 * MARGIN - caption) / scale)))
            for seams, length, caption in zip(board.seams, self.size, (0, 6), strict=True)
        )
        for (row, (top, bottom)), (column, (left, right)) in product(
            enumerate(down, 1), enumerate(across, 1)
        ):
            frame = {
                "x": MARGIN,
                "y": MARGIN + 6,
                "width": (right - left) * scale,
                "height": (bottom - top) * scale,
            }
            caption = _(
                "{title}: row {row} of {rows}, column {column} of {columns}",
                title=title,
                row=row,
                rows=len(down),
                column=column,
                columns=len(across),
            )
            yield self.page(
                tag("text", caption, x=MARGIN, y=MARGIN + 3.5, font_size=3.5),
                tag("svg", ground, viewBox=f"{left} {top} {right - left} {bottom - top}", **frame),
                tag("rect", **frame, **_CUT),
            )

    def token_pages(
        self, tokens: Sequence[Markup], top: float, heading: Markup
    ) -> Iterator[Markup]:
        """Round tokens of a third of a card, from `top` down on the first page."""
        width, height = self.size
        side = max(14.0, self.card_size / 3.4)
        columns = int((width - 2 * MARGIN) // (side + 2))
        while tokens or heading:
            count = columns * int((height - MARGIN - top) // (side + 2))
            drawn = (
                moved(
                    MARGIN + index % columns * (side + 2),
                    top + index // columns * (side + 2),
                    tag("g", token, transform=f"scale({side / SIZE})"),
                )
                for index, token in enumerate(tokens[:count])
            )
            yield self.page(heading, joined(drawn))
            tokens, top, heading = tokens[count:], MARGIN, Markup()


def _cuts(seams: Sequence[float], room: float) -> list[float]:
    """The fewest of the seams that leave no piece longer than `room`."""
    cuts = [seams[0]]
    for seam, after in pairwise(seams[1:]):
        if after - cuts[-1] > room:
            cuts.append(seam)
    return [*cuts, seams[-1]]
