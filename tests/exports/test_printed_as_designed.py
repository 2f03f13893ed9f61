"""Pictures of cards show what their designer wrote and drew."""

import json
import shutil
import struct
import subprocess

import pytest
from PIL import Image, ImageChops, ImageCms
from support import ROOT, command, write

pytestmark = pytest.mark.slow

LICENCE = "creativecommons.org/licenses/by/4.0"


@pytest.fixture
def fair(workspace):
    shutil.copytree(ROOT / "tests/content/samples/fair", workspace, dirs_exist_ok=True)
    return workspace


def picture(deck, card, *flags):
    command("export", "png", "--deck", deck, "--card", card, "--out", "card.png", *flags)
    with Image.open("card.png") as found:
        return found.convert("RGB")


def pictured(**keys):
    card = {"id": "one", "values": [1, 2, 3, 4], "copies": 24} | keys
    write(".", "cards/one.yaml", json.dumps({"cards": [card]}, ensure_ascii=False))
    return picture("one", "one")


def middle(image):
    return image.getpixel((image.width // 2, image.height * 2 // 5))


def test_a_cards_text_keeps_its_lines(fair):
    command("export", "pdf", "--deck", "print", "--variant", "basic", "--out", "game.pdf")
    text = subprocess.check_output(["pdftotext", "-raw", "-l", "1", "game.pdf", "-"], text=True)
    assert "Voar\nAo jogar: compre 1\nEscudo 2\n" in text


def test_white_art_has_the_cards_colour_behind_it(fair):
    Image.new("RGBA", Image.open("cards/art/white.png").size).save("cards/art/clear.png")
    difference = ImageChops.difference(pictured(art="art/white.png"), pictured(art="art/clear.png"))
    assert sum(difference.convert("L").histogram()[60:]) > 10_000


def test_a_sprite_is_enlarged_without_blur(workspace):
    sprite = Image.new("RGB", (16, 16), "red")
    for x in range(0, 16, 2):
        sprite.paste("blue", (x, 0, x + 1, 16))
    sprite.save(workspace / "sprite.png")
    card = pictured(art="sprite.png")
    row = [card.getpixel((x, card.height * 2 // 5)) for x in range(300, 450)]
    assert sum(min(red, blue) > 40 for red, _green, blue in row) < 15


@pytest.mark.parametrize("key", ["text", "name"])
def test_an_emoji_among_words_is_drawn(workspace, key):
    """Two boxes would look the same."""
    fire, water = (pictured(**{key: f"Contra {emoji}"}) for emoji in "🔥💧")
    assert ImageChops.difference(fire, water).getbbox()


@pytest.mark.parametrize("kind", ["png", "pdf"])
def test_tiny_text_is_warned_of_at_its_own_card(fair, kind):
    flags = ("--deck", "print", "--variant", "basic", "--only-new", "--out", "out")
    told = command("export", kind, *flags).output
    (warning,) = (line for line in told.splitlines() if "prints at" in line)
    assert "longtext" in warning and "print.yaml:3:" in warning


def profile(space, connection, tags):
    """The least ICC profile that holds these tags."""
    tags = {b"wtpt": xyz(0.9642, 1, 0.8249)} | tags
    table, body = struct.pack(">I", len(tags)), b""
    for name, data in tags.items():
        table += name + struct.pack(">II", 132 + 12 * len(tags) + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    kind = b"mntr" if space == b"RGB " else b"prtr"
    head = struct.pack(">I4xI", 128 + len(table + body), 0x02100000) + kind + space + connection
    head = (head + bytes(12) + b"acsp").ljust(68, b"\0") + tags[b"wtpt"][8:]
    return head.ljust(128, b"\0") + table + body


def xyz(*numbers):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(65536 * number) for number in numbers))


def display_p3():
    gamma = b"curv\0\0\0\0" + struct.pack(">IH", 1, round(2.2 * 256))
    primaries = {
        b"rXYZ": xyz(0.5151, 0.2412, -0.0011),
        b"gXYZ": xyz(0.2920, 0.6922, 0.0419),
        b"bXYZ": xyz(0.1571, 0.0666, 0.7841),
    }
    return profile(b"RGB ", b"XYZ ", primaries | dict.fromkeys([b"rTRC", b"gTRC", b"bTRC"], gamma))


def press():
    """Any ink prints a dull green."""
    identity = struct.pack(">9i", *(65536 * (at % 4 == 0) for at in range(9)))
    ramp, colors = bytes(range(256)), bytes([255, 128, 128]) + bytes([140, 88, 148]) * 15
    table = b"mft1\0\0\0\0" + bytes([4, 3, 2, 0]) + identity + ramp * 4 + colors + ramp * 3
    return profile(b"CMYK", b"Lab ", {b"A2B0": table})


@pytest.mark.parametrize(
    ("mode", "color", "icc"),
    [("CMYK", (255, 0, 255, 0), press()), ("RGB", (110, 190, 90), display_p3())],
    ids=["CMYK", "Display P3"],
)
def test_a_picture_is_converted_by_its_profile(workspace, mode, color, icc):
    art = Image.new(mode, (400, 400), color)
    art.save("art.jpg", icc_profile=icc, quality=100)
    theirs = str(write(workspace, "art.icc", icc))
    meant = ImageCms.profileToProfile(art, theirs, ImageCms.createProfile("sRGB"), outputMode="RGB")
    assert middle(pictured(art="art.jpg")) == pytest.approx(middle(meant), abs=6)


def test_a_card_that_is_out_of_play_gets_no_picture(workspace):
    cards = "  - {id: kept, values: [1, 2, 3, 4]}\n  - {id: cut, values: [1, 2, 3, 4], copies: 0}\n"
    write(
        workspace,
        "cards/mine.yaml",
        f"extends: standard\ncards:\n{cards}  - {{id: jaguar, copies: 0}}\n",
    )
    command("export", "png", "--deck", "mine", "--variant", "basic", "--only-new", "--out", "out")
    assert [file.name for file in workspace.glob("out/*.png")] == ["kept.png"]


@pytest.mark.parametrize(
    ("flags", "inches"), [((), 55 / 25.4), (("--dpi", 200, "--card-size", 63.5), 2.5)]
)
def test_a_picture_says_how_large_it_prints(workspace, flags, inches):
    card = picture("standard", "jaguar", *flags)
    assert card.width / card.info["dpi"][0] == pytest.approx(inches, abs=0.01)


def test_one_picture_carries_the_credit_for_its_icon(workspace):
    credit = str(picture("standard", "jaguar").info)
    assert "Twemoji" in credit and LICENCE in credit


@pytest.mark.parametrize("language", ["en", "pt"])
def test_the_credit_gives_the_licences_address(fair, language):
    flags = ("--deck", "esta", "--variant", "basic", "--lang", language)
    command("export", "png", *flags, "--out", "out")
    assert LICENCE in (fair / "out/credits.txt").read_text("utf-8")


@pytest.mark.parametrize("faces", [3, 7])
def test_tabletop_simulator_tells_of_a_die_that_it_lacks(fair, faces):
    write(fair, "variants/odd.yaml", f"extends: basic\ndeck: esta\nrules: attack + 1d{faces}\n")
    told = command("export", "tts", "--variant", "odd", "--out", "box").output
    assert f"d{faces}" in told or f"{faces} faces" in told
