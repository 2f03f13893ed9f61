"""The position that shows a new rule."""

import random

import pytest
from support import owners, under

from rulespec.tables.showcase import telling_moves


def after(match, moves):
    for move in moves:
        match = match.play(move)
    return match


@pytest.mark.parametrize(
    "rules",
    ['value +2 when card.kind = "water"', "protect when defender in border", "cascade fully"],
)
def test_the_last_play_ends_otherwise_under_the_rule(rules):
    new, old = under(rules, seed=1), under("", seed=1)
    *before, last = telling_moves(new, old, "", random.Random(1))
    assert owners(after(new, before)) == owners(after(old, before))
    assert owners(after(new, [*before, last])) != owners(after(old, [*before, last]))


def test_a_rule_that_changes_nothing_has_no_position():
    assert (
        telling_moves(
            under("attack +1 when turn > 99", seed=1), under("", seed=1), "", random.Random(1)
        )
        is None
    )
