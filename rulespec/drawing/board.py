"""The board, what lies on it, and marks that explain a turn."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup

from .. import grid
from ..content.models import Board, Card, Category, Destiny
from ..engine.events import Event
from ..engine.views import FACE_DOWN, Scene
from ..language.ruleset import Counter
from .cards import SIZE, draw_card, draw_emblem
from .destinies import draw_destiny_tile
from .lettering import fit
from .marks import draw_die, draw_duel_label, draw_face_down, draw_silence, draw_spark, draw_veil
from .markup import joined, moved, svg, tag
from .palette import ARROW, CELL, FONT, FRAME, GOLD, INK, PAPER, color_of

_GAP = 7
_MOST_DICE_SHOWN = 12
_STEP = SIZE + _GAP
_LEFT, _TOP, _RIM = 26, 48, 12
_HEAT = "#F0702A"
_OFFSETS = {
    name: (across, down) for name, (down, across) in zip(grid.DIRECTIONS, grid.STEPS, strict=True)
}
_ARROWHEADS = dict(zip(grid.DIRECTIONS, (0, 90, 180, 270, 45, 135, 225, 315), strict=True))

PictureOf = Callable[[Card], str]


@dataclass(frozen=True)
class BoardDrawing:
    board: Board
    destiny: Destiny | None = None
    free_areas: frozenset[int] = frozenset()
    # Cells open and close, so what blocks one is drawn among the pieces and not on the ground.
    is_reshaped: bool = False
    counters: Sequence[Counter] = ()
    destiny_picture: str = ""
    terrain_texts: Mapping[str, str] = field(default_factory=dict)  # to print on their cells

    @cached_property
    def _span(self) -> tuple[range, range]:
        return grid.rows_and_columns(self.board.area)

    @property
    def size(self) -> tuple[int, int]:
        rows, columns = self._span
        return _LEFT + len(columns) * _STEP - _GAP + _RIM, _TOP + len(rows) * _STEP - _GAP + _RIM

    @cached_property
    def corners(self) -> dict[str, tuple[int, int]]:
        """The top left corner of each cell, by name."""
        rows, columns = self._span
        return {
            grid.cell_name(row * grid.SIDE + column): (_LEFT + across * _STEP, _TOP + down * _STEP)
            for down, row in enumerate(rows)
            for across, column in enumerate(columns)
        }

    @property
    def seams(self) -> list[list[float]]:
        """Where it may be cut, across and then down: its two edges, and between the cells."""
        return [
            [0, *(start + step * _STEP - _GAP / 2 for step in range(1, len(line))), length]
            for start, line, length in zip((_LEFT, _TOP), self._span[::-1], self.size, strict=True)
        ]

    def at(self, cell: str, *children: object, **attributes: object) -> Markup:
        return moved(*self.corners[cell], *children, **attributes)

    def picture(self, *layers: object, **attributes: object) -> Markup:
        return svg(*self.size, self.ground(), *layers, font_family=FONT, **attributes)

    def ground(self, *, low_ink: bool = False) -> Markup:
        width, height = self.size
        rows, columns = self._span
        label = {
            "font_size": 15,
            "font_weight": 700,
            "text_anchor": "middle",
            "fill": INK if low_ink else CELL,
        }
        middle = _LEFT + (len(columns) * _STEP - _GAP) / 2
        return joined(
            [
                tag("rect", width=width, height=height, rx=16, fill="#FFF" if low_ink else FRAME),
                draw_arrow(middle, 15),
                *(
                    tag(
                        "text",
                        chr(ord("A") + column),
                        x=_LEFT + across * _STEP + 50,
                        y=_TOP - 6,
                        **label,
                    )
                    for across, column in enumerate(columns)
                ),
                *(
                    tag("text", row + 1, x=13, y=_TOP + down * _STEP + 55, **label)
                    for down, row in enumerate(rows)
                ),
                *(
                    self.at(grid.cell_name(cell), self._cell(cell, low_ink))
                    for cell in sorted(self.board.area)
                ),
            ]
        )

    def _cell(self, cell: int, low_ink: bool) -> Markup:
        if self.destiny and cell == self.destiny.cell and not self.is_reshaped:
            return draw_destiny_tile(self.destiny, self.destiny_picture)
        if cell in self.board.blocked and not self.is_reshaped:
            return _closed(low_ink)
        parts = [_square(fill="#FFF", stroke=INK) if low_ink else _square(fill=CELL)]
        if terrain := self.board.terrain.get(cell):
            category, text = (
                self.board.categories.get(terrain, Category()),
                self.terrain_texts.get(terrain),
            )
            parts += [
                _square(fill=color_of(terrain, category), opacity=0.1 if low_ink else 0.28),
                draw_emblem(terrain, category, 50, 28 if text else 42, 34),
                fit(self.board.terrain_name(terrain), 86, 18, 14).drawn(
                    50, 55 if text else 78, fill=FRAME, font_weight=600
                ),
                fit(text or "", 86, 30, 6).drawn(50, 79, fill=INK),
            ]
        if cell in self.free_areas:
            ring = "M50 22a28 28 0 1 1-28 28m-7 7 7-8 8 7"
            parts.append(
                tag(
                    "path",
                    d=ring,
                    fill="none",
                    stroke=FRAME,
                    stroke_width=3,
                    opacity=0.4,
                    class_="free-area",
                )
            )
        return joined(parts)

    def pieces(self, scene: Scene, picture_of: PictureOf) -> dict[str, Markup]:
        """What lies on each cell that holds something."""
        counted = (
            cell for cells in scene.counters.values() for cell in cells if cell in self.corners
        )
        cells = {*scene.board, *counted, *(scene.blocked if self.is_reshaped else ())}
        return {cell: self.piece(scene, cell, picture_of) for cell in sorted(cells)}

    def piece(self, scene: Scene, cell: str, picture_of: PictureOf) -> Markup:
        """The card and the counters on one cell, drawn within that cell's square."""
        parts = []
        laid = scene.board.get(cell)
        if self.is_reshaped and cell in scene.blocked:
            is_destiny = self.destiny and cell == scene.destiny_cell
            cover = (
                draw_destiny_tile(self.destiny, self.destiny_picture)
                if self.destiny and is_destiny
                else joined([_square(fill=FRAME), _closed()])
            )
            parts.append(tag("g", cover, class_="closed", data_closed=cell))
        elif laid and laid.card is FACE_DOWN:
            parts.append(draw_face_down(laid.owner))
            if laid.boost:
                parts.append(_chip(82, 85, f"{laid.boost:+}", PAPER))
        elif laid:
            picture, is_neutral = picture_of(laid.card), not laid.owner
            parts.append(
                draw_card(
                    laid.card,
                    laid.facing,
                    laid.owner,
                    values=laid.values,
                    is_neutral=is_neutral,
                    picture=picture,
                )
            )
            if laid.silenced_by:
                parts.append(draw_silence())
            if laid.hidden:
                parts.append(draw_veil())
            if laid.worth != 1:
                parts.append(_chip(84, 85, f"×{laid.worth}", GOLD))
            if terrain := self.board.terrain.get(min(grid.parse_range(cell))):
                emblem = draw_emblem(
                    terrain, self.board.categories.get(terrain, Category()), 0, 0, 13
                )
                corner = (87, 87) if laid.card.rules.text and laid.worth == 1 else (13, 13)
                parts.append(moved(*corner, tag("circle", r=9, fill=CELL, stroke=INK), emblem))
        labels = {counter.name: counter.label for counter in self.counters}
        counters = {
            labels.get(name, name): cells[cell]
            for name, cells in scene.counters.items()
            if cell in cells
        }
        for level, (name, amount) in enumerate(counters.items()):
            parts.append(
                _chip(
                    17, 87 - 11 * level, f"{name[:1].upper()}{amount}", PAPER, f"{name}: {amount}"
                )
            )
        return joined(parts)

    def heat(self, levels: Mapping[int, tuple[float, str]]) -> Markup:
        """Each cell tinted by where its number lies among them all, and labelled."""
        least, most = (pick(level for level, _label in levels.values()) for pick in (min, max))
        label = {
            "x": 50,
            "y": 59,
            "font_size": 27,
            "font_weight": 700,
            "text_anchor": "middle",
            "fill": INK,
        }
        return joined(
            self.at(
                grid.cell_name(cell),
                _square(fill=CELL),
                _square(fill=_HEAT, opacity=0.9 * (level - least) / (most - least or 1)),
                tag("text", text, **label),
            )
            for cell, (level, text) in levels.items()
        )

    def duel_marks(self, events: Iterable[Event], *, rings: bool = False) -> Markup:
        """Each duel's numbers on the edge where it was fought, and a ring on each card won."""
        duels = [(event.duel, event.kind) for event in events if event.duel]
        # A corner's label stands half a cell from a side's.
        is_crowded = any(all(_OFFSETS[duel.direction]) for duel, _kind in duels)
        widest = _STEP / 2 - 2 if is_crowded else _STEP
        marks: list[Markup] = []
        for duel, kind in duels:
            across, down = _OFFSETS[duel.direction]
            x, y = self.corners[duel.defender]
            is_won = kind == "capture"
            if is_won and rings:
                marks.insert(0, self.ring(duel.defender, ARROW))
            label = draw_duel_label(
                f"{duel.attack.total} × {duel.defense.total}",
                _ARROWHEADS[duel.direction] if is_won else None,
                widest,
            )
            at = x + 50 - across * _STEP / 2, y + 50 - down * _STEP / 2
            marks.append(moved(*at, label, class_=f"duel {kind}"))
        return joined(marks)

    def step_marks(self, events: Sequence[Event]) -> Markup:
        """The duels, the dice and the abilities of one step."""
        dice = [draw_die(event.faces, event.amount) for event in events if event.faces][
            :_MOST_DICE_SHOWN
        ]
        width, height = self.size
        apart = min(76, (width - 40) / max(1, len(dice)))
        row = (
            moved(
                width / 2 + apart * (index - (len(dice) - 1) / 2),
                height / 2,
                tag("g", die, transform=f"scale({apart / 46:.2f})"),
            )
            for index, die in enumerate(dice)
        )
        return joined([self.duel_marks(events), self.ability_marks(events), *row])

    def ability_marks(self, events: Iterable[Event]) -> Markup:
        cells: dict[str, bool] = {}
        for event in events:
            changes = (
                (*event.duel.attack.changes, *event.duel.defense.changes) if event.duel else ()
            )
            bearers = (event.bearer, *(share.bearer for share in (*changes, *event.causes)))
            cells |= dict.fromkeys(filter(None, bearers), True)
        glow = tag("circle", r=19, fill="#FFF", opacity=0.85)
        return joined(
            self.at(cell, moved(17, 17, glow, draw_spark(1.8)), class_="acted", data_acted=cell)
            for cell in cells
        )

    def ring(self, cell: str, color: str, label: str = "", **attributes: object) -> Markup:
        outline = tag(
            "rect",
            x=-2,
            y=-2,
            width=104,
            height=104,
            rx=13,
            fill="none",
            stroke=color,
            stroke_width=5,
        )
        if not label:
            return self.at(cell, outline, **attributes)
        plate = tag(
            "rect", x=2, y=62, width=96, height=34, rx=8, fill="#FFF", stroke=color, stroke_width=2
        )
        return self.at(
            cell,
            outline,
            plate,
            fit(label, 90, 31, 14).drawn(50, 79, fill=INK, font_weight=700),
            **attributes,
        )


def draw_arrow(x: float, y: float) -> Markup:
    shape = "M0-11 15 3H6v8H-6V3h-9z"
    arrow = tag("path", d=shape, fill=ARROW, stroke=INK, stroke_linejoin="round")
    return moved(x, y, arrow, class_="arrow")


def _square(**attributes: object) -> Markup:
    return tag("rect", width=SIZE, height=SIZE, rx=11, **attributes)


def _closed(low_ink: bool = False) -> Markup:
    cross = tag(
        "path", d="M36 36 64 64M64 36 36 64", stroke="#888", stroke_width=4, stroke_linecap="round"
    )
    return joined([_square(fill="#000", opacity=0.12 if low_ink else 0.3), cross])


def _chip(x: float, y: float, text: str, fill: str, title: str = "") -> Markup:
    half = 4 + 3.6 * len(text)
    return moved(
        x,
        y,
        tag("title", title) if title else None,
        tag("rect", x=-half, y=-8.5, width=2 * half, height=17, rx=8.5, fill=fill, stroke=INK),
        tag(
            "text",
            text.replace("-", "−"),
            y=4.4,
            font_size=13,
            font_weight=700,
            text_anchor="middle",
            fill=INK,
        ),
        class_="chip",
    )
