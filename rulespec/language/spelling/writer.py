"""Writes the grammar's words in English or in Portuguese, laid out as they were typed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ..rule_text import fold, plain
from ..syntax.grammar import ACTION_OPENERS
from ..syntax.lexer import span, tokenize
from ..syntax.parser import Syntax
from ..types import Type
from ..words.names import NAMES
from ..words.portuguese import CONTRACTIONS, NOUNS, OPENINGS, OTHERS, VERBS
from ..words.properties import PROPERTIES

_LONGEST_PHRASE = 3
_RELATIONS = ("in", "next", "diagonal")
_TO = {"give": "a", "award": "a", "return": "a", "add": "a", "deal": "em", "set": "como"}
_NO_ARTICLE_AFTER = (
    "",
    ".",
    "(",
    "[",
    ",",
    "|",
    "+",
    "-",
    "*",
    "/",
    "=",
    "!=",
    "<",
    ">",
    "<=",
    ">=",
    "each",
    "per",
    "may",
    "must",
)
_MASCULINE = {*PROPERTIES[Type.PLAYER], *PROPERTIES[Type.DUEL]} - set(PROPERTIES[Type.CELL])
# Parts of phrases, which a message may name on their own.
_PARTS = {
    "next": "ao lado de", "diagonal": "na diagonal de", "for": "para cada", "each": "cada", "one": "uma de",
    "at": "ao acaso", "random": "acaso", "start": "início", "end": "fim", "place": "jogar", "hold": "resistir",
    "break": "desempate", "break ties": "desempate", "ties": "desempate", "away": "para longe de", "wrap": "bordas unidas", "open": "mãos abertas",
    "hands": "mãos", "wins": "vence", "play": "jogue de novo", "again": "de novo", "pass": "passe as mãos", "send": "envie",
    "copy": "copie", "numbers": "números", "reverse": "inverta", "order": "ordem", "all": "em todas as direções",
    "most": "mais", "least": "menos",
}  # fmt: skip


@dataclass(frozen=True)
class _Piece:
    text: str
    start: int
    end: int


def written(words: Sequence[Syntax], text: str, language: str, own: Mapping[int, str]) -> str:
    """`own` has, by where they start, the users' words as they are to be written."""
    pieces = (
        _Portuguese(words, text, own).pieces() if language == "pt" else _english(words, text, own)
    )
    result, end = "", None
    for piece in pieces:
        gap = "" if end is None else _gap(text, end, piece.start)
        is_run_together = not gap and result[-1:].isalnum() and piece.text[:1].isalnum()
        # A phrase may have been broken over lines, with a comment inside it.
        inside = _gap(text, piece.start, piece.end) if piece.start >= (end or 0) else ""
        result += (
            gap + (" " if is_run_together else "") + piece.text + (inside if "\n" in inside else "")
        )
        end = piece.end
    return result


def _gap(text: str, start: int, end: int) -> str:
    """What lies between two words, without any word that was left out."""
    between = text[start:end]
    if "\n" in between:
        return re.sub(r"(#.*)|\w[\w\u0300-\u036f]*[^\S\n]*", lambda found: found[1] or "", between)
    return between if start <= end and not between.strip() else " "


def _as_typed(word: Syntax, text: str) -> str:
    typed = text[word.start : word.end]
    return word.word if word.is_built_in else typed


def _english(words: Sequence[Syntax], text: str, own: Mapping[int, str]) -> Iterator[_Piece]:
    for word in words:
        yield _Piece(own.get(word.start) or _as_typed(word, text), word.start, word.end)


def to_after(words: Sequence[str]) -> str:
    """The preposition that the last action takes."""
    verb = next((word for word in reversed(words) if word in ACTION_OPENERS), "")
    return _TO.get(verb, "para")


class _Portuguese:
    def __init__(self, words: Sequence[Syntax], text: str, own: Mapping[int, str]) -> None:
        self.words, self.text, self.own = words, text, own

    def word(self, index: int) -> str:
        """Nothing past either end, and a stand-in for a user's word."""
        if not 0 <= index < len(self.words):
            return ""
        return "NAME" if self.words[index].start in self.own else self.words[index].word

    def pieces(self) -> list[_Piece]:
        pieces: list[_Piece] = []
        index = 0
        while index < len(self.words):
            length, told = self._phrase(index)
            start, end = self.words[index].start, self.words[index + length - 1].end
            first, _space, rest = told.partition(" ")
            if pieces and self.word(index - 1) != "NAME" and self.word(index) != "NAME":
                head, space, last = pieces[-1].text.rpartition(" ")
                if fused := CONTRACTIONS.get((last, first)):
                    reaches = pieces[-1].end if rest else end
                    pieces[-1], told = _Piece(head + space + fused, pieces[-1].start, reaches), rest
            if told:
                pieces.append(_Piece(told, start, end))
            index += length
        return pieces

    def _phrase(self, index: int) -> tuple[int, str]:
        word = self.words[index]
        if word.start in self.own:
            return 1, self.own[word.start]
        for length in range(1 if self.word(index - 1) == "." else _LONGEST_PHRASE, 0, -1):
            english = " ".join(self.word(index + step) for step in range(length))
            if told := self._spelling(english, index, index + length):
                return length, self._copula(index) + told
        if fold(self.text[word.start : word.end]) == "is":
            return 1, "é" if word.word == "=" else "não é"
        return 1, _as_typed(word, self.text)

    def _spelling(self, english: str, index: int, end: int) -> str | None:
        before, after = self.word(index - 1), self.word(end)
        earlier = [self.word(at) for at in range(index)]
        begins = before in ("", "aura", ":") and after != "t"  # T is in an action's usage
        if english in VERBS and (before == "." or after == "."):
            return OTHERS.get(english)
        if english in VERBS and not (english in OPENINGS and begins):
            return VERBS[english].split("/")[before in ("may", "must")]
        if english in NOUNS:
            article, _space, noun = NOUNS[english].split("/")[0].partition(" ")
            is_bare = before in _NO_ARTICLE_AFTER or after in (".", "=", "!=")
            if after == "." and NAMES.get(english, NAMES["card"]).type != Type.PLAYER:
                return noun.split()[-1]
            return noun if is_bare else f"{article} {noun}"
        match english:
            case "to":
                return to_after(earlier)
            case "it" if self.word(end + 1) in _MASCULINE or "players" in earlier:
                return "ela" if self.word(end + 1) in PROPERTIES[Type.CELL] else "ele"
            case "this" if after == ".":
                return "esta"
            case "fully" if "push" in earlier:
                return "até o fim"
            case "by" if not after[:1].isdigit() and after not in ("", "-", "n"):
                return "com"  # `em` would read as `in`
            case "may" | "must" if before in ("players", "opponents") and earlier[-2:-1] != ["of"]:
                return OTHERS[english].split("/")[1]
            case "one of" | "for each of" if (
                NOUNS.get(after, "").startswith("o") and self.word(end + 1) != "."
            ):
                return OTHERS[english].split("/")[1]
            case "freely" if before == "face":
                return "livre"
            case "do" if after and "each" not in earlier:
                return None
        spelling = OPENINGS.get(english) or OTHERS.get(english) or _PARTS.get(english)
        return spelling and spelling.split("/")[0]

    def _copula(self, index: int) -> str:
        """`está`, between one card or player and where it is."""
        subject = self.word(index - 1 - (self.word(index - 1) == "not"))
        is_single = subject == "it" or (
            subject in NAMES and NAMES[subject].type in (Type.CELL, Type.PLAYER)
        )
        return "está " if is_single and self.word(index) in _RELATIONS else ""


def fragment_in_portuguese(english: str, names: Mapping[str, str]) -> str:
    """Any piece of a rule, whole or not. `names` has the spellings of users' words."""
    words = [
        Syntax(token.type, *span(token), word=token.value) for token in tokenize(plain(english))
    ]
    if not words:
        return english
    own = {word.start: names[word.word] for word in words if word.word in names}
    return english[: words[0].start] + written(words, english, "pt", own) + english[words[-1].end :]


def message_in_portuguese(message: str, names: Mapping[str, str]) -> str:
    """With the pieces of rules that it quotes spelt in Portuguese."""
    return re.sub(
        "`([^`]+)`", lambda found: f"`{fragment_in_portuguese(found[1], names)}`", message
    )
