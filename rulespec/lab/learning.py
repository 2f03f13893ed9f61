"""Teaches the skilled bot some rules: it plays itself, is fitted to what happened, and plays again."""

import pickle
import threading
from collections.abc import Callable, Iterable
from dataclasses import replace
from hashlib import sha256

from ..bots.players import NAMED_BOTS, Bot, choose_move
from ..bots.skill import Skill
from ..bots.untaught import untaught
from ..engine.match import Match, setup_of
from ..engine.moves import Move
from .batches import Batch, Counts, play_batch
from .experiment import Experiment
from .fitting import fitted

# Of every 20 matches, how many each generation plays. The early ones need only point the way.
_GENERATIONS = (1, 1, 2, 2, 4, 10)
# A lesson's sums are large, so a generation is cut into few batches.
_MOST_BATCHES, _FEWEST_IN_A_BATCH = 4, 50
# Not the report's seed: the same rules always make the same player, who has seen none of its deals.
_SEED = -1
_MOST_REMEMBERED = 256

PlayAll = Callable[[list[Batch]], Iterable[Counts]]

_remembered: dict[bytes, Skill] = {}
_lock = threading.Lock()


def _here(batches: list[Batch]) -> Iterable[Counts]:
    return map(play_batch, batches)


def skill_in(experiment: Experiment, index: int, play_all: PlayAll = _here) -> Skill:
    """Under the destiny at this place in the experiment."""
    first, games = experiment.lesson(index, _SEED)
    blank = untaught(experiment.programs[index], experiment.turns)
    # The pieces' cards and the dice are dealt anew for each match.
    start = replace(first.blank, card_of=[], dice_seed=0, color=[])
    key = sha256(pickle.dumps((first.game, start, first.job, blank, games))).digest()
    if (skill := _remembered.get(key)) is None:
        rivals = len({*first.game.team[: first.game.player_count]}) - 1
        skill = _learnt(replace(first, skill=blank), games, experiment.turns, rivals, play_all)
        with _lock:
            _remembered[key] = skill
            if len(_remembered) > _MOST_REMEMBERED:
                del _remembered[next(iter(_remembered))]
    return skill


def _learnt(batch: Batch, games: int, turns: int, rivals: int, play_all: PlayAll) -> Skill:
    assert batch.skill is not None
    skill, products, played = batch.skill, 0, 0
    for part in _GENERATIONS:
        numbers = range(played, played + games * part // sum(_GENERATIONS))
        if not numbers:
            continue
        size = max(_FEWEST_IN_A_BATCH, -(-len(numbers) // _MOST_BATCHES))
        jobs = (
            replace(batch.job, first=n, count=min(size, numbers.stop - n)) for n in numbers[::size]
        )
        lessons = list(play_all([replace(batch, job=job, skill=skill) for job in jobs]))
        # Matches of a weaker self count half as much with each generation.
        products = products // 2 + sum(lesson["products"] for lesson in lessons)
        skill, played = replace(skill, weights=fitted(products, max(1, rivals))), numbers.stop
        # Where matches drag on, fewer of them hold as many plays.
        length = sum(int(lesson["turns"]) for lesson in lessons) // len(numbers)
        if length > 2 * turns:
            games, turns = games * turns // length, length
    return skill


def move_of(match: Match, bot: Bot) -> Move:
    """Any bot's move at a table. A skilled one first learns the rules, on deals from the deck."""
    setup = replace(setup_of(match), destiny=match.destiny, offer=())
    deck, size = setup.rulebook.deck, setup.rulebook.hand_sizes.get(len(setup.players))
    can_deal = deck and size and len(deck.pile) >= size * len(setup.players)
    if bot.kind != "skilled" or match.offer or not (deck and can_deal):
        return choose_move(match, bot)
    bots = (NAMED_BOTS["skilled"],) * len(setup.players)
    experiment = Experiment(setup.dealt_from(deck.pile), (match.destiny,), bots, 0)
    return choose_move(match, bot, skill_in(experiment, 0))
