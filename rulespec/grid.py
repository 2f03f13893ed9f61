"""Cells and their names. A cell is a number from 0 (A1) to 63 (H8), in reading order."""

import re
from collections.abc import Iterable

SIDE = 8
SIDES = ("north", "east", "south", "west")
DIRECTIONS = (*SIDES, "northeast", "southeast", "southwest", "northwest")
# Down and across, for each direction.
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1))

_CELL = re.compile(r"([a-z])([0-9]{1,3})", re.IGNORECASE | re.ASCII)


def coordinates(name: str) -> tuple[int, int] | None:
    """The row and column, from 0, of anything shaped like a cell's name, even past H8."""
    found = _CELL.fullmatch(name.strip())
    return (int(found[2]) - 1, ord(found[1].lower()) - ord("a")) if found else None


def cell_at(row: int, column: int) -> int | None:
    return row * SIDE + column if 0 <= row < SIDE and 0 <= column < SIDE else None


def parse_cell(name: str) -> int | None:
    position = coordinates(name)
    return cell_at(*position) if position else None


def cell_name(cell: int) -> str:
    row, column = divmod(cell, SIDE)
    return f"{chr(ord('A') + column)}{row + 1}"


def parse_range(text: str) -> frozenset[int]:
    """The cells of `B2` or `B2:D4`, as far as they lie within A1:H8."""
    ends = [position for name in text.split(":") if (position := coordinates(name))]
    if not ends:
        return frozenset()
    rows, columns = zip(*ends, strict=True)
    return frozenset(
        row * SIDE + column
        for row in range(max(0, min(rows)), min(SIDE, max(rows) + 1))
        for column in range(min(columns), min(SIDE, max(columns) + 1))
    )


def range_name(area: Iterable[int]) -> str:
    cells = sorted(area)
    return f"{cell_name(cells[0])}:{cell_name(cells[-1])}"


def rows_and_columns(area: Iterable[int]) -> tuple[range, range]:
    """The rows and the columns that a rectangle of cells spans."""
    cells = sorted(area)
    (top, left), (bottom, right) = divmod(cells[0], SIDE), divmod(cells[-1], SIDE)
    return range(top, bottom + 1), range(left, right + 1)
