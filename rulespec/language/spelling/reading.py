"""One statement as it is read at its place: which of its words are users', and what they stand for."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from ...errors import Mend
from ..glossary import Glossary
from ..rule_text import fold
from ..syntax.lexer import joined_words
from ..syntax.parser import Line, Syntax, parse
from ..words.portuguese import bare
from ..words.reserved import RESERVED_IN_PORTUGUESE, RESERVED_WORDS
from .writer import fragment_in_portuguese, message_in_portuguese, written

_DECLARING = ("LET", "COUNTER", "EACH")
_BEFORE_A_TEXT = ("COMPARE", "IN", "NOT", "LSQB", "COMMA", "TEXT")

# What a word is about ("word", "kind" or "terrain"), and the word that stands for it in a match.
Meaning = tuple[str, str]


@dataclass(frozen=True)
class Surroundings:
    """The names that a statement can use. `spelt_here` are those under its own file's `words`."""

    glossary: Glossary
    lets: Collection[str] = ()
    counters: Collection[str] = ()
    labels: Collection[str] = ()
    spelt_here: Collection[str] = ()


@dataclass(frozen=True)
class Reading:
    text: str  # all the rules that it stands in
    line: Line
    among: Surroundings

    @classmethod
    def of(cls, text: str, line: Line, among: Surroundings) -> Reading:
        """A Portuguese word that is not reserved yields to a user's name that is spelt alike."""
        reading, theirs = cls(text, line, among), {}
        known = [*among.lets]
        for before, word in pairwise(line.words if line.language == "pt" else ()):
            typed = fold(text[word.start : word.end])
            is_free = typed.isidentifier() and bare(typed) not in RESERVED_IN_PORTUGUESE
            if word.kind != "NAME" or not is_free or text[word.end :].lstrip()[:1] == "(":
                continue
            if before.kind in _DECLARING:
                known.append(typed)
            names = among.counters if before.kind == "DOT" else [*known, *among.counters]
            if word.is_built_in and (before.kind in _DECLARING or reading._meant(typed, names)):
                theirs[word] = replace(word, word=typed, is_built_in=False)
        if not theirs:
            return reading

        def with_theirs(syntax: Syntax) -> Syntax:
            return theirs.get(syntax) or replace(
                syntax, parts=tuple(map(with_theirs, syntax.parts))
            )

        words = tuple(map(with_theirs, line.words))
        return cls(text, replace(line, tree=with_theirs(line.tree), words=words), among)

    @cached_property
    def meanings(self) -> dict[int, Meaning]:
        """Of the users' words, by where they start."""
        among, label = self.among, self.line.label
        found = dict(self._texts()) | dict(self._names())
        if label:
            found[label.start] = (
                "word",
                self._meant(label.word, [*among.labels, *among.spelt_here]) or label.word,
            )
        return found

    def _names(self) -> Iterator[tuple[int, Meaning]]:
        among, words, loops = self.among, self.line.words, list[str]()
        for index, word in enumerate(words[1:], 1):
            before, is_called = words[index - 1].kind, words[index + 1 : index + 2]
            if word.kind != "NAME" or word.is_built_in or (is_called and is_called[0].word == "("):
                continue
            if word.word in RESERVED_WORDS and before != "DROP":
                continue
            known = {"DROP": among.labels, "DOT": among.counters, "COUNTER": among.counters}.get(
                before
            )
            known = [*loops, *among.lets, *among.counters] if known is None else known
            if before in _DECLARING:
                name = self._meant(word.word, [*known, *among.spelt_here]) or word.word
                if before == "EACH":
                    loops.append(name)
                yield word.start, ("word", name)
            elif meant := self._meant(word.word, known):
                yield word.start, ("word", meant)

    def _texts(self) -> Iterator[tuple[int, Meaning]]:
        """Those that are compared with a kind or a terrain."""
        about = ""
        for word in self.line.words:
            if word.kind == "TEXT" and about:
                text, known = fold(word.word[1:-1]), self.among.glossary.known(about)
                meant = self._meant(text, known, about) if self.line.language == "pt" else None
                yield word.start, (about, meant or text)
            elif word.kind not in _BEFORE_A_TEXT:
                about = word.word if word.word in ("kind", "terrain") else ""

    def _meant(self, typed: str, known: Collection[str], about: str = "word") -> str | None:
        if typed in known:
            return typed
        if self.line.language == "en" and not self.among.glossary.respells_english:
            return None
        language, glossary = self.line.language, self.among.glossary
        spelt = [(fold(glossary.name(about, name, language)), name) for name in known]
        exact = (name for spelling, name in spelt if spelling == typed)
        loose = (name for spelling, name in spelt if bare(typed) in (bare(spelling), bare(name)))
        return next(exact, None) or (next(loose, None) if language == "pt" else None)

    @cached_property
    def resolved(self) -> Line:
        """The line with each user's word as the match knows it."""
        line = self.line
        if line.language == "en" and not self.among.glossary.respells_english:
            return line
        return replace(
            line, tree=self._resolved(line.tree), label=line.label and self._resolved(line.label)
        )

    def _resolved(self, syntax: Syntax) -> Syntax:
        if syntax.parts:
            return replace(syntax, parts=tuple(map(self._resolved, syntax.parts)))
        if syntax.kind not in ("NAME", "TEXT") or syntax.start not in self.meanings:
            return syntax
        about, word = self.meanings[syntax.start]
        return replace(syntax, word=word if about == "word" else f'"{word}"')

    @cached_property
    def _sense(self) -> list[object]:
        """Equal for two statements that are checked alike."""
        line = self.line
        words = [line.label, *line.words] if line.label else line.words
        return [
            line.fault is None,
            *(self.meanings.get(w.start) or (w.kind, w.word) for w in words),
        ]

    def spelt(self, language: str) -> str | None:
        """The statement in a language. None if it has a mistake, or a name of its would collide there."""
        if language == self.line.language:
            return self.text[self.line.start : self.line.end]
        for with_spellings in () if self.line.fault else (True, False):
            text = self._written(language, with_spellings)
            line, *more = parse(text)
            if (
                not more
                and line.language == language
                and Reading.of(text, line, self.among)._sense == self._sense
            ):
                return text
        return None

    def _written(self, language: str, with_spellings: bool) -> str:
        line, own = self.line, {}
        for word in filter(None, (line.label, *line.words)):
            if word.start in self.meanings:
                about, meant = self.meanings[word.start]
                is_respelt = with_spellings and (about == "word" or language == "pt")
                name = self.among.glossary.name(about, meant, language) if is_respelt else meant
                typed = self.text[word.start : word.end]
                name = name if about == "word" else f"{typed[0]}{name.lower()}{typed[-1]}"
                own[word.start] = typed if fold(typed) == fold(name) else name
        label = (
            own[line.label.start]
            + self.text[line.label.end : self.text.index(":", line.label.end) + 1]
            if line.label
            else ""
        )
        indent = " " if line.label else ""
        return label + indent + written(line.words, self.text, language, own)

    def english(self, start: int, end: int) -> str:
        """A part of it, as messages and mends are put together."""
        if self.line.language == "en":
            return " ".join(self.text[start:end].split())
        inside = (w for w in self.line.words if start <= w.start and w.end <= end)
        return joined_words((word.word, word.start, word.end) for word in inside)

    def advice(self, message: str, mend: Mend | None) -> tuple[str, Mend | None]:
        """With what is to be typed in the line's own language."""
        if self.line.language == "en":
            return message, mend
        glossary, among = self.among.glossary, self.among
        names = {
            name: glossary.name("word", name, "pt")
            for name in (*among.lets, *among.counters, *among.labels)
        }
        mend = mend and replace(mend, text=fragment_in_portuguese(mend.text, names))
        return message_in_portuguese(message, names), mend
