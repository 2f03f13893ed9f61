"""Where a card or a destiny is given a picture of the user's own."""

from collections.abc import Callable

import streamlit as st

from ...content.pictures import add_picture
from ...i18n import _
from ..site import site
from ..ui.tab import remembered
from ..ui.widgets import showing_mistakes


def picture_form(key: str, set_art: Callable[[str], None]) -> None:
    taken = remembered(f"uploads/{key}", lambda: [0])
    with showing_mistakes():
        if upload := st.file_uploader(
            _("A picture of your own, in place of the icon"), key=f"art/{key}/{taken[0]}"
        ):
            set_art(add_picture(site().workspace, upload.getvalue(), upload.name))
            taken[0] += 1
            st.rerun()
