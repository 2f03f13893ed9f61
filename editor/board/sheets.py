"""What opens over the table, at a tap on anything whose `data-opens` names it."""

from markupsafe import Markup

from ...drawing.markup import tag
from ...i18n import _
from ..ui.html import box


def sheet(name: str, *children: object) -> Markup:
    close = tag("button", _("Close"), type="button", class_="button primary", data_closes="")
    body = box("sheet-body", *children, tabindex=-1, autofocus="")
    return tag("dialog", body, close, class_="over", data_sheet=name, data_key=name)
