"""What is legal but surely unmeant."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from ... import grid
from ...errors import Mistake, quoted, with_suggestion
from ...i18n import N_, _, current_language
from ..ruleset import Expression, Origin, Rule, RuleSet
from ..syntax.parser import Syntax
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
            scope.warn(label, message)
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
    if condition is None or any(part.form != "name" for part in condition.parts):
        return ""
    names = [part.word for part in condition.parts]
    if names == ["defense", "attack"]:
        sign = _MIRRORED.get(condition.form, condition.form)
    else:
        sign = condition.form if names == ["attack", "defense"] else ""
    return sign if sign in ("=", "!=", *_MIRRORED) else ""


def check_opposed_capture(rule: Rule, earlier: Iterable[Rule | None]) -> Iterator[Mistake]:
    sign = duel_sign(rule.condition) if rule.kind == "capture" else ""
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
            yield rule.origin.mistake(message, is_warning=True)


def shared_name(name: str, earlier: Origin, later: Origin) -> Iterator[Mistake]:
    """Layers build on the variant on purpose, but meet each other by chance."""
    if earlier.layer.kind != "variant" and earlier.layer is not later.layer:
        message = _(
            "{other} also uses the name {name}, so the two affect each other. If that is not "
            "meant, rename one.",
            other=quoted(earlier.layer.name(current_language())),
            name=quoted(name),
        )
        yield later.mistake(message, is_warning=True)


def check_mentions(
    rules: RuleSet, area: frozenset[int], known: Mapping[str, Collection[str]]
) -> Iterator[Mistake]:
    """Warn of cells outside the area, and of a kind, id or terrain that `known` lacks."""
    for mention in dict.fromkeys(rules.mentions):
        if mention.about == "cell":
            if any(grid.parse_cell(end) not in area for end in mention.word.split(":")):
                message = _(
                    "{cell} is outside the board, {area}.",
                    cell=quoted(mention.word),
                    area=grid.range_name(area),
                )
                yield mention.origin.mistake(message, is_warning=True)
        elif mention.word not in known[mention.about]:
            message = _(_NOTHING_HAS[mention.about], word=quoted(mention.word))
            choices = sorted(filter(None, known[mention.about]))
            yield mention.origin.mistake(
                with_suggestion(message, mention.word, choices), is_warning=True
            )
