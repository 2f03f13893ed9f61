"""Paints a variant's board: its size, its blocked cells and its terrain."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from markupsafe import Markup

from .... import grid
from ....content.disk import write_atomically
from ....content.formats.dump import board_data
from ....content.formats.naming import category_named
from ....content.models import Board
from ....content.store.drafts import Draft
from ....drawing.board import BoardDrawing
from ....errors import refusal
from ....i18n import _, all_of
from ....language.rule_text import fold
from ...board.board_view import cell_target
from ...ui.fields import number_field, setting, whole_within
from ...ui.html import box, notice, quiet, sent
from ...ui.tab import Message
from ...workbench.bench import Bench, show_on_bench

_BLOCK, _TYPED = "", " "  # no terrain has either name


def resized(board: Board, rows: int, columns: int, earlier: Board) -> Board:
    """Cells that return have the paint that they had on the `earlier` board."""
    spans = grid.rows_and_columns(board.area)
    top, left = (
        min(span[0], grid.SIDE - size) for span, size in zip(spans, (rows, columns), strict=True)
    )
    area = frozenset(
        r * grid.SIDE + c for r in range(top, top + rows) for c in range(left, left + columns)
    )
    whole = laid_over(earlier, board)
    return Board(
        area, whole.blocked & area, {c: name for c, name in whole.terrain.items() if c in area}
    )


def laid_over(below: Board, board: Board) -> Board:
    terrain = {cell: name for cell, name in below.terrain.items() if cell not in board.area}
    return Board(
        below.area | board.area,
        below.blocked - board.area | board.blocked,
        {**terrain, **board.terrain},
    )


def painted(board: Board, cell: int, brush: str) -> Board:
    """A second stroke of the same brush takes the first off."""
    terrain = {other: name for other, name in board.terrain.items() if other != cell}
    if brush == _BLOCK:
        return replace(board, blocked=board.blocked ^ {cell}, terrain=terrain)
    if board.terrain.get(cell) != brush:
        terrain[cell] = brush
    return replace(board, blocked=board.blocked - {cell}, terrain=terrain)


def _paint_file(draft: Draft) -> Path:
    return draft.storage.extras_folder(draft.kind, draft.id) / "paint.json"


def _earlier_paint(draft: Draft, board: Board) -> Board:
    """The board with the paint that was cut off when it shrank."""
    with suppress(OSError, ValueError, TypeError):
        paint = {
            int(cell): str(brush) for cell, brush in json.loads(_paint_file(draft).read_bytes())
        }
        blocked = frozenset(cell for cell, brush in paint.items() if brush == _BLOCK)
        terrain = {cell: brush for cell, brush in paint.items() if brush != _BLOCK}
        return laid_over(Board(frozenset(paint), blocked, terrain), board)
    return board


def _keep_paint(draft: Draft, board: Board) -> None:
    paint = [*board.terrain.items(), *((cell, _BLOCK) for cell in board.blocked)]
    write_atomically(_paint_file(draft), json.dumps(paint).encode())


def board_painter(draft: Draft) -> None:
    show_on_bench(draft, "painting", _draw, _handle)


def _handle(bench: Bench, message: Message) -> None:
    if bench.rulebook is None:
        return
    board = bench.rulebook.board
    size = dict(zip(("rows", "columns"), map(len, grid.rows_and_columns(board.area)), strict=True))
    match message:
        case {"do": "paint", "cell": str(cell), "brush": str(brush), "terrain": str(typed)}:
            if brush == _TYPED and not (brush := category_named(fold(typed), board.categories)):
                raise refusal(_("Type the new terrain's name first."))
            board = painted(board, min(grid.parse_range(cell)), brush)
        case {"do": "set", "field": str(field)} if count := whole_within(
            message["value"], 1, grid.SIDE
        ):
            earlier = _earlier_paint(bench.draft, board)
            _keep_paint(bench.draft, earlier)
            size[field] = count
            board = resized(board, size["rows"], size["columns"], earlier)
    bench.put(board=board_data(board))


def _draw(bench: Bench) -> Markup:
    if bench.rulebook is None:
        return Markup()
    board, deck = bench.rulebook.board, bench.rulebook.deck
    rows, columns = map(len, grid.rows_and_columns(board.area))
    terrains = {
        *board.terrain.values(),
        *(card.kind for card in (deck.cards if deck else ()) if card.kind),
    }
    brushes = {_BLOCK: _("Blocked cell")} | {
        name: board.terrain_name(name) for name in sorted(terrains)
    }
    brushes[_TYPED] = _("The new terrain")
    drawing = BoardDrawing(board)
    targets = (
        cell_target(drawing, cell, cell, data_send=sent("paint", cell=cell), data_repeats="")
        for cell in drawing.corners
    )
    earlier = _earlier_paint(bench.draft, board)
    cut_off = sorted({*earlier.blocked, *earlier.terrain} - board.area)
    told = _(
        "The paint on {cells} is off the board. It returns if you make the board larger.",
        cells=all_of(map(grid.cell_name, cut_off)),
    )
    return box(
        "stack",
        box(
            "row fields",
            number_field(
                _("Columns, up to {limit}", limit=grid.SIDE), "columns", columns, 1, grid.SIDE
            ),
            number_field(_("Rows, up to {limit}", limit=grid.SIDE), "rows", rows, 1, grid.SIDE),
        ),
        box(
            "row tools",
            _("Paint with"),
            setting(_("Paint with"), "brush", _BLOCK, brushes),
            setting(_("or a new terrain"), "terrain", "", data_selects="brush"),
        ),
        quiet(_("Click a cell to paint it, and again to clear it.")),
        box("map", drawing.picture(*targets)),
        notice(told) if cut_off else None,
    )
