"""The sentences in tests/language/sentences/ are the ones that cards print, and leave nothing out."""

from typing import get_args

import pytest
from sentence_snapshot import FILES, Entry, entries, rewritten

from rulespec.language import tree
from rulespec.language.ruleset import Holders, Loop
from rulespec.language.types import MEMBER_OF, Type
from rulespec.language.words.actions import ACTIONS
from rulespec.language.words.functions import FUNCTIONS
from rulespec.language.words.names import NAMES
from rulespec.language.words.properties import PROPERTIES
from rulespec.language.words.rules import RULES


def all_that_can_be_said():
    yield from (
        f"node {node.__name__}" for node in get_args(tree.Expression) if node != tree.Invalid
    )
    for word in RULES.values():
        yield from (f"rule {word.name} {mode}".strip() for mode in word.modes or [""])
    for word in ACTIONS.values():
        modes = [""] if isinstance(word.phrases, str) else word.phrases
        yield from (f"action {word.name} {mode}".strip() for mode in modes)
    values = {f"name {name}": word for name, word in NAMES.items()}
    values |= {f"function {name}": word for name, word in FUNCTIONS.items()}
    for holder, table in PROPERTIES.items():
        values |= {f"property {holder.name}.{name}": word for name, word in table.items()}
    yield from values
    truths = [label for label, word in values.items() if word.type == Type.TRUTH]
    truths += [f"comparison {sign}" for sign in get_args(tree.Sign)]
    truths += ["logic and", "logic or"]
    for word in get_args(tree.Where):
        truths += [f"one {word}", f"one not {word}"]
        yield from (f"set {word}", f"set not {word}")
    yield from truths
    yield from (f"not {truth}" for truth in truths)
    yield from (f"arithmetic {sign}" for sign in "+*/")
    yield from (f"counter on {holders}" for holders in get_args(Holders))
    yield from (f"once per {span}" for span in ("turn", "round", "match"))
    yield from ("with most", "with least", "picked by actor", "picked by die")
    yield from ("may", "others may", "others must", "for each", "for each when")
    yield from ("aura", "replacement", "drop")


def label_of(node, rules):
    match node:
        case tree.Name(word):
            return f"name {word}"
        case tree.Call(word):
            return f"function {word}"
        case tree.Read(holder, word):
            return f"property {MEMBER_OF.get(holder.type, holder.type).name}.{word}"
        case tree.Compare(sign=sign):
            return f"comparison {sign}"
        case tree.Logic(word):
            return f"logic {word}"
        case tree.Arithmetic(sign):
            return f"arithmetic {sign}"
        case tree.Relation(word=word):
            subject = "one" if node.type == Type.TRUTH else "set"
            return f"{subject} not {word}" if node.is_negated else f"{subject} {word}"
        case tree.Extreme():
            return "with most" if node.is_most else "with least"
        case tree.Counted(counter=counter):
            return f"counter on {rules.holders_of(counter)}"
        case tree.Not(inner):
            return f"not {label_of(inner, rules)}"
    return ""


def said_in_step(step):
    if isinstance(step, Loop):
        yield "for each when" if step.condition else "for each"
        return
    yield f"action {step.verb} {step.mode}".strip()
    yield from (f"picked by {target.picked_by}" for target in step.targets)
    if step.actors:
        yield "others may" if step.is_optional else "others must"
    elif step.is_optional:
        yield "may"


def said_in(one):
    for override in one.checked.overrides:
        if override.by.layer.id == "tried":
            yield "replacement" if override.replacement else "drop"
    for rule in one.rules:
        yield f"rule {rule.kind} {rule.mode}".strip()
        yield f"once per {rule.once_per}"
        if rule.is_aura:
            yield "aura"
        for step in rule.steps:
            yield from said_in_step(step)
        for node in rule.walk():
            yield f"node {type(node).__name__}"
            yield label_of(node, one.checked)


def left_out_of(some):
    return set(all_that_can_be_said()) - {label for one in some for label in said_in(one)}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_every_rule_reads_as_its_snapshot_says(path):
    kept = path.read_text(encoding="utf-8").split("\n\n")
    now = rewritten(path).split("\n\n")
    advice = "Run `python tests/sentence_snapshot.py`, and read what changed."
    assert now == kept, advice


def test_the_snapshot_has_every_word_operator_comparison_and_negation():
    assert left_out_of(entries()) == set(), "Add a rule for each to tests/language/sentences/."


@pytest.mark.parametrize(
    ("written", "label"),
    [
        ("pile", "name pile"),
        ("unblock", "action unblock"),
        ("it.direction", "property DUEL.direction"),
        ("<=", "comparison <="),
        ("not diagonal to", "set not diagonal to"),
        ("hidden", "not property CELL.hidden"),
    ],
)
def test_what_is_taken_out_of_the_snapshot_is_missed(written, label):
    assert label in left_out_of(one for one in entries() if written not in one.line)


def test_a_word_in_a_text_or_an_unused_name_does_not_count():
    decoy = Entry('let spare be pile ; score +1 when card.kind = "pile"')
    assert "name pile" in left_out_of([decoy])
