"""The bar over a file being edited: save it, try it, and manage the file."""

from difflib import unified_diff

import streamlit as st

from ...content.drafts import Draft
from ...content.library import Library, shipped_text
from ...content.references import referrers, rename
from ...content.storage import Conflict
from ...drawing.markup import tag
from ...engine.replay import play_plan
from ...errors import RulespecError
from ...i18n import _, all_of
from ..html import badge, form_mistakes
from ..picker import pick_for
from ..session import all_unsaved_drafts, go, go_play, site, working_library
from ..widgets import dialog, heading, local_time, named, tell, toolbar, write
from .bench import Bench, key_of
from .naming import ask_name, named_text, open_file, renamed, start_draft


def header(draft: Draft, bench: Bench | None) -> None:
    is_sound = bool(bench and bench.is_sound)
    with toolbar():
        if st.button(_("All"), icon=":material/arrow_back:"):
            open_file(draft.kind, "")
        title = st.container()
        if st.button(_("Save"), icon=":material/save:", type="primary"):
            _save(draft)
        with title:
            state = badge(_("Unsaved"), "warning") if draft.is_unsaved else badge(_("Saved"))
            heading(bench.content.name if bench else draft.id, state)
        if (
            st.button(_("Play"), icon=":material/play_arrow:", disabled=not is_sound)
            and bench
            and bench.rulebook
        ):
            plan = pick_for(bench.content).plan(min(bench.rulebook.player_counts, default=2))
            go_play(bench.library, play_plan(bench.library, plan))
        if st.button(_("Measure"), icon=":material/science:", disabled=not is_sound) and bench:
            pick_for(bench.content)
            go("lab", run="1")
        _more(draft, bench)
    with st.container():
        for error in filter(
            None, (draft.write_error, st.session_state.pop(key_of(draft, "refused"), None))
        ):
            write(form_mistakes(error.mistakes))


def _more(draft: Draft, bench: Bench | None) -> None:
    actions = {
        "copy": _("Make a copy"),
        "rename": _("Rename"),
        "history": _("Earlier versions"),
        "discard": _("Discard changes"),
        "text": _("Edit as text"),
        "print": _("Print or send"),
        "delete": _("Delete"),
    }
    hidden = {"discard"} if not draft.is_unsaved else set()
    hidden |= {"copy", "rename", "text", "print"} if bench is None else set()
    action = st.menu_button(
        _("More"), **named({key: text for key, text in actions.items() if key not in hidden})
    )
    dialogs = {"copy": _copy, "rename": _rename, "history": _history, "delete": _delete}
    if action in dialogs:
        dialog(
            actions[action],
            dialogs[action],
            draft,
            width="large" if action == "history" else "small",
        )
    elif action == "discard":
        draft.discard()
        st.rerun()
    elif action == "text":
        st.session_state[key_of(draft, "as text")] = True
        st.rerun()
    elif action == "print" and bench:
        pick_for(bench.content)
        go("print")


def _save(draft: Draft) -> None:
    try:
        draft.save()
    except RulespecError as error:
        draft.write_error = error
    except Conflict as conflict:
        dialog(_("This file has changed elsewhere"), _conflict, draft, conflict.text, width="large")


def _difference(old: str, new: str) -> None:
    lines = list(unified_diff(old.splitlines(), new.splitlines(), lineterm="", n=2))[2:]
    st.code("\n".join(line for line in lines if not line.startswith("@@")) or new, language="diff")


def _conflict(draft: Draft, theirs: str | None) -> None:
    tell(
        _(
            "It was changed on disk or in another tab since you opened it. Lines with - are there now, and lines with + are yours. The version that you give up stays among the earlier versions."
        ),
        "warning",
    )
    _difference(theirs or "", draft.text)
    with toolbar():
        if st.button(_("Save mine over it")):
            draft.opened = theirs
            try:
                draft.save()
            except Conflict:
                tell(_("It has changed again. Close this and save once more."), "error")
                return
            st.rerun()
        if st.button(_("Take the other one")):
            draft.discard()
            st.rerun()


def _copy(draft: Draft) -> None:
    if answer := ask_name(draft.kind, _("Make a copy")):
        start_draft(draft.kind, answer.id, named_text(draft.text, answer.name))


def _users(draft: Draft) -> str:
    users = referrers(working_library(), draft.kind, draft.id)
    return all_of([content.name for _kind, content in users] or [""])


def _rename(draft: Draft) -> None:
    # What ships would come back under its old id, so only its name changes.
    keeps_id = shipped_text(draft.kind, draft.id) is not None
    if not keeps_id and (users := _users(draft)):
        tell(
            _("These refer to it, and will be saved with the new name: {names}.", names=users),
            "warning",
        )
    if not (answer := ask_name(draft.kind, _("Rename"), may_keep=draft.id)):
        return
    text = named_text(
        draft.text, renamed(draft.library().load(draft.kind, draft.id).names, answer.name)
    )
    if keeps_id or answer.id == draft.id:
        draft.type(text)
        st.rerun()
    rename(draft, answer.id, text, [other for other in all_unsaved_drafts() if other is not draft])
    if draft.kind == "destiny":
        site().hall.database.rename_destiny(draft.id, answer.id)
    open_file(draft.kind, answer.id)


def _delete(draft: Draft) -> None:
    if Library(site().workspace).is_shipped(draft.kind, draft.id):
        tell(_("This ships with Rulespec, so it cannot be deleted."))
        return
    if users := _users(draft):
        tell(_("These refer to it, and may stop working: {names}.", names=users), "warning")
    tell(
        _(
            "You can bring it back from the gallery. If it changes one that ships with Rulespec, that one returns."
        )
    )
    if st.button(_("Delete"), type="primary", key="delete-for-good"):
        if draft.storage.own_path(draft.kind, draft.id).exists():
            draft.storage.delete(draft.kind, draft.id)
        draft.discard()
        open_file(draft.kind, "")


def _history(draft: Draft) -> None:
    versions = draft.storage.versions(draft.kind, draft.id)
    if not versions:
        tell(_("There is no earlier version yet. Each save keeps the one before it."))
        return
    names = {
        index: local_time(version.kept_at) + f" ({_('Unsaved')})" * version.was_unsaved
        for index, version in enumerate(versions)
    }
    text = versions[st.selectbox(_("Version"), **named(names)) or 0].text
    if st.button(_("Bring it back"), type="primary"):
        draft.replace(text)
        st.rerun()
    write(
        tag("span", _("Lines with - would go, and lines with + would come back."), class_="quiet")
    )
    _difference(draft.text, text)
