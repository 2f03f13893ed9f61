"""What each person at a shared table is shown, and what their buttons do."""

import asyncio
import html
import json
import re
import sqlite3
from contextlib import closing

import pytest
from in_process import Clock, Editor, Guest, small_table
from rulespec.editor.server.guests import commands, routes

from rulespec.tables.seats import PERSON


class Party:
    """Ana owns the table, and Bia and Caio have joined it too."""

    def __init__(self, workspace, table):
        self.editor = Editor(workspace)
        self.invitation = self.editor.site.rooms.open_to_guests(table).id
        self.ana, self.bia, self.caio = (self.browser() for _person in range(3))
        self.ana.become_owner()
        for guest, name in ((self.ana, "Ana"), (self.bia, "Bia"), (self.caio, "Caio")):
            guest.send(do="join", name=name)

    def browser(self):
        return Guest(self.editor, self.invitation)

    @property
    def room(self):
        return self.editor.site.rooms.room(self.invitation)

    def send(self, guest, **message):
        return guest.send(at=self.room.table.version, **message)

    def start(self):
        self.bia.send(do="sit", color="blue")
        self.caio.send(do="sit", color="red")
        self.ana.send(do="start", bot="greedy")
        return self

    def play(self, turns, pick=0):
        for _turn in range(turns):
            match = self.room.table.match
            mover = self.bia if match.to_move == "blue" else self.caio
            self.send(mover, do="move", move=str(match.legal_moves[pick]))
        return self

    def marks(self):
        return [mark for one in self.editor.store.playtests() for mark in one.marks]


@pytest.fixture
def party(tmp_path, monkeypatch):
    Clock(monkeypatch)
    return Party(tmp_path, small_table("protect", hand=1))


def words(view):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", view["html"])).split())


def buttons(view):
    """What each one that can be pressed sends, by its label."""
    found = re.findall(r'<button [^>]*data-send="([^"]*)"([^>]*)>([^<]+)</button>', view["html"])
    return {
        label: json.loads(html.unescape(message))
        for message, rest, label in found
        if "disabled" not in rest
    }


def seat(view, color):
    return {"html": re.search(rf'data-seat="{color}">(.*?</div>.*?)</div>', view["html"])[1]}


def test_a_stranger_is_asked_for_a_name_and_can_do_nothing_without_one(party):
    stranger = party.browser()
    assert "You are invited to play" in words(stranger.look())
    for message in ({"do": "sit", "color": "blue"}, {"do": "join", "name": " "}):
        view = stranger.send(**message)
        assert view["wasRefused"] and "Type your name first." in words(view)
    assert (stranger.cookies, len(party.room.guests)) == ([], 3)
    assert "Type your name first." not in words(party.browser().look())
    party.start()
    assert "You are invited to play" in words(stranger.look())


def test_joining_gives_one_cookie_for_this_table_that_no_script_reads(party):
    guest, path = party.browser(), f"/t/{party.invitation}"
    answers = [
        guest.request("POST", f"{path}/send", '{"do": "join", "name": "Duda"}') for _ in "12"
    ]
    first, second = (answer.getheader("Set-Cookie") for answer in answers)
    assert "HttpOnly" in first and f"Path={path};" in first and "Secure" not in first
    assert (second, [one.name for one in party.room.guests][3:]) == (None, ["Duda"])
    assert not guest.send(do="join", name="Duda")["wasRefused"]


def test_the_lobby_tells_who_sits_and_who_watches(party):
    party.bia.send(do="sit", color="blue")
    view = party.caio.look()
    assert (words(seat(view, "blue")), words(seat(view, "red"))) == (
        "Blue Bia",
        "Red Free seat Sit as red",
    )
    assert "Watching: Ana and Caio" in words(view) and "Caio · watching" in words(view)
    assert "The table's owner starts the match." in words(view)
    assert list(buttons(view)) == ["Sit as red"] == list(buttons(party.bia.look()))
    assert "Bia · blue" in words(party.bia.view)


def test_the_owner_chooses_among_the_bots_for_the_empty_seats(party):
    options = re.findall(r'<option value="([^"]*)"( selected)?', party.ana.look()["html"])
    assert {bot: bool(is_chosen) for bot, is_chosen in options} == {
        bot: bot == "greedy"
        for bot in ("random", "greedy", "search-easy", "skilled", "search", "search-hard")
    }
    party.bia.send(do="sit", color="blue")
    assert words(seat(party.ana.send(do="start", bot="random"), "red")).startswith("Red Random bot")


def test_the_owner_frees_a_seat_and_then_may_give_it_to_a_bot(party):
    assert buttons(seat(party.ana.look(), "red")).keys() == {"Sit as red"}
    party.start().ana.send(**buttons(seat(party.ana.look(), "red"))["Free the seat"])
    assert buttons(party.bia.look()) == {}
    assert list(buttons(party.caio.look())) == ["Sit as red"]
    (giving,) = buttons(seat(party.ana.look(), "red")).values()
    party.ana.send(**giving)
    assert party.room.table.seats == {"blue": PERSON, "red": "greedy"}


def test_the_owner_lets_a_guest_back_in_or_thinks_better_of_it(party):
    letting = "Let Bia back in from another browser"
    offered = buttons(party.ana.look())
    assert letting in offered and letting.replace("Bia", "Ana") not in offered
    cancelling = buttons(party.ana.send(**offered[letting]))[
        "Waiting for Bia to join again. Cancel"
    ]
    party.ana.send(**cancelling)
    assert party.browser().send(do="join", name="Bia")["wasRefused"]
    party.ana.send(**offered[letting])
    assert not party.browser().send(do="join", name="bia")["wasRefused"]
    assert "You are invited to play" in words(party.bia.look())


@pytest.mark.parametrize("command", ["start", "seat", "undo", "end", "let back"])
def test_a_guest_is_refused_the_owners_commands(party, command):
    assert "Only the table's owner" in words(party.bia.send(do=command))


def test_only_the_owner_is_offered_undo_and_only_while_it_does_something(party):
    assert "Undo" not in buttons(party.start().ana.look())
    assert "Undo" in buttons(party.play(1).ana.look())
    assert "Undo" not in buttons(party.bia.look())
    assert "Undo" not in buttons(party.play(1).ana.look())


def test_those_who_may_not_go_on_are_told_why(party):
    watcher = party.start().browser()
    watcher.send(do="join", name="Duda")
    assert "only after the match" in words(party.send(party.bia, do="deal"))
    party.play(2)
    view = party.send(watcher, do="settle", way="share")
    assert view["wasRefused"] and "Share the win" not in buttons(view)
    assert not party.send(party.bia, **buttons(party.bia.look())["Share the win"])["wasRefused"]
    assert "Only a player can do that" in words(party.send(watcher, do="deal"))


def test_talk_reaches_everyone_and_a_refusal_is_shown_once_to_its_sender(party):
    party.bia.send(do="say", text="Good <luck>")
    assert "Bia : Good <luck>" in words(party.caio.look())
    party.start()
    refusal = "Only the table's owner"
    assert words(party.bia.send(do="end")).count(refusal) == 1
    assert refusal not in words(party.caio.look())
    assert refusal not in words(party.bia.send(do="say", text="Sorry"))


def test_one_guests_flood_of_messages_stops_no_one_else(party, monkeypatch):
    monkeypatch.setattr(commands, "MOST_MESSAGES_A_MINUTE", 2)
    refused = [party.bia.send(do="step")["wasRefused"] for _message in range(3)]
    assert (refused, party.caio.send(do="step")["wasRefused"]) == ([False, False, True], False)


def test_a_mark_is_for_the_turn_in_view_and_is_answered_beside_its_form(party):
    party.start().play(2)
    for moment in (0, 1):
        party.send(party.bia, do="step", to=[moment, 0])
        view = party.send(party.bia, do="mark", text="")
    assert [(mark.label, mark.text) for mark in party.marks()] == [
        ("Before the first play", "This felt unfair."),
        ("Play 1", "This felt unfair."),
    ]
    answer = "Marked for the designer: Play 1."
    assert view["html"].count(answer) == 1
    assert answer in re.search(r'data-form="mark".*?</form>', view["html"])[0]


def test_a_mark_is_refused_once_another_card_was_played_in_its_turn(tmp_path):
    party = Party(tmp_path, small_table()).start().play(1)
    party.caio.look()
    about, (move,) = party.caio.about("mark"), party.room.table.match.moves
    party.send(party.ana, do="undo")
    other = next(m for m in party.room.table.match.legal_moves if m.cell == move.cell and m != move)
    party.send(party.bia, do="move", move=str(other))
    assert "has been taken back" in words(party.caio.send(do="mark", text="Odd", about=about))
    assert party.marks() == []


def test_looking_back_ends_when_that_turn_is_taken_back(party):
    party.send(party.start().play(1).caio, do="step", to=[1, 0])
    party.send(party.ana, do="undo")
    party.caio.look()
    assert "Your turn, Red" in words(party.play(1).caio.look())


def test_the_name_of_a_turn_does_not_tell_which_card_went_face_down(tmp_path):
    party, names = Party(tmp_path, small_table("on place then hide card")).start(), set()
    for card in party.room.table.match.hands["blue"]:
        party.send(party.bia, do="move", move=f"play {card.id} A1")
        party.caio.look()
        names.add(party.caio.about("mark"))
        party.send(party.ana, do="undo")
    assert len(names) == 1


def test_a_mark_about_no_turn_of_this_table_is_refused(party):
    match_id = party.start().room.match_id
    for about in ("elsewhere 0 0", match_id, f"{match_id} x 0", f"{match_id} 7 0"):
        assert party.bia.send(do="mark", text="Odd", about=about)["wasRefused"]
    assert party.marks() == []


def test_the_rating_is_offered_to_players_and_folds_away_in_the_next_match(party):
    def is_unfolded(guest):
        before, form, _after = guest.look()["html"].partition('data-form="rate"')
        return '<details class="panel rating">' not in before if form else None

    assert is_unfolded(party.start().bia) is None
    assert (is_unfolded(party.play(2).bia), is_unfolded(party.ana)) == (True, None)
    assert re.findall(r'name="rating" value="(\d)"', party.bia.view["html"]) == list("12345")
    assert party.ana.send(do="rate", text="", rating="5")["wasRefused"]
    party.send(party.bia, do="settle", way="rematch")
    assert is_unfolded(party.bia) is False
    second = party.play(2).room.match_id
    assert is_unfolded(party.bia) and party.bia.about("rate") == second
    view = party.bia.send(do="rate", text="Two\nlines", rating="5")
    assert words(view).count("Thank you.") == 1
    assert [
        (one.id, n.rating, n.text) for one in party.editor.store.playtests() for n in one.notes
    ] == [(second, 5, "Two\nlines")]


def test_a_note_may_be_2000_characters_long(party):
    party.start().play(2)
    refused = [party.bia.send(do="rate", text="x" * size)["wasRefused"] for size in (2001, 2000)]
    assert refused == [True, False]


def test_an_ended_table_says_so_and_still_takes_its_players_ratings(party):
    party.start().play(1).ana.send(do="end")
    for guest, has_played in ((party.bia, True), (party.ana, False), (party.browser(), False)):
        assert guest.look()["isEnded"] and "has ended this table" in words(guest.view)
        assert bool(guest.about("rate")) == has_played
    assert words(party.bia.send(do="rate", text="", rating="1")).count("Thank you.") == 1
    assert words(party.bia.send(do="say", text="Bye")).count("has ended this table") == 2


@pytest.mark.parametrize(
    ("query", "accepted", "language", "other"),
    [("", "pt-BR", "pt", "en"), ("?lang=en", "pt-BR", "en", "pt"), ("?lang=xx", "en", "en", "pt")],
)
def test_a_page_is_in_the_language_asked_for_and_links_to_the_other(
    party, query, accepted, language, other
):
    page, view = (
        party.bia.request(
            "GET", f"/t/{party.invitation}{part}{query}", **{"Accept-Language": accepted}
        )
        for part in ("", "/view")
    )
    assert f'<html lang="{language}">' in page.text
    assert re.findall(r"\?lang=(\w+)", view.text) == [other]
    assert page.getheader("Cache-Control") == view.getheader("Cache-Control") == "no-store"


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("assets/style", "text/css"),
        ("assets/script", "text/javascript"),
        ("assets/font-bold", ""),
        ("icons/1f406", "image/svg+xml"),
    ],
)
def test_a_guest_gets_what_the_page_needs(party, path, kind):
    answer = party.browser().request("GET", f"/t/{path}")
    assert answer.status == 200 and answer.getheader("Content-Type").startswith(kind)


def test_what_is_no_shared_table_is_not_found_and_a_damaged_one_is_unavailable(party):
    alone = party.editor.site.rooms.open_at_one_screen(small_table()).id
    missing = [alone, "nothing", "assets/a", "assets/tt", "icons/0"]
    assert {party.bia.request("GET", f"/t/{path}").status for path in missing} == {404}
    with closing(sqlite3.connect(party.editor.store.path)) as database, database:
        database.execute("UPDATE rooms SET state = '', version = version + 1")
    assert party.bia.request("GET", f"/t/{party.invitation}").status == 503


def test_a_later_view_has_a_later_stamp_until_the_server_restarts(party):
    first, second = (party.bia.look()["stamp"] for _look in range(2))
    party.editor.restart()
    assert first[0] == second[0] != party.bia.look()["stamp"][0] and first[1] < second[1]


def answer_to_a_wait(party, meanwhile):
    async def wait():
        address = f"/t/{party.invitation}/view?after={party.room.version}"
        waiting = asyncio.create_task(party.editor.answer("GET", address, "", {}))
        assert not (await asyncio.wait([waiting], timeout=0.2))[0]
        meanwhile()
        return await asyncio.wait_for(waiting, 10)

    return asyncio.run(wait())


def test_a_waiting_browser_is_answered_when_the_table_changes_or_the_server_stops(
    party, monkeypatch
):
    monkeypatch.setattr(routes, "_LOOKING_SECONDS", 20)
    rooms, version = party.editor.site.rooms, party.room.version
    answer = answer_to_a_wait(party, lambda: rooms.change(party.invitation, lambda r: r.ended()))
    assert json.loads(answer.text)["version"] == version + 1
    assert answer_to_a_wait(party, rooms.close).status == 503
    assert not rooms.listeners[party.invitation]


def test_a_waiting_browser_hears_of_a_change_made_by_another_editor(party, monkeypatch):
    monkeypatch.setattr(routes, "_LOOKING_SECONDS", 1)
    other = Editor(party.editor.workspace).site.rooms
    answer = answer_to_a_wait(party, lambda: other.change(party.invitation, lambda r: r.ended()))
    assert json.loads(answer.text)["isEnded"]
