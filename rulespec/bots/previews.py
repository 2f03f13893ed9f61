"""What a move would do, as far as the player who makes it can know."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from .. import grid
from ..engine.core import codes, registers
from ..engine.core.masks import members
from ..engine.core.sight import look
from ..engine.core.state import Game, Position, State, snapshot, working_state
from ..engine.core.turn import advance
from ..engine.events import Event
from ..engine.match import Match, decision_of, history, turn_state_of
from ..engine.moves import Move
from ..engine.turn_state import TurnState, replaying
from ..errors import IllegalMove
from .imagining import guess_afresh, imagine, recall
from .memory import Memory

# Every way for the dice to fall is tried if there are no more than this. Otherwise, a sample.
_MOST_WAYS = 216
_SAMPLES = 100
# If this many guesses at the hidden cards all give the same, they are taken not to matter.
_FIRST_GUESSES = 12
_FEWEST_SAMPLES = 10


@dataclass(frozen=True)
class Preview:
    """`after` is one way that it could go, and the only one if there are no `chances`."""

    after: TurnState
    events: tuple[Event, ...]
    chances: Mapping[str, float] | None = None  # of capturing each cell
    is_exact: bool = True


class _Stopped(Exception):
    pass


@dataclass
class _Run:
    """What one way for a move to go has shown, up to its first question."""

    first_roll: int
    faces: list[int] = field(default_factory=list)
    duels: list[tuple[int, ...]] = field(default_factory=list)
    fallen: int = 0

    def __call__(self, state: State, kind: int, _rule: int, first: int, _second: int) -> None:
        if kind == codes.ROLLED and state.rolls > self.first_roll:
            self.faces.append(first)
        elif kind == codes.JUDGED:
            self.duels.append((first, *state.registers[: registers.DUEL_FIELDS]))
        elif kind == codes.ASKED:
            raise _Stopped


class Previewer:
    """For whoever is to move. `budget` is how many runs each preview may take."""

    def __init__(self, match: Match, budget: int = _MOST_WAYS) -> None:
        self.match, self.turn, self.budget = (
            match,
            turn_state_of(match),
            max(_FEWEST_SAMPLES, budget),
        )
        self.game = self.turn.program.game
        self.start = self.turn.turn_start if self.turn.question else self.turn.position
        self._guessed: list[Position] = []
        if self.game.has_chance:
            self._memory, seen = Memory(), working_state(self.game, self.turn.position)
            look(self.game, seen, match.players.index(match.to_move or ""))
            recall(self.game, seen, self._memory)

    def _guess(self, index: int) -> Position:
        """The same for every move, and for every match that looks the same."""
        while len(self._guessed) <= index:
            state = working_state(self.game, self.start)
            guess_afresh(self._memory)
            imagine(self.game, state, self._memory)
            self._guessed.append(snapshot(self.game, state))
        return self._guessed[index]

    def of(self, move: Move) -> Preview:
        play, answers = decision_of(self.match, move)
        start = self._guess(0) if self.game.has_chance else self.start
        told_before = len(self.turn.events) if self.turn.question else 0
        try:
            after = TurnState.worked_out(self.turn.program, start, play, answers)
        except IllegalMove:  # under a guess, a roll that was given may meet another die
            return Preview(self.turn, (), {}, is_exact=False)
        preview = Preview(after, after.events[told_before:])
        if not self.game.has_chance:
            return preview
        ways = math.prod(event.faces for event in preview.events if event.faces)
        has_secrets = bool(self.start.hidden) or any(e.kind == "deal" for e in preview.events)
        if ways == 1 and (not has_secrets or self._is_always_the_same(play, answers)):
            return preview
        exact = None if has_secrets or ways > self.budget else self._every_way(play, answers)
        count = min(_SAMPLES, self.budget)
        runs = exact or [
            (1 / count, self._run(self.game, self._guess(n), play, answers)) for n in range(count)
        ]
        earlier = {e.other or e.cell for e in self.turn.events[:told_before] if e.kind == "capture"}
        chances: dict[str, float] = {}
        for weight, run in runs:
            for cell in set(map(grid.cell_name, members(run.fallen))) - earlier:
                chances[cell] = chances.get(cell, 0) + weight
        return replace(preview, chances=dict(sorted(chances.items())), is_exact=bool(exact))

    def _is_always_the_same(self, play: int, answers: tuple[int, ...]) -> bool:
        runs = [
            self._run(self.game, self._guess(n), play, answers)
            for n in range(min(_FIRST_GUESSES, self.budget))
        ]
        return all(run == runs[0] for run in runs)

    def _every_way(self, play: int, answers: tuple[int, ...]) -> list[tuple[float, _Run]] | None:
        """Steps through the rolls as an odometer does."""
        seen = [
            event.amount for moment in history(self.match) for event in moment.events if event.faces
        ]
        start = replace(self._guess(0), imagined_from=len(seen) + _MOST_WAYS)
        ways: list[tuple[float, _Run]] = []
        rolls: list[int] = []
        while len(ways) < self.budget:
            dice = seen + rolls + [1] * _MOST_WAYS
            run = self._run(
                replace(self.game, dice=dice, dice_count=len(dice)), start, play, answers
            )
            ways.append((1 / math.prod(run.faces), run))
            rolls = dice[len(seen) :][: len(run.faces)]
            while rolls and rolls[-1] == run.faces[len(rolls) - 1]:
                rolls.pop()
            if not rolls:
                return ways
            rolls[-1] += 1
        return None

    def _run(self, game: Game, start: Position, play: int, answers: tuple[int, ...]) -> _Run:
        state = replaying(self.turn.program, start, answers)
        state.listener = run = _Run(self.turn.position.rolls)
        with suppress(_Stopped):
            advance(game, state, play)
        run.fallen = state.fallen
        return run
