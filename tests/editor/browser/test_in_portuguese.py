import pytest
from playwright.sync_api import expect
from support import english_in, write
from using_the_editor import FIRST_COMPILE_MS, press, rule_box, settled, type_rules

# Examples of the English spelling, paths and ids are code, and the same in any language.
READ = """() => {
  const words = [], walk = (node) => {
    if (node.nodeType === Node.TEXT_NODE) words.push(node.data);
    if (node.matches?.("style, script, code, [translate=no], [data-testid=stDataFrame]")) return;
    if (node instanceof Element && getComputedStyle(node).display === "none") return;
    words.push(node.value ? "" : node.placeholder, node.title);
    [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].forEach(walk);
  };
  walk(document.querySelector("[class*=st-key-page]"));
  return words.join(" ");
}"""


@pytest.fixture
def page(new_page):
    return new_page(locale="pt-BR")


@pytest.mark.parametrize(
    "address",
    [
        "/",
        "/home?game=folklore&with=kinship",
        "/destinies",
        "/destinies?id=high-ground",
        "/variants",
        "/variants?id=biomes",
        "/cards",
        "/cards?id=folklore",
        "/cards?id=folklore&card=saci",
        "/lab",
        "/playtests",
        "/print",
        "/reference",
    ],
)
def test_no_section_of_a_page_has_an_english_word_of_ours(page, address):
    page.goto(address)
    page.locator("body[data-drawn]").wait_for(state="attached")
    sections = page.get_by_role("radiogroup", name="Seção").get_by_role("radio")
    if address == "/lab":
        page.locator("[data-done] .findings").wait_for(timeout=FIRST_COMPILE_MS)
    for section in sections.all() or [None]:
        if section:
            section.click()
            expect(section).to_be_checked()
        expect(page.get_by_test_id("stApp")).to_have_attribute(
            "data-test-script-state", "notRunning"
        )
        settled(page)
        text = page.evaluate(READ)
        assert len(text.split()) > 10 and not english_in(text)


def test_english_rules_are_read_in_portuguese_and_respelt_only_when_asked(page, editor):
    text = "name: Forte\ncell: B2\nrules: |\n  protect when defender in corners  # why\n"
    path = write(editor.workspace, "destinies/forte.yaml", text)
    page.goto("/destinies?id=forte")
    press(page, "Mostrar o código")
    expect(page.get_by_text("protege quando a defensora")).to_be_visible()
    press(page, "Editar em português")
    expect(rule_box(page)).to_have_value("protege quando a defensora está nos cantos  # why\n")
    assert path.read_text() == text
    type_rules(page, "ataque +2 quando a atacante está na borda")
    expect(page.locator(".told-rule")).to_contain_text("Cartas na borda atacam com +2.")
