"""Tells whether a hand-written text was written for the rules that now lie beneath it.

A mark in `text_checked` is a hash of one language's text, and then one of the rules that it
fitted. A text with no mark counts as fitting its rules as they are written.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256

from ...errors import Mistake, Place, RulespecError, quoted
from ...i18n import _
from ...language.rule_text import plain, statement_spans
from ...language.ruleset import Knob, RuleSet
from ..library import Library
from ..models import Card, Content, Deck, Destiny, Variant
from .checks import fixed_destiny, plan_for
from .rulebook import Rulebook, layer_kind, resolve
from .texts import knobs_named_in

Holder = Card | Content
_TOKEN = re.compile(r""""[^"\n]*"|#.*|\w+|\S""")


def bare_rules(text: str) -> list[list[str]]:
    """Each statement's words, without comments and layout."""
    return [
        [token for token in _TOKEN.findall(plain(text[start:end])) if token[0] != "#"]
        for start, end in statement_spans(text)
    ]


def layer_key(holder: Holder) -> tuple[str, str]:
    return "card" if isinstance(holder, Card) else layer_kind(holder), holder.id


def own_knobs(holder: Holder, rules: RuleSet) -> list[Knob]:
    key = layer_key(holder)
    return [k for k in rules.knobs if (k.origin.layer.kind, k.origin.layer.id) == key]


def own_meanings(holder: Holder, rules: RuleSet) -> list[object]:
    key = layer_key(holder)
    return [r.meaning for r in rules.rules if (r.origin.layer.kind, r.origin.layer.id) == key]


def texts_of(holder: Holder) -> list[str]:
    return list(dict.fromkeys(filter(None, (holder.text.en, holder.text.pt))))


def _hash(value: object, length: int) -> str:
    return sha256(repr(value).encode()).hexdigest()[:length]


def marks_of(holder: Holder, text: str) -> list[str]:
    return [mark for mark in holder.text_checked.split() if mark.startswith(_hash(text, 4))]


def _unnamed_knobs(holder: Holder, rules: RuleSet, text: str) -> list[Knob]:
    """A knob that the text names is filled in, and so cannot outdate it."""
    named = knobs_named_in(text)
    return [
        k for k in own_knobs(holder, rules) if named.isdisjoint(rules.glossary.spellings(k.name))
    ]


def mark_for(holder: Holder, rules: RuleSet, text: str) -> str:
    source, unnamed = holder.rules.text, _unnamed_knobs(holder, rules, text)
    for knob in sorted(own_knobs(holder, rules), key=lambda knob: -knob.digits.start):
        value = knob.value if knob in unnamed else ""
        source = f"{source[: knob.digits.start]}{value}{source[knob.digits.end :]}"
    return f"{_hash(text, 4)}-{_hash(bare_rules(source), 6)}"


def confirmed(holder: Holder, *rule_sets: RuleSet) -> str:
    """The `text_checked` that says its text fits each of these."""
    marks = (mark_for(holder, rules, text) for text in texts_of(holder) for rules in rule_sets)
    return " ".join(dict.fromkeys(marks))


def why_stale(holder: Holder, rules: RuleSet) -> str:
    """Nothing, if its text may be trusted under these rules."""
    for text in texts_of(holder):
        marks = marks_of(holder, text)
        if marks and mark_for(holder, rules, text) in marks:
            continue
        for knob in _unnamed_knobs(holder, rules, text):
            if knob.value != knob.written and str(abs(knob.value)) not in re.findall(r"\d+", text):
                return _(
                    "The text of {name} may be out of date: {knob} is now {value}. Write {field} in it for that number.",
                    name=quoted(holder.name),
                    knob=quoted(knob.label),
                    value=knob.value,
                    field=quoted(f"{{{knob.label}}}"),
                )
        if marks:
            return _(
                "The text of {name} may be out of date, since its rules changed after it was written: “{text}”",
                name=quoted(holder.name),
                text=quoted(text).strip("`"),
            )
    return ""


def worded_parts(
    rulebook: Rulebook, destinies: tuple[Destiny, ...]
) -> Iterator[tuple[Holder, RuleSet]]:
    """All in a game that has a text of its own, each with the rules that it is read under."""
    cards = [card for card in rulebook.deck.cards if card.copies] if rulebook.deck else []
    holders: list[Holder] = [*rulebook.variants, *rulebook.house_rules, *cards, *destinies]
    for holder in (holder for holder in holders if holder.text):
        yield holder, rulebook.rules_under(holder if isinstance(holder, Destiny) else None)


def stale_warning(holder: Holder, rules: RuleSet, deck: Deck | None) -> list[Mistake]:
    if not (cause := why_stale(holder, rules)):
        return []
    if isinstance(holder, Card):
        place = deck.place_of_card(holder.id) if deck else Place()
    else:
        place = holder.place_of("text")
    return [Mistake(cause, place, is_warning=True)]


def stale_texts(library: Library, content: Content) -> list[Mistake]:
    """Those of one file, and those that the knobs which it sets have outdated."""
    found: list[Mistake] = []
    with suppress(RulespecError):
        rulebook = resolve(library, plan_for(content))
        rules = rulebook.rules_under(content if isinstance(content, Destiny) else None)
        holders: list[Holder] = [content, *(content.own_cards if isinstance(content, Deck) else ())]
        found += (m for holder in holders for m in stale_warning(holder, rules, rulebook.deck))
        if isinstance(content, Variant) and content.settings:
            fixed = filter(None, [fixed_destiny(library, rulebook)])
            destinies = tuple(rulebook.candidates(library) if rulebook.drafts else fixed)
            found += (
                Mistake(cause, content.place_of("set"), is_warning=True)
                for holder, its_rules in worded_parts(rulebook, destinies)
                if holder.id != content.id or isinstance(holder, Card | Destiny)
                if any(knob.value != knob.written for knob in own_knobs(holder, its_rules))
                if (cause := why_stale(holder, its_rules))
            )
    return found
