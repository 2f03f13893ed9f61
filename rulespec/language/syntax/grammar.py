"""The grammar: its fixed part, and a production for each declared rule and action."""

from collections.abc import Container, Iterable, Iterator
from functools import cache
from pathlib import Path

from lark import Lark, Token
from lark.lexer import PatternStr

from ..words.actions import ACTIONS
from ..words.functions import FUNCTIONS
from ..words.names import NAMES
from ..words.operators import SPELLINGS
from ..words.properties import PROPERTIES
from ..words.rules import RULES
from ..words.word import RuleWord, Statement

VALUE_WORDS = frozenset({"it", *NAMES, *FUNCTIONS}).union(*PROPERTIES.values())
ACTION_OPENERS = frozenset(word.parts[0] for word in ACTIONS.values())


def node_kind(word: Statement) -> str:
    """What its node in a syntax tree is called."""
    return f"{'rule' if isinstance(word, RuleWord) else 'action'}_{word.name.replace(' ', '_')}"


def _literal(words: str) -> str:
    return " ".join(f'"{word}"' for word in words.split())


def _productions(name: str, words: Iterable[Statement]) -> Iterator[str]:
    alternatives = []
    for word in words:
        symbols = {
            **dict.fromkeys("TXYP", "target"),
            "W": "expression",
            "N": "amount" if word.is_summed else "sum",
            "±N": "summed_change",
            "name": "NAME",
            "one of S": "one_of",
            "[at random]": "chance",
            "[fully]": "extent",
            "when C": "required_condition",
            "[when C]": "condition",
        }
        if word.modes:
            symbols |= {part: f"{node_kind(word)}_mode" for part in word.operands if "|" in part}
            yield f"!{node_kind(word)}_mode: {' | '.join(map(_literal, word.modes))}"
        written = (
            symbols[part] if part in word.operands else _literal(part) for part in word.parts
        )
        alternatives.append(f"{' '.join(written)} -> {node_kind(word)}")
    yield f"{name}: " + "\n | ".join(alternatives)


_STARTS = ["start", "stray"]


def _text() -> str:
    events = (_literal(name.removeprefix("on ")) for name, word in RULES.items() if word.is_trigger)
    lines = [
        Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8"),
        *_productions("rule", (word for word in RULES.values() if not word.is_trigger)),
        *_productions("action", ACTIONS.values()),
        f"!event: {' | '.join(events)}",
    ]
    return "\n".join(lines)


@cache
def grammar() -> Lark:
    return Lark(_text(), parser="lalr", lexer="basic", start=_STARTS, propagate_positions=True)


@cache
def _lexer() -> Lark:
    """One with a parser would build its lexer anew for every line."""
    return Lark(_text(), parser=None, lexer="basic", start=_STARTS)


def lex(statement: str) -> Iterator[Token]:
    return _lexer().lex(statement)


@cache
def fixed_words() -> dict[str, str]:
    """What is typed for each terminal that stands for one word or sign."""
    terminals = grammar().terminals
    return {t.name: t.pattern.value for t in terminals if isinstance(t.pattern, PatternStr)}


@cache
def terminal_of() -> dict[str, str]:
    return {word: terminal for terminal, word in fixed_words().items()}


@cache
def known_words() -> frozenset[str]:
    return frozenset(
        {"is", "drop", "most", "least", *SPELLINGS, *VALUE_WORDS, *fixed_words().values()}
    )


def begins_step(expected: Container[str]) -> bool:
    return "FOR" in expected and "PASS" in expected
