"""Has LLVM optimise an entry point once, with all its callees.

Left alone, numba optimises and assembles every function together with all that it calls, so the
core is compiled again for each function above it. That takes three times as long.
"""

from types import SimpleNamespace
from typing import Any

from numba import config
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Part(JITCodeLibrary):  # type: ignore[misc]
    """A function that is only ever linked into an entry point."""

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self.finalize()
        return 0

    @property
    def codegen(self) -> Any:
        # A finished function is told where its Python environment is. A part has no code to tell.
        return SimpleNamespace(set_env=lambda *told: None) if self._finalized else self._codegen


class _Whole(JITCodeLibrary):  # type: ignore[misc]
    _linking_libraries: list[Any]

    def finalize(self) -> None:
        callees_first: dict[Any, None] = {}

        def visit(library: Any) -> None:
            if library not in callees_first:
                for callee in library._linking_libraries if isinstance(library, _Part) else ():
                    visit(callee)
                callees_first[library] = None

        for library in self._linking_libraries:
            visit(library)
        # The linker takes only the functions that something linked before them calls.
        self._linking_libraries = list(reversed(callees_first))
        # The core's loops run a few times each. Vectorised, their set-up costs more than they do.
        vectorizes, config.LOOP_VECTORIZE = config.LOOP_VECTORIZE, 0
        try:
            super().finalize()
        finally:
            config.LOOP_VECTORIZE = vectorizes


class PartCompiler(Compiler):  # type: ignore[misc]
    library_class: type = _Part

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library_class(self.state.targetctx.codegen(), function.__name__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class EntryCompiler(PartCompiler):
    library_class = _Whole
