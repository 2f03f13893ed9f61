"""Merges the layers of a match into one checked list of rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from ... import grid
from ...errors import quoted, with_suggestion
from ...i18n import _, current_language
from ..limits import LONGEST_TEXT, MOST_COUNTERS, MOST_NODES, MOST_RULES
from ..ruleset import SET_OF, Counter, Knob, Layer, Origin, Override, Rule, RuleSet
from ..syntax.parser import Statement, Syntax, parse
from ..words.reserved import RESERVED_WORDS
from .expressions import check, size_message
from .scope import Definition, Findings, Scope
from .statements import check_rule
from .unmeant import check_label, check_opposed_capture, shared_name


def merge(layers: Sequence[Layer], settings: Mapping[str, int] | None = None) -> RuleSet:
    """Check the layers in order, with the knobs set. Mistakes are collected, never raised."""
    merger = _Merger(settings or {})
    for layer in layers:
        merger.add_layer(layer)
    return merger.result()


@lru_cache(maxsize=512)
def _parse(text: str, language: str) -> list[Statement]:
    """A draft checks the same variant under every destiny. Faults are worded in `language`."""
    return parse(text)


def _declared_name(statement: Statement) -> Syntax | None:
    tree = statement.tree
    if tree.kind in ("let", "counter"):
        return tree.parts[0]
    return tree.parts[1] if tree.kind == "broken" and tree.parts else None


class _Merger:
    def __init__(self, settings: Mapping[str, int]) -> None:
        self.settings = settings
        self.findings = Findings()
        # A dropped rule leaves its slot, which a later rule with its label takes.
        self.slots: list[Rule | None] = []
        self.slot_of: dict[str, int] = {}
        self.definitions: dict[str, Definition] = {}
        self.every_definition: list[Definition] = []
        self.counters: dict[str, Counter] = {}
        self.knobs: list[Knob] = []
        self.overrides: list[Override] = []

    def add_layer(self, layer: Layer) -> None:
        if len(layer.rules.text) > LONGEST_TEXT:
            message = _("Rule text can have at most {limit} characters.", limit=LONGEST_TEXT)
            self.findings.mistakes.append(Origin(layer, 0, 1).mistake(message))
            return
        statements = _parse(layer.rules.text, current_language())
        declared = frozenset(name.word for s in statements if (name := _declared_name(s)))
        for statement in statements:
            scope = Scope(layer, self.definitions, self.counters, declared, self.findings)
            self._add_statement(statement, scope)

    def _add_statement(self, statement: Statement, scope: Scope) -> None:
        tree, label = statement.tree, statement.label
        origin = Origin(scope.layer, statement.start, statement.end)
        if statement.fault:
            fault = statement.fault
            self.findings.mistakes.append(
                scope.layer.rules.mistake(fault.start, fault.end, fault.message)
            )
            self._keep_names_of_broken(statement, scope)
        elif tree.kind in ("let", "counter", "drop") and label:
            scope.fault(label, _("Only a rule can have a label. Remove it from this line."))
        elif tree.kind == "let":
            self._define(tree.parts[0], tree.parts[1], scope)
        elif tree.kind == "counter":
            self._declare_counter(tree.parts[0], tree.parts[1].word == "cards", scope)
        elif tree.kind == "drop":
            self._drop(tree.parts[0], origin, scope)
        else:
            errors_before = len(self.findings.mistakes)
            rule = check_rule(tree, origin, label.word if label else "", scope)
            is_sound = all(m.is_warning for m in self.findings.mistakes[errors_before:])
            self._place(rule if is_sound else None, label, scope)

    def _keep_names_of_broken(self, statement: Statement, scope: Scope) -> None:
        """Later lines that use what a broken line declares are not at fault themselves."""
        if statement.label:
            self._place(None, statement.label, scope)
        name = _declared_name(statement)
        if name and name.word not in RESERVED_WORDS:
            self.findings.counters_used.add(name.word)
            if statement.tree.parts[0].word == "let":
                self.definitions = {**self.definitions, name.word: Definition(name, None, scope)}
            elif name.word not in self.counters:
                counter = Counter(name.word, True, scope.origin(name))
                self.counters = {**self.counters, name.word: counter}

    def _place(self, rule: Rule | None, label: Syntax | None, scope: Scope) -> None:
        if label and label.word in self.slot_of:
            slot = self.slot_of[label.word]
            if (replaced := self.slots[slot]) and rule:
                self.overrides.append(Override(replaced, rule.origin, rule))
                self.findings.mistakes += shared_name(
                    label.word, replaced.origin, scope.origin(label)
                )
            self.slots[slot] = rule
            return
        if label:
            check_label(label, self.slot_of, scope)
            self.slot_of[label.word] = len(self.slots)
        elif rule:
            self.findings.mistakes += check_opposed_capture(rule, self.slots)
        self.slots.append(rule)

    def _drop(self, label: Syntax, origin: Origin, scope: Scope) -> None:
        if label.word not in self.slot_of:
            message = _("No earlier rule has the label {label}.", label=quoted(label.word))
            scope.fault(label, with_suggestion(message, label.word, self.slot_of))
        elif dropped := self.slots[self.slot_of[label.word]]:
            self.overrides.append(Override(dropped, origin, None))
            self.slots[self.slot_of[label.word]] = None

    def _is_free(self, name: Syntax, scope: Scope) -> bool:
        if grid.parse_cell(name.word) is not None:
            message = _("{name} is the name of a cell. Pick another name.", name=quoted(name.word))
        elif name.word in RESERVED_WORDS:
            message = _(
                "{name} is already a word of the language. Pick another name.",
                name=quoted(name.word),
            )
        else:
            return True
        scope.fault(name, message)
        return False

    def _define(self, name: Syntax, body: Syntax, scope: Scope) -> None:
        if not self._is_free(name, scope):
            return
        if name.word not in self.definitions and _mentions(body, name.word):
            scope.fault(body, _("{name} cannot be defined by itself.", name=quoted(name.word)))
            self.definitions = {**self.definitions, name.word: Definition(name, None, scope)}
            return
        # What `it` will be is not known yet, so the body is sound if it suits any kind of member.
        trials = []
        for member in SET_OF:
            findings = Findings()
            trials.append((check(body, replace(scope, findings=findings, it=member)), findings))
            if not findings.errors:
                break
        expression, findings = min(trials, key=lambda trial: len(trial[1].errors))
        self.findings.mistakes += findings.mistakes
        self.findings.mentions += findings.mentions
        self.findings.counters_used |= findings.counters_used
        definition = Definition(name, None if findings.errors else body, scope)
        digits = body.parts[0] if body.kind == "negate" else body
        if digits.kind == "NUMBER" and not findings.errors:
            definition.knob_value = self.settings.get(name.word, expression.number)
            self._add_knob(
                Knob(
                    name.word,
                    expression.number,
                    definition.knob_value,
                    scope.origin(name),
                    scope.origin(body),
                )
            )
        self.definitions = {**self.definitions, name.word: definition}
        self.every_definition.append(definition)

    def _add_knob(self, knob: Knob) -> None:
        if earlier := next((other for other in self.knobs if other.name == knob.name), None):
            self.findings.mistakes += shared_name(knob.name, earlier.origin, knob.origin)
        self.knobs.append(knob)

    def _declare_counter(self, name: Syntax, on_cards: bool, scope: Scope) -> None:
        if not self._is_free(name, scope):
            return
        if earlier := self.counters.get(name.word):
            if earlier.on_cards == on_cards:
                self.findings.mistakes += shared_name(name.word, earlier.origin, scope.origin(name))
                return
            message = _(
                "{name} is already a counter on {holders}. Pick another name for this one.",
                name=quoted(name.word),
                holders="`cards`" if earlier.on_cards else "`cells`",
            )
            scope.fault(name, message)
            return
        if len(self.counters) == MOST_COUNTERS:
            scope.fault(name, _("A match can have at most {limit} counters.", limit=MOST_COUNTERS))
        self.counters = {
            **self.counters,
            name.word: Counter(name.word, on_cards, scope.origin(name)),
        }

    def _check_totals(self, rules: Sequence[Rule]) -> None:
        if len(rules) > MOST_RULES:
            message = _("A match can have at most {limit} rules.", limit=MOST_RULES)
            self.findings.mistakes.append(rules[MOST_RULES].origin.mistake(message))
        elif sum(rule.size for rule in rules) > MOST_NODES:
            largest = max(rules, key=lambda rule: rule.size)
            self.findings.mistakes.append(largest.origin.mistake(size_message()))

    def _warn_of_unused(self) -> None:
        unused = [
            (d.name.word, d.scope.origin(d.name)) for d in self.every_definition if not d.used
        ]
        counters = self.counters.values()
        unused += [
            (c.name, c.origin) for c in counters if c.name not in self.findings.counters_used
        ]
        for name, origin in unused:
            message = _("No rule uses {name}.", name=quoted(name))
            self.findings.mistakes.append(origin.mistake(message, is_warning=True))

    def result(self) -> RuleSet:
        rules = tuple(rule for rule in self.slots if rule)
        self._check_totals(rules)
        # A broken line may be the one that uses a name.
        if not self.findings.errors:
            self._warn_of_unused()
        return RuleSet(
            rules=rules,
            counters=tuple(self.counters.values()),
            knobs=tuple(self.knobs),
            overrides=tuple(self.overrides),
            mentions=tuple(self.findings.mentions),
            mistakes=tuple(dict.fromkeys(self.findings.mistakes)),
            names=tuple(self.definitions),
            labels=tuple(self.slot_of),
        )


def _mentions(syntax: Syntax, word: str) -> bool:
    if syntax.kind == "property":
        return _mentions(syntax.parts[0], word)
    return syntax.word == word or any(_mentions(part, word) for part in syntax.parts)
