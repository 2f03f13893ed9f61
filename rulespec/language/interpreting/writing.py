"""Writes trees as rule text, in the English spelling."""

from collections.abc import Mapping

from .. import tree
from ..ruleset import Action, Loop, Rule, Target
from ..tree import Expression
from .templates import Unsayable
from .trees import negated

# How tightly each binds, as in the grammar.
_WHERE, _OR, _AND, _NOT, _COMPARE, _RELATION, _SUM, _PRODUCT, _SIGNED, _ATOM = range(10)


class Writer:
    """`names` respells counters and the names of loops."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = names
        self.loops: list[str] = []

    def rule(self, rule: Rule) -> str:
        words = [f"{rule.label}:" if rule.label else "", "aura" if rule.is_aura else "", rule.kind]
        if rule.kind == "break ties" and rule.amount:
            words += ["by", self.at(rule.amount, _SUM)]
        elif rule.amount:
            is_change = "±N" in rule.declared.operands
            words.append(self._change(rule.amount) if is_change else self.at(rule.amount, _SUM))
        words += [rule.mode, rule.once_per and f"once per {rule.once_per}"]
        if rule.condition:
            words += ["when", self.at(rule.condition, _OR)]
        self.loops, steps = [], ""
        for step in rule.steps:
            steps += self._loop(step) if isinstance(step, Loop) else f"{self._action(step)}, "
        if steps:
            words += ["then", steps.removesuffix(", ")]
        return " ".join(filter(None, words))

    def _change(self, amount: Expression) -> str:
        terms = (
            amount.terms
            if isinstance(amount, tree.Arithmetic) and amount.sign == "+"
            else (amount,)
        )
        written = " ".join(map(self._term, terms))
        return written.replace(" ", "", 1) if isinstance(terms[0], tree.Number) else written

    def _term(self, term: Expression) -> str:
        if isinstance(term, tree.Negate) or (isinstance(term, tree.Number) and term.value < 0):
            return f"- {self.at(negated(term), _PRODUCT)}"
        return f"+ {self.at(term, _PRODUCT)}"

    def _loop(self, loop: Loop) -> str:
        members = self.at(loop.members, _RELATION)
        self.loops.append(self.names.get(loop.name, loop.name))
        condition = f" when {self.at(loop.condition, _OR)}" if loop.condition else ""
        return f"for each {self.loops[-1]} in {members}{condition} do "

    def _target(self, target: Target) -> str:
        if not target.picked_by:
            return self.at(target.cells, _RELATION)
        return self.at(tree.OneOf(target.cells, target.picked_by), _WHERE)

    def _action(self, action: Action) -> str:
        words, targets = [], list(map(self._target, action.targets))
        players = self.at(action.players, _RELATION) if action.players else "match"
        if action.actors:
            words += [self.at(action.actors, _RELATION), "may" if action.is_optional else "must"]
        elif action.is_optional:
            words.append("may")
        for part in action.declared.parts:
            if part in ("T", "X", "Y", "one of S"):
                words.append(targets.pop(0) if targets else players)
            elif part in ("N", "W") and action.amount:
                is_before_a_name = bool(action.counter) and action.verb == "add"
                words.append(self.at(action.amount, _SIGNED if is_before_a_name else _SUM))
            elif part.startswith("["):
                words.append(part[1:-1] if action.mode.endswith(part[1:-1]) else "")
            elif "|" in part:
                words.append(action.mode.removesuffix(" fully"))
            else:
                counter = self.names.get(action.counter, action.counter)
                words.append({"P": players, "name": counter}.get(part, part))
        return " ".join(filter(None, words))

    def at(self, node: Expression, least: int) -> str:
        """In brackets, if it binds more loosely than its place needs."""
        binding, text = self._simple(node) if not node.parts else self._compound(node)
        return f"({text})" if binding < least else text

    def _simple(self, node: Expression) -> tuple[int, str]:
        match node:
            case tree.Number(value):
                return (_SIGNED if value < 0 else _ATOM), str(value)
            case tree.Dice(count, faces):
                return _ATOM, f"{count}d{faces}"
            case tree.Text(word):
                return _ATOM, f'"{word}"'
            case tree.Cell(word) | tree.Range(word) | tree.Name(word):
                return _ATOM, word
            case tree.It():
                return _ATOM, "it"
            case tree.Looped(level) if level < len(self.loops):
                return _ATOM, self.loops[level]
        raise Unsayable("a hole is left")

    def _compound(self, node: Expression) -> tuple[int, str]:
        match node:
            case tree.Single(member):
                return _ATOM, self.at(member, _ATOM)
            case tree.Read(holder, word) | tree.Counted(holder, word):
                return (
                    _ATOM,
                    f"{self.at(holder, _ATOM)}.{self.names.get(word, word) if isinstance(node, tree.Counted) else word}",
                )
            case tree.Call(word, arguments):
                return _ATOM, f"{word}({', '.join(self.at(part, _WHERE) for part in arguments)})"
            case tree.Union(parts) | tree.Options(parts):
                return _ATOM, f"[{', '.join(self.at(part, _WHERE) for part in parts)}]"
            case tree.Negate(inner):
                return _SIGNED, f"-{self.at(inner, _ATOM)}"
            case tree.Arithmetic("+", (first, *rest)):
                return _SUM, " ".join([self.at(first, _PRODUCT), *map(self._term, rest)])
            case tree.Arithmetic(sign, terms):
                return _PRODUCT, f" {sign} ".join(self.at(term, _SIGNED) for term in terms)
            case tree.Not(inner):
                return _NOT, f"not {self.at(inner, _ATOM)}"
            case tree.Logic(word, parts):
                written = f" {word} ".join(self.at(part, _NOT) for part in parts)
                return (_AND if word == "and" else _OR), written
            case tree.Compare(left, sign, right):
                return _COMPARE, f"{self.at(left, _SUM)} {sign} {self.at(right, _SUM)}"
            case tree.Relation(left, word, right, is_negated):
                said = f"not {word}" if is_negated else word
                return _RELATION, f"{self.at(left, _RELATION)} {said} {self.at(right, _SUM)}"
            case tree.Filter(members, condition):
                return _WHERE, f"{self.at(members, _RELATION)} where {self.at(condition, _OR)}"
            case tree.Extreme(members, measure, is_most):
                way = "most" if is_most else "least"
                return _WHERE, f"{self.at(members, _RELATION)} with {way} {self.at(measure, _SUM)}"
            case tree.Each(members, tree.Read(tree.It(), word)):
                return _ATOM, f"{self.at(members, _ATOM)}.{word}"
            case tree.Each(members, each):
                return _WHERE, f"{self.at(each, _SUM)} for each of {self.at(members, _RELATION)}"
            case tree.OneOf(members, picked_by):
                chance = " at random" if picked_by == "die" else ""
                return _ATOM, f"one of {self.at(members, _RELATION)}{chance}"
        raise Unsayable("a hole is left")
