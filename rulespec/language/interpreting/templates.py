"""The lexicon's meanings are written in the rule language, with holes. Here they become trees."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import cast

from ..checker.expressions import check
from ..checker.scope import Findings, Scope
from ..checker.statements import check_rule
from ..glossary import Glossary
from ..rule_text import RuleText
from ..ruleset import Action, Counter, Holders, Layer, Origin, Rule, Step
from ..spelling.reading import Reading, Surroundings
from ..syntax.parser import Line, parse
from ..tree import Each, Expression, Extreme, Filter, Looped, Number
from ..types import Type

HOLES = {
    "x": Type.CELL,  # the card that is described
    "y": Type.CELL,  # the card after a word such as "above"
    "ys": Type.CELLS,
    "ps": Type.PLAYERS,
    "n": Type.NUMBER,
    "me": Type.PLAYER,
    "foes": Type.PLAYERS,
    "ref": Type.CELL,  # what "adjacent" is adjacent to
    "peer": Type.CELL,  # what "the same kind" is the same as
    "own": Type.NUMBER,  # the number of x's that is at stake
    "theirs": Type.NUMBER,  # the number that it meets
    "roll": Type.NUMBER,
    "lane": Type.CELLS,
}
# The counters that templates may use, with their Portuguese.
COUNTERS: dict[str, tuple[Holders, str]] = {
    "spent": ("cards", "gasto"),
    "pick": ("cards", "alvo_único"),
    "rolled": ("match", "rolado"),
    "mark": ("cards", "marca"),
}
_FIRST_HOLE = 10  # past the levels of real loops
_NODES = {name: Looped(_FIRST_HOLE + at, type_) for at, (name, type_) in enumerate(HOLES.items())}
_NAMES = {node.level: name for name, node in _NODES.items()}
NOWHERE = Origin(Layer("card", "", RuleText()), 0, 0)


class Unsayable(Exception):
    """This way of taking the words gives no rule."""


@lru_cache(maxsize=4096)
def holes_in(says: str) -> frozenset[str]:
    """With the names of the language that it uses."""
    return frozenset(re.findall(r"(?<![.\w\"])[a-z_]+", says))


def _scope(text: str, line: Line) -> Scope:
    counters = {name: Counter(name, on, NOWHERE) for name, (on, _pt) in COUNTERS.items()}
    reading = Reading(text, line, Surroundings(Glossary()))
    layer = Layer("card" if holes_in(text) & {"this", "aura"} else "destiny", "", RuleText(text))
    return Scope(layer, {}, counters, frozenset(), Findings(), reading, loops=_NODES)


@lru_cache(maxsize=4096)
def expression(says: str) -> Expression:
    if says.isdigit():
        return Number(int(says))
    text = f"let meaning be {says}"
    (line,) = parse(text)
    if line.fault:
        raise Unsayable(line.fault.message)
    scope = _scope(text, line)
    found = check(line.tree.parts[1], scope)
    if scope.findings.errors:
        raise Unsayable(scope.findings.errors[0].message)
    return found


@lru_cache(maxsize=1024)
def rules(says: str) -> tuple[Rule, ...]:
    """Its lines are parted by `;`."""
    text, found = says.replace("; ", "\n"), []
    for line in parse(text):
        if line.fault:
            raise Unsayable(line.fault.message)
        scope = _scope(text, line)
        found.append(check_rule(line.tree, NOWHERE, line.label.word if line.label else "", scope))
        if scope.findings.errors:
            raise Unsayable(scope.findings.errors[0].message)
    return tuple(found)


def with_parts(node: Expression, change: Callable[[Expression], Expression]) -> Expression:
    if not node.parts:
        return node
    values: list[object] = []
    for name in node.__match_args__:
        value = getattr(node, name)
        if isinstance(value, tuple):
            values.append(tuple(map(change, value)))
        else:
            values.append(change(value) if isinstance(value, Expression) else value)
    return cast("Callable[..., Expression]", type(node))(*values)


def filled(node: Expression, value_of: Callable[[str], Expression]) -> Expression:
    if isinstance(node, Looped) and node.level in _NAMES:
        return value_of(_NAMES[node.level])
    if not isinstance(node, Filter | Extreme | Each):
        return with_parts(node, lambda part: filled(part, value_of))

    def inside(hole: str) -> Expression:
        value = value_of(hole)
        if value.uses_it:
            raise Unsayable("an inner `it` would hide the outer one")
        return value

    members = node.members
    return with_parts(node, lambda part: filled(part, value_of if part is members else inside))


def rule_with(rule: Rule, change: Callable[[Expression], Expression]) -> Rule:
    """With each of its expressions changed."""

    def maybe(part: Expression | None) -> Expression | None:
        return part and change(part)

    def changed(step: Step) -> Step:
        if not isinstance(step, Action):
            return replace(step, members=change(step.members), condition=maybe(step.condition))
        return replace(
            step,
            actors=maybe(step.actors),
            targets=tuple(replace(target, cells=change(target.cells)) for target in step.targets),
            players=maybe(step.players),
            amount=maybe(step.amount),
        )

    return replace(
        rule,
        amount=maybe(rule.amount),
        condition=maybe(rule.condition),
        steps=tuple(map(changed, rule.steps)),
    )
