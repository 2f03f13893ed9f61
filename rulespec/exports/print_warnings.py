"""What would make a printed game hard to read, or impossible to play."""

import unicodedata
from collections.abc import Iterator
from functools import cache

import font_source_sans_pro
from fontTools.ttLib import TTFont

from ..content.pictures import undrawn_pictures
from ..drawing.cards import PRINT_SCALE, SIZE, fit_card_name
from ..drawing.destinies import fit_destiny_name, fit_destiny_text
from ..drawing.pieces import LAP
from ..errors import Mistake, Place, quoted
from ..i18n import _, decimal
from .kit import Kit
from .paper import Layout

_POINTS_PER_MILLIMETRE = 72 / 25.4
_SMALLEST_POINTS = 5


def _warning(message: str, place: Place) -> Mistake:
    return Mistake(message, place, is_warning=True)


def face_warnings(kit: Kit) -> list[Mistake]:
    return [*undrawn_pictures(kit.workspace, kit.deck), *_missing_letters(kit)]


def play_warnings(kit: Kit) -> Iterator[Mistake]:
    rulebook = kit.rulebook
    for count in rulebook.player_counts:
        if count not in kit.player_counts:
            message = _(
                "{players} players cannot play: they need {needed} cards, and {deck} has {cards}.",
                players=count,
                needed=count * rulebook.hand_sizes[count],
                deck=quoted(kit.deck.name),
                cards=len(kit.deck.pile),
            )
            yield _warning(message, kit.deck.place_of("cards"))
        if kit.is_drafted and len(kit.destinies) <= count:
            message = _(
                "{players} players cannot draft: they need {needed} destinies, and there are {found}.",
                players=count,
                needed=count + 1,
                found=len(kit.destinies),
            )
            yield _warning(message, rulebook.place_of("pool", "board", "destiny"))
    for rule in kit.idle_rules:
        message = _(
            "No card can lie where {rule} applies, so the sheet leaves it out.",
            rule=quoted(rule.origin.spelt),
        )
        yield _warning(message, rulebook.place_of("board"))
    scores = kit.scores_reached
    if scores[0] // LAP not in kit.laps or scores[-1] // LAP not in kit.laps:
        message = _(
            "Scores may go from {low} to {high}, which is more than the scoreboard holds. Keep them on paper.",
            low=scores[0],
            high=scores[-1],
        )
        yield _warning(message, Place())


@cache
def _letters_of_our_font() -> frozenset[str]:
    return frozenset(map(chr, TTFont(font_source_sans_pro.SourceSansPro).getBestCmap()))


def _missing_letters(kit: Kit) -> Iterator[Mistake]:
    texts = [(card.id, card.name, kit.deck.place_of("cards")) for card in kit.deck.cards]
    texts += [(d.id, d.name + kit.text_of(d), d.place_of("name")) for d in kit.destinies]
    for name, text, place in texts:
        letters = unicodedata.normalize("NFC", text)
        if missing := [
            c for c in dict.fromkeys(letters) if c not in _letters_of_our_font() and not c.isspace()
        ]:
            message = _(
                "Rulespec's font lacks these letters of {id}, which may print as boxes: {letters}",
                id=quoted(name),
                letters=" ".join(missing),
            )
            yield _warning(message, place)


def small_print(kit: Kit, layout: Layout) -> list[Mistake]:
    """A warning for each text that had to shrink too far to read with ease."""
    sizes = [
        (
            card.id,
            fit_card_name(card, bool(card.art)).size * PRINT_SCALE,
            kit.deck.place_of("cards"),
        )
        for card in kit.deck.cards
    ]
    for destiny in kit.destinies:
        size = min(fit_destiny_text(kit.text_of(destiny)).size, fit_destiny_name(destiny.name).size)
        sizes.append((destiny.id, size, destiny.place_of("text")))
    message = _("The text of {id} prints at {points} points. Shorten it, or print larger cards.")
    return [
        _warning(message.format(id=quoted(name), points=decimal(points, 1)), place)
        for name, size, place in sizes
        if (points := size * layout.card_size / SIZE * _POINTS_PER_MILLIMETRE) < _SMALLEST_POINTS
    ]
