"""Estimates the work of one turn, so that rules which would hang the table are refused."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import assert_never

from ...errors import Mistake
from ...i18n import _
from ..limits import MOST_QUESTIONS_PER_TURN, MOST_TURNS, MOST_WORK_PER_TURN
from ..ruleset import Action, Loop, Rule, RuleSet
from ..tree import (
    Call,
    Dice,
    Each,
    Expression,
    Extreme,
    Filter,
    Looped,
    Name,
    OneOf,
    Read,
    Relation,
    Single,
    Union,
)
from ..types import Type
from ..words.word import Trait

_SIDES = _SEATS = 4
_LINES = 8
_IDLE_ABILITIES = 12


class Workload:
    """Steps of the engine's machine in a busy turn, on a board of `cells` with hands of `hand`."""

    def __init__(self, rules: RuleSet, cells: int, hand: int, copies: Mapping[str, int]) -> None:
        self.rules, self.cells, self.copies = rules, cells, copies
        self.hand = 2 * hand if Trait.FILLS_HANDS in rules.traits else hand
        self.directions = 2 * _SIDES if rules.of_kind("fight") else _SIDES
        self.duels = self.directions * cells // 2 if rules.of_kind("cascade") else self.directions
        if Trait.ATTACKS in rules.traits:
            self.duels += self.directions * cells // 2
        self.duels += cells if Trait.CAPTURES in rules.traits else 0
        self.forbids = self._in_play(lambda _rule: 1, "forbid")
        self.silencing = self._in_play(self._bare, "silence")
        self.scoring = cells * self._in_play(self._bare, "score")

    @cached_property
    def per_turn(self) -> int:
        return self._in_play(self.of_rule)

    @cached_property
    def per_usual_turn(self) -> int:
        """Few of the cards with abilities are on the board at once, and fewer in any one duel."""
        shared = sum(self.of_rule(rule) for rule in self.rules.rules if not rule.card)
        return shared + (self.per_turn - shared) // _IDLE_ABILITIES

    @cached_property
    def questions_per_turn(self) -> int:
        return self._in_play(self._questions)

    def mistakes(self) -> Iterator[Mistake]:
        if self.per_turn > MOST_WORK_PER_TURN:
            message = _(
                "This rule would keep the table waiting for many seconds each turn. Nest fewer "
                "`where`, or begin from a smaller set, such as `cards next to card`."
            )
            yield max(self.rules.rules, key=self.of_rule).origin.mistake(message)

    def warnings(self) -> Iterator[Mistake]:
        if self.questions_per_turn > MOST_QUESTIONS_PER_TURN:
            message = _(
                "This may ask hundreds of questions in one turn, which is past the limit on work: bots will answer most "
                "of them at random. Ask about `one of` the cards, or add `once per turn`."
            )
            yield max(self.rules.rules, key=self._questions).origin.mistake(
                message, is_warning=True
            )

    def _in_play(self, cost: Callable[[Rule], int], *kinds: str) -> int:
        """Of the cards' rules, those of the costliest cards that the board has room for."""
        by_card: dict[str, int] = {}
        for rule in self.rules.of_kind(*kinds) if kinds else self.rules.rules:
            by_card[rule.card] = by_card.get(rule.card, 0) + cost(rule)
        shared = by_card.pop("", 0)
        laid = (
            by_card[card]
            for card in sorted(by_card, key=by_card.__getitem__, reverse=True)
            for _copy in range(self.copies.get(card, 1))
        )
        return shared + sum(islice(laid, self.cells))

    def _bare(self, rule: Rule) -> int:
        return sum(map(self._steps, rule.expressions))

    def of_rule(self, rule: Rule) -> int:
        wave = self._wave if Trait.LOOKS_AHEAD in self.rules.traits else 0
        setting = self.cells, self.directions, self.scoring, wave
        if setting not in rule.known_costs:
            rule.known_costs[setting] = self._of_one_run(rule)
        steps = rule.known_costs[setting] + (self.silencing if rule.card else 0)
        return steps * self._runs_per_turn(rule)

    def _of_one_run(self, rule: Rule) -> int:
        steps, passes = (
            1 + sum(self._in_full(part) for part in (rule.amount, rule.condition) if part),
            1,
        )
        for step in rule.steps:
            if isinstance(step, Loop):
                steps += passes * self._in_full(step.members)
                passes *= self._members(step.members)
                steps += passes * (self._in_full(step.condition) if step.condition else 1)
            else:
                parts = sum(map(self._in_full, step.expressions)) + sum(
                    self._members(t.cells) for t in step.targets
                )
                steps += (
                    passes
                    * self._actors(step)
                    * (parts + 1 if passes > 1 else parts)
                    * (_SEATS if step.declared.is_by_player else 1)
                )
        return steps

    def _questions(self, rule: Rule) -> int:
        asked, passes = 0, 1
        for step in rule.steps:
            if isinstance(step, Loop):
                passes *= self._members(step.members)
            elif Trait.ASKS in step.traits:
                picks = step.pickers.count("actor")
                each = (
                    self._members(step.targets[0].cells)
                    if step.mode == "freely" and not step.targets[0].picked_by
                    else step.mode == "freely"
                )
                asked += passes * self._actors(step) * max(1, step.is_optional + picks + each)
        return asked * (1 if rule.once_per else self._runs_per_turn(rule))

    def _actors(self, action: Action) -> int:
        return self._members(action.actors) if action.actors else 1

    def _runs_per_turn(self, rule: Rule) -> int:
        # Free cells and cards share the board, so the busiest turn has about half of each.
        plays, is_own = self.hand * max(1, self.cells // 2), rule.card and not rule.is_aura
        match rule.declared.runs:
            case "once":
                return self._idle_turns
            case "seat":
                return _SEATS
            case "play":
                return self.cells // 2 + 1 if is_own else plays
            case "turning":
                return self.directions if is_own else self.duels + plays * self.forbids
            case "side":
                return 3 * _SIDES if is_own else 2 * self.duels + _SIDES * self.cells
            case "card" | "silence":
                return 1 if is_own else self.cells
            case "duel":
                return self.directions if is_own else self.duels
            case _:
                assert_never(rule.declared.runs)

    @cached_property
    def _idle_turns(self) -> int:
        """Turns that play no card go by with no one to wait for, so they are one piece of work."""
        is_unasked = (
            Trait.IDLES in r.traits and Trait.ASKS not in r.traits and r.once_per != "match"
            for r in self.rules.rules
        )
        return MOST_TURNS // 10 if any(is_unasked) else 1

    @cached_property
    def _wave(self) -> int:
        kinds = ("value", "attack", "defense", "capture", "protect")
        return self.directions * self._in_play(
            lambda rule: (
                1 + self._bare(rule) + (self.scoring if Trait.SCORES in rule.traits else 0)
            ),
            *kinds,
        )

    def _in_full(self, expression: Expression) -> int:
        ahead = self._wave if Trait.LOOKS_AHEAD in expression.traits else 0
        return (
            self._steps(expression)
            + (self.scoring if Trait.SCORES in expression.traits else 0)
            + ahead
        )

    def _steps(self, expression: Expression) -> int:
        parts = [self._steps(part) for part in expression.parts]
        if isinstance(expression, Filter | Each | Extreme):
            return parts[0] + self._members(expression.members) * (parts[1] + 2)
        spreads = (isinstance(expression, Relation) and expression.word != "in") or (
            isinstance(expression, Call | Read) and Trait.SPREADS in expression.declared.traits
        )
        return (
            1
            + sum(parts)
            + (self.cells // 8 if spreads else 0)
            + (expression.count if isinstance(expression, Dice) else 0)
        )

    def _members(self, members: Expression) -> int:
        """At most this many."""
        match members:
            case Single() | OneOf():
                return 1
            case Looped() | Call("row" | "column" | "between") | Name("rows" | "columns"):
                return min(_LINES, self.cells)
            case Name("targets" | "duels" | "walls"):
                return self.directions
            case _ if members.type != Type.CELLS or members == Name("corners"):
                return _SIDES
            case Filter(inner) | Extreme(inner) | Relation(inner, "in"):
                return self._members(inner)
            case Relation(inner, _word, others, False):
                return min(self._members(inner), _SIDES * self._members(others))
            case Union(sets):
                return min(self.cells, sum(map(self._members, sets)))
        return self.cells
