"""Takes some counts of players out of a house rule's turn order and tie-breaks, and leaves the rest."""

from collections.abc import Collection, Sequence

from ...errors import Mend
from ...language.ruleset import Rule
from ...language.spelling.writer import fragment_in_portuguese
from ...language.words.word import Trait
from ..player_counts import may_hold


def replaced_rules(rules: Sequence[Rule], tuned: Collection[int]) -> list[Rule]:
    """Those that order the turns or break ties for any of these counts."""
    return [
        rule
        for rule in rules
        if (rule.kind == "break ties" or Trait.ORDERS in rule.traits)
        and any(may_hold(rule.condition, count) for count in tuned)
    ]


def without_counts(
    text: str, replaced: Sequence[Rule], tuned: Collection[int], others: Collection[int]
) -> str:
    """Each of the `replaced` rules goes on for the `others`, or goes if it served none of them."""
    for rule in sorted(replaced, key=lambda rule: -rule.origin.start):
        if any(may_hold(rule.condition, count) for count in others):
            text = _narrowed(text, rule, tuned)
        else:
            comment = text[rule.origin.end :].lstrip(" ")
            text = text[: rule.origin.start] + comment.removeprefix("\n")
    return text


def _narrowed(text: str, rule: Rule, tuned: Collection[int]) -> str:
    assert rule.origin.reading is not None
    line = rule.origin.reading.line

    def spelt(english: str) -> str:
        return english if line.language == "en" else fragment_in_portuguese(english, {})

    then = next((word for word in line.words if word.word == "then"), None)
    end = len(text[: then.start].rstrip(" ")) if then else line.end
    opening = next((w for w in line.words if w.word in ("when", "unless") and w.start < end), None)
    others = spelt(" and ".join(f"count(players) != {count}" for count in tuned))
    if opening is None:
        return Mend(end, end, f" {spelt('when')} {others}").applied(text)
    condition = f"({text[opening.end : end].strip(' ')})"
    if opening.word == "unless":
        condition = f"{spelt('not')} {condition}"
    narrowed = f"{spelt('when')} {condition} {spelt('and')} {others}"
    return Mend(opening.start, end, narrowed).applied(text)
