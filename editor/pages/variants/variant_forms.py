"""A variant's settings: hands, head start, teams, and what it is put together from."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import streamlit as st

from ....content.ids import NONE
from ....content.models import COLORS, Reference, Variant
from ....content.setup.rulebook import Rulebook
from ....content.yaml.writer import Line
from ....drawing.markup import tag
from ....engine.core.state import LARGEST_HAND
from ....i18n import _
from ....language.limits import LARGEST_NUMBER
from ...ui.html import quiet
from ...ui.picker import destiny_options, names_of
from ...ui.widgets import bound, named, tell, write
from ...workbench import forms
from ...workbench.bench import Bench
from .variant_knobs import put_part

_INHERITED = ""
_ANY_NUMBER = {"min_value": -LARGEST_NUMBER, "max_value": LARGEST_NUMBER}


def players(bench: Bench, rulebook: Rulebook) -> None:
    def set_hand(count: int, size: int) -> None:
        sizes = {
            players: cards
            for players, cards in sorted({**rulebook.hand_sizes, count: size}.items())
            if cards
        }
        if sizes:
            bench.put(hands=Line(sizes))

    def set_points(count: int, seat: int, points: int) -> None:
        head_start = {players: list(seats) for players, seats in rulebook.head_start.items()}
        head_start.setdefault(count, [0] * count)[seat] = points
        bench.put(head_start=dict(sorted(head_start.items())))

    write(tag("b", _("Cards in each hand")), " ", quiet(_("Set 0 for a count that cannot play.")))
    with st.container(horizontal=True):
        for count in range(2, len(COLORS) + 1):
            bound(
                st.number_input,
                _("{count} players", count=count),
                bench.key(f"hand/{count}"),
                rulebook.hand_sizes.get(count, 0),
                partial(set_hand, count),
                min_value=0,
                max_value=LARGEST_HAND,
                width=130,
            )
    for count in rulebook.player_counts:
        write(tag("b", _("Head start in points, with {count} players", count=count)))
        with st.container(horizontal=True, gap="xsmall"):
            for seat, points in enumerate(rulebook.head_start.get(count, [0] * count)):
                bound(
                    st.number_input,
                    _("Seat {seat}", seat=seat + 1),
                    bench.key(f"start/{count}/{seat}"),
                    points,
                    partial(set_points, count, seat),
                    width=80,
                    **_ANY_NUMBER,
                )
    _teams(bench, rulebook)


def _teams(bench: Bench, rulebook: Rulebook) -> None:
    usual = [
        (),
        ((1, 3), (2, 4)),
        ((1, 2), (3, 4)),
        ((1, 4), (2, 3)),
        ((1,), (2, 3)),
        ((1,), (2, 3, 4)),
    ]
    names = {
        teams: " × ".join("+".join(map(str, team)) for team in teams) or _("No teams")
        for teams in (*usual, rulebook.teams)
    }
    bound(
        st.selectbox,
        _("Teams, by seat"),
        bench.key("teams"),
        rulebook.teams,
        lambda teams: bench.put(teams=[list(team) for team in teams]),
        **named(names),
    )


def _ids(written: Any) -> list[str] | None:
    """None if any of them is written out in the file, which a form cannot show."""
    listed = written if isinstance(written, tuple) else [written] if written else []
    return (
        [item.id for item in listed]
        if all(isinstance(item, Reference) for item in listed)
        else None
    )


def _choose(
    bench: Bench,
    label: str,
    key: str,
    written: Any,
    options: Mapping[str, str],
    *,
    several: str = "",
) -> None:
    ids = _ids(written)
    if ids is None:
        tell(
            _(
                "{field} is written out in this file. Change it with More, Edit as text.",
                field=label,
            )
        )
        return
    offered = named({**options, **{name: name for name in ids if name not in options}})
    if several:
        bound(
            st.multiselect,
            label,
            bench.key(key),
            ids,
            lambda new: put_part(bench.draft, key, new or None),
            placeholder=several,
            select_all=False,
            **offered,
        )
    else:
        bound(
            st.selectbox,
            label,
            bench.key(key),
            ids[0] if ids else _INHERITED,
            lambda new: put_part(bench.draft, key, new or None),
            **offered,
        )


def parts(bench: Bench, variant: Variant) -> None:
    library, inherited = bench.library, {_INHERITED: _("Unchanged")}

    def others(contents: list[Variant]) -> dict[str, str]:
        return names_of([content for content in contents if content.id != variant.id])

    if variant.is_house_rule:
        forms.show_fields(bench.draft, "for", forms.made_for_field)
    elif variant.extends:
        _choose(bench, _("Based on"), "extends", variant.extends, others(library.variants()))
    _choose(
        bench,
        _("House rules that are always on"),
        "with",
        variant.house_rules,
        others(library.house_rules()),
        several=_("None"),
    )
    _choose(
        bench, _("Deck"), "deck", variant.keys.get("deck"), inherited | names_of(library.decks())
    )
    _choose(
        bench,
        _("Destiny"),
        "destiny",
        variant.keys.get("destiny"),
        inherited | destiny_options(library),
    )
    _choose(
        bench,
        _("Destinies in the draft"),
        "pool",
        variant.keys.get("pool"),
        names_of(library.destinies()),
        several=_("Unchanged"),
    )
    _choose(
        bench,
        _("Playoff"),
        "playoff",
        variant.keys.get("playoff"),
        inherited | {NONE: _("No playoff")} | others(library.variants()),
    )
