"""What one browser tab remembers between Streamlit's reruns, and the way from page to page."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from typing import NoReturn, ParamSpec, TypeVar, cast

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from ..content.drafts import Draft, unsaved_ids, with_sound_drafts
from ..content.library import Library
from ..content.models import FOLDERS, Kind
from ..engine.match import Match
from ..errors import RulespecError
from ..i18n import LANGUAGES, current_language, preferred_language, speaking
from ..tables.seats import PERSON
from ..tables.shelf import new_token
from ..tables.table import lay_table
from .site import Site

Value = TypeVar("Value")
Arguments = ParamSpec("Arguments")

_sites: list[Site] = []


def serve_from(site: Site) -> None:
    """Called once, by the server, before any page runs."""
    _sites.append(site)


def site() -> Site:
    return _sites[-1]


def remembered(name: str, make: Callable[[], Value]) -> Value:
    if name not in st.session_state:
        st.session_state[name] = make()
    return cast(Value, st.session_state[name])


def language() -> str:
    def first_choice() -> str:
        asked = st.query_params.get("lang", "")
        return asked if asked in LANGUAGES else preferred_language(st.context.locale or "")

    return remembered("spoken", first_choice)


def spoken(function: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """For what Streamlit calls later, outside the page's run: it speaks the language of now."""
    now = current_language()

    @wraps(function)
    def speaking_it(*arguments: Arguments.args, **options: Arguments.kwargs) -> Value:
        with speaking(now):
            return function(*arguments, **options)

    return speaking_it


def note_page(path: str) -> None:
    state = st.session_state
    if state.setdefault("page", path) != path:
        state.update({"page": path, "is arriving": True})
        _forget_fragments()
        # This takes the place of any request that the old page has queued meanwhile.
        st.rerun()
    state["has just arrived"] = state.pop("is arriving", False)


def has_just_arrived() -> bool:
    return bool(st.session_state["has just arrived"])


def _forget_fragments() -> None:
    """Or Streamlit would take a late poll from the old page as the way back to it, and show nothing."""
    if context := get_script_run_ctx():
        context.fragment_storage.clear()


def go(page: str, **parameters: str) -> NoReturn:
    _forget_fragments()
    st.switch_page(st.session_state["pages"][page], query_params=parameters)


def go_play(
    library: Library, match: Match, seats: Sequence[str] = (), *, shows_score: bool = True
) -> NoReturn:
    """Open a match on the table. Without seats, one person plays greedy bots."""
    seats = seats or [PERSON, *["greedy"] * (len(match.players) - 1)]
    token = new_token()
    site().shelf.put(token, lay_table(library, match, seats, shows_score=shows_score))
    go("table", table=token)


def _drafts() -> dict[tuple[Kind, str], Draft]:
    return remembered("drafts", dict)


def draft_of(kind: Kind, content_id: str) -> Draft:
    """As this tab last saw it."""
    drafts = _drafts()
    if (kind, content_id) not in drafts:
        drafts[kind, content_id] = Draft(site().storage, kind, content_id)
    return drafts[kind, content_id]


def unsaved_drafts(kind: Kind) -> list[Draft]:
    here = [name for its_kind, name in _drafts() if its_kind == kind]
    drafts = []
    for content_id in dict.fromkeys([*unsaved_ids(site().storage, kind), *here]):
        with suppress(RulespecError):
            draft = draft_of(kind, content_id)
            draft.refresh()
            drafts.append(draft)
    return [draft for draft in drafts if draft.is_unsaved]


def all_unsaved_drafts() -> list[Draft]:
    return [draft for kind in FOLDERS for draft in unsaved_drafts(kind)]


def working_library(edited: Draft | None = None) -> Library:
    """The workspace with its sound drafts, and with the one being edited, sound or not."""
    library = edited.library() if edited else Library(site().workspace)
    return with_sound_drafts(
        library, [draft for draft in all_unsaved_drafts() if draft is not edited]
    )
