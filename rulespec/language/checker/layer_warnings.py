"""What is legal but surely unmeant."""

from collections.abc import Iterable, Iterator

from ... import grid
from ...errors import Mend, Mistake, nearest, quoted, with_suggestion
from ...i18n import N_, _, current_language
from ..ruleset import Origin, Rule, RuleSet
from ..syntax.parser import Syntax
from ..tree import Compare, Expression, Name
from .scope import Scope

_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_NOTHING_HAS = {
    "kind": N_("No card has the kind {word}."),
    "id": N_("No card has the id {word}."),
    "terrain": N_("No cell has the terrain {word}."),
}


def check_label(label: Syntax, earlier: Iterable[str], scope: Scope) -> None:
    for other in earlier:
        if _one_typo_apart(label.word, other):
            message = _(
                "{label} is a new label, so this rule replaces nothing. Did you mean {other}?",
                label=quoted(label.word),
                other=quoted(other),
            )
            scope.warn(label, message, other)
            return


def _one_typo_apart(first: str, second: str) -> bool:
    """One letter added, lost, changed or swapped. `wall1` and `wall2` are a series, not a typo."""
    if first.rstrip("0123456789") == second.rstrip("0123456789") or len(second) < 3:
        return False
    while first[:1] == second[:1]:
        first, second = first[1:], second[1:]
    swapped = first[1:2] + first[:1] + first[2:]
    return second in (first[1:], swapped) or second[1:] in (first, first[1:])


def duel_sign(condition: Expression | None) -> str:
    """The sign of a condition that only compares `attack` with `defense`, else nothing."""
    match condition:
        case Compare(Name("attack"), sign, Name("defense")):
            return sign
        case Compare(Name("defense"), sign, Name("attack")):
            return _MIRRORED.get(sign, sign)
    return ""


def check_opposed_capture(rule: Rule, earlier: Iterable[Rule | None]) -> Iterator[Mistake]:
    sign = duel_sign(rule.condition) if rule.kind == "capture" and not rule.card else ""
    if sign not in _MIRRORED:
        return
    for other in earlier:
        is_labelled_capture = other and other.kind == "capture" and other.label
        if other and is_labelled_capture and duel_sign(other.condition)[:1] == _MIRRORED[sign[0]]:
            message = _(
                "This adds to the rule {label}, so both higher and lower numbers capture. To "
                "replace that rule, begin the line with {mend}.",
                label=quoted(other.label),
                mend=quoted(f"{other.label}:"),
            )
            start = rule.origin.start
            yield rule.origin.mistake(
                message, Mend(start, start, f"{other.label}: "), is_warning=True
            )


def shared_name(name: str, earlier: Origin, later: Origin) -> Iterator[Mistake]:
    """Layers build on the variant on purpose, but meet each other by chance."""
    kinds = (earlier.layer.kind, later.layer.kind)
    if (
        kinds[0] != "variant"
        and earlier.layer is not later.layer
        and kinds not in (("deck", "card"), ("card", "card"))
    ):
        message = _(
            "{other} also uses the name {name}, so the two affect each other. If that is not "
            "meant, rename one.",
            other=quoted(earlier.layer.name(current_language())),
            name=quoted(name),
        )
        yield later.mistake(message, is_warning=True)


def check_mentions(rules: RuleSet, area: frozenset[int]) -> Iterator[Mistake]:
    """Warn of cells outside the area, and of a kind, id or terrain that nothing has."""
    for mention in dict.fromkeys(rules.mentions):
        if mention.about == "cell":
            if any(grid.parse_cell(end) not in area for end in mention.word.split(":")):
                message = _(
                    "{cell} is outside the board, {area}.",
                    cell=quoted(mention.word),
                    area=grid.range_name(area),
                )
                yield mention.origin.mistake(message, is_warning=True)
        elif mention.word not in (known := rules.glossary.known(mention.about)):
            message = _(_NOTHING_HAS[mention.about], word=quoted(mention.word))
            meant = rules.glossary.word_named(mention.about, mention.word) or nearest(
                mention.word, known
            )
            told = with_suggestion(message, meant or mention.word, sorted(known))
            yield mention.origin.mistake(told, meant and f'"{meant}"', is_warning=True)
