"""Reads rule text into statements, each with its syntax tree or the mistake that stopped it."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass

from lark import Token, Tree, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from ...i18n import _
from ..limits import DEEPEST_NESTING
from ..rule_text import fold, plain, statement_spans
from ..words.reserved import RESERVED_WORDS
from .grammar import ACTION_OPENERS, VALUE_WORDS, begins_step, grammar
from .lexer import span, tokenize
from .stuck import Stuck, SyntaxFault
from .syntax_mistakes import explain

_WORD = r"[\w\u0300-\u036f-]+"
LABEL = re.compile(rf"({_WORD})[^\S\n]*:")
_DROP = re.compile(rf"drop\s+({_WORD})\s*(#.*)?")
_DECLARED = re.compile(rf"(let|counter)\s+({_WORD})")

_AFTER_AN_ACTOR = ("may", ".", "where", "in", "not", "with most", "with least")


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
class Line:
    start: int
    end: int
    label: Syntax | None
    tree: Syntax  # of kind "broken" if there is a fault; a broken declaration keeps its name
    fault: SyntaxFault | None = None


def parse(text: str) -> list[Line]:
    plain_text = plain(text)
    return [_line(plain_text, start, end) for start, end in statement_spans(text)]


def _line(text: str, start: int, end: int) -> Line:
    label, body = None, start
    if found := LABEL.match(text, start, end):
        label, body = _word(found, 1), found.end()
    if found := _DROP.fullmatch(text, body, end):
        return Line(start, end, label, Syntax("drop", start, end, (_word(found, 1),)))
    try:
        tree = _tree(text[body:end], body, label.word if label else "", start - body)
    except SyntaxFault as fault:
        declared = _DECLARED.match(text, body, end)
        names = (_word(declared, 1), _word(declared, 2)) if declared else ()
        return Line(start, end, label, Syntax("broken", start, end, names), fault.moved(body))
    return Line(start, tree.end, label, tree)


def _word(found: re.Match[str], group: int) -> Syntax:
    return Syntax("NAME", *found.span(group), word=fold(found[group]))


@dataclass(frozen=True)
class _Fed:
    parser: InteractiveParser
    taken: int
    actor_at: int | None  # where the last step begins, if not with its action


def _feed(tokens: Sequence[Token], count: int) -> _Fed:
    """Give the parser as many of the first `count` tokens as it takes."""
    parser, actor_at = grammar().parse_interactive("", start="start"), None
    for index in range(count):
        choices = parser.choices()
        token = tokens[index].update("NAME") if _is_name(tokens, index, choices) else tokens[index]
        if begins_step(choices):
            actor_at = None if token.type != "NAME" and token.value.isalpha() else index
        try:
            parser.feed_token(token)
        except UnexpectedToken:
            # The failed token may have closed parts that another token would have continued.
            return _feed(tokens, index)
    return _Fed(parser, count, actor_at)


def _is_name(tokens: Sequence[Token], index: int, choices: Container[str]) -> bool:
    """A word that format 1 did not reserve is a keyword only where no name could stand."""
    word, terminal = tokens[index].value, tokens[index].type
    if terminal == "NAME" or not word.isalpha():
        return False
    if word in RESERVED_WORDS:
        follows_naming = index > 0 and tokens[index - 1].value in ("let", "counter", ".")
        return (word in VALUE_WORDS or follows_naming) and terminal not in choices
    if terminal not in choices or "NAME" not in choices:
        return terminal not in choices
    following, after, *_rest = [token.value for token in tokens[index + 1 : index + 3]] + ["", ""]
    if not begins_step(choices):
        return str(following) == "to"  # the counter of an `add`
    return following in _AFTER_AN_ACTOR or (following == "must" and after in ACTION_OPENERS)


def _tree(text: str, offset: int, label: str, label_at: int) -> Syntax:
    tokens = tokenize(text)
    _check_brackets(tokens)
    fed = _feed(tokens, len(tokens))
    if tokens and fed.taken == len(tokens):
        with suppress(UnexpectedToken):
            return _syntax(fed.parser.feed_eof(tokens[-1]), offset)
    # An unknown action reads as an actor, until nothing says what they must do.
    has_no_action = fed.actor_at is not None and not any(
        t.value in ("must", "may") for t in tokens[fed.actor_at :]
    )
    taken = fed.actor_at if has_no_action and fed.actor_at else fed.taken
    expected = frozenset(_feed(tokens, taken).parser.accepts())
    raise explain(Stuck(text, tokens, taken, expected, label, label_at))


def expected_after(tokens: Sequence[Token]) -> frozenset[str]:
    """The terminals that may follow these tokens."""
    fed = _feed(tokens, len(tokens))
    return frozenset(fed.parser.accepts() if fed.taken == len(tokens) else ())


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
