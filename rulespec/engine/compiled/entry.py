"""Compiles an entry point, with every marked function that it calls, and caches the result."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.extending import register_jitable

from ... import grid
from ...content.yaml.reader import LONGEST_LIST
from ...language import limits
from ..core.codes import MODES, RULE_KINDS
from ..core.marks import MARKED
from .intrinsics import OPTIONS
from .linking import EntryCompiler, PartCompiler
from .pointers import CHECKS_BOUNDS

_registered: set[Callable[..., Any]] = set()


def _fingerprint() -> str:
    """A hash of all that goes into compiled code. numba itself watches only the entry's file."""
    folders = {Path(inspect.getfile(function)).parent for function in MARKED}
    files = [path for folder in (*folders, Path(__file__).parent) for path in folder.glob("*.py")]
    digest = sha256(
        repr((CHECKS_BOUNDS, RULE_KINDS, MODES, LONGEST_LIST, grid.DIRECTIONS)).encode()
    )
    for path in sorted([*files, Path(limits.__file__)]):
        digest.update(path.read_bytes())
    return digest.hexdigest()


class _Cache(FunctionCache):  # type: ignore[misc]
    """Keyed on the fingerprint. A cache that is damaged or cannot be written only costs time."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file._source_stamp = self._fingerprint = _fingerprint()

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        return signature, codegen.magic_tuple(), self._fingerprint

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        try:
            self.flush()
            super().save_overload(signature, result)
        except OSError:
            pass


def entry_point(function: Callable[..., int]) -> Any:
    """Compiled at its first call. It takes whole numbers, and lets other threads run meanwhile."""
    for marked in MARKED.keys() - _registered:
        # Stated either way, since numba would hand a caller's `forceinline` down to its callees.
        register_jitable(**OPTIONS, forceinline=MARKED[marked], pipeline_class=PartCompiler)(marked)
        _registered.add(marked)
    compiled = numba.njit(nogil=True, pipeline_class=EntryCompiler, **OPTIONS)(function)
    with suppress(RuntimeError):  # no folder can be written
        compiled._cache = _Cache(function)
    return compiled
