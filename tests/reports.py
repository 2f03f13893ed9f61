"""Experiments, and reports made from given counts, so that a figure's right value is known."""

from dataclasses import fields, replace
from functools import cache

import numpy as np
from support import match_of

from rulespec.bots.players import NAMED_BOTS
from rulespec.engine.match import setup_of
from rulespec.lab.experiment import Experiment
from rulespec.lab.figures import Report
from rulespec.lab.job import MEASURES, WHOLE_WIN, Tally
from rulespec.lab.running import Results

COLORS = ["blue", "red", "green", "yellow"]


def experiment_of(players=2, games=100, bots="random", **keys):
    setup = setup_of(match_of(**{"variant": "quick", "players": COLORS[:players]} | keys))
    named = [NAMED_BOTS[name] for name in bots.split(",")]
    return Experiment(setup, (setup.destiny,), tuple(named * (players // len(named))), games)


@cache
def with_destiny(rules="", players=2):
    return experiment_of(
        players, destiny={"id": "tried", "name": "Tried", "cell": "C3", "rules": rules}
    )


def report_of(
    wins=(50, 50), experiment=None, *, skill=None, plain=None, rules=(), cards=(), **given
):
    """`wins` are by seat. A measure, such as `margin`, is the same in every match.

    `rules` has for each rule the matches in which it was tried, held and mattered. `cards` has for
    each card of the deck the matches in which it was dealt and won. `skill` is wins and matches.
    """
    experiment, games = experiment or with_destiny("", len(wins)), round(sum(wins))
    blank = _blank_counts()
    measures = [given.pop(name, 0) for name in MEASURES]
    given |= {
        "seat_wins": wins,
        "sums": [value * games for value in measures],
        "squares": [value**2 * games for value in measures],
        "card_games": [0, *(dealt for dealt, _won in cards)],
        "card_wins": [0, *(won for _dealt, won in cards)],
    }
    given |= dict(
        zip(("rule_tried", "rule_held", "rule_mattered"), zip(*rules, strict=True), strict=False)
    )
    counts = blank | {"games": np.array(games)}
    for name, value in given.items():
        value = np.array(value) * (WHOLE_WIN if name.endswith("_wins") else 1)
        is_row = value.ndim == 1
        counts[name] = np.concatenate([value, blank[name][len(value) :]]) if is_row else value
    results = Results(experiment, {0: counts}, {0: games if rules else 0})
    if skill:
        won, played = skill
        more = {"games": np.array(played), "bot_wins": np.array([won * WHOLE_WIN])}
        skill = replace(results, counts={0: blank | more})
    return Report(results, skill, plain)


@cache
def _blank_counts():
    tally = Tally()
    values = {item.name: getattr(tally, item.name) for item in fields(Tally)}
    return {name: np.array(v[:64] if isinstance(v, list) else v) for name, v in values.items()}
