"""The Portuguese of the small words, and of all that are declared. The first spelling is the one that we write.

Accents, articles and their contractions need no entry: the reader sees through them.
"""

import unicodedata
from collections.abc import Iterable

from .actions import ACTIONS
from .functions import FUNCTIONS
from .names import NAMES
from .properties import PROPERTIES
from .rules import RULES
from .word import Spelt


def _declared(words: Iterable[Spelt]) -> dict[str, str]:
    found: dict[str, str] = {}
    for word in words:
        for english, written in word.spellings.items():
            if found.setdefault(english, written) != written:
                raise ValueError(f"`{english}` is declared with two Portuguese spellings.")
    return found


_VALUES = _declared(
    word for words in (NAMES, *PROPERTIES.values(), FUNCTIONS) for word in words.values()
)

# fmt: off
# What a line begins with.
OPENINGS = _declared(RULES.values()) | {
    "let": "seja", "counter": "marcador/contador", "drop": "anule/anula/anular", "aura": "aura",
}
# The imperative, then the infinitive, which follows `pode` and `deve`.
VERBS = _declared(ACTIONS.values())
# Names that take an article, which stands before the first spelling.
NOUNS = {
    english: written for english, written in _VALUES.items() if written.split()[0] in ("o", "a", "os", "as")
} | {"cells": "as casas"}
OTHERS = {
    english: written for english, written in _VALUES.items() if english not in NOUNS | OPENINGS
} | {
    "it": "ela/ele", "when": "quando/se", "unless": "a menos que/a não ser que/exceto se/exceto quando",
    "then": "então", "do": "faça", "and": "e", "or": "ou", "not": "não", "where": "onde/em que", "be": "igual a",
    "may": "pode/podem/você pode", "must": "deve/devem", "with": "com", "with most": "com mais/com maior",
    "with least": "com menos/com menor", "for each": "para cada",
    "for each of": "para cada uma de/para cada um de/por cada uma de/por cada um de", "one of": "uma de/um de",
    "at random": "ao acaso/aleatoriamente", "once": "uma vez", "per": "por", "fully": "total/totalmente/até o fim",
    "in": "em/é uma de/é um de/em uma de/em um de", "on": "em", "to": "para/a/em/como", "onto": "para/sobre/a/em",
    "of": "de", "from": "de", "by": "em/com/por", "toward": "em direção a/na direção de/para", "away from": "para longe de",
    "next to": "ao lado de/ao lado de uma de/ao lado de um de/vizinha a/vizinha de/vizinho a/vizinhas a/vizinhas de/é vizinha a/é vizinha de",
    "diagonal to": "na diagonal de/na diagonal de uma de", "clockwise": "no sentido horário/horário",
    "counterclockwise": "no sentido anti-horário/anti-horário", "around": "meia volta",
    "freely": "livremente/como quiser/livre", "unchanged": "mantida", "straight": "em linha reta",
    "diagonally": "na diagonal/diagonalmente", "all around": "em todas as direções",
}
# Read, and never written.
SIGNS = {
    "=": "é/são/é igual a/igual a", "!=": "não é/não são/é diferente de/diferente de",
    ">": "é maior que/maior que/é maior do que", "<": "é menor que/menor que/é menor do que",
    ">=": "é pelo menos/é no mínimo", "<=": "é no máximo", "not in": "não é uma de/não é um de/fora de",
    "one of opponents": "um adversário/uma adversária/um oponente", "one of players": "um jogador/uma jogadora",
}
# fmt: on

# Words that may be left out: anywhere, and after a number (`compre 2 cartas`).
SILENT = "a/o/está/estão/estiver/estiverem/esteja"
SILENT_AFTER_A_NUMBER = "de/carta/cartas/ponto/pontos"

_STEMS = {"de": "d", "em": "n", "por": "pel"}
_ARTICLES = ("o", "a", "os", "as")
_POINTERS = ("esse", "essa", "este", "esta", "ele", "ela", "elas")
CONTRACTIONS = {
    **{(word, article): stem + article for word, stem in _STEMS.items() for article in _ARTICLES},
    **{(word, other): _STEMS[word] + other for word in ("de", "em") for other in _POINTERS},
    ("em", "um"): "num",
    ("em", "uma"): "numa",
    ("a", "o"): "ao",
    ("a", "os"): "aos",
    ("a", "a"): "à",
    ("a", "as"): "às",
}


def bare(word: str) -> str:
    """Without its accents, unless they alone tell it from `e` or `de`."""
    if word in ("é", "dê") or word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def spellings() -> list[tuple[str, str]]:
    """Each Portuguese spelling, with what it stands for."""
    nouns = {english: written.partition(" ")[2] for english, written in NOUNS.items()}
    return [
        (spelling, english)
        for table in (OPENINGS, VERBS, nouns, OTHERS, SIGNS)
        for english, written in table.items()
        for spelling in written.split("/")
    ]
