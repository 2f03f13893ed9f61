"""What shared tables keep, and what they say of who played."""

import sqlite3
from contextlib import closing

import pytest
from support import SHIPPED_ONLY, match_of, played_out

from rulespec.content.models import COLORS
from rulespec.content.source import Source
from rulespec.tables.records import table_file, table_in_file
from rulespec.tables.rooms import Rooms
from rulespec.tables.seats import PERSON
from rulespec.tables.table import lay_table

TYING = {"with": [{"hands": {2: 1, 3: 1}, "rules": "protect"}]}


def room_of(rooms, match):
    """Begun, with a guest in each seat whose token is its colour."""
    invitation = rooms.open_to_guests(lay_table(SHIPPED_ONLY, match, [PERSON] * 4)).id
    for color in match.players:
        rooms.change(invitation, lambda room, c=color: room.joined(c, c))
        rooms.change(invitation, lambda room, c=color: room.with_seated(room.guest(c), c))
    return rooms.change(invitation, lambda room: room.started("greedy"))


def any_move(room):
    match = room.table.match
    return room.obeying(
        {"do": "move", "move": str(match.legal_moves[0])}, match.to_move, match.to_move
    )


def test_a_second_editor_never_writes_its_stale_copy(tmp_path):
    first = Rooms(tmp_path)
    invitation, second = room_of(first, match_of()).id, Rooms(tmp_path)
    for _move in range(10):
        first.change(invitation, any_move)
    second.change(invitation, lambda room: room.with_remark(room.guest("red"), "Hello"))
    room = Rooms(tmp_path).room(invitation)
    assert (len(room.table.match.moves), len(room.talk)) == (10, 1)


def test_nor_over_a_table_at_one_screen(tmp_path):
    first, second = Rooms(tmp_path), Rooms(tmp_path)
    room = first.open_at_one_screen(lay_table(SHIPPED_ONLY, match_of(), [PERSON] * 2))
    stale = second.at_one_screen(room.id)
    first.change(room.id, any_move)
    second.change_as_seen(room.id, stale.table.version, lambda room: room.dealt_again(1))
    for rooms in (second, Rooms(tmp_path)):
        assert len(rooms.at_one_screen(room.id).table.match.moves) == 1


@pytest.mark.parametrize("key", ["guests", "talk", "table", "seats", "name", "version", "hands"])
def test_a_damaged_row_takes_no_other_with_it(tmp_path, key):
    rooms = Rooms(tmp_path)
    damaged, whole = (room_of(rooms, match_of()).id for _room in range(2))
    with closing(sqlite3.connect(rooms.store.path)) as database, database:
        for table, column, owner in (("rooms", "state", "id"), ("matches", "record", "room")):
            database.execute(
                f"UPDATE {table} SET {column} = replace({column}, ?, ?) WHERE {owner} = ?",
                (f'"{key}"', f'"{key}z"', damaged),
            )
    rooms = Rooms(tmp_path)
    assert [room.id for room in rooms.listed()] == [whole]
    assert damaged in str(rooms.problems[0])


def test_a_destiny_called_like_a_playoff_is_none(tmp_path):
    rooms, destiny = Rooms(tmp_path), {"name": "Desempate", "cell": "C3"}
    room = room_of(rooms, match_of(destiny=destiny, **TYING))
    for _move in range(2):
        rooms.change(room.id, any_move)
    assert [playtest.is_playoff for playtest in rooms.store.playtests()] == [False]


def test_only_those_in_a_tie_settle_it(tmp_path):
    rooms = Rooms(tmp_path)
    layer = TYING["with"][0] | {"head_start": {3: [1, 1, 0]}}
    room = room_of(rooms, match_of(players=COLORS[:3], **{"with": [layer]}))
    for _move in range(3):
        room = rooms.change(room.id, any_move)
    assert [guest.color for guest in room.guests if room.may_go_on(guest, False)] == ["blue", "red"]


def tied_playoff():
    rules = {
        "hands": {2: 1},
        "rules": "protect",
        "playoff": {"board": {"area": "B2:C3"}, "hands": {2: 2}},
    }
    table = lay_table(
        SHIPPED_ONLY, played_out(match_of(**{"with": [rules]})), [PERSON, "search-hard"]
    )
    table = table.settled("playoff")
    return table.changed(match=played_out(table.match))


def test_a_rematch_after_a_tied_playoff_is_on_the_whole_board():
    rematch = tied_playoff().settled("rematch")
    assert (len(rematch.match.legal_moves), rematch.is_playoff) == (24, False)


def test_a_saved_match_keeps_its_seats_its_shared_win_and_being_a_playoff():
    opened = table_in_file(SHIPPED_ONLY, Source("", table_file(tied_playoff().settled("share"))))
    assert (opened.seats, opened.is_win_shared, opened.is_playoff) == (
        {"blue": PERSON, "red": "search-hard"},
        True,
        True,
    )


def test_a_guest_whom_a_bot_relieved_is_on_record_and_a_latecomer_is_not(tmp_path):
    rooms = Rooms(tmp_path)
    room = room_of(rooms, match_of(**{"with": [{"hands": {2: 2}}]}))
    for _move in range(3):
        room = any_move(room)
    room = room.with_seat("red", "greedy")
    room = room.with_played(room.table.play_bot())
    rooms.store.save(room)
    assert [(seat.name, seat.had_bot) for seat in rooms.store.playtests()[0].seats] == [
        ("blue", False),
        ("red", True),
    ]
    room = room.with_seat("red", PERSON).joined("late", "Late")
    room = room.with_seated(room.guest("late"), "red")
    assert [guest.played for guest in room.guests] == [(room.match_id,), (room.match_id,), ()]
