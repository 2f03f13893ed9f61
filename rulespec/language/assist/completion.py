"""What may be typed next in a rule, found by asking the parser."""

import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lark import Token

from ...i18n import _
from ..checker.scope import Setting
from ..rule_text import plain, statement_spans
from ..ruleset import RuleSet
from ..spelling.writer import fragment_in_portuguese, to_after
from ..syntax.grammar import begins_step, fixed_words
from ..syntax.lexer import tokenize
from ..syntax.parser import LABEL, expected_after
from ..syntax.portuguese import language_of, tokenize_portuguese
from ..types import MEMBER_OF, Type
from ..words.actions import ACTIONS, MODIFIERS
from ..words.functions import FUNCTIONS
from ..words.names import NAMES
from ..words.operators import OPERATORS
from ..words.portuguese import VERBS, bare
from ..words.properties import PROPERTIES
from ..words.rules import DECLARATIONS, RULES
from ..words.word import Has, Statement, Word

# Fixed words that can only go on in one way, and the word that explains each.
_PHRASES = {
    "next": ("next to", OPERATORS["next to"]),
    "diagonal": ("diagonal to", OPERATORS["diagonal to"]),
    "where": ("where", OPERATORS["where"]),
    "when": ("when", OPERATORS["when"]),
    "for": ("for each of", OPERATORS["for each of"]),
    "at": ("at random", MODIFIERS["one of"]),
    "away": ("away from", ACTIONS["push"]),
    "one": ("one of", MODIFIERS["one of"]),
    "may": ("may", MODIFIERS["may"]),
    "must": ("must", MODIFIERS["must"]),
}

_LONGEST_PHRASE = 4


@dataclass(frozen=True)
class Suggestion:
    text: str
    meaning: str = ""


def complete(before_cursor: str, rules: RuleSet, *, is_on_card: bool = False) -> list[Suggestion]:
    """Every word that may stand where the last one is being typed. `rules` gives users' names."""
    text = re.sub(r"\w*$", "", plain(before_cursor), count=1)
    line = text.rpartition("\n")[2]
    if "#" in line or line.count('"') % 2:
        return []
    # A stand-in for the word to come, so that an empty line counts as a statement.
    start = list(statement_spans(text + "x"))[-1][0]
    if label := LABEL.match(text, start):
        start = label.end()
    statement = text[start:]
    if language_of(statement) == "en":
        found = _after(tokenize(statement), rules, is_on_card, bool(label))
        return [replace(one, text=_respelt(one.text, rules, "en")) for one in found]
    # Its last few words may be the beginning of a phrase, as in `no fim do`.
    cuts = [word.start() for word in re.finditer(r"\w+", statement)][-_LONGEST_PHRASE:]
    offered: dict[str, Suggestion] = {}
    for cut in [*cuts, len(statement)]:
        begun, tokens = statement[cut:].split(), tokenize_portuguese(statement[:cut])
        for one in _after(tokens, rules, is_on_card, bool(label)):
            words = _in_portuguese(one.text, tokens, rules).split()
            if list(map(bare, words[: len(begun)])) == list(map(bare, begun)):
                rest = " ".join(words[len(begun) :])
                offered.setdefault(rest, replace(one, text=rest))
    return [one for rest, one in offered.items() if rest]


def _respelt(text: str, rules: RuleSet, language: str) -> str:
    name = text.removesuffix(":")
    return (
        rules.glossary.name("word", name, language) + text[len(name) :]
        if name in rules.own_words
        else text
    )


def _in_portuguese(text: str, before: Sequence[Token], rules: RuleSet) -> str:
    """Spelt as it would be after these tokens, with no article."""
    if text.removesuffix(":") in rules.own_words:
        return _respelt(text, rules, "pt")
    last = before[-1].value if before else ""
    if last in ("then", "do", "may", "must", ",") and (
        verb := VERBS.get(text.removesuffix(" to").removesuffix(" one of"))
    ):
        return verb.split("/")[last in ("may", "must")]
    if text == "to":
        return to_after([token.value for token in before])
    return fragment_in_portuguese(text, {})


def _after(
    tokens: Sequence[Token], rules: RuleSet, is_on_card: bool, label: bool
) -> list[Suggestion]:
    words = [token.value for token in tokens]
    if words == ["drop"]:
        return [Suggestion(name) for name in rules.labels]
    if words in ([], ["aura"]):
        beginnings = [_opening(word) for word in RULES.values() if word.about or not is_on_card]
        declarations = ("let", "counter", "aura" if is_on_card else "drop") if not words else ()
        replacing = [
            Suggestion(f"{name}:", _(DECLARATIONS["label"].meaning)) for name in rules.labels
        ]
        return [
            *beginnings,
            *(_suggestion(DECLARATIONS[name]) for name in declarations),
            *([] if label or is_on_card else replacing),
        ]
    return list(dict.fromkeys(_continuations(tokens, rules, is_on_card)))


def _suggestion(word: Word, suffix: str = "") -> Suggestion:
    return Suggestion(word.name + suffix, _(word.meaning))


def _opening(word: Statement) -> Suggestion:
    """Its fixed words, up to the first operand."""
    return Suggestion(
        " ".join(itertools.takewhile(lambda part: part not in word.operands, word.parts)),
        _(word.meaning),
    )


def _continuations(
    tokens: Sequence[Token], rules: RuleSet, is_on_card: bool
) -> Iterator[Suggestion]:
    words = [token.value for token in tokens]
    opening = " ".join(words[words[0] == "aura" :][:3])
    kind = next((kind for kind in RULES if f"{opening} ".startswith(f"{kind} ")), None)
    expected, setting = expected_after(tokens), Setting(kind, is_after_then="then" in words)
    if words[-1] == ".":
        for holder in _holder_types(words):
            yield from (
                _suggestion(w)
                for w in PROPERTIES.get(holder, {}).values()
                if setting.offers(w.needs)
            )
            yield from (Suggestion(c.name) for c in rules.counters if c.holder_type == holder)
        return
    if opening == "on":
        yield from (
            Suggestion(w.name.removeprefix("on "), _(w.meaning))
            for w in RULES.values()
            if w.is_trigger
        )
        return
    if "PASS" in expected:
        yield from (_opening(word) for word in ACTIONS.values() if setting.offers(word.needs))
        if begins_step(expected):
            yield from (_suggestion(MODIFIERS[name]) for name in ("may", "for each", "one of"))
            yield from (
                _suggestion(w)
                for w in NAMES.values()
                if w.type in (Type.PLAYER, Type.PLAYERS) and setting.offers(w.needs)
            )
        return
    if "NUMBER" in expected:
        yield from _values(words, setting, rules, is_on_card)
    elif "NAME" in expected and kind and words[-1] != "each":
        yield from (Suggestion(counter.name) for counter in rules.counters)
    if "EXTREME" in expected:
        yield from (
            Suggestion(f"with {end}", _(OPERATORS["with most"].meaning))
            for end in ("most", "least")
        )
    for terminal, word in fixed_words().items():
        if terminal in expected and word == "once" and kind != "cascade":
            yield from (
                Suggestion(f"once per {span}", _(DECLARATIONS["once per"].meaning))
                for span in ("turn", "round", "match")
            )
        elif terminal in expected and word in _PHRASES:
            yield Suggestion(_PHRASES[word][0], _(_PHRASES[word][1].meaning))
        elif terminal in expected and word.isalpha():
            yield Suggestion("all around" if word == "all" else word)


def _values(
    words: Sequence[str], setting: Setting, rules: RuleSet, is_on_card: bool
) -> Iterator[Suggestion]:
    loops = [
        name for before, name in itertools.pairwise(words) if before == "each" and name != "of"
    ]
    yield from map(Suggestion, (*loops, *rules.names))
    if {"where", "with most", "with least", "by"} & set(words):
        yield Suggestion("it", _(OPERATORS["where"].meaning))
    is_looping = list(words[-3::2]) == ["each", "in"]
    names = [
        word
        for word in NAMES.values()
        if setting.offers(word.needs)
        and (is_on_card or not word.is_for_a_card)
        and (is_looping or word.type != Type.LINES)
    ]
    # The names that only some kinds of rule have are the likeliest.
    yield from map(
        _suggestion,
        sorted(names, key=lambda word: (word.needs == Has.NOTHING, word.needs == Has.MOVER)),
    )
    yield from (_suggestion(word, "(") for word in FUNCTIONS.values())
    if setting.offers(Has.DICE):
        yield _suggestion(OPERATORS["1d6"])


def _holder_types(words: Sequence[str]) -> list[Type]:
    """What the word before a dot may be."""
    word = words[-2] if len(words) > 1 else ""
    if word == "it":
        sets = [
            before
            for before, after in itertools.pairwise(words)
            if after in ("where", "with most", "with least")
        ]
        word = sets[-1] if sets else "players" if "by" in words else ""
    loops = {
        name: members
        for each, name, members in zip(words, words[1:], words[3:], strict=False)
        if each == "each"
    }
    word = loops.get(word, word)
    tables = list(PROPERTIES.values()) if list(words[-3:-2]) == ["."] else [NAMES]
    found = [table[word].type for table in tables if word in table] or [Type.CELL]
    return [
        member
        for its in dict.fromkeys(found)
        if (member := MEMBER_OF.get(its, its)) in (*PROPERTIES, Type.MATCH)
    ]
