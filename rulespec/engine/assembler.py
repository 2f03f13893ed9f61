"""Turns checked expressions into code for the core's register machine."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import assert_never

from .. import grid
from ..language.limits import LARGEST_NUMBER
from ..language.ruleset import Rule
from ..language.tree import (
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
    Invalid,
    It,
    Logic,
    Looped,
    Name,
    Negate,
    Not,
    Number,
    OneOf,
    Options,
    Range,
    Read,
    Relation,
    Single,
    Text,
    Union,
)
from ..language.types import MEMBER_OF, Type
from ..language.words.word import Trait
from .core import codes, registers
from .core.masks import first, mask_of
from .core.readings import reading
from .core.state import ABSENT, OPERATION, TARGET, WHICH, Game

Register = int

COMPARISON_CASES = {
    "<": codes.LESS,
    "=": codes.EQUAL,
    ">": codes.GREATER,
    "<=": codes.LESS | codes.EQUAL,
    ">=": codes.GREATER | codes.EQUAL,
    "!=": codes.LESS | codes.GREATER,
}
# What a function of many numbers starts from.
_NOTHING_YET = {"sum": 0, "min": LARGEST_NUMBER + 1, "max": -LARGEST_NUMBER - 1}
_RETURNING = {
    codes.FIRST_READING + reading.of_word[word][0]: operation
    for word, operation in (("compare", codes.RETURN_COMPARISON), ("has", codes.RETURN_MEMBERSHIP))
}


class Assembler:
    """`fixed` has the value of each name that could change during a match, but not in this one."""

    def __init__(
        self,
        game: Game,
        fixed: Mapping[str, int],
        counters: Sequence[str],
        text_code: Callable[[str], int],
    ) -> None:
        self.game, self.fixed, self.counters, self.text_code = game, fixed, counters, text_code
        # Address 0 stands for an absent part.
        self.code: list[list[int]] = [[codes.RETURN, 0, 0, 0, 0]]
        self.constants = [0] * len(registers.NAMED)
        self._register_of: dict[int, Register] = {}
        self._known: set[Register] = set()
        # No expression runs inside another, so all share their working registers.
        self._working: list[Register] = []
        self._used = self._rule = self._start = self._landing = 0
        self._it, self._this = registers.IT, registers.THIS

    def begin_rule(self, number: int, rule: Rule) -> None:
        self._rule = number
        self._this = registers.BEARER if rule.steps or rule.kind == "forbid" else registers.THIS

    def address(self, expression: Expression | None) -> int:
        """Assemble an expression, and tell where it starts."""
        if expression is None:
            return ABSENT
        self._start, self._used = len(self.code), 0
        for trait, operation in (
            (Trait.LOOKS_AHEAD, codes.LOOK_AHEAD),
            (Trait.SCORES, codes.TALLY_SCORES),
        ):
            if trait in expression.traits:
                self._control(operation)
        result = self._value(expression)
        if self._is_just_made(result) and self.code[-1][OPERATION] in _RETURNING:
            self.code[-1][OPERATION] = _RETURNING[self.code[-1][OPERATION]]
        else:
            self._control(codes.RETURN, result)
        return self._start

    def _is_just_made(self, result: Register) -> bool:
        """Whether the last instruction, and no other way, gives this result."""
        return (
            len(self.code) > max(self._start, self._landing)
            and self.code[-1][TARGET] == result != 0
        )

    def _fresh(self) -> Register:
        if self._used == len(self._working):
            self._working.append(len(self.constants))
            self.constants.append(0)
        self._used += 1
        return self._working[self._used - 1]

    def _constant(self, content: int) -> Register:
        if content not in self._register_of:
            self._register_of[content] = len(self.constants)
            self._known.add(len(self.constants))
            self.constants.append(content)
        return self._register_of[content]

    def _read(
        self, word: str, *operands: Register, which: int | None = None, into: Register | None = None
    ) -> Register:
        code, own = reading.of_word[word]
        which, (left, right) = own if which is None else which, (*operands, 0, 0)[:2]
        if (
            into is None
            and "state" not in reading.parameters_of(code)
            and self._known.issuperset(operands)
        ):
            return self._constant(
                reading.callers[code](
                    self.game, None, which, self.constants[left], self.constants[right]
                )
            )
        into = self._fresh() if into is None else into
        self.code.append([codes.FIRST_READING + code, into, left, right, which])
        return into

    def _variable(self, first: Register) -> Register:
        return self._read("copy", first, into=self._fresh())

    def _control(self, operation: int, tested: Register = 0, to: int = 0) -> list[int]:
        self.code.append([operation, 0, tested, 0, to])
        return self.code[-1]

    def _land(self, *jumps: list[int]) -> None:
        self._landing = len(self.code)
        for jump in jumps:
            jump[WHICH] = len(self.code)

    def _compare(self, left: Register, sign: str, right: Register) -> Register:
        return self._read("compare", left, right, which=COMPARISON_CASES[sign])

    def _chain(self, word: str, parts: Sequence[Expression]) -> Register:
        result = self._value(parts[0])
        for part in parts[1:]:
            result = self._read(word, result, self._value(part))
        return result

    def _literal(self, literal: Number | Text | Cell | Range) -> int:
        if isinstance(literal, Number):
            return literal.value
        if isinstance(literal, Text):
            return self.text_code(literal.word)
        cells = mask_of(grid.parse_range(literal.name)) & self.game.area
        return cells if isinstance(literal, Range) else first(cells)

    def _call(self, word: str, arguments: Sequence[Expression]) -> Register:
        if word in _NOTHING_YET:
            return self._gather(word, arguments)
        return self._read(f"{word}()", *map(self._value, arguments))

    def _denial(self, condition: Expression) -> Register:
        if isinstance(condition, Relation):
            return self._relation(replace(condition, is_negated=not condition.is_negated))
        return self._compare(self._value(condition), "=", self._constant(0))

    def _value(self, expression: Expression) -> Register:
        match expression:
            case Number() | Text() | Cell() | Range():
                return self._constant(self._literal(expression))
            case Dice(dice, faces):
                return self._read(
                    "dice", self._constant(dice), self._constant(faces), which=self._rule
                )
            case It():
                return self._it
            case Looped(level):
                return registers.FIRST_LOOP + level
            case Name(word):
                return self._name(word)
            case Read(holder, word):
                return self._read(f"{holder.type.name.lower()}.{word}", self._value(holder))
            case Counted(holder, counter):
                return self._read(
                    "counter", self._value(holder), which=self.counters.index(counter)
                )
            case Call(word, arguments):
                return self._call(word, arguments)
            case Negate(negated):
                return self._read("negate", self._value(negated))
            case Arithmetic(sign, terms):
                return self._chain(sign, terms)
            case Union(sets):
                return self._chain("union", sets)
            case Not(condition):
                return self._denial(condition)
            case Logic(joint, conditions):
                return self._short_circuit(
                    codes.JUMP_IF if joint == "or" else codes.JUMP_UNLESS, conditions
                )
            case Compare(left, comparison, right):
                return self._compare(self._value(left), comparison, self._value(right))
            case Relation():
                return self._relation(expression)
            case Single(member):
                result = self._read("include", self._constant(0), self._value(member))
                # Nobody is in no set.
                return (
                    self._read("intersect", result, self._read("players"))
                    if member.type == Type.PLAYER
                    else result
                )
            case Filter(members, condition):
                return self._filter(members, condition)
            case Extreme(members, measure, is_most):
                return self._extreme(members, measure if is_most else Negate(measure))
            case Invalid() | Options() | Each() | OneOf():
                raise TypeError(f"{expression} is no value of its own")
            case _:
                assert_never(expression)

    def _name(self, word: str) -> Register:
        if word in self.fixed:
            return self._constant(self.fixed[word])
        if word == "this":
            return self._this
        return registers.NAMED.index(word) if word in registers.NAMED else self._read(word)

    def _short_circuit(self, stop: int, parts: Sequence[Expression]) -> Register:
        result, exits = self._fresh(), []
        for part in parts:
            value = self._value(part)
            if self._is_just_made(value):
                self.code[-1][TARGET] = result
            else:
                self._read("copy", value, into=result)
            exits.append(self._control(stop, result))
        self.code.pop()
        self._land(*exits)
        return result

    def _relation(self, relation: Relation) -> Register:
        left, word, right = relation.left, relation.word, relation.right
        subject, zero, is_set = self._value(left), self._constant(0), left.type in MEMBER_OF
        sign = "=" if relation.is_negated else "!="
        if isinstance(right, Options):
            found = zero
            for option in right.options:
                found = self._read("union", found, self._compare(subject, "=", self._value(option)))
            return self._compare(found, sign, zero)
        if word != "in" and isinstance(right, Single):
            found = self._read(f"{word} cell", self._value(right.member))
        else:
            found = self._value(right)
            if word != "in" and not is_set and found not in self._known:
                return self._compare(
                    self._read("intersect", self._read(f"{word} cell", subject), found), sign, zero
                )
            found = found if word == "in" else self._read(f"{word} cells", found)
        if is_set:
            return self._read("exclude" if relation.is_negated else "intersect", subject, found)
        return self._read("lacks" if relation.is_negated else "has", found, subject)

    @contextmanager
    def _for_each(self, members: Expression) -> Iterator[int]:
        """What is assembled inside runs with each member as `it`. Gives the address of the top."""
        remaining = self._variable(self._value(members))
        top, leave = len(self.code), self._control(codes.NEXT_MEMBER, remaining)
        outer = self._it
        self._it = leave[TARGET] = self._fresh()
        self._land()
        yield top
        self._it = outer
        self._control(codes.JUMP, to=top)
        self._land(leave)

    def _filter(self, members: Expression, condition: Expression) -> Register:
        result = self._variable(self._constant(0))
        with self._for_each(members) as top:
            self._control(codes.JUMP_UNLESS, self._value(condition), top)
            self._read("include", result, self._it, into=result)
        return result

    def _extreme(self, members: Expression, measure: Expression) -> Register:
        result, best = (
            self._variable(self._constant(0)),
            self._variable(self._constant(_NOTHING_YET["max"])),
        )
        with self._for_each(members) as top:
            number = self._value(measure)
            self._control(codes.JUMP_IF, self._compare(number, "<", best), top)
            is_level = self._control(codes.JUMP_IF, self._compare(number, "=", best))
            self._read("copy", number, into=best)
            self._read("copy", self._constant(0), into=result)
            self._land(is_level)
            self._read("include", result, self._it, into=result)
        return result

    def _gather(self, function: str, parts: Sequence[Expression]) -> Register:
        word, nothing = f"{function}()", self._constant(_NOTHING_YET[function])
        result = self._variable(nothing)
        for part in parts:
            if isinstance(part, Each):
                with self._for_each(part.members):
                    self._read(word, result, self._value(part.number), into=result)
            else:
                self._read(word, result, self._value(part), into=result)
        if function != "sum" and all(isinstance(part, Each) for part in parts):
            return self._read("*", result, self._compare(result, "!=", nothing))
        return result
