"""Fills a `Game` with its rules: their code, their steps, and the way to them from each card."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from ..language.ruleset import Action, Loop, Rule, RuleSet, Step
from ..language.tree import Arithmetic, Expression, Name, Number, OneOf, Single
from ..language.types import Type
from ..language.words.word import Has, Trait
from .assembler import Assembler
from .core import codes
from .core import state as columns
from .core.actions import action as action_meanings
from .core.masks import mask_of, only
from .core.registers import DUEL_FIELDS
from .core.state import LIMITS_IN_A_WORD, MOST_TRIES, Game

_ALWAYS = Name("true")
_DUEL_KINDS = ("attack", "defense", "capture", "protect")


def event_of(rule: Rule) -> int:
    return codes.RULE_KINDS.index(rule.declared.same_event or rule.kind)


def add_rules(
    game: Game, rule_set: RuleSet, number_of: Mapping[str, int], assembler: Assembler
) -> list[Rule]:
    """Gives them in the order in which the core numbers them."""
    rules = sorted((rule for rule in rule_set.rules if not rule.declared.is_switch), key=event_of)
    _index(game, rules, number_of)
    _add_limits(game, rules, rule_set.limited)
    game.first_step = [0]
    for number, rule in enumerate(rules):
        assembler.begin_rule(number, rule)
        game.condition.append(assembler.address(rule.condition or _ALWAYS))
        game.amount.append(assembler.address(rule.amount))
        game.mode.append(codes.MODES.index(rule.mode))
        game.rule_card.append(number_of[rule.card] if rule.card else codes.NO_CARD)
        is_own = rule.card and not rule.is_aura
        game.about.append(
            codes.ABOUT.index(rule.declared.about or "always") if is_own else codes.ALWAYS
        )
        game.needs_duel.append(int(Trait.DUEL in rule.traits))
        game.steps += [_step_row(step, rule_set, assembler) for step in rule.steps]
        game.first_step.append(len(game.steps))
    game.never = assembler.address(Name("false"))
    game.code, game.constants = assembler.code, assembler.constants
    game.register_count = len(game.constants)
    _note_what_is_needed(game, rule_set)
    return rules


def _index(game: Game, rules: Sequence[Rule], number_of: Mapping[str, int]) -> None:
    kinds = list(map(event_of, rules))
    game.first_rule = [bisect_left(kinds, kind) for kind in range(len(codes.RULE_KINDS) + 1)]
    game.first_card_rule, game.after_card_rules = game.first_rule[1:], game.first_rule[1:]
    game.kinds_on_card = [0] * game.card_count
    game.abilities = [[0] * len(codes.RULE_KINDS)] * game.card_count
    for number, (rule, kind) in enumerate(zip(rules, kinds, strict=True)):
        if not rule.card:
            continue
        card = number_of[rule.card]
        game.first_card_rule[kind] = min(game.first_card_rule[kind], number)
        game.after_card_rules[kind] = number + 1
        game.abilities[card] = own = list(game.abilities[card])
        own[kind] = (own[kind] or number * 64) + 1
        game.kinds_on_card[card] |= 1 << kind
        game.card_kinds |= 1 << kind
        game.aura_kinds |= rule.is_aura << kind


def _add_limits(game: Game, rules: Sequence[Rule], limited: Sequence[Rule]) -> None:
    periods: list[str] = []  # of each bit
    bits: dict[int, tuple[int, int]] = {}
    for rule in limited:
        is_by_seat = Has.TURN in rule.declared.has and not rule.card
        bits[id(rule)] = len(periods), int(is_by_seat)
        periods += [rule.once_per] * (codes.NOBODY if is_by_seat else 1)
    game.limit_bit = [bits.get(id(rule), (-1, 0))[0] for rule in rules]
    game.limit_is_by_seat = [bits.get(id(rule), (-1, 0))[1] for rule in rules]
    words = [
        periods[start : start + LIMITS_IN_A_WORD]
        for start in range(0, len(periods), LIMITS_IN_A_WORD)
    ]
    game.limit_words = len(words)
    game.lasting_limits = [
        [
            mask_of(bit for bit, period in enumerate(word) if period != ended)
            for ended in ("turn", "round")
        ]
        for word in words
    ]


def _note_what_is_needed(game: Game, rules: RuleSet) -> None:
    game.rolls_in_duels = int(
        any(Trait.DICE in rule.traits for rule in rules.of_kind(*_DUEL_KINDS))
    )
    game.measures_first = int(game.rolls_in_duels or Trait.ALL_DUELS in rules.traits)
    keeps_duels = game.measures_first or rules.of_kind("on capture", "on captured", "on hold")
    game.duel_room = codes.NOWHERE * codes.DIRECTIONS * DUEL_FIELDS if keeps_duels else 0
    game.try_room = 2 * MOST_TRIES if game.card_kinds else 0
    game.forbids_by_card = int(
        any(rule.card or Trait.BY_CARD in rule.traits for rule in rules.of_kind("forbid"))
    )
    game.asks_questions = int(Trait.ASKS in rules.traits)
    game.has_chance |= bool(rules.traits & (Trait.DICE | Trait.PILE | Trait.HIDES))


def _step_row(step: Step, rules: RuleSet, assembler: Assembler) -> list[int]:
    cells = (
        _loop_columns(step, assembler)
        if isinstance(step, Loop)
        else _action_columns(step, rules, assembler)
    )
    return [cells.get(column, 0) for column in range(columns.STEP_COLUMNS)]


def _loop_columns(loop: Loop, assembler: Assembler) -> dict[int, int]:
    lines: dict[Expression, int] = {
        Name("rows"): codes.EACH_ROW,
        Name("columns"): codes.EACH_COLUMN,
    }
    return {
        columns.VERB: codes.LOOP,
        columns.MODE: lines.get(loop.members, codes.EACH_MEMBER),
        columns.FIRST: assembler.address(loop.members),
        columns.AMOUNT: assembler.address(loop.condition or _ALWAYS),
    }


def _among(players: Expression | None) -> tuple[Expression | None, int]:
    """The players that are named, and who picks one of them."""
    if isinstance(players, OneOf):
        return players.members, codes.PICKERS.index(players.picked_by)
    return players, codes.UNPICKED


def _player_columns(action: Action, rules: RuleSet, assembler: Assembler) -> dict[int, int]:
    word, (players, picker) = action.declared, _among(action.players)
    wanted: str = word.wants
    if action.counter and rules.holders_of(action.counter) == "match":
        players = Number(only(codes.THE_MATCH))
    elif players and wanted in ("others", "holders"):
        players = Single(players) if players.type == Type.PLAYER else players
    elif players and players.type == Type.PLAYERS:
        wanted = "players"
    is_a_set = players is not None and players.type == Type.PLAYERS
    return {
        columns.PLAYERS: assembler.address(players),
        columns.PLAYER_PICKER: picker,
        columns.TAKES_A_SEAT: int(word.is_for_one_player and is_a_set),
        columns.WANTED: codes.WANTS.index(wanted),
    }


def _action_columns(action: Action, rules: RuleSet, assembler: Assembler) -> dict[int, int]:
    word = action.declared
    amount = action.amount
    if amount and amount.type == Type.DIRECTION:
        amount = Arithmetic("+", (amount, Number(codes.FIRST_WAY)))
    actors, actor_picker = _among(action.actors)
    cells = _player_columns(action, rules, assembler) | {
        columns.VERB: action_meanings.of_word[action.verb][0],
        columns.OPTIONAL: int(action.is_optional),
        columns.ACTORS: assembler.address(actors),
        columns.ACTOR_PICKER: actor_picker,
        columns.MODE: codes.MODES.index(action.mode),
        columns.COUNTER: assembler.counters.index(action.counter) if action.counter else 0,
        columns.AMOUNT: assembler.address(amount),
        columns.IS_BY_PLAYER: int(word.is_by_player),
    }
    for column, target, suits in zip(
        (columns.FIRST, columns.SECOND), action.targets, word.takes, strict=False
    ):
        if suits == "holders":
            suits = "cards" if rules.holders_of(action.counter) == "cards" else "any"
        row = (
            assembler.address(target.cells),
            codes.SUITING.index(suits),
            codes.PICKERS.index(target.picked_by),
        )
        cells |= dict(enumerate(row, column))
    return cells
