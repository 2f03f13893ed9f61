"""Estimates the work of one turn, so that rules which would hang the table are refused."""

from collections.abc import Iterator

from ...errors import Mistake
from ...i18n import _
from ..limits import MOST_WORK_PER_TURN
from ..ruleset import Expression, Rule, RuleSet, Type

_SIDES = 4


class Workload:
    """Steps of the engine's machine in a busy turn, on a board of `cells` with hands of `hand`."""

    def __init__(self, rules: RuleSet, cells: int, hand: int) -> None:
        self.rules, self.cells, self.hand = rules, cells, hand
        self.scoring = cells * sum(
            self._steps(part) for rule in rules.of_kind("score") for part in rule.expressions
        )
        self.duels = 2 * cells if rules.of_kind("cascade") else _SIDES

    @property
    def per_turn(self) -> int:
        return sum(map(self.of_rule, self.rules.rules))

    def of_rule(self, rule: Rule) -> int:
        steps = 1 + sum(self._with_scoring(part) for part in rule.expressions)
        steps += sum(
            self._members(target.cells) for action in rule.actions for target in action.targets
        )
        return steps * self._runs_per_turn(rule)

    def mistakes(self) -> Iterator[Mistake]:
        if self.per_turn > MOST_WORK_PER_TURN:
            message = _(
                "This rule would keep the table waiting for many seconds each turn. Nest fewer "
                "`where`, or begin from a smaller set, such as `cards next to card`."
            )
            yield max(self.rules.rules, key=self.of_rule).origin.mistake(message)

    def _runs_per_turn(self, rule: Rule) -> int:
        # Free cells and cards share the board, so the busiest turn has about half of each.
        plays = self.hand * max(1, self.cells // 2)
        match rule.kind:
            case "forbid":
                return plays
            case "face":
                return self.duels + plays * len(self.rules.of_kind("forbid"))
            case "value":
                return 2 * self.duels + _SIDES * self.cells
            case "score":
                return self.cells
            case "on start" | "on place" | "on turn end" | "on round end" | "on match end":
                return 1
        return self.duels

    def _with_scoring(self, expression: Expression) -> int:
        return self._steps(expression) + (self.scoring if reads_scores(expression) else 0)

    def _steps(self, expression: Expression) -> int:
        parts = [self._steps(part) for part in expression.parts]
        if expression.form in ("where", "each"):
            return parts[0] + self._members(expression.parts[0]) * (parts[1] + 2)
        spreads = expression.form in ("group", "next to", "diagonal to")
        return 1 + sum(parts) + (self.cells // 8 if spreads else 0)

    def _members(self, members: Expression) -> int:
        if members.type != Type.CELLS or members.word == "corners":
            return _SIDES
        if members.form == "set":
            return 1
        if members.form in ("where", "in"):
            return self._members(members.parts[0])
        if members.form in ("next to", "diagonal to") and not members.word:
            return min(self._members(members.parts[0]), _SIDES * self._members(members.parts[1]))
        return self.cells


def reads_scores(expression: Expression) -> bool:
    return any(part.form == "property" and part.word == "score" for part in expression.walk())
