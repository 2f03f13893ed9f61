import re

import pytest
from playwright.sync_api import expect
from support import write
from using_the_editor import (
    button,
    cell,
    choose,
    give_name,
    more,
    new_destiny,
    press,
    rule_box,
    save,
    scores,
    section,
    settled,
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
    expect(page.get_by_role("heading", level=2)).to_have_text("Ours")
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
    expect(page.get_by_role("heading", level=2)).to_have_text("Second")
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


WITH_SCENARIO = (
    MINE
    + "draft: false  # why\nscenarios:\n  # the first\n  - {name: one, seed: 1, expect: {to_move: red}}  # fails\n"
)


def test_scenarios_and_ticks_keep_the_comments_and_a_removal_can_be_undone(page, editor):
    path = write(editor.workspace, "destinies/mine.yaml", WITH_SCENARIO)
    page.goto("/destinies?id=mine")
    press(page, "Keep as a scenario")
    expect(page.get_by_text("1 of 2 pass")).to_be_visible()
    press(page.locator(".scenario").last, "Remove")
    expect(page.locator(".scenario")).to_have_count(1)
    page.keyboard.press("Control+z")
    expect(page.locator(".scenario")).to_have_count(2)
    page.keyboard.press("Control+y")
    expect(page.locator(".scenario")).to_have_count(1)
    press(page, "Show")
    page.locator("form [name=name]").fill("uno")
    press(page, "Rename")
    expect(page.locator(".scenario")).to_contain_text("uno")
    page.get_by_text("My text, my note and the draft").click()
    page.get_by_label("Offer it in the draft").check()
    for rules in ("", "cascade once"):
        type_rules(page, rules)
        settled(page)
    save(page)
    assert path.read_text() == WITH_SCENARIO.replace("one,", "uno,").replace("false", "true")
    press(page, "Remove")
    expect(page.locator(".scenario")).to_have_count(0)
    save(page)
    assert "uno" not in path.read_text()
    more(page, "Make a copy")
    give_name(page, "Twin", "Make a copy")
    expect(page.get_by_role("heading", level=2)).to_have_text("Twin")
    save(page)
    assert path.with_name("twin.yaml").read_text() == path.read_text().replace("Mine", "Twin")


def test_a_rule_that_another_tab_pushed_aside_is_offered_back(new_page, editor):
    write(editor.workspace, "destinies/mine.yaml", MINE)
    first, second = new_page(), new_page()
    for page in (first, second):
        page.goto("/destinies?id=mine")
        rule_box(page).wait_for()
    type_rules(first, "wrap board")
    settled(first)
    type_rules(second, "open hands")
    save(second)
    first.reload()
    press(first, "Bring them back")
    expect(rule_box(first)).to_have_value("wrap board\n")


@pytest.mark.parametrize(
    "leave",
    [lambda page: page.goto("/lab"), lambda page: visit(page, "Lab")],
    ids=["address", "link"],
)
def test_the_last_words_typed_before_leaving_are_kept(page, leave):
    new_destiny(page, "Hurried")
    rule_box(page).fill("wrap board")
    leave(page)
    button(page, "Run").wait_for()
    page.goto("/destinies?id=hurried")
    expect(rule_box(page)).to_have_value("wrap board\n")


def test_a_laid_out_position_outlives_the_destiny_passing_over_it(page):
    new_destiny(page, "Wanderer")
    section(page, "Lay out cards")
    press(page, "Clear the board")
    for name in ("A1", "E5"):
        cell(page, name).click()
    choose(page, "Cell", "A1")
    expect(page.get_by_text("What you laid on A1 is set aside")).to_be_visible()
    choose(page, "Cell", "B2")
    for name in ("A1", "E5"):
        expect(cell(page, name)).to_have_accessible_name(re.compile("5-5-5-5"))


def test_paint_returns_when_the_board_grows_again(page, editor):
    path = write(
        editor.workspace,
        "variants/wet.yaml",
        "extends: basic\nboard: {area: 'A1:E5', blocked: [E1], terrain: {water: [E5]}}\n",
    )
    page.goto("/variants?id=wet")
    section(page, "Board")
    for columns in (3, 5):
        page.get_by_label("Columns").fill(str(columns))
        page.get_by_label("Columns").press("Enter")
        expect(page.locator(".map [data-cell]")).to_have_count(5 * columns)
    save(page)
    assert "blocked: [E1]" in path.read_text() and "water: [E5]" in path.read_text()


def test_ctrl_z_undoes_a_slider_and_a_recipe(page):
    new_destiny(page, "Regret")
    press(page, "Add a rule from a recipe")
    press(page, "Add this rule")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.get_by_role("slider").press("ArrowRight")
    expect(rule_box(page)).to_have_value(re.compile("bonus be 3"))
    rule_box(page).press("Control+z")
    expect(rule_box(page)).to_have_value(re.compile("bonus be 2"))
    rule_box(page).press("Control+z")
    expect(rule_box(page)).to_have_value("")


@pytest.mark.parametrize("name", ["mine", "eruption"])
def test_a_deleted_file_stays_under_deleted_when_its_name_is_in_use(page, editor, name):
    write(editor.workspace, f"destinies/{name}.yaml", MINE)
    page.goto(f"/destinies?id={name}")
    more(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")
    button(page, "Deleted").wait_for()
    if name == "mine":
        new_destiny(page, "Mine")
        more(page, "Earlier versions")
        expect(page.get_by_text("There is no earlier version yet")).to_be_visible()
    page.goto("/destinies")
    press(page, "Deleted")
    press(page, "Bring it back")
    expect(rule_box(page)).to_have_value("cascade once\n")
