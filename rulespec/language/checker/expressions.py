"""The type checker for expressions: syntax in, typed expressions with `let` expanded out."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ... import grid
from ...errors import quoted
from ...i18n import _, ngettext
from ..limits import DEEPEST_NESTING, DEEPEST_WHERE, LARGEST_NUMBER, MOST_NODES
from ..rule_text import fold
from ..ruleset import MEMBER_OF, SET_OF, Expression, Type
from ..syntax.parser import Syntax, nesting_message
from ..vocabulary import FUNCTIONS, NAMES, PROPERTIES
from ..words.guesses import did_you_mean, guess
from . import type_mistakes
from .scope import UNKNOWN, Definition, Findings, Scope
from .type_mistakes import TYPE_NAMES

_LISTABLE = (Type.NUMBER, Type.TEXT, Type.DIRECTION)
_ARGUMENTS = {
    "abs": (Type.NUMBER,),
    "even": (Type.NUMBER,),
    "odd": (Type.NUMBER,),
    "mod": (Type.NUMBER, Type.NUMBER),
    "group": (Type.CELL,),
}


def check(syntax: Syntax, scope: Scope) -> Expression:
    expression = _CHECKS[syntax.kind](syntax, scope)
    if any(part.type == Type.UNKNOWN for part in expression.parts):
        return UNKNOWN
    if expression.depth > DEEPEST_NESTING + 1:
        return scope.fault(syntax, nesting_message())
    if expression.size > MOST_NODES:
        return scope.fault(syntax, size_message())
    return expression


def size_message() -> str:
    return _(
        "With every `let` written out, the rules have more than {limit} parts. Make them simpler.",
        limit=MOST_NODES,
    )


def check_as(syntax: Syntax, scope: Scope, wanted: Type) -> Expression:
    return convert(check(syntax, scope), syntax, scope, wanted)


def convert(found: Expression, syntax: Syntax, scope: Scope, wanted: Type) -> Expression:
    if found.type in (wanted, Type.UNKNOWN):
        return found
    if SET_OF.get(found.type) == wanted and found.type != Type.DUEL:
        return Expression("set", wanted, (found,))
    return scope.fault(syntax, type_mistakes.wrong_type(scope.text(syntax), found, wanted))


def _check_set(syntax: Syntax, scope: Scope) -> Expression:
    found = check(syntax, scope)
    if found.type in MEMBER_OF:
        return found
    return convert(found, syntax, scope, Type.PLAYERS if found.type == Type.PLAYER else Type.CELLS)


def _number(syntax: Syntax, scope: Scope) -> Expression:
    digits = syntax.word.lstrip("0") or "0"
    if len(digits) > len(str(LARGEST_NUMBER)) or int(digits) > LARGEST_NUMBER:
        return scope.fault(syntax, _("A number can be at most {limit}.", limit=LARGEST_NUMBER))
    return Expression("number", Type.NUMBER, number=int(digits))


def _text(syntax: Syntax, scope: Scope) -> Expression:
    return Expression("text", Type.TEXT, word=fold(syntax.word[1:-1]))


def _range(syntax: Syntax, scope: Scope) -> Expression:
    word = "".join(syntax.word.split()).upper()
    scope.mention("cell", word, syntax)
    return Expression("range", Type.CELLS, word=word)


def _name(syntax: Syntax, scope: Scope) -> Expression:
    word = syntax.word
    # A user's name comes first, so that a word added in a later release yields to it.
    if word in scope.definitions:
        return _expand(scope.definitions[word], syntax, scope)
    if word == "it":
        if scope.it is None:
            return scope.fault(
                syntax,
                _(
                    "`it` exists only after `where`, as in `cards where it.row = 1`. Here, try "
                    "{mend}.",
                    mend=quoted(type_mistakes.usual_card(scope.kind)),
                ),
            )
        return Expression("it", scope.it)
    if entry := NAMES.get(word):
        if scope.kind and not entry.exists_in(scope.kind):
            return scope.fault(syntax, type_mistakes.name_out_of_place(entry, scope.kind))
        return Expression("name", entry.type, word=word)
    if grid.coordinates(word) and word not in scope.declared_later:
        scope.mention("cell", word.upper(), syntax)
        return Expression("cell", Type.CELL, word=word.upper())
    return scope.fault(syntax, type_mistakes.unknown_name(word, scope))


def _expand(definition: Definition, use: Syntax, scope: Scope) -> Expression:
    definition.used = True
    if definition.body is None:
        return UNKNOWN
    if definition.knob_value is not None:
        return Expression("number", Type.NUMBER, number=definition.knob_value)
    expression, findings = _expansion(definition, scope.kind, scope.it)
    if findings.errors:
        cause = findings.errors[0].message
        if not findings.errors[0].message.startswith(prefix := _let_prefix()):
            cause = f"{prefix} {cause}"
        return scope.fault(use, cause)
    scope.findings.mistakes += dict.fromkeys(findings.mistakes)
    return expression


def _let_prefix() -> str:
    return _("What this name stands for does not work here.")


def _expansion(
    definition: Definition, kind: str | None, it: Type | None
) -> tuple[Expression, Findings]:
    """Check a `let` for one place, after the `let`s that it uses: a long chain must not recurse."""
    pending = [(definition, it)]
    while pending:
        current, current_it = pending[-1]
        if (kind, current_it) in current.expansions or current.body is None:
            pending.pop()
            continue
        findings = Findings()
        inner = replace(current.scope, findings=findings, kind=kind, it=current_it)
        missing = [
            (used, member)
            for used in _definitions_in(current.body, inner)
            for member in {current_it, *SET_OF}
            if used.body and (kind, member) not in used.expansions
        ]
        if missing:
            pending += missing
        else:
            current.expansions[kind, current_it] = check(current.body, inner), findings
    return definition.expansions[kind, it]


def _definitions_in(syntax: Syntax, scope: Scope) -> set[Definition]:
    if syntax.kind == "NAME" and syntax.word in scope.definitions:
        return {scope.definitions[syntax.word]}
    return {found for part in syntax.parts for found in _definitions_in(part, scope)}


def _operator(form: str, kind: Type) -> Callable[[Syntax, Scope], Expression]:
    def check_operator(syntax: Syntax, scope: Scope) -> Expression:
        parts = tuple(check_as(part, scope, kind) for part in syntax.parts)
        if form == "negate" and parts[0].form == "number":
            return replace(parts[0], number=-parts[0].number)
        return parts[0] if form == "add" and len(parts) == 1 else Expression(form, kind, parts)

    return check_operator


def _or(syntax: Syntax, scope: Scope) -> Expression:
    """As any operator, with a mend for `X in A or B` and `X = A or B`."""
    parts = [check(part, scope) for part in syntax.parts]
    for index in range(1, len(parts)):
        before, written = syntax.parts[index - 1], syntax.parts[index]
        is_bare = parts[index].type not in (Type.TRUTH, Type.UNKNOWN)
        if is_bare and parts[index - 1].form in ("in", "next to", "diagonal to", "="):
            if before.kind not in ("relate", "compare"):
                continue
            relation = before.parts[1].phrase or "in"
            mend = f"{relation} [{scope.text(before.parts[2])}, {scope.text(written)}]"
            message = _("To allow either one, write {mend}.", mend=quoted(mend))
            parts[index] = scope.fault(written, message)
    truths = (convert(a, b, scope, Type.TRUTH) for a, b in zip(parts, syntax.parts, strict=True))
    return Expression("or", Type.TRUTH, tuple(truths))


def _check_beside(syntax: Syntax, other: Syntax, scope: Scope) -> Expression:
    """Check one side of a comparison. An unknown word beside a text is a text without quotes."""
    visible = type_mistakes.visible_names(scope)
    is_text = other.kind == "property" and other.parts[1].word in ("kind", "id", "terrain")
    is_unknown = syntax.kind == "NAME" and syntax.word not in (*visible, *scope.declared_later)
    if is_text and is_unknown and guess(syntax.word, scope.definitions) is None:
        return scope.fault(syntax, _("Text needs quotes: {mend}.", mend=f'`"{syntax.word}"`'))
    if is_text and syntax.kind == "brackets":
        return _brackets(syntax, scope, [_check_beside(p, other, scope) for p in syntax.parts])
    found = check(syntax, scope)
    if is_text and found.form == "text" and found.word:
        scope.mention(other.parts[1].word, found.word, syntax)
    return found


def _compare(syntax: Syntax, scope: Scope) -> Expression:
    first, sign, second = syntax.parts
    if sign.word not in ("=", "!="):
        numbers = check_as(first, scope, Type.NUMBER), check_as(second, scope, Type.NUMBER)
        return Expression(sign.word, Type.TRUTH, numbers)
    left, right = _check_beside(first, second, scope), _check_beside(second, first, scope)
    if Type.UNKNOWN in (left.type, right.type):
        return UNKNOWN
    for one, many, single, several in ((left, right, first, second), (right, left, second, first)):
        if many.type == Type.LIST or SET_OF.get(one.type) == many.type:
            relation = "in" if sign.word == "=" else "not in"
            message = _(
                "{text} is a set. Write {mend}.",
                text=quoted(scope.text(several)),
                mend=quoted(f"{scope.text(single)} {relation} {scope.text(several)}"),
            )
            return scope.fault(several, message)
        if many.type in (*MEMBER_OF, Type.NUMBERS):
            return convert(many, several, scope, Type.NUMBER)
    if (left.type, right.type) == (Type.CELL, Type.PLAYER):
        return convert(left, first, scope, Type.PLAYER)
    if (left.type, right.type) == (Type.CELL, Type.TEXT):
        mend = f"{scope.text(first)}.kind {sign.word} {scope.text(second)}"
        return scope.fault(first, _("A card is no text. Try {mend}.", mend=quoted(mend)))
    if (left.type, right.type) == (Type.CELL, Type.NUMBER):
        return convert(left, first, scope, Type.NUMBER)
    return Expression(sign.word, Type.TRUTH, (left, convert(right, second, scope, left.type)))


def _relate(syntax: Syntax, scope: Scope) -> Expression:
    first, words, second = syntax.parts
    relation = words.phrase.removeprefix("not ")
    negation = "not" if relation != words.phrase else ""
    left, right = check(first, scope), _check_beside(second, first, scope)
    if Type.UNKNOWN in (left.type, right.type):
        return UNKNOWN
    if relation == "in" and left.type in _LISTABLE:
        if right.type != Type.LIST:
            return convert(right, second, scope, Type.LIST)
        option = convert(right.parts[0], second, scope, left.type)
        if option.type == Type.UNKNOWN:
            return UNKNOWN
        return Expression("in", Type.TRUTH, (left, right), negation)
    member = MEMBER_OF.get(left.type, left.type)
    if member not in SET_OF or (relation != "in" and member != Type.CELL):
        return convert(left, first, scope, Type.CELLS)
    right = convert(right, second, scope, SET_OF[member])
    result = left.type if left.type in MEMBER_OF else Type.TRUTH
    return Expression(relation, result, (left, right), negation)


def _where(syntax: Syntax, scope: Scope) -> Expression:
    first, second = syntax.parts
    if first.kind in ("relate", "compare", "and", "or", "not"):
        trial = check(first, replace(scope, findings=Findings()))
        if trial.type == Type.TRUTH:
            message = _(
                "`where` takes in all that is before it. Put its set in parentheses, as in "
                "`card next to (cards where it.row = 1)`."
            )
            return scope.fault(first, message)
    members = _check_set(first, scope)
    if members.type == Type.UNKNOWN:
        return UNKNOWN
    condition = check_as(second, scope.within(MEMBER_OF[members.type]), Type.TRUTH)
    if condition.type == Type.UNKNOWN:
        return UNKNOWN
    if not condition.uses_it:
        message = _(
            "The condition after `where` must use `it`, the member being tested, as in {example}.",
            example={
                Type.CELLS: "`cards where it.row = 1`",
                Type.PLAYERS: "`players where it.score > 5`",
                Type.DUELS: "`duels where it.attack = it.defense`",
            }[members.type],
        )
        return scope.fault(second, message)
    result = Expression("where", members.type, (members, condition))
    if result.where_depth > DEEPEST_WHERE:
        return scope.fault(
            syntax, _("`where` can be nested at most {limit} deep.", limit=DEEPEST_WHERE)
        )
    return result


def _property(syntax: Syntax, scope: Scope) -> Expression:
    written, name = syntax.parts
    holder = check(written, scope)
    if holder.type == Type.UNKNOWN:
        return UNKNOWN
    member, text = MEMBER_OF.get(holder.type, holder.type), scope.text(written)
    if member not in PROPERTIES:
        message = _(
            "{text} is {found}, which has no properties. Cards, players and duels have.",
            text=quoted(text),
            found=_(TYPE_NAMES[holder.type]),
        )
        return scope.fault(written, message)
    if member == Type.CELL and name.word in scope.counters:
        scope.findings.counters_used.add(name.word)
        form, result = "counter", Type.NUMBER
    elif entry := PROPERTIES[member].get(name.word):
        form, result = "property", entry.type
        if not entry.exists_in(scope.kind):
            message = _(
                "A `score` rule cannot read a score, which it is still working out. Count cards "
                "instead, as in `count(card.owner.cards)`."
            )
            return scope.fault(name, message)
    else:
        return scope.fault(name, type_mistakes.unknown_property(text, member, name.word, scope))
    if scope.kind == "on capture" and (holder.word, name.word) == ("defender", "owner"):
        scope.warn(
            syntax,
            _("After a capture `defender.owner` is already the mover. Who lost it is `victim`."),
        )
    if holder.type == member or (holder.type, name.word) == (Type.PLAYERS, "cards"):
        return Expression(form, result, (holder,), name.word)
    if result != Type.NUMBER:
        message = _(
            "{text} is a set, so it has no single {name}. Test its members, as in {mend}.",
            text=quoted(text),
            name=quoted(name.word),
            mend=quoted(f"any({text} where it.{name.word} = ...)"),
        )
        return scope.fault(syntax, message)
    each = Expression(form, result, (Expression("it", member),), name.word)
    return Expression("each", Type.NUMBERS, (holder, each))


def _call(syntax: Syntax, scope: Scope) -> Expression:
    name, *arguments = syntax.parts
    entry = FUNCTIONS.get(name.word)
    if entry is None:
        message = _("There is no function {name}.", name=quoted(name.word))
        if name.word in PROPERTIES[Type.CELL]:
            mend = quoted(f"{scope.text(arguments[0])}.{name.word}")
            return scope.fault(name, f"{message} {_('Try {mend}.', mend=mend)}")
        return scope.fault(name, message + did_you_mean(name.word, FUNCTIONS))
    if name.word in ("sum", "min", "max"):
        parts = tuple(number for argument in arguments for number in _numbers(argument, scope))
        return Expression(name.word, entry.type, parts)
    wanted = _ARGUMENTS.get(name.word, (Type.CELLS,))
    if len(arguments) != len(wanted):
        message = ngettext(
            "{name} takes {count} value, as in {usage}.",
            "{name} takes {count} values, as in {usage}.",
            len(wanted),
            name=quoted(name.word),
            usage=quoted(entry.usage),
        )
        return scope.fault(syntax, message)
    if name.word not in _ARGUMENTS:
        return Expression(name.word, entry.type, (_check_set(arguments[0], scope),))
    parts = tuple(check_as(a, scope, kind) for a, kind in zip(arguments, wanted, strict=True))
    return Expression(name.word, entry.type, parts)


def _numbers(syntax: Syntax, scope: Scope) -> Sequence[Expression]:
    found = check(syntax, scope)
    if found.type == Type.LIST and found.parts[0].type == Type.NUMBER:
        return found.parts
    return [found if found.type == Type.NUMBERS else convert(found, syntax, scope, Type.NUMBER)]


def _brackets(syntax: Syntax, scope: Scope, checked: Sequence[Expression] = ()) -> Expression:
    items = checked or [check(part, scope) for part in syntax.parts]
    if any(item.type == Type.UNKNOWN for item in items):
        return UNKNOWN
    first = items[0].type
    is_players = first in (Type.PLAYER, Type.PLAYERS)
    wanted = first if first in _LISTABLE else Type.PLAYERS if is_players else Type.CELLS
    parts = tuple(convert(a, b, scope, wanted) for a, b in zip(items, syntax.parts, strict=True))
    if any(part.type == Type.UNKNOWN for part in parts):
        return UNKNOWN
    if first in _LISTABLE:
        return Expression("list", Type.LIST, parts)
    return Expression("union", wanted, parts)


_CHECKS: dict[str, Callable[[Syntax, Scope], Expression]] = {
    "NUMBER": _number,
    "TEXT": _text,
    "RANGE": _range,
    "NAME": _name,
    "add": _operator("add", Type.NUMBER),
    "multiply": _operator("multiply", Type.NUMBER),
    "negate": _operator("negate", Type.NUMBER),
    "and": _operator("and", Type.TRUTH),
    "not": _operator("not", Type.TRUTH),
    "or": _or,
    "compare": _compare,
    "relate": _relate,
    "where": _where,
    "property": _property,
    "call": _call,
    "brackets": _brackets,
}
