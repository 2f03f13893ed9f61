"""What the things that rules mention are called: cards, kinds, terrains and authors' own words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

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

    def name(self, about: str, word: str) -> str:
        return self.known(about).get(word, {}).get(current_language()) or word

    def word_named(self, about: str, name: str) -> str | None:
        known = self.known(about)
        named = (word for word, names in known.items() if name in map(fold, names.values()))
        return name if name in known else next(named, None)
