"""The workspace as one tab sees it, with its unsaved drafts."""

from contextlib import suppress

from markupsafe import Markup

from ...content.library import Library
from ...content.models import FOLDERS, Kind
from ...content.store.drafts import Draft, unsaved_ids, with_sound_drafts
from ...errors import RulespecError, quoted
from ...i18n import _
from ..site import site
from .html import notice
from .tab import tab


def draft_of(kind: Kind, content_id: str) -> Draft:
    """As this tab last saw it."""
    drafts = tab().drafts
    if (kind, content_id) not in drafts:
        drafts[kind, content_id] = Draft(site().storage, kind, content_id)
    return drafts[kind, content_id]


def unsaved_drafts(kind: Kind, edited: Draft | None = None) -> list[Draft]:
    """Each follows the disk, except the one being `edited`, which is as the user sees it."""
    here = [name for its_kind, name in tab().drafts if its_kind == kind]
    drafts = []
    for content_id in dict.fromkeys([*unsaved_ids(site().storage, kind), *here]):
        with suppress(RulespecError):
            if (draft := draft_of(kind, content_id)) is not edited:
                draft.refresh()
                drafts.append(draft)
    return [draft for draft in drafts if draft.is_unsaved]


def all_unsaved_drafts(edited: Draft | None = None) -> list[Draft]:
    return [draft for kind in FOLDERS for draft in unsaved_drafts(kind, edited)]


def working_library(edited: Draft | None = None) -> Library:
    """The workspace with its sound drafts, and with the one being edited, sound or not."""
    library = edited.library() if edited else Library(site().workspace)
    return with_sound_drafts(library, all_unsaved_drafts(edited))


def drafts_left_out(library: Library) -> list[Markup]:
    """A warning for each saved file that stands in for a draft with mistakes."""
    names = {
        (kind, content.id): content.name for kind in FOLDERS for content in library.sound(kind)
    }
    return [
        notice(
            _(
                "Your changes to {name} have mistakes, so its last saved version is used here.",
                name=quoted(name),
            ),
            "warning",
        )
        for draft in all_unsaved_drafts()
        if (name := names.get((draft.kind, draft.id)))
        and library.source(draft.kind, draft.id).text != draft.text
    ]
