import errno
import io
import itertools
import json
import os
import random

import pytest
from PIL import Image
from support import command, write

from rulespec import Workspace
from rulespec.content.archives import zipped
from rulespec.content.library import Library
from rulespec.content.pictures import picture_url

MANIFEST = {"bundle.json": b'{"format": 1}'}


def test_a_bundle_carries_all_that_a_variant_needs(tmp_path):
    mine, theirs, picture = tmp_path / "mine", tmp_path / "theirs", io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "PNG")
    write(mine, "art/x.png", picture.getvalue())
    write(
        mine,
        "cards/few.yaml",
        "cards: [{id: x, values: [1, 2, 3, 4], copies: 24, art: art/x.png}]\n",
    )
    write(mine, "destinies/fate.yaml", "cell: A1\nrules: cascade once\n")
    write(mine, "variants/extra.yaml", "rules: wrap board\n")
    write(mine, "variants/night.yaml", "extends: basic\ndeck: few\ndestiny: fate\nwith: [extra]\n")
    older = write(theirs, "destinies/fate.yaml", "cell: B1\n")
    command(
        "export",
        "bundle",
        "--variant",
        "night",
        "--out",
        tmp_path / "night.zip",
        "--workspace",
        mine,
    )

    assert (
        "replaces yours"
        in command("import", tmp_path / "night.zip", "--workspace", theirs, status=1).output
    )
    assert [path for path in theirs.rglob("*") if path.is_file()] == [older]
    command("import", tmp_path / "night.zip", "--workspace", theirs, "--yes")
    assert (
        Workspace(theirs).new_match("night", seed=1).to_yaml()
        == Workspace(mine).new_match("night", seed=1).to_yaml()
    )
    assert (theirs / "art/x.png").read_bytes() == picture.getvalue()


@pytest.mark.parametrize(
    "name",
    [
        "../out.yaml",
        "destinies/../../out.yaml",
        "..\\out.png",
        "art/../../out.png",
        ".rulespec/owner-key",
        "run.py",
    ],
)
def test_a_bundle_cannot_write_outside_its_folders(tmp_path, name):
    bundle = write(
        tmp_path,
        "inner/bad.zip",
        zipped(MANIFEST | {"destinies/fine.yaml": b"cell: A1\n", name: b"cell: A1\n"}),
    )
    assert (
        "cannot hold"
        in command("import", bundle, "--workspace", bundle.parent, "--yes", status=1).output
    )
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [bundle]


def test_a_bundle_that_unpacks_too_large_is_refused(workspace):
    bundle = write(workspace, "big.zip", zipped(MANIFEST | {"art/x.png": bytes(110_000_000)}))
    assert "100 MB" in command("import", bundle, status=1).output


def test_a_bundle_brings_an_edited_variant_and_leaves_the_friends_edited_deck(tmp_path):
    mine, theirs = tmp_path / "mine", tmp_path / "theirs"
    write(mine, "destinies/fate.yaml", "cell: A1\n")
    write(mine, "variants/advanced.yaml", "extends: basic\nrules: wrap board\n")
    deck = write(
        theirs, "cards/standard.yaml", "cards: [{id: x, values: [1, 1, 1, 1], copies: 24}]\n"
    )
    command(
        "export", "bundle", "--destiny", "fate", "--out", tmp_path / "fate.zip", "--workspace", mine
    )
    command("import", tmp_path / "fate.zip", "--workspace", theirs, "--yes")
    assert "wrap board" in (theirs / "variants/advanced.yaml").read_text()
    assert "copies: 24" in deck.read_text()


def deck_with_pictures(folder, count, side):
    noise = random.Random(0)
    for number in range(count):
        picture = io.BytesIO()
        Image.frombytes("RGB", (side, side), noise.randbytes(3 * side * side)).save(
            picture, "PNG", compress_level=0
        )
        write(folder, f"art/{number}.png", picture.getvalue())
    cards = [{"id": f"n{n}", "values": [1, 2, 3, 4], "art": f"art/{n}.png"} for n in range(count)]
    write(folder, "cards/art.yaml", json.dumps({"cards": cards}))


def send(tmp_path, *flags):
    return command(
        "export", "bundle", *flags, "--out", tmp_path / "sent.zip", "--workspace", tmp_path / "mine"
    ).output


def receive(tmp_path, *flags, status=0):
    (tmp_path / "theirs").mkdir(exist_ok=True)
    return command(
        "import",
        tmp_path / "sent.zip",
        "--workspace",
        tmp_path / "theirs",
        "--yes",
        *flags,
        status=status,
    ).output


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_disk_that_fills_half_way_is_left_as_it_was(tmp_path, monkeypatch, step):
    deck_with_pictures(tmp_path / "mine", 48, 4)
    send(tmp_path, "--deck", "art")
    deck = write(
        tmp_path / "theirs", "cards/art.yaml", text := "cards: [{id: x, values: [1, 1, 1, 1]}]\n"
    )
    calls, real = itertools.count(), getattr(os, step)

    def filling(*arguments):
        if next(calls) == 20:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(*arguments)

    monkeypatch.setattr(os, step, filling)
    assert "Nothing was changed" in receive(tmp_path, status=1)
    left = [
        path for path in (tmp_path / "theirs").rglob("*") if path.is_file() and path.name != "lock"
    ]
    assert (left, deck.read_text()) == ([deck], text)


@pytest.mark.slow
def test_many_large_pictures_are_made_to_fit(tmp_path):
    deck_with_pictures(tmp_path / "mine", 240, 198)
    assert "pictures are reduced" in send(tmp_path, "--deck", "art")
    receive(tmp_path)
    assert all(picture_url(tmp_path / "theirs", f"art/{number}.png") for number in range(240))


def test_a_destiny_that_the_sender_took_out_of_the_draft_is_out_for_the_friend(tmp_path):
    write(tmp_path / "mine", "destinies/eruption.yaml", "cell: A1\ndraft: false\n")
    send(tmp_path, "--variant", "advanced")
    receive(tmp_path)
    assert not Library(tmp_path / "theirs").destiny("eruption").in_draft


def test_a_friend_whose_game_would_differ_is_told_and_can_take_the_senders(tmp_path):
    (tmp_path / "mine").mkdir()
    send(tmp_path, "--variant", "advanced")
    write(
        tmp_path / "theirs",
        "cards/standard.yaml",
        "cards: [{id: x, values: [1, 1, 1, 1], copies: 24}]\n",
    )
    write(tmp_path / "theirs", "destinies/extra.yaml", "cell: A1\n")
    told = receive(tmp_path)
    assert "You have changed `cards/standard.yaml`" in told and "left out here: `extra`" in told
    receive(tmp_path, "--exact")
    assert len(Library(tmp_path / "theirs").deck("standard").cards) == 48
