"""Models as the plain data of their files."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .. import grid
from .ids import NONE
from .models import COLORS, Board, Card, Content, Deck, Destiny
from .rulebook import Rulebook
from .setup import Setup
from .start import Start
from .validation import FIRST_FORMAT, LATEST_FORMAT
from .yaml_writer import Line

Data = dict[str, Any]


def _given(**keys: Any) -> Data:
    return {key: value for key, value in keys.items() if value}


def format_for(cards: Iterable[Card]) -> int:
    return FIRST_FORMAT if all(card.copies for card in cards) else LATEST_FORMAT


def card_data(card: Card, deck_colors: Sequence[str] = COLORS) -> Line:
    return Line(
        _given(id=card.id, name=card.names.plain(), values=list(card.values), kind=card.kind)
        | ({"copies": card.copies} if card.copies != 1 else {})
        | _given(
            art=card.art, colors=list(card.colors) if card.colors != tuple(deck_colors) else None
        )
    )


def _content_data(content: Content) -> Data:
    return _given(
        id=content.id,
        name=content.names.plain(),
        text=content.text.plain(),
        rules=content.rules.text,
    )


def _deck_data(deck: Deck) -> Data:
    cards = [card_data(card, deck.colors) for card in deck.cards]
    return _content_data(deck) | {"colors": list(deck.colors), "cards": cards}


def destiny_data(destiny: Destiny) -> Data:
    return _content_data(destiny) | {"cell": grid.cell_name(destiny.cell)}


def _names(cells: Iterable[int]) -> list[str]:
    return [grid.cell_name(cell) for cell in sorted(cells)]


def board_data(board: Board) -> Data:
    terrain = {
        name: _names(cell for cell, its in board.terrain.items() if its == name)
        for name in dict.fromkeys(board.terrain.values())
    }
    return _given(area=grid.range_name(board.area), blocked=_names(board.blocked), terrain=terrain)


def _table_data(
    board: Board, hand_sizes: Mapping[int, int], head_start: Mapping[int, Sequence[int]]
) -> Data:
    points = {players: list(seats) for players, seats in head_start.items()}
    return _given(board=board_data(board), hands=dict(hand_sizes), head_start=points)


def _variant_data(rulebook: Rulebook) -> Data:
    """The first of the lineage holds every resolved key; the others keep their names and rules."""
    first, *others = rulebook.variants
    data = _content_data(first) | _table_data(
        rulebook.board, rulebook.hand_sizes, rulebook.head_start
    )
    data |= _given(teams=[list(team) for team in rulebook.teams])
    if playoff := rulebook.playoff:
        data["playoff"] = _table_data(playoff.board, playoff.hand_sizes, playoff.head_start)
    for variant in others:
        data = _content_data(variant) | {"extends": data}
    return data


def start_data(start: Start) -> Data:
    board = {}
    for cell, laid in sorted(start.board.items()):
        entry = Line(card=laid.card.id, owner=laid.owner)
        entry |= _given(facing=laid.facing != laid.owner and laid.facing, flips=laid.flips)
        board[grid.cell_name(cell)] = Line(entry | ({"age": laid.age} if laid.age != 1 else {}))
    return _given(
        board=board,
        counters={
            name: {grid.cell_name(cell): amount for cell, amount in cells.items()}
            for name, cells in start.counters.items()
        },
        to_move=start.to_move,
        turn=start.turn,
        round=start.round if start.round > 1 else None,
        awards=dict(start.awards),
    )


def saved_match_data(setup: Setup, moves: Iterable[object]) -> Data:
    """A match with all its content inline, so that no later change alters its replay."""
    rulebook = setup.rulebook
    knobs = {
        knob.name
        for destiny in setup.offer or (setup.destiny,)
        for knob in rulebook.rules_under(destiny).knobs
    }
    data = _given(
        format=format_for(setup.every_card), name=setup.name.plain(), players=list(setup.players)
    )
    data["seed"] = setup.seed
    data["hands"] = {color: [card.id for card in hand] for color, hand in setup.hands.items()}
    data |= start_data(setup.start)
    data["moves"] = [str(move) for move in moves]
    if setup.offer:
        data["offer"] = [destiny_data(destiny) for destiny in setup.offer]
    else:
        data["destiny"] = destiny_data(setup.destiny) if setup.destiny else NONE
    data["variant"] = _variant_data(rulebook)
    if rulebook.house_rules:
        data["with"] = [_content_data(house_rule) for house_rule in rulebook.house_rules]
    return data | _given(
        set={name: setting.value for name, setting in rulebook.settings.items() if name in knobs},
        deck=rulebook.deck and _deck_data(rulebook.deck),
    )
