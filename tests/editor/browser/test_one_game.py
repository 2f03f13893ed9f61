"""What is played, measured, printed and sent is one game."""

import re
import subprocess

from playwright.sync_api import expect
from support import write
from using_the_editor import (
    FIRST_COMPILE_MS,
    PHONE,
    apply_a_quick_cure_for_the_seats,
    button,
    choose,
    describe_card,
    downloaded,
    fill,
    give_name,
    make_any_move,
    more,
    new_card,
    new_expansion,
    open_game,
    press,
    try_on_top,
    type_rules,
    unfold,
    visit,
)

from rulespec.content.games.versions import versions_of
from rulespec.content.library import Library
from rulespec.tables.store import Store


def on_paper(page):
    pdf = downloaded(page, "Download the PDF")
    return " ".join(subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode().split())


def save_version(page, name):
    visit(page, "Home")
    press(page, "Save a version")
    give_name(page, name, "Save the version")
    expect(page.locator(".bar .badge")).to_have_text(name)


def test_an_expansion_goes_through_two_versions(new_page, editor):
    page = new_page(viewport={"width": 1280, "height": 800})
    new_expansion(page, "Sertão")
    new_card(page, "Scorpion")
    describe_card(page, (7, 2, 3, 4), rules="defense + 2")
    unfold(page, "My text and my note")
    fill(page, "Text of my own", "Defends with +2.")
    page.locator(".card-editor").scroll_into_view_if_needed()
    for part in (".code", ".board", ".worth"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)

    visit(page, "Print and share")
    try_on_top(page, "House rules", "Kinship")
    expect(page).to_have_url(re.compile("with=kinship"))
    page.reload()
    press(page, "Keep")
    press(page, "Keep it in this game")
    expect(page.locator(".trial")).to_have_count(0)
    visit(page, "Lab")
    apply_a_quick_cure_for_the_seats(page)
    expect(page.locator(".applied")).to_contain_text("a part of Sertão")
    expect(page.locator(".trial")).to_have_count(0)
    save_version(page, "v1")
    press(page, "Print")
    choose(page, "What to print", "Only what is new")
    page.locator(".swaps").wait_for()
    assert re.search(
        "Defends with [+]2.*Sertão · v1 .*Sertão [+] Kinship [+] Even seats", on_paper(page)
    )

    visit(page, "Home")
    press(page, "Play")
    expect(page.locator(".panel.destiny")).to_contain_text("Sertão + Kinship + Even seats")
    expect(page.locator(".hand [data-peek=scorpion]")).to_be_visible()
    make_any_move(page)
    page.locator("[data-hand]").first.wait_for()
    make_any_move(page)
    press(page, "Add a note")
    page.get_by_label("Notes", exact=True).fill("The scorpion falls too easily")
    press(page, "Keep the note")
    expect(page.get_by_role("dialog")).to_be_hidden()
    visit(page, "Playtests")
    expect(page.locator(".chapter", has_text="Version v1")).to_contain_text("too easily")

    visit(page, "Home")
    press(page.locator(".notice", has_text="too easily"), "Open Scorpion")
    expect(page.locator("[data-notes]")).to_contain_text("too easily")
    type_rules(page, "defense + 3")
    press(page, "Use what the rules say")
    expect(page.locator(".card-editor")).to_contain_text("defends with +3")
    visit(page, "Table")
    expect(page.get_by_text("This match has other rules")).to_be_visible()
    save_version(page, "v2")
    press(page, "Open v2")
    expect(page.get_by_role("dialog")).to_contain_text("Changed since v1")
    press(page, "Print only the changes")
    reprint = on_paper(page)
    assert re.search("defends with [+]3.*Sertão · v2 .*new printing: Scorpion", reprint)
    assert "Jaguar" not in reprint

    visit(page, "Home")
    press(page, "Open v1")
    press(page, "Compare in the lab")
    expect(page.locator("th", has_text="Version v1")).to_be_attached(timeout=FIRST_COMPILE_MS)
    visit(page, "Home")
    press(page, "Open v1")
    page.get_by_text("Go back to this version").click()
    press(page, "Go back")
    expect(page.locator(".bar .badge")).to_have_text("v1")
    assert "+ 2" in Library(editor.workspace).deck("sertão").card_with["scorpion"].rules.text
    press(page, "Undo")
    expect(page.locator(".bar .badge")).to_have_text("v2")


def test_on_a_phone_a_new_destiny_joins_the_open_game_and_nothing_carries_over(new_page, editor):
    write(editor.workspace, "variants/mine.yaml", "name: Mine\nextends: advanced\n")
    page = new_page(**PHONE)
    page.goto("/home?game=folklore&with=kinship")
    expect(page.locator(".trial")).to_contain_text("Kinship")
    open_game(page, "Mine")
    expect(page.locator(".trial")).to_have_count(0)
    press(page, "New destiny")
    give_name(page, "Drought")
    page.get_by_test_id("stExpandSidebarButton").click()
    visit(page, "Home")
    expect(page.get_by_test_id("stSidebarNavLink").first).not_to_be_in_viewport()
    expect(page.locator(".attention")).to_contain_text("Drought has no rules yet")
    press(page, "Save")
    expect(page.locator(".attention")).not_to_contain_text("not saved")
    assert Library(editor.workspace).destiny("drought").made_for.id == "mine"


def test_a_deleted_game_takes_its_versions_and_diary_along(page, editor):
    store = Store(editor.workspace)
    write(editor.workspace, "variants/gone.yaml", "extends: basic\n")
    page.goto("/?game=gone")
    make_any_move(page)
    save_version(page, "First")
    page.goto("/variants?id=gone")
    more(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")
    button(page, "Deleted").wait_for()

    def records(game_id):
        versions = [version.name for version in versions_of(editor.workspace, game_id)]
        return versions, sum(played.ids["variant"] == game_id for played in store.diary())

    assert records("gone") == ([], 0)
    write(editor.workspace, "variants/gone.yaml", "extends: advanced\n")
    page.goto("/variants")
    press(page, "Deleted")
    press(page, "Bring it back")
    expect(page).to_have_url(re.compile("id=gone-2"))
    assert (records("gone"), records("gone-2")) == (([], 0), (["First"], 1))
    assert [folder.name for folder in (editor.workspace / "versions").iterdir()] == ["gone-2"]
