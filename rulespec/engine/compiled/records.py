"""The core's dataclasses as numpy records, whose layout comes from their fields."""

from dataclasses import Field, fields
from functools import cache
from typing import Any, Generic, TypeVar

import numpy as np

Plain = TypeVar("Plain")


def _stored_fields(layout: type) -> list[Field[Any]]:
    return [item for item in fields(layout) if not item.metadata.get("plain_only")]


@cache
def dtype_of(layout: type) -> np.dtype[Any]:
    columns = [
        (item.name, item.metadata.get("dtype", "int64"), item.metadata.get("shape", ()))
        for item in _stored_fields(layout)
    ]
    return np.dtype(columns, align=True)


def _signed(value: Any) -> Any:
    """A mask with H8 in it is negative as a 64-bit integer."""
    if isinstance(value, list):
        return [_signed(item) for item in value]
    return value - 2**64 if value >= 2**63 else value


class Record(Generic[Plain]):
    """Memory that compiled code reads as the given dataclass, found by its `address`."""

    def __init__(self, layout: type[Plain], initial: object = None) -> None:
        self._memory = np.zeros((), dtype_of(layout))
        self.address: int = self._memory.ctypes.data
        source: Any = initial or layout()
        for item in _stored_fields(type(source)):
            self[item.name] = getattr(source, item.name)

    def __getitem__(self, name: str) -> Any:
        return self._memory[name]

    def __setitem__(self, name: str, value: Any) -> None:
        if not isinstance(value, list):
            self._memory[name] = _signed(value)
        elif value:
            is_wide = self._memory[name].dtype == np.int64
            self._memory[name][: len(value)] = _signed(value) if is_wide else value
