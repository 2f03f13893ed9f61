"""No state of a file or a form leaves the designer without a way on."""

import re

from playwright.sync_api import expect
from support import ROOT, SHIPPED_ONLY, write
from using_the_editor import (
    button,
    cell,
    choose,
    new_destiny,
    press,
    save,
    section,
    settled,
    upload,
)

from rulespec.content.library import Library

SAMPLES = ROOT / "tests/content/samples"


def test_an_emptied_deck_takes_no_page_down(page, editor):
    write(editor.workspace, "cards/none-left.yaml", "name: None left\ncards: []\n")
    page.goto("/cards")
    expect(page.locator(".tile")).to_have_count(1 + len(SHIPPED_ONLY.decks()))
    page.locator("[data-id=none-left]").click()
    expect(page.get_by_text("This deck has no cards.")).to_be_visible()
    for title, shown in {
        "Grid": "This deck has no cards. Type one in the empty row, or press Ctrl+Z to undo.",
        "Plots": "This deck has no cards.",
        "Rules and names": "Is it fair?",
        "Spreadsheet": "Export",
    }.items():
        section(page, title)
        expect(page.get_by_text(shown, exact=True)).to_be_visible()


def test_cells_pasted_into_the_grid_are_read_as_an_import_reads_them(new_page, editor):
    write(editor.workspace, "cards/pond.yaml", (SAMPLES / "workspace/cards/pond.yaml").read_text())
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/cards?id=pond")
    section(page, "Grid")
    page.get_by_test_id("stDataFrame").click(position={"x": 100, "y": 50})
    page.evaluate(
        "text => navigator.clipboard.writeText(text)", (SAMPLES / "grid-paste.tsv").read_text()
    )
    expect(page.locator("[role=gridcell][aria-selected=true]")).to_be_focused()
    page.keyboard.press("Control+v")
    expect(page.locator(".notice.error", has_text="Stoat")).to_contain_text(["150", "5.5"])
    save(page)
    assert [(card.name, card.values) for card in Library(editor.workspace).deck("pond").cards] == [
        ("Crane", (10, 7, 5, 9)),
        ("Stoat", (2, 2, 6, 6)),
        ("Frog", (3, 3, 3, 3)),
        ("Newt", (10, 4, 4, 4)),
    ]


def test_the_columns_of_a_sheet_with_no_heading_are_asked_for(page, editor):
    page.goto("/cards")
    press(page, "From a spreadsheet")
    upload(page, "cards.csv", (SAMPLES / "no-header.csv").read_bytes())
    choose(page, "Column F", "Leave out")
    expect(page.locator(".changes")).to_have_text(
        "+ heron: 1-2-3-4, Heron\n+ otter: 5-6-7-8, Otter"
    )


def test_a_mix_has_a_field_for_each_knob_and_a_knob_leaves_with_its_rule(page, editor):
    for name in ("one", "two"):
        write(
            editor.workspace,
            f"variants/{name}.yaml",
            f"name: Rule {name}\nrules: |\n  let {name}s be 1\n  attack + {name}s\n",
        )
    path = write(
        editor.workspace, "variants/mix.yaml", "extends: basic\nwith: [one, two]\nset: {twos: 5}\n"
    )
    page.goto("/variants?id=mix")
    page.get_by_role("spinbutton", name="ones").fill("3")
    page.keyboard.press("Enter")
    button(page, "Reset ones").wait_for()
    page.get_by_role("button", name="Remove Rule two").click()
    expect(page.get_by_role("button", name="Remove Rule two")).to_be_hidden()
    save(page)
    assert path.read_text() == "extends: basic\nwith: [one]\nset: {ones: 3}\n"


def test_a_search_needs_no_accents_and_says_when_nothing_matches(page, editor):
    write(editor.workspace, "destinies/x.yaml", "name: Maré\ncell: A1\n")
    for address, typed, found in [
        ("/destinies", "mare", "[data-id=x]"),
        ("/destinies", "zzz", ".notice:text('Nothing was found')"),
        ("/reference", "unless", ".entry:has-text('when C, unless C')"),
        ("/reference", "anticlockwise", ".entry:has-text('rotate T')"),
    ]:
        page.goto(address)
        page.get_by_placeholder("Search").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator("[data-id=eruption], .entry:has-text('wrap board')")).to_have_count(0)
        expect(page.locator(found)).to_be_visible()


def test_no_page_moves_once_it_is_shown(page):
    page.add_init_script(
        """window.shifts = [];
        new PerformanceObserver((seen) => seen.getEntries().forEach(({ sources }) => shifts.push(
          ...sources.filter(({ node }) => node?.closest?.("[class*=st-key-page]")).map(({ node }) => node.innerText)
        ))).observe({ type: "layout-shift" })"""
    )
    for address in (
        "/",
        "/home",
        "/destinies",
        "/destinies?id=eruption",
        "/variants?id=basic",
        "/lab",
        "/print",
        "/reference",
    ):
        page.goto(address)
        page.locator("body[data-drawn]").wait_for(state="attached")
        page.wait_for_load_state("networkidle") if "id=" not in address else settled(page)
        assert page.evaluate("shifts") == [], address


def test_a_click_carries_the_settings_that_it_was_made_with(page):
    new_destiny(page, "Quick hands")
    section(page, "Lay out cards")
    press(page, "Clear the board")
    settled(page)
    held = []
    page.route("**/channel/*", lambda route: held.append(route), times=1)
    for owner, name in (("Blue", "A1"), ("Red", "E5"), ("Blue", "A5")):
        choose(page, "Owner", owner)
        cell(page, name).click()
    held[0].abort()
    for owner, name in (("blue", "A1"), ("red", "E5"), ("blue", "A5")):
        expect(cell(page, name)).to_have_accessible_name(re.compile(owner))


def test_a_wrong_address_is_told_in_portuguese(new_page):
    page = new_page(locale="pt-BR")
    page.goto("/nowhere")
    expect(page.get_by_role("dialog")).to_contain_text("Esta página não existe")
    expect(page.get_by_role("dialog")).not_to_contain_text("page")
