"""The compiled twins of the few core functions that cannot be written once for both ways."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.core.registry import cpu_target
from numba.extending import lower_builtin, models, overload, register_model, type_callable

from ..core import actions, hands, masks, readings, state
from ..core.codes import TESTED
from ..core.compiling import Meanings
from ..core.layout import sized_fields
from ..core.state import Position
from .linking import PartCompiler
from .pointers import CHECKS_BOUNDS, WORD, FieldType, RecordType, element
from .records import field_of

Lowering = Callable[..., Any]
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_POISON_IF_ZERO = ir.IntType(1)(0)


def _twin(function: Callable[..., int], arity: int) -> Callable[[Lowering], Lowering]:
    """Give a function of whole numbers the LLVM instructions that the decorated one emits."""

    def register(emit: Lowering) -> Lowering:
        typers = {1: lambda first: types.int64, 2: lambda first, second: types.int64}
        type_callable(function)(lambda context: typers[arity])

        def lower(context: Any, builder: Any, call: Any, values: Any) -> Any:
            pairs = zip(values, call.args, strict=True)
            return emit(
                builder, *(context.cast(builder, v, kind, types.int64) for v, kind in pairs)
            )

        lower_builtin(function, *[types.Integer] * arity)(lower)
        return emit

    return register


@_twin(masks.only, 1)
def _only(builder: Any, member: Any) -> Any:
    is_somewhere = builder.zext(builder.icmp_unsigned("<", member, WORD(64)), WORD)
    return builder.shl(is_somewhere, builder.and_(member, WORD(63)))


@_twin(masks.has, 2)
def _has(builder: Any, mask: Any, member: Any) -> Any:
    is_somewhere = builder.zext(builder.icmp_unsigned("<", member, WORD(64)), WORD)
    return builder.and_(builder.lshr(mask, builder.and_(member, WORD(63))), is_somewhere)


@_twin(masks.count, 1)
def _count(builder: Any, mask: Any) -> Any:
    return builder.ctpop(mask)


@_twin(masks.first, 1)
def _first(builder: Any, mask: Any) -> Any:
    return builder.cttz(mask, _POISON_IF_ZERO)


def _deposits_fast() -> bool:
    """Whether the target has x86's `pdep`, which AMD's first two Zen designs only emulate."""
    _triple, name, features = cpu_target.target_context.codegen().magic_tuple()
    return "+bmi2" in features.split(",") and name not in ("znver1", "znver2")


@_twin(masks.nth, 2)
def _nth(builder: Any, mask: Any, index: Any) -> Any:
    if _deposits_fast():
        deposit = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(WORD, [WORD, WORD]), "llvm.x86.bmi.pdep.64"
        )
        return _first(builder, builder.call(deposit, [_only(builder, index), mask]))
    # A binary search with no branch, which a processor could only guess at.
    position = WORD(0)
    for width in (32, 16, 8, 4, 2, 1):
        lower_half = builder.and_(builder.lshr(mask, position), WORD(2**width - 1))
        below = builder.ctpop(lower_half)
        is_above = builder.sext(builder.icmp_signed(">=", index, below), WORD)
        index = builder.sub(index, builder.and_(below, is_above))
        position = builder.add(position, builder.and_(WORD(width), is_above))
    return position


@_twin(masks.next_random, 1)
def _next_random(builder: Any, previous: Any) -> Any:
    product = builder.mul(previous, WORD(masks.RANDOM_MULTIPLIER))
    return builder.and_(builder.add(product, WORD(masks.RANDOM_INCREMENT)), WORD(2**63 - 1))


class _Members(types.SimpleIteratorType):  # type: ignore[misc]
    """A pointer to the part of a mask that a loop has yet to visit."""


_MEMBERS = _Members("members", types.int64)


@register_model(_Members)
class _MembersModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, WORD.as_pointer())


type_callable(masks.members)(lambda context: lambda mask: _MEMBERS)


@lower_builtin(masks.members, types.Integer)  # type: ignore[untyped-decorator]
def _members(context: Any, builder: Any, call: Any, values: Any) -> Any:
    return cgutils.alloca_once_value(builder, values[0])


@lower_builtin("iternext", _Members)  # type: ignore[untyped-decorator]
@iternext_impl(RefType.UNTRACKED)  # type: ignore[untyped-decorator]
def _next_member(context: Any, builder: Any, call: Any, values: Any, result: Any) -> None:
    mask = builder.load(values[0])
    result.set_valid(builder.icmp_unsigned("!=", mask, WORD(0)))
    result.yield_(_first(builder, mask))
    builder.store(builder.and_(mask, builder.sub(mask, WORD(1))), values[0])


type_callable(state.copy_position)(lambda context: lambda game, source, target: types.none)


@lower_builtin(state.copy_position, RecordType, RecordType, RecordType)  # type: ignore[untyped-decorator]
def _copy_position(context: Any, builder: Any, call: Any, values: Any) -> Any:
    game, source, target = values
    sized = [
        (item.metadata["rows"], *field_of(Position, item.name)) for item in sized_fields(Position)
    ]
    cgutils.raw_memcpy(builder, target, source, WORD(sized[0][2]), 1)
    for count, dtype, offset in sized:
        rows = context.get_getattr(call.args[0], count)(context, builder, call.args[0], game, count)
        with builder.if_then(builder.icmp_unsigned("!=", rows, WORD(0))):
            ends = (builder.gep(record, [WORD(offset)]) for record in (target, source))
            cgutils.raw_memcpy(builder, *ends, rows, dtype.itemsize // dtype.shape[0])
    return context.get_dummy_value()


type_callable(hands.close_short_gap)(lambda context: lambda hand, slot: types.none)


@lower_builtin(hands.close_short_gap, FieldType, types.Integer)  # type: ignore[untyped-decorator]
def _close_short_gap(context: Any, builder: Any, call: Any, values: Any) -> Any:
    size, (hand, slot) = call.args[0].row.size, values
    if CHECKS_BOUNDS:
        element(context, builder, call.args, [hand, builder.add(slot, WORD(hands.SHORT_HAND))])
    target = element(context, builder, call.args, values)
    cgutils.raw_memmove(
        builder, target, builder.gep(target, [WORD(size)]), WORD(hands.SHORT_HAND), size
    )
    return context.get_dummy_value()


def _written_out(
    function: Callable[..., Any], lines: Iterable[str], names: dict[str, Any], *, inline: bool
) -> None:
    """Give a function a compiled body that is written from a table."""
    parameters = ", ".join(inspect.signature(function).parameters)
    exec(f"def body({parameters}):\n" + "".join(f"    {line}\n" for line in lines), names)
    options = OPTIONS | {"forceinline": inline, "pipeline_class": PartCompiler}
    overload(function, jit_options=options, strict=False)(lambda *types_given: names["body"])


def _switch(function: Callable[..., Any], meanings: Meanings, otherwise: str) -> None:
    cases = [
        f"if code == {code}: return {meanings.call(code)}"
        for code in range(len(meanings.functions))
    ]
    names = {f"meaning_{code}": meaning for code, meaning in enumerate(meanings.functions)}
    _written_out(function, [*cases, f"return {otherwise}"], names, inline=True)


def _comparisons() -> Iterator[str]:
    for item in state.COMPARED:
        shape, indexes = item.metadata.get("shape", ()), ""
        for level, length in enumerate(shape):
            limit = (
                f"game.{item.metadata['rows']}"
                if item.metadata.get("rows") and not level
                else length
            )
            yield f"{'    ' * level}for index{level} in range({limit}):"
            indexes += f"[index{level}]"
        yield f"{'    ' * len(shape)}differs |= one.{item.name}{indexes} != other.{item.name}{indexes}"


_switch(readings.read, readings.reading, "0")
_switch(actions.act, actions.action, "None")
_written_out(
    state.positions_differ, ["differs = False", *_comparisons(), "return differs"], {}, inline=False
)


@overload(state.note, jit_options=OPTIONS | {"forceinline": True})
def _note(state, kind, rule, first, second):  # type: ignore[no-untyped-def]
    def count_rule(state, kind, rule, first, second):  # type: ignore[no-untyped-def]
        if kind == TESTED:
            state.times_held[rule] += first

    return count_rule
