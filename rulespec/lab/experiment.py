"""What the lab is asked to play, and the seeded batches that it is cut into."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..bots.greedy import GUESSES
from ..bots.memory import BOTS
from ..bots.players import Bot, compiled_effort, patience, steps_per_turn
from ..content.library import Library
from ..content.models import Destiny, MatchPlan, Setting
from ..content.setup.dealing import derived_seed
from ..content.setup.match_setup import Setup, fitting, set_up
from ..engine.compiler import Program, compile_match, starting_position
from ..engine.core.codes import NO_RULE
from ..errors import refusal
from ..i18n import _
from ..language.rule_text import RuleText
from ..language.ruleset import Rule, RuleSet
from .batches import Batch
from .job import MOST_AUDITED_ABILITIES, MOST_KEPT_SCORES, Job

# Auditing replays a match twice for each rule, so only each destiny's first matches are audited.
AUDITED_GAMES = 300
_AUDIT_BUDGET = 300_000_000
# In steps of the machine: about a twentieth of a second, so that figures fill in and stop soon.
_BATCH_BUDGET = 25_000_000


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
            rotates_bots=int(self.rotates_bots),
            is_all_random=int(all(bot.kind == "random" for bot in self.bots)),
            keeps_scores=int(self.keeps_scores),
            most_lines=patience(program)[0],
            most_weighed=patience(program)[1],
            bots=[BOTS.index(bot.kind) for bot in self.bots],
            playouts=[playouts for playouts, _candidates in efforts],
            most_candidates=[candidates for _playouts, candidates in efforts],
            pile=[program.number_of[card.id] for card in pile],
        )
        return Batch(program.game, starting_position(setup, program), job)

    def batches(self) -> Iterator[Batch]:
        """Round and round the destinies, so that early figures speak for them all."""
        streams = [self._batches_of(index) for index in range(len(self.programs))]
        while streams:
            batch = next(stream := streams.pop(0), None)
            if batch:
                streams.append(stream)
                yield batch

    def _batches_of(self, index: int) -> Iterator[Batch]:
        program, numbers = self.programs[index], range(index, self.games, len(self.programs))
        steps = self._steps_per_match(program)
        if self.audits_rules and numbers:
            rules = audited_rules(program)
            audit_steps = 1 + len(rules) * 4 * self._turns * steps_per_turn(program)
            sample = max(1, min(AUDITED_GAMES, _AUDIT_BUDGET // audit_steps))
            without = tuple(
                compile_match(
                    self.setup, self.destinies[index], _without(program.rule_set, rule)
                ).game
                for rule in rules
            )
            numbered = [program.rules.index(r) if r in program.rules else NO_RULE for r in rules]
            for batch in self._cut(numbers[:sample], steps + audit_steps):
                job = replace(
                    batch.job, keeps_log=1, audited_count=len(rules), audited_rules=numbered
                )
                yield replace(batch, job=job, games_without=without)
            numbers = numbers[sample:]
        yield from self._cut(numbers, steps)

    def _cut(self, numbers: range, steps_per_match: int) -> Iterator[Batch]:
        size = max(1, _BATCH_BUDGET // steps_per_match)
        size = min(size, MOST_KEPT_SCORES) if self.keeps_scores else size
        for start in range(0, len(numbers), size):
            yield self.batch(numbers[start], len(numbers[start : start + size]))

    @property
    def _turns(self) -> int:
        cards = self.setup.largest_hand * len(self.setup.players)
        return min(cards, len(self.setup.rulebook.board.playable))

    def _steps_per_match(self, program: Program) -> int:
        turns = self._turns
        tries = {"random": 1, "greedy": 1 + turns * self.setup.largest_hand // 3}
        tried = sum(tries.get(bot.kind, bot.playouts * turns // 2) for bot in self.bots)
        guesses = GUESSES if program.game.has_chance else 1
        return 1 + steps_per_turn(program) * turns * tried * guesses // len(self.bots)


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
    rules = [rule for rule in program.rule_set.rules if rule.kind != "open hands"]
    has_room = sum(bool(rule.card) for rule in rules) <= MOST_AUDITED_ABILITIES
    return [rule for rule in rules if has_room or not rule.card]


def _without(rules: RuleSet, missing: Rule) -> RuleSet:
    """The rule that it replaced, if any, takes its place again."""
    replaced = [override.rule for override in rules.overrides if override.replacement == missing]
    kept = (new for rule in rules.rules for new in (replaced if rule is missing else [rule]))
    return replace(rules, rules=tuple(kept))
