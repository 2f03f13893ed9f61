"""A match, as an immutable value."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from .. import grid
from ..content.formats.load import outside_board
from ..content.models import COLORS, Card, Destiny, color_name
from ..content.setup.match_setup import Setup
from ..content.setup.saved_match import saved_match_data
from ..content.yaml.writer import to_yaml
from ..errors import quoted, with_suggestion
from ..i18n import _, one_of
from ..language.ruleset import Rule
from .compiler import compile_match, starting_position
from .core.codes import PLAYS_PER_SLOT
from .core.masks import has, members
from .events import Event, rule_source
from .moves import Move, illegal, parse_move
from .narrator import Question
from .seeing import Sight
from .turn_state import TurnState
from .views import BoardCard, Scene, hands_of, scene_of


@dataclass(frozen=True)
class View:
    """What one player may see. A hand that is hidden from them is None, and a face-down card is blank."""

    board: Mapping[str, BoardCard]
    scores: Mapping[str, int]
    hands: Mapping[str, tuple[Card, ...] | None]
    hand_sizes: Mapping[str, int]
    pile_size: int = 0


@dataclass(frozen=True, eq=False, repr=False)
class Match:
    """A match at one moment. `play` returns the next moment and leaves this one as it is."""

    _setup: Setup
    _turn: TurnState
    destiny: Destiny | None
    offer: tuple[Destiny, ...] = ()
    """The destinies still on offer in the draft."""
    events: tuple[Event, ...] = ()
    """What the last move caused."""
    previous: Match | None = None
    moves: tuple[Move, ...] = ()

    def __repr__(self) -> str:
        return f"<Match after {len(self.moves)} moves, scores {dict(self.scores)}>"

    @property
    def players(self) -> tuple[str, ...]:
        """The players' colours, in turn order."""
        return self._setup.players

    @property
    def finished(self) -> bool:
        return bool(self._turn.position.finished)

    @property
    def to_move(self) -> str | None:
        if self.offer:
            return self.players[len(self.moves)]
        if self._question:
            return self._question.player
        return None if self.finished else self.players[self._turn.position.mover]

    @property
    def winners(self) -> tuple[str, ...]:
        return self._turn.leaders if self.finished else ()

    @property
    def board(self) -> Mapping[str, BoardCard]:
        return dict(self._scene.board)

    @property
    def scores(self) -> Mapping[str, int]:
        return dict(self._scene.scores)

    @property
    def hands(self) -> Mapping[str, tuple[Card, ...]]:
        return hands_of(self._turn.program, self._turn.position)

    @property
    def pile(self) -> tuple[Card, ...]:
        """From the top. No player may see its order."""
        return self._setup.pile[self._turn.position.top_of_pile - len(self._setup.cards_in_play) :]

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.offer:
            return tuple(Move("remove", destiny.id) for destiny in self.offer)
        if self._question:
            return tuple(
                self._answer_move(self._question, option) for option in self._question.options
            )
        if self.to_move is None:
            return ()
        plays = (
            Move("play", card.id, grid.cell_name(cell))
            for card, cells in zip(self.hands[self.to_move], self._turn.plays[0], strict=True)
            for cell in members(cells)
        )
        return tuple(dict.fromkeys(plays))

    def play(self, move: Move | str) -> Match:
        """The match after a move. An illegal one raises `IllegalMove`, which says why."""
        move = parse_move(str(move))
        if self.finished:
            raise illegal(_("The match is over, so {move} cannot be played.", move=quoted(move)))
        if self.offer or self._question:
            self._check_choice(move)
        if self.offer:
            return self._after_removing(move)
        if self._question:
            turn = TurnState.worked_out(
                self._turn.program, self._turn.turn_start, *decision_of(self, move)
            )
            return self._next(move, turn, turn.events[len(self._turn.events) :])
        turn = TurnState.worked_out(
            self._turn.program, self._turn.position, *decision_of(self, move)
        )
        return self._next(move, turn, turn.events)

    def view(self, player: str | None) -> View:
        """What this player sees or, for None, what an onlooker sees."""
        is_open = self._turn.program.game.open_hands
        hands = self.hands
        return View(
            dict(sight_of(self, player).scene.board),
            self.scores,
            {color: hand if is_open or color == player else None for color, hand in hands.items()},
            {color: len(hand) for color, hand in hands.items()},
            len(self.pile),
        )

    def to_yaml(self) -> str:
        """A saved game: it holds all its content, so it replays the same in any workspace."""
        return to_yaml(match_data(self))

    def to_dict(self) -> dict[str, Any]:
        """The state that `rulespec replay --json` prints."""
        return {
            "board": {
                cell: {"card": laid.card.id, "owner": laid.owner, "facing": laid.facing}
                | ({"hidden": True} if laid.hidden else {})
                | ({"boost": laid.boost} if laid.boost else {})
                for cell, laid in self.board.items()
            },
            "counters": {name: dict(cells) for name, cells in self._scene.counters.items()},
            "hands": {color: [card.id for card in hand] for color, hand in self.hands.items()},
            "pile": [card.id for card in self.pile],
            "blocked": list(self._scene.blocked),
            "scores": self.scores,
            "destiny": self.destiny.id if self.destiny else None,
            "to_move": self.to_move,
            "legal": [str(move) for move in self.legal_moves],
            "finished": self.finished,
            "winners": list(self.winners),
        }

    @property
    def _question(self) -> Question | None:
        return self._turn.question

    @cached_property
    def _scene(self) -> Scene:
        return scene_of(self._turn.program, self._turn.position)

    @cached_property
    def _sights(self) -> dict[str | None, Sight]:
        return {}

    def _answer_move(self, question: Question, option: int) -> Move:
        if question.kind == "face":
            return Move("face", COLORS[option])
        if question.kind == "may":
            return Move("yes" if option else "no")
        if question.kind == "discard":
            return Move("discard", self.hands[question.player][option].id)
        if question.is_about_players:
            return Move("choose", self.players[option])
        return Move("choose", cell=grid.cell_name(option))

    def _next(self, move: Move, turn: TurnState, events: tuple[Event, ...]) -> Match:
        events += _ending(self._setup, turn)
        return replace(self, _turn=turn, events=events, previous=self, moves=(*self.moves, move))

    def _after_removing(self, move: Move) -> Match:
        removed = self.offer[self.legal_moves.index(move)]
        offer = tuple(destiny for destiny in self.offer if destiny is not removed)
        event = Event("draft", player=self.to_move, destiny=removed)
        if len(offer) > 1:
            return replace(self._next(move, self._turn, (event,)), offer=offer)
        turn = _opened(self._setup, offer[0])
        fate = Event("destiny", cell=grid.cell_name(offer[0].cell), destiny=offer[0])
        return replace(
            self._next(move, turn, (event, fate, *turn.events)), offer=(), destiny=offer[0]
        )

    def _check_choice(self, move: Move) -> None:
        if move not in self.legal_moves:
            raise illegal(
                _(
                    "{move} cannot be played now. {player} must answer {choices}.",
                    move=quoted(move),
                    player=self._mover_name,
                    choices=one_of(map(quoted, self.legal_moves)),
                )
            )

    @property
    def _mover_name(self) -> str:
        return color_name(self.to_move or "").capitalize()

    def _slots_of(self, card_id: str) -> list[int]:
        hand = self.hands[self.to_move or ""]
        return [slot for slot, card in enumerate(hand) if card.id == card_id]

    def _slot_and_cell(self, move: Move) -> tuple[int, int]:
        if move.verb != "play":
            message = _(
                "{move} cannot be played now. {player} must play a card.",
                move=quoted(move),
                player=self._mover_name,
            )
            raise illegal(message)
        slots, cell = self._slots_of(move.subject), grid.parse_cell(move.cell)
        if not slots:
            message = _(
                "{player} does not hold {card}.", player=self._mover_name, card=quoted(move.subject)
            )
            held = (card.id for card in self.hands[self.to_move or ""])
            raise illegal(with_suggestion(message, move.subject, held))
        if cell is None or cell not in self._setup.rulebook.board.area:
            raise illegal(outside_board(move.cell, self._setup.rulebook.board.area))
        for slot in slots:
            if has(self._turn.plays[0][slot], cell):
                return slot, cell
        if rule := forbidden_cells(self, move.subject).get(grid.cell_name(cell)):
            raise illegal(
                _(
                    "{move} is forbidden by {source}: {rule}.",
                    move=quoted(move),
                    source=rule_source(rule := sight_of(self, self.to_move).telling(rule)),
                    rule=quoted(rule.origin.spelt if rule else "?"),
                )
            )
        if has(self._turn.position.occupied, cell):
            raise illegal(_("{cell} already holds a card.", cell=quoted(move.cell)))
        raise illegal(_("{cell} is blocked.", cell=quoted(move.cell)))


def start_match(setup: Setup) -> Match:
    if setup.offer:
        program = compile_match(setup, None)
        position = starting_position(setup, program)
        return Match(setup, TurnState(program, position, position), None, setup.offer)
    turn = _opened(setup, setup.destiny)
    return Match(setup, turn, setup.destiny, events=turn.events + _ending(setup, turn))


def sight_of(match: Match, viewer: str | None) -> Sight:
    return match._sights.setdefault(viewer, Sight(match, viewer))


def match_data(match: Match) -> dict[str, Any]:
    rolls = [event.amount for moment in history(match) for event in moment.events if event.faces]
    return saved_match_data(match._setup, match.moves, rolls)


def setup_of(match: Match) -> Setup:
    """For the rest of the package. Like `turn_state_of`, it is no part of the public API."""
    return match._setup


def turn_state_of(match: Match) -> TurnState:
    return match._turn


def scene_now(match: Match) -> Scene:
    return match._scene


def decision_of(match: Match, move: Move) -> tuple[int, tuple[int, ...]]:
    """A move as the core takes it: the turn's play, and every answer since."""
    if question := match._question:
        return match._turn.play, (
            *match._turn.answers,
            question.options[match.legal_moves.index(move)],
        )
    slot, cell = match._slot_and_cell(move)
    return slot * PLAYS_PER_SLOT + cell, ()


def history(match: Match) -> list[Match]:
    """Every moment of a match, from its start to now."""
    moments = [match]
    while earlier := moments[-1].previous:
        moments.append(earlier)
    return moments[::-1]


def forbidden_cells(match: Match, card_id: str) -> dict[str, Rule]:
    """The rule that keeps a card of the mover's off each free cell where it may not go."""
    allowed, struck = match._turn.plays
    slots = match._slots_of(card_id)
    return {
        grid.cell_name(cell): rule
        for (slot, cell), rule in struck.items()
        if slot == slots[0] and not any(has(allowed[other], cell) for other in slots)
    }


def is_tied(match: Match) -> bool:
    return _spans_teams(match._setup, match.winners)


def _spans_teams(setup: Setup, players: tuple[str, ...]) -> bool:
    return len({setup.rulebook.team_of(setup.players.index(color)) for color in players}) > 1


def _opened(setup: Setup, destiny: Destiny | None) -> TurnState:
    program = compile_match(setup, destiny)
    return TurnState.opened(
        program, starting_position(setup, program), setup.start.turn is not None
    )


def _ending(setup: Setup, turn: TurnState) -> tuple[Event, ...]:
    if not turn.position.finished:
        return ()
    is_one_team = len(turn.leaders) > 1 and not _spans_teams(setup, turn.leaders)
    return (*turn.outcome[1], Event("team end" if is_one_team else "end", winners=turn.leaders))
