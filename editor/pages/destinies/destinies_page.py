"""The gallery of destinies, and the workbench for one."""

from typing import cast

import streamlit as st
from markupsafe import Markup

from .... import grid
from ....content.games.game import game_of
from ....content.library import Library
from ....content.models import Content, Destiny
from ....content.setup.checks import plan_for
from ....content.setup.rulebook import resolve
from ....content.setup.texts import card_text, sentences_of
from ....content.store.editing import made_for_key, new_file
from ....errors import raise_errors
from ....exports.print_warnings import text_advice
from ....i18n import _
from ...board.board_view import destiny_picture
from ...site import site
from ...ui.fields import check_box, select_field
from ...ui.html import box, button, fold, notice, quiet, sent
from ...ui.open_game import maker_id, picked
from ...ui.tab import Message, ask_streamlit
from ...ui.widgets import dialog, heading, showing_mistakes, toolbar, write
from ...ui.working import working_library
from ...workbench import forms, gallery
from ...workbench.bench import Bench, put, show_on_bench
from ...workbench.draft_board_view import show_draft_board
from ...workbench.fairness import fairness_strip
from ...workbench.frame import gallery_or_bench
from ...workbench.icon_field import chosen_icon
from ...workbench.naming import ask_name, open_file, start_draft
from ...workbench.own_text import show_stale_text
from ...workbench.picture_form import ask_for_picture, icon_or_picture
from ...workbench.players_notes import show_players_notes
from ...workbench.playtest_list import playtests_of
from ...workbench.rules_form import rules_form
from .ideas import find_ideas, show_ideas

_FIRST_CELL = "B2"


def page() -> None:
    gallery_or_bench("destiny", _gallery, _workbench)


def _gallery() -> None:
    with toolbar():
        heading(_("Destiny cards"))
        search = gallery.search_box("destiny")
        gallery.offer_deleted("destiny")
        if st.button(_("Give me an idea"), icon=":material/lightbulb:"):
            find_ideas(working_library())
        if st.button(_("New destiny"), icon=":material/add:", type="primary"):
            offer_new_destiny()
    show_ideas()
    found = gallery.tiles("destiny", _face, search)
    gallery.show_gallery(
        "destiny",
        gallery.games_own_first("destiny", found, gallery.grid_of, is_searching=bool(search)),
    )


def _face(library: Library, destiny: Content) -> Markup:
    assert isinstance(destiny, Destiny)
    rulebook = resolve(library, plan_for(destiny))
    raise_errors(rulebook.rules_under(destiny).errors)
    return destiny_picture(site().workspace, rulebook, destiny)


def offer_new_destiny() -> None:
    dialog(_("New destiny"), _new)


def _new() -> None:
    game = game_of(working_library(), maker_id())
    write(quiet(_("It is made for {game}.", game=game.name)))
    if game.id != picked().variant:
        write(quiet(_("That is the 4 Lead with destinies. Play and Measure, on its page, use it.")))
    if answer := ask_name("destiny", _("Create")):
        cells = [grid.cell_name(cell) for cell in sorted(game.rulebook.board.playable)]
        cell = _FIRST_CELL if _FIRST_CELL in cells else cells[0]
        text = new_file(answer.name, **made_for_key(game.id), cell=cell)
        start_draft("destiny", answer.id, text)


def _workbench(bench: Bench) -> None:
    left, right = st.columns([2, 3], gap="medium")
    with left:
        forms.show_fields(bench.draft, "heading", _name_and_cell)
        rules_form(bench.draft)
        show_stale_text(bench.draft)
        show_on_bench(bench.draft, "printed", _printed, _handle_card)
        forms.show_fields(bench.draft, "wording", _wording)
        show_players_notes(cast(Destiny, bench.content))
        with showing_mistakes():
            playtests_of(bench.draft)
    with right:
        fairness_strip(bench.draft)
        show_draft_board(bench.draft)


def _name_and_cell(bench: Bench) -> Markup:
    cell = cast(Destiny, bench.content).cell
    names = map(
        grid.cell_name, sorted({cell, *(bench.rulebook.board.playable if bench.rulebook else ())})
    )
    cells = select_field(_("Cell"), "cell", grid.cell_name(cell), {name: name for name in names})
    return box("row fields", forms.name_field(bench), cells)


def _wording(bench: Bench) -> Markup:
    offered = check_box(_("Offer it in the draft"), "draft", cast(Destiny, bench.content).in_draft)
    content = bench.content
    return fold(
        _("My text, my note and the draft"),
        forms.wording_fields(content),
        forms.made_for_field(bench),
        offered,
        is_open=bool(content.text or content.note),
    )


def _printed(bench: Bench) -> Markup:
    destiny = cast(Destiny, bench.content)
    sentences = sentences_of(destiny, bench.rules) if bench.rules and bench.is_sound else []
    card = (
        destiny_picture(site().workspace, bench.rulebook, destiny)
        if bench.rulebook and bench.is_sound
        else None
    )
    printed = card_text(destiny, bench.rules, keeps_bold=True) if bench.rules else ""
    advice = text_advice(destiny, printed, bench.rulebook.deck if bench.rulebook else None)
    actions = box(
        "row",
        button(_("Ideas like this"), sent("ideas"), "small", enabled=bool(sentences)),
    )
    beside = box(
        "stack grow",
        icon_or_picture(destiny.icon, destiny.art, bench.key("")),
        actions,
    )
    return box(
        "stack",
        box("printed", card, beside),
        notice(advice, "warning") if advice else None,
    )


def _handle_card(bench: Bench, message: Message) -> None:
    if message["do"] == "ideas":
        find_ideas(bench.library, cast(Destiny, bench.content))
        ask_streamlit(open_file, "destiny", "")
    elif message["do"] == "picture":
        ask_for_picture(lambda art: put(bench.draft, art=art))
    elif message["do"] == "no picture":
        bench.put(art=None)
    elif (icon := chosen_icon(message, bench.key(""))) is not None:
        put(bench.draft, "icon", icon=icon or None)
