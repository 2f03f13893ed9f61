"""The two rules that every player of 4 Lead takes for granted."""

from ...language.ruleset import Rule, RuleSet
from ...language.tree import Compare, Name

_HIGHER_WINS = (
    Compare(Name("attack"), ">", Name("defense")),
    Compare(Name("defense"), "<", Name("attack")),
)


def is_plain_capture(rule: Rule) -> bool:
    return rule.kind == "capture" and not rule.card and rule.condition in _HIGHER_WINS


def is_plain_turning(rule: Rule) -> bool:
    return rule.kind == "face" and rule.mode == "owner" and not rule.card and not rule.condition


def turns_to_owner(rules: RuleSet) -> bool:
    """Whether a card's turning shows whose it is, wherever no rule makes an exception."""
    usual = [rule for rule in rules.of_kind("face") if not rule.card and not rule.condition]
    return bool(usual) and is_plain_turning(usual[-1])
