"""Every file of one kind as a tile, the broken and the unsaved among them."""

from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st
from markupsafe import Markup

from ...content.library import SHIPPED, Library
from ...content.models import Content, Kind
from ...drawing.markup import tag
from ...errors import RulespecError
from ...i18n import _
from .. import surface
from ..html import badge, box, quiet, sent
from ..picker import names_of
from ..session import site, unsaved_drafts
from ..widgets import dialog, named
from .naming import open_file, start_draft

Draw = Callable[[Library, Content], Markup]


@dataclass(frozen=True)
class Tile:
    content: Content | None
    html: Markup


def tiles(kind: Kind, draw: Draw, search: str = "") -> list[Tile]:
    """The user's own come first."""
    unsaved = {(kind, draft.id): draft.source for draft in unsaved_drafts(kind)}
    library = Library(site().workspace, unsaved)

    def is_shipped(content_id: str) -> bool:
        return (kind, content_id) not in unsaved and library.paths(kind, content_id)[
            0
        ].parent.parent == SHIPPED

    found, names = [], list(names_of(list(library.sound(kind))))
    place = {content_id: index for index, content_id in enumerate(names)}
    for content_id in sorted(
        library.ids(kind), key=lambda name: (is_shipped(name), place.get(name, -1))
    ):
        content, mark = (
            None,
            badge(_("Unsaved"), "warning")
            if (kind, content_id) in unsaved
            else None
            if is_shipped(content_id)
            else badge(_("Yours"), "good"),
        )
        try:
            content = library.load(kind, content_id)
            face = draw(library, content)
        except RulespecError as error:
            face = described(content.name if content else content_id, error.mistakes[0].message)
            mark = badge(_("Has mistakes"), "error")
        if search.casefold() in f"{content_id} {content.name if content else ''}".casefold():
            found.append(
                Tile(
                    content,
                    tag(
                        "button",
                        face,
                        mark,
                        class_="tile",
                        data_send=sent("open", id=content_id),
                        data_id=content_id,
                        data_key=content_id,
                    ),
                )
            )
    return found


def described(title: str, text: str, picture: Markup | None = None) -> Markup:
    return box("described panel", picture, box("stack grow", tag("h4", title), quiet(text)))


def show_gallery(kind: Kind, html: Markup) -> None:
    surface.receive(f"gallery/{kind}", lambda message: open_file(kind, str(message["id"])))
    surface.show(f"gallery/{kind}", html)


def search_box(kind: Kind) -> str:
    return st.text_input(
        _("Search"),
        key=f"search/{kind}",
        placeholder=_("Search"),
        label_visibility="collapsed",
        width=220,
    ).strip()


def offer_deleted(kind: Kind) -> None:
    if site().storage.deleted(kind) and st.button(
        _("Deleted"), icon=":material/restore_from_trash:"
    ):
        dialog(_("Bring back a deleted file"), _bring_back, kind)


def _bring_back(kind: Kind) -> None:
    storage = site().storage
    content_id = st.selectbox(_("File"), **named({name: name for name in storage.deleted(kind)}))
    if st.button(_("Bring it back"), type="primary") and content_id:
        start_draft(kind, content_id, storage.versions(kind, content_id)[0].text)
