"""What a sheet's columns may be called."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache

from ...grid import SIDES
from ..models import COLORS

# None stands for a cell that holds a date or a time.
Row = Sequence[str | None]
SKIPPED = "-"

# The first of each is what an export writes: in English, then in Portuguese.
HEADERS = {
    "id": ("id", "id", "código", "code", "card id"),
    "name": ("name", "nome", "card", "carta", "card name", "nome da carta", "title", "título"),
    "name_en": ("name_en", "nome_en", "english", "inglês", "english name", "nome em inglês"),
    "name_pt": ("name_pt", "nome_pt", "portuguese", "português", "name_pt_br", "nome em português"),
    "blue": ("blue", "azul"),
    "red": ("red", "vermelho", "vermelha"),
    "green": ("green", "verde"),
    "yellow": ("yellow", "amarelo", "amarela"),
    "north": ("north", "norte", "top", "up", "cima", "topo", "acima", "superior"),
    "east": ("east", "leste", "right", "direita", "direito"),
    "south": ("south", "sul", "bottom", "down", "baixo", "base", "abaixo", "inferior"),
    "west": ("west", "oeste", "left", "esquerda", "esquerdo"),
    "numbers": ("numbers", "números", "values", "valores"),
    "kind": ("kind", "tipo", "type", "element", "elemento"),
    "copies": ("copies", "cópias", "count", "quantity", "qty", "quantidade", "qtd"),
    "art": ("art", "arte", "picture", "image", "imagem"),
    "rules": (
        "rules",
        "regras",
        "ability",
        "habilidade",
        "rule",
        "regra",
        "abilities",
        "habilidades",
        "effect",
        "efeito",
        "effects",
        "efeitos",
    ),
    "text": ("text", "texto", "description", "descrição"),
    "text_en": ("text_en", "texto_en"),
    "text_pt": ("text_pt", "texto_pt"),
    "icon": ("icon", "ícone", "emoji"),
    "colors": ("colors", "cores", "colours"),
}
VALUE_COLUMNS = (COLORS, SIDES)


def _bare(header: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", header).lower())


_COLUMN_OF = {_bare(header): column for column, headers in HEADERS.items() for header in headers}


_SIDES = {*COLORS, *SIDES}
# North, east, south and west. A letter is a side only beside the other three of its set.
_INITIALS = ("nesw", "nlso", "trbl", "urdl", "cdbe")


@lru_cache(maxsize=4096)
def column_named(header: str | None) -> str | None:
    return _COLUMN_OF.get(_bare(header)) if header and len(header) < 40 else None


@lru_cache(maxsize=4096)
def _columns_within(header: str | None) -> frozenset[str]:
    """Those that the words of a header such as `power.up` or `Efeito da carta` name."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", (header or "")[:40]))
    return frozenset(filter(None, map(column_named, words)))


def _side_within(header: str | None) -> str | None:
    sides = _columns_within(header) & _SIDES
    return min(sides) if len(sides) == 1 else None


def _wording_within(header: str | None) -> str | None:
    return next((name for name in ("rules", "text") if name in _columns_within(header)), None)


def names_the_numbers(columns: Collection[str | None]) -> bool:
    return "numbers" in columns or any(set(names) <= set(columns) for names in VALUE_COLUMNS)


def columns_named(row: Row) -> list[str | None]:
    """What each cell of a header row names, if anything."""
    columns = _with_sides(row)
    if not names_the_numbers(columns):
        return columns
    return [column or _wording_within(cell) for column, cell in zip(columns, row, strict=True)]


def _with_sides(row: Row) -> list[str | None]:
    columns = [column_named(cell) for cell in row]
    if any(set(names) <= set(columns) for names in VALUE_COLUMNS):
        return columns
    letters = [(cell or "").strip().lower() for cell in row]
    for initials in _INITIALS:
        if set(initials) <= set(letters):
            sides = dict(zip(initials, SIDES, strict=True))
            return [
                sides.get(letter, column) for letter, column in zip(letters, columns, strict=True)
            ]
    wider = [column or _side_within(cell) for column, cell in zip(columns, row, strict=True)]
    # Fewer than all four may be cards' names, such as Red Fox.
    return wider if any(set(names) <= set(wider) for names in VALUE_COLUMNS) else columns


def is_comment(row: Row) -> bool:
    """A line that begins with `#`. In a header, `#` alone is a column of row numbers."""
    return bool(row) and (row[0] or "").lstrip().startswith("#") and (row[0] or "").strip() != "#"


def header_score(row: Row) -> int:
    """How many known columns a row names. A comment counts only if it names all four numbers."""
    named = set(columns_named([_uncommented(row), *row[1:]] if is_comment(row) else row)) - {None}
    is_prose = is_comment(row) and (" " in _uncommented(row) or not names_the_numbers(named))
    return 0 if is_prose else len(named)


def _uncommented(row: Row) -> str:
    return (row[0] or "").strip("# ")


def column_letters(index: int) -> str:
    """A for 0, as a spreadsheet shows it."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
