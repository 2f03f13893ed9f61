"""A match that follows a draft: when the rules change, the same moves are played again."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from .. import grid
from ..bots.players import NAMED_BOTS, choose_move
from ..content.library import Library
from ..content.models import Content, Destiny
from ..content.setup.checks import fixed_destiny, plan_for
from ..content.setup.rulebook import resolve
from ..content.source import Source
from ..content.yaml.reader import read_document
from ..content.yaml.writer import to_yaml
from ..engine.match import Match, turn_state_of
from ..engine.moves import Move, count_of_plays, parse_move
from ..engine.replay import play_plan, scenario_plan
from .what_if import replayed

Data = dict[str, Any]
_GREEDY = NAMED_BOTS["greedy"]


@dataclass
class Sandbox:
    """`layout` has the keys of a match file that set it up. `moves` outlive rules that refuse them."""

    layout: Data
    moves: list[Move] = field(default_factory=list)
    match: Match | None = None
    refused: list[Move] = field(default_factory=list)
    # Laid-out cells that the draft has blocked or cut off. Their cards return when they are free.
    set_aside: frozenset[str] = frozenset()

    opening: int = 0  # how many of its first plays bots made, unasked

    _played_under: object = None

    @classmethod
    def of_scenario(cls, scenario: Data) -> "Sandbox":
        layout = {k: value for k, value in scenario.items() if k not in ("name", "moves", "expect")}
        return cls(layout, [parse_move(str(move)) for move in scenario.get("moves") or ()])

    @property
    def fitting_layout(self) -> Data:
        def fitting(cells: Data) -> Data:
            return {cell: value for cell, value in cells.items() if cell not in self.set_aside}

        if not self.set_aside:
            return self.layout
        counters = {name: fitting(cells) for name, cells in self.layout.get("counters", {}).items()}
        return self.layout | {"board": fitting(self.layout["board"]), "counters": counters}

    def _cells_taken_away(self, library: Library, content: Content) -> frozenset[str]:
        if self.layout.keys() & {"variant", "destiny"} or not self.layout.get("board"):
            return frozenset()
        rulebook = resolve(library, plan_for(content))
        destiny = content if isinstance(content, Destiny) else fixed_destiny(library, rulebook)
        free = rulebook.board.playable - {destiny and destiny.cell}
        return frozenset(cell for cell in self.layout["board"] if grid.parse_cell(cell) not in free)

    @property
    def is_laid_out(self) -> bool:
        return "hands" in self.layout

    def follow(
        self, library: Library, content: Content, extras: Data, rests_on: object = None
    ) -> Match:
        """The match under the content as it stands. `extras` are keys that every layout gets.

        It is played again only when the content, the layout or `rests_on` has changed.
        """
        under = ((content, rests_on), extras | self.layout)
        if self.match is None or under != self._played_under:
            self.set_aside = self._cells_taken_away(library, content)
            start = match_of_scenario(library, content, extras | self.fitting_layout)
            self.match, self.refused = replayed(start, self.moves)
            self._played_under = under
        return self.match

    def go_to(self, match: Match) -> None:
        self.match, self.moves, self.refused = match, list(match.moves), []
        self.opening = min(self.opening, count_of_plays(match.moves))

    def play_on(self, moves: Sequence[Move]) -> Match:
        """`moves` begin with its own."""
        assert self.match is not None
        if not self.refused:
            self.match, self.refused = replayed(self.match, moves[len(self.moves) :])
        self.moves = list(moves)
        return self.match

    def play_bots(self, turns: int) -> None:
        match = self.match
        assert match is not None
        last_turn = turn_state_of(match).position.turn + turns
        while not match.finished and (
            turn_state_of(match).position.turn < last_turn or turn_state_of(match).question
        ):
            match = match.play(choose_move(match, _GREEDY))
        self.go_to(match)


def match_of_scenario(library: Library, owner: Content, scenario: Data) -> Match:
    return play_plan(
        library, scenario_plan(library, read_document(Source("", to_yaml(scenario))), owner)
    )
