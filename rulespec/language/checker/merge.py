"""Merges the layers of a match into one checked list of rules."""

from __future__ import annotations

import copy
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import cast

from ...errors import Mend, nearest, quoted, with_suggestion
from ...i18n import N_, _, current_language
from ..glossary import Glossary
from ..limits import (
    LONGEST_TEXT,
    MOST_COUNTERS,
    MOST_LETS,
    MOST_MISTAKES_TOLD,
    MOST_NODES,
    MOST_NODES_ON_CARDS,
    MOST_RULES,
    MOST_RULES_ON_A_CARD,
    MOST_RULES_ON_CARDS,
)
from ..ruleset import Counter, Holders, Knob, Layer, Origin, Override, Rule, RuleSet
from ..spelling.reading import Reading, Surroundings
from ..syntax.parser import Line, Syntax, parse
from ..tree import Number
from ..types import SET_OF
from ..words.reserved import RESERVED_WORDS
from .expressions import check, size_message
from .layer_warnings import check_label, check_opposed_capture, shared_name
from .name_warnings import check_accents, check_hiding_counters, check_rolled_names
from .scope import Definition, Findings, Scope
from .statements import check_rule, not_on_a_card


@lru_cache(maxsize=8192)
def _parse(text: str, language: str) -> list[Line]:
    """Each edit checks every layer again. Faults are worded in `language`."""
    return parse(text)


def _declared_name(line: Line) -> Syntax | None:
    tree = line.tree
    if tree.kind in ("let", "counter"):
        return tree.parts[0]
    return tree.parts[1] if tree.kind == "broken" and tree.parts else None


class Merger:
    """Checks layers in order, with the knobs set. Mistakes are collected, never raised."""

    def __init__(self, settings: Mapping[str, int], glossary: Glossary) -> None:
        self.settings, self.glossary = settings, glossary
        self.findings = Findings()
        # A dropped rule leaves its slot, which a later rule with its label takes.
        self.slots: list[Rule | None] = []
        self.slot_of: dict[str, int] = {}
        self.definitions: dict[str, Definition] = {}
        self.every_definition: list[Definition] = []
        self.counters: dict[str, Counter] = {}
        self.knobs: list[Knob] = []
        self.overrides: list[Override] = []
        self.limited: list[Rule] = []
        self.statements: list[Origin] = []

    def with_layers(self, *layers: Layer) -> Merger:
        """This one stays as it is, so a draft checks what its destinies share only once."""
        merger = copy.copy(self)
        vars(merger).update(
            {k: copy.copy(v) for k, v in vars(self).items() if isinstance(v, list | dict)}
        )
        merger.findings = Findings()
        merger.findings.take(self.findings)
        for layer in layers:
            merger._add_layer(layer)
        return merger

    def _add_layer(self, layer: Layer) -> None:
        if len(layer.rules.text) > LONGEST_TEXT:
            message = _("Rule text can have at most {limit} characters.", limit=LONGEST_TEXT)
            self.findings.mistakes.append(Origin(layer, 0, 1).mistake(message))
            return
        lines, shared = _parse(layer.rules.text, current_language()), self.definitions
        declared = frozenset(name.word for line in lines if (name := _declared_name(line)))
        lets = [line for line in lines if line.tree.kind == "let"]
        if len(lets) > MOST_LETS:
            message = _("Rules can have at most {limit} `let` lines.", limit=MOST_LETS)
            first_too_many = Origin(layer, lets[MOST_LETS].start, lets[MOST_LETS].end)
            self.findings.mistakes.append(first_too_many.mistake(message))
            return
        self.glossary = self.glossary.with_words(layer.words)
        earlier = len(self.findings.mistakes)
        for line in lines:
            if (
                sum(not m.is_warning for m in self.findings.mistakes[earlier:])
                >= MOST_MISTAKES_TOLD
            ):
                message = _(
                    "There are too many mistakes to go on. Mend those before this one first."
                )
                self.findings.mistakes.append(Origin(layer, line.start, line.end).mistake(message))
                break
            among = Surroundings(
                self.glossary, self.definitions, self.counters, tuple(self.slot_of), layer.words
            )
            reading = Reading.of(layer.rules.text, line, among)
            scope = Scope(layer, self.definitions, self.counters, declared, self.findings, reading)
            self._add_line(reading.resolved, scope)
        if layer.kind == "card":
            self.definitions = shared

    def _add_line(self, line: Line, scope: Scope) -> None:
        tree, label = line.tree, line.label
        origin = Origin(scope.layer, line.start, line.end, scope.reading)
        self.statements.append(origin)
        if fault := line.fault:
            marked = replace(origin, start=fault.start, end=fault.end)
            self.findings.mistakes.append(marked.mistake(fault.message, fault.mend))
            self._keep_names_of_broken(line, scope)
        elif label and scope.layer.kind == "card":
            scope.fault(
                label, _("A card's rule cannot have a label."), Mend(line.start, tree.start, "")
            )
        elif label and tree.kind in ("let", "counter", "drop"):
            scope.fault(label, _("Only a rule can have a label. Remove it from this line."))
        elif tree.kind == "let":
            self._define(tree.parts[0], tree.parts[1], scope)
        elif tree.kind == "counter":
            self._declare_counter(tree.parts[0], cast(Holders, tree.parts[1].phrase), scope)
        elif tree.kind == "drop" and scope.layer.kind == "card":
            scope.fault(tree, not_on_a_card("drop"))
        elif tree.kind == "drop":
            self._drop(tree.parts[0], origin, scope)
        else:
            errors_before = len(self.findings.mistakes)
            rule = check_rule(tree, origin, label.word if label else "", scope)
            is_sound = all(m.is_warning for m in self.findings.mistakes[errors_before:])
            if is_sound and rule.once_per:
                self.limited.append(rule)
            self._place(rule if is_sound else None, label, scope)

    def _keep_names_of_broken(self, line: Line, scope: Scope) -> None:
        """Later lines that use what a broken line declares are not at fault themselves."""
        if line.label:
            self._place(None, line.label, scope)
        name = _declared_name(line)
        if name and name.word not in RESERVED_WORDS:
            self.findings.counters_used.add(name.word)
            if line.tree.parts[0].word == "let":
                self.definitions = {**self.definitions, name.word: Definition(name, None, scope)}
            elif name.word not in self.counters:
                counter = Counter(name.word, "cards", scope.origin(name))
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
            scope.fault(
                label,
                with_suggestion(message, label.word, self.slot_of),
                nearest(label.word, self.slot_of),
            )
        elif dropped := self.slots[self.slot_of[label.word]]:
            self.overrides.append(Override(dropped, origin, None))
            self.slots[self.slot_of[label.word]] = None

    def _define(self, name: Syntax, body: Syntax, scope: Scope) -> None:
        if not scope.is_free(name):
            return
        check_accents(name, scope)
        if name.word not in self.definitions and _mentions(body, name.word):
            scope.fault(body, _("{name} cannot be defined by itself.", name=quoted(name.word)))
            self.definitions = {**self.definitions, name.word: Definition(name, None, scope)}
            return
        # What `it` will be is not known yet, so the body is sound if it suits any kind of member.
        trials = []
        for member in (None, *SET_OF):
            trial = replace(scope.within(member) if member else scope, findings=Findings())
            trials.append((check(body, trial), trial.findings))
            if not trial.findings.errors:
                break
        expression, findings = min(trials, key=lambda trial: len(trial[1].errors))
        self.findings.take(findings)
        definition = Definition(name, None if findings.errors else body, scope)
        digits = body.parts[0] if body.kind == "negate" else body
        if digits.kind == "NUMBER" and isinstance(expression, Number):
            settings = (
                self.settings[s] for s in self.glossary.spellings(name.word) if s in self.settings
            )
            definition.knob_value = next(settings, expression.value)
            self._add_knob(
                Knob(
                    name.word,
                    expression.value,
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

    def _declare_counter(self, name: Syntax, holders: Holders, scope: Scope) -> None:
        if not scope.is_free(name):
            return
        check_accents(name, scope)
        if earlier := self.counters.get(name.word):
            if earlier.holders == holders:
                self.findings.mistakes += shared_name(name.word, earlier.origin, scope.origin(name))
                return
            message = _(
                "{name} is already a counter on {holders}. Pick another name for this one.",
                name=quoted(name.word),
                holders=quoted(earlier.holders),
            )
            scope.fault(name, message)
            return
        if len(self.counters) == MOST_COUNTERS:
            scope.fault(name, _("A match can have at most {limit} counters.", limit=MOST_COUNTERS))
        self.counters = {
            **self.counters,
            name.word: Counter(name.word, holders, scope.origin(name)),
        }

    def _check_totals(self, rules: Sequence[Rule]) -> None:
        on_cards = [rule for rule in rules if rule.card]
        groups = [
            (
                [rule for rule in rules if not rule.card],
                MOST_RULES,
                MOST_NODES,
                N_("A match can have at most {limit} rules."),
            ),
            (
                on_cards,
                MOST_RULES_ON_CARDS,
                MOST_NODES_ON_CARDS,
                N_("A deck's cards can have at most {limit} rules in all."),
            ),
            *(
                (
                    list(own),
                    MOST_RULES_ON_A_CARD,
                    MOST_NODES,
                    N_("A card can have at most {limit} rules."),
                )
                for _card, own in groupby(on_cards, lambda rule: rule.card)
            ),
            (
                self.limited,
                MOST_RULES + MOST_RULES_ON_CARDS,
                sys.maxsize,
                N_("A match can have at most {limit} rules."),
            ),
        ]
        for group, most_rules, most_nodes, message in groups:
            if len(group) > most_rules:
                self.findings.mistakes.append(
                    group[most_rules].origin.mistake(_(message, limit=most_rules))
                )
            elif sum(rule.size for rule in group) > most_nodes:
                largest = max(group, key=lambda rule: rule.size)
                self.findings.mistakes.append(largest.origin.mistake(size_message(most_nodes)))

    def _warn_of_unused(self) -> None:
        unused = [
            (d.name.word, d.scope.origin(d.name))
            for d in self.every_definition
            if d not in self.findings.definitions_used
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
            self.findings.mistakes += check_rolled_names(self.findings.rolls)
            self.findings.mistakes += check_hiding_counters(self.counters.values(), rules)
        return RuleSet(
            rules=rules,
            counters=tuple(self.counters.values()),
            knobs=tuple(self.knobs),
            overrides=tuple(self.overrides),
            mentions=tuple(self.findings.mentions),
            mistakes=tuple(dict.fromkeys(self.findings.mistakes)),
            names=tuple(self.definitions),
            labels=tuple(self.slot_of),
            glossary=self.glossary,
            limited=tuple(self.limited),
            statements=tuple(self.statements),
        )


def _mentions(syntax: Syntax, word: str) -> bool:
    if syntax.kind == "property":
        return _mentions(syntax.parts[0], word)
    return (syntax.word == word and not syntax.is_built_in) or any(
        _mentions(part, word) for part in syntax.parts
    )
