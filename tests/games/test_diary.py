"""Every match that a person played is kept, under the version that it was played in."""

import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest
from support import command, match_of, mistakes_of, played_out, write

from rulespec import Workspace
from rulespec.content.games.game import game_of
from rulespec.content.games.versions import versions_of
from rulespec.content.library import Library
from rulespec.engine.match import setup_of
from rulespec.tables import store
from rulespec.tables.diary import by_version, remarks_in, speaks_of
from rulespec.tables.featuring import featured_in
from rulespec.tables.paper_sessions import PaperSession
from rulespec.tables.rooms import Rooms
from rulespec.tables.seats import PERSON
from rulespec.tables.table import lay_table

OWN = "".join(f"  - {{id: n{n}, name: Escorpião {n}, values: [1, 2, 3, {n}]}}\n" for n in range(6))
SESSION = PaperSession(
    "s", "mine", "2026-03-01", "Mine", "v1", "", ["Blue", "Red"], [14, 10], 4, "", []
)


@pytest.fixture
def game(workspace):
    write(workspace, "cards/mine.yaml", f"for: mine\nextends: standard\ncards:\n{OWN}")
    write(workspace, "variants/mine.yaml", "extends: advanced\ndeck: mine\n")
    for name in ("one", "two"):
        write(workspace, f"destinies/{name}.yaml", "for: mine\ncell: A1\nrules: attack + 1\n")
    return workspace


def table_of(workspace, **options):
    match = Workspace(workspace).new_match("mine", seed=1, **options)
    return lay_table(Library(workspace), match, [PERSON, *["greedy"] * (len(match.players) - 1)])


def play_once(rooms, table):
    room = rooms.open_at_one_screen(table)
    move = {"do": "move", "move": str(table.match.legal_moves[0])}
    return rooms.change(room.id, lambda now: now.obeying(move, "blue")).match_id


@pytest.mark.parametrize("players", [2, 3])
def test_own_cards_are_dealt_evenly_and_own_destinies_offered_in_every_deal(game, players):
    featured = featured_in(game_of(Library(game), "mine"), is_drafted=True)
    room = Rooms(game).open_at_one_screen(table_of(game, players=players).featuring(featured))
    for seed in range(5):
        setup = setup_of(Rooms(game).room(room.id).table.dealt_again(seed).match)
        held = Counter(c for c, hand in setup.hands.items() for x in hand if x.id in featured.cards)
        assert list(held.values()) == [6 // players] * players
        assert {"one", "two"} < {destiny.id for destiny in setup.offer}


def test_what_a_person_played_outlives_its_table_and_what_was_only_watched_is_left_out(
    game, monkeypatch
):
    monkeypatch.setattr(store, "KEPT_AT_ONE_SCREEN", 1)
    rooms, table = Rooms(game), table_of(game, destiny="one")
    played = play_once(rooms, table)
    rooms.open_at_one_screen(table)
    rooms.open_at_one_screen(replace(table, match=played_out(table.match)))
    (entry,) = Rooms(game).store.diary()
    assert (entry.id, entry.is_finished) == (played, False)
    assert [seat.player for seat in entry.seats] == ["Person", "Bot"]
    assert len(rooms.store.table(played).match.moves) == 1


def test_matches_and_paper_sessions_go_under_the_version_that_they_were_played_in(game):
    rooms = Rooms(game)

    def played_with(bonus):
        write(game, "destinies/one.yaml", f"for: mine\ncell: A1\nrules: attack + {bonus}\n")
        return play_once(rooms, table_of(game, destiny="one"))

    early, just_before = played_with(9), played_with(1)
    command("versions", "--variant", "mine", "--save", "v1")
    between, in_second = played_with(2), played_with(3)
    command("versions", "--variant", "mine", "--save", "v2")
    rooms.store.save_session(SESSION)
    found = by_version(rooms.store.diary(), versions_of(game, "mine"))
    assert [(title, {one.id for one in some}) for title, some in found.items()] == [
        ("Version v2", {in_second}),
        ("After v1, with changes", {between}),
        ("Version v1", {just_before, "s"}),
        ("Before the first version", {early}),
    ]
    rooms.store.rename_game("mine", "yours")
    assert {one.ids["variant"] for one in rooms.store.diary()} == {"yours"}


def test_a_note_reaches_the_cards_that_it_names(game):
    kept, cards = Rooms(game).store, Library(game).deck("mine").cards
    kept.save_session(
        replace(SESSION, notes="O ESCORPIAO 2 ganhou; antagonista", about=["card/jaguar"])
    )
    (remark,) = remarks_in(kept.diary())
    assert {card.id for card in cards if speaks_of(remark, card)} == {"n2", "jaguar"}
    assert (
        "every player's score"
        in mistakes_of(kept.save_session, replace(SESSION, scores=[1, None]))[0].message
    )


def test_a_card_given_by_its_numbers_has_the_name_of_the_decks_card():
    match = match_of(hands={"blue": ["2-3-8-8/land", "5-5-5-5"], "red": ["1-1-1-1"]})
    assert [(card.id, card.name) for card in match.hands["blue"]] == [
        ("2-3-8-8/land", "Giant Anteater"),
        ("5-5-5-5", "5-5-5-5"),
    ]


def test_a_match_that_an_earlier_release_stored_still_says_who_was_a_person(game):
    rooms = Rooms(game)
    play_once(rooms, table_of(game, destiny="one"))
    older = """json_set(json_remove(summary, '$.is_played'), '$.seats[0].name', NULL)"""
    with closing(sqlite3.connect(rooms.store.path)) as connection, connection:
        connection.execute(f"UPDATE matches SET summary = {older}")
    assert [seat.player for seat in rooms.store.diary()[0].seats] == ["Person", "Bot"]
