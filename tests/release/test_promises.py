"""What a release offered, and what users stored with it. Add to these tests; never take from them."""

import inspect
import shutil

import pytest
from rulespec.editor.server.remembered_sharing import RememberedSharing, recall
from support import ROOT, command

import rulespec
from rulespec.cli import main
from rulespec.content.games.game import game_of
from rulespec.content.games.versions import game_in, present_version, versions_of
from rulespec.content.library import Library
from rulespec.content.models import Style
from rulespec.content.source import Source
from rulespec.content.store.drafts import Draft
from rulespec.content.store.storage import Storage
from rulespec.tables.diary import by_version
from rulespec.tables.kept_boards import board_path, kept_board
from rulespec.tables.records import table_in_file
from rulespec.tables.rooms import Rooms

STORED = ROOT / "tests/release/stored"
STORED_2 = ROOT / "tests/release/stored-2"
STORED_3 = ROOT / "tests/release/stored-3"
FINAL_SCORES = {"blue": 5, "red": 6}
FINAL_SCORES_2 = {"blue": 3, "red": 5}
FINAL_SCORES_3 = {"blue": 3, "red": 5}
FLAGS = {
    "versions": "--workspace --lang --variant --save --note --since --restore --undo --yes",
    "check": "--workspace --lang --json",
    "test": "--workspace --lang --json",
    "replay": "--workspace --lang --json",
    "simulate": "--workspace --lang --json --variant --destiny --with --deck --set --players --bots --games --seed --jobs --cluster --sweep --rank --even-seats",
    "import": "--workspace --lang --json --id --dry-run --yes --exact --columns --merge",
    "export": "--workspace --lang --out --variant --deck --destiny --with --card --paper --card-size --bleed --crop-marks --no-crop-marks --backs --low-ink --base-url --only-new --dpi --since",
    "translate": "--workspace --lang --write",
    "tune": "--workspace --lang --json --variant --destiny --with --deck --set --players --bots --games --seed --jobs --cluster --seats --knobs --cards --write",
    "suggest": "--workspace --lang --json --count --seed --like",
    "editor": "--workspace --lang --port --no-browser --share --host --public-url",
}


def has_all(thing, names):
    return all(hasattr(thing, name) for name in names.split())


def test_the_public_api():
    assert sorted(rulespec.__all__) == [
        "Event",
        "IllegalMove",
        "Match",
        "Mistake",
        "Move",
        "RulespecError",
        "Workspace",
    ]
    arguments = inspect.signature(rulespec.Workspace().new_match).parameters
    assert {name: argument.default for name, argument in arguments.items()} == {
        "variant": "basic",
        "destiny": None,
        "house_rules": (),
        "deck": None,
        "knobs": None,
        "players": 2,
        "seed": None,
    }
    start = rulespec.Workspace().new_match(seed=7)
    match = start.play(rulespec.Move("play", "caiman", "A1"))
    assert has_all(
        match,
        "legal_moves players to_move finished winners scores hands board destiny offer events moves previous to_yaml to_dict",
    )
    assert has_all(match.view("red"), "board scores hands hand_sizes")
    assert has_all(match.board["A1"], "card owner facing values worth flips age")
    assert has_all(match.board["A1"].card, "id name values colors kind")
    assert has_all(match.destiny, "id name")
    assert has_all(match.events[0], "kind player cell other wave reason")
    with pytest.raises(rulespec.RulespecError) as caught:
        match.play("play caiman A1")
    assert isinstance(caught.value, rulespec.IllegalMove)
    assert has_all(caught.value.mistakes[0], "message is_warning")
    assert has_all(caught.value.mistakes[0].place, "file line column")


@pytest.mark.parametrize(("name", "flags"), FLAGS.items())
def test_the_commands_flags(name, flags):
    assert set(flags.split()) <= {
        flag
        for option in main.commands[name].params
        for flag in (*option.opts, *option.secondary_opts)
    }


def test_a_seed_deals_the_same():
    hand = rulespec.Workspace().new_match(seed=7).hands["blue"]
    assert [card.id for card in hand[:4]] == ["caiman", "thrush", "arapaima", "lion-tamarin"]


def test_a_stored_deck_destiny_and_variant_open():
    assert "1 passed" in command("test", STORED / "destinies", "--workspace", STORED).output
    match = rulespec.Workspace(STORED).new_match("lagoon", seed=11)
    assert [card.id for card in match.hands["blue"]] == [
        "turtle",
        "turtle",
        "tubarão",
        "turtle",
        "turtle",
    ]
    for move in rulespec.Workspace().open_match(STORED / "match.yaml").moves:
        match = match.play(move)
    assert match.scores == FINAL_SCORES


def test_a_saved_match_opens_without_its_workspace(workspace):
    match = rulespec.Workspace().open_match(STORED / "match.yaml")
    assert (match.finished, match.scores) == (True, FINAL_SCORES)


def test_a_stored_bundle_opens(workspace):
    command("import", STORED / "bundle.zip")
    for name in ("cards/reef.yaml", "destinies/tide.yaml", "variants/lagoon.yaml"):
        assert (workspace / name).read_text() == (STORED / name).read_text()


def test_stored_tables_notes_and_drafts_open(workspace):
    shutil.copytree(STORED / "private", workspace / ".rulespec")
    rooms = Rooms(workspace)
    (room,), (playtest,) = rooms.listed(), rooms.store.playtests()
    assert (room.guest("second-token").color, room.talk[0].text) == ("red", "Olá")
    assert room.table.match.scores == rooms.store.table(playtest.id).match.scores == FINAL_SCORES
    assert (playtest.notes[0].rating, playtest.notes[0].text) == (4, "Wet")
    assert rooms.at_one_screen("0123456789abcdef").table.redo().match.scores == FINAL_SCORES
    assert Draft(Storage(workspace), "destiny", "unsaved").text == "cell: A1\nrules: capture when\n"


def test_an_expansion_of_format_2_deals_and_rolls_the_same():
    assert "1 passed" in command("test", STORED_2 / "destinies", "--workspace", STORED_2).output
    match = rulespec.Workspace(STORED_2).new_match("brejo", seed=11)
    assert [card.id for card in match.hands["blue"]] == ["sapo", "ovenbird", "capybara", "sapo"]
    for move in rulespec.Workspace().open_match(STORED_2 / "match.yaml").moves:
        match = match.play(move)
    assert (match.finished, match.scores) == (True, FINAL_SCORES_2)


def test_a_saved_table_of_format_2_opens_with_its_seats(library):
    table = table_in_file(
        library, Source("match.yaml", (STORED_2 / "match.yaml").read_text("utf-8"))
    )
    assert (table.seats, table.shows_score) == ({"blue": "greedy", "red": "person"}, False)
    assert table.match.scores == FINAL_SCORES_2


def test_a_bundle_of_format_2_opens(workspace):
    command("import", STORED_2 / "bundle.zip")
    for name in ("destinies/neblina.yaml", "variants/brejo.yaml", "art/sapo.png"):
        assert (workspace / name).read_bytes() == (STORED_2 / name).read_bytes()
    assert rulespec.Workspace().new_match("brejo", seed=11).hands["blue"][0].id == "sapo"


def test_tables_marks_drafts_and_history_of_format_2_open(workspace):
    shutil.copytree(STORED_2, workspace, dirs_exist_ok=True)
    (workspace / "private").rename(workspace / ".rulespec")
    rooms, storage = Rooms(workspace), Storage(workspace)
    (room,), (playtest,) = rooms.listed(), rooms.store.playtests()
    assert room.guest("second-token").color == "red"
    assert rooms.store.table(playtest.id).match.scores == {"blue": 3, "red": 6}
    assert (playtest.notes[0].text, len(playtest.marks[0].moves)) == ("Wet\nand foggy", 3)
    assert rooms.at_one_screen("0123456789abcdef").table.redo().match.scores == FINAL_SCORES_2
    assert Draft(storage, "destiny", "neblina").text.endswith("# unsaved\n")
    assert kept_board(board_path(storage, "destiny", "neblina", ""))[0].layout["dice"] == [6]
    assert "# a comment" in storage.versions("deck", "marsh")[0].text
    assert [(gone.id, "1d4" in gone.last.text) for gone in storage.deleted("destiny")] == [
        ("gone", True)
    ]


@pytest.fixture
def of_format_3(workspace):
    shutil.copytree(STORED_3, workspace, dirs_exist_ok=True)
    (workspace / "private").rename(workspace / ".rulespec")
    return workspace


def test_a_game_of_format_3_plays_the_same_and_keeps_its_look(of_format_3):
    assert "warning" not in command("check").output
    assert "1 passed" in command("test", "destinies").output
    match = rulespec.Workspace().new_match("serra", seed=14)
    assert [card.id for card in match.hands["blue"]] == ["tortoise", "anta", "bode", "boiuna"]
    for move in rulespec.Workspace().open_match("match.yaml").moves:
        match = match.play(move)
    assert (match.finished, match.scores) == (True, FINAL_SCORES_3)
    deck = Library(of_format_3).deck("serra")
    assert deck.style == Style("full", "art/verso.png", "Equipe da Serra", "Ateliê do Rio")
    assert str(deck.card_with["bode"].note) == "Too strong in a corner?"


def test_a_saved_match_and_a_bundle_of_format_3_open(workspace):
    match = rulespec.Workspace().open_match(STORED_3 / "match.yaml")
    assert (match.finished, match.scores) == (True, FINAL_SCORES_3)
    command("import", STORED_3 / "bundle.zip")
    for name in ("cards/serra.yaml", "cards/art/verso.png", "destinies/garoa.yaml"):
        assert (workspace / name).read_bytes() == (STORED_3 / name).read_bytes()


def test_versions_of_format_3_open_and_a_restoration_can_be_undone(of_format_3):
    def version_now():
        return present_version(game_of(Library(of_format_3), "serra"), versions).name

    versions = first, second = versions_of(of_format_3, "serra")
    assert (first.note, second.note, version_now()) == ("First print", "A stronger tapir", "v1")
    assert "by 2" in game_in(second, "serra").cards["anta"].rules.text
    command("versions", "--variant", "serra", "--undo")
    assert version_now() == "v2"
    command("versions", "--variant", "serra", "--restore", "v1")
    assert version_now() == "v1"


def test_the_diary_drafts_and_sharing_of_format_3_open(of_format_3):
    rooms = Rooms(of_format_3)
    (room,), diary = rooms.listed(), rooms.store.diary()
    assert (room.guest("second-token").color, room.table.match.scores) == ("red", FINAL_SCORES_3)
    grouped = by_version(diary, versions_of(of_format_3, "serra"))
    assert {title: len(some) for title, some in grouped.items()} == {"Version v1": 3}
    notes = {(note.rating, note.text, note.about) for one in diary for note in one.notes}
    assert notes == {(4, "The goat pushes hard", ()), (5, "Quick on paper", ("card/bode",))}
    (unfinished,) = rooms.store.recent_at_one_screen(5)
    assert set(rooms.at_one_screen(unfinished.room).table.featured.cards) == {"bode", "anta"}
    assert "layout: framed" in Draft(Storage(of_format_3), "deck", "serra").text
    assert recall(of_format_3) == RememberedSharing(8607, "https://play.example", True)
