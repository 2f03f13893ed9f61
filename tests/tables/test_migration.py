"""What earlier releases stored comes into the one store, and is kept until it has."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from in_process import small_table
from support import ROOT, played_out

from rulespec.engine.match import match_data
from rulespec.tables import migration
from rulespec.tables.rooms import Rooms

TOKEN = "0123456789abcdef"


@pytest.fixture
def private(tmp_path):
    return shutil.copytree(ROOT / "tests/release/stored-2/private", tmp_path / ".rulespec")


def query(private, statement, *values):
    with closing(sqlite3.connect(private / "tables.sqlite3")) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_the_old_files_go_only_once_all_has_come_over(private, monkeypatch):
    def fill_the_disk(*_arguments):
        raise sqlite3.OperationalError("database or disk is full")

    before = query(private, "SELECT * FROM playtests")
    with monkeypatch.context() as failing:
        failing.setattr(migration, "_take_file", fill_the_disk)
        assert "disk is full" in str(Rooms(private.parent).problems[0])
    assert query(private, "SELECT * FROM playtests") == before
    assert query(private, "PRAGMA user_version") == [(1,)]
    assert (private / f"tables/{TOKEN}.json").exists()

    assert Rooms(private.parent).at_one_screen(TOKEN).table.undone
    assert not (private / "tables").exists()
    # An earlier release refuses any number above its own, and says why.
    assert query(private, "PRAGMA user_version") == [(2,)]


def test_what_cannot_be_read_stays_as_it_was_and_is_told(private):
    query(private, "UPDATE playtests SET match = substr(match, 1, 50)")
    (private / "tables/ffffffffffffffff.json").write_text('{"match": ')
    query(private, "UPDATE rooms SET state = '[]'")
    before, rooms, problems = query(private, "SELECT * FROM playtests"), Rooms(private.parent), []
    assert (rooms.listed(), rooms.store.playtests(problems)) == ([], [])
    assert "damaged" in str(rooms.problems[0]) and "damaged" in str(problems[0])
    assert query(private, "SELECT * FROM first_playtests") == before
    assert [path.name for path in (private / "tables").iterdir()] == ["ffffffffffffffff.json"]
    assert rooms.at_one_screen(TOKEN)


@pytest.mark.parametrize(("ending", "is_playoff"), [("", False), (" · Desempate", True)])
def test_a_playoff_is_still_one(private, ending, is_playoff):
    query(private, f"UPDATE playtests SET title = title || '{ending}'")
    assert Rooms(private.parent).store.playtests()[0].is_playoff == is_playoff


def test_tables_at_one_screen_come_over_where_none_was_ever_shared(private):
    (private / "tables.sqlite3").unlink()
    assert [one.room for one in Rooms(private.parent).store.recent_at_one_screen(5)] == [TOKEN]


def test_a_room_comes_over_with_its_people_their_moves_and_its_playtest(private):
    rooms = Rooms(private.parent)
    (room,), (playtest,) = rooms.listed(), rooms.store.playtests()
    assert (room.is_started, room.version, room.table.version) == (True, 13, 9)
    assert (room.movers, room.tied_matches) == (("first-token", "second-token") * 4, ())
    assert [guest.played for guest in room.guests] == [(playtest.id,)] * 2
    assert (playtest.ids["destiny"], playtest.played_at.day) == ("neblina", 26)
    assert [(seat.name, seat.score) for seat in playtest.seats] == [
        ("Blue guest", 3),
        ("Red guest", 6),
    ]
    assert query(private, "SELECT name FROM sqlite_master WHERE name LIKE 'first%'") == []


def test_a_playtest_whose_table_has_gone_comes_over_with_its_seats(private):
    query(private, "DELETE FROM rooms")
    query(private, """UPDATE playtests SET seats = replace(seats, '"Red guest"', 'null')""")
    store = Rooms(private.parent).store
    table = store.table(store.playtests()[0].id)
    assert (table.seats, table.shows_score) == ({"blue": "person", "red": "greedy"}, True)


def test_a_table_at_one_screen_comes_over_ready_to_play_on(private):
    room = Rooms(private.parent).at_one_screen(TOKEN)
    assert (room.is_started, room.table.shows_score) == (True, False)


@pytest.mark.parametrize("is_finished", [True, False])
def test_those_seated_are_taken_to_have_made_moves_that_name_no_one(tmp_path, is_finished):
    private = shutil.copytree(ROOT / "tests/release/stored/private", tmp_path / ".rulespec")
    if not is_finished:
        query(private, "UPDATE rooms SET state = json_remove(state, '$.table.match.moves[#-1]')")
    (room,) = Rooms(tmp_path).listed()
    assert room.movers[:3] == ("first-token", "first-token", "second-token")
    assert len(room.movers) == len(room.table.match.moves)
    assert [guest.played for guest in room.guests] == [(room.match_id,) * is_finished] * 2


def test_a_room_that_was_settling_a_tie_remembers_the_tied_match(private):
    first = "json_extract(state, '$.table.match')"
    changes = f"'$.earlier_id', 'tied', '$.table.settles', {first}"
    query(private, f"UPDATE rooms SET state = json_set(state, {changes})")
    assert Rooms(private.parent).listed()[0].tied_matches == ("tied",)


def test_a_tied_playtest_does_not_come_over_as_a_shared_win(private):
    tied = played_out(small_table("protect", hand=1).match)
    query(private, "DELETE FROM rooms")
    query(private, "UPDATE playtests SET match = ?", json.dumps(match_data(tied)))
    store = Rooms(private.parent).store
    assert store.table(store.playtests()[0].id).is_tie_open
