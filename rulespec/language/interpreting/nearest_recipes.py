"""The recipes whose words are most like those of a text that could not be read."""

from functools import lru_cache

from ...i18n import _, speaking
from ..assist.recipes import Recipe, recipes_for
from .lexicon import ear

_MOST = 3


@lru_cache(maxsize=512)
def _keys(text: str, language: str) -> frozenset[str]:
    hearing = ear(language)
    small = hearing.speech.idle | hearing.speech.light
    telling = (
        token for token in hearing.tokens(text) if token.word.isalpha() and token.word not in small
    )
    return frozenset(
        key for token in telling for key in token.keys if key.startswith("~") and "+" not in key
    )


def nearest_recipes(text: str, language: str, *, is_on_card: bool) -> list[Recipe]:
    wanted, shares = _keys(text, language), {}
    for recipe in recipes_for(is_on_card=is_on_card):
        with speaking(language):
            options = " ".join(
                _(told) for choice in recipe.choices for told in choice.options.values()
            )
            title = _(recipe.title)
        shares[recipe.id] = 2 * len(wanted & _keys(title, language)) + len(
            wanted & _keys(options, language)
        )
    return sorted(recipes_for(is_on_card=is_on_card), key=lambda recipe: -shares[recipe.id])[:_MOST]
