"""Rules that differ from a given one by a single word, sign, number or pair of brackets."""

import re
from collections import defaultdict

from random_rules import COUNTERS

from rulespec.language.words.actions import ACTIONS
from rulespec.language.words.functions import FUNCTIONS
from rulespec.language.words.names import NAMES
from rulespec.language.words.properties import PROPERTIES
from rulespec.language.words.rules import RULES

# Any member of a family may stand for another. An empty one is only ever put in.
_SMALL_WORDS = [
    ("=", "!=", "<", "<=", ">", ">="),
    ("+", "-", "*", "/"),
    ("and", "or", "and not"),
    ("when", "unless"),
    ("in", "not in", "next to", "not next to", "diagonal to"),
    ("most", "least"),
    ("0", "1", "2", "3", "5", "-1", "1d6", "2d3"),
    ('"land"', '"water"', '"sky"', '"legend"', '"saci"', '"lake"', '""'),
    ("A1", "B3", "C3", "B2:D4", "A1:A5"),
    ("then", "then may", "once per turn then"),
    ("may", "must"),
    ("per turn", "per round", "per match"),
    tuple(COUNTERS),
    *((word, "") for word in ("not", "aura", "at random", "one of", "may")),
]


def _families():
    alike = defaultdict(list)
    for word in NAMES.values():
        alike["name", word.type].append(word.name)
    for holder, table in PROPERTIES.items():
        for word in table.values():
            alike[holder, word.type].append(f".{word.name}")
    for word in FUNCTIONS.values():
        alike["function", word.type, *word.arguments].append(word.name)
    for word in (*RULES.values(), *ACTIONS.values()):
        alike[type(word), word.name.startswith("on "), *word.operands].append(word.name)
    modes = [word.modes for word in (*RULES.values(), *ACTIONS.values())]
    return [*_SMALL_WORDS, *alike.values(), *modes]


def _pattern(word):
    before = r"(?<![\w.])" if word[0].isalnum() else ""
    if word[0] in "=<>":
        return re.compile(rf"(?<![<>!]){word}(?!=)")
    return re.compile(before + re.escape(word) + (r"\b" if word[-1].isalnum() else ""))


_SWAPS = [
    (_pattern(word), [other for other in family if other != word])
    for family in _families()
    for word in family
    if word and len(family) > 1
]


def _without_a_bracket(text):
    opened = []
    for index, letter in enumerate(text):
        if letter == "(":
            opened.append(index)
        elif letter == ")" and not text[(start := opened.pop()) - 1].isalpha():
            yield text[:start] + text[start + 1 : index] + text[index + 1 :]


def near_misses(text):
    """One list for each place that can change. Some of them are not sound rules."""
    places = [
        [text[: found.start()] + other + text[found.end() :] for other in others]
        for pattern, others in _SWAPS
        for found in pattern.finditer(text)
    ]
    return places + [[regrouped] for regrouped in _without_a_bracket(text)]
