"""The type checker for one rule and its actions."""

from dataclasses import replace

from ...errors import quoted
from ...i18n import _
from ..ruleset import Action, Expression, Origin, Rule, Target, Type
from ..syntax.parser import Syntax
from ..vocabulary import ACTIONS
from ..words.guesses import did_you_mean
from .expressions import check, check_as, convert
from .scope import Scope
from .type_mistakes import unknown_name


def check_rule(tree: Syntax, origin: Origin, label: str, scope: Scope) -> Rule:
    is_trigger = tree.kind == "trigger"
    kind = f"on {tree.parts[0].phrase}" if is_trigger else tree.kind.replace("_", " ")
    scope = replace(scope, kind=kind)
    rule = Rule(kind, origin, label)
    actions = []
    for part in tree.parts[is_trigger:]:
        if part.kind == "step":
            actions.append(_action(part, scope))
        elif part.kind == "condition":
            condition = check_as(part.parts[0], scope, Type.TRUTH) if part.parts else None
            rule = replace(rule, condition=condition)
        elif kind in ("cascade", "face"):
            rule = replace(rule, mode=part.word)
        else:
            rule = replace(rule, amount=check_as(part, scope, Type.NUMBER))
    return replace(rule, actions=tuple(actions))


def _action(step: Syntax, scope: Scope) -> Action:
    syntax = step.parts[-1]
    verb = "add" if syntax.kind == "add_counter" else syntax.kind.replace("_", " ")
    action, parts = Action(verb, optional=len(step.parts) == 2), syntax.parts
    if not ACTIONS[verb].exists_in(scope.kind):
        message = _(
            "{action} works only during a turn: in `on place`, `on capture`, `on hold` or "
            "`on turn end`.",
            action=quoted(verb),
        )
        scope.fault(syntax, message)
    match verb:
        case "rotate":
            target = _target(parts[0], scope)
            if parts[1].word == "freely" and not target.pick_one and _is_many(target.cells):
                message = _("This asks once for each card. To turn only one, write `one of` first.")
                scope.warn(parts[0], message)
            return replace(action, targets=(target,), word=parts[1].word)
        case "give":
            targets = (_target(parts[0], scope),)
            return replace(action, targets=targets, players=check_as(parts[1], scope, Type.PLAYER))
        case "remove":
            return replace(action, targets=(_target(parts[0], scope),))
        case "move" | "swap":
            return replace(action, targets=tuple(_single_target(part, scope) for part in parts))
        case "add":
            amount, word = check_as(parts[0], scope, Type.NUMBER), _counter(parts[1], scope)
            return replace(action, amount=amount, word=word, targets=(_target(parts[2], scope),))
        case "award":
            amount = check_as(parts[0], scope, Type.NUMBER)
            return replace(action, amount=amount, players=check_as(parts[1], scope, Type.PLAYERS))
        case "award match":
            return replace(action, players=check_as(parts[0], scope, Type.PLAYERS))
    return action


def _is_many(cells: Expression) -> bool:
    return cells.type == Type.CELLS and cells.form != "set"


def _target(syntax: Syntax, scope: Scope) -> Target:
    pick_one = syntax.kind == "one_of"
    return Target(check_as(syntax.parts[0] if pick_one else syntax, scope, Type.CELLS), pick_one)


def _single_target(syntax: Syntax, scope: Scope) -> Target:
    if syntax.kind == "one_of":
        return _target(syntax, scope)
    found = check(syntax, scope)
    if found.type == Type.CELLS:
        message = _(
            "{text} is a set, but one cell belongs here. Write {mend} to let the mover pick.",
            text=quoted(scope.text(syntax)),
            mend=quoted(f"one of {scope.text(syntax)}"),
        )
        return Target(scope.fault(syntax, message))
    return Target(convert(found, syntax, scope, Type.CELLS))


def _counter(name: Syntax, scope: Scope) -> str:
    if name.word in scope.counters:
        scope.findings.counters_used.add(name.word)
    elif name.word in scope.declared_later:
        scope.fault(name, unknown_name(name.word, scope))
    else:
        hint = did_you_mean(name.word, scope.counters) or " " + _(
            "Declare it on a line above: {mend}.", mend=quoted(f"counter {name.word} on cards")
        )
        scope.fault(name, _("There is no counter {name}.", name=quoted(name.word)) + hint)
    return name.word
