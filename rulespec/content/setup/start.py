"""The hands and the position that a match file lays out before the first move."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ... import grid
from ...errors import Mistake, quoted, with_suggestion
from ...i18n import _
from ..ids import BY_VALUES, normal_id
from ..models import COLORS, Card, Deck
from ..yaml.nodes import Node
from .rulebook import Rulebook

_HELD_BY = {"match": ("match",), **dict.fromkeys(COLORS, ("players",))}


@dataclass(frozen=True)
class LaidCard:
    card: Card
    owner: str | None
    facing: str
    flips: int = 0
    age: int = 1
    is_hidden: bool = False
    boost: int = 0
    rounds: int = 1


@dataclass(frozen=True)
class Start:
    board: Mapping[int, LaidCard] = field(default_factory=dict)
    counters: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # by holder
    awards: Mapping[str, int] = field(default_factory=dict)
    to_move: str | None = None
    turn: int | None = None  # given only for a match under way
    round: int = 1

    @property
    def first_turn(self) -> int:
        return self.turn or len(self.board) + 1


def card_by_values(name: str, deck: Deck | None) -> Card | None:
    """The card that a name such as `8-3-6-2/land` stands for."""
    found = BY_VALUES.fullmatch(name)
    if found is None:
        return None
    values = tuple(int(number) for number in found.groups()[:4])
    card = Card(normal_id(name), values, deck.colors if deck else COLORS, found[5] or "")
    # It looks like the deck's card with those numbers, but `5-5-5-5` is meant as no card at all.
    for twin in deck.cards if deck and (card.kind or len(set(values)) > 1) else ():
        if (twin.values, twin.colors, twin.kind) == (
            values,
            card.colors,
            card.kind,
        ) and not twin.rules.text:
            return replace(twin, id=card.id, copies=1, text=card.text)
    return card


class StartReader:
    def __init__(self, node: Node, rulebook: Rulebook, players: tuple[str, ...]) -> None:
        self.node, self.rulebook, self.players = node, rulebook, players
        self.cards = {card.id: card for card in rulebook.deck.cards} if rulebook.deck else {}
        self.mistakes: list[Mistake] = []

    def hands(self) -> dict[str, tuple[Card, ...]]:
        return {
            color: tuple(map(self._card, hand.value))
            for color, hand in self._by_color("hands").items()
        }

    def pile(self) -> tuple[Card, ...] | None:
        return tuple(map(self._card, self.node.items("pile"))) if self.node.child("pile") else None

    def start(self) -> Start:
        board = {}
        for name, entry in self.node.entries("board").items():
            (cell,) = grid.parse_range(name)
            if fault := self.rulebook.cell_fault(cell):
                self.mistakes.append(self.node.value["board"].keys[name].mistake(fault))
            card, owner = self._card(entry.value["card"]), self._player(entry.value["owner"])
            facing = entry.get("facing", owner or card.colors[0])
            board[cell] = LaidCard(
                card,
                owner,
                facing,
                entry.get("flips", 0),
                entry.get("age", 1),
                entry.get("hidden", False),
                entry.get("boost", 0),
                entry.get("rounds", 1),
            )
        return Start(
            board=board,
            counters={
                name: {holder: n for holder, n in cells.items() if n}
                for name, cells in self.node.get("counters", {}).items()
            },
            awards={color: points.value for color, points in self._by_color("awards").items()},
            to_move=self._player(self.node.child("to_move")),
            turn=self.node.get("turn"),
            round=self.node.get("round", 1),
        )

    def check_counters(self, holders: Mapping[str, str], start: Start) -> None:
        for name, amounts in self.node.entries("counters").items():
            if name not in holders:
                message = with_suggestion(
                    _("There is no counter {name}.", name=quoted(name)), name, holders
                )
                self.mistakes.append(self.node.value["counters"].keys[name].mistake(message))
                continue
            for holder, key in amounts.keys.items():
                cell = grid.parse_cell(holder)
                if holders[name] not in _HELD_BY.get(holder, ("cards", "cells")):
                    message = _(
                        "{name} is a counter on {holders}, so {holder} cannot have it.",
                        name=quoted(name),
                        holders=quoted(holders[name]),
                        holder=quoted(holder),
                    )
                    self.mistakes.append(key.mistake(message))
                elif cell is None:
                    if holder in COLORS:
                        self._check_seated(holder, key)
                elif cell not in self.rulebook.board.area:
                    self.mistakes.append(key.mistake(self.rulebook.cell_fault(cell) or ""))
                elif holders[name] == "cards" and cell not in start.board:
                    message = _(
                        "{name} is a counter on cards, and {cell} has no card.",
                        name=quoted(name),
                        cell=holder,
                    )
                    self.mistakes.append(key.mistake(message))

    def _by_color(self, key: str) -> dict[str, Node]:
        entries = self.node.entries(key)
        for color in entries:
            self._check_seated(color, self.node.value[key].keys[color])
        return entries

    def _player(self, node: Node | None) -> str | None:
        if node is None or node.value is None:
            return None
        self._check_seated(node.value, node)
        return str(node.value)

    def _check_seated(self, color: str, node: Node) -> None:
        if color not in self.players:
            message = _("{color} is not in this match. Add it to `players`.", color=quoted(color))
            self.mistakes.append(node.mistake(message))

    def _card(self, node: Node) -> Card:
        card = self.cards.get(normal_id(node.value)) or card_by_values(
            node.value, self.rulebook.deck
        )
        if card:
            return card
        message = _(
            "The deck has no card {id}. Give a card's id, or its four numbers, as in `8-3-6-2`.",
            id=quoted(node.value),
        )
        self.mistakes.append(node.mistake(with_suggestion(message, node.value, self.cards)))
        return Card(node.value, (0, 0, 0, 0))
