"""What always holds, or never does, in a kind of rule. Without it, readings would differ in words alone."""

from collections.abc import Hashable
from dataclasses import replace

from ..ruleset import Action, Rule
from ..tree import Compare, Expression, Filter, Logic, Name, Number, Read, Relation, Single
from . import trees
from .templates import Unsayable, rule_with, with_parts
from .trees import ATTACKER, CARD, DEFENDER, PLAYER, PLAYERS, THIS, TRUE, VICTIM, owner

_OF_A_DUEL = ("capture", "protect", "cascade", "attack", "defense", "on hold")
_DESTINY = Name("destiny")


def _known(rule: Rule) -> list[Expression]:
    known: list[Expression] = [
        Compare(DEFENDER, "!=", ATTACKER),
        Compare(VICTIM, "!=", PLAYER),
        Compare(owner(ATTACKER), "=", PLAYER),
    ]
    if rule.kind in _OF_A_DUEL:
        known.append(Compare(owner(DEFENDER), "!=", PLAYER))
    if rule.kind in ("on place", "forbid", "attack"):
        known.append(Compare(owner(CARD), "=", PLAYER))
    if not rule.is_aura and rule.declared.about in ("attacker", "owner"):
        known += [Compare(owner(THIS), "=", PLAYER), Compare(PLAYER, "=", owner(THIS))]
    if not rule.is_aura and rule.kind == "on place":
        known.append(Compare(owner(THIS), "=", PLAYER))
    if not rule.is_aura and rule.kind == "capture":
        known += [Relation(DEFENDER, "next to", Single(THIS)), Compare(DEFENDER, "!=", THIS)]
    return known


def _without(node: Expression, known: list[Expression]) -> Expression:
    match node:
        case Relation(left, "in", right, False) if right == PLAYERS and left.type != PLAYERS.type:
            return TRUE
        case Compare(_, "=" | "!=" as sign, right) if right == _DESTINY:  # no card lies on it
            return TRUE if sign == "!=" else trees.denied(TRUE)
        case Compare() | Relation() if node in known:
            return TRUE
        case Compare() | Relation() if trees.denied(node) in known:
            raise Unsayable("it can never hold")
    inner = with_parts(node, lambda part: _without(part, known))
    return trees.tidied(inner) if inner != node and isinstance(inner, Logic | Filter) else inner


def _does_nothing(action: Action, known: list[Expression]) -> bool:
    cells = [target.cells for target in action.targets]
    if action.verb == "give" and action.players:
        return Compare(owner(cells[0]), "=", action.players) in known
    if action.verb in ("steal", "swap hands"):
        return action.players == (action.actors or PLAYER)
    if action.verb == "capture":
        return cells[0] == Read(action.actors or PLAYER, "cards")
    return _DESTINY in cells or action.amount == Number(0)


def without_truisms(rule: Rule) -> Rule:
    known = _known(rule)
    rule = rule_with(rule, lambda part: _without(part, known))
    if any(_does_nothing(action, known) for action in rule.actions):
        raise Unsayable("it does nothing")
    if rule.condition != TRUE:
        return rule
    if rule.kind == "forbid":
        raise Unsayable("it forbids everything")
    return replace(rule, condition=None)


def _unordered(node: Expression) -> Expression:
    node = with_parts(node, _unordered)
    return (
        replace(node, conditions=tuple(sorted(node.conditions, key=repr)))
        if isinstance(node, Logic)
        else node
    )


def meaning(rule: Rule) -> Hashable:
    """Equal for rules that say the same in another order."""
    rule = rule_with(rule, _unordered)
    steps = tuple(
        replace(step, targets=tuple(sorted(step.targets, key=repr)))
        if isinstance(step, Action) and step.verb == "swap"
        else step
        for step in rule.steps
    )
    return rule.label, replace(rule, steps=steps).meaning
