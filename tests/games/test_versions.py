"""A game is kept under a name, compared, reprinted and brought back."""

import json
import subprocess
import zipfile

import pytest
from PIL import Image
from support import command, write

from rulespec import Workspace
from rulespec.content import disk
from rulespec.content.games.versions import move_versions
from rulespec.content.library import Library
from rulespec.content.store.storage import Storage

DECK = """\
name: Backlands
for: backlands
extends: standard
cards:
  - {id: scorpion, name: Scorpion, values: [7, 2, 3, 4], rules: attack + 1}
  - {id: vulture, name: Vulture, values: [1, 2, 3, 4], copies: 3}
  - {id: goat, name: Goat, values: [4, 4, 5, 5], art: art/goat.png}
"""
GAME = "name: Backlands\nextends: advanced\ndeck: backlands\n"
DROUGHT = "name: Drought\nfor: backlands\ncell: B2\nrules: |\n  let bonus be 2\n  attack + bonus\n"
DECK_FILE, GAME_FILE = "cards/backlands.yaml", "variants/backlands.yaml"


def versions(*flags, status=0):
    return command("versions", "--variant", "backlands", *flags, status=status)


def changes(since="v1"):
    found = json.loads(versions("--since", since, "--json").stdout)["changes"]
    return {(one["kind"], one["id"], one["change"]): one["text"] for one in found}


def change(workspace, name, old, new):
    text = (workspace / name).read_text()
    assert old in text
    write(workspace, name, text.replace(old, new))


def paint(workspace, color):
    (workspace / "cards/art").mkdir(exist_ok=True)
    Image.new("RGB", (8, 8), color).save(workspace / "cards/art/goat.png")


def files(workspace):
    every = (p for p in workspace.rglob("*") if p.is_file() and ".rulespec" not in p.parts)
    return {path: path.read_bytes() for path in every if ".replaced-" not in path.name}


def printed(*flags):
    command("export", "pdf", "--variant", "backlands", "--out", "out.pdf", *flags)
    return " ".join(subprocess.check_output(["pdftotext", "out.pdf", "-"], text=True).split())


@pytest.fixture
def game(workspace):
    for name, text in {DECK_FILE: DECK, GAME_FILE: GAME, "destinies/drought.yaml": DROUGHT}.items():
        write(workspace, name, text)
    paint(workspace, "red")
    versions("--save", "v1", "--note", "after Friday")
    return workspace


def rework(game):
    change(game, DECK_FILE, "[7, 2", "[5, 2")
    change(game, DECK_FILE, "copies: 3}", "copies: 1}\n  - {id: jaguar, copies: 0}")
    change(game, "destinies/drought.yaml", "be 2", "be 3")
    write(game, "destinies/flood.yaml", "name: Flood\nfor: backlands\ncell: A1\nrules: protect\n")
    write(game, GAME_FILE, GAME + "with: [kinship]\nhands: {2: 12, 3: 8}\n")
    paint(game, "blue")


def test_versions_are_listed_and_a_name_is_used_once(game):
    before = files(game)
    assert "already a version" in versions("--save", "V1", status=1).output
    assert "a letter or a digit" in versions("--save", "../", status=1).output
    assert files(game) == before
    versions("--save", "Feira de março")
    listed = json.loads(versions("--json").stdout)["versions"]
    assert [(one["name"], one["note"]) for one in listed] == [
        ("v1", "after Friday"),
        ("Feira de março", ""),
    ]
    assert "Did you mean `v1`" in versions("--since", "v1x", status=1).output


def test_what_has_changed_is_told_in_words(game):
    rework(game)
    assert changes() == {
        ("card", "scorpion", "changed"): "Scorpion: blue 7 → 5",
        ("card", "vulture", "changed"): "Vulture: copies 3 → 1",
        ("card", "goat", "changed"): "Goat: another picture",
        ("card", "jaguar", "removed"): "Jaguar: taken out",
        ("destiny", "drought", "changed"): "Drought: bonus 2 → 3",
        ("destiny", "flood", "added"): "Flood: added",
        ("rules", "backlands", "changed"): "Backlands: cards in hand with 4 players 6 → nothing",
        ("rules", "kinship", "added"): "Kinship: added",
    }
    assert "Scorpion: azul 7 → 5" in versions("--since", "v1", "--lang", "pt").output


def test_a_knob_that_the_game_sets_is_a_change_of_its_destiny(game):
    write(game, GAME_FILE, GAME + "set: {bonus: 5}\n")
    assert changes()["destiny", "drought", "changed"] == "Drought: bonus 2 → 5"


def test_comments_layout_notes_and_a_translation_are_no_change(game):
    change(game, DECK_FILE, "rules: attack + 1}", "note: too sharp?,\n     rules: attack +1}  # hm")
    command("translate", "destinies/drought.yaml", "--lang", "pt", "--write")
    assert "ataque" in (game / "destinies/drought.yaml").read_text()
    assert changes() == {}
    text = printed("--only-new")
    assert "Backlands · v1 " in text and "too sharp" not in text


def test_going_back_brings_every_file_back_and_can_be_undone(game):
    first, deal = files(game), Workspace(game).new_match("backlands", seed=3).to_dict()
    rework(game)
    second = files(game)
    versions("--restore", "v1")
    assert files(game) == first and changes() == {}
    assert Workspace(game).new_match("backlands", seed=3).to_dict() == deal
    assert [file.id for file in Storage(game).deleted("destiny")] == ["flood"]
    versions("--undo")
    assert files(game) == second
    versions("--undo", status=1)


def test_a_game_that_no_longer_reads_can_go_back(game):
    write(game, DECK_FILE, "cards: [")
    (game / GAME_FILE).unlink()
    versions("--restore", "v1")
    assert changes() == {}


def test_going_back_asks_about_a_file_that_another_game_uses(game):
    write(game, "variants/other.yaml", "name: Other\nextends: basic\ndeck: backlands\n")
    rework(game)
    before = files(game)
    assert "also used by Other" in versions("--restore", "v1", status=1).output
    assert files(game) == before
    versions("--restore", "v1", "--yes")
    assert changes() == {}


def test_going_back_is_all_or_nothing(game, monkeypatch):
    rework(game)
    before, remove = files(game), disk.remove

    def refusing(path):
        if path.name == "flood.yaml":
            raise OSError(28, "No space left on device")
        remove(path)

    monkeypatch.setattr(disk, "remove", refusing)
    assert "No space left" in versions("--restore", "v1", status=1).output
    assert files(game) == before


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:700] + bytes(60) + data[760:], "damaged"),
        (lambda data: data + bytes(21 * 2**20), "larger than the limit"),
    ],
)
def test_a_damaged_or_oversized_version_changes_nothing(game, damage, cause):
    path = game / "versions/backlands/v1.zip"
    path.write_bytes(damage(path.read_bytes()))
    rework(game)
    before = files(game)
    for flags in (("--restore", "v1", "--yes"), ("--since", "v1")):
        told = versions(*flags, status=1).output
        assert cause in told and "v1.zip" in told
    assert files(game) == before
    versions("--save", "v2")


def test_a_version_cannot_write_outside_the_workspace(game):
    with zipfile.ZipFile(game / "versions/backlands/v1.zip", "a") as archive:
        archive.writestr("../outside.png", (game / "cards/art/goat.png").read_bytes())
    assert "cannot hold" in versions("--restore", "v1", status=1).output


def test_versions_follow_a_game_that_is_renamed(game):
    (game / GAME_FILE).rename(game / "variants/sertao.yaml")
    for name in (DECK_FILE, "destinies/drought.yaml"):
        change(game, name, "for: backlands", "for: sertao")
    move_versions(game, "backlands", "sertao")
    change(game, DECK_FILE, "[7, 2", "[5, 2")
    command("versions", "--variant", "sertao", "--restore", "v1")
    deck = Library(game).deck("backlands")
    assert (deck.made_for.id, deck.card_with["scorpion"].values[0]) == ("sertao", 7)
    assert not (game / GAME_FILE).exists()


@pytest.mark.slow
def test_a_reprint_has_what_changed_and_says_what_to_take_out(game):
    rework(game)
    assert "Backlands · v1+ " in printed("--since", "v1")
    versions("--save", "v2")
    cards, _title, sheet = printed("--since", "v1").partition("Since v1")
    assert cards.count("Backlands · v2") == 4
    assert all(name in cards for name in ("Scorpion", "Goat", "Drought", "Flood"))
    assert not any(
        name in cards for name in ("Vulture", "Tapir", "Eruption", "Scoreboard", "Board")
    )
    assert "Take out: Jaguar (9-3-7-3) and 2 of the 3 copies of Vulture." in sheet
    assert "new printing: Scorpion (was 7-2-3-4, now 5-2-3-4), Goat (4-4-5-5) and the" in sheet
    command("export", "png", "--variant", "backlands", "--since", "v1", "--out", "png")
    assert {path.stem for path in (game / "png").glob("*.png")} == {
        "scorpion", "goat", "destiny-drought", "destiny-flood"
    }  # fmt: skip


@pytest.mark.slow
def test_a_card_that_is_out_of_play_brings_no_marker(game):
    card = "  - {id: wall, values: [1, 1, 1, 1], rules: on place then boost card by 1, copies: 1}\n"
    write(game, DECK_FILE, DECK + card)
    assert "Boost" in printed("--only-new")
    change(game, DECK_FILE, "copies: 1}", "copies: 0}")
    assert "Boost" not in printed("--only-new")
