"""Builds the core's `Game`, and its first position, from a set-up and its checked rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from .. import grid
from ..content.models import COLORS, Board, Card, Destiny
from ..content.setup.match_setup import Setup
from ..language.checker.cost import Workload
from ..language.ruleset import Rule, RuleSet, Step
from ..language.words.word import Trait
from .assembler import Assembler
from .core import codes
from .core.board import put_card, set_facing
from .core.hands import add_to_hand, take_from_pile
from .core.layout import blank
from .core.masks import Mask, mask_of, only
from .core.state import Game, Position, State, snapshot
from .rule_tables import add_rules
from .shortcuts import note_plain_duels, note_plain_turning, note_spoiled_shortcuts


@dataclass(frozen=True, eq=False)
class Program:
    """A game for the core, and the way back from its numbers to rules, cards and colours."""

    game: Game
    rule_set: RuleSet
    rules: tuple[Rule, ...]
    steps: tuple[Step, ...]
    cards: tuple[Card, ...]  # card 1 is the first
    number_of: dict[str, int]
    players: tuple[str, ...]
    workload: Workload
    playable: Mask
    destiny_cell: int

    @property
    def work_per_turn(self) -> int:
        return self.workload.per_usual_turn

    def card(self, number: int) -> Card:
        return self.cards[number - 1]

    def color(self, seat: int) -> str | None:
        return None if seat == codes.NOBODY else self.players[seat]


def compile_match(
    setup: Setup, destiny: Destiny | None, rule_set: RuleSet | None = None
) -> Program:
    rule_set = rule_set or setup.rulebook.rules_under(destiny)
    board, game = setup.rulebook.board, Game()
    texts = {"": 0}

    def text_code(text: str) -> int:
        return texts.setdefault(text, len(texts))

    game.lowest_wins = int(bool(rule_set.of_kind("lowest wins")))
    game.open_hands = int(bool(rule_set.of_kind("open hands")))
    lay_out_board(game, board, wraps=bool(rule_set.of_kind("wrap board")))
    for cell, terrain in board.terrain.items():
        game.terrain[cell] = text_code(terrain)
    _seat_players(game, setup)
    _add_cards(game, setup, text_code)
    # By all the rules, so that a game without one of them has the same pieces.
    traits = setup.rulebook.rules_under(destiny).traits
    has_pile = Trait.PILE in traits
    game.piece_count = len(setup.cards_in_play) + (len(setup.pile) if has_pile else 0)
    game.dice, game.dice_count = list(setup.dice), len(setup.dice)
    game.has_chance = int(any(laid.is_hidden for laid in setup.start.board.values()))
    counters = [counter.name for counter in rule_set.counters]
    game.counter_count = len(counters)
    game.card_counters = mask_of(i for i, c in enumerate(rule_set.counters) if c.holders == "cards")

    if Trait.BOOSTS in traits or any(laid.boost for laid in setup.start.board.values()):
        game.boost_row = _add_card_counter(game)
    if Trait.DATES in traits:
        game.round_row = _add_card_counter(game)
    destiny_cell = destiny.cell if destiny else codes.NOWHERE
    playable = mask_of(board.playable - {destiny_cell})
    fixed = (
        {} if Trait.RESHAPES in rule_set.traits else {"board": playable, "destiny": destiny_cell}
    )
    number_of = {card.id: number for number, card in enumerate(setup.every_card, 1)}
    rules = add_rules(game, rule_set, number_of, Assembler(game, fixed, counters, text_code))
    note_plain_duels(game, rule_set)
    note_spoiled_shortcuts(game, rule_set, rules)
    note_plain_turning(game, rule_set, playable, destiny_cell)
    return Program(
        game=game,
        rule_set=rule_set,
        rules=tuple(rules),
        steps=tuple(step for rule in rules for step in rule.steps),
        cards=setup.every_card,
        number_of=number_of,
        players=setup.players,
        workload=setup.rulebook.workload(rule_set, setup.largest_hand),
        playable=playable,
        destiny_cell=destiny_cell,
    )


def _add_card_counter(game: Game) -> int:
    game.card_counters |= only(game.counter_count)
    game.counter_count += 1
    return game.counter_count - 1


def _add_cards(game: Game, setup: Setup, text_code: Callable[[str], int]) -> None:
    cards, in_deck = setup.every_card, setup.rulebook.deck.cards if setup.rulebook.deck else ()
    game.card_count = len(cards) + 1
    game.copies_in_deck = [
        0,
        *(card.copies for card in in_deck),
        *[0] * (len(cards) - len(in_deck)),
    ]
    game.printed_numbers = [0, *(int.from_bytes(card.values, "little") for card in cards)]
    game.facing_for_color = [[0] * 4, *([c.colors.index(color) for color in COLORS] for c in cards)]
    game.texts = [[0, 0], *([text_code(card.id), text_code(card.kind)] for card in cards)]


def lay_out_board(game: Game, board: Board, wraps: bool) -> None:
    rows, columns = grid.rows_and_columns(board.area)

    def cells(some_rows: Iterable[int], some_columns: Sequence[int]) -> int:
        return mask_of(row * grid.SIDE + column for row in some_rows for column in some_columns)

    def beside(cell: int, down: int, across: int, wrapping: bool) -> int:
        row, column = cell // grid.SIDE + down, cell % grid.SIDE + across
        if wrapping:
            row = rows[(row - rows[0]) % len(rows)]
            column = columns[(column - columns[0]) % len(columns)]
        other = row * grid.SIDE + column
        return other if row in rows and column in columns and other != cell else codes.NOWHERE

    ends = [(line[0], line[-1]) for line in (rows, columns)]
    game.area, game.corners = mask_of(board.area), cells(*ends)
    game.border = cells(ends[0], columns) | cells(rows, ends[1])
    game.center = cells(
        *((line[(len(line) - 1) // 2], line[len(line) // 2]) for line in (rows, columns))
    )
    for cell in board.area:
        game.unwrapped_step[cell] = [beside(cell, *step, False) for step in grid.STEPS]
        game.step[cell] = steps = [beside(cell, *step, wraps) for step in grid.STEPS]
        game.around[cell] = [
            mask_of({*some} - {codes.NOWHERE})
            for some in (steps[: codes.SIDES], steps[codes.SIDES :])
        ]
        game.touched[cell] = [0]
        for other in steps[: codes.SIDES]:
            game.touched[cell] += [mask | only(other) for mask in game.touched[cell]]
        game.lines[cell] = [cells([cell // grid.SIDE], columns), cells(rows, [cell % grid.SIDE])]


def _seat_players(game: Game, setup: Setup) -> None:
    count = game.player_count = len(setup.players)
    head_start = setup.rulebook.head_start.get(count, [0] * count)
    for seat in range(count):
        game.team[seat] = mask_of(setup.rulebook.team_of(seat))
        game.head_start[seat] = -head_start[seat] if game.lowest_wins else head_start[seat]


def starting_position(setup: Setup, program: Program) -> Position:
    """Pieces are numbered through the hands, then the board, then the pile."""
    start, game = setup.start, program.game
    state = blank(State, game)
    state.turn, state.round, state.order = start.first_turn, start.round, list(range(codes.NOBODY))
    state.playable, state.destiny, state.dice_seed = (
        program.playable,
        program.destiny_cell,
        setup.seed % 2**62,
    )
    state.opener = setup.players.index(start.to_move) if start.to_move else codes.NOBODY
    state.card_of = [program.number_of[card.id] for card in (*setup.cards_in_play, *setup.pile)][
        : game.piece_count
    ]
    for seat, color in enumerate(setup.players):
        for _card in setup.hands[color]:
            add_to_hand(state, seat, take_from_pile(state))
        state.color[seat] = COLORS.index(color)
        state.awards[seat] = start.awards.get(color, 0)
    for cell, laid in sorted(start.board.items()):
        put_card(
            game,
            state,
            cell,
            take_from_pile(state),
            setup.players.index(laid.owner) if laid.owner else codes.NOBODY,
        )
        state.hidden |= laid.is_hidden << cell
        state.is_shown[state.piece[cell]] = int(not laid.is_hidden)
        set_facing(state, cell, laid.card.colors.index(laid.facing))
        state.flips[cell] = laid.flips
        state.placed_on_turn[cell] = state.turn - laid.age
        if laid.boost:
            state.counters[game.boost_row][cell] = laid.boost
        if game.round_row != codes.NO_ROW:
            state.counters[game.round_row][cell] = state.round - laid.rounds
    places = {"match": codes.THE_MATCH} | {color: seat for seat, color in enumerate(setup.players)}
    for amounts, counter in zip(state.counters, program.rule_set.counters, strict=False):
        for holder, amount in start.counters.get(counter.name, {}).items():
            amounts[places[holder] if holder in places else min(grid.parse_range(holder))] = amount
    return snapshot(game, state)
