"""A move cut into the steps in which a table shows it: the placing, each wave, each action."""

from dataclasses import dataclass
from functools import cached_property

from .events import Event
from .seeing import Sight
from .views import Scene

_DUELLING = ("capture", "hold", "protect", "cascade")


@dataclass(frozen=True)
class AnimationStep:
    sight: Sight  # after the move that this is part of
    events: tuple[Event, ...]
    is_last: bool

    @cached_property
    def scene(self) -> Scene:
        """The board when this step is over."""
        positions = [event._after for event in self.events if event._after]
        return (
            self.sight.scene
            if self.is_last or not positions
            else self.sight.scene_at(positions[-1])
        )


def _continues(group: list[Event], event: Event) -> bool:
    first = group[0]
    if event.kind in _DUELLING:
        return first.kind in _DUELLING and first.wave == event.wave and first.player == event.player
    is_same_action = event.kind == first.kind and (event.rule == first.rule or event.kind == "roll")
    return is_same_action or event.kind in ("face", "destiny", "tie break", "end", "team end")


def steps_of(sight: Sight) -> list[AnimationStep]:
    """At least one, even for a move that made nothing happen."""
    groups: list[list[Event]] = []
    for event in sight.events:
        if groups and _continues(groups[-1], event):
            groups[-1].append(event)
        else:
            groups.append([event])
    return [AnimationStep(sight, tuple(group), group is groups[-1]) for group in groups] or [
        AnimationStep(sight, (), True)
    ]
