"""Cuts a statement into the grammar's tokens, with every other spelling made the usual one."""

import unicodedata
from functools import cache
from pathlib import Path

from lark import Lark, Token
from lark.lexer import PatternStr

from ..vocabulary import SPELLINGS, VALUE_WORDS

_RELATION_WORDS = ("in", "next", "diagonal")


@cache
def grammar() -> Lark:
    text = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(
        text, parser="lalr", lexer="basic", start=["start", "stray"], propagate_positions=True
    )


@cache
def fixed_words() -> dict[str, str]:
    """What is typed for each terminal that stands for one word or sign."""
    terminals = grammar().terminals
    return {t.name: t.pattern.value for t in terminals if isinstance(t.pattern, PatternStr)}


@cache
def _terminal_of() -> dict[str, str]:
    return {word: terminal for terminal, word in fixed_words().items()}


@cache
def known_words() -> frozenset[str]:
    return frozenset({"is", "drop", *SPELLINGS, *VALUE_WORDS, *fixed_words().values()})


def tokenize(statement: str) -> list[Token]:
    """The tokens of a statement that is already in its plain form."""
    tokens = [_respelt(token) for token in grammar().lex(statement)]
    words = [token.value for token in tokens] + ["", ""]
    result = []
    for index, token in enumerate(tokens):
        previous = words[index - 1]
        if token.value == "is" and previous not in ("let", "counter"):
            negated = words[index + 1] == "not"
            if words[index + 1 + negated] not in _RELATION_WORDS:
                result.append(token.update("COMPARE", "!=" if negated else "="))
        elif token.value != "not" or previous != "is" or words[index + 1] in _RELATION_WORDS:
            result.append(token)
    return result


def _respelt(token: Token) -> Token:
    word = unicodedata.normalize("NFC", token.value)
    word = SPELLINGS.get(word, word)
    return token.update(_terminal_of().get(word, token.type), word)


def span(token: Token) -> tuple[int, int]:
    return token.start_pos or 0, token.end_pos or 0
