import io

from PIL import Image
from playwright.sync_api import expect
from using_the_editor import (
    add_kind,
    describe_card,
    keep_scenario,
    new_card,
    new_destiny,
    new_expansion,
    press,
    rule_box,
    save,
    to_the_wall,
    type_rules,
    upload,
)

from rulespec.content.library import Library


def test_a_card_gets_numbers_a_kind_an_ability_a_scenario_and_a_picture(page, editor):
    new_expansion(page, "Sertão")
    add_kind(page, "Dry", "🌵")
    new_card(page, "Calango")
    describe_card(page, (2, 2, 2, 2), kind="Dry", rules="attack + 4")
    expect(page.locator(".card-editor")).to_contain_text("This card attacks with +4.")
    keep_scenario(
        page, "bites", {"B1": ("5-5-5-5", "red")}, [("calango", "blue")], [("calango", "A1")]
    )
    Image.new("RGB", (90, 60), "teal").save(picture := io.BytesIO(), "PNG")
    press(page, "Or a picture")
    upload(page, "lizard.png", picture.getvalue())
    page.get_by_role("slider", name="Zoom").press("End")
    expect(page.get_by_text("Zoom: 400")).to_be_visible()
    save(page)

    deck = Library(editor.workspace).deck("sertão")
    (card,) = deck.own_cards
    assert (len(deck.cards), card.values, card.kind) == (49, (2, 2, 2, 2), "dry")
    assert card.art and card.frame.zoom == 400
    assert "B1: {card: 5-5-5-5, owner: blue" in (editor.workspace / "cards/sertão.yaml").read_text()
    to_the_wall(page)
    page.get_by_label("Search").fill("calang")
    expect(page.locator(".wall .tile")).to_have_count(1)


def test_a_first_attempt_is_mended_in_one_click_and_its_dice_are_fixed_by_clicks(page, editor):
    new_destiny(page, "Lucky")
    type_rules(page, "atack + 1d6")
    page.locator(".mendable button").first.click()
    expect(rule_box(page)).to_have_value("attack + 1d6\n")
    hand, board = [("1-1-1-1", "blue")], {"B1": ("5-5-5-5", "red")}
    keep_scenario(page, "a six", board, hand, [("1-1-1-1", "A1")], dice=[6])
    save(page)
    text = (editor.workspace / "destinies/lucky.yaml").read_text()
    assert "dice: [6]" in text and "B1: {card: 5-5-5-5, owner: blue" in text
