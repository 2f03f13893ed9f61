"""Compiles the engine in the background, so that no one waits for it."""

import atexit
import subprocess
import sys
import threading
from contextlib import suppress

from ..engine.compiled.availability import why_unavailable

_over = threading.Event()


def is_over() -> bool:
    return _over.is_set()


def is_ready() -> bool:
    return is_over() and not why_unavailable()


def wait() -> None:
    _over.wait()


def start() -> None:
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()


def _warm_up() -> None:
    # Compiling holds Python's lock for half a minute, so another process fills the cache first.
    with suppress(OSError):
        quiet = subprocess.DEVNULL
        child = subprocess.Popen([sys.executable, "-m", __name__], stdout=quiet, stderr=quiet)
        atexit.register(child.kill)
        child.wait()
    try:
        compile_all()
    finally:
        _over.set()


def compile_all() -> None:
    if why_unavailable():
        return
    from numba import int64

    from ..bots.entry_point import think
    from .entry_point import play_job

    for entry in (think, play_job):
        entry.compile((int64,) * entry.py_func.__code__.co_argcount)


if __name__ == "__main__":
    compile_all()
