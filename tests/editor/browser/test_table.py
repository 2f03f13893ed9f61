import pytest
from playwright.sync_api import expect
from using_the_editor import (
    FIRST_COMPILE_MS,
    button,
    cell,
    downloaded,
    make_any_move,
    open_game,
    open_match,
    play,
    play_to_the_end,
    press,
    scores,
    upload,
)

DUEL = """
variant: advanced
destiny: aftershock
hands: {blue: [7-7-7-7, 1-1-1-1], red: [2-2-2-2, 3-3-3-3]}
board: {D2: {card: 5-5-5-5, owner: red}}
"""


def test_a_newcomer_plays_in_two_clicks_and_all_fits_a_small_laptop(page):
    page.goto("/")
    page.locator("[data-hand]").first.click()
    cell(page, "A1").click()
    expect(page.locator(".table")).to_have_attribute("data-moves", "2")
    for part in (".board", ".hand", ".seats"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_double_click_plays_one_move_and_a_reload_keeps_it(page):
    open_match(page, DUEL)
    press(page, "Show my hand")
    page.locator("[data-hand]").first.click()
    cell(page, "A5").dblclick()
    expect(page.get_by_text("Pass the screen to Red")).to_be_visible()
    page.reload()
    expect(page.locator(".table")).to_have_attribute("data-moves", "1")
    expect(page.locator(".hand")).to_have_count(0)


def test_a_play_is_previewed_told_and_can_be_undone_and_redone(page):
    open_match(page, DUEL, red="Beginner bot")
    page.locator("[data-hand='7-7-7-7']").click()
    cell(page, "D1").hover()
    expect(page.locator(".preview-words")).to_have_text("Captures D2.")
    expect(page.locator(".preview-marks")).to_contain_text("7")
    cell(page, "D1").click()
    expect(page.locator(".log")).to_contain_text("D1 captures D2, 7 against 5")
    expect(page.locator(".table")).to_have_attribute("data-moves", "2")
    press(page, "Undo")
    expect(page.locator(".table")).to_have_attribute("data-moves", "0")
    assert scores(page) == [0, 1]
    press(page, "Redo")
    expect(page.locator(".table")).to_have_attribute("data-moves", "2")
    page.locator(".beat").first.click()
    expect(page.get_by_text("Looking back")).to_be_visible()


def test_cards_are_played_by_drag_and_by_keyboard(page):
    open_match(page, DUEL, red="Beginner bot")
    page.locator("[data-hand='1-1-1-1']").drag_to(cell(page, "E5"))
    expect(page.locator(".table")).to_have_attribute("data-moves", "2")
    expect(cell(page, "E5")).not_to_contain_class("free")
    page.locator("[data-hand]").focus()
    for key in ("Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".log")).to_contain_text("Blue plays 7-7-7-7")


def test_the_draft_leaves_one_destiny_for_four_players(page):
    page.goto("/")
    open_game(page, "Advanced match")
    press(page, "New match")
    page.get_by_role("dialog").get_by_role("radio", name="4").click()
    expect(page.get_by_text("Seat 4", exact=True)).to_be_visible()
    press(page, "Start the match")
    expect(page.locator(".offer button")).to_have_count(5)
    removed = page.locator(".offer button svg").first.get_attribute("aria-label").split(":")[0]
    page.locator(".offer button").first.click()
    expect(page.locator(".offer")).to_be_hidden()
    expect(page.locator(".panel.destiny")).not_to_contain_text(removed)
    expect(page.locator("[data-hand]")).to_have_count(6)


def test_the_free_area_asks_how_the_card_is_turned(page):
    open_match(
        page,
        "variant: advanced\ndestiny: aftershock\nhands: {blue: [1-9-1-1, 2-2-2-2], red: [1-1-1-1]}\nboard: {C2: {card: 5-5-5-5, owner: red}}",
        red="Beginner bot",
    )
    play(page, "1-9-1-1", "C3")
    expect(page.locator(".hand [data-move]")).to_have_count(4)
    page.locator("[data-move='face red']").click()
    expect(page.locator(".log")).to_contain_text("C3 captures C2, 9 against 5")


def test_a_question_in_the_middle_of_a_turn_keeps_its_buttons_still(page):
    open_match(page, DUEL.replace("aftershock", "whirlwind"), red="Beginner bot")
    play(page, "1-1-1-1", "D1")
    place = button(page, "Yes").bounding_box()
    button(page, "Yes").hover()
    expect(page.locator(".preview-words")).to_contain_text("A choice follows.")
    assert button(page, "Yes").bounding_box() == place
    press(page, "Yes")
    expect(page.locator(".hand [data-move]")).to_have_count(4)


def test_a_forbidden_cell_names_its_rule(page):
    open_match(page, DUEL.replace("aftershock", "procession"), red="Beginner bot")
    page.locator("[data-hand]").first.click()
    cell(page, "A5").hover()
    expect(page.locator(".preview-words")).to_contain_text("Not here. Procession: ")


def test_a_tie_is_settled_by_a_playoff(page):
    open_match(
        page, "hands: {blue: [5-5-5-5], red: [5-5-5-5]}\nmoves: [play 5-5-5-5 A1, play 5-5-5-5 E5]"
    )
    for way in ("Rematch", "Share the win"):
        expect(button(page, way)).to_be_visible()
    press(page, "Playoff")
    expect(page.locator("[data-cell]")).to_have_count(9)
    play_to_the_end(page)
    expect(page.locator("[data-cell].free")).to_have_count(0)


def test_a_saved_match_opens_again_and_a_seed_repeats_a_deal(page):
    page.goto("/")
    hands = []
    for _attempt in range(2):
        press(page, "New deal")
        page.get_by_text("Repeat a deal").click()
        page.get_by_label("Seed").fill("77")
        page.get_by_label("Seed").press("Tab")
        press(page, "Deal")
        expect(page.get_by_role("dialog")).to_be_hidden()
        expect(page.locator(".table")).to_have_attribute("data-moves", "0")
        hands.append(page.locator(".hand").inner_html().replace(' aria-pressed="false"', ""))
        make_any_move(page)
        expect(page.locator(".table")).to_have_attribute("data-moves", "2")
    assert hands[0] == hands[1]
    log = page.locator(".log").inner_text()
    open_match(page, downloaded(page, "Save").decode())
    expect(page.locator(".log")).to_have_text(log, use_inner_text=True)


def test_the_scoreboard_hides_and_a_hint_marks_a_capture(page):
    open_match(page, DUEL, red="Beginner bot")
    page.get_by_text("Scoreboard").click()
    expect(page.locator(".score")).to_have_count(0)
    expect(button(page, "Hint")).to_be_enabled(timeout=FIRST_COMPILE_MS)
    press(page, "Hint")
    expect(page.locator("[data-marked]")).to_have_count(1)
    press(page, "Rules")
    expect(page.get_by_role("img", name="The numbers that touch")).to_be_visible()
    expect(page.get_by_text("cascade once")).to_be_hidden()
    page.get_by_text("The rules as code").click()
    expect(page.get_by_text("cascade once")).to_be_visible()


def test_a_match_saved_from_seat_two_opens_in_seat_two(page):
    open_match(page, DUEL, blue="Random bot")
    expect(page.locator("[data-hand='2-2-2-2']")).to_be_visible()
    open_match(page, downloaded(page, "Save").decode())
    expect(page.locator(".seat[data-color=blue]")).to_contain_text("Random bot")
    expect(page.locator(".hand [data-hand]")).to_have_count(2)
    expect(page.locator("[data-hand='2-2-2-2']")).to_be_visible()
    press(page, "Open")
    upload(page, "old.yaml", DUEL.encode())
    expect(page.get_by_text("does not say who sat where")).to_be_visible()


THIEVES = """
destiny:
  id: thieves
  cell: C3
  rules: |
    counter trump on match
    on start then set trump of match to 1d9
    on place then boost card by match.trump, push cards next to card away from card fully
    on turn end then steal 1 from one of opponents
players: [blue, red, green]
dice: [2]
hands: {blue: [3-3-3-3, 1-1-1-1], red: [2-2-2-2], green: [8-8-8-8]}
board: {B1: {card: 5-5-5-5, owner: red}}
"""


@pytest.mark.parametrize("size", [(1366, 768), (390, 844)])
def test_a_boost_shows_a_push_slides_and_a_player_is_tapped(new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="no-preference")
    open_match(page, THIEVES, red="Random bot", green="Random bot")
    expect(page.locator(".shared .badge")).to_have_text("trump 2")
    page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          window.slid = [];
          Element.prototype.animate = function (frames, timing) {
            if (frames.translate) slid.push([this.dataset.piece, frames.translate[0]]);
            return animate.call(this, frames, timing);
          };
        }"""
    )
    play(page, "3-3-3-3", "A1")
    expect(page.get_by_role("heading", name="Blue, choose a player")).to_be_visible()
    expect(page.locator(".playing-out")).to_have_count(0)
    assert page.evaluate("slid") == [["E1", "-321px 0px"]]
    expect(cell(page, "A1").locator("title")).to_contain_text("5 5 5 5, boost +2")
    assert page.locator("button.seat b").all_text_contents() == ["Red", "Green"]
    expect(page.locator(".player-choice button").last).to_be_in_viewport(ratio=1)
    tapped = "button.seat" if size[0] > 1000 else ".player-choice button"
    page.locator(tapped, has_text="Green").click()
    expect(page.locator(".log")).to_contain_text("Blue takes 8-8-8-8 from Green")
