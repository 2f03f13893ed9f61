"""Fits the costs of the text reader to the labelled texts and the recipes' sentences.

    python tests/fit_costs.py [ROUNDS]

Each round reads every text with the present costs, judges the candidates by playing them, and moves
the costs so that the right ones are likelier. Commit the costs.json that it writes.
"""

import json
import sys

import numpy as np
from card_texts import FILES, course, game, is_right, recipe_texts, texts_in

from rulespec.language.interpreting.data import COSTS_FILE, fitted_costs
from rulespec.language.interpreting.interpreter import Interpreter

SHARPNESS = 2.5  # how much likelier a reading is for costing 1 less, as a logarithm
MOST_CANDIDATES = 16
STEPS, STRIDE = 250, 0.02
# What draws each cost back to the one that was set by hand. Words are many, and each is seen seldom.
PULL, PULL_ON_WORDS = 2.5, 12.0
SMALLEST_KEPT = 0.02


def _is_good(candidate, item):
    """A text that the language cannot say should have a word marked."""
    return is_right(candidate.written, item) if item.rules else bool(candidate.unread)


def judged(item, interpreter):
    """Each candidate's cost before fitting, its signs, and whether it is right."""
    found = []
    for candidate in interpreter.candidates(item.text, item.lang, is_on_card=item.is_on_card)[
        :MOST_CANDIDATES
    ]:
        if course(candidate.written, item.is_on_card):
            fitted = sum(interpreter.costs.get(sign, 0) for sign in candidate.signs)
            found.append((candidate.cost - fitted, candidate.signs, _is_good(candidate, item)))
    return found


def fit(lists):
    """Maximises the likelihood that the right candidates of each list share."""
    lists = [each for each in lists if 0 < sum(right for *_rest, right in each) < len(each)]
    rows = [row for each in lists for row in each]
    numbers = {}
    columns = np.array(
        [numbers.setdefault(sign, len(numbers)) for _cost, signs, _right in rows for sign in signs]
    )
    row_of = np.repeat(np.arange(len(rows)), [len(signs) for _cost, signs, _right in rows])
    list_of = np.repeat(np.arange(len(lists)), [len(each) for each in lists])
    before, right = np.array([row[0] for row in rows]), np.array([row[2] for row in rows])
    pull = np.array(
        [
            PULL_ON_WORDS
            if " with " in sign and " means " not in sign and "|" not in sign
            else PULL
            for sign in numbers
        ]
    )
    costs, drift, size = np.zeros(len(numbers)), 0.0, 0.0
    for step in range(1, STEPS + 1):
        total = SHARPNESS * (before + np.bincount(row_of, costs[columns], len(rows)))
        least = np.full(len(lists), np.inf)
        np.minimum.at(least, list_of, total)
        odds = np.exp(least[list_of] - total) + 1e-12
        wanted = odds * right / np.bincount(list_of, odds * right)[list_of]
        error = wanted - odds / np.bincount(list_of, odds)[list_of]
        slope = SHARPNESS * np.bincount(columns, error[row_of], len(numbers)) + pull * costs
        drift, size = 0.9 * drift + 0.1 * slope, 0.99 * size + 0.01 * slope**2
        stride = STRIDE * min(1, 3 * (1 - step / STEPS) + 0.02)
        costs -= stride * (drift / (1 - 0.9**step)) / (np.sqrt(size / (1 - 0.99**step)) + 1e-3)
    return {
        sign: round(float(costs[at]), 2)
        for sign, at in sorted(numbers.items())
        if abs(costs[at]) >= SMALLEST_KEPT
    }


def merged(earlier, later):
    """Candidates that the new costs no longer reach must stay unlikely."""
    return list({signs: (cost, signs, right) for cost, signs, right in (*earlier, *later)}.values())


def save(costs):
    COSTS_FILE.write_text(json.dumps(costs, indent=0, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    items = [*texts_in(FILES), *recipe_texts()]
    costs, lists = fitted_costs(), [[] for _item in items]
    for _round in range(int(sys.argv[1]) if sys.argv[1:] else 1):
        interpreter = Interpreter(game(), costs)
        lists = [
            merged(earlier, judged(item, interpreter))
            for earlier, item in zip(lists, items, strict=True)
        ]
        save(costs := fit(lists))
