"""A match as the plain data of its file."""

from collections.abc import Iterable, Mapping, Sequence

from ... import grid
from ..formats.dump import (
    Data,
    board_data,
    content_data,
    deck_data,
    destiny_data,
    given_keys,
)
from ..formats.validation import LATEST_FORMAT
from ..ids import NONE
from ..models import Board
from ..yaml.reader import LONGEST_LIST
from ..yaml.writer import Line
from .match_setup import Setup
from .rulebook import Rulebook
from .start import Start


def _table_data(
    board: Board, hand_sizes: Mapping[int, int], head_start: Mapping[int, Sequence[int]]
) -> Data:
    points = {players: list(seats) for players, seats in head_start.items()}
    return given_keys(board=board_data(board), hands=dict(hand_sizes), head_start=points)


def _variant_data(rulebook: Rulebook) -> Data:
    """The first of the lineage holds every resolved key; the others keep their names and rules."""
    first, *others = rulebook.variants
    data = content_data(first) | _table_data(
        rulebook.board, rulebook.hand_sizes, rulebook.head_start
    )
    data |= given_keys(teams=[list(team) for team in rulebook.teams])
    if playoff := rulebook.playoff:
        data["playoff"] = _table_data(playoff.board, playoff.hand_sizes, playoff.head_start)
    for variant in others:
        data = content_data(variant) | {"extends": data}
    return data


def start_data(start: Start) -> Data:
    board = {}
    for cell, laid in sorted(start.board.items()):
        entry = Line(card=laid.card.id, owner=laid.owner)
        entry |= given_keys(
            facing=laid.facing != laid.owner and laid.facing,
            flips=laid.flips,
            hidden=laid.is_hidden,
            boost=laid.boost,
        )
        lasted = {key: n for key, n in (("age", laid.age), ("rounds", laid.rounds)) if n != 1}
        board[grid.cell_name(cell)] = Line(entry | lasted)
    return given_keys(
        board=board,
        counters={name: dict(amounts) for name, amounts in start.counters.items()},
        to_move=start.to_move,
        turn=start.turn,
        round=start.round if start.round > 1 else None,
        awards=dict(start.awards),
    )


def saved_match_data(setup: Setup, moves: Iterable[object], rolls: Sequence[int]) -> Data:
    """A match with all its content inline, so that no later change alters its replay."""
    rulebook = setup.rulebook
    knobs = {
        name
        for rules in map(rulebook.rules_under, setup.offer or (setup.destiny,))
        for knob in rules.knobs
        for name in rules.glossary.spellings(knob.name)
    }
    data = given_keys(format=LATEST_FORMAT, name=setup.name.plain(), players=list(setup.players))
    data["seed"] = setup.seed
    data["hands"] = {color: [card.id for card in hand] for color, hand in setup.hands.items()}
    data["pile"] = [card.id for card in setup.pile]
    data |= given_keys(dice=[*rolls, *setup.dice[len(rolls) :]][:LONGEST_LIST])
    data |= start_data(setup.start)
    data["moves"] = [str(move) for move in moves]
    if setup.offer:
        data["offer"] = [destiny_data(destiny) for destiny in setup.offer]
    else:
        data["destiny"] = destiny_data(setup.destiny) if setup.destiny else NONE
    data["variant"] = _variant_data(rulebook)
    if rulebook.house_rules:
        data["with"] = [content_data(house_rule) for house_rule in rulebook.house_rules]
    return data | given_keys(
        set={name: setting.value for name, setting in rulebook.settings.items() if name in knobs},
        deck=rulebook.deck and deck_data(rulebook.deck),
    )
