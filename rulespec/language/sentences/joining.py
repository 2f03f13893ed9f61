"""What joining phrases does to their words."""

import re

from ...i18n import _, pgettext
from ..words.portuguese import CONTRACTIONS

# A translation writes `de‿{cell}` where a preposition may fuse with the word after it.
_FUSING = re.compile(r"\b(de|em|a|por)‿(\w*)")
# Stands before a user's word while a sentence is put together, so that it is taken for no article.
_GUARD = "\ue000"
_LONGEST_OWNER = 3  # words; "the player who lost it's hand" will not do
_LONGEST_BELONGING = 2


def protected(word: str) -> str:
    return _GUARD + word


def spaced(*phrases: str) -> str:
    return " ".join(phrase for phrase in phrases if phrase)


def indefinite(noun: str, *, is_feminine: bool) -> str:
    if noun.removeprefix(_GUARD).lower().startswith(tuple("aeiouáéíóú")):
        if is_feminine:
            return pgettext("feminine", "an {noun}", noun=noun)
        return pgettext("masculine", "an {noun}", noun=noun)
    if is_feminine:
        return pgettext("feminine", "a {noun}", noun=noun)
    return pgettext("masculine", "a {noun}", noun=noun)


def with_owners(phrase: str, **owners: str) -> str:
    """Fills in a phrase about cards or players. English has "its row" for "the row of {holder}"."""
    for field, owner in owners.items():
        phrase = possessive(phrase, field, owner)
    return phrase.format(**owners)


def possessive(phrase: str, field: str, owner: str) -> str:
    """The phrase, still to be filled in, in the form that suits this owner."""
    before, of_owner, after = phrase.partition(f" of {{{field}}}")
    opening, article, belonging = before.rpartition("the ")
    is_short = len(owner.split()) <= _LONGEST_OWNER and len(belonging.split()) <= _LONGEST_BELONGING
    if not (of_owner and article and is_short):
        return phrase
    whose = "its" if owner == "it" else f"{{{field}}}'s"
    return f"{opening}{whose} {belonging}{after}"


def relative(clause: str) -> str:
    """A clause about a member of a set, to follow the noun. English drops an opening pronoun."""
    for owner in ("its ", "that player's "):
        if clause.startswith(owner):
            return f"whose {clause.removeprefix(owner)}"
    if clause.startswith(("it is ", "it has ", "it was ")):
        return f"that {clause.removeprefix('it ')}"
    return _("such that {clause}", clause=clause)


def _fused(found: re.Match[str]) -> str:
    return CONTRACTIONS.get((found[1], found[2]), f"{found[1]} {found[2]}")


def finished(text: str) -> str:
    """A whole sentence, from the phrases that make it up."""
    while (fused := _FUSING.sub(_fused, text)) != text:
        text = fused
    text = text.replace(_GUARD, "")
    return f"{text[:1].upper()}{text[1:]}."


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"
