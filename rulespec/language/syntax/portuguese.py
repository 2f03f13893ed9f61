"""Reads a Portuguese statement as the grammar's tokens, each still at its place in the text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from lark import Token, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from ...i18n import current_language
from ..types import Type
from ..words import portuguese
from ..words.names import NAMES
from ..words.operators import SPELLINGS
from ..words.portuguese import CONTRACTIONS, bare
from ..words.reserved import RESERVED_IN_PORTUGUESE
from ..words.rules import RULES
from .grammar import VALUE_WORDS, grammar, known_words, lex, terminal_of
from .lexer import span

_Key = tuple[str, ...]

_SKIPPED = ("a", "o")  # inside a phrase
# A contraction counts as its preposition, and as the pronoun in it.
_TAKEN_APART = {"os": ("o",), "as": ("a",), "pra": ("para",)} | {
    bare(whole): (first,) if second in ("o", "a", "os", "as") else (first, second)
    for (first, second), whole in CONTRACTIONS.items()
}
_PLACE_WORDS = ("em", "a", "fora")
_JOINING, _BEGINNING = ("and", "or", "("), ("when", "unless", "where")
_AFTER_AN_ACTOR = (".", "deve", "devem", "pode", "podem")
_COUNTING_CARDS = ("DRAW", "DISCARD", "STEAL")
_WHOLE_TERMINALS = {"with most": "EXTREME", "with least": "EXTREME"}
_ENGLISH_OPENERS = {"let", "counter", "drop", "defence", *(name.split()[0] for name in RULES)}


def _parts(word: str) -> _Key:
    return _TAKEN_APART.get(bare(word), (bare(word),))


def _key(spelling: str) -> _Key:
    first, *rest = (part for word in re.findall(r"\w+|-", spelling) for part in _parts(word))
    return (first, *(part for part in rest if part not in _SKIPPED))


@cache
def _phrases() -> dict[str, list[tuple[_Key, str]]]:
    """By their first part, the longest first. One that may be left out stands for nothing."""
    silent = [(word, "") for word in portuguese.SILENT.split("/")]
    found: dict[str, list[tuple[_Key, str]]] = {}
    for spelling, english in [*portuguese.spellings(), *silent]:
        found.setdefault(_key(spelling)[0], []).append((_key(spelling), english))
    return {first: sorted(some, key=lambda one: -len(one[0])) for first, some in found.items()}


@cache
def portuguese_words() -> frozenset[str]:
    """With and without their accents."""
    written = [portuguese.SILENT, *(spelling for spelling, _english in portuguese.spellings())]
    words = {*re.findall(r"\w+", " ".join(written)), *CONTRACTIONS.values()}
    return frozenset({*words, *map(bare, words)})


@cache
def _openers() -> frozenset[str]:
    written = "/".join(portuguese.OPENINGS.values()).split("/")
    return frozenset(bare(spelling.split()[0]) for spelling in written)


def language_of(statement: str) -> str:
    """By its first word. If that begins nothing, by most of its words, or else the reader's."""
    words = re.findall(r"[^\W\d]\w*", unicodedata.normalize("NFC", statement.partition("#")[0]))
    first = next((word for word in words if word != "aura"), "")
    if first in _ENGLISH_OPENERS:
        return "en"
    if bare(first) in _openers():
        return "pt"
    lead = sum((word in portuguese_words()) - (word in known_words()) for word in words)
    return "pt" if lead > 0 else "en" if lead < 0 else current_language()


def tokenize_portuguese(statement: str) -> list[Token]:
    """Of the phrases that fit at each place, the longest that the grammar allows there is taken."""
    pieces = [
        (part, token)
        for typed in lex(statement)
        for token in [typed.update(value=unicodedata.normalize("NFC", typed.value))]
        for part in _parts(token.value)
    ]
    parser: InteractiveParser | None = grammar().parse_interactive("", start="start")
    tokens: list[Token] = []
    index = 0
    while index < len(pieces):
        if _is_the_verb(pieces, index, tokens):
            readings = [(index + 1, _tacit_subject(pieces[index][1], tokens))]
        else:
            readings = list(_readings(pieces, index, tokens[-1].type if tokens else ""))
        allowed = (
            (end, read, after)
            for end, read in readings
            if parser and (after := _having_taken(parser, read))
        )
        index, read, parser = next(allowed, (*readings[0], None))
        tokens += read
    return tokens


def _is_the_verb(pieces: Sequence[tuple[str, Token]], index: int, tokens: Sequence[Token]) -> bool:
    """`está` always is. `esta` is where no pronoun could be, or once the line has used it so."""
    typed = pieces[index][1].value
    if typed != "esta" or index + 1 == len(pieces) or pieces[index + 1][0] not in _PLACE_WORDS:
        return bool(typed == "está")
    starts = {span(token)[0] for token in tokens}
    was_the_verb = any(
        t.value == "esta" and span(t)[0] not in starts for _part, t in pieces[:index]
    )
    return was_the_verb or (bool(tokens) and tokens[-1].value == "not")


def _tacit_subject(verb: Token, tokens: Sequence[Token]) -> list[Token]:
    """For a clause that begins with its verb: the subject of an earlier clause, or else this card."""
    before = [token.value for token in tokens]
    if before[-1:] == ["not"]:
        before.pop()
    if not before or before[-1] not in (*_JOINING, *_BEGINNING):
        return []
    subject, depth = "this", 0
    for index in reversed(range(len(before))):
        depth = max(0, depth + (before[index] in ")]") - (before[index] in "(["))
        if depth or before[index] not in (*_JOINING, *_BEGINNING):
            continue
        first = next((word for word in before[index + 1 :] if word not in ("not", "(")), "")
        if first == "it" or (first in NAMES and NAMES[first].type in (Type.CELL, Type.PLAYER)):
            subject = first
        elif first.isidentifier() and first not in known_words():
            return []  # a user's name, which may be anything, so the line is refused
        elif before[index] == "where":
            subject = "it"
        elif before[index] not in ("when", "unless"):
            continue
        break
    return [Token(_terminal(subject), subject, start_pos=span(verb)[0], end_pos=span(verb)[1])]


def _readings(
    pieces: Sequence[tuple[str, Token]], index: int, previous: str
) -> Iterator[tuple[int, list[Token]]]:
    """Each way to read what stands at `index`, with the index after it."""
    part, token = pieces[index]
    if previous in _COUNTING_CARDS and [word for word, _token in pieces[index : index + 2]] == [
        "uma",
        "carta",
    ]:
        yield (
            index + 2,
            [Token("NUMBER", "1", span(token)[0], end_pos=span(pieces[index + 1][1])[1])],
        )
    is_taken = False
    for key, english in _phrases().get(part, ()):
        end = _end_of(key, pieces, index)
        if not end or (previous == "DOT" and len(key) > 1):
            continue
        following = pieces[end][0] if end < len(pieces) else ""
        is_reserved = len(key) == 1 and part in RESERVED_IN_PORTUGUESE
        is_taken |= is_reserved
        if english == "in" and (following[:1].isdigit() or following in ("-", "+")):
            continue  # `reforce a carta em 2`
        if english in portuguese.VERBS and following in _AFTER_AN_ACTOR and not is_reserved:
            continue
        place = {"start_pos": span(token)[0], "end_pos": span(pieces[end - 1][1])[1]}
        words = [english] if english in _WHOLE_TERMINALS else english.split()
        yield end, [Token(_terminal(word), word, **place) for word in words]
    if previous == "NUMBER" and part in portuguese.SILENT_AFTER_A_NUMBER.split("/"):
        yield index + 1, []
    if token.value.isidentifier():
        if not is_taken:
            yield index + 1, [token.update("NAME")]
    else:
        yield index + 1, [token.update(value=SPELLINGS.get(token.value, token.value))]


def _end_of(key: _Key, pieces: Sequence[tuple[str, Token]], index: int) -> int | None:
    end = index + 1
    for part in key[1:]:
        end += end < len(pieces) and pieces[end][0] in _SKIPPED
        if end >= len(pieces) or pieces[end][0] != part:
            return None
        end += 1
    return end


def _terminal(word: str) -> str:
    otherwise = "NAME" if word.isidentifier() else _WHOLE_TERMINALS.get(word, "COMPARE")
    return terminal_of().get(word, otherwise)


def _having_taken(parser: InteractiveParser, tokens: Sequence[Token]) -> InteractiveParser | None:
    after: InteractiveParser = parser.copy(deepcopy_values=False)
    with suppress(UnexpectedToken):
        for token in tokens:
            is_value = token.value in VALUE_WORDS and token.type not in after.choices()
            after.feed_token(token.update("NAME") if is_value else token)
        return after
    return None
