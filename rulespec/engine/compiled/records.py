"""The core's dataclasses as numpy records, whose layout comes from their fields."""

from dataclasses import Field, fields
from functools import cache
from mmap import mmap
from typing import Any

import numpy as np


def _stored_fields(layout: type) -> list[Field[Any]]:
    return [item for item in fields(layout) if not item.metadata.get("plain_only")]


@cache
def dtype_of(layout: type) -> np.dtype[Any]:
    columns = [
        (item.name, item.metadata.get("dtype", "int64"), item.metadata.get("shape", ()))
        for item in _stored_fields(layout)
    ]
    return np.dtype(columns, align=True)


def field_of(layout: type, name: str) -> tuple[np.dtype[Any], int]:
    """A field's type, and its offset in the record."""
    found: Any = dtype_of(layout).fields
    return found[name][0], found[name][1]


@cache
def _defaults(layout: type) -> dict[str, Any]:
    """The fields that do not start as zeros."""
    blank = layout()
    values = {item.name: getattr(blank, item.name) for item in _stored_fields(layout)}
    return {name: value for name, value in values.items() if np.any(value)}


def _signed(value: Any) -> Any:
    """A mask with H8 in it is negative as a 64-bit integer."""
    if isinstance(value, list):
        return [_signed(item) for item in value]
    return value - 2**64 if value >= 2**63 else value


class Record:
    """Memory that compiled code reads as the given dataclass, found by its `address`."""

    def __init__(self, layout: type, initial: object = None) -> None:
        # Mapped, so that only the pages in use are cleared. numpy asks for huge ones.
        kind = dtype_of(layout)
        self._memory = np.ndarray((), kind, mmap(-1, kind.itemsize))
        self.address: int = self._memory.ctypes.data
        for name, value in _defaults(layout).items():
            self[name] = value
        for item in _stored_fields(type(initial)) if initial else ():
            self[item.name] = getattr(initial, item.name)

    def __getitem__(self, name: str) -> Any:
        return self._memory[name]

    def __setitem__(self, name: str, value: Any) -> None:
        if not isinstance(value, list):
            self._memory[name] = _signed(value)
        elif value:
            try:
                self._memory[name][: len(value)] = value
            except OverflowError:
                self._memory[name][: len(value)] = _signed(value)
