import functools
import json
import re
import shutil
import subprocess

import jsonschema
import pytest
import yaml
from PIL import Image
from referencing import Registry, Resource
from support import ROOT, command, write

needs_poppler = pytest.mark.skipif(
    not shutil.which("pdftotext"), reason="pdftotext is not installed"
)
NAME = "Ação – 1 <b> #x $y"


def deck_of(workspace, size):
    cards = [
        {"id": f"n{n}", "name": f"{NAME}{n}", "values": [6, 9, n % 100, 1]} for n in range(size)
    ]
    write(workspace, "cards/mine.yaml", json.dumps({"cards": cards}))


def tool(*words):
    return subprocess.run(words, capture_output=True, text=True, check=True).stdout


@needs_poppler
@pytest.mark.parametrize(
    ("language", "paper", "size", "words"),
    [
        ("en", "a4", "595", ["Scoreboard", "Explosive", "youngest", "Fair start: Earlier"]),
        ("pt", "letter", "612", ["Placar", "Explosivo", "mais novo"]),
    ],
)
@pytest.mark.slow
def test_the_pdf_is_vector_and_has_the_whole_game(workspace, language, paper, size, words):
    command(
        "export",
        "pdf",
        "--out",
        "game.pdf",
        "--lang",
        language,
        "--paper",
        paper,
        "--with",
        "fair-start",
    )
    text = tool("pdftotext", "game.pdf", "-")
    assert all(word in text for word in words)
    assert re.search(rf"Page size: +{size}", tool("pdfinfo", "game.pdf"))
    assert len(tool("pdfimages", "-list", "game.pdf").splitlines()) == 2


@needs_poppler
def test_names_stay_text_and_long_text_is_flagged_not_cut(workspace):
    write(
        workspace,
        "destinies/long.yaml",
        json.dumps({"name": NAME, "cell": "A1", "text": "word " * 200 + "finale"}),
    )
    told = command("export", "pdf", "--out", "game.pdf", "--destiny", "long").output
    text = " ".join(tool("pdftotext", "game.pdf", "-").split())
    assert "`long` prints at" in told
    assert NAME in text and "finale" in text


def test_one_card_is_a_png(workspace):
    command("export", "png", "--card", "jaguar", "--out", "jaguar.png")
    assert Image.open("jaguar.png").size == (750, 750)


@pytest.mark.parametrize("size", [1, 3, 49, 50, 200])
@pytest.mark.slow
def test_each_tabletop_card_has_its_own_slot_on_a_sheet_that_exists(workspace, size):
    deck_of(workspace, size)
    command(
        "export",
        "tts",
        "--deck",
        "mine",
        "--variant",
        "basic",
        "--out",
        "box",
        "--base-url",
        "https://example.org/a/",
    )
    things = json.loads((workspace / "box/saved-object.json").read_bytes())["ObjectStates"]
    cards = [
        card
        for thing in things
        for card in thing.get("ContainedObjects", [thing])
        if card["Nickname"].startswith(NAME)
    ]
    assert len({card["CardID"] for card in cards}) == size
    opened = functools.cache(Image.open)
    for card in cards:
        number, slot = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(number)]
        across, down = sheet["NumWidth"], sheet["NumHeight"]
        picture = opened(
            workspace / "box" / sheet["FaceURL"].removeprefix("https://example.org/a/")
        )
        assert slot < across * down and max(picture.size) <= 4096
        assert picture.width * down == picture.height * across
        side = picture.width // across
        left, top = slot % across * side, slot // across * side
        assert len(picture.crop((left, top, left + side, top + side)).getcolors(10**6)) > 10
    assert max(len(thing.get("AttachedSnapPoints", ())) for thing in things) >= 24


def test_the_published_schemas_accept_the_shipped_files_in_any_tool(workspace):
    command("export", "schemas", "--out", "schemas")
    schemas = {
        path.name: json.loads(path.read_bytes()) for path in (workspace / "schemas").iterdir()
    }
    registry = Registry().with_resources(
        (name, Resource.from_contents(s)) for name, s in schemas.items()
    )
    for kind, folder in {"deck": "cards", "destiny": "destinies", "variant": "variants"}.items():
        validator = jsonschema.Draft202012Validator(
            schemas[f"{kind}.schema.json"], registry=registry
        )
        assert not validator.is_valid({"nonsense": 1})
        for path in (ROOT / folder).iterdir():
            validator.validate(json.loads(json.dumps(yaml.safe_load(path.read_bytes()))))
