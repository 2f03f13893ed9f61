"""Builds the core's `Game` from a set-up and its checked rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .. import grid
from ..content.models import COLORS, Board, Card, Destiny
from ..content.setup.match_setup import Setup
from ..language.checker.cost import Workload
from ..language.ruleset import Action, Rule, RuleSet
from .assembler import Assembler
from .core import codes
from .core.masks import mask_of
from .core.operations import ADJACENT, CARD_FACTS, DIAGONAL
from .core.state import Game, Position

_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))
_DIAGONALS = ((-1, 1), (1, 1), (1, -1), (-1, -1))
_DIFFERS_BY_CARD = {"slot", "score", *CARD_FACTS, *grid.DIRECTIONS}


@dataclass(frozen=True, eq=False)
class Program:
    """A game for the core, and the way back from its numbers to rules, cards and colours."""

    game: Game
    rule_set: RuleSet
    rules: tuple[Rule, ...]
    actions: tuple[Action, ...]
    cards: tuple[Card, ...]  # card 1 is the first
    number_of: dict[str, int]
    players: tuple[str, ...]
    work_per_turn: int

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

    playable = board.playable - {destiny.cell} if destiny else board.playable
    game.playable = mask_of(playable)
    game.lowest_wins = int(bool(rule_set.of_kind("lowest wins")))
    game.open_hands = int(bool(rule_set.of_kind("open hands")))
    _lay_out_board(game, board, wraps=bool(rule_set.of_kind("wrap board")))
    for cell in board.area:
        row, column = divmod(cell, grid.SIDE)
        game.cell_facts[cell] = [row + 1, column + 1, text_code(board.terrain.get(cell, ""))]
    _seat_players(game, setup)

    cards = setup.every_card
    in_deck = setup.rulebook.deck.cards if setup.rulebook.deck else ()
    game.card_count = len(cards) + 1
    game.copies_in_deck = [
        0,
        *(card.copies for card in in_deck),
        *[0] * (len(cards) - len(in_deck)),
    ]
    game.numbers = [[0] * 4, *(list(card.values) for card in cards)]
    game.facing_for_color = [[0] * 4, *([c.colors.index(color) for color in COLORS] for c in cards)]
    game.card_facts = [[0] * len(CARD_FACTS)] + [
        [text_code(c.id), text_code(c.kind), sum(c.values), max(c.values), min(c.values)]
        for c in cards
    ]

    fixed = _regions(board) | {
        "board": game.playable,
        "destiny": destiny.cell if destiny else codes.NOWHERE,
        "players": mask_of(range(game.player_count)),
    }
    counters = [counter.name for counter in rule_set.counters]
    game.counter_count = len(counters)
    game.card_counters = mask_of(i for i, c in enumerate(rule_set.counters) if c.on_cards)
    rules = [rule for kind in codes.RULE_KINDS for rule in rule_set.of_kind(kind)]
    _assemble(game, rules, Assembler(board.area, fixed, counters, text_code))
    return Program(
        game=game,
        rule_set=rule_set,
        rules=tuple(rules),
        actions=tuple(action for rule in rules for action in rule.actions),
        cards=cards,
        number_of={card.id: number for number, card in enumerate(cards, 1)},
        players=setup.players,
        work_per_turn=Workload(rule_set, len(playable), setup.largest_hand).per_turn,
    )


def _regions(board: Board) -> dict[str, int]:
    rows, columns = grid.rows_and_columns(board.area)

    def cells(some_rows: Iterable[int], some_columns: Sequence[int]) -> int:
        return mask_of(row * grid.SIDE + column for row in some_rows for column in some_columns)

    def ends(line: range) -> tuple[int, int]:
        return line[0], line[-1]

    def middle(line: range) -> tuple[int, int]:
        return line[(len(line) - 1) // 2], line[len(line) // 2]

    return {
        "corners": cells(ends(rows), ends(columns)),
        "border": cells(ends(rows), columns) | cells(rows, ends(columns)),
        "center": cells(middle(rows), middle(columns)),
    }


def _lay_out_board(game: Game, board: Board, wraps: bool) -> None:
    rows, columns = grid.rows_and_columns(board.area)

    def beside(cell: int, down: int, across: int) -> int:
        row, column = cell // grid.SIDE + down, cell % grid.SIDE + across
        if wraps:
            row = rows[(row - rows[0]) % len(rows)]
            column = columns[(column - columns[0]) % len(columns)]
        other = row * grid.SIDE + column
        return other if row in rows and column in columns and other != cell else codes.NOWHERE

    for cell in board.area:
        game.step[cell] = [beside(cell, *step) for step in _STEPS]
        for how, steps in ((ADJACENT, _STEPS), (DIAGONAL, _DIAGONALS)):
            game.around[cell][how] = mask_of({beside(cell, *s) for s in steps} - {codes.NOWHERE})


def _seat_players(game: Game, setup: Setup) -> None:
    count = game.player_count = len(setup.players)
    head_start = setup.rulebook.head_start.get(count, [0] * count)
    for seat in range(count):
        game.team[seat] = mask_of(setup.rulebook.team_of(seat))
        game.head_start[seat] = -head_start[seat] if game.lowest_wins else head_start[seat]
        game.seat_facts[seat] = [seat + 1, (seat + 1) % count, (seat - 1) % count]
    game.seat_facts[codes.NOBODY] = [0, codes.NOBODY, codes.NOBODY]


def _assemble(game: Game, rules: Sequence[Rule], assembler: Assembler) -> None:
    kinds = [codes.RULE_KINDS.index(rule.kind) for rule in rules]
    game.first_rule = [sum(k < kind for k in kinds) for kind in range(len(codes.RULE_KINDS) + 1)]
    game.first_action = [0]
    for rule in rules:
        game.condition.append(assembler.address(rule.condition, default=1))
        game.amount.append(assembler.address(rule.amount))
        game.mode.append(codes.MODES.index(rule.mode or "unchanged"))
        game.actions += [_action_row(action, assembler) for action in rule.actions]
        game.first_action.append(len(game.actions))
    game.code, game.constants = assembler.code, assembler.constants
    game.register_count = len(game.constants)

    def words(*of_kinds: str) -> set[str]:
        return {part.word for rule in rules if rule.kind in of_kinds for part in rule.walk()}

    game.reads_duels = int(bool(words(*codes.RULE_KINDS) & {"duels", "walls"}))
    game.forbids_by_card = int(bool(words("forbid") & _DIFFERS_BY_CARD))
    game.asks_questions = int(any(map(_asks, rules)))


def _asks(rule: Rule) -> bool:
    return rule.mode == "freely" or any(
        action.optional or action.word == "freely" or any(t.pick_one for t in action.targets)
        for action in rule.actions
    )


def _action_row(action: Action, assembler: Assembler) -> list[int]:
    detail = 0
    if action.word:
        detail = (assembler.counters if action.verb == "add" else codes.MODES).index(action.word)
    row = [codes.VERBS.index(action.verb), int(action.optional), detail]
    row += [assembler.address(action.amount), assembler.address(action.players)]
    for target in (*action.targets, None, None)[:2]:
        row += [
            assembler.address(target.cells if target else None),
            int(bool(target and target.pick_one)),
        ]
    return row


def starting_position(setup: Setup, program: Program) -> Position:
    start = setup.start
    position = Position(turn=start.first_turn, round=start.round)
    for seat, color in enumerate(setup.players):
        hand = [program.number_of[card.id] for card in setup.hands[color]]
        position.hands[seat][: len(hand)] = hand
        position.hand_size[seat] = len(hand)
        position.color[seat] = COLORS.index(color)
        position.awards[seat] = start.awards.get(color, 0)
    position.next_seat = setup.players.index(start.to_move) if start.to_move else 0
    for cell, laid in start.board.items():
        seat = setup.players.index(laid.owner) if laid.owner else codes.NOBODY
        position.occupied |= 1 << cell
        position.owned[seat] |= 1 << cell
        position.owner[cell] = seat
        position.card[cell] = program.number_of[laid.card.id]
        position.facing[cell] = laid.card.colors.index(laid.facing)
        position.flips[cell] = laid.flips
        position.placed_on_turn[cell] = position.turn - laid.age
    for index, counter in enumerate(program.rule_set.counters):
        for cell, amount in start.counters.get(counter.name, {}).items():
            position.counters[index][cell] = amount
    return position
