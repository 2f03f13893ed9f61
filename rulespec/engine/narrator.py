"""Listens to the core while it plays, and makes events of what it notes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, cast

from .. import grid
from ..i18n import _
from ..language.ruleset import Action, Rule
from .compiler import Program
from .core import codes, registers
from .core.board import boost_of, cards_of, printed
from .core.masks import has, members
from .core.state import State, snapshot
from .events import Change, Duel, Event, Strength
from .moves import illegal


@dataclass(frozen=True)
class Question:
    """What a rule asks in the middle of a turn. `cell` is the card that it is about, if one is."""

    kind: str  # one of codes.QUESTIONS
    player: str
    cell: str
    options: tuple[int, ...]
    rule: Rule
    action: Action | None
    rule_piece: int

    @property
    def is_about_players(self) -> bool:
        return self.kind in ("player", "actor")


class Unanswered(Exception):
    """Stops the core at a question, leaving the state as it stands there."""

    def __init__(self, question: Question) -> None:
        self.question = question


@dataclass(frozen=True)
class _Cause:
    """A rule, and the card that it was tried for if it is on one."""

    rule: Rule | None = None
    bearer: str = ""
    piece: int = codes.NO_PIECE

    @property
    def share(self) -> Change:
        return Change(self.rule, 0, self.bearer, self.piece)


def _name(cell: int) -> str:
    return "" if cell == codes.NOWHERE else grid.cell_name(cell)


class Narrator:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.events: list[Event] = []
        self._wave_events: list[Event] = []
        self._held: dict[str, _Cause] = {}
        # By attacker and direction: the printed numbers, and each change with its card's cell.
        self._measured: dict[tuple[int, int], tuple[int, int, list[tuple[int, Change]]]] = {}
        self._changes: list[tuple[int, Change]] = []
        self._cascading: dict[str, _Cause] = {}
        # In this wave, by attacker: its `reach` rule and its `fight` rule.
        self._aims: dict[int, dict[str, _Cause]] = {}
        self._trigger, self._action = _Cause(), Action("")

    def __call__(self, state: State, kind: int, rule: int, first: int, second: int) -> None:
        match kind:
            case codes.TESTED:
                self._tested(state, rule, first)
            case codes.CHANGED:
                cause = self._cause(state, rule)
                if first:
                    change = Change(cause.rule, first, cause.bearer, cause.piece)
                    self._changes.append((state.registers[registers.CARD], change))
            case codes.MEASURING:
                attacker, defender, _victim, direction = state.registers[: registers.DIRECTION + 1]
                self._changes = []
                self._measured[attacker, direction] = (
                    printed(state, attacker, first),
                    printed(state, defender, second),
                    self._changes,
                )
            case codes.JUDGING:
                self._held, self._changes = {}, []
            case codes.JUDGED:
                self._wave_events.append(self._judgement(state, won=bool(first)))
            case codes.WAVE_FOUGHT:
                self._close_wave(state)
            case codes.PLACED | codes.CAME_UP:
                event = Event(
                    "place" if kind == codes.PLACED else "reveal",
                    player=self.program.color(state.owner[first]),
                    cell=_name(first),
                )
                self._tell(state, self._showing(event, state, state.piece[first]))
            case codes.TURNED:
                if state.facing[first] != second or self.program.rules[rule].mode == "freely":
                    self._tell(
                        state,
                        self._turning(self._event("face", self._cause(state, rule)), state, first),
                    )
            case codes.SAVED:
                self._tell(
                    state, self._event("protect", self._cause(state, rule), other=_name(first))
                )
            case codes.ACTING:
                self._action = cast(Action, self.program.steps[first])
            case codes.ACTED_ON_CELL:
                self._tell(state, self._deed_on_cell(state, first, second))
            case codes.ACTED_ON_SEAT:
                self._tell(state, self._showing(self._deed_on_seat(state, first), state, second))
            case codes.ROLLED:
                self._rolled(state, rule, first, second)
            case codes.SKIPPED:
                self._tell(state, Event("skipped", player=self.program.color(first)))
            case codes.ASKED:
                raise Unanswered(self._question(state, rule, first, second))
            case _:
                raise ValueError(kind)

    def _cause(self, state: State, number: int) -> _Cause:
        rule = self.program.rules[number]
        if not rule.card:
            return _Cause(rule)
        if rule.steps and not state.has_bearer:
            return self._trigger
        cell = state.registers[registers.BEARER if rule.steps else registers.THIS]
        return _Cause(rule, _name(cell), state.piece[cell])

    def _tested(self, state: State, rule: int, did_hold: int) -> None:
        kind = self.program.rules[rule].kind
        if did_hold and kind.startswith("on "):
            self._trigger = self._cause(state, rule)
        elif did_hold and kind in ("capture", "protect", "cascade"):
            self._held.setdefault(kind, self._cause(state, rule))
        elif did_hold and kind in ("reach", "fight"):
            aims = self._aims.setdefault(state.registers[registers.CARD], {})
            aims[kind] = self._cause(state, rule)
        elif did_hold and kind == "face" and self.program.rules[rule].mode == "unchanged":
            self._add_cause(state.registers[registers.CARD], self._cause(state, rule))

    def _add_cause(self, cell: int, cause: _Cause) -> None:
        """To the event that last brought this card to its owner."""
        for index, event in reversed(list(enumerate(self.events))):
            if event.kind in ("place", "capture", "give") and _name(cell) == (
                event.other or event.cell
            ):
                self.events[index] = replace(event, causes=(*event.causes, cause.share))
                return

    def _ways_there(self, attacker: int, defender: int, direction: int) -> Iterator[Change]:
        """The rules by which two cards duel that do not touch."""
        game, aims = self.program.game, self._aims.get(attacker, {})
        if direction >= codes.SIDES:
            yield aims["fight"].share
        if game.step[attacker][direction] != defender:
            yield aims["reach"].share
        cell = attacker
        while cell not in (defender, codes.NOWHERE):
            cell = game.unwrapped_step[cell][direction]
        if cell != defender:
            yield from map(Change, self.program.rule_set.of_kind("wrap board")[:1])

    def _tell_spared_neighbours(self, state: State) -> None:
        """Why a card did not attack an enemy that it touches."""
        game, fought = self.program.game, {(e.cell, e.other) for e in self._wave_events}
        enemies = state.occupied & ~cards_of(state, game.team[state.mover]) & ~state.captured
        for attacker, aims in self._aims.items():
            fight = aims.get("fight", _Cause())
            cause = fight if fight.rule and fight.rule.mode == "diagonally" else aims.get("reach")
            if cause and any(
                has(enemies, near) and (_name(attacker), _name(near)) not in fought
                for near in game.step[attacker][: codes.SIDES]
            ):
                self._add_cause(attacker, cause)

    @staticmethod
    def _event(kind: str, cause: _Cause, **details: Any) -> Event:
        return Event(kind, cause.rule, bearer=cause.bearer, _rule_piece=cause.piece, **details)

    def _tell(self, state: State, *events: Event) -> None:
        after = snapshot(self.program.game, state)
        witnesses = tuple(self.program.players[seat] for seat in members(state.witnesses))
        self.events += [
            replace(event, wave=state.wave, _after=after, _witnesses=witnesses) for event in events
        ]

    def _showing(self, event: Event, state: State, piece: int) -> Event:
        return (
            event
            if piece == codes.NO_PIECE
            else replace(event, card=self.program.card(state.card_of[piece]), _card_piece=piece)
        )

    def _turning(self, event: Event, state: State, cell: int) -> Event:
        color = self.program.card(state.card[cell]).colors[state.facing[cell]]
        return replace(event, cell=_name(cell), color=color, _shown_pieces=(state.piece[cell],))

    def _rolled(self, state: State, rule: int, faces: int, face: int) -> None:
        if face > faces:
            raise illegal(
                _(
                    "Roll {number} in `dice` is {face}, but that die has {faces} faces.",
                    number=state.rolls,
                    face=face,
                    faces=faces,
                )
            )
        self._tell(state, self._event("roll", self._cause(state, rule), amount=face, faces=faces))

    def _question(self, state: State, rule: int, kind: int, cell: int) -> Question:
        index, asking = state.questions_asked - 1, self.program.rules[rule]
        return Question(
            kind=codes.QUESTIONS[kind],
            player=self.program.players[state.asked_seat[index]],
            cell=_name(cell),
            options=tuple(members(state.asked_options[index])),
            rule=asking,
            action=self._action if asking.steps else None,
            rule_piece=self._cause(state, rule).piece,
        )

    def _judgement(self, state: State, won: bool) -> Event:
        attacker, defender, _victim, direction = state.registers[: registers.DIRECTION + 1]
        attack, defense, changes = self._measured[attacker, direction]
        strengths = (
            Strength(
                number,
                tuple(change for at, change in changes if at == cell),
                state.registers[total],
                boost_of(self.program.game, state, cell),
            )
            for number, cell, total in (
                (attack, attacker, registers.ATTACK),
                (defense, defender, registers.DEFENSE),
            )
        )
        duel = Duel(_name(attacker), _name(defender), grid.DIRECTIONS[direction], *strengths)
        kind = "capture" if won else "protect" if "protect" in self._held else "hold"
        if "cascade" in self._held:
            self._cascading.setdefault(duel.defender, self._held["cascade"])
        details = {
            "cell": duel.attacker,
            "other": duel.defender,
            "duel": duel,
            "causes": tuple(self._ways_there(attacker, defender, direction)),
            "_shown_pieces": (state.piece[attacker], state.piece[defender]),
        }
        return self._event(
            kind, self._held.get(kind, _Cause()), player=self.program.color(state.mover), **details
        )

    def _close_wave(self, state: State) -> None:
        self._tell_spared_neighbours(state)
        told: list[Event] = []
        for event in self._wave_events:
            is_first_of_attacker = not told or told[-1].cell != event.cell
            if is_first_of_attacker and state.wave > 1:
                told.append(
                    self._event(
                        "cascade", self._cascading[event.cell], player=event.player, cell=event.cell
                    )
                )
            told.append(event)
        if told:
            self._tell(state, *told)
        self._wave_events, self._aims = [], {}

    def _deed(self, state: State) -> Event:
        action, players = self._action, self.program.players
        order = (
            tuple(players[seat] for seat in state.order[: len(players)])
            if "order" in action.declared.shows
            else ()
        )
        cause = self._cause(state, state.rule)
        return self._event(
            action.verb,
            cause,
            amount=state.amount if "N" in action.declared.operands else 0,
            counter=action.counter,
            order=order,
        )

    def _deed_on_seat(self, state: State, seat: int) -> Event:
        action, event = self._action, self._deed(state)
        if action.counter and self.program.rule_set.holders_of(action.counter) == "match":
            return event
        actor = self.program.color(state.actor) if "actor" in action.declared.shows else None
        return replace(event, player=self.program.color(seat), actor=actor)

    def _deed_on_cell(self, state: State, cell: int, other: int) -> Event:
        word = self._action.declared
        seat = codes.NOBODY
        if word.is_for_one_player:
            seat = state.players
        elif "player" in word.shows:
            seat = state.actor
        event = replace(
            self._deed(state), player=self.program.color(seat), cell=_name(cell), other=_name(other)
        )
        if "color" in word.shows:
            return self._turning(event, state, cell)
        if "card" in word.shows:
            return self._showing(event, state, state.piece[cell])
        return (
            replace(event, kind="neutralize")
            if word.is_for_one_player and not event.player
            else event
        )
