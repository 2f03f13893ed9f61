"""Marks the functions that numba may compile, without the second that importing numba takes."""

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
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


class Meanings:
    """The one function of each word, found by a number. Compiled, the look-up is a switch.

    A function takes, by name, those of `shared` that it needs, and then its operands.
    """

    def __init__(self, shared: Sequence[str], operands: Sequence[str] = ()) -> None:
        self.shared, self.operands = shared, operands
        self.functions: list[Callable[..., Any]] = []
        self.callers: list[Callable[..., int]] = []  # each takes all the parameters
        self.of_word: dict[str, tuple[int, int]] = {}  # its function, and which of its words it is

    def __call__(self, *words: str) -> Callable[[Function], Function]:
        def register(function: Function) -> Function:
            code = len(self.functions)
            self.of_word |= {word: (code, which) for which, word in enumerate(words)}
            self.functions.append(inlined(function))
            self.callers.append(self._caller(function, self._passed(code)))
            return function

        return register

    def require(self, words: Iterable[str]) -> None:
        """A word that is declared and has no function stops the import."""
        if missing := [word for word in words if word not in self.of_word]:
            raise ValueError(f"These words lack their function: {', '.join(missing)}.")

    def _caller(self, function: Callable[..., int], passed: Sequence[str]) -> Callable[..., int]:
        places = [[*self.shared, *self.operands].index(name) for name in passed]
        if len(places) < 2:
            return lambda *every: function(*[every[place] for place in places])
        needed = itemgetter(*places)
        return lambda *every: function(*needed(every))

    def parameters_of(self, code: int) -> list[str]:
        written = self.functions[code].__code__
        return list(written.co_varnames[: written.co_argcount])

    def _passed(self, code: int) -> list[str]:
        operands = iter(self.operands)
        return [
            name if name in self.shared else next(operands) for name in self.parameters_of(code)
        ]

    def call(self, code: int) -> str:
        """As the compiled switch writes it."""
        return f"meaning_{code}({', '.join(self._passed(code))})"
