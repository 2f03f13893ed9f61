"""The rulebook of a match, for a screen."""

from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from ...content.models import Destiny
from ...content.setup.match_setup import Setup
from ...drawing.markup import tag
from ...engine.match import Match, setup_of
from ...exports.how_to_play import how_to_play
from ...exports.kit import kit_of_match
from ...i18n import current_language
from ..ui.html import box


def how_to_play_html(workspace: Path, match: Match) -> Markup:
    return _html(workspace, setup_of(match), match.destiny, current_language())


@lru_cache(maxsize=128)
def _html(workspace: Path, setup: Setup, destiny: Destiny | None, language: str) -> Markup:
    book = how_to_play(kit_of_match(workspace, setup, destiny), seated=setup.players)
    parts = []
    if book.introduction:
        parts.append(tag("p", book.introduction, class_="lines"))
    for title, lines in book.sections.items():
        parts += [tag("h3", title), tag("ul", *(tag("li", line) for line in lines))]
        if book.example and title == book.example_follows:
            caption = tag("figcaption", book.example.caption, class_="quiet")
            parts.append(tag("figure", book.example.picture, caption))
    return box("how-to-play stack", *parts, box("quiet", book.credits) if book.credits else None)
