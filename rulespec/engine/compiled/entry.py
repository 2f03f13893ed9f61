"""Compiles an entry point, with every marked function that it calls, and caches the result."""

import inspect
import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.extending import register_jitable

from ... import grid
from ...content.yaml.reader import LONGEST_LIST
from ...language import limits
from ..core import codes
from ..core.codes import MODES, RULE_KINDS
from ..core.compiling import MARKED
from .intrinsics import OPTIONS
from .linking import EntryCompiler, PartCompiler
from .pointers import CHECKS_BOUNDS

_registered: set[Callable[..., Any]] = set()


def _modules_behind(function: Callable[..., Any]) -> set[Path]:
    """Its own file, and those of every marked function and record that can be reached from it."""
    modules = [inspect.getmodule(function)]
    for module in modules:
        for used in list(vars(module).values()):
            is_compiled = inspect.isfunction(used) and used in MARKED
            is_record = inspect.isclass(used) and is_dataclass(used)
            if (is_compiled or is_record) and inspect.getmodule(used) not in modules:
                modules.append(inspect.getmodule(used))
    return {Path(inspect.getfile(module)) for module in modules if module}


def _fingerprint(function: Callable[..., Any]) -> str:
    """A hash of all that goes into compiled code. numba itself watches only the entry's file."""
    folders = (Path(codes.__file__).parent, Path(__file__).parent)
    files = _modules_behind(function) | {path for one in folders for path in one.glob("*.py")}
    digest = sha256(
        repr((CHECKS_BOUNDS, RULE_KINDS, MODES, LONGEST_LIST, grid.DIRECTIONS)).encode()
    )
    for path in sorted([*files, Path(limits.__file__)]):
        digest.update(path.read_bytes())
    return digest.hexdigest()


class _CheckedFile(IndexDataCacheFile):  # type: ignore[misc]
    """Damaged machine code would crash the process that ran it, so a hash goes with it."""

    def _save_data(self, name: str, data: Any) -> None:
        pickled = self._dump(data)
        with self._open_for_write(self._data_path(name)) as file:
            file.write(sha256(pickled).digest() + pickled)

    def _load_data(self, name: str) -> Any:
        stored, size = Path(self._data_path(name)).read_bytes(), sha256().digest_size
        if sha256(stored[size:]).digest() != stored[:size]:
            raise OSError(name)
        return pickle.loads(stored[size:])


class _Cache(FunctionCache):  # type: ignore[misc]
    """Keyed on the fingerprint. A cache that is damaged or cannot be written only costs time."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._fingerprint = _fingerprint(function)
        self._cache_file = _CheckedFile(
            self._cache_path, self._impl.filename_base, self._fingerprint
        )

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
