"""What the search for a cure has found, each proposal applied in one click and undone in one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from markupsafe import Markup

from ....content.games.additions import with_additions
from ....content.library import Library
from ....content.models import Kind
from ....content.shipped import shipped_text
from ....content.store.editing import in_present_format
from ....content.store.storage import Change, Conflict
from ....content.store.text_marks import with_text_marks
from ....drawing.markup import tag
from ....errors import Mistake, RulespecError, quoted, refusal
from ....i18n import _, all_of
from ....lab.tuning.trials import Proposal, Tuning
from ....saving import put_back, what_breaks
from ...site import site
from ...ui import surface
from ...ui.background import POLL_MS, Run, progress_row
from ...ui.html import (
    badge,
    box,
    button,
    data_table,
    form_mistakes,
    mistake_list,
    quiet,
    sent,
    with_code,
)
from ...ui.open_game import is_users_own, picked, try_out
from ...ui.tab import Message, ask_streamlit
from ...ui.working import draft_of, working_library
from ...workbench.trial_bar import offer_to_keep
from .results import outdated_notice


@dataclass
class Search:
    """`library` has the files as the search saw them."""

    title: str
    library: Library
    run: Run[Tuning]
    settings: object = None

    def text_before(self, kind: Kind, content_id: str) -> str:
        if content_id not in self.library.ids(kind):
            return ""
        return self.library.source(kind, content_id).text


@dataclass
class _Applied:
    """It can be undone until its files change again, whatever the lab is asked meanwhile."""

    search: Search
    proposal: Proposal
    broken: list[Mistake]
    new_files: set[tuple[Kind, str]]
    before: dict[tuple[Kind, str], str]
    written: dict[tuple[Kind, str], str]
    game_id: str

    @property
    def is_in_force(self) -> bool:
        drafts = {key: draft_of(*key) for key in self.written}
        for draft in drafts.values():
            draft.refresh()
        return all(draft.text == self.written[key] for key, draft in drafts.items())


def _applied() -> list[_Applied]:
    """In the open game. The latest comes last."""
    every = site().kept.setdefault("applied", [])
    return [one for one in every if one.game_id == picked().variant and one.is_in_force]


def show_applied() -> None:
    if _applied():
        surface.show("applied", _draw_applied, _handle_applied)


def _draw_applied() -> Markup:
    rows = []
    for one in _applied()[-1:]:
        told = box("grow", badge(_("Applied"), "good"), " ", with_code(one.proposal.text))
        rows += [
            box("row", told, button(_("Undo"), sent("undo"))),
            _where(one),
            form_mistakes(one.broken, merges=False),
        ]
        if one.broken:
            rows.append(quiet(_("Open that scenario beside its board, to see what happens now.")))
    return box("panel stack applied", *rows) if rows else Markup()


def _where(applied: _Applied) -> Markup:
    library = working_library()
    game = quoted(library.variant(applied.game_id).name)
    if (house_rule := applied.proposal.details.get("id")) and not is_users_own(library):
        told = _("{game} ships with Rulespec, so this is only tried on top of it.", game=game)
        own = button(_("Make my own game"), sent("own", id=house_rule), "primary")
        return box("row", box("grow", with_code(told)), own)
    names = all_of(dict.fromkeys(quoted(library.load(*key).name) for key in applied.proposal.edits))
    told = _(
        "It is in {names}, and so a part of {game} wherever that is played or printed.",
        names=names,
        game=game,
    )
    return box("", with_code(told))


def show_cures(search: Search, *, is_outdated: bool) -> None:
    surface.show("lab", partial(_draw, search, is_outdated), partial(_handle, search, is_outdated))


def _draw(search: Search, is_outdated: bool) -> dict[str, Any]:
    is_applied = any(one.search is search for one in _applied())
    is_going, tuning, title = search.run.is_going, search.run.progress, tag("h3", search.title)
    if is_going:
        body = [
            progress_row(title, tuning.share_done),
            quiet(_("Bots are trying changes. This takes about a minute.")),
        ]
    elif search.run.error:
        body = [title, mistake_list(search.run.error.mistakes)]
    else:
        remark = tuning.remark or _("Stopped before anything was confirmed.")
        proposals = (
            _proposal(index, proposal, not (is_outdated or is_applied))
            for index, proposal in enumerate(tuning.proposals)
        )
        body = [
            title,
            box("panel", tag("h3", with_code(remark))),
            *proposals,
            quiet(" ".join(tuning.basis)),
        ]
    is_stale = is_outdated and not is_applied
    html = box(
        "stack",
        box("stack", outdated_notice() if is_stale else None),
        box("stack outdated" if is_stale else "stack", *body),
        data_done=None if is_going else "",
    )
    return {"html": html, "poll": 2 * POLL_MS if is_going else 0}


def _proposal(index: int, proposal: Proposal, may_apply: bool) -> Markup:
    style = "primary" if index == 0 else ""
    apply = button(_("Apply"), sent("apply", index=index), style, enabled=may_apply)
    return box(
        "fold stack proposal",
        box("row", box("grow", tag("b", with_code(proposal.text))), apply),
        data_table(proposal.table.heading, proposal.table.rows),
    )


def _handle(search: Search, is_outdated: bool, message: Message) -> None:
    if message["do"] == "stop":
        search.run.stop()
    elif not is_outdated:
        _apply(search, search.run.progress.proposals[int(message["index"])])
        ask_streamlit()


def _handle_applied(message: Message) -> None:
    if message["do"] == "own":
        _try_house_rule(str(message["id"]))
        ask_streamlit(offer_to_keep)
        return
    for applied in _applied()[-1:]:
        _undo(applied)
    ask_streamlit()


def _changed_since() -> RulespecError:
    return refusal(
        _("That file has changed since the search, so it was left as it is. Search again.")
    )


def _put(old: Mapping[tuple[Kind, str], str], new: Mapping[tuple[Kind, str], str]) -> list[Mistake]:
    """A file that had unsaved changes stays unsaved. Gives what the change breaks."""
    drafts = {key: draft_of(*key) for key in new}
    for key, draft in drafts.items():
        draft.refresh()
        if draft.text != old[key]:
            raise _changed_since()
    changes = {key: Change(*key, text, drafts[key].opened) for key, text in new.items() if text}
    broken = what_breaks(working_library(), list(changes.values()))
    to_save = [key for key in changes if not drafts[key].is_unsaved]
    try:
        put_back(site().storage, [changes[key] for key in to_save], {})
    except Conflict:
        raise _changed_since() from None
    for key, draft in drafts.items():
        draft.type(new[key])
        if key in to_save:
            draft.saved_as(new[key])
    return broken


def _try_house_rule(house_rule: str) -> None:
    others = (name for name in picked().house_rules if name != house_rule)
    try_out(replace(picked(), house_rules=(*others, house_rule)))


def _apply(search: Search, proposal: Proposal) -> None:
    edits, game_id = dict(proposal.edits), picked().variant
    house_rule = proposal.details.get("id")
    if house_rule and is_users_own(search.library):
        edits["variant", game_id] = with_additions(search.library, game_id, [house_rule])
    before = {key: search.text_before(*key) for key in edits}
    written = {
        key: in_present_format(with_text_marks(search.library, *key, text))
        for key, text in edits.items()
        if text != before[key]
    }
    new_files = {key for key in written if not site().storage.own_path(*key).exists()}
    broken = _put(before, written)
    site().kept.setdefault("applied", []).append(
        _Applied(search, proposal, broken, new_files, before, written, game_id)
    )
    if house_rule:
        _try_house_rule(house_rule)
    else:
        # A knob that is being tried would hide the number just written.
        try_out(replace(picked(), knobs={}))


def _undo(applied: _Applied) -> None:
    before = {key: applied.before[key] for key in applied.written}
    _put(applied.written, before)
    for key in applied.new_files:
        if before[key] in ("", shipped_text(*key)):
            draft_of(*key).delete()
    site().kept["applied"] = [one for one in site().kept["applied"] if one is not applied]
