from playwright.sync_api import expect
from support import write
from using_the_editor import (
    button,
    choose,
    give_name,
    more,
    new_destiny,
    press,
    rule_box,
    save,
    scores,
    type_rules,
    visit,
)

MINE = "# Keep me\nname: Mine   # and me\ncell: B2\nrules: |\n  cascade once\n"


def test_a_draft_with_mistakes_survives_a_page_switch_a_reload_and_a_restart(page, editor):
    new_destiny(page, "Half done")
    type_rules(page, "capture when")
    expect(page.locator(".notice.error")).to_be_visible()
    visit(page, "Lab")
    expect(button(page, "Run")).to_be_visible()
    visit(page, "Destinies")
    expect(rule_box(page)).to_have_value("capture when")
    page.reload()
    expect(rule_box(page)).to_have_value("capture when\n")
    editor.restart()
    page.goto("/destinies")
    page.locator("[data-id=half-done]").click()
    expect(rule_box(page)).to_have_value("capture when\n")


def test_a_conflict_asks_and_either_version_can_be_brought_back(page, editor):
    path = write(editor.workspace, "destinies/mine.yaml", MINE)
    page.goto("/destinies?id=mine")
    type_rules(page, "cascade fully")
    expect(page.locator(".printed")).to_contain_text("Explosive")
    path.write_text(theirs := MINE.replace("cascade once", "wrap board"))
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("wrap board")
    assert path.read_text() == theirs
    press(page, "Save mine over it")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert path.read_text() == MINE.replace("once", "fully")
    more(page, "Earlier versions")
    press(page, "Bring it back")
    expect(rule_box(page)).to_have_value("wrap board\n")


def test_renaming_and_deleting_warn_and_a_deleted_file_comes_back(page, editor):
    write(editor.workspace, "destinies/mine.yaml", MINE)
    variant = write(
        editor.workspace, "variants/fated.yaml", "name: Fated\nextends: basic\ndestiny: mine\n"
    )
    page.goto("/destinies?id=mine")
    more(page, "Rename")
    expect(page.get_by_role("dialog")).to_contain_text("Fated")
    give_name(page, "Ours", "Rename")
    expect(page.locator("h2")).to_have_text("Ours")
    assert "destiny: ours" in variant.read_text()
    more(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("Fated")
    press(page.get_by_role("dialog"), "Delete")
    press(page, "Deleted")
    assert not list((editor.workspace / "destinies").iterdir())
    choose(page, "File", "ours")
    press(page, "Bring it back")
    expect(rule_box(page)).to_have_value("cascade once\n")


def test_a_broken_file_is_mended_while_the_rest_works(page, editor):
    path = write(editor.workspace, "destinies/broken.yaml", "name: [Broken\ncell: B2\n")
    page.goto("/")
    expect(page.locator("[data-hand]")).to_have_count(12)
    visit(page, "Destinies")
    expect(page.locator("[data-id=broken]")).to_contain_text("Has mistakes")
    page.locator("[data-id=broken]").click()
    expect(page.locator(".notice.error")).to_contain_text("broken.yaml:")
    type_rules(page, "name: Mended\ncell: B2\n")
    press(page, "Back to the form")
    save(page)
    assert path.read_text() == "name: Mended\ncell: B2\n"


def test_shipped_content_is_saved_to_the_workspace_and_copied(page, editor):
    page.goto("/destinies?id=eruption")
    type_rules(page, "cascade once")
    save(page)
    assert "cascade once" in (editor.workspace / "destinies/eruption.yaml").read_text()
    more(page, "Make a copy")
    give_name(page, "Second", "Make a copy")
    expect(page.locator("h2")).to_have_text("Second")
    page.reload()
    expect(rule_box(page)).to_have_value("cascade once\n")


def test_typing_over_a_text_that_has_since_changed_on_disk_is_a_conflict(page, editor):
    path = write(editor.workspace, "destinies/mine.yaml", MINE)
    page.goto("/destinies?id=mine")
    expect(rule_box(page)).to_have_value("cascade once\n")
    page.locator(".table").wait_for()
    path.write_text(MINE.replace("cascade once", "wrap board"))
    type_rules(page, "cascade fully")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("wrap board")


def test_the_board_follows_the_variant_that_a_destiny_is_made_for(page, editor):
    write(editor.workspace, "destinies/mine.yaml", MINE)
    page.goto("/destinies?id=mine")
    expect(page.locator(".score")).to_have_count(2)
    before = scores(page)[0]
    write(
        editor.workspace,
        "variants/advanced.yaml",
        "extends: basic\nhead_start: {2: [50, 0]}\nrules: face freely when card in C3\n",
    )
    press(page, "Save")
    expect(page.locator(".score").first).to_have_text(str(before + 50))
