"""From an invitation, through a guest's complaint, to the same match under a mended rule."""

import csv
import io
import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from support import write
from using_the_editor import (
    FIRST_COMPILE_MS,
    PHONE,
    button,
    cell,
    downloaded,
    join,
    new_destiny,
    open_match,
    play,
    press,
    scores,
    section,
    settled,
    type_rules,
    visit,
)

BULLY = "name: Bully\ncell: B4\nrules: attack + 3\n"
MATCH = """
variant: advanced
destiny: bully
hands: {blue: [5-5-5-5, 1-1-1-1], red: [3-3-3-3, 2-2-2-2]}
moves: [play 5-5-5-5 A1, play 3-3-3-3 B1, play 1-1-1-1 E5]
"""


def test_a_guest_is_invited_let_back_in_heard_and_shut_out_again(new_page, editor):
    tiny = "board: {area: 'A1:B2'}\nhands: {2: 1}\ndestiny: none\ndeck: standard\nrules: capture\n"
    write(editor.workspace, "variants/basic.yaml", tiny)
    owner, lost, phone = new_page(), new_page(), new_page(**PHONE)
    owner.goto("/")
    press(owner, "Invite")
    press(owner, "Start sharing")
    link = owner.get_by_label("Invitation link").input_value()
    listener = urlsplit(link)
    assert listener.port != editor.port
    assert phone.request.get(f"http://{listener.netloc}/destinies").status in (403, 404)

    name = "Maria Aparecida dos Santos"
    join(lost, link, name, "blue")
    host = new_page()
    host.goto(editor.address + listener.path)
    host.get_by_label("Your name").fill("Owner")
    press(host, "Join")
    press(host, f"Let {name} back in from another browser")
    press(host, "Start the match")
    host.locator(".table").wait_for()
    phone.goto(link)
    phone.get_by_label("Your name").fill(name)
    press(phone, "Join")
    phone.locator("[data-hand]").wait_for()
    expect(lost.locator("[data-hand]")).to_have_count(0)
    title = phone.locator("header h3").bounding_box()
    assert title["height"] < 40

    play(phone, phone.locator("[data-hand]").get_attribute("data-hand"), "A1")
    expect(phone.get_by_label("A note for the designer")).to_be_in_viewport()
    phone.get_by_label("A note for the designer").fill("=Short\nand sour")
    press(phone, "Send the note")
    expect(phone.get_by_text("Your note is kept")).to_be_in_viewport()
    phone.locator(".beat").first.click()
    expect(phone.get_by_text("Looking back")).to_be_visible()
    press(phone, "Mark this turn")
    expect(phone.get_by_text("Marked for the designer: Play 1.")).to_be_visible()

    expect(owner.locator(".entry")).to_contain_text("This felt unfair.")
    sheet = downloaded(owner, "Download as a sheet").decode("utf-8-sig")
    assert any("=Short\nand sour" in cell for row in csv.reader(io.StringIO(sheet)) for cell in row)
    press(owner, "Play 1")
    expect(owner.get_by_text("Looking back")).to_be_visible()
    expect(owner.locator("[data-cell=A1]")).not_to_contain_class("free")
    expect(owner.locator(".seat[data-color=blue]")).to_contain_text(name)

    press(owner, "Stop sharing")
    expect(owner.get_by_text("Sharing is on")).to_be_hidden()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", listener.port))


def test_a_match_is_played_again_under_an_unsaved_rule_and_taken_over(page, editor):
    write(editor.workspace, "destinies/bully.yaml", BULLY)
    open_match(page, MATCH)
    expect(page.locator(".table")).to_have_attribute("data-moves", "3")
    assert scores(page) == [1, 2]
    page.goto("/destinies?id=bully")
    type_rules(page, "attack + 1")
    settled(page)
    visit(page, "Table")
    expect(page.locator(".table:not(.compact)")).to_have_attribute("data-moves", "3")
    press(page, "What if?")
    finding = page.locator(".panel", has_text="Play 2 is the first to go differently.")
    expect(finding.locator("code")).to_have_text(["attack + 1", "attack + 3"])
    expect(page.locator(".compared")).to_contain_text("Blue 1 · Red 1")
    press(page, "On a turn")
    press(page, "Take over from here")
    expect(page.locator(".table")).to_have_attribute("data-moves", "3")
    assert scores(page) == [2, 1]


def test_the_editor_opens_on_the_match_in_progress_and_lists_the_one_before(new_page, editor):
    write(editor.workspace, "destinies/bully.yaml", BULLY)
    page, later = new_page(), new_page()
    open_match(page, MATCH)
    expect(page.locator(".table")).to_have_attribute("data-moves", "3")
    later.goto("/")
    expect(later.locator(".table")).to_have_attribute("data-moves", "3")
    press(later, "New match")
    press(later, "Start the match")
    expect(later.locator(".table")).to_have_attribute("data-moves", "0")
    expect(button(later, "Hint")).to_be_enabled(timeout=FIRST_COMPILE_MS)
    press(later, "Hint")
    hinted = later.locator("[data-marked]").get_attribute("data-marked")
    press(later, "Play the hint")
    expect(later.locator(".beat").first).to_contain_text(f"on {hinted}")
    press(later, "Open")
    press(later, "Go back to it")
    expect(later.locator(".panel.destiny")).to_contain_text("Bully")


def test_the_workbenchs_board_outlives_a_reload(page):
    new_destiny(page, "Steady")
    section(page, "Lay out cards")
    press(page, "Clear the board")
    cell(page, "E5").click()
    settled(page)
    page.reload()
    expect(page.locator(".table [data-cell].free")).to_have_count(23)
    expect(cell(page, "E5")).not_to_contain_class("free")
