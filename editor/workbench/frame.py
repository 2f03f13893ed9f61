"""What the pages of destinies, variants and decks share: a gallery, or one file being edited."""

from collections.abc import Callable, Sequence

import streamlit as st
from markupsafe import Markup

from ...content.ids import id_fault
from ...content.models import Deck, Kind
from ...content.store.drafts import Draft
from ...errors import Mistake, RulespecError
from ...i18n import _
from ..ui import surface
from ..ui.html import box, button, mistake_list, notice, sent
from ..ui.open_game import follow_file
from ..ui.tab import ask_streamlit, tab
from ..ui.working import draft_of
from . import code
from .bench import Bench, bench_of, key_of, readable_bench
from .header import edit_as_text, header
from .naming import open_file


def gallery_or_bench(
    kind: Kind, gallery: Callable[[], None], workbench: Callable[[Bench], None]
) -> None:
    memory, opened = tab().memory, st.query_params.get("id", "")
    # Coming from another page finds the file still open, while the browser's Back leaves it.
    if tab().has_just_arrived and not opened and (last_opened := memory.pop(f"opened/{kind}", "")):
        open_file(kind, last_opened)
    memory[f"opened/{kind}"] = ""
    draft = draft_of(kind, opened) if opened and not id_fault(opened) else None
    if draft:
        draft.refresh()
    if draft is None or not (
        draft.text
        or draft.opened is not None
        or draft.set_aside
        or memory.get(key_of(draft, "as text"))
    ):
        if opened:
            open_file(kind, "")
        gallery()
        return
    if bench := readable_bench(draft):
        follow_file(bench.library, bench.content)
    memory[f"opened/{kind}"] = opened
    memory[key_of(draft, "as text")] = memory.get(key_of(draft, "as text")) or bench is None
    card_id = st.query_params.get("card", "")
    is_on_card = bench and isinstance(bench.content, Deck) and card_id in bench.content.card_with
    header(draft, card_id if is_on_card and not memory[key_of(draft, "as text")] else "")
    if bench and not memory[key_of(draft, "as text")]:
        workbench(bench)
    else:
        _file_text(draft)


def _file_text(draft: Draft) -> None:
    def mistakes() -> Sequence[Mistake]:
        try:
            return bench_of(draft).mistakes
        except RulespecError as error:
            return error.mistakes

    def draw() -> Markup:
        broken = notice(
            _("This file cannot be read as it is. Mend it here, or bring back an earlier version."),
            "warning",
        )
        way_back = box("row", button(_("Back to the form"), sent("form"), "primary"))
        return box("stack", way_back if readable_bench(draft) else broken, mistake_list(mistakes()))

    left, right = st.columns([3, 2])
    with left:
        code.file_editor(draft, mistakes)
    with right:
        surface.show(
            key_of(draft, "file mistakes"),
            draw,
            lambda _message: ask_streamlit(edit_as_text, draft, False),
        )
