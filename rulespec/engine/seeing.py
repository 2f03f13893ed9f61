"""What one player sees of a moment: the board, the events, and the rules behind them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ..language.ruleset import Rule
from .core.state import Position
from .events import Event
from .views import Pieces, Scene, scene_of, unseen_pieces

if TYPE_CHECKING:
    from .match import Match


@dataclass(frozen=True)
class Sight:
    """One moment of a match as one player sees it or, with no viewer, as an onlooker does."""

    match: Match
    viewer: str | None

    @cached_property
    def unseen(self) -> Pieces:
        """Going by the end of the move, so that a card which is played and hidden is never shown."""
        turn = self.match._turn
        return (
            unseen_pieces(turn.program, turn.position, self.viewer)
            if turn.program.game.has_chance
            else frozenset()
        )

    @cached_property
    def scene(self) -> Scene:
        return self.scene_at(self.match._turn.position) if self.unseen else self.match._scene

    def scene_at(self, position: Position) -> Scene:
        return scene_of(self.match._turn.program, position, self.unseen)

    @cached_property
    def events(self) -> tuple[Event, ...]:
        is_open = bool(self.match._turn.program.game.open_hands)
        witnessed = (event.witnessed_by(self.viewer, is_open) for event in self.match.events)
        told = tuple(filter(None, witnessed))
        if not self.unseen:
            return told
        masked = (event.without(self.unseen) for event in told)
        # Whether a card had to turn at all can depend on its colours.
        return tuple(event for event in masked if event.color or event.kind != "face")

    @property
    def asking_rule(self) -> Rule | None:
        question = self.match._question
        return None if question is None or question.rule_piece in self.unseen else question.rule

    def telling(self, rule: Rule) -> Rule | None:
        """A rule that is in force, unless it is so only by a card that the viewer cannot see."""
        in_sight = [laid.card for laid in self.scene.board.values()] + list(
            self.match.hands.get(self.viewer or "", ())
        )
        return rule if not rule.card or any(card.id == rule.card for card in in_sight) else None
