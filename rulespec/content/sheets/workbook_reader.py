"""A program that reads an xlsx or ods file from its input, and prints its sheets as JSON.

It runs apart because a small workbook with one far cell makes the library ask for all the
machine's memory, and abort if it is refused.
"""

import io
import json
import sys
from contextlib import suppress

_MOST_MEMORY = 1024**3


def _plain(value: object) -> str | None:
    """None stands for a date or a time."""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else repr(value)
    if isinstance(value, bool):
        return str(value).lower()
    return str(value) if isinstance(value, str | int) else None


def main() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    from python_calamine import CalamineWorkbook

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {}
    for name in workbook.sheet_names:
        rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
        sheets[name] = [
            [_plain(value) for value in row] if row.count("") < len(row) else [] for row in rows
        ]
    json.dump(sheets, sys.stdout)


if __name__ == "__main__":
    main()
