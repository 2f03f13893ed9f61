"""Plays many made-up destinies, and keeps those that are sound and most unlike the rest."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import tanh
from random import Random
from typing import Any

from .. import grid
from ..content.library import Library
from ..content.models import Destiny
from ..content.setup.checks import rules_of
from ..content.setup.match_setup import fitting, misfits
from ..content.setup.texts import card_text
from ..errors import RulespecError
from ..i18n import LANGUAGES, _, decimal, speaking
from ..language.assist.examples import as_typed
from ..language.assist.inventing import invented, varied
from ..language.rule_text import RuleText
from ..language.ruleset import Rule, RuleSet
from ..language.spelling.translation import translated
from ..language.tree import Call, Dice, Name, Read
from .experiment import Experiment
from .figures import Report
from .running import Workers, finish
from .studies import bare, plain_report, skill_test
from .warnings import warnings_of

_GAMES, _SKILL_GAMES, _FINAL_GAMES = 300, 200, 1500
_TRIED_FOR_EACH, _FEWEST_TRIED = 7, 30
_MOST_RULES, _LONGEST_TEXT = 3, 170
_MOST_STEPS_A_MATCH = 4_000_000
_LEAST_SHARE_CHANGED, _MOST_TIES = 0.4, 0.25
# How much worse than without it the seats may be, and how much of the capturing must be left.
_SEAT_SLACK, _LEAST_CAPTURES_KEPT = 0.05, 0.5
# In each figure, a difference that a player would notice.
_NOTICEABLE = {
    "captures_per_game": 8,
    "margin": 2,
    "cascade_depth": 1,
    "lead_changes": 0.8,
    "comeback_rate": 0.12,
    "tie_rate": 0.07,
}
_COMMON_WORDS = {"card", "cards", "attacker", "defender", "player", "attack", "defense", "count"}


@dataclass(frozen=True)
class Idea:
    destiny: Destiny
    text: str
    report: Report

    @property
    def own_rules(self) -> list[Rule]:
        rules = self.report.results.experiment.programs[0].rule_set.rules
        return [rule for rule in rules if rule.origin.layer.kind == "destiny"]

    @property
    def share_changed(self) -> float:
        return max(
            (f.mattered.value for f in self.report.rules if f.rule.origin.layer.kind == "destiny"),
            default=0,
        )

    @property
    def words(self) -> set[str]:
        parts = [part for rule in self.own_rules for part in rule.walk()]
        found = {
            part.word for part in parts if isinstance(part, Name | Read | Call)
        } - _COMMON_WORDS
        found |= {"dice" for part in parts if isinstance(part, Dice)}
        return found | {
            f"{word} "
            for rule in self.own_rules
            for word in (rule.kind, *(a.verb for a in rule.actions))
        }

    @property
    def figures(self) -> str:
        return _(
            "In {games} bot matches: it changes {changed}% of them; {captures} captures a match; seats win {seats}.",
            games=self.report.games,
            changed=decimal(100 * self.share_changed, 0),
            captures=decimal(self.report.figures["captures_per_game"].value, 0),
            seats=" / ".join(f"{side.wins.value:.0%}" for side in self.report.sides()),
        )

    def to_dict(self) -> dict[str, Any]:
        figures = {name: figure.value for name, figure in self.report.figures.items()}
        return {
            "rules": self.destiny.rules.text,
            "cell": grid.cell_name(self.destiny.cell),
            "text": self.text,
            "figures": figures
            | {
                "games": self.report.games,
                "changed_outcome": self.share_changed,
                "seats": [won.value for won in self.report.seats()],
            },
        }


@dataclass(frozen=True)
class Ideas:
    share_done: float = 0.0
    ideas: Sequence[Idea] = ()


def _distance(one: Idea, other: Idea) -> float:
    """In how they play and in what they speak of. No single figure can count for more than 1."""
    plays = sum(
        tanh(abs(one.report.figures[key].value - other.report.figures[key].value) / step)
        for key, step in _NOTICEABLE.items()
    )
    return plays + 4 * len(one.words ^ other.words) / max(1, len(one.words | other.words))


def _meaning(rules: RuleSet, keeps_numbers: bool) -> frozenset[str]:
    """Of the destiny's own rules, in any order and whatever they call their knobs.

    A variation may differ from its model by a number alone, and a new destiny may not.
    """
    meanings = (repr(rule.meaning) for rule in rules.rules if rule.origin.layer.kind == "destiny")
    return frozenset(one if keeps_numbers else re.sub(r"\d+", "", one) for one in meanings)


def _known_meanings(library: Library, like: Destiny | None) -> Iterator[frozenset[str]]:
    """Of every destiny in the workspace, whichever variant it is for."""
    for destiny in (*library.destinies(), *filter(None, [like])):
        with suppress(RulespecError):
            yield _meaning(rules_of(library, destiny), like is not None)


def _candidates(base: Experiment, count: int, like: Destiny | None) -> Iterator[Destiny]:
    rulebook, dice = base.setup.rulebook, Random(base.setup.seed)
    if like:
        own = [s for s in rulebook.rules_under(like).statements if s.layer.kind == "destiny"]
        english = translated(own, "en").text if own else ""
        texts = [varied(english, dice) for _each in range(3 * count)]
    else:
        texts = invented(dice, 3 * count)
    for number, text in enumerate(dict.fromkeys(texts)):
        cell = dice.choice(sorted(rulebook.board.playable))
        destiny = Destiny(
            id=f"idea-{number}",
            cell=like.cell if like else cell,
            rules=RuleText(as_typed(text).strip() + "\n"),
        )
        if (
            not misfits(rulebook, destiny)
            and not rulebook.rules_under(destiny).mistakes
            and _fits_a_card(base, destiny)
        ):
            yield destiny


def _fits_a_card(base: Experiment, destiny: Destiny) -> bool:
    """In every language, so that one seed gives one list in all."""
    rules = base.setup.rulebook.rules_under(destiny)
    lengths = []
    for language in LANGUAGES:
        with speaking(language):
            lengths.append(len(card_text(destiny, rules)))
    return (
        max(lengths) <= _LONGEST_TEXT
        and sum(r.origin.layer.kind == "destiny" for r in rules.rules) <= _MOST_RULES
    )


def _is_worth_playing(idea: Idea, plain: Report) -> bool:
    report = idea.report
    own = [f.mattered.value for f in report.rules if f.rule.origin.layer.kind == "destiny"]
    captures, usual = (r.figures["captures_per_game"].value for r in (report, plain))
    return (
        not warnings_of(report)
        and min(own, default=0) >= _LEAST_SHARE_CHANGED / 2
        and idea.share_changed >= _LEAST_SHARE_CHANGED
        and report.figures["tie_rate"].value <= _MOST_TIES
        and report.seat_gap <= plain.seat_gap + _SEAT_SLACK
        and captures >= _LEAST_CAPTURES_KEPT * usual
    )


def suggest(
    library: Library, base: Experiment, count: int, pool: Workers, like: Destiny | None = None
) -> Iterator[Ideas]:
    """`base` gives the variant, the players and the seed."""
    rulebook = base.setup.rulebook

    # Beginners sift the candidates, since a skilled bot would have to learn each.
    sifting = base.among_beginners()

    def under(destiny: Destiny, games: int, players: Experiment = sifting) -> Experiment:
        return bare(replace(players, destinies=(destiny,)), games)

    def plain_for(players: Experiment) -> Report:
        experiment = under(blank, _FINAL_GAMES, players)
        return plain_report(experiment, pool) or Report(
            finish(experiment, pool), finish(skill_test(experiment), pool)
        )

    def judged(destiny: Destiny, games: int, players: Experiment, plain: Report) -> Idea:
        experiment = replace(under(destiny, games, players), audits_rules=True)
        skill = finish(replace(skill_test(experiment), games=max(_SKILL_GAMES, games // 3)), pool)
        text = card_text(destiny, rulebook.rules_under(destiny))
        return Idea(destiny, text, Report(finish(experiment, pool), skill, plain))

    blank = Destiny(
        id="blank",
        cell=like.cell
        if like
        else sorted(rulebook.board.playable)[len(rulebook.board.playable) // 2],
    )
    plain = plain_for(sifting)
    known = [
        d
        for d in dict.fromkeys([*fitting(library, rulebook), *filter(None, [like])])
        if under(d, 1).steps_per_match <= _MOST_STEPS_A_MATCH
    ]
    others = [Idea(d, "", Report(finish(under(d, _GAMES), pool))) for d in known[:60]]
    meanings = set(_known_meanings(library, like))
    wanted, tried, sound = max(_FEWEST_TRIED, _TRIED_FOR_EACH * count), 0, []
    for destiny in _candidates(base, wanted, like):
        meaning = _meaning(rulebook.rules_under(destiny), like is not None)
        if meaning in meanings or under(destiny, 1).steps_per_match > _MOST_STEPS_A_MATCH:
            continue
        idea, tried = judged(destiny, _GAMES, sifting, plain), tried + 1
        if _is_worth_playing(idea, plain):
            meanings.add(meaning)
            sound.append(idea)
        yield Ideas(0.8 * min(1, tried / wanted))
        if tried >= wanted and len(sound) >= 2 * count:
            break
    kept: list[Idea] = []
    plain = plain_for(base)
    while sound and len(kept) < count:
        best = max(
            sound,
            key=lambda idea: min((_distance(idea, other) for other in (*others, *kept)), default=0),
        )
        sound.remove(best)
        # On more matches, since a few hundred can hide a fault.
        if _is_worth_playing(idea := judged(best.destiny, _FINAL_GAMES, base, plain), plain):
            kept.append(idea)
        yield Ideas(0.8 + 0.2 * len(kept) / count, tuple(kept))
    yield Ideas(1, tuple(kept))
