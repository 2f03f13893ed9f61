"""One rulebook, written from the game at hand, with a picture that the engine agrees with."""

import re
import subprocess
from html import unescape

import pytest
from in_process import Editor, Guest
from printed import kit_of, texts_of
from support import SHIPPED_ONLY, command, english_in, match_of

from rulespec.exports.how_to_play import how_to_play
from rulespec.exports.kit import make_kit
from rulespec.i18n import speaking
from rulespec.tables.seats import PERSON
from rulespec.tables.table import lay_table
from rulespec.workspace import make_plan


def book_of(variant, *house_rules):
    return how_to_play(
        make_kit(SHIPPED_ONLY, make_plan(variant, None, house_rules, None, {}, 2, 0))
    )


def words_of(book):
    return " ".join(line for lines in book.sections.values() for line in lines)


def test_it_says_what_a_newcomer_asks():
    told = words_of(book_of("basic"))
    for answer in ("highest score wins", "Shuffle the cards and deal", "Turns go clockwise"):
        assert answer in told
    assert "equal or lower, nothing happens" in told and "your colour points to the arrow" in told


def test_the_picture_shows_the_captured_card_with_its_numbers_turned():
    example = book_of("basic").example
    numbers = [text for text in texts_of(example.picture) if text.isdigit()]
    assert numbers == list("5723") + list("4831") + list("5723") + list("4831")
    assert re.findall(r"rotate\((-?\d+) 50 50\)", example.picture) == ["0", "-90", "0", "0"]
    assert "7 and 4" in example.caption and "until blue points" in example.caption


def test_the_picture_and_the_words_follow_the_games_own_rules():
    book = book_of("triple-triad", "reverse")
    assert "4 and 7" in book.example.caption and "turns" not in book.example.caption
    assert "If yours is higher" not in words_of(book) and "takes your pin" in words_of(book)


def test_where_every_duel_has_a_bonus_the_caption_adds_it_up(workspace):
    caption = how_to_play(kit_of(workspace, name="Mine", rules="attack + 2")).example.caption
    assert "7 and 4" in caption and "7 + 2 from Mine, against 4" in caption


def test_a_game_without_captures_has_no_picture_of_one(workspace):
    assert how_to_play(kit_of(workspace, rules="protect")).example is None


@pytest.mark.parametrize("variant", SHIPPED_ONLY.variants(), ids=lambda variant: variant.id)
def test_each_shipped_game_has_a_picture_and_reads_in_portuguese(variant):
    kit = make_kit(SHIPPED_ONLY, make_plan(variant.id, "none", (), None, {}, 2, 0))
    with speaking("pt"):
        book = how_to_play(kit)
    assert not english_in(f"{words_of(book)} {book.example.caption}")


def test_the_lobby_the_table_and_the_kit_share_it(workspace):
    introduction = "Beware the <b>river</b> #set text(red)"
    kit = kit_of(workspace, text=introduction, hands={4: 3}, teams=[[1, 3], [2, 4]])
    command("export", "pdf", "--variant", "mine", "--out", "kit.pdf")
    paper = subprocess.run(["pdftotext", "kit.pdf", "-"], capture_output=True, text=True).stdout
    variant = {"extends": "quick", "text": introduction, "hands": {4: 3}, "teams": [[1, 3], [2, 4]]}
    match = match_of(variant=variant, players=["red", "blue", "yellow", "green"])
    editor = Editor(workspace)
    room = editor.site.rooms.open_to_guests(lay_table(SHIPPED_ONLY, match, [PERSON] * 4))
    editor.restart()
    guest = Guest(editor, room.id)
    lobby = guest.send(do="join", name="Ana")["html"]
    editor.site.rooms.change(room.id, lambda now: now.started(PERSON))
    table = guest.look()["html"]
    for screen in (lobby, table):
        assert "<b>river" not in screen and "Red and Yellow are partners" in screen
    for shown in (" ".join(paper.split()), unescape(lobby), unescape(table)):
        assert introduction in shown and "The numbers that touch are 7 and 4" in shown
        assert all(line in shown for line in how_to_play(kit).sections["A turn"])
