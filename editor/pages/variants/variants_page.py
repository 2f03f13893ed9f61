"""The gallery of variants and house rules, and the workbench for one."""

import streamlit as st
from markupsafe import Markup

from ....content.library import Library
from ....content.models import DEFAULT_FOR, Content, Variant
from ....content.setup.checks import plan_for
from ....content.setup.grouping import house_rule_groups
from ....content.setup.rulebook import resolve
from ....content.setup.texts import card_text
from ....content.store.editing import made_for_key, new_file
from ....drawing.board import BoardDrawing
from ....drawing.markup import joined, tag
from ....errors import raise_errors
from ....i18n import _
from ...ui.html import box
from ...ui.picker import names_of
from ...ui.widgets import dialog, heading, named, sections, showing_mistakes, toolbar
from ...ui.working import working_library
from ...workbench import forms, gallery
from ...workbench.bench import Bench
from ...workbench.category_form import category_form
from ...workbench.draft_board_view import show_draft_board
from ...workbench.fairness import fairness_strip
from ...workbench.frame import gallery_or_bench
from ...workbench.naming import ask_name, start_draft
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
            dialog(_("New house rule"), _new_house_rule)
    grouped = house_rule_groups(working_library())
    group_of = {rule.id: group for group, rules in grouped.items() for rule in rules}
    groups: dict[str, list[Markup]] = {group: [] for group in ("", *grouped)}
    for tile in gallery.tiles("variant", _face, search):
        is_house_rule = isinstance(tile.content, Variant) and tile.content.is_house_rule
        group = group_of.get(tile.content.id, _("Others")) if tile.content and is_house_rule else ""
        groups.setdefault(group, []).append(tile.html)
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
    gallery.show_gallery("variant", found if variants or laid_over else None)


def _face(library: Library, variant: Content) -> Markup:
    assert isinstance(variant, Variant)
    rulebook = resolve(library, plan_for(variant))
    rules = rulebook.rules_under(None)
    raise_errors(rules.errors)
    picture = (
        None if variant.is_house_rule else BoardDrawing(rulebook.board).picture(aria_hidden="true")
    )
    return gallery.described(variant.name, card_text(variant, rules), picture)


def _base(label: str) -> str:
    variants = names_of(working_library().variants())
    return str(
        st.selectbox(
            label,
            index=list(variants).index(DEFAULT_FOR) if DEFAULT_FOR in variants else 0,
            **named(variants),
        )
    )


def _new_variant() -> None:
    base = _base(_("Based on"))
    if answer := ask_name("variant", _("Create")):
        start_draft("variant", answer.id, new_file(answer.name, extends=base))


def _new_house_rule() -> None:
    base = _base(_("Made for"))
    if answer := ask_name("variant", _("Create")):
        start_draft("variant", answer.id, new_file(answer.name, **made_for_key(base)))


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
            knob_fields(bench.draft)
        elif section == "names":
            forms.show_fields(bench.draft, "wording", forms.wording_fields)
        elif section == "parts":
            variant_forms.parts_form(bench.draft)
        elif section == "board":
            board_painter(bench.draft)
            category_form(bench.draft)
        else:
            variant_forms.players_form(bench.draft)
        if section != "rules":
            forms.mistakes_of(bench.draft)
        fairness_strip(bench.draft)
        with showing_mistakes():
            playtests_of(bench.draft)
    with right:
        show_draft_board(bench.draft)
