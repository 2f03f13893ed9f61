"""Every file of one kind as a tile, the broken and the unsaved among them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

import streamlit as st
from markupsafe import Markup

from ...content.ids import searchable
from ...content.library import Library
from ...content.models import Content, Kind, Variant
from ...content.setup.checks import namesakes
from ...drawing.markup import tag
from ...errors import RulespecError
from ...i18n import _
from ..ui import surface
from ..ui.html import badge, box, fold, notice, quiet, sent, with_code
from ..ui.open_game import is_named, maker_id, picked, the_game
from ..ui.picker import names_of
from ..ui.tab import ask_streamlit
from ..ui.widgets import as_refusal, dialog
from ..ui.working import unsaved_drafts, working_library
from .file_dialogs import bring_back, deleted_files
from .naming import open_file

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

    copies = namesakes(library, kind)

    def mark_of(content_id: str) -> Markup | None:
        if content_id in copies and not library.is_shipped(kind, content_id):
            return badge(_("Same name: {id}", id=content_id), "warning")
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
        except Exception as error:
            face = described(
                content.name if content else content_id, as_refusal(error).mistakes[0].message
            )
            mark = badge(_("Has mistakes"), "error")
        known_as = (content.names.en, content.names.pt) if content else ()
        if searchable(search) in searchable(" ".join([content_id, *known_as])):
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


def games_own_first(
    kind: Kind,
    found: list[Tile],
    arrange: Callable[[list[Tile]], Markup | None],
    *,
    is_searching: bool = False,
) -> Markup | None:
    """The rest of the workspace lies in a fold, once a game has been opened."""
    if not is_named() or is_searching:
        return arrange(found)
    played = {picked().variant} if kind == "variant" else set()
    with suppress(RulespecError):
        played = {name for its, name in the_game(working_library()).files if its == kind}

    def is_made_for_it(content: Content | None) -> bool:
        if isinstance(content, Variant) and not content.is_house_rule:
            return content.id == picked().variant
        return content is None or content.made_for.id == maker_id()

    own = [tile for tile in found if is_made_for_it(tile.content)]
    own += [t for t in found if t not in own and t.content and t.content.id in played]
    rest = [tile for tile in found if tile not in own]
    title = _("Not in this game: {count}", count=len(rest))
    return box("stack roomy", arrange(own), fold(title, arrange(rest)) if rest else None)


def described(title: str, text: str, picture: Markup | None = None) -> Markup:
    return box(
        "described panel", picture, box("stack grow", tag("h4", title), quiet(with_code(text)))
    )


def show_gallery(kind: Kind, html: Markup | None) -> None:
    shown = html or notice(_("Nothing was found."))
    surface.show(
        f"gallery/{kind}",
        lambda: shown,
        lambda message: ask_streamlit(open_file, kind, str(message["id"])),
    )


def grid_of(some: Iterable[Tile], classes: str = "") -> Markup | None:
    return box(f"gallery {classes}", *found) if (found := [tile.html for tile in some]) else None


def search_box(kind: Kind) -> str:
    return st.text_input(
        _("Search"),
        key=f"search/{kind}",
        placeholder=_("Search"),
        label_visibility="collapsed",
        width=220,
    ).strip()


def offer_deleted(kind: Kind) -> None:
    if deleted_files(kind) and st.button(_("Deleted"), icon=":material/restore_from_trash:"):
        dialog(_("Bring back a deleted file"), bring_back, kind, width="medium")
