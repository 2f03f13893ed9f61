"""What the things that rules mention are called: cards, kinds, terrains and authors' own words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ..i18n import current_language
from .rule_text import fold

# By the word that rules use, its name in each language that has one.
Names = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Glossary:
    """`entries` is by what they name: "id", "kind", "terrain" or "word"."""

    entries: Mapping[str, Names] = field(default_factory=dict)

    def known(self, about: str) -> Names:
        return self.entries.get(about, {})

    def name(self, about: str, word: str, language: str = "") -> str:
        return self.known(about).get(word, {}).get(language or current_language()) or word

    def spellings(self, word: str) -> list[str]:
        """Of a label, a knob or a counter."""
        return [word, *map(fold, self.known("word").get(word, {}).values())]

    def with_words(self, words: Names) -> "Glossary":
        return (
            Glossary({**self.entries, "word": {**self.known("word"), **words}}) if words else self
        )

    @cached_property
    def respells_english(self) -> bool:
        return any("en" in names for names in self.known("word").values())

    def word_named(self, about: str, name: str) -> str | None:
        known = self.known(about)
        named = (word for word, names in known.items() if name in map(fold, names.values()))
        return name if name in known else next(named, None)
