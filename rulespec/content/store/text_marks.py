"""When rules change beneath a hand-written text, notes in the file which rules it was written for."""

from contextlib import suppress
from dataclasses import replace

from ...errors import RulespecError
from ...language.ruleset import RuleSet
from ..library import Library
from ..models import FOLDERS, Card, Content, Deck, Kind
from ..setup.checks import rules_of
from ..setup.stale_text import Holder, mark_for, marks_of, own_knobs, own_meanings, texts_of
from ..source import Source
from .editing import with_cards, with_keys


def with_text_marks(before: Library, kind: Kind, content_id: str, text: str) -> str:
    """`text` is to take the place of this file of `before`."""
    if "text" not in text.lower():
        return text
    with suppress(RulespecError):
        source = Source(f"{FOLDERS[kind]}/{content_id}.yaml", text)
        after = before.with_draft(kind, content_id, source)
        old, new = before.load(kind, content_id), after.load(kind, content_id)
        if not (pairs := _touched(old, new)):
            return text
        rules = rules_of(before, old), rules_of(after, new)
        marked = {
            now: marks
            for was, now in pairs
            if (marks := _marks(was, now, *rules)) != now.text_checked
        }
        if isinstance(new, Deck) and any(isinstance(holder, Card) for holder in marked):
            cards = [replace(c, text_checked=marked.get(c, c.text_checked)) for c in new.own_cards]
            text = with_cards(text, new, cards)
        if new in marked:
            text = with_keys(text, new, {"text_checked": marked[new] or None})
    return text


def _touched(old: Content, new: Content) -> list[tuple[Holder, Holder]]:
    pairs: list[tuple[Holder, Holder]] = [(old, new)]
    if isinstance(old, Deck) and isinstance(new, Deck):
        pairs += ((old.card_with[c.id], c) for c in new.own_cards if c.id in old.card_with)
    return [
        (was, now)
        for was, now in pairs
        if (now.text and was.rules != now.rules) or (now.text_checked and was.text != now.text)
    ]


def _marks(was: Holder, now: Holder, old_rules: RuleSet, new_rules: RuleSet) -> str:
    marks = []
    for text in texts_of(now):
        known = marks_of(now, text)
        if text in texts_of(was):
            old_mark, new_mark = mark_for(was, old_rules, text), mark_for(now, new_rules, text)
            is_just_confirmed = new_mark in known and known != marks_of(was, text)
            known = known or marks_of(was, text) or [old_mark]
            if old_mark in known and _mean_the_same(was, now, old_rules, new_rules):
                known = [new_mark]
            # A text that fits needs no mark, but one that the designer confirmed keeps it.
            is_needless = not marks_of(now, text) or (
                was.rules != now.rules and not is_just_confirmed
            )
            if known == [new_mark] and is_needless:
                known = []
        marks += known
    return " ".join(marks)


def _mean_the_same(was: Holder, now: Holder, old: RuleSet, new: RuleSet) -> bool:
    """As after a translation."""

    def meaning(holder: Holder, rules: RuleSet) -> object:
        knobs = [knob.written for knob in own_knobs(holder, rules)]
        return own_meanings(holder, rules), knobs, len(rules.overrides)

    return not old.errors and not new.errors and meaning(was, old) == meaning(now, new)
