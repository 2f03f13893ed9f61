"""The font that cards are printed in."""

from functools import cache
from pathlib import Path

import font_source_sans_pro
from fontTools.ttLib import TTFont

# The package finds its own files by a pattern, which fails in a folder with `[` in its path.
FONT_FOLDER = Path(font_source_sans_pro.font_directory)
REGULAR_FONT = FONT_FOLDER / "SourceSansPro-Regular.otf"
BOLD_FONT = FONT_FOLDER / "SourceSansPro-Bold.otf"


@cache
def letter_widths(font_file: Path = REGULAR_FONT) -> dict[str, float]:
    """In ems, for each letter that the font has."""
    with TTFont(font_file) as font:
        advances, em = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): advances[glyph][0] / em for code, glyph in font.getBestCmap().items()}
