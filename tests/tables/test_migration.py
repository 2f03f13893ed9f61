"""What earlier releases stored comes into the one store, and is kept until it has."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from support import ROOT

from rulespec.tables import migration
from rulespec.tables.rooms import Rooms

TOKEN = "0123456789abcdef"


@pytest.fixture
def private(tmp_path):
    return shutil.copytree(ROOT / "tests/release/stored-2/private", tmp_path / ".rulespec")


def query(private, statement):
    with closing(sqlite3.connect(private / "tables.sqlite3")) as connection, connection:
        return connection.execute(statement).fetchall()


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
