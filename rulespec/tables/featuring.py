"""A deal that tests what is new: a game's own cards and destinies come before the others."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..content.games.game import Game
from ..content.models import Card, Destiny

Item = TypeVar("Item", Card, Destiny)


@dataclass(frozen=True)
class Featured:
    cards: tuple[str, ...] = ()
    destinies: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.cards or self.destinies)


def featured_in(game: Game, *, is_drafted: bool) -> Featured:
    destinies = game.own_destinies if is_drafted else []
    return Featured(
        tuple(card.id for card in game.own_cards),
        tuple(d.id for d in destinies) if len(destinies) < len(game.destinies) else (),
    )


def with_first(items: Sequence[Item], ids: Collection[str]) -> list[Item]:
    """Cards are dealt one at a time, so those on top are shared out evenly."""
    first = set(ids)
    return sorted(items, key=lambda item: item.id not in first)
