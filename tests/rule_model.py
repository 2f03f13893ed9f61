"""What a rule does in made-up positions, to tell whether two rules are the same in play.

Logic, arithmetic and sets mean here what they mean in the engine. Every other word is an
arbitrary function of what it is applied to, so two rules agree only if they would agree whatever
that word meant. A new word therefore needs nothing here, unless it is another name for an old one.
"""

import operator
import random
from dataclasses import dataclass, replace
from functools import cache, reduce

from rulespec.language import tree
from rulespec.language.ruleset import Loop, Rule
from rulespec.language.types import MEMBER_OF, Type

POSITIONS = 60
_SIGNS = {
    "=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "+": operator.add, "*": operator.mul, "/": lambda one, other: one // other if other > 0 else 0,
}  # fmt: skip
_FUNCTIONS = {
    "count": len,
    "any": bool,
    "abs": abs,
    "even": lambda number: number % 2 == 0,
    "odd": lambda number: number % 2 == 1,
    "mod": lambda number, by: number % by if by > 0 else 0,
}
_TOTALS = {"sum": sum, "min": min, "max": max}
_VALUES = {
    Type.NUMBER: [0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 9, 15, 25],
    Type.TRUTH: [False, True],
    Type.TEXT: ["", "land", "water", "sky", "legend", "saci", "lake"],
    Type.DIRECTION: ["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"],
    Type.CELL: ["A1", "B3", "C3", "H8", "D4"],
    Type.PLAYER: ["blue", "red", "green"],
    Type.DUEL: ["first", "second", "third"],
}  # fmt: skip
_CONSTANTS = {"true": True, "false": False, "nobody": "nobody"} | {
    direction: direction for direction in _VALUES[Type.DIRECTION]
}
# What `card` is another name for.
_CARD = {
    "attack": "attacker",
    "defense": "defender",
    "forbid": "placed",
    "on place": "placed",
    "on turn end": "placed",
}


@cache
def _arbitrary(position, kind, *cause):
    dice = random.Random(repr((position, cause)))
    if kind in MEMBER_OF:
        return frozenset(one for one in _VALUES[MEMBER_OF[kind]] if dice.random() < 0.6)
    return dice.choice(_VALUES[kind]) if kind in _VALUES else cause


@dataclass(frozen=True)
class Position:
    number: int
    rule: Rule
    it: object = None

    @property
    def is_movers_card(self):
        """As it is when the rule applies, unless an action has given it away."""
        rule = self.rule
        if not rule.card or rule.is_aura or rule.kind in ("defense", "face"):
            return False
        is_given = any(action.verb == "give" for action in rule.actions[:-1])
        return rule.declared.about in ("card", "attacker", "owner") and not is_given

    def usual_name(self, word):
        rule = self.rule
        if word == "this" and not rule.is_aura and rule.declared.about not in ("owner", "always"):
            word = rule.declared.about
        return _CARD.get(rule.kind, word) if word == "card" else word

    def named(self, word):
        word = self.usual_name(word)
        if word in _CONSTANTS:
            return _CONSTANTS[word]
        return _arbitrary(self.number, tree.Name(word).type, word)

    def of_each(self, members, expression):
        return {one: replace(self, it=one).of(expression) for one in self.of(members)}

    def of_call(self, call):
        values = [self.of(argument) for argument in call.arguments]
        if call.word in _FUNCTIONS:
            return _FUNCTIONS[call.word](*values)
        if call.word in _TOTALS:
            lists = (value if isinstance(value, list) else [value] for value in values)
            return _TOTALS[call.word]([one for some in lists for one in some] or [0])
        return _arbitrary(self.number, call.type, call.word, *sorted(values, key=repr))

    def of_read(self, read):
        match read:
            case tree.Read(tree.Name(card), "owner") if self.is_movers_card:
                if self.usual_name(card) == self.usual_name("this"):
                    return self.named("player")
        holder = self.of(read.holder)
        if read.word == "score":
            return _arbitrary(self.number, read.type, read.word, holder) - 1
        if read.holder.type not in MEMBER_OF:
            return _arbitrary(self.number, read.type, read.word, holder)
        return frozenset().union(
            *(_arbitrary(self.number, read.type, read.word, h) for h in holder)
        )

    def of_relation(self, relation):
        others = self.of(relation.right)

        def holds(one):
            if relation.word == "in":
                return (one in others) != relation.is_negated
            touches = _arbitrary(self.number, Type.CELLS, relation.word, one) & others
            return bool(touches) != relation.is_negated

        left = self.of(relation.left)
        return holds(left) if relation.type == Type.TRUTH else frozenset(filter(holds, left))

    def of_set(self, members):
        match members:
            case tree.Single(member):
                return frozenset([self.of(member)])
            case tree.Options(options):
                return frozenset(map(self.of, options))
            case tree.Union(sets):
                return frozenset().union(*map(self.of, sets))
            case tree.Filter(inner, condition):
                return frozenset(one for one, ok in self.of_each(inner, condition).items() if ok)
            case tree.Extreme(inner, measure, is_most):
                measures = self.of_each(inner, measure)
                best = (max if is_most else min)(measures.values(), default=0)
                return frozenset(one for one, number in measures.items() if number == best)
            case tree.Each(inner, number):
                return list(self.of_each(inner, number).values())
        return _arbitrary(self.number, members.type, members)

    def of(self, expression):
        match expression:
            case None:
                return None
            case tree.Number(value) | tree.Text(value) | tree.Cell(value):
                return value
            case tree.It():
                return self.it
            case tree.Name(word):
                return self.named(word)
            case tree.Read():
                return self.of_read(expression)
            case tree.Counted(holder, counter):
                return _arbitrary(self.number, Type.NUMBER, counter, self.of(holder)) - 1
            case tree.Call():
                return self.of_call(expression)
            case tree.Negate(number):
                return -self.of(number)
            case tree.Arithmetic(sign, terms):
                return reduce(_SIGNS[sign], map(self.of, terms))
            case tree.Not(condition):
                return not self.of(condition)
            case tree.Logic(word, conditions):
                return (all if word == "and" else any)(map(self.of, conditions))
            case tree.Compare(left, sign, right):
                return _SIGNS[sign](self.of(left), self.of(right))
            case tree.Relation():
                return self.of_relation(expression)
        return self.of_set(expression)

    def holds(self, condition):
        return condition is None or self.of(condition)

    def amount(self, holder):
        if holder.declared.is_by_player:
            return [replace(self, it=one).of(holder.amount) for one in _VALUES[Type.PLAYER]]
        amount = self.of(holder.amount)
        if self.rule is holder and holder.kind == "reach":
            return max(amount, 0)
        return amount

    def step(self, step):
        if isinstance(step, Loop):
            return self.of(step.members), self.holds(step.condition)
        actors = self.of(step.actors or tree.Single(tree.Name("player")))
        targets = [(self.of(target.cells), target.picked_by) for target in step.targets]
        # With one cell there is nothing to pick.
        targets = [(cells, by if len(cells) > 1 else "") for cells, by in targets]
        what = step.verb, step.mode, step.counter, step.is_optional
        return what, actors, targets, self.of(step.players), self.amount(step)

    def effect(self):
        rule = self.rule
        if not self.holds(rule.condition):
            return None
        steps = [self.step(step) for step in rule.steps]
        kind = (
            rule.kind if rule.card and not rule.is_aura else rule.declared.same_event or rule.kind
        )
        is_widened = rule.is_aura and rule.declared.about != "always"
        return kind, rule.mode, rule.once_per, is_widened, self.amount(rule), steps


def play_alike(rules, others):
    """Two lists of checked rules."""
    if [rule.meaning for rule in rules] == [rule.meaning for rule in others]:
        return True
    return all(
        [Position(number, rule).effect() for rule in rules]
        == [Position(number, rule).effect() for rule in others]
        for number in range(POSITIONS)
    )
