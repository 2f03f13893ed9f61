"""What holds of every declared word, so that none can be added by halves.

`examples.txt` says what each word's example does. After adding or changing one, run this, and read
the difference:

    PYTHONPATH=tests .venv/bin/python tests/language/test_words.py
"""

import random
import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from random_rules import DECLARATIONS, rule_from
from support import match_of, on_every_card, played_out, rule_set, sentences, under

from rulespec.engine.match import history
from rulespec.i18n import speaking
from rulespec.language import tree
from rulespec.language.assist.chapters import chapters
from rulespec.language.assist.examples import as_typed
from rulespec.language.words.actions import ACTIONS
from rulespec.language.words.functions import FUNCTIONS
from rulespec.language.words.names import NAMES
from rulespec.language.words.properties import PROPERTIES
from rulespec.language.words.reserved import RESERVED_WORDS
from rulespec.language.words.rules import RULES

WORDS = {f"{title}: {word.name}": word for title, words in chapters().items() for word in words}
every_word = pytest.mark.parametrize("word", WORDS.values(), ids=WORDS)

SNAPSHOT = Path(__file__).with_name("examples.txt")
PREFACE = """\
What each word's example does, as written by test_words.py.

Two players move at random, with the example and then without its last rule. Each entry gives the
first move at which the two matches differ, and how both end. This is the engine's own account: it
shows a change, and the cases in tests/cases say what is right.
"""
SEEDS = range(20)
# Examples that have no effect in the basic match, or too seldom, and what they are tried in.
SETTINGS = {
    "Names in a rule: center": {"destiny_on": "A1"},
    "About a card: terrain": {"variant": "biomes"},
    "About a card: total": {"variant": "folklore"},
}


@cache
def course_of(rules, name, seed):
    """Every moment of a match of random moves."""
    keys = dict(SETTINGS.get(name, {}), seed=seed)
    if cell := keys.pop("destiny_on", None):
        start = match_of(destiny={"id": "tried", "cell": cell, "rules": rules}, **keys)
    elif name and WORDS[name].is_for_a_card:
        start = on_every_card(rules, **keys)
    else:
        start = under(rules, **keys)
    return history(played_out(start, seed))


def scores_of(moment):
    return ", ".join(f"{color} {score}" for color, score in moment.scores.items())


def questions_of(moment):
    answers = [str(move) for move in moment.legal_moves if move.verb != "play"]
    return [f"{moment.to_move} is asked: {', '.join(answers)}"] if answers else []


def plays_of(moment):
    plays = [move for move in moment.legal_moves if move.verb == "play"]
    if not plays:
        return []
    cards, cells = {move.subject for move in plays}, sorted({move.cell for move in plays})
    places = " ".join(cells) if len(cells) <= 8 else f"{len(cells)} cells"
    return [f"{moment.to_move} has {len(plays)} plays, of {len(cards)} cards on {places}"]


def facts_of(moment):
    """What players could notice after a move, in three lists: the most telling first."""
    cards = [
        f"{cell} is {laid.owner or 'nobody'}'s, faces {laid.facing} and shows "
        + "-".join(map(str, laid.values))
        for cell, laid in moment.board.items()
    ]
    in_view = sum(len(hand or ()) for hand in moment.view("blue").hands.values())
    return (
        [*map(str, moment.events), *questions_of(moment), f"the score is {scores_of(moment)}"],
        [*plays_of(moment), *cards],
        [f"blue sees {in_view} cards in hands"],
    )


def first_difference(course, plain_course):
    for moment, plain in zip(course, plain_course, strict=False):
        for facts, plain_facts in zip(facts_of(moment), facts_of(plain), strict=True):
            if facts != plain_facts:
                when = "at the start"
                if moment.moves:
                    when = f"move {len(moment.moves)}, {moment.moves[-1]}"
                return when, only_in(facts, plain_facts), only_in(plain_facts, facts)
    return None


def only_in(facts, others):
    own = [fact for fact in facts if fact not in others]
    if len(own) > 4:
        own[4:] = [f"and {len(own) - 4} more"]
    return "; ".join(own) or "none of that"


def ending_of(course):
    events = [event for moment in course for event in moment.events]
    duels = [event.duel for event in events if event.duel]
    captures = sum(event.kind == "capture" for event in events)
    attack = sum(duel.attack.total for duel in duels)
    defense = sum(duel.defense.total for duel in duels)
    return (
        f"{events[-1]}, {scores_of(course[-1])}, after {len(course) - 1} moves, {captures} captures"
        f" and {len(duels)} duels that total {attack} against {defense}"
    )


@cache
def entry_of(name):
    word = WORDS[name]
    *earlier, _last = re.split(r"\n(?! )", word.example)
    heading = [name, *(f"    {line}" for line in word.example.splitlines())]
    setting = [f"{key} {value}".replace("_", " ") for key, value in SETTINGS.get(name, {}).items()]
    if word.is_for_a_card:
        setting.append("on every card")
    for seed in SEEDS:
        course = course_of(word.example, name, seed)
        plain_course = course_of("\n".join(earlier), name if setting else "", seed)
        if difference := first_difference(course, plain_course):
            when, facts, plain_facts = difference
            lines = [
                f"  Seed {', '.join([str(seed), *setting, when])}",
                f"    with:    {facts}",
                f"    without: {plain_facts}",
                "  In the end",
                f"    with:    {ending_of(course)}",
                f"    without: {ending_of(plain_course)}",
            ]
            return "\n".join(heading + lines)
    return "\n".join([*heading, "  No effect"])


@cache
def recorded_entries():
    entries = SNAPSHOT.read_text(encoding="utf-8").removeprefix(PREFACE).strip().split("\n\n")
    return {entry.partition("\n")[0]: entry for entry in entries}


@pytest.mark.parametrize("name", WORDS)
def test_its_example_does_what_the_snapshot_says(name):
    assert entry_of(name) == recorded_entries().get(name)


def test_the_snapshot_has_every_word_and_no_other():
    assert list(recorded_entries()) == list(WORDS)


def test_every_example_has_an_effect():
    """If one has none, choose a better example, or give it a match in `SETTINGS`."""
    assert not [name for name, entry in recorded_entries().items() if entry.endswith("No effect")]


@every_word
def test_its_example_is_sound_and_the_same_rule_in_portuguese(word):
    english = rule_set(word.example, is_on_card=word.is_for_a_card)
    with speaking("pt"):
        spelt = as_typed(word.example)
    portuguese = rule_set(spelt, is_on_card=word.is_for_a_card)
    assert not english.errors and not portuguese.errors
    assert spelt != word.example
    assert sentences(spelt, "en", is_on_card=word.is_for_a_card)
    assert [rule.kind for rule in portuguese.rules] == [rule.kind for rule in english.rules]


def parts_of(rule):
    """Each word and form in a checked rule, as its table and its name there."""
    yield "rule", rule.kind
    yield f"mode of {rule.kind}", rule.mode
    yield "limit", rule.once_per
    for step in rule.steps:
        yield "step", type(step).__name__
    for action in rule.actions:
        yield "action", action.verb
        yield f"mode of {action.verb}", action.mode
    for node in rule.walk():
        yield "form", type(node).__name__
        match node:
            case tree.Name():
                yield "name", node.word
            case tree.Call():
                yield "function", node.word
            case tree.Read():
                yield f"property of {node.holder.type.name}", node.word
            case tree.Compare() | tree.Arithmetic():
                yield "sign", node.sign
            case tree.Relation() | tree.Logic():
                yield "sign", node.word


def may_hold(text, table, name):
    """Checking takes far longer than drawing, so texts that can hold nothing new are passed over."""
    if table.startswith("mode of "):
        return name in text and table.removeprefix("mode of ") in text
    if table.startswith("property of "):
        return f".{name}" in text
    return name in text


def test_the_random_rules_use_them_all():
    tables = {
        "rule": RULES,
        "action": ACTIONS,
        "name": NAMES,
        "function": FUNCTIONS,
        "limit": ["turn", "round", "match"],
        "sign": [*get_args(tree.Sign), *get_args(tree.Where), "+", "*", "/", "and", "or"],
        **{f"property of {holder.name}": table for holder, table in PROPERTIES.items()},
        **{f"mode of {word.name}": word.modes for word in [*RULES.values(), *ACTIONS.values()]},
    }
    unused = {(table, name) for table, names in tables.items() for name in names}
    forms = {("form", form.__name__) for form in get_args(tree.Expression)} - {("form", "Invalid")}
    forms |= {("step", "Action"), ("step", "Loop")}
    dice = random.Random(0)
    for number in range(20_000):
        is_on_card = number % 2 == 0
        text = rule_from(dice, is_on_card=is_on_card)
        if not forms and not any(may_hold(text, *part) for part in unused):
            continue
        checked = rule_set(DECLARATIONS + text, is_on_card=is_on_card)
        if not checked.errors:
            drawn = [rule for rule in checked.rules if rule.origin.layer.id == "tried"]
            used = {part for rule in drawn for part in parts_of(rule)}
            unused -= used
            forms -= used
        if not unused and not forms:
            break
    assert not unused | forms


def test_a_users_name_works_beside_any_word_that_format_1_did_not_reserve():
    later = {
        part for word in WORDS.values() for part in re.findall(r"\b[a-z_]{2,}\b", word.written)
    }
    later -= RESERVED_WORDS
    assert {"draw", "pile", "this", "for", "each", "must"} <= later
    for name in sorted(later):
        as_knob = f"let {name} be 3\non place when {name} > 2 then award {name} to player"
        as_counter = (
            f"counter {name} on cards\non place then add 3 {name} to card\nscore + card.{name}"
        )
        for rules in (as_knob, as_counter, f"{name}: score + 3"):
            match = under(rules, hands={"blue": ["1-1-1-1"], "red": ["1-1-1-1"]})
            assert match.play("play 1-1-1-1 A1").scores["blue"] == 4, rules


if __name__ == "__main__":
    snapshot = PREFACE + "".join(f"\n{entry_of(name)}\n" for name in WORDS)
    SNAPSHOT.write_text(snapshot, encoding="utf-8", newline="\n")
