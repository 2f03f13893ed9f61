"""Paints a variant's board: its size, its blocked cells and its terrain."""

from dataclasses import replace

import streamlit as st

from ... import grid
from ...content.models import Board
from ...content.writers import board_data
from ...drawing.board import BoardDrawing
from ...i18n import _
from ...language.text import fold
from .. import surface
from ..board.stage import cell_target
from ..html import box, sent
from ..widgets import bound, named
from .bench import Bench

# No terrain can be called this.
_BLOCK = " "


def resized(board: Board, rows: int, columns: int) -> Board:
    area = frozenset(row * grid.SIDE + column for row in range(rows) for column in range(columns))
    return Board(
        area,
        board.blocked & area,
        {cell: name for cell, name in board.terrain.items() if cell in area},
    )


def painted(board: Board, cell: int, brush: str) -> Board:
    """A second stroke of the same brush takes the first off."""
    terrain = {other: name for other, name in board.terrain.items() if other != cell}
    if brush == _BLOCK:
        return replace(board, blocked=board.blocked ^ {cell}, terrain=terrain)
    if board.terrain.get(cell) != brush:
        terrain[cell] = brush
    return replace(board, blocked=board.blocked - {cell}, terrain=terrain)


def board_painter(bench: Bench, board: Board) -> None:
    def keep(changed: Board) -> None:
        bench.put(board=board_data(changed))

    rows, columns = map(len, grid.rows_and_columns(board.area))
    kinds = sorted(
        {card.kind for card in bench.rulebook.deck.cards if card.kind}
        if bench.rulebook and bench.rulebook.deck
        else ()
    )
    with st.container(horizontal=True):
        limits = {"min_value": 1, "max_value": grid.SIDE, "width": 125}
        bound(
            st.number_input,
            _("Columns, up to {limit}", limit=grid.SIDE),
            bench.key("columns"),
            columns,
            lambda count: keep(resized(board, rows, count)),
            **limits,
        )
        bound(
            st.number_input,
            _("Rows, up to {limit}", limit=grid.SIDE),
            bench.key("rows"),
            rows,
            lambda count: keep(resized(board, count, columns)),
            **limits,
        )
        brushes = {_BLOCK: _("Blocked cell")} | {
            name: name for name in sorted({*kinds, *board.terrain.values()})
        }
        chosen = st.selectbox(
            _("Paint with"), key=bench.key("brush"), accept_new_options=True, **named(brushes)
        )
    brush = fold(chosen or "") or _BLOCK
    st.caption(
        _("Click a cell to paint it, and again to clear it. Type a name above for a new terrain.")
    )

    def paint(message: surface.Message) -> None:
        keep(painted(board, min(grid.parse_range(message["cell"])), brush))
        st.rerun()

    surface.receive(bench.key("painting"), paint)
    drawing = BoardDrawing(board)
    targets = (
        cell_target(drawing, cell, cell, data_send=sent("paint", cell=cell), data_repeats="")
        for cell in drawing.corners
    )
    surface.show(bench.key("painting"), box("map", drawing.picture(*targets)))
