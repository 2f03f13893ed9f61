"""Saving, copying, renaming and deleting a file, and bringing back what it was."""

from collections.abc import Sequence
from contextlib import suppress
from difflib import unified_diff
from pathlib import Path

import streamlit as st

from ...content.games.versions import move_versions
from ...content.ids import unused_id
from ...content.library import Library
from ...content.models import FOLDERS, Deck, Kind
from ...content.setup.checks import rules_of
from ...content.setup.texts import card_text
from ...content.shipped import shipped_text
from ...content.source import Source
from ...content.store.drafts import Draft
from ...content.store.editing import with_name
from ...content.store.references import needed_by, referrers, rename
from ...content.store.storage import Conflict, Deleted
from ...drawing.markup import tag
from ...errors import Mistake, RulespecError, quoted
from ...i18n import _, all_of, ngettext
from ...saving import save, save_drafts
from ..site import site
from ..ui.html import quiet
from ..ui.open_game import fit_open_game, open_game, picked
from ..ui.tab import tab
from ..ui.widgets import dialog, local_time, named, tell, toolbar, write
from ..ui.working import all_unsaved_drafts, draft_of, unsaved_drafts, working_library
from .bench import key_of, readable_bench
from .naming import ask_name, open_file, renamed, start_draft


def _linked_drafts(draft: Draft) -> list[Draft]:
    """The unsaved files that this one is played with, in either direction."""
    library, others = working_library(draft), all_unsaved_drafts(draft)
    needs = {}
    for one in (draft, *others):
        with suppress(RulespecError):
            needs[one] = set(needed_by(library, library.load(one.kind, one.id)))
    linked = [draft]
    for one in linked:
        linked += [
            other
            for other in needs
            if other not in linked and (other.kind, other.id) in needs.get(one, ())
        ]
    return linked[1:]


def _saved_with_what_it_needs(draft: Draft) -> list[Mistake]:
    try:
        return save_drafts([draft])
    except RulespecError:
        bench, linked = readable_bench(draft), _linked_drafts(draft)
        if not (linked and bench and bench.is_sound):
            raise
    names = all_of(quoted(bench.library.load(one.kind, one.id).name) for one in linked)
    told = Mistake(
        _("It needs your changes to {names}, so those are saved too.", names=names), is_warning=True
    )
    return [told, *save_drafts([draft, *linked])]


def _save(draft: Draft) -> None:
    try:
        told: Sequence[Mistake] = _saved_with_what_it_needs(draft)
    except RulespecError as error:
        told = error.mistakes[:2]
    tab().memory[key_of(draft, "saving")] = draft.text, told


def saving_news(draft: Draft) -> Sequence[Mistake]:
    """Why the last save was refused, or what it broke, until the text changes."""
    text, told = tab().memory.get(key_of(draft, "saving"), ("", ()))
    return told if text == draft.text else ()


def save_file(draft: Draft) -> None:
    try:
        draft.refresh()
        _save(draft)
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
                _save(draft)
            except Conflict:
                tell(_("It has changed again. Close this and save once more."), "error")
                return
            st.rerun()
        if st.button(_("Take the other one")):
            draft.discard()
            st.rerun()


def _say_which(draft: Draft) -> None:
    bench = readable_bench(draft)
    name = quoted(bench.content.name if bench else draft.id)
    told = {
        "deck": _("This is about the whole deck {name}, with all its cards.", name=name),
        "destiny": _("This is about the destiny {name}.", name=name),
        "variant": _("This is about {name}.", name=name),
    }
    tell(told[draft.kind])


def copy_file(draft: Draft) -> None:
    _say_which(draft)
    if answer := ask_name(draft.kind, _("Make a copy")):
        start_draft(draft.kind, answer.id, with_name(draft.text, answer.name))


def _users(draft: Draft) -> str:
    users = referrers(working_library(), draft.kind, draft.id)
    return all_of([content.name for _kind, content in users] or [""])


def _move_records(kind: Kind, old_id: str, new_id: str) -> None:
    """Playtests, and a game's versions, are filed by id."""
    if kind == "destiny":
        site().rooms.store.rename_destiny(old_id, new_id)
    elif kind == "variant":
        site().rooms.store.rename_game(old_id, new_id)
        move_versions(site().workspace, old_id, new_id)


def rename_file(draft: Draft) -> None:
    _say_which(draft)
    # What ships would come back under its old id, so only its name changes.
    keeps_id = shipped_text(draft.kind, draft.id) is not None
    if not keeps_id and (users := _users(draft)):
        tell(
            _("These refer to it, and will be saved with the new name: {names}.", names=users),
            "warning",
        )
    content = draft.library().load(draft.kind, draft.id)
    if not (answer := ask_name(draft.kind, _("Rename"), may_keep=draft.id, present=content.name)):
        return
    text = with_name(draft.text, renamed(content.names, answer.name))
    if keeps_id or answer.id == draft.id:
        draft.type(text)
        st.rerun()
    rename(draft, answer.id, text, all_unsaved_drafts(draft), save)
    _move_records(draft.kind, draft.id, answer.id)
    if draft.kind == "variant" and picked().variant == draft.id:
        open_game(answer.id)
    open_file(draft.kind, answer.id)


def delete_file(draft: Draft) -> None:
    _say_which(draft)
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
        if (history := draft.delete()) and shipped_text(draft.kind, draft.id) is None:
            _move_records(draft.kind, draft.id, _shelved_id(history))
        if draft.kind == "variant":
            fit_open_game(working_library())
        open_file(draft.kind, "")


def _shelved_id(history: Path) -> str:
    """What a deleted file's records are filed under, so that a new one of its id has none."""
    return f"{history.parent.name}/{history.name}"


def deleted_files(kind: Kind) -> list[Deleted]:
    alive = {draft.id for draft in unsaved_drafts(kind)}
    storage = site().storage
    return [
        d
        for d in storage.deleted(kind)
        if d.id not in alive or d.last not in storage.versions(kind, d.id)
    ]


def _described(library: Library, kind: Kind, file: Deleted) -> tuple[str, str]:
    """Its name and what it held, which tells two of one name apart."""
    name = file.id
    with suppress(RulespecError):
        source = Source(f"{FOLDERS[kind]}/{file.id}.yaml", file.last.text)
        library = library.with_draft(kind, file.id, source)
        content = library.load(kind, file.id)
        name = content.name
        if isinstance(content, Deck):
            count = ngettext("{count} card", "{count} cards", len(content.own_cards))
            return name, f"{count}: {', '.join(card.name for card in content.own_cards[:6])}"
        return name, card_text(content, rules_of(library, content))
    return name, ""


def bring_back(kind: Kind) -> None:
    storage, files = site().storage, dict(enumerate(deleted_files(kind)))
    library = Library(site().workspace)
    told = {index: _described(library, kind, file) for index, file in files.items()}
    names = {
        index: " · ".join(filter(None, [name, local_time(files[index].last.kept_at), held[:60]]))
        for index, (name, held) in told.items()
    }
    if not (file := files.get(chosen := st.selectbox(_("File"), **named(names)))):
        return
    write(tag("h4", told[chosen][0]), quiet(told[chosen][1]))
    taken = {name for name in library.ids(kind) if not library.is_shipped(kind, name)}
    taken |= {draft.id for draft in unsaved_drafts(kind)}
    content_id = unused_id(file.id, {*taken, *library.ids(kind)}) if file.id in taken else file.id
    if content_id != file.id:
        tell(
            _(
                "{old} is in use again, so this comes back as {new}.",
                old=quoted(file.id),
                new=quoted(content_id),
            )
        )
    if st.button(_("Bring it back"), type="primary"):
        draft_of(kind, content_id).replace(file.last.text)
        storage.adopt_history(kind, content_id, file.history)
        _move_records(kind, _shelved_id(file.history), content_id)
        open_file(kind, content_id)


def earlier_versions(draft: Draft) -> None:
    _say_which(draft)
    versions = draft.storage.versions(draft.kind, draft.id)
    if not versions:
        tell(_("There is no earlier version yet. Each save keeps the one before it."))
        return
    names = {
        index: local_time(version.kept_at) + (f" ({_('Unsaved')})" if version.was_unsaved else "")
        for index, version in enumerate(versions)
    }
    texts = (draft.under_present_name(version.text) for version in versions)
    first_different = next((index for index, text in enumerate(texts) if text != draft.text), 0)
    chosen = versions[st.selectbox(_("Version"), index=first_different, **named(names)) or 0]
    text = draft.under_present_name(chosen.text)
    if text == draft.text:
        tell(_("This version is the same as what you have now."))
        return
    if st.button(_("Bring it back"), type="primary"):
        draft.replace(text)
        st.rerun()
    write(quiet(_("Lines with - would go, and lines with + would come back.")))
    _difference(draft.text, text)
