"""Card lists and pictures as people keep them."""

import base64
import io
import re
import shutil
import unicodedata
from pathlib import Path

import openpyxl
import pytest
from hypothesis import example, given, strategies
from PIL import Image
from support import ROOT, command, mistakes_of, write

from rulespec.content.decks.sheet_import import plan_import
from rulespec.content.library import Library
from rulespec.content.pictures import picture_url
from rulespec.content.source import decode

SAMPLES = ROOT / "tests/content/samples"


@pytest.fixture
def pond(workspace):
    shutil.copytree(SAMPLES / "workspace", workspace, dirs_exist_ok=True)
    return workspace


def imported(name, deck="new"):
    return plan_import(Library(SAMPLES / "workspace"), deck, (SAMPLES / name).read_bytes(), name)


def test_merged_cells_count_for_each_of_their_rows():
    assert [(card.kind, card.copies) for card in imported("merged-cells.xlsx").cards] == [
        ("fire", 3)
    ] * 3


def test_a_formulas_error_is_refused_by_its_cell():
    told = " ".join(map(str, mistakes_of(imported, "error-cells.xlsx")))
    assert all(part in told for part in ("F2", "#N/A", "G2", "#REF!"))


def test_a_hidden_sheet_is_passed_over():
    book = openpyxl.load_workbook(SAMPLES / "hidden-sheet.xlsx")
    (visible,) = (sheet for sheet in book if sheet.sheet_state == "visible")
    assert [card.name for card in imported("hidden-sheet.xlsx").cards] == [
        cell.value for cell in visible["A"][1:]
    ]


def test_each_comment_moves_with_its_card():
    lines = [line.strip() for line in imported("sorted.csv", "pond").text.splitlines()]
    assert [line.partition("# ")[2] for line in lines if "#" in line] == [
        "my notes on top",
        "working title",
        "weak ones",
        "heron note",
        "strong ones",
        "otter note",
        "toad note",
        "the end",
    ]
    assert all(line.endswith(f"{line[7:].split(',')[0]} note") for line in lines if "{id" in line)


@pytest.mark.parametrize(
    "name", ["element-column.csv", "prefixed-sides.csv", "portuguese-initials.csv", "types-row.csv"]
)
def test_headings_as_people_write_them(name):
    planned = imported(name)
    assert [(card.values, card.kind) for card in planned.cards] == [
        ((1, 2, 3, 4), "fire" * ("element" in name))
    ]
    assert len(planned.warnings) == ("types" in name)


@pytest.mark.parametrize(
    ("name", "columns", "kinds"),
    [
        ("no-header.csv", "name,top,right,bottom,left,-", ["", ""]),
        ("comment-line.csv", "top,right,bottom,left,kind", ["air", "water"]),
    ],
)
def test_a_sheet_with_no_heading_is_told_its_columns(workspace, name, columns, kinds):
    assert "--columns" in command("import", SAMPLES / name, status=1).output
    command("import", SAMPLES / name, "--columns", columns, "--id", "x")
    cards = Library(workspace).deck("x").cards
    assert [(card.values, card.kind) for card in cards] == list(
        zip([(1, 2, 3, 4), (5, 6, 7, 8)], kinds, strict=True)
    )


def test_ids_that_we_make_up_are_distinct():
    assert len({card.id for card in imported("names-make-one-id.csv").cards}) == 4


def test_a_card_with_no_copies_is_kept_out_of_play(workspace):
    assert "Otter" in command("import", SAMPLES / "copies-zero.csv", "--id", "x").output
    deck = Library(workspace).deck("x")
    assert (len(deck.cards), [card.id for card in deck.pile]) == (2, ["heron", "heron"])


def test_a_refusal_gives_the_true_cause():
    assert "encoding" in mistakes_of(imported, "mac-roman.csv")[0].message


@example("Ã")
@example("É ÓÃ")
@given(
    strategies.text("aeo AÃÂÉÇçãáéêíóõú–“”ºª\n,;1", min_size=1, max_size=12),
)
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode(), "").text == decode(text.encode("utf-8-sig"), "").text == text


def middle_of(workspace, art):
    picture = Image.open(
        io.BytesIO(base64.b64decode(picture_url(workspace, art).partition(",")[2]))
    )
    return picture.getpixel((picture.width // 2, picture.height // 2))


def test_what_pillow_reads_is_drawn_and_the_rest_is_named(pond):
    shutil.copy(pond / "art/grey16.png", pond / unicodedata.normalize("NFD", "art/onça.png"))
    Image.new("L", (8660, 5780), 90).save(pond / "art/photo.jpg")
    assert all(
        middle_of(pond, f"art/{name}") for name in ("old.bmp", "large.png", "onça.png", "photo.jpg")
    )
    assert max(middle_of(pond, "art/grey16.png")) < 240
    exports = [
        ("export", kind, "--deck", "pictures", "--variant", "basic", "--out", kind)
        for kind in ("pdf", "png", "tts", "bundle")
    ]
    for words in (("check", "cards/pictures.yaml"), *exports):
        assert set(re.findall(r"`(\w+)` is drawn without", command(*words).output)) == {
            "svg",
            "missing",
        }


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("no picture")])
def test_a_picture_that_was_sound_at_the_last_check_is_checked_again(pond, spoil):
    write(pond, "cards/one.yaml", "extends: standard\ncards: [{id: jaguar, art: art/old.bmp}]")
    assert "drawn without" not in command("check", "cards/one.yaml").output
    spoil(pond / "art/old.bmp")
    assert "drawn without" in command("check", "cards/one.yaml").output


def test_a_faulty_card_among_cards_already_checked_is_told_at_its_own_line(workspace):
    cards = "".join(f"  - {{id: n{n}, values: [1, 2, 3, {n}]}}\n" for n in range(5))
    write(workspace, "cards/one.yaml", f"extends: standard\ncards:\n{cards}")
    command("check", "cards/one.yaml")
    write(
        workspace, "cards/one.yaml", f"extends: standard\ncards:\n{cards}".replace("3, 3", "3, 100")
    )
    (mistake,) = mistakes_of(Library(workspace).deck, "one")
    assert (mistake.place.line, "`100`" in mistake.message) == (6, True)


def test_letters_that_would_print_as_boxes_are_named(pond):
    told = command("export", "pdf", "--deck", "letters", "--out", "x.pdf").output
    assert re.search("`korean`.*용", told) and re.search("`thai`.*ม", told)


@pytest.mark.parametrize("copy", ["mine-DESKTOP-AB12", "mine 2"])
def test_a_stray_copy_of_a_file_is_pointed_out(workspace, copy):
    for name in ("mine", copy):
        write(workspace, f"destinies/{name}.yaml", "name: Mine\ncell: A1\n")
    assert f"`{copy}.yaml` and `mine.yaml` have the same name" in command("check").output
