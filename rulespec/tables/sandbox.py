"""A match that follows a draft: when the rules change, the same moves are played again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from .. import grid
from ..bots.players import NAMED_BOTS, choose_move
from ..content.library import Library
from ..content.models import Content
from ..content.source import Source
from ..content.start import LaidCard, Start
from ..content.writers import start_data
from ..content.yaml_reader import read_document
from ..content.yaml_writer import Line, to_yaml
from ..engine.match import Match, history, scene_now, stage_of
from ..engine.moves import Move, parse_move
from ..engine.replay import play_plan, scenario_plan
from ..errors import IllegalMove

Data = dict[str, Any]
_GREEDY = NAMED_BOTS["greedy"]
_ANSWERS = ("face", "choose", "yes", "no")


@dataclass
class Sandbox:
    """`layout` has the keys of a match file that set it up. `moves` outlive rules that refuse them."""

    layout: Data
    moves: list[Move] = field(default_factory=list)
    match: Match | None = None
    moves_refused: int = 0
    # The same moves under the rules before the last change.
    before: Match | None = None
    _played_under: object = None

    @classmethod
    def of_scenario(cls, scenario: Data) -> "Sandbox":
        layout = {k: value for k, value in scenario.items() if k not in ("name", "moves", "expect")}
        return cls(layout, [parse_move(str(move)) for move in scenario.get("moves") or ()])

    @property
    def is_laid_out(self) -> bool:
        return "hands" in self.layout

    def follow(self, library: Library, content: Content, extras: Data) -> Match:
        """The match under the content as it stands. `extras` are keys that every layout gets."""
        under = (content, extras | self.layout)
        if self.match is None or under != self._played_under:
            document = read_document(Source("", to_yaml(extras | self.layout)))
            start = play_plan(library, scenario_plan(library, document, content))
            is_same_start = (
                isinstance(self._played_under, tuple) and self._played_under[1] == under[1]
            )
            self.before = self.match if is_same_start else None
            self.match, self.moves_refused = _replayed(start, self.moves)
            self._played_under = under
        return self.match

    def go_to(self, match: Match) -> None:
        self.match, self.moves, self.moves_refused, self.before = match, list(match.moves), 0, None

    def play_bots(self, turns: int) -> None:
        match = self.match
        assert match is not None
        last_turn = stage_of(match).position.turn + turns
        while not match.finished and (
            stage_of(match).position.turn < last_turn or stage_of(match).question
        ):
            match = match.play(choose_move(match, _GREEDY))
        self.go_to(match)

    def changed_cells(self) -> set[str]:
        """The cells that the last change of rules left otherwise, after as many plays."""
        if self.before is None or self.match is None:
            return set()
        turn = min(stage_of(match).position.turn for match in (self.before, self.match))
        old, new = (
            _outcomes([m for m in history(match) if stage_of(m).position.turn <= turn][-1])
            for match in (self.before, self.match)
        )
        return {cell for cell in {*old, *new} if old.get(cell) != new.get(cell)}


def _replayed(match: Match, moves: Sequence[Move]) -> tuple[Match, int]:
    """Answers to questions that are gone are skipped, and a bot answers the new ones."""
    for index, move in enumerate(moves):
        while move.verb == "play" and (stage_of(match).question or match.offer):
            match = match.play(choose_move(match, _GREEDY))
        try:
            match = match.play(move)
        except IllegalMove:
            if move.verb == "play":
                return match, sum(later.verb == "play" for later in moves[index:])
    return match, 0


def _outcomes(match: Match) -> dict[str, object]:
    scene = scene_now(match)
    cards = {c: (x.card.id, x.owner, x.facing, x.values, x.worth) for c, x in scene.board.items()}
    return {
        cell: (cards.get(cell), {n: at[cell] for n, at in scene.counters.items() if cell in at})
        for cell in {*cards, *(cell for at in scene.counters.values() for cell in at)}
    }


def turn_start(match: Match) -> Match:
    """The moment before the last card was played."""
    moment = match
    while moment.previous and moment.moves[-1].verb in _ANSWERS:
        moment = moment.previous
    return moment.previous if moment.previous and moment.moves[-1].verb == "play" else moment


def layout_of(match: Match) -> Data:
    """The keys of a match file that starts where this match stands between two turns."""
    while match.previous and (match.finished or stage_of(match).question):
        match = turn_start(match)
    position, scene = stage_of(match).position, scene_now(match)

    def cell(name: str) -> int:
        return min(grid.parse_range(name))

    is_under_way = any(move.verb == "play" for move in match.moves) or bool(match.board)
    start = Start(
        board={
            cell(name): LaidCard(x.card, x.owner, x.facing, x.flips, x.age)
            for name, x in scene.board.items()
        },
        counters={
            name: {cell(at): n for at, n in cells.items()} for name, cells in scene.counters.items()
        },
        awards={color: n for color, n in zip(match.players, position.awards, strict=False) if n},
        to_move=match.players[position.next_seat],
        turn=position.turn,
        round=position.round,
    )
    hands = {color: [card.id for card in hand] for color, hand in match.hands.items()}
    return {"players": list(match.players), "hands": hands} | (
        start_data(start) if is_under_way else {}
    )


def expectation(start: Match, end: Match) -> Data:
    """What the moves changed and what they attacked in vain, as a scenario's `expect`."""
    before, after = start.to_dict(), end.to_dict()
    events = [event for moment in history(end)[len(start.moves) + 1 :] for event in moment.events]
    attacked = {event.other for event in events if event.duel}
    board = {
        cell: Line(after["board"][cell]) if cell in after["board"] else None
        for cell in {**before["board"], **after["board"]}
        if cell in attacked or before["board"].get(cell) != after["board"].get(cell)
    }
    expect = {"board": board, "counters": after["counters"], "scores": after["scores"]}
    expect |= {"winners": after["winners"]} if end.finished else {"to_move": after["to_move"]}
    if any(event.kind == "pass hands" for event in events):
        expect["hands"] = after["hands"]
    if stage_of(end).program.rule_set.of_kind("forbid") and len(after["legal"]) <= 24:
        expect["legal"] = after["legal"]
    return {key: value for key, value in expect.items() if value}


def as_scenario(sandbox: Sandbox, extras: Data) -> Data:
    """A layout with all its moves or, from a dealt match, just the last turn."""
    match = sandbox.match
    assert match is not None
    start = history(match)[0] if sandbox.is_laid_out else turn_start(match)
    layout = extras | (sandbox.layout if sandbox.is_laid_out else layout_of(start))
    with suppress(KeyError):
        del layout["seed"]
    moves = [str(move) for move in match.moves[len(start.moves) :]]
    return layout | {"moves": moves, "expect": expectation(start, match)}
