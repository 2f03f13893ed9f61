"""Reads rule text into statements, each with its syntax tree or the mistake that stopped it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from lark import Token, Tree, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from ...i18n import _
from ..limits import DEEPEST_NESTING
from ..rule_text import fold, plain, statement_spans
from ..vocabulary import VALUE_WORDS
from .lexer import grammar, span, tokenize
from .syntax_mistakes import Stuck, SyntaxFault, explain

_WORD = r"[\w\u0300-\u036f-]+"
LABEL = re.compile(rf"({_WORD})[^\S\n]*:")
_DROP = re.compile(rf"drop\s+({_WORD})\s*(#.*)?")
_DECLARED = re.compile(rf"(let|counter)\s+({_WORD})")


@dataclass(frozen=True)
class Syntax:
    """A node named after its grammar rule or, with a `word`, after its terminal."""

    kind: str
    start: int
    end: int
    parts: tuple[Syntax, ...] = ()
    word: str = ""
    depth: int = 0

    @property
    def phrase(self) -> str:
        return " ".join(part.word for part in self.parts)


@dataclass(frozen=True)
class Statement:
    start: int
    end: int
    label: Syntax | None
    tree: Syntax  # of kind "broken" if there is a fault; a broken declaration keeps its name
    fault: SyntaxFault | None = None


def parse(text: str) -> list[Statement]:
    plain_text = plain(text)
    return [_statement(plain_text, start, end) for start, end in statement_spans(text)]


def _statement(text: str, start: int, end: int) -> Statement:
    label, body = None, start
    if found := LABEL.match(text, start, end):
        label, body = _word(found, 1), found.end()
    if found := _DROP.fullmatch(text, body, end):
        return Statement(start, end, label, Syntax("drop", start, end, (_word(found, 1),)))
    try:
        tree = _tree(text[body:end], body, label.word if label else "")
    except SyntaxFault as fault:
        declared = _DECLARED.match(text, body, end)
        names = (_word(declared, 1), _word(declared, 2)) if declared else ()
        return Statement(start, end, label, Syntax("broken", start, end, names), fault.moved(body))
    return Statement(start, tree.end, label, tree)


def _word(found: re.Match[str], group: int) -> Syntax:
    return Syntax("NAME", *found.span(group), word=fold(found[group]))


def feed(tokens: Sequence[Token]) -> tuple[InteractiveParser, int]:
    """Give the parser as many tokens as it takes, and tell how many that was."""
    parser = grammar().parse_interactive("", start="start")
    for index, token in enumerate(tokens):
        follows_naming = index > 0 and tokens[index - 1].value in ("let", "counter", ".")
        is_name = token.value in VALUE_WORDS or (follows_naming and token.value.isalpha())
        # Words such as `attack` begin a rule, and are also names within one.
        as_name = is_name and token.type not in parser.choices()
        try:
            parser.feed_token(token.update("NAME") if as_name else token)
        except UnexpectedToken:
            # The failed token may have closed parts that another token would have continued.
            return feed(tokens[:index])
    return parser, len(tokens)


def _tree(text: str, offset: int, label: str) -> Syntax:
    tokens = tokenize(text)
    _check_brackets(tokens)
    parser, taken = feed(tokens)
    if tokens and taken == len(tokens):
        with suppress(UnexpectedToken):
            return _syntax(parser.feed_eof(tokens[-1]), offset)
    raise explain(Stuck(text, tokens, taken, expected_after(tokens[:taken]), label))


def expected_after(tokens: Sequence[Token]) -> frozenset[str]:
    """The terminals that may follow these tokens."""
    parser, taken = feed(tokens)
    return frozenset(parser.accepts() if taken == len(tokens) else ())


def _too_deep(start: int, end: int) -> SyntaxFault:
    return SyntaxFault(start, end, nesting_message())


def nesting_message() -> str:
    return _(
        "This is nested more than {limit} levels deep. Make it simpler.", limit=DEEPEST_NESTING
    )


def _check_brackets(tokens: Sequence[Token]) -> None:
    depth = 0
    for token in tokens:
        depth += (token.value in ("(", "[")) - (token.value in (")", "]"))
        if depth > DEEPEST_NESTING:
            raise _too_deep(*span(token))


def _syntax(root: Tree[Token], offset: int) -> Syntax:
    """Convert from the leaves up, without recursion: the depth is not yet known to be safe."""
    built: dict[int, Syntax] = {}
    for tree in root.iter_subtrees():
        parts = tuple(
            _leaf(child, offset) if isinstance(child, Token) else built[id(child)]
            for child in tree.children
        )
        start, end = (0, 0) if tree.meta.empty else (tree.meta.start_pos, tree.meta.end_pos)
        depth = 1 + max((part.depth for part in parts), default=0)
        # A rule, its step and its action hold the expression but are no nesting of the user's.
        if depth > DEEPEST_NESTING + 4:
            raise _too_deep(start, end)
        built[id(tree)] = Syntax(str(tree.data), offset + start, offset + end, parts, depth=depth)
    return built[id(root)]


def _leaf(token: Token, offset: int) -> Syntax:
    start, end = span(token)
    return Syntax(token.type, offset + start, offset + end, word=token.value)
