from support import SHIPPED_ONLY, match_of, played_out, under

from rulespec.engine.match import setup_of
from rulespec.tables import what_if

ROW = {
    "hands": {"blue": ["1-1-1-1", "5-5-5-5"], "red": ["3-3-3-3", "9-9-9-9"]},
    "moves": ["play 1-1-1-1 E5", "play 3-3-3-3 A1", "play 5-5-5-5 B1", "play 9-9-9-9 E4"],
}


def replayed(match, rules):
    other = under(rules)
    return what_if.under(match, setup_of(other).rulebook, other.destiny)


def causes(comparison):
    return [(rule.origin.spelt, is_new) for rule, is_new in comparison.causes()]


def test_the_first_turn_that_differs_and_the_rule_behind_it():
    comparison = replayed(under("", **ROW), "attack +1 when turn > 9\nprotect when defender = A1")
    assert (comparison.first_difference, comparison.changed_cells(3)) == (3, {"A1"})
    assert causes(comparison) == [("protect when defender = A1", True)]


def test_a_rule_that_is_gone():
    assert causes(replayed(under("protect", **ROW), "")) == [("protect", False)]


def test_it_goes_on_only_while_the_moves_are_legal():
    comparison = replayed(under("", **ROW), "forbid when card = B1\nscore +1 when turn > 9")
    assert (str(comparison.refused), len(comparison.after.moves)) == ("play 5-5-5-5 B1", 2)
    assert causes(comparison) == [("forbid when card = B1", True)]


def test_under_its_own_rules_nothing_differs_not_even_the_dice():
    match = played_out(match_of(variant="folklore", destiny="sacis-wager", seed=4))
    comparison = what_if.under(match, setup_of(match).rulebook, SHIPPED_ONLY.destiny("sacis-wager"))
    assert comparison.first_difference is None
    assert comparison.after.to_dict() == match.to_dict()
