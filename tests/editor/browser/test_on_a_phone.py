"""A friend who is far away plays on a small phone, through a proxy with HTTPS."""

import re

from guest import Guest
from https_proxy import HttpsProxy
from playwright.sync_api import expect
from support import write
from using_the_editor import PHONE, cell, downloaded, join, moves_made, open_match, press

# What a browser's own bars leave of the screen.
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}, "ignore_https_errors": True}
THUMB = 42
GAME = """\
board: {area: 'A1:G7'}
hands: {2: 24}
deck: even
destiny: high-ground
rules: |
  capture when attack > defense
  face owner
  on turn end when turn = 4 then award match to opponents
"""


def test_a_far_friend_sees_all_taps_twice_and_rates_after_a_restart(new_page, editor):
    write(
        editor.workspace, "cards/even.yaml", "cards: [{id: five, values: [5, 5, 5, 5], copies: 48}]"
    )
    write(editor.workspace, "variants/basic.yaml", GAME)
    owner, phone = new_page(), new_page(**SMALL_PHONE)
    owner.goto("/")
    press(owner, "Invite")
    owner.get_by_text("Friends who are far away").click()
    command = owner.get_by_text("cloudflared tunnel --url").inner_text()
    with HttpsProxy(int(command.rpartition(":")[2])) as proxy:
        owner.get_by_label("The public address").fill(f"127.0.0.1:{proxy.port}")
        press(owner, "Start sharing")
        link = owner.get_by_label("Invitation link").input_value()
        assert link.startswith(f"https://127.0.0.1:{proxy.port}/t/")
        join(phone, link, "Ana", "red")
        expect(phone.get_by_role("img", name="The numbers that touch")).to_be_visible()
        host = Guest(editor, link.split("/")[-1])
        for message in ({"do": "join", "name": "Host"}, {"do": "sit", "color": "blue"}):
            host.send(**message)
        host.send(do="start", bot="greedy")
        host.send(do="move", move="play five A1")

        expect(phone.locator(".turn h3")).to_have_text("Your turn, Red")
        for part in (".board", ".hand", ".seats", ".turn", ".last-move"):
            expect(phone.locator(f".play {part}")).to_be_in_viewport(ratio=1)
        targets = phone.locator(".play :is([data-cell], [data-hand], .button), header .button")
        sides = (
            "all => all.map(one => one.getBoundingClientRect()).flatMap(b => [b.width, b.height])"
        )
        assert min(targets.evaluate_all(sides)) >= THUMB
        phone.locator(".to-destiny").tap()
        expect(phone.get_by_role("dialog")).to_contain_text("attack with +2")
        press(phone, "Close")

        phone.locator("[data-hand]").last.tap()
        for name, told in (("G7", "Captures nothing"), ("B1", "Captures A1")):
            cell(phone, name).tap()
            expect(phone.locator(".preview-words")).to_have_text(re.compile(f"Tap again.* {told}"))
        assert moves_made(phone) == 1
        cell(phone, "B1").tap()
        expect(phone.locator(".last-move")).to_contain_text("on B1 and captures A1")

        editor.restart()
        expect(phone.locator(".offline")).to_be_visible()
        owner.goto("/cards")
        expect(owner.get_by_text("2 guests are waiting")).to_be_visible()
        press(owner, "Let them in")
        expect(phone.locator(".offline")).to_be_hidden()

        host.look()
        host.send(do="move", move="play five A7")
        phone.locator("[data-hand]").first.tap()
        cell(phone, "G1").tap()
        held = []
        phone.route("**/send", lambda route: held.append(route), times=1)
        with phone.expect_request("**/send"):
            cell(phone, "G1").tap()
        phone.get_by_text("Seats").scroll_into_view_if_needed()
        expect(phone.locator(".hand")).not_to_be_in_viewport()
        held[0].continue_()
        expect(phone.get_by_role("heading", name="Blue wins")).to_be_in_viewport(ratio=1)
        expect(phone.locator("[data-form=rate]")).to_be_in_viewport(ratio=1)
        host.look()
        host.send(do="deal")
        expect(phone.locator("[data-form=rate]")).to_be_hidden()
        expect(phone.locator(".board")).to_be_in_viewport(ratio=1)


def test_a_card_is_discarded_only_at_the_second_tap(new_page, editor):
    write(
        editor.workspace, "variants/toll.yaml", "extends: basic\nrules: on place then discard 1\n"
    )
    phone = new_page(**SMALL_PHONE)
    open_match(phone, "variant: toll\nseed: 1", red="Person")
    press(phone, "Show my hand")
    phone.locator("[data-hand]").first.tap()
    cell(phone, "A1").tap()
    cell(phone, "A1").tap()
    first, second = (phone.locator(".hand [data-move]").nth(index) for index in (0, 1))
    meant = second.get_attribute("data-move")
    for card in (first, second):
        card.tap()
        expect(card).to_have_attribute("data-armed", "")
        expect(phone.locator(".preview-words")).to_contain_text("Tap again to discard")
    assert moves_made(phone) == 1
    second.tap()
    expect(phone.locator(".table")).to_have_attribute("data-moves", "2")
    assert meant in downloaded(phone, "Save").decode()
