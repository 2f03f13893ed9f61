"""Every file of one kind as a tile, the broken and the unsaved among them."""

from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st
from markupsafe import Markup

from ...content.library import Library
from ...content.models import Content, Kind
from ...drawing.markup import tag
from ...errors import RulespecError
from ...i18n import _
from .. import surface
from ..html import badge, box, quiet, sent
from ..picker import names_of
from ..session import site, unsaved_drafts, working_library
from ..widgets import dialog, named
from .naming import open_file, start_draft

Draw = Callable[[Library, Content], Markup]


@dataclass(frozen=True)
class Tile:
    content: Content | None
    html: Markup


def tiles(kind: Kind, draw: Draw, search: str = "") -> list[Tile]:
    """The user's own come first."""
    drafts = {draft.id: draft for draft in unsaved_drafts(kind)}
    library = working_library()
    for draft in drafts.values():
        library = library.with_draft(kind, draft.id, draft.source)

    def mark_of(content_id: str) -> Markup | None:
        if content_id in drafts:
            return badge(_("Unsaved"), "warning")
        return None if library.is_shipped(kind, content_id) else badge(_("Yours"), "good")

    found, names = [], list(names_of(list(library.sound(kind))))
    place = {content_id: index for index, content_id in enumerate(names)}
    for content_id in sorted(
        library.ids(kind), key=lambda name: (not mark_of(name), place.get(name, -1))
    ):
        content, mark = None, mark_of(content_id)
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


def _deleted(kind: Kind) -> list[str]:
    alive = {draft.id for draft in unsaved_drafts(kind)}
    return [name for name in site().storage.deleted(kind) if name not in alive]


def offer_deleted(kind: Kind) -> None:
    if _deleted(kind) and st.button(_("Deleted"), icon=":material/restore_from_trash:"):
        dialog(_("Bring back a deleted file"), _bring_back, kind)


def _bring_back(kind: Kind) -> None:
    storage = site().storage
    content_id = st.selectbox(_("File"), **named({name: name for name in _deleted(kind)}))
    if st.button(_("Bring it back"), type="primary") and content_id:
        start_draft(kind, content_id, storage.versions(kind, content_id)[0].text)
