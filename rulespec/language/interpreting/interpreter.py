"""The best few readings of a text, each checked in the game at hand and told back in words."""

from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache

from ...errors import refusal
from ...i18n import _, current_language, speaking
from ..assist.recipes import Recipe
from ..checker.merge import Merger
from ..rule_text import RuleText
from ..ruleset import Layer, LayerKind, Origin, RuleSet
from ..sentences import describe_layer
from ..spelling.translation import translated
from .candidates import Candidate, candidates, language_of
from .data import Costs, fitted_costs
from .declared import named_entries
from .lexicon import Phrases
from .nearest_recipes import nearest_recipes
from .reading import LONGEST_TEXT, Interpretation
from .truisms import meaning

MOST_READINGS = 3
_MOST_CHECKS, _MOST_SPOKEN_LINES = 10, 3
# A reading is seldom what was meant if it costs more than this, or this much more than the best.
_DEAREST, _FURTHEST_BEHIND, _FURTHEST_BEHIND_READING_LESS = 5.0, 2.4, 1.2
_TRIED = "\0tried"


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
        found: dict[Hashable, tuple[Candidate, Interpretation]] = {}
        for candidate in self.candidates(text, language, is_on_card=is_on_card)[:_MOST_CHECKS]:
            sense = frozenset(map(meaning, candidate.draft.rules))
            best = next((earlier for earlier, _reading in found.values()), None)
            if sense in found or not _is_worth_offering(candidate, best):
                continue
            reading = self._told(text, candidate, language, is_on_card)
            if reading and all(
                reading.sentence != told.sentence for _earlier, told in found.values()
            ):
                found[sense] = candidate, reading
            if len(found) == MOST_READINGS:
                break
        return [reading for _candidate, reading in found.values()]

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

    def nearest_recipes(self, text: str, *, is_on_card: bool) -> list[Recipe]:
        return nearest_recipes(text, language_of(text, current_language()), is_on_card=is_on_card)

    def mends(self, rules: RuleSet, file: str) -> Iterator[tuple[Origin, list[Interpretation]]]:
        """For the first lines of a file that are no rules, what they may mean as sentences."""
        for origin in spoken_lines(rules, file)[:_MOST_SPOKEN_LINES]:
            readings = self.interpret(origin.text, is_on_card=origin.layer.kind == "card")
            if whole := [reading for reading in readings if len(reading.unread) < 2]:
                yield origin, whole


def _is_worth_offering(candidate: Candidate, best: Candidate | None) -> bool:
    if best is None:
        return candidate.cost <= _DEAREST
    reads_less = len(candidate.unread) > len(best.unread)
    return candidate.cost - best.cost <= (
        _FURTHEST_BEHIND_READING_LESS if reads_less else _FURTHEST_BEHIND
    )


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
