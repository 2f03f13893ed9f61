"""Turns checked expressions into code for the core's register machine."""

from collections.abc import Callable, Mapping, Sequence

from .. import grid
from ..language.checker.cost import reads_scores
from ..language.limits import LARGEST_NUMBER
from ..language.ruleset import MEMBER_OF, Expression, Type
from .core import operations as op
from .core import registers
from .core.codes import NOBODY, NOWHERE
from .core.masks import mask_of
from .core.state import EXTRA, OPERATION, TARGET

Register = int

_CASES = {
    "<": op.LESS,
    "=": op.EQUAL,
    ">": op.GREATER,
    "<=": op.LESS | op.EQUAL,
    ">=": op.GREATER | op.EQUAL,
    "!=": op.LESS | op.GREATER,
}
_CHANGING_NAMES = {
    "turn": op.TURN,
    "round": op.ROUND,
    "cards": op.CARDS,
    "empty": op.EMPTY,
    "player": op.MOVER,
    "opponents": op.OPPONENTS,
    "placed": op.PLACED,
    "captured": op.CAPTURED,
    "wave": op.WAVE,
    "beyond": op.BEYOND,
}
_CONSTANT_NAMES = {"nobody": NOBODY, "true": 1, "false": 0} | {
    name: direction for direction, name in enumerate(grid.DIRECTIONS)
}
_UNARY = {"negate": op.NEGATE, "abs": op.ABS, "count": op.COUNT, "group": op.GROUP}
_CHAINED = {"add": op.ADD, "multiply": op.MULTIPLY, "union": op.UNION, "mod": op.MOD}
_GATHERING = {
    "sum": (op.ADD, 0),
    "min": (op.MIN, LARGEST_NUMBER + 1),
    "max": (op.MAX, -LARGEST_NUMBER - 1),
}


def _table(operation: int, names: Sequence[str]) -> dict[str, tuple[int, int]]:
    return {name: (operation, index) for index, name in enumerate(names)}


_PROPERTIES = {
    Type.CELL: _table(op.CELL_FACT, op.CELL_FACTS)
    | _table(op.CARD_FACT, op.CARD_FACTS)
    | _table(op.PRINTED, grid.DIRECTIONS)
    | {"owner": (op.OWNER, 0), "flips": (op.FLIPS, 0), "age": (op.AGE, 0)}
    | {"allies": (op.ALLIES, 0), "enemies": (op.ENEMIES, 0)},
    Type.PLAYER: _table(op.SEAT_FACT, op.SEAT_FACTS)
    | {"cards": (op.OWNED, 0), "score": (op.SCORE, 0), "hand": (op.HAND, 0)},
    Type.PLAYERS: {"cards": (op.OWNED_BY_ANY, 0)},
    Type.DUEL: _table(op.DUEL_FIELD, registers.NAMED[: registers.DUEL_FIELDS]),
}


class Assembler:
    """`fixed` has the value of each name that depends only on the board and the seats."""

    def __init__(
        self,
        area: frozenset[int],
        fixed: Mapping[str, int],
        counters: Sequence[str],
        text_code: Callable[[str], int],
    ) -> None:
        self.area, self.counters, self.text_code = area, counters, text_code
        self.fixed = {**_CONSTANT_NAMES, **fixed}
        self.code: list[list[int]] = []
        self.constants = [0] * len(registers.NAMED)
        self._register_of: dict[int, Register] = {}
        self._address_of: dict[int, int] = {}
        self._it: Register = 0

    def address(self, expression: Expression | None, default: int = 0) -> int:
        """Assemble an expression, or a constant in its absence, and tell where it starts."""
        start = len(self.code)
        if expression is None:
            if default not in self._address_of:
                self._address_of[default] = start
                self._emit(op.RETURN, self._constant(default))
            return self._address_of[default]
        if reads_scores(expression):
            self._emit(op.TALLY_SCORES)
        result = self._value(expression)
        if expression.form in _CASES:
            self.code[-1][OPERATION] = op.RETURN_COMPARISON
        else:
            self._emit(op.RETURN, result)
        return start

    def _fresh(self, content: int = 0) -> Register:
        self.constants.append(content)
        return len(self.constants) - 1

    def _constant(self, content: int) -> Register:
        if content not in self._register_of:
            self._register_of[content] = self._fresh(content)
        return self._register_of[content]

    def _emit(
        self,
        operation: int,
        left: Register = 0,
        right: Register = 0,
        extra: int = 0,
        into: Register | None = None,
    ) -> Register:
        if into is None:
            into = self._fresh() if operation >= op.NEXT_MEMBER else 0
        self.code.append([operation, into, left, right, extra])
        return into

    def _jump(self, operation: int, tested: Register) -> list[int]:
        """A jump whose address `_land` fills in."""
        self._emit(operation, tested)
        return self.code[-1]

    def _land(self, *jumps: list[int]) -> None:
        for jump in jumps:
            jump[EXTRA] = len(self.code)

    def _compare(self, left: Register, sign: str, number: int) -> Register:
        return self._emit(op.COMPARE, left, self._constant(number), _CASES[sign])

    def _value(self, expression: Expression) -> Register:
        form, parts = expression.form, expression.parts
        if not parts:
            return self._leaf(expression)
        if form in _CASES:
            left, right = map(self._value, parts)
            return self._emit(op.COMPARE, left, right, _CASES[form])
        if form in _UNARY:
            return self._emit(_UNARY[form], self._value(parts[0]))
        if form in _CHAINED:
            result = self._value(parts[0])
            for part in parts[1:]:
                result = self._emit(_CHAINED[form], result, self._value(part))
            return result
        match form:
            case "not":
                return self._compare(self._value(parts[0]), "=", 0)
            case "any":
                return self._compare(self._value(parts[0]), "!=", 0)
            case "even" | "odd":
                remainder = self._emit(op.INTERSECT, self._value(parts[0]), self._constant(1))
                return remainder if form == "odd" else self._compare(remainder, "=", 0)
            case "and" | "or":
                return self._short_circuit(op.JUMP_IF if form == "or" else op.JUMP_UNLESS, parts)
            case "set":
                return self._set_of_one(parts[0])
            case "counter":
                counter = self.counters.index(expression.word)
                return self._emit(op.COUNTER, self._value(parts[0]), extra=counter)
            case "property":
                operation, extra = _PROPERTIES[parts[0].type][expression.word]
                return self._emit(operation, self._value(parts[0]), extra=extra)
            case "where":
                return self._where(*parts)
            case "sum" | "min" | "max":
                return self._gather(form, parts)
        return self._relation(expression)

    def _leaf(self, expression: Expression) -> Register:
        word = expression.word
        match expression.form:
            case "number":
                return self._constant(expression.number)
            case "text":
                return self._constant(self.text_code(word))
            case "cell":
                cell = grid.parse_cell(word)
                return self._constant(cell if cell is not None and cell in self.area else NOWHERE)
            case "range":
                return self._constant(mask_of(grid.parse_range(word) & self.area))
            case "it":
                return self._it
        if word in self.fixed:
            return self._constant(self.fixed[word])
        if word in _CHANGING_NAMES:
            return self._emit(_CHANGING_NAMES[word])
        return registers.NAMED.index(word)

    def _short_circuit(self, stop: int, parts: Sequence[Expression]) -> Register:
        result, exits = self._fresh(), []
        for index, part in enumerate(parts):
            before = len(self.code)
            value = self._value(part)
            is_one_result = part.form in _CASES and len(self.code) > before
            if is_one_result:
                self.code[-1][TARGET] = result
            else:
                self._emit(op.COPY, value, into=result)
            if index < len(parts) - 1:
                exits.append(self._jump(stop, result))
        self._land(*exits)
        return result

    def _set_of_one(self, member: Expression) -> Register:
        result = self._emit(op.INCLUDE, self._constant(0), self._value(member))
        if member.type == Type.PLAYER:  # nobody is in no set
            return self._emit(op.INTERSECT, result, self._constant(self.fixed["players"]))
        return result

    def _relation(self, expression: Expression) -> Register:
        left, right = expression.parts
        subject = self._value(left)
        is_negated = expression.word == "not"
        how = op.DIAGONAL if expression.form == "diagonal to" else op.ADJACENT
        if right.type == Type.LIST:
            found = self._constant(0)
            for option in right.parts:
                matches = self._emit(op.COMPARE, subject, self._value(option), op.EQUAL)
                found = self._emit(op.UNION, found, matches)
        elif expression.form == "in":
            found = self._value(right)
        elif right.form == "set":
            found = self._emit(op.AROUND_CELL, self._value(right.parts[0]), extra=how)
        elif left.type in MEMBER_OF:
            found = self._emit(op.AROUND_CELLS, self._value(right), extra=how)
        else:
            around = self._emit(op.AROUND_CELL, subject, extra=how)
            touching = self._emit(op.INTERSECT, around, self._value(right))
            return self._compare(touching, "=" if is_negated else "!=", 0)
        if left.type in MEMBER_OF:
            return self._emit(op.EXCLUDE if is_negated else op.INTERSECT, subject, found)
        if right.type != Type.LIST:
            found = self._emit(op.HAS, found, subject)
        return self._compare(found, "=", 0) if is_negated else found

    def _for_each(self, members: Expression, body: Callable[[int], object]) -> None:
        """Run `body`, which is given the address of the loop's top, with each member as `it`."""
        remaining = self._emit(op.COPY, self._value(members))
        top = len(self.code)
        leave = self._jump(op.NEXT_MEMBER, remaining)
        outer, self._it = self._it, leave[TARGET]
        body(top)
        self._it = outer
        self._emit(op.JUMP, extra=top)
        self._land(leave)

    def _where(self, members: Expression, condition: Expression) -> Register:
        result = self._emit(op.COPY, self._constant(0))

        def keep_if_it_holds(top: int) -> None:
            self._emit(op.JUMP_UNLESS, self._value(condition), extra=top)
            self._emit(op.INCLUDE, result, self._it, into=result)

        self._for_each(members, keep_if_it_holds)
        return result

    def _gather(self, function: str, parts: Sequence[Expression]) -> Register:
        operation, nothing = _GATHERING[function]
        result = self._emit(op.COPY, self._constant(nothing))

        def take(number: Expression) -> None:
            self._emit(operation, result, self._value(number), into=result)

        def take_each(members: Expression, number: Expression) -> None:
            self._for_each(members, lambda top: take(number))

        for part in parts:
            if part.form == "each":
                take_each(*part.parts)
            else:
                take(part)
        if nothing and all(part.form == "each" for part in parts):
            return self._emit(op.MULTIPLY, result, self._compare(result, "!=", nothing))
        return result
