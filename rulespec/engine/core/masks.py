"""Sets of cells, seats or directions as 64-bit masks.

H8 is the sign bit of a compiled mask but not of a Python one. So the core touches masks only
through `& | ^ ~` and these helpers, each of which has a compiled twin.
"""

from collections.abc import Iterable, Iterator

from .compiling import inlined

Mask = int
_ALL_BITS = 2**64 - 1
RANDOM_MULTIPLIER, RANDOM_INCREMENT = 6364136223846793005, 1442695040888963407


def only(member: int) -> Mask:
    """The set of one member. Member 64, which is nowhere, gives the empty set."""
    return (1 << member) & _ALL_BITS


def has(mask: Mask, member: int) -> int:
    return (mask >> member) & 1


def count(mask: Mask) -> int:
    return mask.bit_count()


def first(mask: Mask) -> int:
    """The lowest member, or 64 for the empty set."""
    return (mask & -mask).bit_length() - 1 if mask else 64


def nth(mask: Mask, index: int) -> int:
    for _ in range(index):
        mask &= mask - 1
    return first(mask)


def members(mask: Mask) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def next_random(previous: int) -> int:
    """One step of Knuth's linear congruential generator, in 63 bits to stay clear of the sign."""
    return (previous * RANDOM_MULTIPLIER + RANDOM_INCREMENT) & (2**63 - 1)


@inlined
def only_if(mask: Mask, condition: int) -> Mask:
    """The mask if the condition is 1, and nothing if it is 0, with no branch to mispredict."""
    return mask & -int(condition)


@inlined
def mixed(number: int) -> int:
    """A 63-bit hash, so that neighbouring seeds start unrelated sequences."""
    for _ in range(3):
        number = next_random(number ^ (number >> 31))
    return number


def mask_of(items: Iterable[int]) -> Mask:
    return sum(1 << item for item in set(items))
