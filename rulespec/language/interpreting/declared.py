"""Entries that follow from the words' declarations, and from the names in the game at hand."""

import re
from collections.abc import Iterator

from ...i18n import LANGUAGES, _, pgettext, speaking
from ..glossary import Glossary
from ..rule_text import fold
from ..types import Type
from ..words.actions import ACTIONS
from ..words.names import NAMES
from ..words.properties import PROPERTIES
from ..words.rules import RULES
from ..words.word import ValueWord
from .entries import Entry

# A phrase that the lexicon lists by hand is the likelier.
_COST = "0.2"


def _phrase(text: str) -> str:
    """Up to its first field, as a phrase that has no signs of the lexicon's own."""
    return " ".join(re.findall(r"\w+", fold(text.partition("{")[0])))


def _entry(meaning: dict[str, str], message: str, context: str = "") -> Entry:
    told = {}
    for language in LANGUAGES:
        with speaking(language):
            told[language] = _phrase(
                pgettext(context, message, **_FIELDS) if context else _(message)
            )
    return Entry({**meaning, "cost": _COST, **told})


_FIELDS = dict.fromkeys(("first", "second", "players", "amount", "counter"), "{")


def _value_entries(word: ValueWord, says: str) -> Iterator[Entry]:
    if word.type == Type.NUMBER:
        for phrase in filter(None, (word.phrase, word.yours, word.unit)):
            yield _entry({"measure": says}, phrase)
    elif word.type == Type.TRUTH and "{holder}" in word.phrase:
        yield _entry({"test": says}, word.phrase)


def declared_entries() -> Iterator[Entry]:
    """So a new word is understood by its own wording before anyone lists a synonym for it."""
    for name, action in ACTIONS.items():
        if name in ("award", "boost", "capture"):  # the lexicon's verbs, which mean more
            continue
        spellings = [way for ways in action.spellings.values() for way in ways.split("/")]
        yield Entry({"act": name, "cost": "0.5", "en": name, "pt": ", ".join(spellings)})
        if isinstance(action.phrases, str) and "{" not in action.phrases:
            yield _entry({"act": name}, action.phrases, "infinitive")
    for name, rule in RULES.items():
        if rule.is_switch:
            yield _entry({"rule": name}, rule.phrase)
        elif rule.is_trigger and rule.phrase and "{" not in rule.phrase:
            yield _entry({"event": name}, rule.phrase)
    for name, word in NAMES.items():
        if word.type in (Type.NUMBER, Type.TRUTH):
            yield from _value_entries(word, name)
    for holder, hole in ((Type.CELL, "x"), (Type.PLAYER, "me")):
        for name, word in PROPERTIES[holder].items():
            yield from _value_entries(word, f"{hole}.{name}")


def named_entries(glossary: Glossary) -> Iterator[Entry]:
    """The game's own kinds, terrains and cards."""
    for about, key, cost in (
        ("kind", "test", "0"),
        ("terrain", "place", "0.05"),
        ("id", "test", "0.3"),
    ):
        for word, names in glossary.known(about).items():
            phrases = ", ".join(dict.fromkeys(filter(None, map(_phrase, [word, *names.values()]))))
            if phrases and not {'"', "$", "\n"} & set(word) and not phrases[0].isdigit():
                said = {"cost": cost, "en": phrases, "pt": phrases}
                yield Entry({key: f'x.{about} = "{word}"', **said})
                if about == "id":  # an ability often calls its card by name
                    yield Entry({"cards": "this", **said})
