"""Cards in from a spreadsheet, and out to one."""

from zlib import crc32

import streamlit as st

from ....content.decks.cell_numbers import card_value
from ....content.decks.columns import SKIPPED, column_letters
from ....content.decks.sheet_import import DeckImport, plan_import
from ....content.decks.sheet_reader import UnnamedColumns
from ....content.decks.sheet_writer import deck_csv, deck_xlsx
from ....content.library import Library
from ....content.models import Deck
from ....content.store.editing import with_name
from ....drawing.markup import tag
from ....grid import SIDES
from ....i18n import _
from ...ui.html import box, data_table, mistake_list
from ...ui.widgets import download, kept, named, sections, showing_mistakes, tell, toolbar, write
from ...ui.working import working_library
from ...workbench.bench import Bench
from ...workbench.naming import ask_name, start_draft

_MOST_LINES_SHOWN = 500
_MOST_COLUMNS_ASKED = 26
# It has no deck yet, so whatever is imported is all new.
_NO_DECK = "_"


def _preview(library: Library, deck_id: str, *, merges: bool = False) -> DeckImport | None:
    st.caption(
        _(
            "The first row names the columns: name, blue, red, green and yellow, and if you like id, kind, copies, icon, ability and text."
        )
    )
    if sections("import/way", {"file": _("From a file"), "paste": _("Paste cells")}) == "file":
        upload = st.file_uploader(
            _("CSV, TSV, JSON, xlsx or ods"),
            type=["csv", "tsv", "txt", "json", "xlsx", "xls", "ods"],
        )
        data, name = (upload.getvalue(), upload.name) if upload else (None, "")
    else:
        pasted = st.text_area(
            _("Copy the cells with their heading row, and paste them here"), height=140
        )
        st.button(_("Check them"))
        data, name = pasted.encode(errors="replace") or None, ""
    if data is None:
        return None
    try:
        planned = plan_import(library, deck_id, data, name, merges=merges)
    except UnnamedColumns as error:
        columns = _ask_columns(error, f"columns/{crc32(data)}")
        planned = plan_import(library, deck_id, data, name, columns, merges=merges)
    lines = planned.lines
    if len(lines) > _MOST_LINES_SHOWN:
        lines = [*lines[:_MOST_LINES_SHOWN], "…"]
    write(
        box(
            "stack",
            tag("h4", planned.summary),
            mistake_list(planned.warnings),
            tag("pre", "\n".join(lines), class_="changes"),
        )
    )
    return planned


def _ask_columns(error: UnnamedColumns, key: str) -> list[str]:
    """Shows the sheet's first rows, with a first guess at each column."""
    tell(f"{error.mistakes[0].message} {_('Say what each column is.')}")
    width = min(_MOST_COLUMNS_ASKED, max(map(len, error.rows), default=0))
    rows = [[*(cell or "" for cell in row), *[""] * width][:width] for row in error.rows]
    write(data_table([column_letters(index) for index in range(width)], rows))
    names = {
        SKIPPED: _("Leave out"),
        "name": _("Name"),
        **dict(zip(SIDES, (_("Top"), _("Right"), _("Bottom"), _("Left")), strict=True)),
        "numbers": _("All four numbers"),
        "kind": _("Kind"),
        "copies": _("Copies"),
        "id": _("Id"),
        "rules": _("Ability"),
    }
    numbers, texts = (
        iter(SIDES),
        iter(("name", "kind") if rows and card_value(rows[-1][0]) is None else ("kind",)),
    )
    guesses = [
        next(texts if card_value(cell) is None else numbers, SKIPPED) for cell in (rows or [[]])[-1]
    ]
    with st.container(horizontal=True, gap="xsmall"):
        return [
            kept(
                st.selectbox,
                _("Column {letter}", letter=column_letters(index)),
                f"{key}/{index}",
                guess,
                width=125,
                **named(names),
            )
            for index, guess in enumerate(guesses)
        ]


def import_as_new() -> None:
    planned = _preview(working_library(), _NO_DECK)
    if planned and (answer := ask_name("deck", _("Import"))):
        start_draft("deck", answer.id, with_name(planned.text, answer.name))


def spreadsheet_form(bench: Bench, deck: Deck) -> None:
    left, right = st.columns([3, 2], gap="medium")
    with right:
        write(tag("h3", _("Export")))
        with toolbar():
            download("CSV", lambda: deck_csv(deck), f"{deck.id}.csv")
            download("Excel (xlsx)", lambda: deck_xlsx(deck), f"{deck.id}.xlsx")
    with left, showing_mistakes():
        write(tag("h3", _("Import")))
        merges = kept(
            st.checkbox,
            _("Keep the cards that the sheet does not have"),
            bench.key("merge"),
            deck.parent is not None,
        )
        planned = _preview(bench.library, deck.id, merges=merges)
        if planned and planned.text == bench.draft.text:
            tell(_("The deck has these very cards."), "good")
        elif planned and st.button(_("Take these changes"), type="primary"):
            bench.draft.replace(planned.text)
            st.rerun()
