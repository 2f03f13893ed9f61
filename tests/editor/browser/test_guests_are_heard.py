"""What guests say reaches the owner as they meant it, from any phone, while sharing is on."""

import http.client
import json
import re
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from guest import Guest
from playwright.sync_api import expect
from support import write
from using_the_editor import PHONE, button, join, make_any_move, press

SMALL = """\
board: {area: 'A1:E5'}
hands: {2: HAND}
head_start: {2: [30, 0]}
deck: even
rules: "duel: capture when attack > defense"
"""
CELLS = [f"{column}{row}" for row in "12345" for column in "ABCDE" if column + row != "E5"]
AS_IOS_16 = """
delete AbortSignal.any;
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) {
  delete HTMLElement.prototype[name];
}
"""


@pytest.fixture
def owner(new_page):
    return new_page()


def shared_table(owner, editor, hand, destiny="none"):
    """Its link. All its cards are alike, so any deal allows the same moves."""
    cards = "cards: [{id: five, values: [5, 5, 5, 5], copies: 24}]"
    write(editor.workspace, "cards/even.yaml", cards)
    variant = SMALL.replace("HAND", str(hand)) + f"destiny: {destiny}\npool: [one, two, three]\n"
    write(editor.workspace, "variants/basic.yaml", variant)
    for name in ("one", "two", "three"):
        write(editor.workspace, f"destinies/{name}.yaml", "for: basic\ncell: E5\n")
    owner.goto("/")
    press(owner, "Invite")
    link = owner.get_by_label("Invitation link").first
    button(owner, "Start sharing").or_(link).wait_for()
    if not link.count():
        press(owner, "Start sharing")
    return link.input_value()


def visitor(link):
    address = urlsplit(link)
    return Guest(SimpleNamespace(port=address.port), address.path.split("/")[-1])


def seated(guest, name, color):
    guest.send(do="join", name=name)
    guest.send(do="sit", color=color)
    return guest


def host_of(editor, link):
    """The owner, in Red's seat."""
    return seated(Guest(editor, link.split("/")[-1]), "Host", "red")


def move(guest, text):
    guest.look()
    assert not guest.send(do="move", move=text)["wasRefused"]


def begun(new_page, editor, link):
    """Ana's phone in Blue's seat, and the host."""
    phone = new_page(**PHONE)
    join(phone, link, "Ana", "blue")
    host = host_of(editor, link)
    host.send(do="start", bot="greedy")
    return phone, host


def watching(new_page, editor, link):
    """Ana's phone, which watches, and the two who play."""
    players = [seated(visitor(link), "Bia", "blue"), host_of(editor, link)]
    players[1].send(do="start", bot="greedy")
    phone = new_page(**PHONE)
    phone.goto(link)
    phone.get_by_label("Your name").fill("Ana")
    press(phone, "Join")
    return phone, players


def play_out(players, phone, turns):
    for turn in turns:
        move(players[turn % 2], f"play five {CELLS[turn]}")
    expect(phone.locator(".log")).to_contain_text(f"on {CELLS[turns[-1]]}")


def remark_field(phone):
    return phone.locator("[data-form=mark] [name=text]")


def open_mark(owner, remark):
    owner.reload()
    row = owner.locator(".entry", has_text=remark).first.locator(".row", has_text=remark).last
    label = row.get_by_role("button").inner_text()
    row.get_by_role("button").click()
    button(owner, "Back to now").wait_for()
    return label


def test_a_mark_stays_on_the_turn_looked_at_while_others_play(owner, new_page, editor):
    phone, players = watching(new_page, editor, shared_table(owner, editor, 4))
    play_out(players, phone, range(6))
    phone.locator(".beat", has_text="on B1").click()
    button(phone, "Back to now").wait_for()
    remark_field(phone).fill("Too easy")
    play_out(players, phone, [6])
    press(phone, "Mark this turn")
    expect(phone.locator("[data-form=mark] .notice")).to_contain_text(re.compile(r"\b2\b"))
    play_out(players, phone, [7])
    assert open_mark(owner, "Too easy").endswith(" 2")
    expect(owner.locator(".beat.shown")).to_contain_text("B1")


@pytest.fixture
def marked(owner, new_page, editor):
    """A long match that began with a draft, opened at the mark on its second play."""
    phone, players = watching(new_page, editor, shared_table(owner, editor, 12, "draft"))
    for player, destiny in zip(players, ("one", "two"), strict=True):
        move(player, f"remove {destiny}")
    play_out(players, phone, range(2))
    remark_field(phone).fill("Too easy")
    press(phone, "Mark this turn")
    told = phone.locator("[data-form=mark] .notice").inner_text()
    play_out(players, phone, range(2, 24))
    return told, open_mark(owner, "Too easy")


def test_a_marked_turn_opens_at_its_line_with_its_remark(marked, owner):
    expect(owner.locator(".beat.shown")).to_contain_text("B1")
    expect(owner.locator(".beat.shown")).to_be_in_viewport()
    expect(owner.get_by_text("Too easy")).to_be_in_viewport()


def test_turns_have_one_number_whether_or_not_a_draft_came_first(marked, owner):
    press(owner, "What if?")
    expect(owner.get_by_text(re.compile(r"\b24 of 24\b"))).to_be_visible()
    assert [re.findall(r"\d+", text) for text in marked] == [["2"], ["2"]]


def test_a_mark_in_an_abandoned_match_reaches_the_owner(owner, new_page, editor):
    phone, players = watching(new_page, editor, shared_table(owner, editor, 4))
    play_out(players, phone, range(3))
    remark_field(phone).fill("I give up")
    press(phone, "Mark this turn")
    phone.locator("[data-form=mark] .notice").wait_for()
    owner.get_by_text("End the table").first.click()
    press(owner, "Yes, end it for everyone")
    expect(phone.get_by_text("The owner has ended this table.")).to_be_visible()
    owner.reload()
    expect(owner.get_by_text("I give up")).to_be_visible()


def rate(phone, rating, note):
    phone.get_by_role("radio", name=str(rating)).check()
    phone.get_by_label("A note for the designer").fill(note)
    with phone.expect_response("**/send"):
        press(phone, "Send the note")


def test_a_rating_after_an_abandoned_match_leaves_the_one_before_alone(owner, new_page, editor):
    phone, host = begun(new_page, editor, shared_table(owner, editor, 1))
    make_any_move(phone)
    move(host, "play five A5")
    rate(phone, 5, "Lovely")
    press(phone, "Play again")
    make_any_move(phone)
    host.send(do="end")
    expect(phone.get_by_text("The owner has ended this table.")).to_be_visible()
    if button(phone, "Send the note").count():
        rate(phone, 1, "Cut short")
    owner.reload()
    first = owner.locator(".entry", has_text="Lovely")
    expect(first).to_contain_text("Ana 5/5: Lovely")
    expect(first).not_to_contain_text("Cut short")


def test_a_phone_with_ios_16_joins_plays_and_peeks(owner, new_page, editor):
    link = shared_table(owner, editor, 2)
    phone = new_page(**PHONE)
    phone.add_init_script(AS_IOS_16)
    join(phone, link, "Ana", "blue")
    host = host_of(editor, link)
    host.send(do="start", bot="greedy")
    make_any_move(phone)
    move(host, "play five A5")
    expect(phone.locator(".table")).to_have_attribute("data-moves", "2")
    phone.locator("[data-hand] [data-peek]").dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(phone.locator(".peek")).to_be_in_viewport(ratio=1)
    expect(phone.locator(".offline")).to_be_hidden()


def test_a_phone_that_wakes_catches_up_at_once(owner, new_page, editor):
    link = shared_table(owner, editor, 2)
    host, phone = host_of(editor, link), new_page(**PHONE)
    # With no timer left to run out, only the waking can make it ask again.
    phone.add_init_script("""
        AbortSignal.timeout = () => new AbortController().signal;
        const later = setTimeout;
        window.setTimeout = (act, ms, ...rest) => (ms > 10_000 ? 0 : later(act, ms, ...rest));
    """)
    join(phone, link, "Ana", "blue")
    phone.route("**/view?*after*", lambda _route: None)
    with phone.expect_request("**/view?*after*"):
        host.send(do="say", text="Still there?")
    host.send(do="say", text="Your move")
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    expect(phone.get_by_text("Your move")).to_be_visible()


def test_one_nameless_visitor_keeps_no_newcomer_out(owner, editor):
    link = shared_table(owner, editor, 2)
    restless = visitor(link)
    for message in [{"do": "join", "name": ""}, {"do": "step"}] * 310:
        restless.request("POST", f"/t/{restless.invitation}/send", json.dumps(message))
    assert not visitor(link).send(do="join", name="Ana")["wasRefused"]


def test_a_request_begun_before_sharing_stops_is_not_carried_out_after(owner, editor):
    link = shared_table(owner, editor, 2)
    guest, body = seated(visitor(link), "Ana", "blue"), b'{"do": "say", "text": "Too late"}'
    slow = http.client.HTTPConnection("127.0.0.1", guest.editor.port, timeout=60)
    headers = {"Cookie": "; ".join(guest.cookies), "Content-Length": str(len(body))}
    slow.request("POST", f"/t/{guest.invitation}/send", body[:5], headers)
    press(owner, "Stop sharing")
    expect(owner.get_by_text("Sharing is on")).to_be_hidden()
    with suppress(OSError):
        slow.send(body[5:])
        slow.getresponse()
    slow.close()
    assert "Too late" not in host_of(editor, link).look()["html"]
