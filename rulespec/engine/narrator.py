"""Listens to the core while it plays, and makes events of what it notes."""

from dataclasses import dataclass, replace

from .. import grid
from ..language.ruleset import Action, Rule
from .compiler import Program
from .core import codes, registers
from .core.board import printed
from .core.masks import members
from .core.state import State, snapshot
from .events import Duel, Event, Strength

_QUESTION_KINDS = {
    codes.ASK_FACE: "face",
    codes.ASK_CELL: "choose",
    codes.ASK_SECOND_CELL: "choose second",
    codes.ASK_MAY: "may",
}


@dataclass(frozen=True)
class Question:
    """What a rule asks in the middle of a turn. `cell` is the card that it is about, if one is."""

    kind: str  # "face", "choose", "choose second" or "may"
    player: str
    cell: str
    options: tuple[int, ...]
    rule: Rule
    action: Action | None


class Unanswered(Exception):
    """Stops the core at a question, leaving the state as it stands there."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Narrator:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.events: list[Event] = []
        self._wave_events: list[Event] = []
        self._held: dict[str, Rule] = {}
        self._changes: list[tuple[int, Rule, int]] = []
        self._action: Action | None = None
        self._cascading: dict[str, Rule] = {}

    def __call__(self, state: State, kind: int, rule_index: int, first: int, second: int) -> None:
        if kind == codes.MEASURING:
            self._held, self._changes = {}, []
        elif kind == codes.JUDGED:
            self._wave_events.append(self._judgement(state, won=bool(first)))
        elif kind == codes.WAVE_FOUGHT:
            self._close_wave(state)
        elif kind == codes.PLACED:
            card, player = self.program.card(state.card[first]), self.program.color(state.mover)
            self._tell(state, Event("place", None, player, grid.cell_name(first), card=card))
        else:
            self._follow_rule(state, kind, self.program.rules[rule_index], first, second)

    def _follow_rule(self, state: State, kind: int, rule: Rule, first: int, second: int) -> None:
        if kind == codes.TESTED and first:
            self._held.setdefault(rule.kind, rule)
        elif kind == codes.CHANGED and first:
            self._changes.append((state.registers[registers.CARD], rule, first))
        elif kind == codes.ACTING:
            self._action = self.program.actions[first]
        elif kind == codes.ACTED:
            self._tell(state, self._deed(state, rule, first, second))
        elif kind == codes.TURNED and (state.facing[first] != second or rule.mode == "freely"):
            color = self._color_north(state, first)
            self._tell(state, Event("face", rule, cell=grid.cell_name(first), color=color))
        elif kind == codes.ASKED:
            index = state.questions_asked - 1
            raise Unanswered(
                Question(
                    kind=_QUESTION_KINDS[first],
                    player=self.program.players[state.asked_seat[index]],
                    cell="" if second == codes.NOWHERE else grid.cell_name(second),
                    options=tuple(members(state.asked_options[index])),
                    rule=rule,
                    action=self._action if rule.actions else None,
                )
            )

    def _tell(self, state: State, *events: Event) -> None:
        after = snapshot(self.program.game, state)
        self.events += [replace(event, wave=state.wave, _after=after) for event in events]

    def _color_north(self, state: State, cell: int) -> str:
        return self.program.card(state.card[cell]).colors[state.facing[cell]]

    def _strength(self, state: State, cell: int, side: int, total: int) -> Strength:
        changes = tuple((rule, amount) for at, rule, amount in self._changes if at == cell)
        return Strength(printed(self.program.game, state, cell, side), changes, total)

    def _judgement(self, state: State, won: bool) -> Event:
        attacker, defender, _victim, direction = state.registers[: registers.DIRECTION + 1]
        duel = Duel(
            grid.cell_name(attacker),
            grid.cell_name(defender),
            grid.DIRECTIONS[direction],
            self._strength(state, attacker, direction, state.registers[registers.ATTACK]),
            self._strength(state, defender, direction ^ 2, state.registers[registers.DEFENSE]),
        )
        kind = "capture" if won else "protect" if "protect" in self._held else "hold"
        if "cascade" in self._held:
            self._cascading.setdefault(duel.defender, self._held["cascade"])
        player = self.program.color(state.mover)
        return Event(kind, self._held.get(kind), player, duel.attacker, duel.defender, duel=duel)

    def _close_wave(self, state: State) -> None:
        told: list[Event] = []
        for event in self._wave_events:
            is_first_of_attacker = not told or told[-1].cell != event.cell
            if is_first_of_attacker and event.cell in self._cascading:
                told.append(Event("cascade", self._cascading[event.cell], event.player, event.cell))
            told.append(event)
        if told:
            self._tell(state, *told)
        self._wave_events = []

    def _deed(self, state: State, rule: Rule, first: int, second: int) -> Event:
        assert self._action is not None
        verb, cell = self._action.verb, grid.cell_name(first)
        match verb:
            case "rotate":
                return Event(verb, rule, cell=cell, color=self._color_north(state, first))
            case "give":
                owner = self.program.color(second)
                return Event(verb if owner else "neutralize", rule, owner, cell)
            case "remove":
                return Event(verb, rule, cell=cell)
            case "move" | "swap":
                return Event(verb, rule, cell=cell, other=grid.cell_name(second))
            case "add":
                return Event(verb, rule, cell=cell, amount=second, counter=self._action.word)
        return Event(verb, rule, self.program.color(first), amount=second)
