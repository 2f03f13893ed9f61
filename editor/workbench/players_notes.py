"""What players have said of one card or destiny, on its page."""

from contextlib import suppress

from markupsafe import Markup

from ...content.models import Card, Destiny
from ...drawing.markup import tag
from ...errors import RulespecError
from ...i18n import _
from ...tables.diary import Remark, remarks_in, speaks_of, subject_key
from ..site import site
from ..ui import surface
from ..ui.html import box, fold, quiet
from ..ui.open_game import is_named, picked
from ..ui.widgets import local_day

_MOST_SHOWN = 30


def remark_line(remark: Remark) -> Markup:
    who = tag("b", remark.name, ": ") if remark.name else None
    return box("lines", who, remark.text, " ", quiet(local_day(remark.playtest.played_at)))


def show_players_notes(subject: Card | Destiny) -> None:
    with suppress(RulespecError):
        diary = site().rooms.store.diary()
        of_the_game = (p for p in diary if not is_named() or p.ids["variant"] == picked().variant)
        if found := [remark for remark in remarks_in(of_the_game) if speaks_of(remark, subject)]:
            title = _("Notes from playtests: {count}", count=len(found))
            html = fold(title, *map(remark_line, found[:_MOST_SHOWN]), is_open=True, data_notes="")
            surface.show(f"notes/{subject_key(subject)}", lambda: html)
