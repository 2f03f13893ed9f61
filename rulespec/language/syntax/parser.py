"""Reads rule text into statements, each with its syntax tree or the mistake that stopped it."""

from __future__ import annotations

import re
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import cast

from lark import Token, Tree, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from ...errors import quoted
from ...i18n import _
from ..limits import DEEPEST_NESTING, MOST_MISTAKES_TOLD
from ..rule_text import fold, plain, statement_spans
from ..words.operators import SPELLINGS
from ..words.portuguese import OPENINGS
from ..words.reserved import RESERVED_WORDS
from .grammar import ACTION_OPENERS, VALUE_WORDS, begins_step, grammar, lex
from .lexer import span, tokenize
from .portuguese import language_of, portuguese_words, tokenize_portuguese
from .stuck import Stuck, SyntaxFault
from .syntax_mistakes import explain

_WORD = r"[\w\u0300-\u036f-]+"
LABEL = re.compile(rf"({_WORD})[^\S\n]*:")
_DROP = {
    "en": re.compile(rf"(drop)\s+({_WORD})\s*(#.*)?"),
    "pt": re.compile(rf"({OPENINGS['drop'].replace('/', '|')})\s+(?:[oa]\s+)?({_WORD})\s*(#.*)?"),
}
TOKENIZERS = {"en": tokenize, "pt": tokenize_portuguese}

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
    is_built_in: bool = False  # a Portuguese word, which no user's name can stand in for

    @property
    def phrase(self) -> str:
        return " ".join(part.word for part in self.parts)


@dataclass(frozen=True)
class Line:
    start: int
    end: int
    label: Syntax | None
    tree: Syntax  # of kind "broken" if there is a fault; a broken declaration keeps its name
    language: str
    words: tuple[Syntax, ...]  # after the label, in English
    fault: SyntaxFault | None = None


def parse(text: str) -> list[Line]:
    """It stops after more mistakes than are told."""
    plain_text, lines, faults = plain(text), [], 0
    for start, end in statement_spans(text):
        lines.append(_line(plain_text, start, end))
        if lines[-1].fault:
            faults += 1
        if faults > MOST_MISTAKES_TOLD:
            break
    return lines


def _line(text: str, start: int, end: int) -> Line:
    label, body = None, start
    if found := LABEL.match(text, start, end):
        label, body = _word(found, 1), found.end()
    statement = text[body:end]
    language = language_of(statement)
    if found := _DROP[language].fullmatch(text, body, end):
        drop = Syntax("DROP", *found.span(1), word="drop", is_built_in=language == "pt")
        name = _word(found, 2)
        return Line(
            start, name.end, label, Syntax("drop", start, end, (name,)), language, (drop, name)
        )
    tokens = TOKENIZERS[language](statement)
    fed = _feed(tokens, len(tokens))
    leaves = {
        (*span(token), token.value): _leaf(token, body, statement, language)
        for token in [*fed.tokens, *tokens[fed.taken :]]
    }
    words = tuple(leaves.values())
    stuck = Stuck(
        statement, tokens, 0, frozenset(), label.word if label else "", start - body, language
    )
    try:
        tree = _syntax(_tree(stuck, fed), body, leaves)
    except SyntaxFault as fault:
        names = words[:2] if _declares(words) else ()
        broken = Syntax("broken", start, end, names)
        return Line(start, end, label, broken, language, words, fault.moved(body))
    # The tree leaves out a closing bracket, and words that mean nothing, as in `compre 2 cartas`.
    *_earlier, last = lex(statement)
    return Line(start, body + span(last)[1], label, tree, language, words)


def _declares(words: Sequence[Syntax]) -> bool:
    return len(words) > 1 and words[0].word in ("let", "counter") and words[1].word.isidentifier()


def _word(found: re.Match[str], group: int) -> Syntax:
    return Syntax("NAME", *found.span(group), word=fold(found[group]))


@dataclass(frozen=True)
class _Fed:
    parser: InteractiveParser
    tokens: Sequence[Token]  # those that it took, with each user's name marked as one
    actor_at: int | None  # where the last step begins, if not with its action

    @property
    def taken(self) -> int:
        return len(self.tokens)


def _feed(tokens: Sequence[Token], count: int) -> _Fed:
    """Give the parser as many of the first `count` tokens as it takes."""
    parser, actor_at = grammar().parse_interactive("", start="start"), None
    taken = []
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
        taken.append(token)
    return _Fed(parser, taken, actor_at)


def _is_name(tokens: Sequence[Token], index: int, choices: Container[str]) -> bool:
    """A word that format 1 did not reserve is a keyword only where no name could stand."""
    word, terminal = tokens[index].value, tokens[index].type
    if terminal == "NAME" or not word.isalpha():
        return False
    following, after, *_rest = [token.value for token in tokens[index + 1 : index + 3]] + ["", ""]
    if word == "match" and following == ".":  # even after `award`
        return True
    if word in RESERVED_WORDS:
        follows_naming = index > 0 and tokens[index - 1].value in ("let", "counter", ".")
        return (word in VALUE_WORDS or follows_naming) and terminal not in choices
    if terminal not in choices or "NAME" not in choices:
        return terminal not in choices
    if not begins_step(choices):
        return str(following) == "to"  # the counter of an `add`
    return following in _AFTER_AN_ACTOR or (following == "must" and after in ACTION_OPENERS)


def _tree(stuck: Stuck, fed: _Fed) -> Tree[Token]:
    tokens = stuck.tokens
    _check_brackets(tokens)
    _check_language(stuck)
    if tokens and fed.taken == len(tokens):
        with suppress(UnexpectedToken):
            return cast(Tree[Token], fed.parser.feed_eof(tokens[-1]))
    # An unknown action reads as an actor, until nothing says what they must do.
    has_no_action = fed.actor_at is not None and not any(
        t.value in ("must", "may") for t in tokens[fed.actor_at :]
    )
    taken = fed.actor_at if has_no_action and fed.actor_at else fed.taken
    expected = frozenset(_feed(tokens, taken).parser.accepts())
    raise explain(replace(stuck, taken=taken, expected=expected))


def _check_language(stuck: Stuck) -> None:
    for index, token in enumerate(stuck.tokens if stuck.language == "pt" else ()):
        typed = stuck.text[slice(*span(token))]
        if typed == token.value and typed in RESERVED_WORDS - portuguese_words():
            last = index + (stuck.word(index + 1) in ("to", "of"))
            meant = SPELLINGS.get(typed) or stuck.written(index, last)
            message = _("This line is in Portuguese. Write {mend}.", mend=quoted(meant))
            raise stuck.fault(message, index, stuck.replacing(meant, index, last))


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


def _syntax(
    root: Tree[Token], offset: int, leaves: Mapping[tuple[int, int, str], Syntax]
) -> Syntax:
    """Convert from the leaves up, without recursion: the depth is not yet known to be safe."""
    built: dict[int, Syntax] = {}
    for tree in root.iter_subtrees():
        parts = tuple(
            leaves[(*span(child), child.value)] if isinstance(child, Token) else built[id(child)]
            for child in tree.children
        )
        start, end = (0, 0) if tree.meta.empty else (tree.meta.start_pos, tree.meta.end_pos)
        depth = 1 + max((part.depth for part in parts), default=0)
        # A rule, its step and its action hold the expression but are no nesting of the user's.
        if depth > DEEPEST_NESTING + 4:
            raise _too_deep(start, end)
        built[id(tree)] = Syntax(str(tree.data), offset + start, offset + end, parts, depth=depth)
    return built[id(root)]


def _leaf(token: Token, offset: int, statement: str, language: str) -> Syntax:
    start, end = span(token)
    is_built_in = language == "pt" and token.value != fold(statement[start:end])
    return Syntax(
        token.type, offset + start, offset + end, word=token.value, is_built_in=is_built_in
    )
