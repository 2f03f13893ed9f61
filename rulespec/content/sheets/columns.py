"""What a sheet's columns may be called."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from ...grid import DIRECTIONS
from ..models import COLORS

# None stands for a cell that holds a date or a time.
Row = Sequence[str | None]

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
    "north": ("north", "norte", "top", "up", "n", "cima", "topo", "acima", "superior"),
    "east": ("east", "leste", "right", "e", "direita", "direito"),
    "south": ("south", "sul", "bottom", "down", "s", "baixo", "base", "abaixo", "inferior"),
    "west": ("west", "oeste", "left", "w", "esquerda", "esquerdo"),
    "kind": ("kind", "tipo", "type"),
    "copies": ("copies", "cópias", "count", "quantity", "qty", "quantidade", "qtd"),
    "art": ("art", "arte", "picture", "image", "imagem"),
    "colors": ("colors", "cores", "colours"),
}
VALUE_COLUMNS = (COLORS, DIRECTIONS)


def _bare(header: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", header).lower())


_COLUMN_OF = {_bare(header): column for column, headers in HEADERS.items() for header in headers}


@lru_cache(maxsize=4096)
def column_named(header: str | None) -> str | None:
    return _COLUMN_OF.get(_bare(header)) if header and len(header) < 40 else None


def header_score(row: Row) -> int:
    """How many known columns a row names."""
    return len({column_named(cell) for cell in row} - {None})


def column_letters(index: int) -> str:
    """A for 0, as a spreadsheet shows it."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
