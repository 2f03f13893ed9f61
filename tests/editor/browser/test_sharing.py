from dataclasses import replace

from playwright.sync_api import expect
from support import write
from using_the_editor import (
    FIRST_COMPILE_MS,
    PHONE,
    button,
    cell,
    choose,
    join,
    make_any_move,
    moves_made,
    open_game,
    press,
    visit,
)

from rulespec.tables.rooms import Rooms

FLAGS = ("--share", "--host", "127.0.0.1")


def play_on(pages, most_moves):
    while moves_made(pages[0]) < most_moves and not pages[0].locator(".ending").count():
        mover = next(page for page in pages if page.locator("[data-move], [data-hand]").count())
        make_any_move(mover)
        for page in pages:
            expect(page.locator(".table")).to_have_attribute("data-moves", str(moves_made(mover)))


def test_three_people_play_an_advanced_match_across_a_restart(new_page, editor):
    pages = owner, phone, third = new_page(), new_page(**PHONE), new_page()
    owner.goto(editor.link)
    open_game(owner, "Advanced match")
    press(owner, "New match")
    owner.get_by_role("dialog").get_by_role("radio", name="3").click()
    expect(owner.get_by_text("Seat 3", exact=True)).to_be_visible()
    for seat in (2, 3):
        choose(owner, f"Who plays seat {seat}", "Person")
    press(owner, "Start the match")
    expect(owner.locator(".offer")).to_be_visible()
    press(owner, "Invite")
    link = owner.get_by_label("Invitation link").input_value()
    expect(owner.locator(".qr svg")).to_be_visible()
    for page, name, color in zip(
        pages, ("Owner", "<b>Phone</b>", "Third"), ("blue", "red", "green"), strict=True
    ):
        join(page, link, name, color)
    phone.get_by_label("Table talk").fill("*tru")
    press(owner, "Start the match")
    expect(phone.locator(".table")).to_be_visible()
    phone.keyboard.type("ce?*")
    press(phone, "Send")
    expect(third.locator(".remark")).to_have_text("<b>Phone</b>: *truce?*")

    play_on(pages, 12)
    log = third.locator(".log").inner_text()
    editor.restart()
    third.reload()
    expect(third.locator(".log")).to_have_text(log, use_inner_text=True)
    play_on(pages, 500)

    phone.get_by_role("radio", name="4").check()
    phone.get_by_label("A note for the designer").fill("Too swingy")
    button(phone, "Send the note").dblclick()
    expect(phone.get_by_text("Your note is kept")).to_be_visible()
    destiny = third.locator(".panel.destiny h4").inner_text().split(" · ")[0]
    owner.goto("/destinies")
    owner.locator(f".tile:has(svg[aria-label^='{destiny}:'])").click()
    expect(owner.locator(".entry")).to_contain_text("<b>Phone</b> 4/5: Too swingy")
    expect(owner.locator(".reading .badge")).to_have_text("These rules")
    expect(owner.get_by_role("columnheader", name="People, 1 match")).to_be_visible(
        timeout=FIRST_COMPILE_MS
    )
    press(owner, "Replay")
    expect(owner.locator(".ending")).to_be_visible()
    visit(owner, "Playtests")
    owner.get_by_text("End the table").click()
    press(owner, "Yes, end it for everyone")
    expect(third.get_by_text("The owner has ended this table.")).to_be_visible()


def test_a_slow_or_lost_connection_loses_no_talk(page, editor):
    page.goto(editor.link)
    press(page, "Invite")
    join(page, page.get_by_label("Invitation link").first.input_value(), "Owner", "blue")
    talk, held = page.get_by_label("Table talk"), []
    page.route("**/send", lambda route: held.append(route))

    def say_and_type_on(said, typed):
        talk.fill(said)
        with page.expect_request("**/send"):
            talk.press("Enter")
        page.keyboard.type(typed)
        return held.pop()

    say_and_type_on("one", "two").continue_()
    expect(page.locator(".remark")).to_have_text("Owner: one")
    expect(talk).to_have_value("two")
    say_and_type_on("three", " four").abort()
    expect(talk).to_have_value("three four")


def begin_against_a_bot(page, editor):
    write(
        editor.workspace,
        "variants/basic.yaml",
        "board: {area: 'A1:B2'}\nhands: {2: 1}\ndestiny: none\ndeck: standard\n",
    )
    page.goto(editor.link)
    press(page, "Invite")
    join(page, page.get_by_label("Invitation link").first.input_value(), "Owner", "blue")
    press(page, "Start the match")
    page.locator("[data-hand]").wait_for()


def test_a_request_that_is_never_answered_blocks_no_move(page, editor):
    begin_against_a_bot(page, editor)
    page.route("**/send", lambda _route: None, times=1)
    page.locator("[data-hand]").click()
    cell(page, "A1").click()
    expect(page.locator(".offline")).to_be_visible()
    expect(page.locator(".ending")).to_be_visible()
    expect(page.locator(".offline")).to_be_hidden()


def test_a_note_being_typed_outlives_the_table(page, editor):
    begin_against_a_bot(page, editor)
    make_any_move(page)
    page.get_by_label("A note for the designer").fill("Half a th")
    rooms = Rooms(editor.workspace)
    rooms.change(page.url.split("/")[-1], lambda room: replace(room, is_ended=True))
    expect(page.get_by_text("The owner has ended this table.")).to_be_visible()
    page.keyboard.type("ought")
    press(page, "Send the note")
    expect(page.get_by_text("Your note is kept")).to_be_visible()
    assert [note.text for note in rooms.store.playtests()[0].notes] == ["Half a thought"]
