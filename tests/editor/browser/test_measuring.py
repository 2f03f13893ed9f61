import io
import json
import re
import zipfile

from playwright.sync_api import expect
from support import write
from using_the_editor import (
    FIRST_COMPILE_MS,
    button,
    choose,
    downloaded,
    give_name,
    more,
    new_destiny,
    press,
    scores,
    section,
    try_on_top,
    type_rules,
    visit,
)


def figure(page, name):
    page.locator(".fairness[data-done]").wait_for(timeout=FIRST_COMPILE_MS)
    page.locator(".fairness details").first.evaluate("fold => fold.open = true")
    return page.locator(".figures > div", has_text=name).locator("b")


def run(page):
    press(page, "Run")
    page.locator("[data-done] .findings").wait_for(timeout=FIRST_COMPILE_MS)


def test_the_figures_move_when_a_rule_changes(page):
    new_destiny(page, "Peace")
    assert float(figure(page, "Captures").inner_text()) > 10
    expect(page.locator(".headline")).to_contain_text("leaves the game as it is")
    expect(page.locator(".fairness")).to_contain_text("The game itself is uneven")
    type_rules(page, "protect")
    expect(figure(page, "Captures")).to_have_text("0.0")
    expect(figure(page, "Ties")).to_have_text("100%")
    expect(page.locator(".headline")).to_contain_text("With Peace, the game is fairer.")


def test_the_lab_compares_downloads_and_opens_an_example(page):
    page.goto("/destinies?id=eruption")
    press(page, "Measure")
    page.locator("[data-done] .findings").wait_for(timeout=FIRST_COMPILE_MS)
    expect(page.locator(".findings > div").first).to_contain_text("Eruption")
    expect(page.get_by_text("seed 0")).to_be_hidden()
    page.get_by_text("All the figures").click()
    expect(page.get_by_role("columnheader", name="With a blank destiny")).to_be_visible()
    expect(page.locator(".map")).to_have_count(2)
    report = json.loads(downloaded(page, "JSON"))
    assert report["cascade_depth"] > report["comparison"]["cascade_depth"]
    assert b"Seat 1 wins" in downloaded(page, "CSV")
    example = page.get_by_role("button", name="Widest margin")
    margin = int(example.inner_text().split()[-1])
    example.click()
    expect(page.locator(".ending")).to_be_visible()
    assert max(scores(page)) - min(scores(page)) == margin
    visit(page, "Lab")
    expect(page.locator(".findings")).to_be_visible()
    expect(page.locator(".outdated")).to_have_count(0)
    try_on_top(page, "Destiny", "Mirror")
    expect(page.get_by_text("have changed since these figures")).to_be_visible()


def test_a_knob_is_swept_and_plotted(page):
    page.goto("/lab")
    try_on_top(page, "Destiny", "High Ground")
    section(page, "What does a knob do?")
    expect(page.get_by_text("From and to")).to_be_visible()
    run(page)
    expect(page.locator(".surface tbody tr")).to_have_count(5)
    expect(page.locator(".plot svg")).to_have_count(2)
    expect(page.locator(".findings")).to_contain_text("between 0 and 4")


def test_a_cure_is_applied_in_one_click_and_undone_in_one(page, editor):
    text = "name: Rich\ncell: B2\nrules: |\n  let prize be 15  # why\n  score + prize when card in corners\n"
    path = write(editor.workspace, "destinies/rich.yaml", text)
    page.goto("/destinies?id=rich")
    press(page, "Measure")
    expect(page.locator(".findings")).to_contain_text("blowouts", timeout=FIRST_COMPILE_MS)
    press(page, "Tune the rule's numbers")
    page.locator(".proposal").first.wait_for(timeout=FIRST_COMPILE_MS)
    value = re.search(r"prize 15 → (\d+)", page.locator(".proposal").first.inner_text())[1]
    press(page.locator(".proposal").first, "Apply")
    expect(page.locator(".applied")).to_contain_text("Applied")
    assert f"let prize be {value}  # why" in path.read_text()
    press(page, "Undo")
    expect(page.locator(".applied")).to_have_count(0)
    assert path.read_text() == text


def test_an_idea_is_kept_and_another_is_tried(page, editor):
    page.goto("/destinies")
    press(page, "Give me an idea")
    page.locator(".ideas[data-done]").wait_for(timeout=FIRST_COMPILE_MS)
    cards = page.locator(".idea > svg").evaluate_all("all => all.map(card => card.ariaLabel)")
    texts = [card.split(": ", 1)[1] for card in cards]
    assert len(set(texts)) == 6
    press(page.locator(".idea").nth(1), "Try it")
    expect(page.locator(".panel.destiny")).to_contain_text(texts[1])
    visit(page, "Destinies")
    press(page.locator(".idea").first, "Keep it")
    give_name(page, "Mine")
    expect(page.locator(".printed svg").first).to_have_attribute("aria-label", f"Mine: {texts[0]}")


def test_a_stopped_ranking_claims_only_what_it_played(page):
    page.goto("/lab")
    section(page, "Which destinies are fairest?")
    expect(page.get_by_text("Bots play every destiny")).to_be_visible()
    press(page, "Run")
    expect(page.get_by_text("The fairest destiny comes first")).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_text("Stopped early")).to_be_visible()
    ranking = json.loads(downloaded(page, "JSON"))["ranking"]
    expect(page.locator(".findings")).to_contain_text(f"Only {len(ranking)} of the 24")
    told = page.locator(".surface:has(.findings)").inner_text()
    assert all(str(entry["games"]) in told.replace(",", "") for entry in ranking)


def test_the_game_is_printed_and_a_bundle_is_sent_and_opened(page, editor):
    page.goto("/print")
    assert downloaded(page, "Download the PDF").startswith(b"%PDF")
    section(page, "Pictures")
    assert downloaded(page, "Download this card").startswith(b"\x89PNG")
    section(page, "Tabletop Simulator")
    page.get_by_label("Where the pictures will be").fill("https://example.org/game")
    page.keyboard.press("Enter")
    assert (
        "saved-object.json"
        in zipfile.ZipFile(io.BytesIO(downloaded(page, "Download the folder"))).namelist()
    )

    (editor.workspace / "destinies").mkdir()
    path = editor.workspace / "destinies/gift.yaml"
    path.write_text("name: Gift\ncell: A1\n")
    section(page, "Send to a friend")
    page.get_by_text("Send only some parts").click()
    choose(page, "Destinies", "Gift")
    page.keyboard.press("Escape")
    expect(page.get_by_text("One file holds Gift")).to_be_visible()
    bundle = downloaded(page, "Download the bundle")
    path.write_text("name: Gift\ncell: B1\n")
    section(page, "Open a bundle")
    page.locator("input[type=file]").set_input_files(
        {"name": "gift.zip", "mimeType": "application/zip", "buffer": bundle}
    )
    expect(button(page, "Add to my workspace")).to_be_disabled()
    page.get_by_text("Replace my files").click()
    press(page, "Add to my workspace")
    expect(page.get_by_text("Your workspace has all of this.")).to_be_visible()
    assert "A1" in path.read_text()


def test_a_reference_example_opens_on_the_board(page):
    page.goto("/reference")
    press(
        page.locator(".entry", has_text="protect when defender in corners"), "See it on the board"
    )
    expect(page.locator(".panel.destiny")).to_contain_text("cannot be captured")


def test_a_page_switch_is_not_undone_by_figures_still_coming_in(page):
    page.goto("/destinies?id=eruption")
    figure(page, "Ties")
    for number in range(1, 7):
        type_rules(page, f"cascade fully\nattack + {number}")
        expect(page.locator(".printed")).to_contain_text(f"+{number}")
        button(page, "Play").click()
        expect(page.locator(".table:not(.compact) [data-hand]")).to_have_count(12)
        visit(page, "Destinies")


def test_a_bundle_says_when_it_leaves_out_a_draft_with_mistakes(page):
    page.goto("/destinies?id=eruption")
    type_rules(page, "cascade when")
    more(page, "Print or send")
    section(page, "Send to a friend")
    expect(page.get_by_text("its last saved version is used here")).to_be_visible()
