"""The type checker for expressions: syntax in, typed expressions with `let` written out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import cast

from ... import grid
from ...errors import Mend, quoted
from ...i18n import _, ngettext
from ..limits import (
    DEEPEST_NESTING,
    DEEPEST_WHERE,
    LARGEST_NUMBER,
    MOST_DICE,
    MOST_FACES,
    MOST_NODES,
)
from ..rule_text import fold
from ..syntax.parser import Syntax, nesting_message
from ..tree import (
    Arithmetic,
    Call,
    Cell,
    Compare,
    Counted,
    Dice,
    Each,
    Expression,
    Extreme,
    Filter,
    It,
    Logic,
    Name,
    Negate,
    Not,
    Number,
    Options,
    Range,
    Read,
    Relation,
    Sign,
    Single,
    Text,
    Union,
    Where,
)
from ..types import MEMBER_OF, SET_OF, Type
from ..words.functions import FUNCTIONS
from ..words.guesses import guess, with_guess
from ..words.names import NAMES
from ..words.properties import PROPERTIES
from ..words.word import Has, Trait
from . import type_mistakes
from .scope import UNKNOWN, Definition, Findings, Scope, Setting, replacing
from .type_mistakes import TYPE_NAMES

_LISTABLE = (Type.NUMBER, Type.TEXT, Type.DIRECTION)
_TEXTS = ("id", "kind", "terrain")


def check(syntax: Syntax, scope: Scope) -> Expression:
    expression = _CHECKS[syntax.kind](syntax, scope)
    if UNKNOWN in expression.parts:
        return UNKNOWN
    if expression.depth > DEEPEST_NESTING + 1:
        return scope.fault(syntax, nesting_message())
    if expression.size > MOST_NODES:
        return scope.fault(syntax, size_message())
    if expression.where_depth > DEEPEST_WHERE:
        return scope.fault(
            syntax, _("`where` can be nested at most {limit} deep.", limit=DEEPEST_WHERE)
        )
    return expression


def size_message(limit: int = MOST_NODES) -> str:
    return _(
        "With every `let` written out, the rules have more than {limit} parts. Make them simpler.",
        limit=limit,
    )


def check_as(syntax: Syntax, scope: Scope, wanted: Type) -> Expression:
    return convert(check(syntax, scope), syntax, scope, wanted)


def convert(found: Expression, syntax: Syntax, scope: Scope, wanted: Type) -> Expression:
    if found.type in (wanted, Type.UNKNOWN):
        return found
    if SET_OF.get(found.type) == wanted and found.type != Type.DUEL:
        return Single(found)
    return scope.fault(syntax, *type_mistakes.wrong_type(scope.text(syntax), found, wanted))


def as_set(found: Expression, syntax: Syntax, scope: Scope) -> Expression:
    if found.type in MEMBER_OF:
        return found
    return convert(found, syntax, scope, Type.PLAYERS if found.type == Type.PLAYER else Type.CELLS)


def _number(syntax: Syntax, scope: Scope) -> Expression:
    digits = syntax.word.lstrip("0") or "0"
    if len(digits) > len(str(LARGEST_NUMBER)) or int(digits) > LARGEST_NUMBER:
        return scope.fault(syntax, _("A number can be at most {limit}.", limit=LARGEST_NUMBER))
    return Number(int(digits))


def _dice(syntax: Syntax, scope: Scope) -> Expression:
    count, faces = (int(digits.lstrip("0")[:4] or 0) for digits in syntax.word.split("d"))
    if not (1 <= count <= MOST_DICE and 2 <= faces <= MOST_FACES):
        return scope.fault(
            syntax,
            _(
                "Roll from 1 to {dice} dice, of 2 to {faces} faces.",
                dice=MOST_DICE,
                faces=MOST_FACES,
            ),
        )
    if not scope.setting.offers(Has.DICE):
        return scope.fault(
            syntax,
            _(
                "Dice are rolled only in `attack`, `defense`, `capture` and `protect` rules and in triggers. To use a roll here, keep it in a counter."
            ),
        )
    if scope.setting.it:
        return scope.fault(
            syntax,
            _(
                "Dice cannot be rolled where `it` exists. Use `for each` with `do`, or keep a roll in a counter."
            ),
        )
    return Dice(count, faces)


def _text(syntax: Syntax, scope: Scope) -> Expression:
    return Text(fold(syntax.word[1:-1]))


def _range(syntax: Syntax, scope: Scope) -> Expression:
    word = "".join(syntax.word.split()).upper()
    scope.mention("cell", word, syntax)
    return Range(word)


def _name(syntax: Syntax, scope: Scope) -> Expression:
    word = syntax.word
    # A user's name comes first, so that a word added in a later release yields to it.
    if word in scope.loops and not syntax.is_built_in:
        return scope.loops[word]
    if word in scope.definitions and not syntax.is_built_in:
        return _expand(scope.definitions[word], syntax, scope)
    if word == "it":
        if scope.setting.it is None:
            mend = type_mistakes.usual_card(scope)
            message = _(
                "`it` exists only after `where`, as in `cards where it.row = 1`. Here, try {mend}.",
                mend=quoted(mend),
            )
            return scope.fault(syntax, message, mend)
        return It(scope.setting.it)
    if entry := NAMES.get(word):
        if entry.is_for_a_card and scope.layer.kind != "card":
            mend = type_mistakes.usual_card(scope)
            return scope.fault(
                syntax,
                *type_mistakes.trying(
                    _("{word} belongs in a card's own rules.", word=quoted(word)), mend
                ),
            )
        if scope.kind and not scope.setting.offers(entry.needs):
            return scope.fault(syntax, *type_mistakes.name_out_of_place(entry, scope.kind, scope))
        return Name(word)
    if grid.coordinates(word) and word not in scope.declared_later:
        scope.mention("cell", word.upper(), syntax)
        return Cell(word.upper())
    return scope.fault(syntax, *type_mistakes.unknown_name(word, scope))


def _expand(definition: Definition, use: Syntax, scope: Scope) -> Expression:
    scope.findings.definitions_used.add(definition)
    if definition.body is None:
        return UNKNOWN
    if definition.knob_value is not None:
        return Number(definition.knob_value)
    expression, findings = _expansion(definition, scope.setting)
    if findings.errors:
        cause, prefix = (
            findings.errors[0].message,
            _("What this name stands for does not work here."),
        )
        return scope.fault(use, cause if cause.startswith(prefix) else f"{prefix} {cause}")
    scope.findings.mistakes += dict.fromkeys(findings.mistakes)
    if expression.traits == Trait.DICE:
        scope.findings.rolls.append((definition, scope.kind))
    return expression


def _expansion(definition: Definition, setting: Setting) -> tuple[Expression, Findings]:
    """Check a `let` for one place, after the `let`s that it uses: a long chain must not recurse."""
    pending = [(definition, setting)]
    while pending:
        current, place = pending[-1]
        if place in current.expansions or current.body is None:
            pending.pop()
            continue
        inner = replace(current.scope, findings=Findings(), setting=place)
        missing = [
            (used, within)
            for used in _definitions_in(current.body, inner)
            for within in {place, *(replace(place, it=member) for member in SET_OF)}
            if used.body and within not in used.expansions
        ]
        if missing:
            pending += missing
        else:
            current.expansions[place] = check(current.body, inner), inner.findings
    return definition.expansions[setting]


def _definitions_in(syntax: Syntax, scope: Scope) -> set[Definition]:
    if syntax.kind == "NAME" and syntax.word in scope.definitions and not syntax.is_built_in:
        return {scope.definitions[syntax.word]}
    return {found for part in syntax.parts for found in _definitions_in(part, scope)}


def _parts_as(syntax: Syntax, scope: Scope, wanted: Type) -> tuple[Expression, ...]:
    return tuple(check_as(part, scope, wanted) for part in syntax.parts)


def _add(syntax: Syntax, scope: Scope) -> Expression:
    terms = _parts_as(syntax, scope, Type.NUMBER)
    return terms[0] if len(terms) == 1 else Arithmetic("+", terms)


def _multiply(syntax: Syntax, scope: Scope) -> Expression:
    """From the left, with each run of one sign as one node."""
    result = check_as(syntax.parts[0], scope, Type.NUMBER)
    for divides, run in groupby(syntax.parts[1:], lambda part: part.kind == "divisor"):
        factors = [check_as(part.parts[0] if divides else part, scope, Type.NUMBER) for part in run]
        if UNKNOWN in (result, *factors):
            return UNKNOWN
        result = Arithmetic("/" if divides else "*", (result, *factors))
        if result.depth > DEEPEST_NESTING + 1:
            break
    return result


def _negate(syntax: Syntax, scope: Scope) -> Expression:
    (number,) = _parts_as(syntax, scope, Type.NUMBER)
    return Number(-number.value) if isinstance(number, Number) else Negate(number)


def _or(syntax: Syntax, scope: Scope) -> Expression:
    """With a mend for `X in A or B` and `X = A or B`."""
    parts = [check(part, scope) for part in syntax.parts]
    for index in range(1, len(parts)):
        before, written, earlier = syntax.parts[index - 1], syntax.parts[index], parts[index - 1]
        is_bare = parts[index].type not in (Type.TRUTH, Type.UNKNOWN)
        is_listable = isinstance(earlier, Relation) or (
            isinstance(earlier, Compare) and earlier.sign == "="
        )
        if is_bare and is_listable and before.kind in ("relate", "compare"):
            mend = f"{before.parts[1].phrase or 'in'} [{scope.text(before.parts[2])}, {scope.text(written)}]"
            message = _("To allow either one, write {mend}.", mend=quoted(mend))
            parts[index] = scope.fault(
                written, message, Mend(before.parts[0].end, written.end, f" {mend}")
            )
    return Logic(
        "or",
        tuple(convert(a, b, scope, Type.TRUTH) for a, b in zip(parts, syntax.parts, strict=True)),
    )


def _check_beside(syntax: Syntax, other: Syntax, scope: Scope) -> Expression:
    """Check one side of a comparison. An unknown word beside a text is a text without quotes."""
    if other.kind != "property" or other.parts[1].word not in _TEXTS:
        return check(syntax, scope)
    is_unknown = syntax.kind == "NAME" and syntax.word not in (
        *type_mistakes.visible_names(scope),
        *scope.declared_later,
    )
    if is_unknown and guess(syntax.word, scope.definitions) is None:
        return scope.fault(
            syntax, _("Text needs quotes: {mend}.", mend=f'`"{syntax.word}"`'), f'"{syntax.word}"'
        )
    if syntax.kind == "brackets":
        return _brackets(syntax, scope, [_check_beside(p, other, scope) for p in syntax.parts])
    found = check(syntax, scope)
    if isinstance(found, Text) and found.word:
        scope.mention(other.parts[1].word, found.word, syntax)
    return found


def _compare(syntax: Syntax, scope: Scope) -> Expression:
    first, written, second = syntax.parts
    sign = cast(Sign, written.word)
    if sign not in ("=", "!="):
        return Compare(
            check_as(first, scope, Type.NUMBER), sign, check_as(second, scope, Type.NUMBER)
        )
    left, right = _check_beside(first, second, scope), _check_beside(second, first, scope)
    if UNKNOWN in (left, right):
        return UNKNOWN
    for one, many, single, several in ((left, right, first, second), (right, left, second, first)):
        if many.type == Type.LIST or SET_OF.get(one.type) == many.type:
            mend = f"{scope.text(single)} {'in' if sign == '=' else 'not in'} {scope.text(several)}"
            message = _(
                "{text} is a set. Write {mend}.",
                text=quoted(scope.text(several)),
                mend=quoted(mend),
            )
            return scope.fault(several, message, replacing(syntax, mend))
        if many.type in (*MEMBER_OF, Type.NUMBERS, Type.LINES):
            return convert(many, several, scope, Type.NUMBER)
    if left.type == Type.CELL and right.type in (Type.PLAYER, Type.NUMBER):
        return convert(left, first, scope, right.type)
    if left.type == Type.CELL and right.type == Type.TEXT:
        named = (
            ((about, scope.glossary.word_named(about, right.word)) for about in _TEXTS)
            if isinstance(right, Text)
            else ()
        )
        about, text = next(
            ((about, f'"{word}"') for about, word in named if word), ("id", scope.text(second))
        )
        mend = f"{scope.text(first)}.{about} {sign} {text}"
        return scope.fault(
            first, _("A card is no text. Try {mend}.", mend=quoted(mend)), replacing(syntax, mend)
        )
    return Compare(left, sign, convert(right, second, scope, left.type))


def _relate(syntax: Syntax, scope: Scope) -> Expression:
    first, words, second = syntax.parts
    relation = cast(Where, words.phrase.removeprefix("not "))
    left, right = check(first, scope), _check_beside(second, first, scope)
    if UNKNOWN in (left, right):
        return UNKNOWN
    if relation == "in" and left.type in _LISTABLE:
        if not isinstance(right, Options):
            return convert(right, second, scope, Type.LIST)
        if convert(right.options[0], second, scope, left.type) is UNKNOWN:
            return UNKNOWN
    else:
        member = MEMBER_OF.get(left.type, left.type)
        if member not in SET_OF or (relation != "in" and member != Type.CELL):
            return convert(left, first, scope, Type.CELLS)
        right = convert(right, second, scope, SET_OF[member])
    return Relation(left, relation, right, relation != words.phrase)


def _narrowed(syntax: Syntax, scope: Scope, wanted: Type) -> tuple[Expression, Expression]:
    """The set before `where` or `with most`, and what follows about each member."""
    first, second = syntax.parts[0], syntax.parts[-1]
    if (
        first.kind in ("relate", "compare", "and", "or", "not")
        and check(first, replace(scope, findings=Findings())).type == Type.TRUTH
    ):
        message = _(
            "`where` takes in all that is before it. Put its set in parentheses, as in `card next to (cards where it.row = 1)`."
        )
        inner = first.parts[-1]
        mend = Mend(inner.start, syntax.end, f"({scope.reading.english(inner.start, syntax.end)})")
        return scope.fault(first, message, mend if first.kind == "relate" else None), UNKNOWN
    members = as_set(check(first, scope), first, scope)
    if members is UNKNOWN:
        return UNKNOWN, UNKNOWN
    return members, check_as(second, scope.within(MEMBER_OF[members.type]), wanted)


def _where(syntax: Syntax, scope: Scope) -> Expression:
    members, condition = _narrowed(syntax, scope, Type.TRUTH)
    if condition is not UNKNOWN and not condition.uses_it:
        example = {
            Type.CELLS: "`cards where it.row = 1`",
            Type.PLAYERS: "`players where it.score > 5`",
            Type.DUELS: "`duels where it.attack = it.defense`",
        }[members.type]
        message = _(
            "The condition after `where` must use `it`, the member being tested, as in {example}.",
            example=example,
        )
        return scope.fault(syntax.parts[1], message)
    return Filter(members, condition)


def _extreme(syntax: Syntax, scope: Scope) -> Expression:
    members, measure = _narrowed(syntax, scope, Type.NUMBER)
    if measure is not UNKNOWN and not measure.uses_it:
        example = (
            "`cards with most it.total`"
            if members.type == Type.CELLS
            else "`players with most it.score`"
        )
        return scope.fault(syntax.parts[-1], must_use_it(example))
    return Extreme(members, measure, syntax.parts[1].word == "with most")


def must_use_it(example: str) -> str:
    return _("This number must use `it`, the one being measured, as in {example}.", example=example)


def _each(syntax: Syntax, scope: Scope) -> Expression:
    members = as_set(check(syntax.parts[1], scope), syntax.parts[1], scope)
    if members is UNKNOWN:
        return UNKNOWN
    return Each(
        members,
        check_as(syntax.parts[0], scope.within(MEMBER_OF[members.type]), Type.NUMBER),
        is_written=True,
    )


def _property(syntax: Syntax, scope: Scope) -> Expression:
    written, name = syntax.parts
    holder = check(written, scope)
    if holder is UNKNOWN:
        return UNKNOWN
    member, text = MEMBER_OF.get(holder.type, holder.type), scope.text(written)
    if member not in (*PROPERTIES, Type.MATCH):
        message = _(
            "{text} is {found}, which has no properties. Cards, players and duels have.",
            text=quoted(text),
            found=_(TYPE_NAMES[holder.type]),
        )
        return scope.fault(written, message)
    is_whole = holder.type == member or (holder.type, name.word) == (Type.PLAYERS, "cards")
    read: Expression
    if name.word in scope.counters_on(member) and not name.is_built_in:
        scope.findings.counters_used.add(name.word)
        read = Counted(holder if is_whole else It(member), name.word)
    elif entry := PROPERTIES.get(member, {}).get(name.word):
        if not scope.setting.offers(entry.needs):
            message = _(
                "A {rule} rule cannot read a score, which is still being worked out. Count cards instead, as in `count(card.owner.cards)`.",
                rule=quoted(scope.kind),
            )
            return scope.fault(name, message, replacing(syntax, f"count({text}.cards)"))
        read = Read(holder if is_whole else It(member), name.word)
    else:
        return scope.fault(name, *type_mistakes.unknown_property(text, member, name.word, scope))
    if is_whole:
        return read
    if read.type != Type.NUMBER:
        message = _(
            "{text} is a set, so it has no single {name}. Test its members, as in {mend}.",
            text=quoted(text),
            name=quoted(name.word),
            mend=quoted(f"any({text} where it.{name.word} = ...)"),
        )
        return scope.fault(syntax, message)
    return Each(holder, read)


def _call(syntax: Syntax, scope: Scope) -> Expression:
    name, *arguments = syntax.parts
    entry = FUNCTIONS.get(name.word)
    if entry is None:
        message = _("There is no function {name}.", name=quoted(name.word))
        if name.word in PROPERTIES[Type.CELL]:
            mend = f"{scope.text(arguments[0])}.{name.word}"
            return scope.fault(
                name, type_mistakes.trying(message, mend)[0], replacing(syntax, mend)
            )
        return scope.fault(name, *with_guess(message, name.word, FUNCTIONS))
    if "..." in entry.arguments:
        return Call(
            name.word, tuple(number for part in arguments for number in _numbers(part, scope))
        )
    if len(arguments) != len(entry.arguments):
        message = ngettext(
            "{name} takes {count} value, as in {usage}.",
            "{name} takes {count} values, as in {usage}.",
            len(entry.arguments),
            name=quoted(name.word),
            usage=quoted(entry.usage),
        )
        return scope.fault(syntax, message)
    types = {"N": Type.NUMBER, "M": Type.NUMBER, "X": Type.CELL, "Y": Type.CELL}
    return Call(
        name.word,
        tuple(
            as_set(check(part, scope), part, scope)
            if letter == "S"
            else check_as(part, scope, types[letter])
            for part, letter in zip(arguments, entry.arguments, strict=True)
        ),
    )


def _numbers(syntax: Syntax, scope: Scope) -> Sequence[Expression]:
    found = check(syntax, scope)
    if isinstance(found, Options) and found.options[0].type == Type.NUMBER:
        return found.options
    return [found if found.type == Type.NUMBERS else convert(found, syntax, scope, Type.NUMBER)]


def _brackets(syntax: Syntax, scope: Scope, checked: Sequence[Expression] = ()) -> Expression:
    items = checked or [check(part, scope) for part in syntax.parts]
    if UNKNOWN in items:
        return UNKNOWN
    first = items[0].type
    wanted = (
        first
        if first in _LISTABLE
        else Type.PLAYERS
        if first in (Type.PLAYER, Type.PLAYERS)
        else Type.CELLS
    )
    parts = tuple(convert(a, b, scope, wanted) for a, b in zip(items, syntax.parts, strict=True))
    return UNKNOWN if UNKNOWN in parts else Options(parts) if first in _LISTABLE else Union(parts)


_CHECKS: dict[str, Callable[[Syntax, Scope], Expression]] = {
    "NUMBER": _number,
    "DICE": _dice,
    "TEXT": _text,
    "RANGE": _range,
    "NAME": _name,
    "add": _add,
    "multiply": _multiply,
    "negate": _negate,
    "and": lambda syntax, scope: Logic("and", _parts_as(syntax, scope, Type.TRUTH)),
    "not": lambda syntax, scope: Not(*_parts_as(syntax, scope, Type.TRUTH)),
    "or": _or,
    "compare": _compare,
    "relate": _relate,
    "where": _where,
    "extreme": _extreme,
    "each": _each,
    "property": _property,
    "call": _call,
    "brackets": _brackets,
}
