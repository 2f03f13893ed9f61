"""Keeps the few plays that promise most, so that a bot need try only those in full."""

from ..engine.core.compiling import inlined, jitable
from ..engine.core.masks import next_random
from .memory import Memory

LOTS = 256
NO_PROMISE = -(2**62)


@inlined
def begin_keeping(memory: Memory, room: int) -> None:
    memory.random = next_random(memory.random)
    memory.lot, memory.room = memory.random >> 32 | 1, room
    for place in range(room):
        memory.kept_promise[place] = NO_PROMISE


@inlined
def by_lot(memory: Memory, play: int, promise: int) -> int:
    """The promise, made a little larger so that equal plays come in any order."""
    return promise * LOTS + (((play + 1) * memory.lot >> 23) & LOTS - 1)


@inlined
def keep(memory: Memory, play: int, promise: int) -> None:
    if promise > memory.kept_promise[memory.room - 1]:
        _insert(memory, play, promise)


@jitable
def _insert(memory: Memory, play: int, promise: int) -> None:
    place = memory.room - 1
    while place and memory.kept_promise[place - 1] < promise:
        memory.kept[place] = memory.kept[place - 1]
        memory.kept_promise[place] = memory.kept_promise[place - 1]
        place -= 1
    memory.kept[place], memory.kept_promise[place] = play, promise
