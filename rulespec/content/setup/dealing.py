"""Shuffling by seed. A seed must deal the same in every release, so no library's shuffle is used."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import TypeVar

from ..models import Card

Item = TypeVar("Item")
SHORT_SEEDS = 1_000_000


def derived_seed(seed: int, purpose: str) -> int:
    return int.from_bytes(sha256(f"{seed}/{purpose}".encode()).digest()[:7], "big")


def next_seed(seed: int, purpose: str) -> int:
    """A seed that is short enough to type stays so. A secret one stays too long to guess."""
    derived = derived_seed(seed, purpose)
    return derived % SHORT_SEEDS if abs(seed) < SHORT_SEEDS else derived


def shuffled(items: Sequence[Item], seed: int, purpose: str) -> list[Item]:
    order = sorted(range(len(items)), key=lambda index: derived_seed(seed, f"{purpose}/{index}"))
    return [items[index] for index in order]


def without(pile: Iterable[Card], taken: Iterable[Card]) -> list[Card]:
    """The pile, less one copy for each card taken."""
    owed = Counter(card.id for card in taken)
    rest = []
    for card in pile:
        owed[card.id] -= 1
        if owed[card.id] < 0:
            rest.append(card)
    return rest


def deal(pile: Sequence[Card], players: Sequence[str], size: int) -> Mapping[str, tuple[Card, ...]]:
    """One card at a time from the top, so that no seat gets all of the top cards."""
    dealt = pile[: size * len(players)]
    return {color: tuple(dealt[seat :: len(players)]) for seat, color in enumerate(players)}
