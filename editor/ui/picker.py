"""The fields that try something on top of a game, and the lists of names that they offer."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from ...content.games.game import BASE_GAMES, game_of
from ...content.ids import DRAFT, NONE
from ...content.library import Library
from ...content.models import COLORS, Content
from ...content.setup.grouping import house_rule_groups
from ...content.setup.rulebook import Rulebook, resolve
from ...content.setup.texts import card_text
from ...drawing.markup import tag
from ...i18n import _, pgettext
from ...language.limits import LARGEST_NUMBER
from .html import box
from .open_game import Picked, picked, try_out
from .widgets import bound, kept, knob_label, named, showing_mistakes, write


def names_of(contents: Sequence[Content]) -> dict[str, str]:
    return {
        content.id: content.name
        for content in sorted(
            contents, key=lambda content: unicodedata.normalize("NFD", content.name.casefold())
        )
    }


def house_rule_options(
    library: Library, rulebook: Rulebook, tried: Sequence[str]
) -> dict[str, str]:
    """Each after the name of its group. Those of other games are left out, as are the game's own."""
    fitting = {*BASE_GAMES, *(variant.id for variant in rulebook.variants)}
    has = {rule.id for rule in rulebook.house_rules}
    return {
        name: f"{group} · {told}"
        for group, rules in house_rule_groups(library).items()
        for name, told in names_of(
            [r for r in rules if r.id in tried or (r.made_for.id in fitting and r.id not in has)]
        ).items()
    }


def destiny_options(library: Library) -> dict[str, str]:
    return {NONE: _("No destiny"), DRAFT: _("Draft one")} | names_of(library.destinies())


def trial_fields(
    library: Library, now: Picked, change: Callable[[Picked], object], key: str
) -> None:
    def turn(name: str, value: int) -> None:
        put("knobs", now.knobs | {name: value})

    def put(part: str, value: Any) -> None:
        value = tuple(value) if part == "house_rules" else value
        change(replace(now, **{part: value}))

    usual, rulebook = {"": _("As the game has it")}, game_of(library, now.variant).rulebook
    bound(
        st.selectbox,
        _("Destiny"),
        f"{key}/destiny",
        now.destiny,
        partial(put, "destiny"),
        **named(usual | destiny_options(library)),
    )
    options = house_rule_options(library, rulebook, now.house_rules)
    bound(
        st.multiselect,
        _("House rules"),
        f"{key}/house/{now.variant}",
        [name for name in now.house_rules if name in options],
        partial(put, "house_rules"),
        placeholder=pgettext("house rules", "None"),
        select_all=False,
        **named(options),
    )
    descriptions = st.container()
    decks = named(usual | names_of(library.decks()))
    bound(st.selectbox, _("Deck"), f"{key}/deck", now.deck, partial(put, "deck"), **decks)
    rules = resolve(library, now.plan()).rules_under(None)
    house_rules = map(library.variant, now.house_rules)
    if lines := [box("quiet", tag("b", r.name, ": "), card_text(r, rules)) for r in house_rules]:
        with descriptions:
            write(*lines)
    with st.container(horizontal=True):
        for knob in now.usual_knobs(library):
            bound(
                st.number_input,
                knob_label(knob.label),
                f"{key}/knob/{knob.name}",
                now.knobs.get(knob.name, knob.value),
                partial(turn, knob.name),
                width=130,
                min_value=-LARGEST_NUMBER,
                max_value=LARGEST_NUMBER,
            )


def offer_trial(library: Library) -> None:
    with st.popover(_("Try something on top"), icon=":material/tune:"), showing_mistakes():
        trial_fields(library, picked(), try_out, "trial")


def pick_player_count(key: str, rulebook: Rulebook) -> int:
    counts = rulebook.player_counts or list(range(2, len(COLORS) + 1))
    return int(
        kept(st.segmented_control, _("Players"), key, counts[0], options=counts, required=True)
    )
