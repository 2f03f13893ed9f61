"""The printed game says what was chosen, in the reader's language."""

import json
import re
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image
from support import SHIPPED_ONLY, command, english_in, write

from rulespec.content.models import Card, Category, Words
from rulespec.drawing.cards import draw_printed_card, fit_ability, standalone

pytestmark = pytest.mark.slow


def printed(*flags):
    told = command("export", "pdf", "--out", "game.pdf", *flags).output
    return " ".join(
        subprocess.check_output(["pdftotext", "game.pdf", "-"], text=True).split()
    ), told


def test_only_what_is_new_with_its_abilities_and_its_credit(workspace):
    text, told = printed("--variant", "folklore", "--only-new")
    assert all(
        words in text for words in ("Curupira", "diagonally instead", "Full Moon", "Twemoji")
    )
    assert not any(words in text for words in ("Jaguar", "Eruption", "Scoreboard"))
    assert "prints at" not in told


@pytest.mark.parametrize("variant", ["advanced", "folklore", "biomes", "triple-triad-elements"])
def test_a_portuguese_kit_has_no_english(workspace, variant):
    house_rules = [f"--with={name}" for name in ("dice", "fog", "fair-start")] * (
        variant == "advanced"
    )
    assert not english_in(printed("--variant", variant, "--lang", "pt", *house_rules)[0])


def test_text_names_its_knobs_and_stale_text_is_warned_of(workspace):
    write(
        workspace,
        "variants/more.yaml",
        "text: Corners get +{bonus}.\nrules: |\n  let bonus be 2\n  attack + bonus when card in corners\n",
    )
    write(workspace, "variants/mine.yaml", "extends: quick\nwith: [more]\nset: {bonus: 7}\n")
    assert "Corners get +7." in printed("--variant", "mine")[0]
    path = workspace / "variants/more.yaml"
    path.write_text(path.read_text().replace("{bonus}", "2"))
    assert "may be out of date" in printed("--variant", "mine")[1]


def test_the_kit_asks_for_a_die_a_pile_and_markers(workspace):
    write(
        workspace,
        "variants/mine.yaml",
        "extends: quick\nrules: |\n  counter ash on cells\n  on capture then add 1d8 ash to defender, draw 1\n",
    )
    text = printed("--variant", "mine")[0]
    assert re.search("8 faces|d8", text) and "pile" in text and text.count("ash") > 5


def test_pictures_for_print_on_demand(workspace):
    size = ("--card-size", 63.5, "--bleed", 3.175, "--dpi", 300)
    command(
        "export", "png", "--variant", "folklore", "--only-new", "--backs", "--out", "cards", *size
    )
    pictures = list(workspace.glob("cards/**/*.png"))
    assert {Image.open(path).size for path in pictures} == {(825, 825)}
    assert len(pictures) == 16 + 8 + 2


def test_tabletop_simulator_describes_each_card(workspace):
    command("export", "tts", "--variant", "folklore", "--only-new", "--out", "box")
    things = json.loads((workspace / "box/saved-object.json").read_bytes())["ObjectStates"]
    described = {
        card["Nickname"]: card.get("Description")
        for thing in things
        for card in thing.get("ContainedObjects", ())
    }
    assert "diagonally" in described["Curupira"]
    assert any(thing["Name"].startswith(("Die", "Custom_Dice")) for thing in things)


def test_120_characters_of_ability_print_at_six_and_a_half_points():
    text = "When you play this card, you may move one opposing card to one free cell next to it, and then draw one card at random."
    assert len(text) >= 118 and fit_ability(text).size * 55 / 100 / 25.4 * 72 >= 6.5


def test_what_users_type_stays_text():
    hostile = '"><script>alert(1)</script>'
    words = Words(hostile, hostile)
    card = Card(
        "x",
        (1, 2, 3, 4),
        SHIPPED_ONLY.deck("standard").colors,
        names=words,
        kind=hostile,
        icon=hostile,
        category=Category(words, hostile),
    )
    drawing = ElementTree.fromstring(standalone(draw_printed_card(card, "", hostile), hostile))
    assert not [part for part in drawing.iter() if "script" in part.tag]
    assert hostile in "".join(drawing.itertext())
