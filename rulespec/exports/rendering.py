"""Turns SVG pages into a PDF or into pictures, with typst."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import typst

from ..drawing.fonts import FONT_FOLDER
from ..drawing.icons import with_icons_inside
from ..i18n import current_language
from .how_to_play import HowToPlay

_TEMPLATE = Path(__file__).with_name("pages.typ")
MILLIMETRES_PER_INCH = 25.4


@cache
def _fonts() -> typst.Fonts:
    """Ours, and then the system's for the letters that it lacks."""
    return typst.Fonts(font_paths=[FONT_FOLDER])


def _compile(job: dict[str, Any], **options: Any) -> Any:
    pages = [with_icons_inside(page) for page in job["pages"]]
    inputs = {"job": json.dumps(job | {"pages": pages, "language": current_language()})}
    return typst.compile(_TEMPLATE.read_bytes(), font_paths=_fonts(), sys_inputs=inputs, **options)


def to_pdf(pages: Sequence[str], size: tuple[float, float], book: HowToPlay) -> bytes:
    """The pages, in millimetres, and then the rulebook."""
    example = book.example and {
        "picture": with_icons_inside(book.example.picture),
        "caption": book.example.caption,
        "follows": book.example_follows,
    }
    job = {
        "pages": pages,
        "width": size[0],
        "height": size[1],
        "title": book.title,
        "introduction": book.introduction,
        "sections": book.sections,
        "example": example,
        "credits": book.credits,
    }
    return bytes(_compile(job))


def to_pngs(
    pages: Sequence[str], width: int, height: int, dpi: float = MILLIMETRES_PER_INCH
) -> list[bytes]:
    scale = MILLIMETRES_PER_INCH / dpi
    job = {
        "pages": pages,
        "width": width * scale,
        "height": height * scale,
        "title": "",
        "sections": {},
    }
    pictures = _compile(job, format="png", ppi=dpi)
    return [pictures] if isinstance(pictures, bytes) else list(pictures)
