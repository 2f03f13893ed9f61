"""Fields whose declarations give their size, in plain Python and in a compiled record alike."""

from dataclasses import Field, field, fields
from functools import cache
from typing import Any, TypeVar

Laid = TypeVar("Laid")


def array(dtype: str, *shape: int, fill: int = 0, **marks: bool) -> Any:
    """A list of this shape in plain Python, and an array inside a record when compiled."""
    return field(
        default_factory=lambda: _filled(shape, fill),
        metadata={"dtype": dtype, "shape": shape, **marks},
    )


def growing(dtype: str, *capacity: int, rows: str = "", **marks: bool) -> Any:
    """As `array`, but only some rows are in use: as many as the game's field `rows` says."""
    return field(
        default_factory=list, metadata={"dtype": dtype, "shape": capacity, "rows": rows, **marks}
    )


def as_history(value: int = 0) -> Any:
    """A number that tells how a position came about. Two that differ only in these are alike."""
    return field(default=value, metadata={"is_history": True})


def _filled(shape: tuple[int, ...], fill: int) -> list[Any]:
    return [fill] * shape[0] if len(shape) == 1 else [[fill] * shape[1] for _ in range(shape[0])]


@cache
def sized_fields(layout: type) -> list[Field[Any]]:
    return [item for item in fields(layout) if item.metadata.get("rows")]


def blank(layout: type[Laid], game: object) -> Laid:
    """With every row that this game uses."""
    made = layout()
    for item in sized_fields(layout):  # type: ignore[arg-type]
        setattr(
            made,
            item.name,
            _filled((getattr(game, item.metadata["rows"]), *item.metadata["shape"][1:]), 0),
        )
    return made
