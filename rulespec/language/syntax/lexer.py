"""Cuts a statement into the grammar's tokens, with every other spelling made the usual one."""

import unicodedata
from collections.abc import Iterable
from itertools import zip_longest

from lark import Token

from ..words.operators import SPELLINGS
from ..words.reserved import RESERVED_WORDS
from .grammar import VALUE_WORDS, lex, terminal_of

_RELATION_WORDS = ("in", "next", "diagonal")


def tokenize(statement: str) -> list[Token]:
    """The tokens of a statement that is already in its plain form."""
    tokens = _with_extremes(_without_false_dice([_respelt(t) for t in lex(statement)]))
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
    return token.update(terminal_of().get(word, token.type), word)


def _without_false_dice(tokens: list[Token]) -> list[Token]:
    """`add 1d10 to card` adds 1 to a counter called d10."""
    result, is_adding = [], False
    for token, following in zip_longest(tokens, tokens[1:]):
        is_adding = token.value == "add" or (is_adding and token.value != "to")
        if is_adding and token.type == "DICE" and following and following.value == "to":
            count, _letter, faces = token.value.partition("d")
            start, end = span(token)
            result.append(Token("NUMBER", count, start, end_pos=start + len(count)))
            result.append(Token("NAME", f"d{faces}", start + len(count), end_pos=end))
        else:
            result.append(token)
    return result


def _with_extremes(tokens: list[Token]) -> list[Token]:
    """In `swap card with most`, the last word is a user's name."""
    result: list[Token] = []
    has_swap = any(token.value == "swap" for token in tokens)
    for token, following in zip_longest(tokens, tokens[1:]):
        if token.value in ("most", "least") and len(result) > 1 and result[-1].value == "with":
            is_cut_short = not following and not has_swap and result[-2].value != "attack"
            if is_cut_short or (following and _begins_number(following)):
                start = span(result.pop())[0]
                token = Token("EXTREME", f"with {token.value}", start, end_pos=span(token)[1])
        result.append(token)
    return result


def _begins_number(token: Token) -> bool:
    is_name = token.value.isidentifier() and token.value not in RESERVED_WORDS - VALUE_WORDS
    return is_name or token.type in ("NAME", "NUMBER", "DICE") or token.value in ("(", "-")


def span(token: Token) -> tuple[int, int]:
    return token.start_pos or 0, token.end_pos or 0


def joined_words(words: Iterable[tuple[str, int, int]]) -> str:
    """Words with their starts and ends, as a text that is spaced as theirs was."""
    text, previous_end = "", None
    for word, start, end in words:
        touches = start == previous_end and not (text[-1].isalnum() and word[0].isalnum())
        text, previous_end = text + ("" if touches else " ") + word, end
    return text.strip()
