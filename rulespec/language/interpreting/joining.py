"""The table of ways in which two neighbouring pieces make one. The joins_*.py files fill it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from .pieces import Piece

Join = TypeVar("Join", bound=Callable[[Any, Any], Piece | None])
Lift = TypeVar("Lift", bound=Callable[[Any], Piece | None])


class Way(NamedTuple):
    make: Callable[..., Piece | None]
    cost: float  # before fitting
    name: str
    is_reversed: bool = False


JOINS: dict[str, dict[str, list[Way]]] = {}
LIFTS: dict[str, list[Way]] = {}


def join(pairs: str, cost: float = 0, name: str = "") -> Callable[[Join], Join]:
    """`A B` is an A and then a B. `A~B` is also a B and then an A, passed in the same order."""

    def register(make: Join) -> Join:
        for pair in pairs.split(", "):
            left, right = pair.replace("~", " ").split()
            told = name or make.__name__
            JOINS.setdefault(left, {}).setdefault(right, []).append(
                Way(make, cost, f"{told}:{left} {right}")
            )
            if "~" in pair:
                backward = Way(make, cost + 0.05, f"{told}:{right} {left}", is_reversed=True)
                JOINS.setdefault(right, {}).setdefault(left, []).append(backward)
        return make

    return register


def lift(kind: str, cost: float) -> Callable[[Lift], Lift]:
    """One piece standing for another, as "legends" does for "legend cards"."""

    def register(make: Lift) -> Lift:
        LIFTS.setdefault(kind, []).append(Way(make, cost, make.__name__))
        return make

    return register
