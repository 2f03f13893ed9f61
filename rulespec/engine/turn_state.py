"""One point of play: the position at the start of a turn, its play, and the answers so far."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ..language.ruleset import Rule
from .compiler import Program
from .core import codes
from .core.masks import Mask, members
from .core.plays import list_plays
from .core.scoring import tally_scores
from .core.state import Position, State, snapshot, working_state
from .core.turn import advance
from .core.winning import leaders
from .events import Event
from .narrator import Narrator, Question, Unanswered


@dataclass(frozen=True, eq=False)
class TurnState:
    program: Program
    position: Position
    # How it came about, which the next answer replays.
    turn_start: Position
    play: int = codes.OPENING
    answers: tuple[int, ...] = ()
    events: tuple[Event, ...] = ()
    question: Question | None = None

    @classmethod
    def opened(cls, program: Program, start: Position, is_under_way: bool) -> TurnState:
        return cls.worked_out(program, start, codes.RESUMING if is_under_way else codes.OPENING, ())

    @classmethod
    def worked_out(
        cls, program: Program, start: Position, play: int, answers: tuple[int, ...]
    ) -> TurnState:
        state = replaying(program, start, answers)
        narrator = Narrator(program)
        state.listener, state.is_followed = narrator, 1
        question = None
        try:
            advance(program.game, state, play)
        except Unanswered as stop:
            question = stop.question
        position = snapshot(program.game, state)
        return cls(program, position, start, play, answers, tuple(narrator.events), question)

    @cached_property
    def plays(self) -> tuple[list[Mask], dict[tuple[int, int], Rule]]:
        """The cells allowed for each slot, and the rule that struck out each other slot and cell."""
        struck: dict[tuple[int, int], Rule] = {}

        def listen(state: State, kind: int, rule: int, slot: int, cells: Mask) -> None:
            if kind == codes.STRUCK:
                struck.update({(slot, cell): self.program.rules[rule] for cell in members(cells)})

        state = working_state(self.program.game, self.position)
        state.listener = listen
        list_plays(self.program.game, state)
        return state.allowed[: state.hand_size[state.mover]], struck

    @cached_property
    def outcome(self) -> tuple[tuple[str, ...], tuple[Event, ...]]:
        """Who leads, and how any tie among them was broken."""
        players, told = self.program.players, []

        def listen(state: State, kind: int, rule: int, seats: Mask, _unused: int) -> None:
            if kind == codes.TIE_BROKEN:
                told.append(
                    Event(
                        "tie break",
                        self.program.rules[rule],
                        order=tuple(players[s] for s in members(seats)),
                    )
                )

        state = working_state(self.program.game, self.position)
        state.listener = listen
        tally_scores(self.program.game, state)
        return tuple(players[seat] for seat in members(leaders(self.program.game, state))), tuple(
            told
        )

    @property
    def leaders(self) -> tuple[str, ...]:
        return self.outcome[0]


def replaying(program: Program, start: Position, answers: tuple[int, ...]) -> State:
    state = working_state(program.game, start)
    # A person may be asked more in one turn than a compiled bot has room to record.
    for recorded in (state.answers, state.asked_seat, state.asked_options):
        recorded += [0] * (len(answers) + 1 - len(recorded))
    state.answers[: len(answers)] = answers
    state.answers_given = len(answers)
    return state
