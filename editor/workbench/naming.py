"""Names new files, and opens them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NoReturn

import streamlit as st

from ...content.ids import id_fault, id_from_name
from ...content.models import DEFAULT_FOR, FOLDERS, Kind, Variant, Words
from ...content.source import Source
from ...content.store.editing import with_keys
from ...content.store.references import check_is_unused
from ...errors import RulespecError, quoted, refusal
from ...i18n import _, current_language
from ..site import site
from ..ui.navigation import go_to_file
from ..ui.open_game import maker_id, the_game
from ..ui.tab import tab
from ..ui.working import draft_of, unsaved_drafts, working_library

LONGEST_NAME = 60


@dataclass(frozen=True)
class Naming:
    name: str
    id: str


def ask_name(kind: Kind, action: str, *, may_keep: str = "", present: str = "") -> Naming | None:
    with st.form("naming", border=False):
        name = st.text_input(_("Name"), present, max_chars=LONGEST_NAME).strip()
        if not st.form_submit_button(action, type="primary"):
            return None
    return checked_name(kind, name, may_keep)


def checked_name(kind: Kind, name: str, may_keep: str = "") -> Naming:
    if not name:
        raise refusal(_("Give it a name first."))
    content_id = id_from_name(name) or kind
    if fault := id_fault(content_id):
        raise refusal(fault)
    library = working_library()
    if content_id != may_keep:
        check_is_unused(library, kind, content_id)
        if any(draft.id == content_id for draft in unsaved_drafts(kind)):
            raise refusal(_("{id} already exists. Pick another name.", id=quoted(content_id)))
    if any(
        other.name.casefold() == name.casefold() and other.id != may_keep
        for other in library.sound(kind)
    ):
        raise refusal(_("{id} already exists. Pick another name.", id=quoted(name)))
    return Naming(name, content_id)


def renamed(names: Words, name: str) -> str | dict[str, str]:
    """In the reader's language. A name that is the same in both stays so."""
    return name if names.en == names.pt else replace(names, **{current_language(): name}).plain()


def open_file(kind: Kind, content_id: str) -> NoReturn:
    """With no id, go back to the gallery."""
    tab().has_just_arrived = False
    st.query_params.pop("card", None)
    if content_id:
        st.query_params["id"] = content_id
    else:
        st.query_params.pop("id", None)
    st.rerun()


def _for_the_open_game(kind: Kind, content_id: str, text: str) -> str:
    """A copy or an import too belongs to it, unless it is of another game altogether."""
    with suppress(RulespecError):
        library = working_library().with_draft(kind, content_id, Source("", text))
        content = library.load(kind, content_id)
        made_for = content.made_for.id
        is_a_game = isinstance(content, Variant) and not content.is_house_rule
        fits = made_for == DEFAULT_FOR or the_game(library).builds_on(made_for)
        if fits and not is_a_game and maker_id() not in (made_for, DEFAULT_FOR):
            return with_keys(text, content, {"for": maker_id()})
    return text


def start_draft(kind: Kind, content_id: str, text: str) -> NoReturn:
    text = _for_the_open_game(kind, content_id, text)
    site().storage.make_way(kind, content_id)
    site().storage.forget_extras(kind, content_id)
    draft_of(kind, content_id).replace(text)
    if tab().page != FOLDERS[kind]:
        go_to_file(kind, content_id)
    open_file(kind, content_id)
