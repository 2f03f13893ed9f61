"""The scripts and style sheets in web/."""

from functools import cache
from pathlib import Path

TABLE_SCRIPTS = ("surface.js", "pieces.js", "moves.js", "peek.js", "sheets.js")
TABLE_STYLES = ("text.css", "surface.css", "table.css")


@cache
def assets(*names: str) -> str:
    folder = Path(__file__).parent.with_name("web")
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
