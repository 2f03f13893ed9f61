"""The rows and cells of a CSV file, a workbook or pasted text."""

import csv
import io
import json
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ...errors import Place, refusal
from ...i18n import _
from ..archives import LARGEST_ARCHIVE, is_archive, unpacked
from ..source import check_size, decode
from .cell_numbers import as_number, packed_values
from .columns import Row, header_score
from .json_rows import is_json, json_rows

_SEPARATORS = ",;\t|"
_ROWS_SEARCHED = 100
_READING_SECONDS = 30
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
# What a spreadsheet would take for a formula, and the quote that stops it.
GUARDED = re.compile(r"[=+\-@']")


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: Sequence[Row]
    is_unicode: bool = True


def read_sheets(data: bytes, name: str) -> list[Sheet]:
    if is_archive(data) or data.startswith(_OLD_EXCEL):
        return _workbook_sheets(data, name)
    source = decode(data, name)
    text = source.text
    if is_json(text):
        return [Sheet(name, json_rows(source), source.is_unicode)]
    if "\0" in text:
        raise refusal(
            _("This is not a CSV file or a workbook. Save it as CSV or xlsx."), Place(name)
        )
    separator = max(_SEPARATORS, key=lambda separator: _best_header_score(text, separator))
    rows: list[Row] = []
    try:
        for row in _parsed(text, separator):
            rows.append([_unguarded(cell) for cell in row])
    except csv.Error:
        message = _(
            "Row {row} has a quotation mark that is not closed, or text after one. Inside a "
            "quoted cell, write each quotation mark twice.",
            row=len(rows) + 1,
        )
        raise refusal(message, Place(name, len(rows) + 1, 1)) from None
    return [Sheet(name, rows, source.is_unicode)]


def _parsed(text: str, separator: str) -> Iterator[list[str]]:
    # Spaces that line up the columns may follow a closing quote.
    tidy = re.sub(
        rf'("(?:[^"]++|"")*+") *+(?=[{separator}\n]|\Z)|[^{separator}\n ][^{separator}\n]*+',
        lambda found: found[1] or found[0],
        text,
    )
    return csv.reader(io.StringIO(tidy), delimiter=separator, skipinitialspace=True, strict=True)


def _best_header_score(text: str, separator: str) -> tuple[int, int]:
    """With no header, the separator is the one that sets most numbers apart."""
    best = numbers = 0
    with suppress(csv.Error):
        for row in islice(_parsed(text[:50_000], separator), _ROWS_SEARCHED):
            best = max(best, header_score(row))
            for cell in map(str.strip, row):
                numbers += 1 if as_number(cell) is not None else len(packed_values(cell) or ())
    return best if best > 1 else 0, numbers


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and GUARDED.match(cell, 1) else cell


def _workbook_sheets(data: bytes, name: str) -> list[Sheet]:
    check_size(len(data), LARGEST_ARCHIVE, name)
    if is_archive(data):
        unpacked(data, name)
    reader = [sys.executable, "-P", str(Path(__file__).with_name("workbook_reader.py"))]
    try:
        done = subprocess.run(
            reader, input=data, capture_output=True, timeout=_READING_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        message = _(
            "This workbook cannot be read. It is damaged, locked, or has cells far outside the "
            "table. Copy the cards to a new one."
        )
        raise refusal(message, Place(name)) from None
    sheets = json.loads(done.stdout)
    return [
        Sheet(f"{name} ({tab})" if len(sheets) > 1 else name, rows) for tab, rows in sheets.items()
    ]
