"""A request that a designer can paste into a chat assistant. The product sends it nowhere."""

import re
from collections.abc import Iterator

from ...i18n import _
from ..assist.chapters import chapters
from ..assist.examples import as_typed, usage_as_typed
from ..checker.merge import Merger

_FENCE = re.compile(r"^[^\S\n]*(```+|~~~+)[^\n]*\n(.*?)^[^\S\n]*\1", re.MULTILINE | re.DOTALL)
_MOST_NAMES = 60


def _names(game: Merger) -> Iterator[str]:
    titles = {"kind": _("Kinds"), "terrain": _("Terrains"), "id": _("Cards")}
    for about, title in titles.items():
        words = list(game.glossary.known(about))[:_MOST_NAMES]
        if words:
            yield f"{title}: " + ", ".join(
                f'"{word}" ({game.glossary.name(about, word)})' for word in words
            )


def _usual_rules(game: Merger) -> Iterator[str]:
    return (origin.spelt for origin in game.statements if origin.layer.kind != "card")


def brief(text: str, game: Merger, *, is_on_card: bool) -> str:
    """In the current language, with all that is needed to write the rule."""
    task = (
        _("Write the ability below, for one card, in the rule language of the card game 4 Lead.")
        if is_on_card
        else _(
            "Write the idea below, which holds for a whole match, in the rule language of the card game 4 Lead."
        )
    )
    lines = [
        task,
        _(
            "Answer with the rules alone, one on each line, in one code block. If the language cannot say a part of it, say which."
        ),
        "",
        *(f"> {line}" for line in text.strip().splitlines()),
        "",
        f"## {_('The game')}",
        _(
            "Players take turns placing square cards on a board. A card has a number on each side, and captures each adjacent enemy card whose touching number is lower. A captured card changes owner and is turned. Each card on the board is worth 1 point. These rules are already in force:"
        ),
        *(f"    {line}" for line in _usual_rules(game)),
        *_names(game),
        "",
        f"## {_('The language')}",
        _(
            "C is a condition, N a number, T a cell or a set of cells, X and Y a cell, P a player or a set of players, and S a set. A card is named by its cell. Text goes in quotes. A trigger is written as in this example:"
        ),
        "    " + as_typed("on capture when defender in corners then draw 1, award 1 to player"),
    ]
    if is_on_card:
        lines.append(
            _(
                "A card's rule is about that card, unless it begins with `aura`. It cannot have a label."
            )
        )
    for title, words in chapters().items():
        lines += ["", f"### {title}"]
        for word in words:
            example = as_typed(word.example).replace("\n", " ⏎ ")
            lines.append(f"- `{usage_as_typed(word)}`: {_(word.meaning)} `{example}`")
    return "\n".join(lines) + "\n"


def unfenced(text: str) -> str:
    """The rules in an assistant's answer, or the text itself if it has no code block."""
    blocks = [found[2] for found in _FENCE.finditer(text)]
    return "".join(blocks) if blocks else text
