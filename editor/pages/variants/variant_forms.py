"""A variant's settings: hands, head start, teams, and what it is put together from."""

from collections.abc import Mapping
from typing import Any, cast

from markupsafe import Markup

from ....content.ids import NONE
from ....content.models import COLORS, Reference, Variant
from ....content.setup.rulebook import Rulebook
from ....content.store.drafts import Draft
from ....content.yaml.writer import Line
from ....drawing.markup import tag
from ....engine.core.state import LARGEST_HAND
from ....i18n import _, pgettext
from ....language.limits import LARGEST_NUMBER
from ...ui.fields import number_field, select_field, whole_within
from ...ui.html import box, button, notice, quiet, sent
from ...ui.picker import destiny_options, house_rule_options, names_of
from ...ui.tab import Message
from ...workbench import forms
from ...workbench.bench import Bench, show_on_bench
from .variant_knobs import put_part

_INHERITED = ""
_LISTS = ("with", "pool")
_Teams = tuple[tuple[int, ...], ...]
_USUAL_TEAMS: list[_Teams] = [
    (), ((1, 3), (2, 4)), ((1, 2), (3, 4)), ((1, 4), (2, 3)), ((1,), (2, 3)), ((1,), (2, 3, 4)),
]  # fmt: skip


def players_form(draft: Draft) -> None:
    show_on_bench(draft, "players", _players, _handle_players)


def _teams_by_name(rulebook: Rulebook) -> dict[str, _Teams]:
    return {
        " × ".join("+".join(map(str, team)) for team in teams): teams
        for teams in (*_USUAL_TEAMS, rulebook.teams)
    }


def _players(bench: Bench) -> Markup:
    if (rulebook := bench.rulebook) is None:
        return Markup()
    hands = (
        number_field(
            _("{count} players", count=count),
            f"hand/{count}",
            rulebook.hand_sizes.get(count, 0),
            0,
            LARGEST_HAND,
        )
        for count in range(2, len(COLORS) + 1)
    )
    parts = [
        box(
            "",
            tag("b", _("Cards in each hand")),
            " ",
            quiet(_("Set 0 for a count that cannot play.")),
        ),
        box("row fields", *hands),
    ]
    for count in rulebook.player_counts:
        seats = (
            number_field(
                _("Seat {seat}", seat=seat + 1),
                f"start/{count}/{seat}",
                points,
                -LARGEST_NUMBER,
                LARGEST_NUMBER,
            )
            for seat, points in enumerate(rulebook.head_start.get(count, [0] * count))
        )
        parts += [
            tag("b", _("Head start in points, with {count} players", count=count)),
            box("row fields", *seats),
        ]
    teams = _teams_by_name(rulebook)
    chosen = next(name for name in teams if teams[name] == rulebook.teams)
    names = {name: name or _("No teams") for name in teams}
    return box("stack", *parts, select_field(_("Teams, by seat"), "teams", chosen, names))


def _handle_players(bench: Bench, message: Message) -> None:
    rulebook, value = bench.rulebook, message["value"]
    if rulebook is None:
        return
    match message["field"].split("/"):
        case ["teams"]:
            bench.put(teams=[list(team) for team in _teams_by_name(rulebook)[value]])
        case ["hand", count] if (size := whole_within(value, 0, LARGEST_HAND)) is not None:
            sizes = sorted({**rulebook.hand_sizes, int(count): size}.items())
            if playable := Line((players, cards) for players, cards in sizes if cards):
                bench.put(hands=playable)
        case ["start", count, seat] if (
            points := whole_within(value, -LARGEST_NUMBER, LARGEST_NUMBER)
        ) is not None:
            head_start = {players: list(seats) for players, seats in rulebook.head_start.items()}
            head_start.setdefault(int(count), [0] * int(count))[int(seat)] = points
            bench.put(head_start=dict(sorted(head_start.items())))


def parts_form(draft: Draft) -> None:
    show_on_bench(draft, "parts", _parts, _handle_parts)


def house_rules_form(draft: Draft) -> None:
    show_on_bench(draft, "house rules", _house_rules, _handle_parts)


def _house_rules(bench: Bench) -> Markup:
    variant = cast(Variant, bench.content)
    others = [rule for rule in bench.library.house_rules() if rule.id != variant.id]
    names = names_of([rule for rule in others if rule.id in (_ids(variant, "with") or ())])
    if bench.rulebook:
        offered = house_rule_options(bench.library, bench.rulebook, ())
        names = {name: told for name, told in offered.items() if name != variant.id} | names
    return _choice(
        variant,
        _("House rules that are always on"),
        "with",
        {_INHERITED: pgettext("house rules", "None")} | names,
    )


def _ids(variant: Variant, key: str) -> list[str] | None:
    """None if any of them is written out in the file, which a form cannot show."""
    written: Any = {**variant.keys, "extends": variant.extends, "with": variant.house_rules}.get(
        key
    )
    listed = written if isinstance(written, tuple) else list(filter(None, [written]))
    if all(isinstance(item, Reference) for item in listed):
        return [item.id for item in listed]
    return None


def _choice(variant: Variant, label: str, key: str, names: Mapping[str, str]) -> Markup:
    if (ids := _ids(variant, key)) is None:
        return notice(
            _(
                "{field} is written out in this file. Change it with More, Edit as text.",
                field=label,
            )
        )
    names = {**names, **{name: name for name in ids if name not in names}}
    if key not in _LISTS:
        return select_field(label, key, ids[0] if ids else _INHERITED, names)
    chosen = (
        button(
            f"{names[name]} ×",
            sent("take out", field=key, value=name),
            "small",
            aria_label=_("Remove {old}", old=names[name]),
        )
        for name in ids
    )
    others = {name: told for name, told in names.items() if name not in ids}
    if ids:
        others[_INHERITED] = _("Add another")
    return box("stack", select_field(label, key, _INHERITED, others), box("row", *chosen))


def _parts(bench: Bench) -> Markup:
    variant, library = cast(Variant, bench.content), bench.library
    inherited = {_INHERITED: _("Unchanged")}

    def others(contents: list[Variant]) -> dict[str, str]:
        return names_of([content for content in contents if content.id != variant.id])

    base = None
    if variant.is_house_rule:
        base = forms.made_for_field(bench)
    elif variant.extends:
        base = _choice(variant, _("Based on"), "extends", others(library.variants()))
    playoffs = inherited | {NONE: _("No playoff")} | others(library.variants())
    return box(
        "stack",
        base,
        _choice(variant, _("Deck"), "deck", inherited | names_of(library.decks())),
        _choice(variant, _("Destiny"), "destiny", inherited | destiny_options(library)),
        _choice(
            variant, _("Destinies in the draft"), "pool", inherited | names_of(library.destinies())
        ),
        _choice(variant, _("Playoff"), "playoff", playoffs),
    )


def _handle_parts(bench: Bench, message: Message) -> None:
    key, value = message["field"], str(message["value"])
    if key not in _LISTS:
        put_part(bench.draft, key, value or None)
        return
    ids = [name for name in _ids(cast(Variant, bench.content), key) or () if name != value]
    if message["do"] == "set" and value:
        ids.append(value)
    put_part(bench.draft, key, ids or None)
