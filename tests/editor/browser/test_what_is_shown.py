"""A page shows the moment that it says it shows, and only what its viewer may see."""

import re

from playwright.sync_api import expect
from support import write
from using_the_editor import button, open_match, press, section

FOGGY = """
with: [fog]
hands: {blue: [71-71-71-71, 1-1-1-1], red: [83-83-83-83, 2-2-2-2]}
moves: [play 71-71-71-71 A1, play 83-83-83-83 E5]
"""
ROLLED = """
with: [dice]
dice: [1, 2, 5, 6]
hands: {blue: [1-1-1-1, 3-3-3-3], red: [2-2-2-2, 4-4-4-4]}
moves: [play 1-1-1-1 A1, play 2-2-2-2 B1, play 3-3-3-3 C1]
"""


def test_what_if_keeps_cards_face_down_during_a_match(page):
    open_match(page, FOGGY)
    expect(page.get_by_text("Pass the screen to Blue")).to_be_visible()
    press(page, "What if?")
    expect(page.get_by_text("A card is still face down")).to_be_visible()
    assert not re.search(r">\s*(71|83)\s*<|83-83", page.locator("body").inner_html())


def test_looking_back_shows_the_dice_of_that_turn(page):
    def rolls():
        dice = page.locator(".rolls [data-face]")
        return [die.get_attribute("data-face") for die in dice.all()]

    open_match(page, ROLLED)
    expect(page.locator(".table")).to_have_attribute("data-moves", "3")
    assert rolls() == ["5", "6"]
    press(page, "Back a turn")
    expect(button(page, "Back to now")).to_be_visible()
    assert rolls() == ["1", "2"]
    page.locator(".beat").first.click()
    expect(page.locator(".rolls")).to_have_text("No roll yet")


def test_a_card_that_is_out_of_play_is_not_in_the_print_preview(page, editor):
    cards = """\
cards:
  - {id: cut, name: Shelved, values: [1, 2, 3, 4], copies: 0}
  - {id: kept, name: Kept, values: [1, 2, 3, 4], copies: 24}
"""
    write(editor.workspace, "cards/standard.yaml", cards)
    page.goto("/print")
    expect(page.locator(".sheet")).to_contain_text("Kept")
    assert "Shelved" not in page.locator(".sheet").text_content()
    section(page, "Pictures")
    expect(page.locator(".map")).to_contain_text("Kept")
