"""What a designer has made is never replaced, broken or dropped without a word."""

import re

import pytest
from playwright.sync_api import expect
from support import write
from using_the_editor import (
    FIRST_COMPILE_MS,
    apply_a_quick_cure_for_the_seats,
    button,
    cell,
    choose,
    give_name,
    more,
    press,
    rule_box,
    save,
    section,
    settled,
    try_on_top,
    type_rules,
)

from rulespec.content.library import Library

MINE = "name: Mine\ncell: B2\nrules: |\n  cascade once\n"
BITES = """\
scenarios:
  - name: bites an eight
    hands: {blue: [CARD], red: [1-1-1-1]}
    board: {B1: {card: 8-8-8-8, owner: red}, A2: {card: 8-8-8-8, owner: red}}
    moves: [play CARD A1]
    expect: {board: {B1: {owner: blue}, A2: {owner: blue}}}
"""
RICH = """\
name: Rich
cell: B2
rules: |
  let prize be 15
  score + prize when card in corners
scenarios:
  - name: a corner pays well
    hands: {blue: [1-1-1-1], red: [1-1-1-1]}
    moves: [play 1-1-1-1 A1]
    expect: {scores: {blue: 16}}
"""
BACKLANDS = """\
name: Backlands
extends: standard
cards:
  - {id: scorpion, name: Scorpion, values: [9, 9, 9, 9], rules: defense + 1}
  - {id: lizard, name: Lizard, values: [5, 5, 5, 5]}
"""


def mention(page, text):
    """Outside the list of scenarios, which always has their names."""
    outside = page.locator(":not(.scenario, .scenario *, pre *)")
    return page.get_by_text(text).and_(outside).filter(visible=True).first


def test_saving_adds_no_mistake_and_names_the_scenario_that_it_breaks(page, editor):
    text = MINE.replace("cascade once", "attack + 4") + BITES.replace("CARD", "5-5-5-5")
    path = write(editor.workspace, "destinies/mine.yaml", text)
    page.goto("/destinies?id=mine")
    type_rules(page, "atack + 4")
    settled(page)
    press(page, "Save")
    settled(page)
    page.reload()
    expect(rule_box(page)).to_have_value("atack + 4\n")
    assert path.read_text() == text
    type_rules(page, "attack + 1")
    settled(page)
    press(page, "Save")
    expect(mention(page, "bites an eight")).to_be_visible()


def test_changes_brought_back_ask_before_they_replace_another_tabs_save(new_page, editor):
    path = write(editor.workspace, "destinies/mine.yaml", MINE)
    saver, late = new_page(), new_page()
    for page in (saver, late):
        page.goto("/destinies?id=mine")
        rule_box(page).wait_for()
    type_rules(late, "wrap board")
    settled(late)
    type_rules(saver, "open hands  # mine")
    save(saver)
    late.reload()
    press(late, "Bring them back")
    expect(rule_box(late)).to_have_value("wrap board\n")
    press(late, "Save")
    expect(late.get_by_role("dialog")).to_contain_text("open hands")
    assert "open hands  # mine" in path.read_text()


def test_what_is_legible_of_a_cut_draft_comes_back(new_page, editor):
    write(editor.workspace, "destinies/mine.yaml", MINE)
    page = new_page()
    page.goto("/destinies?id=mine")
    type_rules(page, "wrap board  # açaí")
    settled(page)
    page.goto("about:blank")
    (draft,) = editor.workspace.glob(".rulespec/drafts/*/mine.json")
    draft.write_bytes(draft.read_bytes()[:-2])
    page = new_page()
    page.goto("/destinies?id=mine")
    rule_box(page).wait_for()
    if button(page, "Bring them back").count():
        press(page, "Bring them back")
    expect(rule_box(page)).to_have_value("wrap board  # açaí\n")
    expect(page.locator(".badge", has_text="Unsaved")).to_be_visible()


@pytest.fixture
def renamed(page, editor):
    """A destiny with a laid-out board and an earlier version, under a new name."""
    write(editor.workspace, "destinies/mine.yaml", MINE)
    page.goto("/destinies?id=mine")
    type_rules(page, "wrap board")
    save(page)
    section(page, "Lay out cards")
    press(page, "Clear the board")
    cell(page, "E5").click()
    expect(page.locator(".table [data-cell].free")).to_have_count(23)
    more(page, "Rename")
    give_name(page, "Ours", "Rename")
    expect(page.get_by_role("heading", level=2)).to_have_text("Ours")
    return page


def test_a_renamed_destiny_keeps_its_board(renamed):
    renamed.reload()
    expect(renamed.locator(".table [data-cell].free")).to_have_count(23)
    expect(cell(renamed, "E5")).not_to_contain_class("free")


def test_an_earlier_version_leaves_a_rename_in_place(renamed, editor):
    more(renamed, "Earlier versions")
    versions = renamed.get_by_role("dialog")
    versions.get_by_role("combobox").click()
    renamed.get_by_role("option").filter(visible=True).last.click()
    expect(versions).to_contain_text("cascade once")
    press(versions, "Bring it back")
    expect(rule_box(renamed)).to_have_value("cascade once\n")
    save(renamed)
    assert Library(editor.workspace).destiny("ours").name == "Ours"


def open_painter(page, editor):
    board = "{area: 'A1:E5', blocked: [E1], terrain: {water: [E5]}}"
    write(editor.workspace, "variants/wet.yaml", f"extends: basic\nboard: {board}\n")
    page.goto("/variants?id=wet")
    section(page, "Board")


def resize(page, columns):
    page.get_by_label("Columns").fill(str(columns))
    page.get_by_label("Columns").press("Enter")
    expect(page.locator(".map [data-cell]")).to_have_count(5 * columns)


def test_paint_returns_when_the_board_grows_after_a_reload(page, editor):
    open_painter(page, editor)
    resize(page, 3)
    page.reload()
    section(page, "Board")
    resize(page, 5)
    save(page)
    text = (editor.workspace / "variants/wet.yaml").read_text()
    assert "blocked: [E1]" in text and "water: [E5]" in text


def test_the_painter_paints_with_the_brush_that_it_shows(page, editor):
    open_painter(page, editor)
    page.get_by_label("a new terrain").fill("lava")
    page.get_by_label("a new terrain").press("Enter")
    page.locator(".map [data-cell=A1]").click()
    settled(page)
    choose(page, "Paint with", "Water")
    page.locator(".map [data-cell=A2]").click()
    save(page)
    text = (editor.workspace / "variants/wet.yaml").read_text()
    assert "lava: [A1]" in text and "water: [A2, E5]" in text


def open_card(page, editor):
    write(editor.workspace, "cards/backlands.yaml", BACKLANDS)
    page.goto("/cards?id=backlands&card=scorpion")
    page.locator(".card-editor").wait_for()


def test_deleting_on_a_cards_page_names_the_card_and_leaves_the_deck(page, editor):
    open_card(page, editor)
    more(page, re.compile("Delete|Remove"))
    expect(page.get_by_role("dialog")).to_contain_text("Scorpion")
    press(page.get_by_role("dialog"), "Remove")
    page.locator(".wall").wait_for()
    save(page)
    assert [card.id for card in Library(editor.workspace).deck("backlands").own_cards] == ["lizard"]


def test_a_card_is_copied_within_its_deck(page, editor):
    open_card(page, editor)
    more(page, "copy")
    give_name(page, "Twin", "Make a copy")
    expect(page.locator(".card-editor .name[data-value=Twin]")).to_be_visible()
    expect(page.locator(".card-editor .name")).to_have_count(1)
    save(page)
    cards = {card.name: card for card in Library(editor.workspace).deck("backlands").own_cards}
    assert set(cards) == {"Scorpion", "Lizard", "Twin"}
    assert (cards["Twin"].values, cards["Twin"].rules.text.strip()) == ((9,) * 4, "defense + 1")


@pytest.fixture
def proposal(page, editor):
    """The lab's first cure for a prize that is too large, and whose scenario needs it so."""
    write(editor.workspace, "destinies/rich.yaml", RICH)
    page.goto("/lab?run=knobs")
    press(page, "Bots and matches")
    set_number(page, "Matches", 300)
    try_on_top(page, "Destiny", "Rich")
    settled(page)
    press(page, "Run")
    page.locator(".proposal").first.wait_for(timeout=FIRST_COMPILE_MS)
    return page.locator(".proposal").first


def set_number(page, label, number):
    page.get_by_label(label, exact=True).fill(str(number))
    page.get_by_label(label, exact=True).press("Enter")
    settled(page)


def test_a_cure_names_the_scenario_that_it_breaks(proposal, page):
    press(proposal, "Apply")
    expect(mention(page, "a corner pays well")).to_be_visible()


def test_a_cure_can_be_undone_after_the_next_run(proposal, page, editor):
    path = editor.workspace / "destinies/rich.yaml"
    before = path.read_text()
    press(proposal, "Apply")
    expect(page.get_by_text("Applied").first).to_be_visible()
    assert path.read_text() != before
    settled(page)
    press(page, "Run")
    settled(page)
    press(page, "Undo")
    expect(button(page, "Undo")).to_be_hidden()
    assert path.read_text() == before


def test_cures_cannot_be_applied_beside_other_settings(proposal, page):
    try_on_top(page, "Destiny", "Mirror")
    expect(page.get_by_text("have changed since")).to_be_visible()
    expect(page.get_by_role("button", name="Apply", disabled=False)).to_have_count(0)


def test_a_cure_that_is_a_house_rule_is_still_on_after_a_reload(page, editor):
    page.goto("/lab")
    apply_a_quick_cure_for_the_seats(page)
    expect(page).to_have_url(re.compile("with=even-basic"))
    expect(page.locator(".applied")).to_be_visible()
    (cure,) = (
        rule for rule in Library(editor.workspace).house_rules() if rule.id.startswith("even-")
    )
    page.reload()
    expect(page.locator(".applied")).to_be_visible()
    expect(page.locator(".trial")).to_contain_text(cure.name)
    press(page, "Make my own game")
    give_name(page, "Friday", "Make my own game")
    expect(page.locator(".switcher")).to_contain_text("Friday")
    assert [rule.id for rule in Library(editor.workspace).variant("friday").house_rules] == [
        cure.id
    ]
