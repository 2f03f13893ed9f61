"""A program that reads an xlsx or ods file from its input, and prints its sheets as JSON.

It runs apart because a small workbook with one far cell makes the library ask for all the
machine's memory, and abort if it is refused.
"""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

_MOST_MEMORY = 1024**3


def _plain(value: object) -> str | None:
    """None stands for a date or a time."""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else repr(value)
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str | int) else None


def _errors(data: bytes, sheet: str, rows: int) -> Iterator[tuple[int, int, str]]:
    """The cells of an xlsx file whose formula failed, which calamine gives as empty."""
    if not rows or b"xl/worksheets/" not in data:
        return
    from openpyxl import load_workbook

    workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    workbook[sheet].reset_dimensions()
    for cells in workbook[sheet].iter_rows(max_row=rows):
        yield from ((c.row - 1, c.column - 1, c.value) for c in cells if c.data_type == "e")


def main() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    data = sys.stdin.buffer.read()
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {}
    for entry in workbook.sheets_metadata:
        if entry.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(entry.name)
        rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
        for row, column, error in _errors(data, entry.name, len(rows)):
            rows[row] += [""] * (column + 1 - len(rows[row]))
            rows[row][column] = error
        for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
            # A value is shared down its rows. Across columns, a merged cell is a title.
            for row in range(top + 1, min(bottom + 1, len(rows))) if left == right else ():
                rows[row][left : left + 1] = rows[top][left : left + 1]
        sheets[entry.name] = [
            [_plain(value) for value in row] if row.count("") < len(row) else [] for row in rows
        ]
    json.dump(sheets, sys.stdout)


if __name__ == "__main__":
    main()
