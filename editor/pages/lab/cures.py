"""What the search for a cure has found, each proposal applied in one click and undone in one."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from markupsafe import Markup

from ....content.library import Library
from ....content.models import Kind
from ....content.shipped import shipped_text
from ....content.store.storage import Conflict
from ....drawing.markup import tag
from ....errors import RulespecError, refusal
from ....i18n import _
from ....lab.tuning.trials import Proposal, Tuning
from ...site import site
from ...ui import surface
from ...ui.background import POLL_MS, Run, progress_row
from ...ui.html import badge, box, button, mistake_list, quiet, sent, table, with_code
from ...ui.picker import turn_house_rule
from ...ui.tab import Message, ask_streamlit
from ...ui.widgets import kept_values
from ...ui.working import draft_of


@dataclass
class Search:
    """`library` has the files as the search saw them."""

    title: str
    library: Library
    run: Run[Tuning]
    settings: object = None
    applied: Proposal | None = None
    had_no_file: set[tuple[str, str]] = field(default_factory=set)

    def text_before(self, kind: Kind, content_id: str) -> str:
        return (
            self.library.source(kind, content_id).text
            if content_id in self.library.ids(kind)
            else ""
        )


def show_cures(search: Search) -> None:
    surface.show("lab", partial(_draw, search), partial(_heed, search))


def _draw(search: Search) -> dict[str, Any]:
    is_going, tuning, title = search.run.is_going, search.run.progress, tag("h3", search.title)
    if is_going:
        body = [
            progress_row(title, tuning.share_done),
            quiet(_("Bots are trying changes. This takes up to a minute.")),
        ]
    elif search.run.error:
        body = [title, mistake_list(search.run.error.mistakes)]
    else:
        remark = tuning.remark or _("Stopped before anything was confirmed.")
        proposals = (
            _proposal(search, index, proposal) for index, proposal in enumerate(tuning.proposals)
        )
        body = [title, box("panel", tag("h3", remark)), *proposals, quiet(" ".join(tuning.basis))]
    return {
        "html": box("stack", *body, data_done=None if is_going else ""),
        "poll": 2 * POLL_MS * is_going,
    }


def _proposal(search: Search, index: int, proposal: Proposal) -> Markup:
    if search.applied is proposal:
        actions = [badge(_("Applied"), "good"), button(_("Undo"), sent("undo"))]
    else:
        actions = [button(_("Apply"), sent("apply", index=index), "primary" * (index == 0))]
    return box(
        "fold stack proposal",
        box("row", box("grow", tag("b", with_code(proposal.text))), *actions),
        table(proposal.table.heading, proposal.table.rows),
    )


def _heed(search: Search, message: Message) -> None:
    if message["do"] == "stop":
        search.run.stop()
        return
    try:
        if search.applied:
            _undo(search, search.applied)
        if message["do"] == "apply":
            _apply(search, search.run.progress.proposals[int(message["index"])])
    except Conflict:
        raise _changed_since() from None
    ask_streamlit()


def _changed_since() -> RulespecError:
    return refusal(
        _("That file has changed since the search, so it was left as it is. Search again.")
    )


def _put(kind: Kind, content_id: str, old: str, new: str) -> None:
    """A file that had unsaved changes stays unsaved."""
    draft = draft_of(kind, content_id)
    draft.refresh()
    if draft.text != old:
        raise _changed_since()
    was_saved = not draft.is_unsaved
    draft.type(new)
    if was_saved and new:
        draft.save()


def _apply(search: Search, proposal: Proposal) -> None:
    for (kind, content_id), text in proposal.edits.items():
        if not site().storage.own_path(kind, content_id).exists():
            search.had_no_file.add((kind, content_id))
        _put(kind, content_id, search.text_before(kind, content_id), text)
    search.applied = proposal
    if "id" in proposal.details:
        turn_house_rule(proposal.details["id"], True)
    for key in [key for key in kept_values() if key.startswith("rules/knob")]:
        del kept_values()[key]


def _undo(search: Search, proposal: Proposal) -> None:
    for (kind, content_id), text in proposal.edits.items():
        before, draft = search.text_before(kind, content_id), draft_of(kind, content_id)
        _put(kind, content_id, text, before)
        is_as_it_came = before in ("", shipped_text(kind, content_id))
        if (kind, content_id) in search.had_no_file and is_as_it_came:
            draft.delete()
    search.applied = None
