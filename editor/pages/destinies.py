"""The gallery of destinies, and the workbench for one."""

from typing import cast

import streamlit as st
from markupsafe import Markup

from ... import grid
from ...content.formats.validation import FIRST_FORMAT
from ...content.library import Library
from ...content.models import Content, Destiny
from ...content.setup.checks import plan_for, sentences_of
from ...content.setup.rulebook import resolve
from ...content.yaml.writer import to_yaml
from ...drawing.markup import tag
from ...errors import raise_errors
from ...i18n import _
from ..board.board_view import destiny_picture
from ..ui.fields import check_box, select_field
from ..ui.html import box, quiet
from ..ui.widgets import dialog, heading, showing_mistakes, toolbar
from ..workbench import forms, gallery
from ..workbench.bench import Bench, show_on_bench
from ..workbench.fairness import fairness_strip
from ..workbench.frame import gallery_or_bench
from ..workbench.naming import ask_name, start_draft
from ..workbench.playtest_list import playtests_of
from ..workbench.rules_form import rules_form
from ..workbench.trial_board import trial_board

_FIRST_CELL = "B2"


def page() -> None:
    gallery_or_bench("destiny", _gallery, _workbench)


def _gallery() -> None:
    with toolbar():
        heading(_("Destiny cards"))
        search = gallery.search_box("destiny")
        gallery.offer_deleted("destiny")
        if st.button(_("New destiny"), icon=":material/add:", type="primary"):
            dialog(_("New destiny"), _new)
    gallery.show_gallery(
        "destiny", gallery.grid_of(tile.html for tile in gallery.tiles("destiny", _face, search))
    )


def _face(library: Library, destiny: Content) -> Markup:
    assert isinstance(destiny, Destiny)
    rulebook = resolve(library, plan_for(destiny))
    raise_errors(rulebook.rules_under(destiny).errors)
    return destiny_picture(rulebook, destiny)


def _new() -> None:
    if answer := ask_name("destiny", _("Create")):
        start_draft(
            "destiny",
            answer.id,
            to_yaml({"format": FIRST_FORMAT, "name": answer.name, "cell": _FIRST_CELL}),
        )


def _workbench(bench: Bench) -> None:
    left, right = st.columns([2, 3], gap="medium")
    with left:
        forms.show_fields(bench.draft, "heading", _name_and_cell)
        rules_form(bench.draft, with_sentences=False)
        show_on_bench(bench.draft, "printed", _printed)
        fairness_strip(bench.draft)
        forms.show_fields(bench.draft, "wording", _wording)
        with showing_mistakes():
            playtests_of(bench.draft)
    with right:
        trial_board(bench.draft)


def _name_and_cell(bench: Bench) -> Markup:
    cell = cast(Destiny, bench.content).cell
    names = map(
        grid.cell_name, sorted({cell, *(bench.rulebook.board.playable if bench.rulebook else ())})
    )
    cells = select_field(_("Cell"), "cell", grid.cell_name(cell), {name: name for name in names})
    return box("row fields", forms.name_field(bench), cells)


def _wording(bench: Bench) -> Markup:
    offered = check_box(_("Offer it in the draft"), "draft", cast(Destiny, bench.content).in_draft)
    fields = box("stack", forms.wording_fields(bench), forms.made_for_field(bench), offered)
    return tag(
        "details", tag("summary", _("Languages, card text and draft")), fields, class_="fold"
    )


def _printed(bench: Bench) -> Markup:
    destiny = cast(Destiny, bench.content)
    sentences = sentences_of(destiny, bench.rules) if bench.rules and bench.is_sound else []
    told = (
        tag("ul", *(tag("li", sentence) for sentence in sentences))
        if sentences
        else quiet(
            _("Write a rule, or add one from a recipe. Its sentence appears here and on the card.")
        )
    )
    card = destiny_picture(bench.rulebook, destiny) if bench.rulebook and bench.is_sound else None
    return box("printed", card, box("stack", tag("h4", _("What the rules say")), told))
