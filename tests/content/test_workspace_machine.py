"""A destiny edited from two tabs and from the disk, in any order.

Each step makes the calls that its button makes. Whatever is written has a numbered comment, by which
it can be found again.
"""

import re
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings, strategies
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from support import write

from rulespec import RulespecError
from rulespec.content.ids import id_from_name
from rulespec.content.library import Library
from rulespec.content.store.drafts import Draft, unsaved_ids
from rulespec.content.store.editing import with_name
from rulespec.content.store.references import rename
from rulespec.content.store.storage import Conflict, Storage
from rulespec.saving import save, save_drafts

KIND = "destiny"
NAMES = ("Alpha", "Beta", "Gamma")
MISTAKE = "rules: capture when\n"
tabs = strategies.sampled_from([0, 1])
picks = strategies.integers(0, 5)


def lines_in(*texts):
    return {line for text in texts for line in re.findall(r"# <\d+>", text or "")}


class Tab:
    def __init__(self, storage, content_id):
        self.storage, self.id, self.drafts = storage, content_id, {}

    def draft_of(self, content_id):
        if content_id not in self.drafts:
            self.drafts[content_id] = Draft(self.storage, KIND, content_id)
        return self.drafts[content_id]

    @property
    def draft(self):
        return self.draft_of(self.id)


class Editing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.temporary = tempfile.TemporaryDirectory()
        self.folder, self.numbers = Path(self.temporary.name), count()
        self.storage = Storage(self.folder)
        # All that was written, and the part of it that someone has chosen to do without.
        self.written, self.given_up = set(), set()
        write(self.folder, "destinies/alpha.yaml", self.new_text("Alpha"))
        self.tabs = [Tab(self.storage, "alpha") for _tab in range(2)]
        for tab in range(2):
            self.page(tab)

    def teardown(self):
        self.temporary.cleanup()

    def new_line(self):
        line = f"# <{next(self.numbers)}>"
        self.written.add(line)
        return f"{line} maré\n"

    def new_text(self, name):
        return f"format: 2\nname: {name}\ncell: B2\n{self.new_line()}"

    def files(self):
        return sorted(self.folder.glob("destinies/*.yaml"))

    def draft_files(self):
        return sorted(self.storage.drafts_folder(KIND).glob("*.json"))

    def ids(self):
        return sorted({*(path.stem for path in self.files()), *unsaved_ids(self.storage, KIND)})

    def page(self, number):
        """The tab's page runs. If its file has gone, its user opens another or begins one."""
        tab = self.tabs[number]
        for content_id in [tab.id, *self.ids()]:
            tab.id = content_id
            tab.draft.refresh()
            if tab.draft.text or tab.draft.opened is not None or tab.draft.set_aside:
                return tab.draft
        tab.id = "alpha"
        self.storage.make_way(KIND, tab.id)
        tab.draft.replace(self.new_text("Alpha"))
        return tab.draft

    def is_readable(self, draft):
        with suppress(RulespecError):
            return bool(draft.library().load(KIND, draft.id))
        return False

    @rule(tab=tabs, with_mistake=strategies.sampled_from([False, False, False, True]))
    def type(self, tab, with_mistake):
        draft = self.tabs[tab].draft
        draft.type(f"{draft.text.replace(MISTAKE, '')}\n{self.new_line()}{MISTAKE * with_mistake}")

    @rule(first=tabs)
    def type_in_both(self, first):
        self.type(first, False)
        self.type(1 - first, False)

    @rule(tab=tabs, is_undo=strategies.booleans())
    def undo_or_redo(self, tab, is_undo):
        draft = self.tabs[tab].draft
        before = draft.text
        draft.undo() if is_undo else draft.redo()
        self.written -= lines_in(before) - lines_in(draft.text)
        self.given_up |= lines_in(before) - lines_in(draft.text)
        self.page(tab)

    @rule(tab=tabs, answer=strategies.sampled_from(["mine", "theirs", "neither"]))
    def save(self, tab, answer):
        draft, seen = self.page(tab), self.given_up.copy()
        before = self.storage.text_in_force(KIND, draft.id)
        try:
            try:
                save_drafts([draft])
            except Conflict as conflict:
                assert conflict.text == before
                if answer == "theirs":
                    self.discard(tab)
                if answer != "mine":
                    return
                seen |= lines_in(before) - lines_in(draft.text)
                draft.opened = conflict.text
                save_drafts([draft])
        except RulespecError:
            assert MISTAKE in draft.text or not self.is_readable(draft)
            assert self.storage.text_in_force(KIND, draft.id) == before
        else:
            assert Library(self.folder).source(KIND, draft.id).text == draft.text
            assert not draft.is_unsaved
            assert lines_in(before) <= lines_in(draft.text) | seen
            self.given_up = seen

    @rule(tab=tabs)
    def discard(self, tab):
        draft = self.tabs[tab].draft
        if draft.is_unsaved:
            before = draft.text
            draft.discard()
            self.given_up |= lines_in(before) - lines_in(draft.text)
        self.page(tab)

    @rule(tab=tabs, forgets=strategies.booleans())
    def reload(self, tab, forgets):
        if forgets:
            self.tabs[tab].drafts.clear()
        self.page(tab)

    @precondition(lambda self: any(tab.draft.set_aside for tab in self.tabs))
    @rule(tab=tabs, pick=picks, is_wanted=strategies.sampled_from([True, True, False]))
    def see_to_what_was_set_aside(self, tab, pick, is_wanted):
        draft = self.tabs[tab].draft
        if not (versions := draft.set_aside):
            return
        version = versions[pick % len(versions)]
        before, text = draft.text, version.text
        if is_wanted:
            draft.restore(version)
            assert lines_in(draft.text) == lines_in(text)
            if before != draft.opened:
                self.given_up |= lines_in(before) - lines_in(text, draft.opened)
        else:
            self.storage.acknowledge(version)
            self.given_up |= lines_in(text) - lines_in(version.opened, before)
        assert version not in self.page(tab).set_aside

    @rule(tab=tabs, name=strategies.sampled_from(NAMES))
    def rename(self, tab, name):
        draft, new_id = self.page(tab), id_from_name(name)
        held = [one.id for one in self.tabs[tab].drafts.values() if one.is_unsaved]
        if new_id in (draft.id, *self.ids(), *held) or not self.is_readable(draft):
            return
        text = with_name(draft.text, name)
        try:
            rename(draft, new_id, text, [], save)
        except RulespecError:
            assert MISTAKE in text or draft.opened != self.storage.text_in_force(KIND, draft.id)
            assert new_id not in self.ids()
        else:
            assert self.storage.text_in_force(KIND, new_id) == text
            assert self.storage.text_in_force(KIND, draft.id) is None
            self.tabs[tab].id = new_id
        self.page(tab)

    @rule(tab=tabs, pick=picks)
    def go_back_a_version(self, tab, pick):
        draft = self.page(tab)
        if versions := self.storage.versions(KIND, draft.id):
            text = draft.under_present_name(versions[pick % len(versions)].text)
            self.given_up |= lines_in(draft.text) - lines_in(text)
            draft.replace(text)
            assert self.page(tab).text == text or not draft.is_unsaved

    @rule(tab=tabs)
    def delete(self, tab):
        draft = self.page(tab)
        saved = self.storage.text_in_force(KIND, draft.id)
        self.given_up |= lines_in(draft.text, saved, *(one.text for one in draft.set_aside))
        draft.delete()
        assert self.storage.text_in_force(KIND, draft.id) is None
        gone = next((one for one in self.storage.deleted(KIND) if one.id == draft.id), None)
        if gone and draft.id not in self.ids() and tab:
            draft.replace(gone.last.text)
            self.storage.adopt_history(KIND, draft.id, gone.history)
        self.page(tab)

    @precondition(lambda self: self.files())
    @rule(pick=picks)
    def edit_in_another_program(self, pick):
        files = self.files()
        with files[pick % len(files)].open("ab") as file:
            file.write(f"\n{self.new_line()}".encode())

    @precondition(lambda self: self.draft_files())
    @rule(left=strategies.sampled_from([0.97, 0.9, 0.8, 0.3, 0]))
    def cut_a_draft_file_short(self, left):
        path = self.draft_files()[0]
        whole = path.read_text()
        rest = whole[: int(len(whole) * left)]
        path.write_text(rest)
        others = [file.read_text("utf-8") for file in self.files()]
        self.written -= lines_in(whole) - lines_in(rest.partition('"text"')[2], *others)
        Draft(self.storage, KIND, path.stem)
        newest = self.storage.versions(KIND, path.stem)[0]
        assert newest.was_damaged and newest.is_set_aside

    @invariant()
    def nothing_is_lost_or_leaves_sight_unasked(self):
        """As if both tabs were closed now."""
        drafts = [Draft(self.storage, KIND, id_from_name(name)) for name in NAMES]
        in_sight = lines_in(
            *(path.read_text("utf-8") for path in self.files()),
            *(one.text for draft in drafts for one in (draft, *draft.set_aside)),
        )
        histories = [gone.history for gone in self.storage.deleted(KIND)]
        earlier = lines_in(
            *(path.read_text("utf-8") for folder in histories for path in folder.glob("*.yaml")),
            *(one.text for draft in drafts for one in self.storage.versions(KIND, draft.id)),
        )
        assert self.written - self.given_up <= in_sight
        assert self.written <= in_sight | earlier

    @invariant()
    def every_file_reads_back_under_its_own_title(self):
        library = Library(self.folder)
        for path in self.files():
            assert id_from_name(library.load(KIND, path.stem).name) == path.stem
            assert MISTAKE not in path.read_text("utf-8")
        for draft in (tab.draft for tab in self.tabs):
            if title := re.search(r"^name: (\w+)\n", draft.text, re.MULTILINE):
                assert id_from_name(title[1]) == draft.id


@pytest.mark.slow
def test_nothing_written_is_lost_unasked_and_each_file_reads_back_under_its_title():
    examples = settings().max_examples // 4
    run_state_machine_as_test(
        Editing, settings=settings(max_examples=examples, stateful_step_count=30)
    )
