"""Sorts house rules by what they do."""

from contextlib import suppress

from ...errors import RulespecError
from ...i18n import N_, _
from ...language.words.word import Trait
from ..library import Library
from ..models import DEFAULT_VARIANT, Variant
from .checks import plan_for
from .rulebook import resolve

_SEATS, _DUELS, _POINTS, _PLACING, _CHANCE, _OTHERS = _GROUPS = (
    N_("Seats and order"), N_("Duels"), N_("Scoring"), N_("Hands and placing"), N_("Chance and secrets"), N_("Others"),
)  # fmt: skip


def _group_of(library: Library, house_rule: Variant) -> str:
    """Those of another game go under its name."""
    rulebook = resolve(library, plan_for(house_rule))
    if rulebook.variants[0].id != DEFAULT_VARIANT:
        return rulebook.variants[0].name
    layer = ("house rule", house_rule.id)
    rules = [
        r
        for r in rulebook.rules_under(None).rules
        if (r.origin.layer.kind, r.origin.layer.id) == layer
    ]
    kinds = {rule.kind for rule in rules}
    tests = {
        _SEATS: "head_start" in house_rule.keys
        or "break ties" in kinds
        or any(Trait.ORDERS in r.traits for r in rules),
        _CHANCE: any(rule.traits & (Trait.DICE | Trait.PILE | Trait.HIDES) for rule in rules),
        _PLACING: kinds & {"forbid", "open hands", "face"} or "hands" in house_rule.keys,
        _DUELS: kinds
        & {"capture", "protect", "cascade", "value", "attack", "defense", "reach", "fight"},
        _POINTS: kinds & {"score", "lowest wins"}
        or any(a.verb.startswith("award") for r in rules for a in r.actions),
    }
    return _(next((group for group, holds in tests.items() if holds), _OTHERS))


def house_rule_groups(library: Library) -> dict[str, list[Variant]]:
    groups: dict[str, list[Variant]] = {_(group): [] for group in _GROUPS}
    for house_rule in library.house_rules():
        group = _(_OTHERS)
        with suppress(RulespecError):
            group = _group_of(library, house_rule)
        groups.setdefault(group, []).append(house_rule)
    return {group: rules for group, rules in groups.items() if rules}
