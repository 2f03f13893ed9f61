import io

import pytest
from PIL import Image
from support import command, write

from rulespec import Workspace
from rulespec.content.archives import zipped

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
