"""The best few readings of a text, each checked in the game at hand and told back in words."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ...errors import refusal
from ...i18n import _, current_language, speaking
from ..checker.merge import Merger
from ..rule_text import RuleText
from ..ruleset import Layer, LayerKind, Origin, RuleSet
from ..sentences import describe_layer
from ..spelling.translation import translated
from .candidates import Candidate, candidates, language_of
from .data import Costs, fitted_costs
from .declared import named_entries
from .lexicon import Phrases

LONGEST_TEXT, MOST_READINGS = 500, 3
_MOST_CHECKS, _MOST_SPOKEN_LINES = 10, 3
# A reading that costs more than this, or this much more than the best, is seldom what was meant.
_DEAREST, _FURTHEST_BEHIND = 5.0, 3.0
_TRIED = "\0tried"


@dataclass(frozen=True)
class Interpretation:
    text: str  # as it was typed
    rules: str  # in the text's language
    sentence: str  # generated from those rules
    unread: tuple[tuple[int, int], ...]  # where the words are that mattered and were not used

    @property
    def unread_words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.unread]

    @property
    def left_out(self) -> str:
        """For people. Words that follow one another are quoted together."""
        runs: list[tuple[int, int]] = []
        for start, end in self.unread:
            if runs and len(self.text[runs[-1][1] : start].split()) < 2:
                start = runs.pop()[0]
            runs.append((start, end))
        quotes = (f"“{self.text[start:end]}”" for start, end in runs)
        return _("Not read: {words}", words=", ".join(quotes)) if runs else ""

    def to_dict(self) -> dict[str, object]:
        return {"rules": self.rules, "text": self.sentence, "unread": self.unread_words}


def refuse_long_text(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        message = _(
            "This text has {count} characters, and at most {limit} can be read. Give one effect at a time.",
            count=len(text),
            limit=LONGEST_TEXT,
        )
        raise refusal(message)


class Interpreter:
    """`game` has the layers that the new rules come after."""

    def __init__(self, game: Merger, costs: Costs | None = None) -> None:
        self.game, self.costs = game, fitted_costs() if costs is None else costs
        self._names: dict[str, Phrases] = {}

    @cached_property
    def _labels(self) -> dict[str, str]:
        return {rule.kind: rule.label for rule in reversed(self.game.slots) if rule and rule.label}

    def candidates(self, text: str, language: str, *, is_on_card: bool) -> list[Candidate]:
        if language not in self._names:
            self._names[language] = Phrases(named_entries(self.game.glossary), language)
        return candidates(
            text, self._names[language], self.costs, is_on_card=is_on_card, labels=self._labels
        )

    def checked(self, rules: str, *, is_on_card: bool) -> RuleSet | None:
        """None if these rules would add a mistake."""
        kind: LayerKind = "card" if is_on_card else "destiny"
        merger = self.game.with_layers(Layer(kind, _TRIED, RuleText(rules)))
        is_sound = len(merger.findings.errors) == len(self.game.findings.errors)
        return merger.result() if is_sound else None

    def interpret(self, text: str, *, is_on_card: bool) -> list[Interpretation]:
        refuse_long_text(text)
        language = language_of(text, current_language())
        found: dict[str, Interpretation] = {}
        dearest = _DEAREST
        for candidate in self.candidates(text, language, is_on_card=is_on_card)[:_MOST_CHECKS]:
            if candidate.cost > dearest or len(found) == MOST_READINGS:
                break
            if reading := self._told(text, candidate, language, is_on_card):
                found.setdefault(reading.sentence, reading)
                dearest = min(dearest, candidate.cost + _FURTHEST_BEHIND)
        return list(found.values())

    def _told(
        self, text: str, candidate: Candidate, language: str, is_on_card: bool
    ) -> Interpretation | None:
        written = candidate.draft.written(language, self.game.counters)
        if (rules := self.checked(written, is_on_card=is_on_card)) is None:
            return None
        own = [origin for origin in rules.statements if origin.layer.id == _TRIED]
        spelt = translated(own, language)
        if spelt.warnings:
            return None
        with speaking(language):
            sentence = " ".join(describe_layer(rules, own[0].layer.kind, _TRIED))
        unread = dict.fromkeys((token.start, token.end) for token in candidate.unread)
        return Interpretation(text, spelt.text, sentence, tuple(unread))

    def mends(self, rules: RuleSet, file: str) -> Iterator[tuple[Origin, list[Interpretation]]]:
        """For the first lines of a file that are no rules, what they may mean as sentences."""
        for origin in spoken_lines(rules, file)[:_MOST_SPOKEN_LINES]:
            readings = self.interpret(origin.text, is_on_card=origin.layer.kind == "card")
            if whole := [reading for reading in readings if len(reading.unread) < 2]:
                yield origin, whole


def spoken_lines(rules: RuleSet, file: str) -> list[Origin]:
    faulty = {(error.place.file, error.place.line) for error in rules.errors}
    places = (
        (
            (origin, origin.layer.rules.place(origin.start, origin.end))
            for origin in rules.statements
        )
        if faulty
        else ()
    )
    return [
        origin
        for origin, place in places
        if place.file == file and (file, place.line) in faulty and len(origin.text) <= LONGEST_TEXT
    ]


@lru_cache(maxsize=8)
def interpreter_of(game: Merger) -> Interpreter:
    return Interpreter(game)
