"""What may be typed next in a rule, found by asking the parser."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lark import Token

from ...i18n import _
from ..rule_text import plain, statement_spans
from ..ruleset import MEMBER_OF, RuleSet, Type
from ..syntax.lexer import fixed_words, tokenize
from ..syntax.parser import LABEL, expected_after
from ..vocabulary import ACTIONS, DECLARATIONS, FUNCTIONS, NAMES, OPERATORS, PROPERTIES, RULES, Word

_PHRASES = {
    phrase.split()[0]: phrase
    for phrase in (*RULES, *ACTIONS, *OPERATORS, "turn end", "round end")
    if " " in phrase and phrase.split()[0] not in ("on", "award")
}


@dataclass(frozen=True)
class Suggestion:
    text: str
    meaning: str = ""


def complete(before_cursor: str, rules: RuleSet) -> list[Suggestion]:
    """Every word that may stand where the last one is being typed. `rules` gives users' names."""
    text = re.sub(r"\w*$", "", plain(before_cursor), count=1)
    line = text.rpartition("\n")[2]
    if "#" in line or line.count('"') % 2:
        return []
    # A stand-in for the word to come, so that an empty line counts as a statement.
    start = list(statement_spans(text + "x"))[-1][0]
    if label := LABEL.match(text, start):
        start = label.end()
    tokens = tokenize(text[start:])
    if [token.value for token in tokens] == ["drop"]:
        return [Suggestion(name) for name in rules.labels]
    if not tokens:
        beginnings = [w for w in (*RULES.values(), *DECLARATIONS.values()) if w.name != "label"]
        replacing = [
            Suggestion(f"{name}:", _(DECLARATIONS["label"].meaning)) for name in rules.labels
        ]
        return [*map(_suggestion, beginnings), *([] if label else replacing)]
    return list(_continuations(tokens, rules))


def _suggestion(word: Word, suffix: str = "") -> Suggestion:
    return Suggestion(word.name + suffix, _(word.meaning))


def _kind(tokens: Sequence[Token]) -> str | None:
    opening = " ".join(token.value for token in tokens[:3])
    return next((kind for kind in RULES if f"{opening} ".startswith(f"{kind} ")), None)


def _continuations(tokens: Sequence[Token], rules: RuleSet) -> Iterator[Suggestion]:
    expected, kind = expected_after(tokens), _kind(tokens)
    counters = [Suggestion(counter.name) for counter in rules.counters]
    if tokens[-1].value == ".":
        for holder in _holder_types(tokens):
            yield from (_suggestion(w) for w in PROPERTIES[holder].values() if w.exists_in(kind))
            yield from counters if holder == Type.CELL else ()
        return
    if "NUMBER" in expected:
        yield from (Suggestion(name) for name in rules.names)
        if any(token.value == "where" for token in tokens):
            yield Suggestion("it", _(OPERATORS["where"].meaning))
        names = [word for word in NAMES.values() if word.exists_in(kind)]
        # The names that only this kind of rule has are the likeliest.
        yield from map(_suggestion, sorted(names, key=lambda word: len(word.rules or RULES)))
        yield from (_suggestion(word, "(") for word in FUNCTIONS.values())
    elif "NAME" in expected and kind:
        yield from counters
    for terminal, word in fixed_words().items():
        if terminal in expected and word.isalpha():
            phrase = (
                "match end" if (word, len(tokens)) == ("match", 1) else _PHRASES.get(word, word)
            )
            entry = ACTIONS.get(phrase) or OPERATORS.get(phrase) or RULES.get(f"on {phrase}")
            if entry is None or entry.exists_in(kind):
                yield Suggestion(phrase, _(entry.meaning) if entry else "")


def _holder_types(tokens: Sequence[Token]) -> list[Type]:
    """What the word before a dot may be."""
    word = tokens[-2].value if len(tokens) > 1 else ""
    if word == "it":
        sets = [before.value for before, t in itertools.pairwise(tokens) if t.value == "where"]
        word = sets[-1] if sets else ""
    is_property = len(tokens) > 2 and tokens[-3].value == "."
    tables = list(PROPERTIES.values()) if is_property else [NAMES]
    found = next((table[word].type for table in tables if word in table), Type.CELL)
    found = MEMBER_OF.get(found, found)
    return [found] if found in PROPERTIES else []
