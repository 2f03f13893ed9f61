"""What the pages of destinies, variants and decks share: a gallery, or one file being edited."""

from collections.abc import Callable

import streamlit as st

from ...content.drafts import Draft
from ...content.ids import id_fault
from ...content.models import Kind
from ...errors import RulespecError
from ...i18n import _
from ..html import mistake_list
from ..session import draft_of, has_just_arrived
from ..widgets import tell, write
from . import code
from .bench import Bench, key_of
from .header import header


def gallery_or_bench(
    kind: Kind, gallery: Callable[[], None], workbench: Callable[[Bench], None]
) -> None:
    # Coming from another page finds the file still open, while the browser's Back leaves it.
    last_opened = st.session_state.get(f"opened/{kind}", "") if has_just_arrived() else ""
    opened = st.query_params.get("id") or last_opened
    st.session_state[f"opened/{kind}"] = ""
    draft = draft_of(kind, opened) if opened and not id_fault(opened) else None
    if draft:
        # Typing comes first: it changes the text that the user saw, and not a later one on disk.
        code.receive(draft)
        draft.refresh()
    if draft is None or not (
        draft.text or draft.opened is not None or st.session_state.get(key_of(draft, "as text"))
    ):
        st.query_params.pop("id", None)
        gallery()
        return
    st.session_state[f"opened/{kind}"] = opened
    if st.query_params.get("id") != opened:
        st.query_params["id"] = opened
    try:
        bench = Bench(draft)
    except RulespecError as error:
        st.session_state[key_of(draft, "as text")] = True
        _file_text(draft, None, error)
        return
    if st.session_state.get(key_of(draft, "as text")):
        _file_text(draft, bench, None)
        return
    header(draft, bench)
    workbench(bench)


def _file_text(draft: Draft, bench: Bench | None, error: RulespecError | None) -> None:
    header(draft, bench)
    mistakes = bench.mistakes if bench else error.mistakes if error else ()
    left, right = st.columns([3, 2])
    with left:
        code.file_editor(draft, mistakes)
    with right:
        if bench is None:
            tell(
                _(
                    "This file cannot be read as it is. Mend it here, or bring back an earlier version."
                ),
                "warning",
            )
        elif st.button(_("Back to the form"), type="primary"):
            st.session_state[key_of(draft, "as text")] = False
            st.rerun()
        write(mistake_list(mistakes))
