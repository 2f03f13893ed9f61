"""Marks the functions that numba may compile, without the second that importing numba takes."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

# Each marked function, and whether to inline it into its callers.
MARKED: dict[Callable[..., Any], bool] = {}


def jitable(function: Function) -> Function:
    MARKED[function] = False
    return function


def inlined(function: Function) -> Function:
    """For small functions on the hot path. Inlining a large one costs more than it saves."""
    MARKED[function] = True
    return function
