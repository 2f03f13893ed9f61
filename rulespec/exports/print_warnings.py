"""What would make a printed game hard to read, or impossible to play."""

import unicodedata
from collections.abc import Iterator

from ..content.games.game import is_empty
from ..content.models import Card, Deck, Destiny
from ..content.pictures import undrawn_pictures
from ..content.setup.stale_text import stale_warning, worded_parts
from ..drawing.cards import SIZE, fit_ability, fit_card_name
from ..drawing.destinies import fit_destiny_name, fit_destiny_text
from ..drawing.fonts import letter_widths
from ..drawing.icons import with_icons_apart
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
    pictured: list[Deck | Destiny] = [*kit.deck.lineage, *kit.destinies]
    return [
        *(mistake for part in pictured for mistake in undrawn_pictures(kit.workspace, part)),
        *_missing_letters(kit),
        *(
            mistake
            for holder, rules in worded_parts(kit.rulebook, kit.destinies)
            for mistake in stale_warning(holder, rules, kit.deck)
        ),
        *(
            _warning(
                _("The destiny {name} has no rules yet.", name=quoted(d.name)), d.place_of("name")
            )
            for d in kit.new_destinies
            if kit.is_drafted and is_empty(d)
        ),
    ]


def wants_own_text(holder: Card | Destiny, text: str) -> bool:
    """Whether the text written from its rules is too long, or too like a formula, to print."""
    fitted = fit_ability(text) if isinstance(holder, Card) else fit_destiny_text(text)
    is_small = (
        fitted.size * Layout.card_size / SIZE * _POINTS_PER_MILLIMETRE < _SMALLEST_POINTS + 0.5
    )
    return not holder.text and (is_small or text.count("(") > 2 or "((" in text)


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


def _missing_letters(kit: Kit) -> Iterator[Mistake]:
    texts = [(c.id, c.name + str(c.text), kit.deck.place_of_card(c.id)) for c in kit.cards]
    texts += [(d.id, d.name + kit.text_of(d), d.place_of("name")) for d in kit.destinies]
    for name, text, place in texts:
        pieces = with_icons_apart(unicodedata.normalize("NFC", text))
        letters = dict.fromkeys("".join(piece for piece, is_icon in pieces if not is_icon))
        if missing := [c for c in letters if c not in letter_widths() and not c.isspace()]:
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
            min(fit_card_name(card).size, fit_ability(kit.ability_of(card)).size),
            kit.deck.place_of_card(card.id),
        )
        for card in kit.cards
    ]
    for destiny in kit.new_destinies:
        size = min(fit_destiny_text(kit.text_of(destiny)).size, fit_destiny_name(destiny.name).size)
        sizes.append((destiny.id, size, destiny.place_of("text")))
    message = _("The text of {id} prints at {points} points. Shorten it, or print larger cards.")
    return [
        _warning(message.format(id=quoted(name), points=decimal(points, 1)), place)
        for name, size, place in sizes
        if (points := size * layout.card_size / SIZE * _POINTS_PER_MILLIMETRE) < _SMALLEST_POINTS
    ]
