"""Cards in from a spreadsheet, and out to one."""

import streamlit as st

from ...content.library import Library
from ...content.models import Deck
from ...content.sheets.importing import DeckImport, plan_import
from ...content.sheets.writing import deck_csv, deck_xlsx
from ...drawing.markup import tag
from ...i18n import _
from ..html import box, mistake_list
from ..session import working_library
from ..widgets import download, sections, showing_mistakes, tell, toolbar, write
from .bench import Bench
from .naming import ask_name, named_text, start_draft

_MOST_LINES_SHOWN = 500
# It has no deck yet, so whatever is imported is all new.
_NO_DECK = "_"


def _preview(library: Library, deck_id: str) -> DeckImport | None:
    st.caption(
        _(
            "The first row names the columns: name, blue, red, green and yellow, and if you like id, kind and copies."
        )
    )
    if sections("import/way", {"file": _("From a file"), "paste": _("Paste cells")}) == "file":
        upload = st.file_uploader(
            _("CSV, TSV, xlsx or ods"), type=["csv", "tsv", "txt", "xlsx", "xls", "ods"]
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
    planned = plan_import(library, deck_id, data, name)
    lines = planned.lines[:_MOST_LINES_SHOWN] + ["…"] * (len(planned.lines) > _MOST_LINES_SHOWN)
    write(
        box(
            "stack",
            tag("h4", planned.summary),
            mistake_list(planned.warnings),
            tag("pre", "\n".join(lines), class_="changes"),
        )
    )
    return planned


def import_as_new() -> None:
    planned = _preview(working_library(), _NO_DECK)
    if planned and (answer := ask_name("deck", _("Import"))):
        start_draft("deck", answer.id, named_text(planned.text, answer.name))


def spreadsheet_form(bench: Bench, deck: Deck) -> None:
    left, right = st.columns([3, 2], gap="medium")
    with right:
        write(tag("h3", _("Export")))
        with toolbar():
            download("CSV", lambda: deck_csv(deck), f"{deck.id}.csv")
            download("Excel (xlsx)", lambda: deck_xlsx(deck), f"{deck.id}.xlsx")
    with left, showing_mistakes():
        write(tag("h3", _("Import")))
        planned = _preview(bench.library, deck.id)
        if planned and planned.text == bench.draft.text:
            tell(_("The deck has these very cards."), "good")
        elif planned and st.button(_("Take these changes"), type="primary"):
            bench.draft.replace(planned.text)
            st.rerun()
