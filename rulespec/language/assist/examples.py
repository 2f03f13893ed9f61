"""Our own examples, recipes and usages, as the reader would type them."""

from ...i18n import current_language
from ..spelling.writer import fragment_in_portuguese
from ..words.portuguese import VERBS
from ..words.word import ValueWord, Word

_NAMES = {
    "duel": "duelo", "turning": "giro", "bonus": "bônus", "points": "extra", "gap": "margem", "rank": "patente",
    "range": "raio", "prize": "prêmio", "lane": "faixa", "ash": "cinza", "luck": "sorte", '"water"': '"água"',
    "trump": "trunfo", "tide": "maré", "name": "nome", "label": "rótulo",
}  # fmt: skip
_PLACEHOLDERS = {"RULE": "REGRA", "ACTION": "AÇÃO", "EXPRESSION": "EXPRESSÃO", "on EVENT": "EVENTO"}


def as_typed(english: str) -> str:
    if current_language() == "en":
        return english
    for placeholder, spelling in _PLACEHOLDERS.items():
        english = english.replace(placeholder, spelling)
    return "\n".join(fragment_in_portuguese(line, _NAMES) for line in english.split("\n"))


def usage_as_typed(word: Word) -> str:
    """On its own, a property that shares its English name with an action would read as that verb."""
    if isinstance(word, ValueWord) and word.name in VERBS and current_language() == "pt":
        return word.spellings[word.name].split("/")[0]
    return as_typed(word.written)
