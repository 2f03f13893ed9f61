"""Rules made from a designer's own words."""

from playwright.sync_api import expect
from support import write
from using_the_editor import give_name, press, rule_box, save, settled

from rulespec.content.library import Library


def say(page, text):
    page.locator(".words textarea").fill(text)


def reading(page, words):
    return page.locator(".reading", has_text=words).first


def open_new_destiny(page, name):
    page.goto("/destinies")
    press(page, "New destiny")
    give_name(page, name)


def test_a_destiny_is_made_changed_and_cut_without_code(page, editor):
    open_new_destiny(page, "Tide")
    say(page, "as cartas de agua ganham 2 quando chove")
    expect(page.locator(".words mark").last).to_have_text("chove")
    say(page, "water cards get +2")
    expect(page.locator(".words mark")).to_have_count(0)
    expect(page.locator(".told-rule")).to_have_count(0)
    reading(page, "get +2 on every side").dblclick()
    expect(page.locator(".told-rule")).to_have_count(1)
    # The board has gone to a play that the rule changes.
    expect(page.get_by_text("gold rings")).to_be_visible()
    say(page, "whoever plays in a corner draws a card")
    reading(page, "draw 1 card").click()
    expect(page.locator(".told-rule")).to_have_count(2)

    press(page.locator(".told-rule").first, "Change")
    expect(page.locator(".words textarea")).to_have_value("Water cards get +2 on every side.")
    say(page, "Sky cards get +2 on every side.")
    reading(page, "Sky cards get +2").click()
    expect(page.locator(".told-rule").first).to_contain_text("Sky cards")
    press(page.locator(".told-rule").last, "Remove")
    expect(page.locator(".code")).to_have_count(0)
    save(page)
    rules = Library(editor.workspace).destiny("tide").rules.text
    assert rules == 'value +2 when card.kind = "sky"\n'


def test_with_no_reading_an_assistants_answer_can_be_pasted_back(page, editor):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_new_destiny(page, "Frogs")
    say(page, "frogs, lots of frogs")
    expect(page.get_by_text("No rule was found")).to_be_visible()
    press(page, "Copy for an assistant")
    expect(page.get_by_text("Paste its answer above")).to_be_visible()
    assert "> frogs, lots of frogs" in page.evaluate("navigator.clipboard.readText()")
    say(page, "Sure!\n```\non start then deal to corners\n```\nEnjoy.")
    reading(page, "neutral card").click()
    expect(page.locator(".told-rule")).to_have_count(1)
    save(page)
    assert (
        Library(editor.workspace).destiny("frogs").rules.text == "on start then deal to corners\n"
    )


def test_a_sentence_in_the_rule_box_is_mended_into_its_rule(page):
    open_new_destiny(page, "Even")
    rule_box(page).fill("reach 2\ncapture when attack is greater than or equal to defense")
    reading(page, "A higher or equal number captures").click()
    expect(rule_box(page)).to_have_value("reach 2\nduel: capture when attack >= defense\n")


def test_a_sheets_prose_is_offered_card_by_card(page, editor):
    cards = [("fox", "Cannot be captured in a corner."), ("owl", "Wise beyond its years.")]
    rows = "".join(f"- {{id: {id}, values: [1, 2, 3, 4], text: {text}}}\n" for id, text in cards)
    write(editor.workspace, "cards/wood.yaml", f"extends: standard\ncards:\n{rows}")
    page.goto("/cards?id=wood")
    expect(page.get_by_text("2 cards have words but no rule yet")).to_be_visible()
    reading(page, "cannot be captured when it is in a corner").click()
    expect(page.get_by_text("1 card has words but no rule yet")).to_be_visible()
    press(page, "Leave it as words")
    settled(page)
    expect(page.get_by_text("but no rule yet")).to_be_hidden()
    save(page)
    deck = Library(editor.workspace).deck("wood").card_with
    assert (deck["fox"].rules.text.strip(), str(deck["fox"].text)) == (
        "protect when this in corners",
        "",
    )
    assert (deck["owl"].rules.text, str(deck["owl"].text)) == ("", "Wise beyond its years.")


def test_a_number_is_changed_in_a_sentence_that_cannot_be_read(page, editor):
    odd = "value - 2 when card.allies + card.enemies = card.column"
    write(editor.workspace, "destinies/odd.yaml", f"cell: B2\nrules: {odd}\n")
    page.goto("/destinies?id=odd")
    press(page, "Change")
    expect(page.locator(".words textarea")).not_to_have_value("")
    say(page, page.locator(".words textarea").input_value().replace("2", "3"))
    reading(page, "−3").click()
    expect(page.locator(".told-rule")).to_contain_text("−3")
    save(page)
    assert Library(editor.workspace).destiny("odd").rules.text.strip() == odd.replace("2", "3")
