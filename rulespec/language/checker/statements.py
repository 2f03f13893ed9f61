"""The type checker for one rule and its actions, led by their declarations."""

from dataclasses import replace

from ...errors import Mend, quoted
from ...i18n import _
from ..limits import DEEPEST_LOOP
from ..ruleset import Action, Loop, Origin, Rule, Step, Target
from ..syntax.grammar import node_kind
from ..syntax.parser import Syntax
from ..tree import Call, Expression, Looped, OneOf
from ..types import MEMBER_OF, Type
from ..words.actions import ACTIONS
from ..words.guesses import with_guess
from ..words.rules import RULES
from ..words.word import Statement
from .expressions import as_set, check, check_as, convert, must_use_it
from .line_warnings import warn_of_action, warn_of_amount, warn_of_habits
from .scope import UNKNOWN, Findings, Scope, Setting
from .type_mistakes import kinds_with, unknown_name

_RULES = {node_kind(word): word for word in RULES.values()}
_ACTIONS = {node_kind(word): word for word in ACTIONS.values()}


def check_rule(tree: Syntax, origin: Origin, label: str, scope: Scope) -> Rule:
    is_aura, is_on_card = tree.kind == "aura", scope.layer.kind == "card"
    line = tree.parts[0] if is_aura else tree
    word = RULES[f"on {line.parts[0].phrase}"] if line.kind == "trigger" else _RULES[line.kind]
    if is_aura and not is_on_card:
        message = _("{word} belongs in a card's own rules.", word="`aura`")
        scope.fault(
            replace(tree, end=tree.start + len("aura")), message, Mend(tree.start, line.start, "")
        )
    if is_on_card and word.about is None:
        scope.fault(line, not_on_a_card(word.name))
    kind = word.same_event if word.same_event and (is_aura or not is_on_card) else word.name
    rule, scope = Rule(kind, origin, label, is_aura=is_aura), replace(scope, setting=Setting(kind))
    rule = _trigger(rule, line, scope) if word.is_trigger else _with_operands(rule, line, scope)
    warn_of_habits(rule, line, scope)
    return rule


def not_on_a_card(word: str) -> str:
    return _(
        "{word} holds for a whole match, so it cannot stand on a card. Put it in the deck's rules, or a destiny's.",
        word=quoted(word),
    )


def _with_operands(rule: Rule, line: Syntax, scope: Scope) -> Rule:
    for operand, part in zip(rule.declared.operands, line.parts, strict=True):
        if "|" in operand:
            rule = replace(rule, mode=part.phrase)
        elif operand.endswith("N"):
            rule = replace(rule, amount=_amount(part, rule.declared, scope))
        else:
            rule = replace(rule, condition=_condition(part, scope))
    return rule


def _condition(syntax: Syntax, scope: Scope) -> Expression | None:
    return check_as(syntax.parts[0], scope, Type.TRUTH) if syntax.parts else None


def _amount(syntax: Syntax, word: Statement, scope: Scope) -> Expression:
    scope = scope.within(Type.PLAYER) if word.is_by_player else scope
    amount = check(syntax, scope)
    if syntax.kind == "each" and amount is not UNKNOWN:
        amount = Call("sum", (amount,))
    amount = convert(amount, syntax, scope, Type.NUMBER)
    if word.is_by_player and amount is not UNKNOWN and not amount.uses_it:
        return scope.fault(syntax, must_use_it("`it.captures`"))
    return amount


def _trigger(rule: Rule, line: Syntax, scope: Scope) -> Rule:
    _event, limit, condition, *written = line.parts
    rule = replace(
        rule,
        once_per=limit.phrase.removeprefix("once per "),
        condition=_condition(condition, scope),
    )
    scope = replace(scope, setting=replace(scope.setting, is_after_then=True))
    steps: list[Step] = []
    for step in written:
        for header in (part for part in step.parts if part.kind == "loop"):
            loop, scope = _loop(header, sum(isinstance(s, Loop) for s in steps), scope)
            steps.append(loop)
        steps.append(_action(step, scope))
    return replace(rule, steps=tuple(steps))


def _loop(syntax: Syntax, level: int, scope: Scope) -> tuple[Loop, Scope]:
    name, written, condition = syntax.parts
    if level == DEEPEST_LOOP:
        scope.fault(syntax, _("`for each` can be nested at most {limit} deep.", limit=DEEPEST_LOOP))
    scope.is_free(name)
    members = check(written, scope)
    if members.type != Type.LINES:
        members = as_set(members, written, scope)
    member = Type.CELLS if members.type == Type.LINES else MEMBER_OF.get(members.type)
    looped: Expression = Looped(level, member) if member else UNKNOWN
    scope = replace(scope, loops={**scope.loops, name.word: looped})
    return Loop(members, _condition(condition, scope), name.word), scope


def _action(step: Syntax, scope: Scope) -> Action:
    *before, syntax = (part for part in step.parts if part.kind != "loop")
    word = _ACTIONS[syntax.kind]
    action = Action(word.name, is_optional=bool(before) and before[-1].word == "may")
    if len(before) == 2:
        action = replace(action, actors=_players(before[0], scope, Type.PLAYERS))
        if not word.has_actor and not action.is_optional:
            message = _(
                "No one can be made to {action}. Leave out who must.", action=quoted(word.name)
            )
            scope.fault(before[1], message, Mend(before[0].start, syntax.start, ""))
    if not scope.setting.offers(word.needs):
        message = _(
            "{action} works only in {kinds}.",
            action=quoted(word.name),
            kinds=kinds_with(word.needs),
        )
        scope.fault(syntax, message)
    written = dict(zip(word.operands, syntax.parts, strict=True))
    if "name" in written:
        action = replace(action, counter=_counter(written.pop("name"), written["T"], scope))
    for operand, part in written.items():
        action = _with_operand(action, operand, part, scope)
    warn_of_action(action, syntax, scope)
    warn_of_amount(action, step, scope)
    return action


def _with_operand(action: Action, operand: str, part: Syntax, scope: Scope) -> Action:
    word, counter = action.declared, scope.counters.get(action.counter)
    if operand == "N":
        return replace(action, amount=_amount(part, word, scope))
    if operand == "W":
        return replace(action, amount=_way(part, scope))
    if action.counter and not counter:
        return action
    if counter and counter.holders == "match":
        if part.kind == "one_of" or check(part, scope).type not in (Type.MATCH, Type.UNKNOWN):
            message = _(
                "{name} is a counter on the match. Write `match` here.", name=quoted(counter.name)
            )
            scope.fault(part, message, "match")
        return action
    if (
        operand == "P"
        or (counter and counter.holders == "players")
        or _picks_a_player(operand, part, scope)
    ):
        wanted = Type.PLAYER if word.is_for_one_player else Type.PLAYERS
        return replace(action, players=_players(part, scope, wanted))
    if operand in ("T", "X", "Y", "one of S"):
        return replace(action, targets=(*action.targets, _target(part, operand == "T", scope)))
    return replace(action, mode=f"{action.mode} {part.phrase}".strip())


def _picks_a_player(operand: str, part: Syntax, scope: Scope) -> bool:
    if operand != "one of S":
        return False
    members = check(part.parts[0], replace(scope, findings=Findings()))
    return members.type in (Type.PLAYER, Type.PLAYERS)


def _players(syntax: Syntax, scope: Scope, wanted: Type) -> Expression:
    if syntax.kind == "one_of":
        members, chance = syntax.parts
        return OneOf(check_as(members, scope, Type.PLAYERS), "die" if chance.parts else "actor")
    found = check(syntax, scope)
    if found.type == Type.PLAYERS and wanted == Type.PLAYER:
        mend = f"one of {scope.text(syntax)}"
        message = _(
            "{text} is a set, but one player belongs here. Write {mend} to let the mover pick.",
            text=quoted(scope.text(syntax)),
            mend=quoted(mend),
        )
        return scope.fault(syntax, message, mend)
    return convert(found, syntax, scope, wanted)


def _way(syntax: Syntax, scope: Scope) -> Expression:
    found = check(syntax, scope)
    if found.type in (Type.CELL, Type.DIRECTION, Type.UNKNOWN):
        return found
    message = _(
        "A direction or one cell belongs here, such as `south` or `destiny`. To pick from a set, begin with `choose one of`, and write `chosen` here."
    )
    return scope.fault(syntax, message)


def _target(syntax: Syntax, may_be_many: bool, scope: Scope) -> Target:
    if syntax.kind == "one_of":
        cells, chance = syntax.parts
        return Target(check_as(cells, scope, Type.CELLS), "die" if chance.parts else "actor")
    found = check(syntax, scope)
    if found.type == Type.CELLS and not may_be_many:
        mend = f"one of {scope.text(syntax)}"
        message = _(
            "{text} is a set, but one cell belongs here. Write {mend} to let the mover pick.",
            text=quoted(scope.text(syntax)),
            mend=quoted(mend),
        )
        return Target(scope.fault(syntax, message, mend))
    return Target(convert(found, syntax, scope, Type.CELLS))


def _holders_meant(target: Syntax, scope: Scope) -> str:
    whole = target.parts[0] if target.kind == "one_of" else target
    found = check(whole, replace(scope, findings=Findings())).type
    return {Type.MATCH: "match", Type.PLAYER: "players", Type.PLAYERS: "players"}.get(
        found, "cards"
    )


def _counter(name: Syntax, target: Syntax, scope: Scope) -> str:
    if name.word in scope.counters:
        scope.findings.counters_used.add(name.word)
    elif name.word in scope.declared_later:
        scope.fault(name, *unknown_name(name.word, scope))
    else:
        message, meant = with_guess(
            _("There is no counter {name}.", name=quoted(name.word)), name.word, scope.counters
        )
        declaration = f"counter {name.word} on {_holders_meant(target, scope)}"
        advice = _("Declare it on a line above: {mend}.", mend=quoted(declaration))
        scope.fault(
            name,
            message if meant else f"{message} {advice}",
            meant or Mend(0, 0, f"{declaration}\n"),
        )
    return name.word
