"""A move cut into the steps in which a table shows it: the placing, each wave, each action."""

from dataclasses import dataclass
from functools import cached_property

from .events import Event
from .match import Match, scene_now, turn_state_of
from .views import Scene, scene_of

_DUELLING = ("capture", "hold", "protect", "cascade")


@dataclass(frozen=True)
class AnimationStep:
    match: Match  # after the move that this is part of
    events: tuple[Event, ...]
    is_last: bool

    @cached_property
    def scene(self) -> Scene:
        """The board when this beat is over."""
        positions = [event._after for event in self.events if event._after]
        if self.is_last or not positions:
            return scene_now(self.match)
        return scene_of(turn_state_of(self.match).program, positions[-1])


def _continues(group: list[Event], event: Event) -> bool:
    first = group[0]
    if event.kind in _DUELLING:
        return first.kind in _DUELLING and first.wave == event.wave
    is_same_action = (event.kind, event.rule) == (first.kind, first.rule)
    return is_same_action or event.kind in ("face", "destiny", "end", "team end")


def steps_of(match: Match) -> list[AnimationStep]:
    """At least one, even for a move that made nothing happen."""
    groups: list[list[Event]] = []
    for event in match.events:
        if groups and _continues(groups[-1], event):
            groups[-1].append(event)
        else:
            groups.append([event])
    return [AnimationStep(match, tuple(group), group is groups[-1]) for group in groups] or [
        AnimationStep(match, (), True)
    ]
