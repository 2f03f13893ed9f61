"""Lays a deck over the one that it extends."""

from dataclasses import replace
from functools import lru_cache

from ..errors import Mistake, quoted, raise_errors, with_suggestion
from ..i18n import _
from .formats.load import deck_size_mistakes
from .formats.naming import category_named
from .formats.validation import missing_key
from .models import Card, Category, Deck

_FIELD_OF_KEY = {"name": "names"}


@lru_cache(maxsize=256)
def inherited(deck: Deck, parent: Deck, language: str) -> Deck:
    """The parent's cards come first, each with the keys that this deck gives for its id."""
    kinds, cards = parent.every_kind | dict(deck.kinds), dict(parent.card_with)
    colors = deck.colors if deck.node and deck.node.child("colors") else parent.colors
    mistakes: list[Mistake] = []
    for card, item in zip(deck.cards, deck.node.items("cards") if deck.node else (), strict=True):
        given = deck.given[card.id]
        if card.id in cards:
            fields = {_FIELD_OF_KEY.get(key, key) for key in given}
            # The parent's text speaks of the parent's rules.
            if "text" in given or ("rules" in given and card.rules != cards[card.id].rules):
                fields |= {"text", "text_checked"}
            card = replace(cards[card.id], **{name: getattr(card, name) for name in fields})
        elif "values" not in given:
            hint = _("The deck that this one extends has no card {id}.", id=quoted(card.id))
            mistakes.append(
                item.mistake(
                    with_suggestion(f"{missing_key('values')} {hint}", card.id, parent.card_with)
                )
            )
        elif "colors" not in given:
            card = replace(card, colors=colors)
        cards[card.id] = (
            replace(card, kind=category_named(card.kind, kinds)) if "kind" in given else card
        )
    dressed = [_of_its_kind(card, kinds.get(card.kind, Category())) for card in cards.values()]
    raise_errors(mistakes + deck_size_mistakes(dressed, deck.place_of("cards")))
    style = replace(parent.style, **deck.style.given)
    return replace(deck, cards=tuple(dressed), parent=parent, colors=colors, style=style)


def _of_its_kind(card: Card, category: Category) -> Card:
    return card if card.category == category else replace(card, category=category)
