"""How a deck looks on paper: its layout, its back, its credits, and what can be read on a card."""

import io
import json
from dataclasses import replace
from itertools import combinations

import pytest
from coloraide import Color
from PIL import Image
from printed import cards_of, kit_of, shapes_of, texts_of
from support import SHIPPED_ONLY, command, mistakes_of, write

from rulespec.content.games.changes import differences
from rulespec.content.games.versions import versions_of
from rulespec.content.library import Library
from rulespec.content.models import Words
from rulespec.drawing.cards import draw_card, standalone
from rulespec.drawing.palette import LOOKS
from rulespec.exports import printing
from rulespec.exports.kit import make_kit
from rulespec.exports.paper import Layout
from rulespec.exports.print_warnings import face_warnings, small_print, text_advice
from rulespec.exports.printing import card_pictures, square, to_pictures
from rulespec.exports.rendering import to_pngs
from rulespec.exports.swaps import swap_notes
from rulespec.i18n import speaking
from rulespec.versioning import save_version
from rulespec.workspace import make_plan

MAGENTA, ORANGE = (255, 0, 255), (255, 128, 0)


def styled(workspace, card=None, **style):
    for name, color in (("face", MAGENTA), ("back", ORANGE)):
        picture = io.BytesIO()
        Image.new("RGB", (64, 64), color).save(picture, "PNG")
        write(workspace, f"cards/{name}.png", picture.getvalue())
    cards = [{"id": "jaguar", "art": "face.png"} | (card or {})]
    write(workspace, "cards/own.yaml", json.dumps({"extends": "standard", "cards": cards} | style))
    return kit_of(workspace, deck="own")


def corners_of(face, bleed=0):
    picture = Image.open(io.BytesIO(to_pictures([face], Layout(bleed=bleed, dpi=72))[0]))
    return {picture.convert("RGB").getpixel((x, y)) for x in (1, -2) for y in (1, -2)}


def jaguar_of(kit):
    return kit.card_face(kit.deck.card_with["jaguar"])


def test_in_the_full_layout_the_picture_reaches_every_corner_and_the_bleed(workspace):
    assert MAGENTA not in corners_of(jaguar_of(styled(workspace)))
    face = jaguar_of(styled(workspace, layout="full"))
    assert corners_of(face) == corners_of(face, bleed=3) == {MAGENTA}
    assert {"Jaguar", "Land", "9", "7"} <= set(texts_of(square(face)))


def test_a_games_own_back_is_printed_and_travels_in_its_bundle(workspace, tmp_path_factory):
    kit, friend = styled(workspace, back="back.png"), tmp_path_factory.mktemp("friend")
    back = card_pictures(kit, Layout(backs=True, dpi=72), "jaguar")["back.card.png"]
    assert Image.open(io.BytesIO(back)).convert("RGB").getpixel((70, 70)) == ORANGE
    command("export", "bundle", "--variant", "mine", "--out", "mine.zip")
    command("import", "mine.zip", "--workspace", friend)
    theirs = make_kit(Library(friend), make_plan("mine", None, (), None, {}, 2, 0))
    assert corners_of(theirs.card_back()) == {ORANGE}


def test_a_missing_back_and_an_unknown_layout_are_told_with_their_place(workspace):
    (warning,) = face_warnings(styled(workspace, back="lost.png"))
    assert "lost.png" in warning.message and warning.place.file.endswith("own.yaml")
    (mistake,) = mistakes_of(styled, workspace, layout="ful")
    assert "`full`" in mistake.message and mistake.place.file.endswith("own.yaml")


def test_author_and_artist_are_on_the_cards_and_pass_to_an_expansion(workspace):
    styled(workspace, author="<Studio>", artist="Workshop", layout="full")
    write(workspace, "cards/more.yaml", "extends: own\nartist: Atelier\n")
    kit = kit_of(workspace, deck="more")
    assert {"Game: <Studio>", "Art: Atelier"} <= set(texts_of(square(jaguar_of(kit))))
    assert kit.deck.style.is_full


def test_a_new_look_is_a_change_since_the_last_version(workspace):
    save_version(styled(workspace).game, "v1")
    (version,) = versions_of(workspace, "mine")

    def since(**style):
        styled(workspace, **style)
        return make_kit(
            Library(workspace), make_plan("mine", None, (), None, {}, 2, 0), since=version
        )

    assert not since().cards and len(since(layout="full").cards) == 48
    kit = since(back="back.png")
    assert not kit.cards and any("back is new" in note for note in swap_notes(kit))
    assert kit.game.mark != kit.earlier.game.mark
    assert [change.text for change in differences(kit.earlier.game, kit.game)] == [
        "mine: another card back"
    ]


def test_starred_words_are_bold_and_a_kind_has_its_icon(workspace):
    text = (
        "**Ambush, over a very long run of words that wraps:** beats Water cards, 2*3 of Waterloo."
    )
    kit = styled(workspace, {"text": text})
    page = square(jaguar_of(kit))
    lines = [shape for shape in shapes_of(page, "text") if 62 < shape.top < 78]
    bold = " ".join(shape.text for shape in lines if "font-weight" in shape.keys)
    assert bold == "Ambush, over a very long run of words that wraps:"
    assert " ".join(shape.text for shape in lines) == text.replace("**", "")
    icons = [shape.keys["href"] for shape in shapes_of(page, "image") if 60 < shape.top < 78]
    assert icons == ["/t/icons/1f4a7"]
    assert kit.ability_of(kit.deck.card_with["jaguar"]) == text.replace("**", "")


@pytest.mark.parametrize("words", range(18, 40, 3))
def test_an_ability_below_six_and_a_half_points_is_always_warned_of(workspace, words):
    kit = kit_of(workspace, cards=cards_of(1, text="word " * words))
    (card,) = kit.cards
    lines = [s for s in shapes_of(square(kit.card_face(card)), "text") if "word" in s.text]
    is_small = float(lines[0].keys["font-size"]) * 0.55 / 25.4 * 72 < 6.5
    assert is_small == (words > 24)
    assert bool(text_advice(card, kit.ability_of(card), kit.deck)) == is_small
    assert bool(small_print(kit, Layout())) == is_small


@pytest.mark.parametrize("language", ["en", "pt"])
@pytest.mark.parametrize("variant", ["advanced", "folklore"])
def test_no_shipped_text_is_too_small(variant, language):
    with speaking(language):
        kit = make_kit(SHIPPED_ONLY, make_plan(variant, None, (), None, {}, 2, 0))
        assert not small_print(kit, Layout())


def test_numbers_stand_out_and_the_colours_stay_apart_for_the_colour_blind():
    assert all(Color(look.ink).contrast(look.core or look.fill) > 7 for look in LOOKS.values())
    for one, other in combinations((Color(look.fill) for look in LOOKS.values()), 2):
        for sight in ("protan", "deutan", "tritan"):
            assert one.filter(sight).delta_e(other.filter(sight), method="2000") > 26


@pytest.mark.parametrize("facing", LOOKS)
def test_no_badge_covers_a_name_on_the_table(facing):
    card = SHIPPED_ONLY.deck("standard").card_with["jaguar"]
    card = replace(card, names=Words(" "), category=replace(card.category, color="#FF00FF"))
    (png,) = to_pngs([standalone(draw_card(card, facing, facing), "")], 400, 400)
    band = Image.open(io.BytesIO(png)).convert("RGB").crop((76, 253, 324, 285))
    assert [color for _count, color in band.getcolors(9999)] == [MAGENTA]


@pytest.mark.parametrize(
    ("rules", "has_track"),
    [
        ("attack + 1", False),
        ("attack + 1 when even(round)", True),
        ("protect when defender.rounds = 0", True),
    ],
)
def test_the_kit_has_a_round_track_when_rules_count_rounds(
    workspace, monkeypatch, rules, has_track
):
    monkeypatch.setattr(printing, "to_pdf", lambda pages, *_rest: pages)
    for only_new in (False, True):
        pages = printing.print_and_play(kit_of(workspace, rules=rules, only_new=only_new), Layout())
        texts = texts_of(pages[-1]) if pages else []
        # The track's title and the marker. Six is on the scoreboard too.
        assert (texts.count("Round") == texts.count("6") == 2) == has_track
