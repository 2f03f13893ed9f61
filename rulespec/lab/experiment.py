"""What the lab is asked to play, and the seeded batches that it is cut into."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..bots.memory import BOTS, SKILLED
from ..bots.players import NAMED_BOTS, Bot, compiled_effort, patience, steps_per_turn
from ..content.library import Library
from ..content.models import Destiny, MatchPlan, Setting
from ..content.setup.dealing import derived_seed
from ..content.setup.match_setup import Setup, fitting, set_up
from ..engine.compiler import Program, compile_match, starting_position
from ..engine.core.codes import NO_CARD, NO_RULE
from ..engine.core.state import Game, Position
from ..errors import refusal
from ..i18n import _
from ..language.rule_text import RuleText
from ..language.ruleset import Rule, RuleSet
from .batches import Batch
from .effort import steps_of_a_match
from .job import MOST_KEPT_SCORES, Job

# Auditing replays a match for each rule that held, so only each destiny's first matches are audited.
AUDITED_GAMES = 300
_AUDIT_BUDGET = 10_000_000_000
# In steps of the machine: about a twentieth of a second, so that figures fill in and stop soon.
_BATCH_BUDGET = 25_000_000

_ABILITY_TRIES = 2  # a turn, for a greedy bot

_SKILLED = NAMED_BOTS["skilled"]
# In a draft, what a bot gets wrong under one destiny is evened out by the others.
_LESSON_GAMES, _LESSON_GAMES_IN_A_DRAFT, _FEWEST_TO_LEARN_WELL = 2000, 600, 300
_LESSON_BUDGET = 1_000_000_000

_VERDICT_BUDGET = 10_000_000_000
_FIRST_LOOK, _MOST_LOOKS, _FEWEST_GAMES = 2000, 7, 50


@dataclass(frozen=True, eq=False)
class Experiment:
    """Matches take turns among `destinies`, which for a draft are all that fit."""

    setup: Setup
    destinies: tuple[Destiny | None, ...]
    bots: tuple[Bot, ...]
    games: int
    rotates_bots: bool = False
    audits_rules: bool = True
    keeps_scores: bool = False
    weighs_abilities: bool = False
    sure_card: str = ""  # the id of a card that someone is dealt in every match
    stops: tuple[int, ...] = ()  # counts of matches at which it may end early
    has_own_count: bool = True  # the user said how many matches
    lacks: str = ""  # of a comparison: the name of the rules that it is without

    @cached_property
    def programs(self) -> tuple[Program, ...]:
        return tuple(compile_match(self.setup, destiny) for destiny in self.destinies)

    def with_rulebook(self, **changes: object) -> Experiment:
        rulebook = replace(self.setup.rulebook, **changes)  # type: ignore[arg-type]
        return replace(self, setup=replace(self.setup, rulebook=rulebook))

    def with_knob(self, name: str, value: int) -> Experiment:
        return self.with_rulebook(settings={**self.setup.rulebook.settings, name: Setting(value)})

    def with_blank_destinies(self) -> Experiment:
        blanks = (destiny and replace(destiny, rules=RuleText()) for destiny in self.destinies)
        return replace(self, destinies=tuple(blanks))

    def until_sure(self, most: int = sys.maxsize) -> Experiment:
        """As many matches as the verdict needs, looking again each time that they have doubled."""
        counts = [_FIRST_LOOK * 2**step for step in range(_MOST_LOOKS)]
        affordable = min(most, _VERDICT_BUDGET // self.steps_per_match)
        *stops, games = [n for n in counts if n <= affordable] or [max(_FEWEST_GAMES, affordable)]
        return replace(self, games=games, stops=tuple(stops), has_own_count=False)

    def with_seed(self, seed: int) -> Experiment:
        return replace(self, setup=replace(self.setup, seed=seed))

    def without_abilities(self) -> Experiment:
        if (deck := self.setup.rulebook.deck) is None:
            return self
        return self.with_rulebook(
            deck=replace(deck, cards=tuple(replace(card, rules=RuleText()) for card in deck.cards))
        )

    @property
    def has_abilities(self) -> bool:
        return any(program.game.card_kinds for program in self.programs)

    def as_plain(self) -> Experiment | None:
        """With only the rules of the variants that its own builds on. None if it has no others."""
        rulebook = self.setup.rulebook
        parents = rulebook.variants[:-1] or rulebook.variants
        inherited = {("variant", variant.id) for variant in parents}
        if all(
            (s.layer.kind, s.layer.id) in inherited
            for p in self.programs
            for s in p.rule_set.statements
        ):
            return None
        plain = self.with_blank_destinies().without_abilities()
        deck = plain.setup.rulebook.deck
        return plain.with_rulebook(
            variants=parents, house_rules=(), deck=deck and replace(deck, rules=RuleText())
        )

    @property
    def thinks_less(self) -> bool:
        """Whether the rules are so costly that a bot weighs fewer moves than it would."""
        turns = self.setup.largest_hand * len(self.setup.players)
        plays = self.setup.largest_hand * len(self.setup.rulebook.board.playable)
        if self.learns and min(map(self._lesson_games, self.programs)) < _FEWEST_TO_LEARN_WELL:
            return True
        return any(
            playouts < bot.playouts or candidates < plays or patience(program)[0] == 1
            for program in self.programs
            for bot in self.bots
            if bot.kind != "random"
            for playouts, candidates in [compiled_effort(program, bot, turns)]
        )

    @cached_property
    def _starts(self) -> tuple[Position, ...]:
        return tuple(starting_position(self.setup, program) for program in self.programs)

    def batch(self, first: int, count: int) -> Batch:
        """From match `first` on, `count` matches that share its destiny."""
        setup, program = self.setup, self.programs[first % len(self.programs)]
        pile = setup.rulebook.deck.pile if setup.rulebook.deck else []
        turns = setup.largest_hand * len(setup.players)
        efforts = [compiled_effort(program, bot, turns) for bot in self.bots]
        job = Job(
            seed=derived_seed(setup.seed, "lab"),
            first=first,
            stride=len(self.programs),
            count=count,
            hand_size=setup.largest_hand,
            pile_size=len(pile),
            has_copies=int(len({card.id for card in pile}) < len(pile)),
            rotates_bots=int(self.rotates_bots),
            is_all_random=int(all(bot.kind == "random" for bot in self.bots)),
            keeps_scores=int(self.keeps_scores),
            weighs_abilities=int(self.weighs_abilities),
            sure_card=program.number_of.get(self.sure_card, NO_CARD),
            ability_tries=_ABILITY_TRIES,
            most_lines=patience(program)[0],
            most_weighed=patience(program)[1],
            bots=[BOTS.index(bot.kind) for bot in self.bots],
            playouts=[playouts for playouts, _candidates in efforts],
            most_candidates=[candidates for _playouts, candidates in efforts],
            pile=[program.number_of[card.id] for card in pile],
        )
        return Batch(program.game, self._starts[first % len(self.programs)], job)

    def batches(self, start: int = 0, end: int | None = None) -> Iterator[Batch]:
        """Round and round the destinies, so that early figures speak for them all."""
        streams = [
            self._batches_of(index, start, end or self.games) for index in range(len(self.programs))
        ]
        while streams:
            batch = next(stream := streams.pop(0), None)
            if batch:
                streams.append(stream)
                yield batch

    def _batches_of(self, index: int, start: int, end: int) -> Iterator[Batch]:
        program, stride = self.programs[index], len(self.programs)
        numbers = range(start + (index - start) % stride, end, stride)
        steps = self._steps_per_match(program)
        if self.audits_rules and numbers:
            rules = audited_rules(program)
            dealt = min(1, program.game.piece_count / len(self.batch(index, 0).job.pile))
            in_play = sum(dealt if rule.card else 1 for rule in rules)
            audit_steps = round(1 + in_play * 2 * self.turns * steps_per_turn(program))
            wanted = AUDITED_GAMES / dealt if program.game.card_kinds else AUDITED_GAMES
            sample = max(1, min(round(wanted), _AUDIT_BUDGET // audit_steps))
            audited = numbers[: max(0, sample - numbers[0] // stride)]
            yield from self._audits(index, rules, self._cut(audited, steps + audit_steps))
            numbers = numbers[len(audited) :]
        yield from self._cut(numbers, steps)

    def _audits(self, index: int, rules: list[Rule], batches: Iterator[Batch]) -> Iterator[Batch]:
        program, without = self.programs[index], dict[int, Game]()
        number_of = {id(rule): number for number, rule in enumerate(program.rules)}
        numbered = [number_of.get(id(rule), NO_RULE) for rule in rules]
        replacing = {id(override.replacement) for override in program.rule_set.overrides}
        for batch in batches:
            without = without or {
                audited: compile_match(
                    self.setup, self.destinies[index], _without(program.rule_set, rule)
                ).game
                for audited, rule in enumerate(rules)
                if rule.declared.is_switch or id(rule) in replacing
            }
            job = replace(batch.job, keeps_log=1, audited_count=len(rules), audited_rules=numbered)
            yield replace(batch, job=job, games_without=without)

    def _cut(self, numbers: range, steps_per_match: int) -> Iterator[Batch]:
        size = max(1, _BATCH_BUDGET // steps_per_match)
        size = min(size, MOST_KEPT_SCORES) if self.keeps_scores else size
        for start in range(0, len(numbers), size):
            yield self.batch(numbers[start], len(numbers[start : start + size]))

    @property
    def turns(self) -> int:
        cards = self.setup.largest_hand * len(self.setup.players)
        return min(cards, len(self.setup.rulebook.board.playable))

    @property
    def steps_per_match(self) -> int:
        return sum(map(self._steps_per_match, self.programs)) // len(self.programs)

    def _steps_per_match(self, program: Program) -> int:
        steps = sum(self._steps_of(program, bot) for bot in self.bots)
        return 1 + steps * (1 + self.weighs_abilities) // len(self.bots)

    def _steps_of(self, program: Program, bot: Bot) -> int:
        return 1 + steps_of_a_match(program, bot, self.turns, self.setup.largest_hand)

    @property
    def learns(self) -> bool:
        return _SKILLED in self.bots

    def among_beginners(self) -> Experiment:
        bots = (NAMED_BOTS["greedy"] if bot == _SKILLED else bot for bot in self.bots)
        return replace(self, bots=tuple(bots))

    def lesson(self, index: int, seed: int) -> tuple[Batch, int]:
        """An empty batch for skilled bots to learn one destiny from, and how many matches to fill it with."""
        batch, program, seats = self.batch(index, 0), self.programs[index], len(self.bots)
        unmeasured = replace(
            batch.job, rotates_bots=0, keeps_scores=0, weighs_abilities=0, sure_card=NO_CARD
        )
        job = replace(
            unmeasured,
            seed=derived_seed(seed, "lesson"),
            first=0,
            stride=1,
            learns=1,
            keeps_log=1,
            bots=[SKILLED] * seats,
            playouts=[0] * seats,
        )
        return replace(batch, job=job), self._lesson_games(program)

    def _lesson_games(self, program: Program) -> int:
        wanted = _LESSON_GAMES if len(self.destinies) == 1 else _LESSON_GAMES_IN_A_DRAFT
        return min(wanted, _LESSON_BUDGET // self._steps_of(program, _SKILLED))

    @property
    def steps_to_learn(self) -> int:
        steps = (self._lesson_games(p) * self._steps_of(p, _SKILLED) for p in self.programs)
        return 2 * sum(steps) if self.learns else 0


def plan_experiment(
    library: Library, plan: MatchPlan, bots: Sequence[Bot], games: int
) -> Experiment:
    """One bot fills every seat."""
    seats = len(plan.players)
    if len(bots) not in (1, seats):
        message = _(
            "There are {players} players and {bots} bots. Name one bot for all seats, or one for each.",
            players=seats,
            bots=len(bots),
        )
        raise refusal(message)
    setup = set_up(library, plan)
    destinies = tuple(fitting(library, setup.rulebook)) if setup.offer else (setup.destiny,)
    return Experiment(setup, destinies, tuple(bots) * (seats // len(bots)), games)


def audited_rules(program: Program) -> list[Rule]:
    """`open hands` changes what players know, and never what a play does."""
    return [rule for rule in program.rule_set.rules if rule.kind != "open hands"]


def _without(rules: RuleSet, missing: Rule) -> RuleSet:
    """The rule that it replaced, if any, takes its place again."""
    replaced = [override.rule for override in rules.overrides if override.replacement == missing]
    kept = (new for rule in rules.rules for new in (replaced if rule is missing else [rule]))
    return replace(rules, rules=tuple(kept))
