"""The gallery of variants and house rules, and the workbench for one."""

import streamlit as st
from markupsafe import Markup

from ....content.games.game import BASE_GAMES
from ....content.library import Library
from ....content.models import Content, Variant
from ....content.setup.checks import plan_for
from ....content.setup.grouping import house_rule_groups
from ....content.setup.rulebook import resolve
from ....content.setup.texts import card_text
from ....content.store.editing import made_for_key, new_file
from ....drawing.board import BoardDrawing
from ....drawing.markup import joined, tag
from ....errors import raise_errors
from ....i18n import _
from ...site import site
from ...ui.html import box, quiet
from ...ui.navigation import go_to_file
from ...ui.open_game import is_users_own, maker_id, picked
from ...ui.picker import names_of
from ...ui.widgets import dialog, heading, named, sections, showing_mistakes, toolbar, write
from ...ui.working import draft_of, working_library
from ...workbench import forms, gallery
from ...workbench.bench import Bench
from ...workbench.category_form import category_form
from ...workbench.draft_board_view import show_draft_board
from ...workbench.fairness import fairness_strip
from ...workbench.frame import gallery_or_bench
from ...workbench.game_changes import add_to_the_game, write_through
from ...workbench.naming import ask_name, start_draft
from ...workbench.own_text import show_stale_text
from ...workbench.playtest_list import playtests_of
from ...workbench.rules_form import rules_form
from . import variant_forms
from .painting import board_painter
from .variant_knobs import knob_fields


def page() -> None:
    gallery_or_bench("variant", _gallery, _workbench)


def _gallery() -> None:
    with toolbar():
        heading(_("Variants and house rules"))
        search = gallery.search_box("variant")
        gallery.offer_deleted("variant")
        if st.button(_("New variant"), icon=":material/add:", type="primary"):
            dialog(_("New variant"), _new_variant)
        if st.button(_("New house rule"), icon=":material/add:", type="primary"):
            offer_new_house_rule()
    found = gallery.tiles("variant", _face, search)
    gallery.show_gallery(
        "variant", gallery.games_own_first("variant", found, _in_groups, is_searching=bool(search))
    )


def _in_groups(tiles: list[gallery.Tile]) -> Markup | None:
    grouped = house_rule_groups(working_library())
    group_of = {rule.id: group for group, rules in grouped.items() for rule in rules}
    groups: dict[str, list[gallery.Tile]] = {group: [] for group in ("", *grouped)}
    for tile in tiles:
        is_house_rule = isinstance(tile.content, Variant) and tile.content.is_house_rule
        group = group_of.get(tile.content.id, _("Others")) if tile.content and is_house_rule else ""
        groups.setdefault(group, []).append(tile)
    house_rules = box(
        "",
        tag("h3", _("House rules")),
        box(
            "quiet",
            _("A house rule is laid over a variant. Tick any of them when you start a match."),
        ),
    )
    variants = gallery.grid_of(groups.pop(""), "wide")
    laid_over = joined(
        box("stack", tag("h4", group), gallery.grid_of(faces, "wide"))
        for group, faces in groups.items()
        if faces
    )
    found = box("stack", variants, laid_over and house_rules, laid_over)
    return found if variants or laid_over else None


def _face(library: Library, variant: Content) -> Markup:
    assert isinstance(variant, Variant)
    rulebook = resolve(library, plan_for(variant))
    rules = rulebook.rules_under(None)
    raise_errors(rules.errors)
    picture = (
        None if variant.is_house_rule else BoardDrawing(rulebook.board).picture(aria_hidden="true")
    )
    return gallery.described(variant.name, card_text(variant, rules), picture)


def _new_variant() -> None:
    variants = names_of(working_library().variants())
    index = list(variants).index(maker_id()) if maker_id() in variants else 0
    base = st.selectbox(_("Based on"), index=index, **named(variants))
    if answer := ask_name("variant", _("Create")):
        start_draft("variant", answer.id, new_file(answer.name, extends=base))


def offer_new_house_rule() -> None:
    dialog(_("New house rule"), _new_house_rule)


def _new_house_rule() -> None:
    library = working_library()
    write(quiet(_("It is made for {game}.", game=library.variant(maker_id()).name)))
    is_own = is_users_own(library) and picked().variant not in BASE_GAMES
    joins = is_own and st.checkbox(_("Always play with it"), True)
    if not (answer := ask_name("variant", _("Create"))):
        return
    text = new_file(answer.name, **made_for_key(maker_id()))
    if not joins:
        start_draft("variant", answer.id, text)
    site().storage.make_way("variant", answer.id)
    write_through(draft_of("variant", answer.id), text)
    add_to_the_game([answer.id])
    go_to_file("variant", answer.id)


def _workbench(bench: Bench) -> None:
    variant = bench.content
    assert isinstance(variant, Variant)
    titles = {
        "rules": _("Rules"),
        "board": _("Board"),
        "players": _("Players"),
        "parts": _("Deck and destinies"),
        "names": _("Names"),
    }
    if variant.is_house_rule:
        del titles["board"]
    left, right = st.columns([2, 3], gap="medium")
    with left:
        section = sections(bench.key("section"), titles)
        if section == "rules":
            rules_form(bench.draft)
            show_stale_text(bench.draft)
            variant_forms.house_rules_form(bench.draft)
            knob_fields(bench.draft)
        elif section == "names":
            forms.show_fields(
                bench.draft,
                "wording",
                lambda now: box(
                    "stack",
                    forms.name_field(now),
                    quiet(_("Text of your own opens the rulebook, as its introduction."))
                    if not variant.is_house_rule
                    else None,
                    forms.wording_fields(now.content),
                ),
            )
        elif section == "parts":
            variant_forms.parts_form(bench.draft)
        elif section == "board":
            board_painter(bench.draft)
            category_form(bench.draft)
        else:
            variant_forms.players_form(bench.draft)
        if section != "rules":
            forms.mistakes_of(bench.draft)
        with showing_mistakes():
            playtests_of(bench.draft)
    with right:
        fairness_strip(bench.draft)
        show_draft_board(bench.draft)
