"""The editor's frame: its pages, its language and its look."""

import json
from zlib import crc32

import streamlit as st

from ..errors import quoted
from ..i18n import LANGUAGES, N_, _, preferred_language
from .pages import playtests, print_page, reference
from .pages.cards import cards_page as cards
from .pages.destinies import destinies_page as destinies
from .pages.home import home_page as home
from .pages.lab import lab_page as lab
from .pages.table import table_page as table
from .pages.variants import variants_page as variants
from .ui import surface
from .ui.assets import assets
from .ui.open_game import address, fit_open_game, open_from, picked
from .ui.sharing import sharing_sign
from .ui.switcher import show_switcher
from .ui.tab import Tab, tab
from .ui.widgets import bound, named, showing_mistakes, tell
from .ui.working import working_library
from .workbench.game_changes import offer_new_expansion
from .workbench.trial_bar import show_trial

_PAGES = {
    "home": (N_("Home"), home.page, "home"),
    "table": (N_("Table"), table.page, "playing_cards"),
    "destinies": (N_("Destinies"), destinies.page, "auto_awesome"),
    "variants": (N_("Variants"), variants.page, "grid_on"),
    "cards": (N_("Cards"), cards.page, "style"),
    "lab": (N_("Lab"), lab.page, "science"),
    "playtests": (N_("Playtests"), playtests.page, "group"),
    "print": (N_("Print and share"), print_page.page, "print"),
    "reference": (N_("Reference"), reference.page, "menu_book"),
}
_PAGES_WITH_TRIALS = ("home", "", "lab", "print")
# Drawn here, since Streamlit would fetch a named icon from the network.
_ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
    '<rect width="32" height="32" rx="7" fill="#3A2A22"/>'
    '<path d="M16 4 28 17h-7v10H11V17H4z" fill="#35D07F"/></svg>'
)


def main() -> None:
    st.set_page_config(
        page_title="Rulespec", page_icon=_ICON, layout="wide", initial_sidebar_state="collapsed"
    )
    if "tab" not in st.session_state:
        asked = st.query_params.get("lang", "")
        st.session_state["tab"] = Tab(
            asked if asked in LANGUAGES else preferred_language(st.context.locale or "")
        )
        with st.session_state["tab"].entered():
            open_from(st.query_params)
    with st.session_state["tab"].entered():
        _run_page(tab())


def _run_page(its_tab: Tab) -> None:
    pages = st.session_state["pages"] = {
        name: st.Page(
            body, title=_(title), icon=f":material/{icon}:", url_path=name, default=name == "table"
        )
        for name, (title, body, icon) in _PAGES.items()
    }
    current = st.navigation(list(pages.values()), position="top")
    its_tab.has_just_arrived |= its_tab.page != current.url_path and its_tab.runs > 0
    its_tab.page, its_tab.runs, its_tab.drawn_keys = current.url_path, its_tab.runs + 1, []
    opened = [st.query_params.get(name, "") for name in ("id", "card", "view")]
    key = f"page-{current.url_path}-{crc32(repr(opened).encode())}"
    upload_label = json.dumps(_("Choose a file"), ensure_ascii=False)
    st.html(
        f"<style>{assets('text.css', 'page.css')}:root {{--choose-a-file: {upload_label}}}"
        # Streamlit's labels set their own visibility.
        f"body:not([data-drawn={key}]) .st-key-{key} * {{visibility: hidden !important}}</style>"
    )
    if not surface.has_browser_answered():
        # The style sheet loads by itself, and a page that came before it would jump into place.
        surface.finish_page("")
        return
    _language_switch(its_tab.language)
    with st.container(key=key):
        with showing_mistakes():
            surface.run_page_calls()
        with st.container(key="sharing"):
            sharing_sign()
        with showing_mistakes():
            _open_game(has_trial=current.url_path in _PAGES_WITH_TRIALS)
            current.run()
    # After the page, which may have opened another game.
    with st.container(key="game"), showing_mistakes():
        show_switcher(working_library(), offer_new_expansion)
    its_tab.has_just_arrived = False
    surface.finish_page(key, address())


def _open_game(*, has_trial: bool) -> None:
    library, asked = working_library(), picked().variant
    fit_open_game(library)
    # Always there, so that what follows keeps its place and its state.
    with st.container(key="above"):
        if asked != picked().variant:
            tell(
                _("There is no game {name} here, so 4 Lead is open.", name=quoted(asked)), "warning"
            )
        if has_trial and picked().is_trial and st.query_params.get("view") != "what-if":
            with st.container(key="trial"):
                show_trial(library)


def _language_switch(language: str) -> None:
    def choose(chosen: str) -> None:
        tab().language = chosen

    with st.container(key="language", width="content"):
        options = named({code: code.upper() for code in LANGUAGES})
        bound(
            st.segmented_control,
            _("Language"),
            "language-switch",
            language,
            choose,
            required=True,
            label_visibility="collapsed",
            **options,
        )
    # In the address, so that a reload keeps it.
    if st.query_params.get("lang", preferred_language(st.context.locale or "")) != language:
        st.query_params["lang"] = language
