"""The gallery of destinies, and the workbench for one."""

import streamlit as st
from markupsafe import Markup

from ... import grid
from ...content.checks import plan_for, sentences_of
from ...content.library import Library
from ...content.models import Content, Destiny
from ...content.rulebook import resolve
from ...content.validation import FORMAT
from ...content.yaml_writer import to_yaml
from ...drawing.markup import tag
from ...errors import raise_errors
from ...i18n import _
from .. import surface
from ..board.stage import destiny_picture
from ..html import box, quiet
from ..widgets import bound, dialog, heading, showing_mistakes, toolbar
from ..workbench import forms, gallery
from ..workbench.bench import Bench
from ..workbench.fairness import fairness_strip
from ..workbench.frame import gallery_or_bench
from ..workbench.naming import ask_name, start_draft
from ..workbench.playtests import playtests_of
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
        "destiny", box("gallery", *(tile.html for tile in gallery.tiles("destiny", _face, search)))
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
            to_yaml({"format": FORMAT, "name": answer.name, "cell": _FIRST_CELL}),
        )


def _workbench(bench: Bench) -> None:
    destiny = bench.content
    assert isinstance(destiny, Destiny)
    left, right = st.columns([2, 3], gap="medium")
    with left:
        with st.container(horizontal=True):
            forms.name_field(bench)
            cells = sorted(
                {destiny.cell, *(bench.rulebook.board.playable if bench.rulebook else ())}
            )
            bound(
                st.selectbox,
                _("Cell"),
                bench.key("cell"),
                grid.cell_name(destiny.cell),
                lambda cell: bench.put(cell=cell),
                options=[grid.cell_name(cell) for cell in cells],
                width=100,
            )
        forms.rules_form(bench, with_sentences=False)
        _printed(bench, destiny)
        fairness_strip(bench)
        with st.expander(_("Languages, card text and draft")):
            forms.wording_fields(bench)
            forms.made_for_field(bench)
            bound(
                st.checkbox,
                _("Offer it in the draft"),
                bench.key("draft"),
                destiny.in_draft,
                lambda offered: bench.put(draft=None if offered else False),
            )
        with showing_mistakes():
            playtests_of(bench)
    with right:
        trial_board(bench)


def _printed(bench: Bench, destiny: Destiny) -> None:
    sentences = sentences_of(destiny, bench.rules) if bench.rules and bench.is_sound else []
    told = (
        tag("ul", *(tag("li", sentence) for sentence in sentences))
        if sentences
        else quiet(
            _("Write a rule, or add one from a recipe. Its sentence appears here and on the card.")
        )
    )
    card = destiny_picture(bench.rulebook, destiny) if bench.rulebook and bench.is_sound else None
    surface.show(
        "printed", box("printed", card, box("stack", tag("h4", _("What the rules say")), told))
    )
