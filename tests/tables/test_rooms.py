"""Who may do what in a room, and what the store gives back."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import pytest
from in_process import Clock, small_table
from support import SHIPPED_ONLY, match_of, mistakes_of

from rulespec.content.setup.dealing import SHORT_SEEDS
from rulespec.content.source import Source
from rulespec.engine.match import setup_of
from rulespec.errors import refusal
from rulespec.tables import rooms as rooms_module
from rulespec.tables import store as store_module
from rulespec.tables.playtests import MarkedTurn, Note
from rulespec.tables.records import record_of, table_file, table_from, table_in_file
from rulespec.tables.room import Guest, Room, checked_text, secret_seed
from rulespec.tables.rooms import Rooms
from rulespec.tables.rows import typed
from rulespec.tables.seats import PERSON
from rulespec.tables.store import Store
from rulespec.tables.table import lay_table

BLUE, RED = Guest("blue", "Bia", "blue"), Guest("red", "Caio", "red")


def begun(table=None, name="room", **fields):
    """Each guest's token is their colour. Its match is tied after two moves."""
    fields = {"guests": (BLUE, RED), "is_started": True} | fields
    return Room(name, table or small_table("protect", hand=1), f"{name}-match", **fields)


def played(room, turns=1):
    for _turn in range(turns):
        match = room.table.match
        move = {"do": "move", "move": str(match.legal_moves[0])}
        room = room.obeying(move, match.to_move, match.to_move)
    return room


def settled(room, way):
    return room.obeying({"do": "settle", "way": way}, None)


def why(action, *arguments):
    return mistakes_of(action, *arguments)[0].message


def query(store, statement):
    with closing(sqlite3.connect(store.path)) as database, database:
        return database.execute(statement).fetchall()


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path)


def test_typed_text_is_tidied_and_may_be_as_long_as_its_limit():
    assert checked_text(" a\n\tb\0 👩\u200d🔬 ", 7) == "a b 👩\u200d🔬"
    assert checked_text("a  b\r\nc", 5, keeps_lines=True) == "a b\nc"
    assert "The limit is 2" in why(checked_text, "abc", 2)


def test_a_shared_table_is_dealt_from_a_long_seed_and_one_screen_from_a_short_one():
    seeds = {secret_seed() for _seed in range(50)}
    assert len(seeds) == 50 and all(2**52 <= seed < 2**53 for seed in seeds)
    shared, alone = (
        setup_of(begun(is_shared=is_shared).obeying({"do": "deal"}, None).table.match).seed
        for is_shared in (True, False)
    )
    assert alone < SHORT_SEEDS < shared


def test_a_table_takes_32_people_with_different_names():
    room = begun()
    assert room.joined("blue", "Another name") is room
    assert "has that name" in why(room.joined, "new", "BIA")
    for number in range(30):
        room = room.joined(f"token {number}", f"{number:40}".replace(" ", "x"))
    assert "This table is full" in why(room.joined, "late", "Late")


def test_a_guest_let_back_in_takes_over_their_seat_and_their_moves_once():
    room = played(begun(small_table()), 2).letting_back("Bia", True)
    assert "has that name" in why(room.joined, "new", "Caio")
    room = room.joined("new", "Bia")
    assert (room.guests, room.movers) == ((replace(BLUE, token="new"), RED), ("new", "red"))


def test_a_guest_changes_seats_only_before_the_start_and_moves_only_after_it():
    room = begun(guests=(BLUE,), is_started=False)
    assert room.with_seated(BLUE, "red").free_seats == ["blue"]
    assert "not your turn" in why(played, room)
    assert "Only the owner" in why(replace(room, is_started=True).with_seated, BLUE, "red")
    assert room.with_seat("green", "greedy") is room.with_seat("red", "no bot") is room


def test_redo_and_showing_a_hand_are_for_one_screen_only():
    for is_shared in (True, False):
        room = played(begun(is_shared=is_shared)).undone()
        redone, looked = (room.obeying({"do": word}, None).table for word in ("redo", "look"))
        assert (len(redone.match.moves), looked.looking) == (
            (0, None) if is_shared else (1, "blue")
        )


def test_the_last_move_is_taken_back_only_at_one_screen_and_a_shared_win_anywhere():
    shared, alone = (played(begun(is_shared=is_shared), 2) for is_shared in (True, False))
    assert shared.undone() is shared
    assert (len(alone.undone().table.match.moves), alone.undone().match_id) == (1, alone.match_id)
    unshared = settled(shared, "share").undone()
    assert (unshared.table.is_tie_open, unshared.match_id) == (True, shared.match_id)


@pytest.mark.parametrize("is_restarted", [False, True])
def test_undoing_a_third_playoff_goes_back_to_a_tied_match_under_its_own_id(store, is_restarted):
    ties = [played(begun(), 2)]
    for _playoff in range(2):
        ties.append(played(settled(ties[-1], "playoff"), 2))
    room = settled(ties[-1], "playoff")
    store.save(room)
    back, tie = (store.room("room").undone(), ties[0]) if is_restarted else (room.undone(), ties[2])
    assert (back.match_id, back.tied_matches) == (tie.match_id, tie.tied_matches)
    assert back.table.match.moves == tie.table.match.moves


def test_ending_a_table_adds_a_match_to_rate_only_if_it_was_half_played():
    ended = [played(begun(), turns).ended() for turns in range(3)]
    assert [len(room.guests[0].played) for room in ended] == [0, 1, 1]


def test_the_owner_goes_on_after_a_match_but_not_against_those_in_a_tie():
    three = small_table("protect", hand=1, seats=[PERSON] * 3, head_start={3: [1, 1, 0]})
    green, watcher = Guest("green", "Duda", "green"), Guest("watcher", "Ana")
    tied = played(begun(three, guests=(BLUE, RED, green)), 3)
    askers = [(BLUE, False), (green, True), (watcher, True), (watcher, False)]
    assert [
        [room.may_go_on(*asker) for asker in askers]
        for room in (begun(), tied, settled(tied, "share"))
    ] == [[False] * 4, [True, False, True, False], [True, True, True, False]]


def test_a_table_keeps_its_last_300_remarks_and_no_empty_one():
    room = begun()
    for number in range(301):
        room = room.with_remark(BLUE, str(number))
    assert [remark.text for remark in room.talk] == [str(number) for number in range(1, 301)]
    assert room.with_remark(BLUE, " ") is room
    assert room.with_remark(BLUE, "x" * 500).talk[-1].color == "blue"


def test_a_room_comes_back_from_the_store_as_it_went_in(store):
    room = played(settled(played(begun(version=4), 2), "playoff")).with_remark(RED, "Olá")
    table = replace(room.table, shows_score=False, names={"blue": "Bia"})
    room = replace(room, table=table).letting_back("Caio", True)
    store.save(room)
    back = store.room("room")
    assert replace(back, table=None) == replace(room, table=None)
    assert record_of(back.table) == record_of(table) and not back.table.shows_score
    assert store.room("room", room) is room and store.room("other") is None


def test_a_file_that_says_little_of_its_table_shows_the_score_and_shares_no_win():
    tied = played(begun(), 2).table.match
    table = table_in_file(
        SHIPPED_ONLY, Source("", tied.to_yaml() + "table: {seats: {green: greedy}}")
    )
    assert (table.seats, table.shows_score, table.is_tie_open) == ({}, True, True)
    unfinished = table_file(replace(small_table(), is_win_shared=True))
    assert not table_in_file(SHIPPED_ONLY, Source("", unfinished)).is_win_shared
    assert table_in_file(SHIPPED_ONLY, Source("", tied.to_yaml())).seats == {}
    assert mistakes_of(table_in_file, SHIPPED_ONLY, Source("", "moves: [")) != []


@pytest.mark.parametrize("damage", [{"knobs": {"luck": "3"}}, {"pool": [3]}, {"undone": 0}])
def test_a_record_with_a_field_of_the_wrong_kind_is_damaged(damage):
    record = json.loads(json.dumps(record_of(small_table())))
    assert "damaged" in why(table_from, SHIPPED_ONLY, record | damage)


@pytest.mark.parametrize("damage", [{"played": "one"}, {"name": 3}, {"name": ["a"]}, {"age": 3}])
def test_so_is_a_guest_with_one(damage):
    assert "damaged" in why(typed, Guest, {"token": "a", "name": "b"} | damage)
    assert "damaged" in why(typed, Guest, {"token": "a"})


def test_playtests_are_the_shared_matches_that_were_finished_left_or_spoken_of(store):
    rooms = {
        "finished": played(begun(name="finished"), 2),
        "left": played(begun(name="left")).ended(),
        "marked": begun(name="marked"),
        "noted": begun(name="noted").ended(),
        "live": played(begun(name="live")),
        "never begun": begun(name="never begun").ended(),
        "alone": played(begun(name="alone", is_shared=False), 2),
    }
    for room in rooms.values():
        store.save(room)
    store.save_mark("marked-match", MarkedTurn("Bia", (), "Odd"))
    store.save_note("noted-match", BLUE, 3, "")
    assert [(one.room, one.plays, one.is_finished, one.is_live) for one in store.playtests()] == [
        ("noted", 0, False, False),
        ("marked", 0, False, True),
        ("left", 1, False, False),
        ("finished", 2, True, False),
    ]
    assert [one.room for one in store.recent_at_one_screen(5)] == ["alone"]
    assert "damaged" in why(store.table, "left-match", "live")


def test_a_playtest_keeps_who_won_it_and_under_what_when_its_seats_change_hands(store):
    room = played(begun(small_table("protect", hand=1, head_start={2: [0, 2]})), 2)
    store.save(room)
    store.save(replace(room, guests=()))
    (playtest,) = store.playtests()
    assert [(s.name, s.score, s.win_share, s.had_bot) for s in playtest.seats] == [
        ("Bia", 1, 0, False),
        ("Caio", 3, 1, False),
    ]
    assert playtest.ids == {"variant": "basic", "deck": "small", "destiny": "c3"}
    assert playtest.title.startswith("Basic match")


def test_a_seat_that_only_a_bot_played_has_no_name(store):
    room = played(begun(small_table(hand=1, seats=[PERSON, "greedy"]), guests=(BLUE,)))
    store.save(room.with_played(room.table.play_bot()))
    seats = store.playtests()[0].seats
    assert [(seat.name, seat.had_bot) for seat in seats] == [("Bia", False), (None, False)]


def test_a_destiny_renamed_during_a_match_keeps_its_playtest(store):
    store.save(room := played(begun()))
    store.rename_destiny("c3", "middle")
    store.save(played(room))
    assert store.playtests()[0].ids["destiny"] == "middle"


def test_an_earlier_releases_mark_for_the_same_rules_is_renewed(store):
    for name in ("one", "other"):
        store.save(played(begun(name=name), 2))
    current = store.playtests()[0].rules_version
    for stale in ("0", "z"):
        query(store, f"UPDATE matches SET rules_version = '{stale}' WHERE room = 'one'")
        assert {playtest.rules_version for playtest in store.playtests()} == {current}


def test_a_note_grows_without_repeats_up_to_its_limit_and_keeps_its_rating(store, monkeypatch):
    monkeypatch.setattr(store_module, "LONGEST_NOTES", 11)
    store.save(played(begun(), 2))
    for rating, text in ((2, "Dull"), (4, "Dull"), (None, "Du"), (None, "Wet")):
        store.save_note("room-match", BLUE, rating, text)
    assert "too long" in why(store.save_note, "room-match", BLUE, 1, "x")
    assert store.playtests()[0].notes == [Note("Bia", 4, "Dull\nDu\nWet")]


def test_a_guest_who_rates_again_from_another_browser_counts_once(store):
    store.save(played(begun(), 2))
    store.save_note("room-match", BLUE, 2, "Dull")
    store.save_note("room-match", replace(BLUE, token="new"), 4, "Or not")
    assert store.playtests()[0].notes == [Note("Bia", 4, "Dull\nOr not")]


def test_marks_come_in_the_order_of_play_once_each_and_up_to_a_limit(store, monkeypatch):
    monkeypatch.setattr(store_module, "_MOST_MARKS_IN_A_MATCH", 2)
    store.save(begun())
    early, late = (MarkedTurn("Bia", moves, "Odd") for moves in ((), ("play a A1", "yes")))
    for mark in (late, late, early):
        store.save_mark("room-match", mark)
    assert "at most 2 marks" in why(store.save_mark, "room-match", replace(late, text="More"))
    assert store.playtests()[0].marks == [early, late]


def test_a_store_of_a_later_release_is_refused_and_looking_makes_none(store):
    assert (store.playtests(), store.path.exists()) == ([], False)
    store.save(begun())
    query(store, "PRAGMA user_version = 3")
    assert "a later Rulespec" in why(store.playtests)


def test_at_most_50_tables_are_open_and_an_ended_one_makes_room(tmp_path, monkeypatch):
    assert rooms_module.MOST_OPEN_ROOMS == 50
    monkeypatch.setattr(rooms_module, "MOST_OPEN_ROOMS", 2)
    rooms, table = Rooms(tmp_path), small_table()
    first, second = (rooms.open_to_guests(table) for _room in range(2))
    assert "End one first" in why(rooms.open_to_guests, table)
    rooms.change(first.id, Room.ended)
    for gone in (first.id, "never"):
        assert "has ended" in why(rooms.change, gone, Room.ended)
    third = rooms.open_to_guests(table)
    assert [room.id for room in rooms.listed()] == [second.id, third.id]
    assert not third.is_started and setup_of(third.table.match).seed > SHORT_SEEDS


def test_a_command_for_another_moment_changes_nothing(tmp_path):
    rooms = Rooms(tmp_path)
    room = rooms.open_at_one_screen(replace(small_table(), version=1000))
    for seen in (999, 1001, None):
        assert rooms.change_as_seen(room.id, seen, played) is room
    assert rooms.change_as_seen(room.id, int("1000"), played).version == room.version + 1


def test_a_bot_is_woken_once_for_its_turn_at_a_shared_table_that_is_on(tmp_path, monkeypatch):
    clock, rooms = Clock(monkeypatch), Rooms(tmp_path)
    table = small_table(seats=["greedy", "greedy"])
    rooms.open_at_one_screen(table)
    invitation = rooms.open_to_guests(table).id
    assert clock.due == []
    rooms.change(invitation, lambda room: room.started("greedy"))
    rooms.change(invitation, lambda room: room.joined("a", "Ana"))
    assert len(clock.due) == 1
    clock.tick()
    assert len(rooms.change(invitation, Room.ended).table.match.moves) == len(clock.due) == 1
    clock.tick()
    assert clock.due == []


def test_a_move_that_cannot_be_stored_is_not_made_and_the_bot_tries_again(tmp_path, monkeypatch):
    def fill_the_disk(_room):
        raise refusal("The disk is full.")

    clock, rooms = Clock(monkeypatch), Rooms(tmp_path)
    invitation = rooms.open_to_guests(small_table(seats=["greedy", PERSON])).id
    rooms.change(invitation, lambda room: replace(room, is_started=True))
    with monkeypatch.context() as failing:
        failing.setattr(rooms.store, "save", fill_the_disk)
        clock.tick()
    assert rooms.room(invitation).table.match.moves == ()
    clock.tick()
    assert len(rooms.room(invitation).table.match.moves) == 1


def test_the_limit_on_speed_counts_the_last_minute(tmp_path, monkeypatch):
    rooms, time = Rooms(tmp_path), SimpleNamespace()
    monkeypatch.setattr(rooms_module, "time", time)
    for now, is_too_fast in (
        (1000, False),
        (1030, False),
        (1059.5, True),
        (1060.5, False),
        (1061, True),
    ):
        time.monotonic = lambda now=now: now
        if is_too_fast:
            assert "too fast" in why(rooms.check_rate, "Bia", 2)
        else:
            rooms.check_rate("Bia", 2)


def test_memory_keeps_every_shared_table_and_the_latest_others(tmp_path, monkeypatch):
    monkeypatch.setattr(rooms_module, "_KEPT_IN_MEMORY", 2)
    rooms, table = Rooms(tmp_path), small_table()
    shared = rooms.open_to_guests(table)
    oldest, *latest = (rooms.open_at_one_screen(table) for _room in range(3))
    assert all(rooms.last_seen(room.id) is room for room in (shared, *latest))
    assert rooms.at_one_screen(oldest.id) not in (None, oldest)


def test_a_stored_table_drafts_again_from_the_same_destinies():
    table = lay_table(SHIPPED_ONLY, match_of(variant="advanced", seed=1), [PERSON] * 2)
    table = replace(table, pool=table.pool[:4])
    back = table_from(SHIPPED_ONLY, json.loads(json.dumps(record_of(table))))
    assert [destiny.id for destiny in back.pool] == [destiny.id for destiny in table.pool] != []
