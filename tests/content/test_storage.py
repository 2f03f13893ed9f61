import errno
import os
import re
import subprocess
import sys
import time

import pytest
from hypothesis import example, given, strategies
from support import mistakes_of, write

from rulespec.content.library import Library
from rulespec.content.source import Source
from rulespec.content.store.drafts import Draft, with_sound_drafts
from rulespec.content.store.references import rename
from rulespec.content.store.storage import Conflict, Storage
from rulespec.content.yaml.edit import block_text, edit
from rulespec.content.yaml.reader import read_document
from rulespec.saving import save, save_drafts

FILE = "# Top\nname: Old   # beside\n\ncell: 'B2'\nrules: |\n  cascade once  # why\n# Bottom\n"


def test_an_edit_changes_only_what_was_edited():
    assert edit(FILE, {"name": "Old"}, {"name": "New: one"}) == FILE.replace("Old", "'New: one'")


@example("\n", "")
@example("a\u00a0b\n\n", "\n  x\n")
@given(strategies.text(min_size=1), strategies.text())
def test_any_name_and_rule_text_come_back_and_comments_stay(name, rules):
    after = {"name": name, "rules": block_text(rules) or None}
    text = edit(FILE, {"name": "Old", "rules": "cascade once  # why\n"}, after)
    node = read_document(Source("", text))
    assert (node.get("name"), node.get("rules")) == (name, after["rules"])
    assert "# Top" in text and "# beside" in text


def test_a_save_keeps_the_line_ends_and_the_version_before(tmp_path):
    path = write(tmp_path, "destinies/x.yaml", FILE.replace("\n", "\r\n"))
    storage = Storage(tmp_path)
    storage.save("destiny", "x", "cell: A1\n", FILE)
    assert path.read_bytes() == b"cell: A1\r\n"
    assert [version.text for version in storage.versions("destiny", "x")] == [FILE]


def test_two_tabs_conflict_and_neither_text_is_lost(tmp_path):
    write(tmp_path, "destinies/x.yaml", FILE)
    storage = Storage(tmp_path)
    first, second = Draft(storage, "destiny", "x"), Draft(storage, "destiny", "x")
    first.type("cell: A1\n")
    second.type("cell: A2\n")
    save_drafts([first])
    with pytest.raises(Conflict):
        save_drafts([second])
    assert storage.text_in_force("destiny", "x") == "cell: A1\n"
    assert Draft(storage, "destiny", "x").text == "cell: A2\n"


def test_a_tab_that_only_looks_follows_the_one_that_types(tmp_path):
    typing = Draft(Storage(tmp_path), "destiny", "x")
    typing.type("cell: A1\n")
    looking = Draft(Storage(tmp_path), "destiny", "x")
    typing.type("cell: A2\n")
    save_drafts([typing])
    looking.refresh()
    assert (looking.text, looking.is_unsaved) == ("cell: A2\n", False)


def test_an_emptied_draft_can_be_brought_back(tmp_path):
    draft = Draft(Storage(tmp_path), "destiny", "x")
    draft.type(FILE)
    draft.type("")
    assert draft.storage.versions("destiny", "x")[0].text == FILE


def drafted(folder, kind, content_id, text):
    draft = Draft(Storage(folder), kind, content_id)
    draft.type(text)
    return draft


def test_a_draft_may_rest_on_another_and_a_faulty_one_is_left_out(tmp_path):
    texts = [
        ("destiny", "d", "cell: A1\nfor: zoo\n"),
        ("destiny", "bad", "cell: Z9\n"),
        ("variant", "zoo", "extends: advanced\n"),
    ]
    library = with_sound_drafts(Library(tmp_path), [drafted(tmp_path, *text) for text in texts])
    assert {"d", "bad"} & set(library.ids("destiny")) == {"d"}


def test_a_rename_takes_along_every_mention_and_the_history(tmp_path):
    write(tmp_path, "variants/old.yaml", "extends: basic\nplayoff: old\n")
    child = write(tmp_path, "variants/child.yaml", "extends: Old  # why\n")
    editing = drafted(tmp_path, "variant", "child", "extends: old\nname: Child\n")
    draft = Draft(Storage(tmp_path), "variant", "old")
    rename(draft, "new", draft.text, [editing], save)
    assert (tmp_path / "variants/new.yaml").read_text() == "extends: basic\nplayoff: new\n"
    assert child.read_text() == "extends: new  # why\n"
    save_drafts([editing])
    assert child.read_text() == "extends: new\nname: Child\n"
    assert (draft.storage.deleted("variant"), len(draft.storage.versions("variant", "new"))) == (
        [],
        1,
    )


def test_bringing_back_what_was_set_aside_does_not_undo_a_rename(tmp_path):
    write(tmp_path, "destinies/old.yaml", FILE)
    first, second = (Draft(Storage(tmp_path), "destiny", "old") for _tab in range(2))
    first.type(FILE + "# First\n")
    second.type(FILE + "# Second\n")
    rename(second, "new", second.text.replace("Old", "New"), [], save)
    renamed = Draft(Storage(tmp_path), "destiny", "new")
    renamed.restore(renamed.set_aside[0])
    assert renamed.text == FILE.replace("Old", "New") + "# First\n"
    for scrap in ("", "forma", "- a", "name: [", "name: [a]"):
        assert renamed.under_present_name(scrap) == scrap


def test_a_rename_does_not_pass_over_a_change_on_disk(tmp_path):
    path = write(tmp_path, "destinies/x.yaml", FILE)
    draft = Draft(Storage(tmp_path), "destiny", "x")
    path.write_text("cell: A1\n")
    assert "changed elsewhere" in mistakes_of(rename, draft, "y", FILE, [], save)[0].message


@pytest.mark.parametrize("content_id", ["../x", "a/b", "", "draft"])
def test_an_id_never_leaves_the_workspace(tmp_path, content_id):
    assert (
        "cannot be an id"
        in mistakes_of(Storage(tmp_path).save, "destiny", content_id, FILE, None)[0].message
    )


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_leaves_the_old_file_and_the_draft(tmp_path, monkeypatch, fault):
    def refuse(_descriptor):
        raise OSError(fault, os.strerror(fault))

    path = write(tmp_path, "destinies/x.yaml", FILE)
    draft = Draft(Storage(tmp_path), "destiny", "x")
    monkeypatch.setattr(os, "fsync", refuse)
    draft.type("cell: A1\n")
    assert draft.write_error
    assert os.strerror(fault) in mistakes_of(save_drafts, [draft])[0].message
    assert (path.read_text(), draft.text, list(tmp_path.rglob("*.tmp"))) == (FILE, "cell: A1\n", [])


SAVING_FOR_EVER = """
import sys, pathlib
from rulespec.content.store.storage import Storage
storage = Storage(pathlib.Path(sys.argv[1]))
while True:
    for letter in "ab":
        storage.save("destiny", "x", letter * 300_000, storage.text_in_force("destiny", "x"))
        print(flush=True)
"""


@pytest.mark.slow
def test_a_process_killed_while_saving_leaves_a_whole_file(tmp_path):
    for saves in range(1, 6):
        with subprocess.Popen(
            [sys.executable, "-c", SAVING_FOR_EVER, tmp_path], stdout=subprocess.PIPE
        ) as process:
            process.stdout.read(saves)
            time.sleep(saves / 1000)
            process.kill()
        assert (tmp_path / "destinies/x.yaml").read_text() in ("a" * 300_000, "b" * 300_000)


SAVING_AT_ONCE = """
import pathlib, sys
from rulespec.content.store.storage import Conflict, Storage
storage = Storage(pathlib.Path(sys.argv[1]))
print(flush=True)
sys.stdin.readline()
for number in range(40):
    try:
        text = f"name: {sys.argv[2]}{number}"
        storage.save("destiny", "x", text, storage.text_in_force("destiny", "x"))
        print(text)
    except Conflict:
        pass
"""


def test_what_two_processes_save_at_once_is_in_the_file_or_its_history(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    savers = [
        subprocess.Popen([sys.executable, "-c", SAVING_AT_ONCE, tmp_path, name], **pipes)
        for name in "ab"
    ]
    for saver in savers:
        saver.stdout.readline()
    for saver in savers:
        print(file=saver.stdin, flush=True)
    saved = {text for saver in savers for text in saver.communicate()[0].splitlines()}
    storage = Storage(tmp_path)
    assert saved == {
        storage.text_in_force("destiny", "x"),
        *(v.text for v in storage.versions("destiny", "x")),
    }


def test_a_save_waits_for_a_scanner_to_let_go_of_the_file(tmp_path, monkeypatch):
    refusals, replace_file = [PermissionError(errno.EACCES, "In use")] * 3, os.replace

    def held(*paths):
        if refusals:
            raise refusals.pop()
        replace_file(*paths)

    monkeypatch.setattr(os, "replace", held)
    Storage(tmp_path).save("destiny", "x", FILE, None)
    assert (refusals, (tmp_path / "destinies/x.yaml").read_text()) == ([], FILE)


@pytest.mark.parametrize("content_id", ["con", "lpt1", "1:2"])
def test_no_file_gets_a_name_that_windows_refuses_but_one_that_has_it_opens(tmp_path, content_id):
    draft = drafted(tmp_path / "new", "destiny", content_id, FILE)
    for text in ("cell: A1\n", "cell: A2\n"):
        save_drafts([draft])
        draft.type(text)
    reserved = r"(?i)(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)"
    assert not [p for p in tmp_path.rglob("*") if ":" in p.name or re.match(reserved, p.name)]
    assert Library(tmp_path / "new").destiny(content_id).cell == 0
    if os.name == "nt":
        return  # no such file can have been stored there
    old = write(tmp_path / "old", f"destinies/{content_id}.yaml", FILE)
    Storage(tmp_path / "old").save("destiny", content_id, "cell: A1\n", FILE)
    assert (list(old.parent.iterdir()), old.read_text()) == ([old], "cell: A1\n")
