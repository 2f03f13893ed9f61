"""Finds the phrases of the lexicon in a row of tokens."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from .data import lexicon_file
from .declared import declared_entries
from .entries import Entry, pieces_of
from .pieces import Deed, Piece
from .tokens import PAUSE, Ear, Token, speech

FILES = ("cards", "players", "amounts", "moments", "small-words", "verbs", "rules")
# In a phrase: a number, an ordinal, dice, a cell's name, and a word that is not known.
SLOTS = ("N", "O", "D", "C", "W")
_GROUP = re.compile(r"\(([^()]*)\)(\?)?|([^\s()?]+)(\?)?")
_INNER_GAP = 0.12


class Found(NamedTuple):
    start: int
    end: int
    piece: Piece | None  # None for a phrase that adds nothing
    cost: float
    signs: tuple[str | int, ...]  # a number is the place of a word that stays unread


@dataclass
class _Branch:
    onward: dict[str, "_Branch"] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)


def spelt_out(phrase: str) -> Iterator[list[str]]:
    """`(a|b) c?` is `a c`, `a`, `b c` and `b`."""
    groups = [
        [*(choices or word).split("|"), *([""] if optional or lone else [])]
        for choices, optional, word, lone in _GROUP.findall(phrase)
    ]
    return (" ".join(picked).split() for picked in product(*groups))


class Phrases:
    def __init__(self, entries: Iterable[Entry], language: str) -> None:
        self.speech, self.root = speech(language), _Branch()
        self.words: set[str] = set()
        self._keys: dict[str, list[str]] = {slot: [slot] for slot in SLOTS}
        for entry in entries:
            for phrase in entry.phrases(language):
                for words in spelt_out(phrase):
                    self._add(entry, [key for word in words for key in self._keys_of(word)])

    def _keys_of(self, written: str) -> list[str]:
        if written not in self._keys:
            words = (
                [word for _sort, word, _start, _end in self.speech.words(written)]
                if written != "-"
                else ["-"]
            )
            self.words.update(word for word in words if word.isalpha())
            self._keys[written] = list(map(self.speech.key, words))
        return self._keys[written]

    def _add(self, entry: Entry, keys: Sequence[str]) -> None:
        branch = self.root
        for key in keys:
            if key not in branch.onward:
                branch.onward[key] = _Branch()
            branch = branch.onward[key]
        if keys and entry not in branch.entries:
            branch.entries.append(entry)

    def find(self, tokens: Sequence[Token]) -> Iterator[Found]:
        small = self.speech.idle | self.speech.light
        for start in range(len(tokens)):
            pending: list[tuple[_Branch, int, float, tuple[tuple[str, Token], ...], int]] = [
                (self.root, start, 0.0, (), 0)
            ]
            while pending:
                branch, at, cost, matched, gaps = pending.pop()
                if at == len(tokens):
                    continue
                token = tokens[at]
                if matched and gaps < 2 and (token.word in small or token.word == PAUSE):
                    gap = _INNER_GAP if token.word in self.speech.idle else 3 * _INNER_GAP
                    pending.append((branch, at + 1, cost + gap, matched, gaps + 1))
                for key, extra in token.keys.items():
                    if onward := branch.onward.get(key):
                        longer = (*matched, (key, token))
                        pending.append((onward, at + 1, cost + extra, longer, gaps))
                        yield from self._found(onward.entries, longer, start, at + 1, cost + extra)

    def _found(
        self,
        entries: Sequence[Entry],
        matched: Sequence[tuple[str, Token]],
        start: int,
        end: int,
        cost: float,
    ) -> Iterator[Found]:
        said = " ".join(
            key if key in SLOTS else token.heard or token.word for key, token in matched
        )
        slots = [
            str(token.number) if key in "NO" else token.word
            for key, token in matched
            if key in SLOTS
        ]
        tokens = [token for _key, token in matched]
        for entry in entries:
            for piece, extra, form in pieces_of(entry, slots, tokens, self.speech.language):
                signs = (f"means {entry.name}{form}", f"{said} means {entry.name}{form}")
                is_guessed = said == "W" and isinstance(piece, Deed)
                is_unread = is_guessed or "unsayable" in entry.keys
                trail = (*signs, *range(start, end)) if is_unread else signs
                yield Found(start, end, piece, cost + entry.cost + extra, trail)


@cache
def entries() -> list[Entry]:
    written: Iterable[Mapping[str, str]] = (entry for name in FILES for entry in lexicon_file(name))
    return [*map(Entry, written), *declared_entries()]


@cache
def phrases(language: str) -> Phrases:
    return Phrases(entries(), language)


@lru_cache(maxsize=8)
def ear(language: str, names: frozenset[str] = frozenset()) -> Ear:
    return Ear(language, phrases(language).words | names)


@cache
def vocabulary(language: str) -> frozenset[str]:
    """Enough to tell the languages apart, without the work of reading both lexicons."""
    lists = speech(language)
    written = " ".join(phrase for entry in entries() for phrase in entry.phrases(language))
    return frozenset({*re.findall(r"[^\W\d]+", written), *lists.listed, *lists.spelt})
