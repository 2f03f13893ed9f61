import re

from playwright.sync_api import expect
from using_the_editor import (
    FIRST_COMPILE_MS,
    cell,
    choose,
    downloaded,
    edit_grid,
    give_name,
    new_destiny,
    open_match,
    play,
    play_to_the_end,
    press,
    rule_box,
    save,
    scores,
    section,
    type_rules,
    visit,
)

from rulespec import Workspace

NASTY = "**a** <img src=x onerror=alert(1)> $x$ :red[b] ![](http://x)"


def test_a_destiny_is_written_saved_and_played_to_the_end(page, editor):
    new_destiny(page, "Canto Forte")
    type_rules(page, "atack + 2 when attacker in corners")
    expect(page.locator(".code .error")).to_have_text("atack")
    expect(page.locator(".notice.error")).to_contain_text("Did you mean attack")
    type_rules(page, "attack + 2 when attacker in corners")
    expect(page.locator(".told-rule")).to_contain_text("Cards in a corner attack with +2.")
    choose(page, "Cell", "D4")
    expect(page.locator(".printed > svg")).to_contain_text("D4")
    save(page)
    assert (
        Workspace(editor.workspace).new_match(destiny="canto-forte").destiny.name == "Canto Forte"
    )
    press(page, "Play")
    expect(page.locator("[data-hand]")).to_have_count(12)
    play_to_the_end(page)
    expect(page.locator(".panel.destiny")).to_contain_text("Canto Forte · D4")
    assert sum(scores(page)) == 24


def test_a_destiny_is_built_from_a_recipe_and_keeps_a_scenario(page, editor):
    new_destiny(page, "Fortress")
    press(page, "Add a rule from a recipe")
    press(page, "Add this rule")
    expect(rule_box(page)).to_have_value("let bonus be 2\nattack + bonus when card in corners\n")
    section(page, "Lay out cards")
    press(page, "Clear the board")
    expect(page.locator(".table [data-cell].free")).to_have_count(24)
    cell(page, "B1").click()
    expect(page.locator(".table [data-cell].free")).to_have_count(23)
    choose(page, "Owner", "Blue")
    cell(page, "E5").click()
    expect(cell(page, "E5")).to_have_accessible_name(re.compile("blue"))
    press(page, "Put it in the hand")
    section(page, "Try moves")
    play(page, "5-5-5-5", "A1")
    expect(page.locator(".log")).to_contain_text("5 + 2 from Fortress, against")
    press(page, "Keep as a scenario")
    expect(page.get_by_text("1 of 1 pass")).to_be_visible()
    save(page)

    page.get_by_role("slider").press("ArrowLeft")
    expect(rule_box(page)).to_have_value(re.compile("bonus be 1"))
    page.get_by_role("slider").press("ArrowLeft")
    expect(page.get_by_text("0 of 1 pass")).to_be_visible()
    expect(page.locator("[data-marked]")).to_have_attribute("data-marked", "B1")
    press(page, "Show")
    expect(page.locator("[data-marked=B1]")).to_contain_text("≠ blue")
    press(page, "Expect what happens now")
    expect(page.get_by_text("1 of 1 pass")).to_be_visible()
    save(page)
    assert "scenarios:" in (editor.workspace / "destinies/fortress.yaml").read_text()


def test_rules_typed_after_a_knob_was_turned_are_what_is_saved(page, editor):
    page.goto("/destinies?id=high-ground")
    page.get_by_role("slider").press("ArrowRight")
    expect(rule_box(page)).to_have_value(re.compile("bonus be 3"))
    type_rules(page, "protect")
    expect(page.locator(".told-rule")).to_contain_text("cannot be captured")
    page.locator(".fairness[data-done]").wait_for(timeout=FIRST_COMPILE_MS)
    save(page)
    assert "rules: |\n  protect\n" in (editor.workspace / "destinies/high-ground.yaml").read_text()


def test_back_returns_to_the_gallery(page):
    page.goto("/destinies")
    page.locator("[data-id=eruption]").click()
    expect(page.get_by_role("heading", level=2)).to_have_text("Eruption")
    page.go_back()
    expect(page.get_by_role("heading", level=2)).to_have_text("Destiny cards")


def test_completion_offers_what_fits_and_typing_is_never_lost(page):
    new_destiny(page, "Typed")
    rule_box(page).press_sequentially("protect when def", delay=60)
    expect(page.locator(".option b")).to_have_text(["defender", "defense"])
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    page.keyboard.press("Tab")
    rule_box(page).press_sequentially(" in corners", delay=170)
    expect(page.locator(".printed")).to_contain_text("corner")
    expect(rule_box(page)).to_have_value("protect when defender in corners")


def test_a_house_rule_is_played_and_its_mix_kept_as_a_variant(page, editor):
    page.goto("/variants")
    press(page, "New house rule")
    give_name(page, "Rich border")
    type_rules(page, "score + 4 when card in border")
    save(page)
    visit(page, "Table")
    press(page, "New match")
    choose(page, "House rules", "Rich border")
    page.keyboard.press("Tab")
    press(page, "Start the match")
    expect(page.get_by_text("Basic match · Rich border")).to_be_visible()
    expect(page).to_have_url(re.compile("with=rich-border"))
    page.reload()
    press(page, "Keep")
    give_name(page, "Friday", "Make my own game")
    expect(page.get_by_text("Friday · Rich border")).to_be_visible()
    expect(page.locator(".trial")).to_have_count(0)
    play(page, page.locator("[data-hand]").first.get_attribute("data-hand"), "A1")
    expect(page.locator(".table")).to_have_attribute("data-moves", "2")
    assert sum(scores(page)) in (6, 10)
    friday = Workspace(editor.workspace).new_match("friday")
    assert friday.play(friday.legal_moves[0]).scores["blue"] == 5


def test_a_board_is_painted(page, editor):
    page.goto("/variants")
    press(page, "New variant")
    give_name(page, "Narrow")
    section(page, "Board")
    page.get_by_label("Columns").fill("4")
    page.get_by_label("Columns").press("Enter")
    expect(page.locator(".map [data-cell]")).to_have_count(20)
    unpainted = page.locator(".map").inner_html()
    page.locator(".map [data-cell=A1]").click()
    expect(page.locator(".map")).not_to_have_js_property("innerHTML", unpainted)
    choose(page, "Paint with", "Water")
    page.locator(".map [data-cell=B2]").click()
    expect(page.locator(".map")).to_contain_text("Water")
    section(page, "Players")
    choose(page, "Teams, by seat", "1+3 × 2+4")
    expect(page.locator(".seat[data-color]")).to_have_count(4)
    save(page)
    text = (editor.workspace / "variants/narrow.yaml").read_text()
    for part in ("A1:D5", "blocked: [A1]", "water: [B2]", "[1, 3]"):
        assert part in text


def test_a_deck_is_edited_and_played_with(page, editor):
    page.goto("/cards?id=standard")
    section(page, "Grid")
    edit_grid(page, 230, 1, "13")
    expect(page.locator(".badge", has_text="Unsaved")).to_be_visible()
    save(page)
    assert "values: [13, 3, 7, 3]" in (editor.workspace / "cards/standard.yaml").read_text()
    open_match(page, "hands: {blue: [jaguar], red: [tapir]}", red="Beginner bot")
    expect(page.locator("[data-hand=jaguar]")).to_contain_text("13")
    play_to_the_end(page)


def test_pasted_cells_become_a_deck_after_a_preview(page, editor):
    page.goto("/cards")
    press(page, "From a spreadsheet")
    section(page, "Paste cells")
    page.locator("textarea").fill("nome\tazul\tvermelho\tverde\tamarelo\nSaci\t1\t2\tx\t4")
    press(page, "Check them")
    expect(page.locator(".notice.error")).to_contain_text("2")
    page.locator("textarea").fill("nome\tazul\tvermelho\tverde\tamarelo\nSaci\t1\t2\t3\t4")
    press(page, "Check them")
    expect(page.get_by_text("Added: 1")).to_be_visible()
    give_name(page, "Lendas", "Import")
    section(page, "Spreadsheet")
    assert "saci,Saci,1,2,3,4" in downloaded(page, "CSV").decode()


def test_names_full_of_markdown_and_html_stay_text(page):
    new_destiny(page, NASTY)
    expect(page.get_by_role("heading", level=2)).to_have_text(NASTY)
    save(page)
    press(page, "Play")
    expect(page.locator(".panel.destiny h4")).to_contain_text(NASTY)
    press(page, "Invite")
    press(page, "Only on this computer")
    expect(page.locator(".room h3")).to_contain_text(NASTY)
    visit(page, "Lab")
    expect(page.locator(".trial")).to_contain_text(NASTY)
    assert page.locator("img[src=x], .katex").count() == 0
