"""Tells rules that the first format could hold from those that need a later one."""

import re

from ..ruleset import Action, Layer, Rule, RuleSet
from ..tree import Arithmetic, Call, Dice, Each, Expression, Extreme, Name, Read
from ..types import Type
from ..words.reserved import RESERVED_WORDS
from ..words.word import Trait

_FIRST_FORMATS_COUNTERS = 8


def needs_later_format(rules: RuleSet, layer: Layer | None = None) -> bool:
    """For all the rules, or for those of one layer."""
    written = [*rules.rules, *(override.rule for override in rules.overrides)]
    counters = [c for c in rules.counters if layer in (None, c.origin.layer)]
    has_later_counters = len(rules.counters) > _FIRST_FORMATS_COUNTERS or any(
        c.holders == "players" for c in counters
    )
    is_portuguese = any(
        origin.reading and origin.reading.resolved is not origin.reading.line
        for origin in rules.statements
        if layer in (None, origin.layer)
    )
    return (
        has_later_counters
        or is_portuguese
        or any(_is_later(rule) for rule in written if layer in (None, rule.origin.layer))
    )


def _is_later(rule: Rule) -> bool:
    if rule.card or rule.once_per or (rule.kind.endswith(" start") and rule.kind != "on start"):
        return True
    if not RESERVED_WORDS.issuperset(rule.kind.split()) or re.match(
        r"([\w-]+\s*:\s*)?on captured", rule.origin.text.lower()
    ):
        return True
    for step in rule.steps:
        if (
            not isinstance(step, Action)
            or step.actors
            or Trait.DICE in step.traits
            or step.verb not in _FIRST_ACTIONS
        ):
            return True
    return any(map(_is_later_part, rule.walk()))


_FIRST_ACTIONS = (
    "rotate",
    "give",
    "remove",
    "move",
    "swap",
    "add",
    "award",
    "award match",
    "play again",
    "pass hands",
)


def _is_later_part(part: Expression) -> bool:
    match part:
        case Dice() | Extreme() | Each(is_written=True) | Arithmetic("/") | Call("row" | "column"):
            return True
        case Read(holder, "left" | "right"):
            return holder.type == Type.CELL
        case Name(word) | Read(word=word) | Call(word):
            return word not in RESERVED_WORDS
    return False
