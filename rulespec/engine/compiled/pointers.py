"""Teaches numba to read a record, and the arrays within it, through bare pointers.

numba's own arrays bring reference counts, negative indexes and a result type for each element
size. Here every read gives a 64-bit integer, as in plain Python, and LLVM is told that different
fields never overlap, which lets it keep them in registers.
"""

import operator
import os
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_global, signature
from numba.extending import (
    infer_getattr,
    intrinsic,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
)

from ..core.state import Game
from .records import field_of

# Makes every index raise IndexError outside its array. For tests: it costs speed.
CHECKS_BOUNDS = bool(os.environ.get("RULESPEC_CHECK_BOUNDS"))

BYTE, WORD = ir.IntType(8), ir.IntType(64)


class RecordType(types.Type):  # type: ignore[misc]
    def __init__(self, layout: type) -> None:
        self.layout = layout
        super().__init__(name=f"record[{layout.__name__}]")

    def field(self, name: str) -> tuple["FieldType", int]:
        dtype, offset = field_of(self.layout, name)
        return FieldType(name, dtype.base.name, dtype.shape, self.layout is Game), offset


class FieldType(types.Type):  # type: ignore[misc]
    """A field, or one row of it. With no shape left it is a single number."""

    def __init__(self, field: str, dtype: str, shape: tuple[int, ...], is_constant: bool) -> None:
        self.field, self.dtype, self.shape, self.is_constant = field, dtype, shape, is_constant
        super().__init__(name=f"field[{field}, {dtype}, {shape}, {is_constant}]")

    @property
    def row(self) -> "FieldType":
        return FieldType(self.field, self.dtype, self.shape[1:], self.is_constant)

    @property
    def read_type(self) -> Any:
        return self if self.shape else types.int64

    @property
    def size(self) -> int:
        return int(np.dtype(self.dtype).itemsize * np.prod(self.shape, dtype=int))


register_model(RecordType)(models.OpaqueModel)
register_model(FieldType)(models.OpaqueModel)


def _tag(builder: Any, access: Any, field: FieldType) -> None:
    describe, zero = builder.module.add_metadata, WORD(0)
    kind = describe([field.field, describe(["rulespec"]), zero])
    access.set_metadata("tbaa", describe([kind, kind, zero]))
    if field.is_constant:
        access.set_metadata("invariant.load", describe([]))


def _read(builder: Any, field: FieldType, pointer: Any) -> Any:
    if field.shape:
        return pointer
    value = builder.load(builder.bitcast(pointer, ir.IntType(8 * field.size).as_pointer()))
    _tag(builder, value, field)
    return builder.zext(value, WORD) if field.dtype.startswith("u") else builder.sext(value, WORD)


def _write(builder: Any, field: FieldType, pointer: Any, value: Any) -> None:
    stored = ir.IntType(8 * field.size)
    target = builder.bitcast(pointer, stored.as_pointer())
    _tag(builder, builder.store(builder.trunc(value, stored), target), field)


def _moved(builder: Any, pointer: Any, offset: Any) -> Any:
    return builder.gep(pointer, [offset], inbounds=True)


def element(context: Any, builder: Any, kinds: Any, values: Any) -> Any:
    index = context.cast(builder, values[1], kinds[1], types.int64)
    if CHECKS_BOUNDS:
        with cgutils.if_unlikely(
            builder, builder.icmp_unsigned(">=", index, WORD(kinds[0].shape[0]))
        ):
            context.call_conv.return_user_exc(builder, IndexError, (kinds[0].field,))
    return _moved(builder, values[0], builder.mul(index, WORD(kinds[0].row.size)))


@infer_getattr
class _FieldTyping(AttributeTemplate):  # type: ignore[misc]
    key = RecordType

    def generic_resolve(self, record: RecordType, name: str) -> Any:
        return record.field(name)[0].read_type


@lower_getattr_generic(RecordType)  # type: ignore[untyped-decorator]
def _get_field(context: Any, builder: Any, record: RecordType, pointer: Any, name: str) -> Any:
    field, offset = record.field(name)
    return _read(builder, field, _moved(builder, pointer, WORD(offset)))


@lower_setattr_generic(RecordType)  # type: ignore[untyped-decorator]
def _set_field(context: Any, builder: Any, call: Any, values: Any, name: str) -> None:
    field, offset = call.args[0].field(name)
    value = context.cast(builder, values[1], call.args[1], types.int64)
    _write(builder, field, _moved(builder, values[0], WORD(offset)), value)


def _typed(function: Any, result: Callable[[FieldType], Any]) -> None:
    @infer_global(function)
    class _Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, arguments: Any, keywords: Any) -> Any:
            if not isinstance(arguments[0], FieldType):
                return None
            numbers = [types.int64] * (len(arguments) - 1)
            return signature(result(arguments[0]), arguments[0], *numbers)


_typed(operator.getitem, lambda field: field.row.read_type)
_typed(operator.setitem, lambda field: types.none)
_typed(len, lambda field: types.int64)


@lower_builtin(operator.getitem, FieldType, types.Integer)  # type: ignore[untyped-decorator]
def _get_item(context: Any, builder: Any, call: Any, values: Any) -> Any:
    return _read(builder, call.args[0].row, element(context, builder, call.args, values))


@lower_builtin(operator.setitem, FieldType, types.Integer, types.Integer)  # type: ignore[untyped-decorator]
def _set_item(context: Any, builder: Any, call: Any, values: Any) -> Any:
    _write(builder, call.args[0].row, element(context, builder, call.args, values), values[2])
    return context.get_dummy_value()


@lower_builtin(len, FieldType)  # type: ignore[untyped-decorator]
def _length(context: Any, builder: Any, call: Any, values: Any) -> Any:
    return WORD(call.args[0].shape[0])


def reader_of(layout: type) -> Any:
    """A function for compiled code, which takes the address of a `Record` of this dataclass."""

    def lower(context: Any, builder: Any, call: Any, values: Any) -> Any:
        return builder.inttoptr(values[0], BYTE.as_pointer())

    return intrinsic(lambda typing, address: (RecordType(layout)(types.int64), lower))
