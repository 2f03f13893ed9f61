"""What a person does in the editor, for the browser tests and the benchmarks."""

import re

from playwright.sync_api import expect

PATIENCE_MS = 30_000
FIRST_COMPILE_MS = 240_000
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


def button(page, name):
    """Streamlit's icons add their own name to a button's."""
    return (
        page.get_by_role("button", name=re.compile(rf"(^| icon |^\w+ ){re.escape(name)}$"))
        .filter(visible=True)
        .last
    )


def settled(page):
    """Wait until all that was done on the page has been answered."""
    page.wait_for_function("() => !('busy' in document.body.dataset)")


def press(page, name):
    button(page, name).click()


def visit(page, title):
    page.get_by_role("link", name=title).first.click()


def choose(page, label, option):
    field = page.get_by_role("combobox", name=re.compile(rf"(^|\. ){re.escape(label)}$")).last
    if field.evaluate("field => field.tagName") == "SELECT":
        field.select_option(label=option)
        return
    field.click()
    field.fill(option)
    page.get_by_role("option", name=option).filter(visible=True).first.click()


def open_game(page, title):
    page.locator(".switcher").click()
    page.get_by_role("menuitem", name=title).click()
    expect(page.locator(".switcher")).to_contain_text(title)


def try_on_top(page, label, option):
    press(page, "Try something on top")
    choose(page, label, option)
    expect(page.locator(".trial")).to_contain_text(option)
    page.locator(".trial b").click()
    expect(page.get_by_test_id("stPopoverBody")).to_be_hidden()


def apply_a_quick_cure_for_the_seats(page):
    """On the lab's page."""
    section(page, "What should I change?")
    press(page, "Bots and matches")
    for seat in (1, 2):
        choose(page, f"Seat {seat}", "Beginner")
    page.get_by_label("Matches", exact=True).fill("500")
    page.get_by_label("Matches", exact=True).press("Enter")
    press(page, "Run")
    page.locator(".proposal").first.wait_for(timeout=FIRST_COMPILE_MS)
    press(page.locator(".proposal").first, "Apply")


def more(page, action):
    press(page, "More")
    page.get_by_role("menuitem", name=action).click()


def give_name(page, name, action="Create"):
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name", exact=True).fill(name)
    press(dialog, action)
    expect(dialog).to_be_hidden()


def new_destiny(page, name):
    page.goto("/destinies")
    press(page, "New destiny")
    give_name(page, name)
    rule_box(page).wait_for()


def rule_box(page):
    """It is shown on request."""
    toggle = page.locator("button[aria-expanded][data-send*='\"code\"']")
    page.locator(".code textarea").or_(toggle).first.wait_for()
    if toggle.count() and toggle.get_attribute("aria-expanded") == "false":
        toggle.click()
    return page.locator(".code textarea")


def type_rules(page, text):
    rule_box(page).fill(text)
    rule_box(page).blur()


def save(page):
    settled(page)
    button(page, "Save").click()
    expect(page.locator(".badge", has_text=re.compile("^Saved$"))).to_be_visible()


def cell(page, name):
    return page.locator(f".table [data-cell={name}]")


def moves_made(page):
    return int(page.locator(".table").get_attribute("data-moves"))


def play(page, card, at):
    before = moves_made(page)
    page.locator(f'[data-hand="{card}"]').first.click()
    cell(page, at).click()
    expect(page.locator(".table")).not_to_have_attribute("data-moves", str(before))


def next_step(page):
    return page.locator(".ending, .curtain button, [data-move], [data-hand]").first


def make_any_move(page):
    before = moves_made(page)
    if page.locator("[data-move]").count():
        page.locator("[data-move]").first.click()
    else:
        card = page.locator("[data-hand]").first
        card.click()
        # The forbidden cells come with the server's answer.
        expect(page.locator(".table")).to_have_attribute(
            "data-chosen", card.get_attribute("data-hand")
        )
        page.locator("[data-cell].free:not(.forbidden)").first.click()
    expect(page.locator(".table")).not_to_have_attribute("data-moves", str(before))


def play_to_the_end(page):
    while True:
        next_step(page).wait_for()
        if page.locator(".ending").count():
            return
        if page.locator(".curtain").count():
            press(page, "Show my hand")
            expect(page.locator(".curtain")).to_be_hidden()
        else:
            make_any_move(page)


def open_match(page, text, **seats):
    page.goto("/")
    press(page, "Open")
    upload(page, "match.yaml", text.encode())
    for color, player in seats.items():
        choose(page, color.capitalize(), player)
    press(page, "Open it on the table")
    expect(page.get_by_role("dialog")).to_be_hidden()


def scores(page):
    return [int(score) for score in page.locator(".seat .score").all_text_contents()]


def downloaded(page, name):
    with page.expect_download(timeout=FIRST_COMPILE_MS) as download:
        press(page, name)
    return download.value.path().read_bytes()


def edit_grid(page, x, row, typed):
    page.get_by_test_id("stDataFrame").click(position={"x": x, "y": 15 + 35 * row})
    page.keyboard.press("Enter")
    page.locator("#portal textarea").fill(typed)
    page.keyboard.press("Enter")


def upload(page, name, data):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": data})


def section(page, title):
    page.get_by_role("radio", name=title).click()


def fill(page, label, text):
    page.get_by_label(label, exact=True).filter(visible=True).first.fill(text)
    settled(page)


def unfold(page, title):
    summary = page.locator("summary", has_text=title)
    if not summary.evaluate("summary => summary.parentElement.open"):
        summary.click()


def new_expansion(page, name):
    page.goto("/cards")
    press(page, "New expansion")
    give_name(page, name)
    page.locator(".wall").wait_for()


def add_kind(page, name, icon):
    section(page, "Kinds")
    page.get_by_label("A new kind").fill(name)
    press(page, "Add the kind")
    page.locator(f'[data-field="icon/{name.lower()}"]').fill(icon)
    settled(page)
    section(page, "Cards")


def describe_card(page, values=(), kind="", icon="", rules=""):
    """On the card's own page."""
    for number, value in enumerate(values):
        page.locator(".card-editor .number").nth(number).fill(str(value))
    if kind:
        choose(page, "Kind", kind)
    if icon:
        fill(page, "Icon", icon)
    type_rules(page, rules)
    settled(page)


def new_card(page, name):
    press(page, "New card")
    give_name(page, name)
    expect(page.locator(".card-editor .name")).to_have_value(name)


def to_the_wall(page):
    press(page, "All the cards")
    page.locator(".wall").wait_for()


def keep_scenario(page, name, board, hands, moves, dice=()):
    """Lays out a position by clicks, plays it, and keeps it. A card is an id or four numbers."""

    def pick(card, owner):
        is_plain = card[0].isdigit()
        page.get_by_label("or, as in 8-3-6-2").fill(card * is_plain)
        if not is_plain:
            page.locator("[data-setting=card]").select_option(card)
        page.locator("[data-setting=owner]").select_option(owner)

    section(page, "Lay out cards")
    press(page, "Clear the board")
    settled(page)
    for at, (card, owner) in board.items():
        pick(card, owner)
        cell(page, at).click()
    for card, owner in hands:
        pick(card, owner)
        press(page, "Put it in the hand")
    for face in dice:
        press(page, f"Roll {face}")
    settled(page)
    section(page, "Try moves")
    for move in moves:
        settled(page)
        if isinstance(move, str):
            page.locator(f'[data-move="{move}"]').first.click()
        else:
            play(page, *move)
    settled(page)
    press(page, "Keep as a scenario")
    settled(page)
    page.locator(".scenario").last.get_by_role("button", name="Show").click()
    page.locator("[data-form=name] input").fill(name)
    press(page, "Rename")
    expect(page.locator(".scenario").last).to_contain_text(name)


def join(page, link, name, color):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    press(page, f"Sit as {color}")
    expect(page.locator(f"[data-seat={color}]")).to_contain_text(name)
