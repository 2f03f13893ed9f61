"""Where a card or a destiny is given a picture of the user's own, in place of its icon."""

from collections.abc import Callable

import streamlit as st
from markupsafe import Markup

from ...content.pictures import add_picture
from ...i18n import _
from ..site import site
from ..ui.html import box, button, sent
from ..ui.tab import ask_streamlit
from ..ui.widgets import dialog
from .icon_field import icon_field


def icon_or_picture(icon: str, art: str, holder: str) -> Markup:
    """Its buttons send `picture` and `no picture`."""
    if art:
        return box(
            "row",
            button(_("Another picture"), sent("picture"), "small"),
            button(_("Remove the picture"), sent("no picture"), "small"),
        )
    return box(
        "icon-row",
        icon_field("icon", icon, holder),
        button(_("Or a picture"), sent("picture"), "tall"),
    )


def ask_for_picture(set_art: Callable[[str], None], title: str = "") -> None:
    title = title or _("A picture of your own, in place of the icon")
    ask_streamlit(dialog, title, _upload, set_art)


def _upload(set_art: Callable[[str], None]) -> None:
    if upload := st.file_uploader(_("Picture"), label_visibility="collapsed"):
        set_art(add_picture(site().workspace, upload.getvalue(), upload.name))
        st.rerun()
