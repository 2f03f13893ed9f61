"""Picks the rules of a match. The table, the lab and the printer share one choice."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import streamlit as st

from ...content.ids import DRAFT, NONE
from ...content.library import Library
from ...content.models import COLORS, DEFAULT_VARIANT, Content, Deck, Destiny, MatchPlan, Variant
from ...content.setup.checks import fixed_destiny
from ...content.setup.grouping import house_rule_groups
from ...content.setup.rulebook import Rulebook, resolve
from ...content.setup.texts import card_text
from ...drawing.markup import tag
from ...i18n import _, pgettext
from ...language.limits import LARGEST_NUMBER
from ...workspace import make_plan
from .html import box
from .widgets import kept, kept_values, knob_label, named, write
from .working import drafts_left_out

_VARIANTS_OWN = ""


@dataclass(frozen=True)
class Picked:
    variant: str = DEFAULT_VARIANT
    destiny: str = _VARIANTS_OWN
    house_rules: Sequence[str] = ()
    deck: str = _VARIANTS_OWN
    knobs: dict[str, int] = field(default_factory=dict)

    def plan(self, players: int | Sequence[str] = 2, seed: int | None = None) -> MatchPlan:
        return make_plan(
            self.variant, self.destiny, self.house_rules, self.deck, self.knobs, players, seed
        )


def pick_for(content: Content) -> Picked:
    """Make the choice one that tries this content."""
    picked = Picked(content.made_for.id)
    if isinstance(content, Destiny):
        picked = replace(picked, destiny=content.id)
    elif isinstance(content, Deck):
        picked = replace(picked, deck=content.id)
    elif isinstance(content, Variant) and content.is_house_rule:
        picked = replace(picked, house_rules=[content.id])
    else:
        picked = Picked(content.id)
    choose(picked)
    return picked


def choose(picked: Picked) -> None:
    values = kept_values()
    for key in [key for key in values if key.startswith("rules/")]:
        del values[key]
    values |= {
        "rules/variant": picked.variant,
        "rules/destiny": picked.destiny,
        "rules/house": list(picked.house_rules),
        "rules/deck": picked.deck,
        "rules/knobs": picked.knobs,
    }


def turn_house_rule(house_rule: str, is_on: bool) -> None:
    others = [name for name in kept_values().get("rules/house", []) if name != house_rule]
    kept_values()["rules/house"] = others + ([house_rule] if is_on else [])


def names_of(contents: Sequence[Content]) -> dict[str, str]:
    return {
        content.id: content.name
        for content in sorted(
            contents, key=lambda content: unicodedata.normalize("NFD", content.name.casefold())
        )
    }


def house_rule_options(library: Library) -> dict[str, str]:
    """Each after the name of its group."""
    groups = house_rule_groups(library)
    return {
        name: f"{group} · {told}"
        for group, rules in groups.items()
        for name, told in names_of(rules).items()
    }


def destiny_options(library: Library) -> dict[str, str]:
    return {NONE: _("No destiny"), DRAFT: _("Draft one")} | names_of(library.destinies())


def pick_rules(library: Library, *, drafts: bool = False) -> tuple[Picked, Rulebook]:
    variants = names_of(library.variants())
    usual = {_VARIANTS_OWN: _("As the variant says")}
    picked = Picked(
        kept(
            st.selectbox,
            _("Variant"),
            "rules/variant",
            DEFAULT_VARIANT if DEFAULT_VARIANT in variants else next(iter(variants), ""),
            **named(variants),
        ),
        DRAFT
        if drafts
        else kept(
            st.selectbox,
            _("Destiny"),
            "rules/destiny",
            _VARIANTS_OWN,
            **named(usual | destiny_options(library)),
        ),
        kept(
            st.multiselect,
            _("House rules"),
            "rules/house",
            [],
            placeholder=pgettext("house rules", "None"),
            select_all=False,
            **named(house_rule_options(library)),
        ),
        kept(
            st.selectbox,
            _("Deck"),
            "rules/deck",
            _VARIANTS_OWN,
            **named(usual | names_of(library.decks())),
        ),
    )
    descriptions = st.container()
    if warnings := drafts_left_out(library):
        write(box("stack", *warnings))
    rulebook = resolve(library, picked.plan())
    picked = replace(picked, knobs=_knobs(library, picked, rulebook))
    with descriptions:
        _describe(library, picked)
    return picked, rulebook


def _describe(library: Library, picked: Picked) -> None:
    rules = resolve(library, picked.plan()).rules_under(None)
    house_rules = map(library.variant, picked.house_rules)
    if lines := [
        box("quiet", tag("b", one.name, ": "), card_text(one, rules)) for one in house_rules
    ]:
        write(*lines)


def _knobs(library: Library, picked: Picked, rulebook: Rulebook) -> dict[str, int]:
    is_named = picked.destiny not in (_VARIANTS_OWN, NONE, DRAFT)
    destiny = (
        library.destiny(picked.destiny)
        if is_named
        else None
        if picked.destiny
        else fixed_destiny(library, rulebook)
    )
    rules = rulebook.rules_under(destiny)
    usual = {knob.name: knob.value for knob in rules.knobs}
    if not usual:
        return {}
    changed = {}
    with st.container(horizontal=True):
        for name, value in usual.items():
            limits = {"min_value": -LARGEST_NUMBER, "max_value": LARGEST_NUMBER}
            number = kept(
                st.number_input,
                knob_label(rules.glossary.name("word", name)),
                f"rules/knob/{name}/{value}",
                kept_values().get("rules/knobs", {}).get(name, value),
                width=130,
                **limits,
            )
            if number != value:
                changed[name] = number
    return changed


def pick_player_count(key: str, rulebook: Rulebook) -> int:
    counts = rulebook.player_counts or list(range(2, len(COLORS) + 1))
    return int(
        kept(st.segmented_control, _("Players"), key, counts[0], options=counts, required=True)
    )
