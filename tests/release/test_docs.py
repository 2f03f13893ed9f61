import re
import shlex

import pytest
from catalog import translations
from manual import pages
from support import ROOT, SHIPPED_ONLY, command, on_every_card, played_out, under, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run_and_the_links_lead_somewhere(page, workspace, short_lessons):
    text = page.read_text(encoding="utf-8")
    for kind, example in re.findall(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        if kind == "rules":
            assert played_out(under(example)).winners
        elif kind == "ability":
            assert played_out(on_every_card(example)).winners
        elif kind == "yaml":
            command("test", write(workspace, example.split()[1], example))
        elif kind == "python":
            exec(example, {})
        elif kind == "sh":
            for line in example.splitlines():
                words = shlex.split(re.sub(r"--games \d+", "--games 4", line), comments=True)
                command(*words[1:])
        else:
            assert kind == "text"
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_manual_has_every_word_every_recipe_and_all_shipped_variants():
    for path, text in pages():
        assert path.read_text(encoding="utf-8") == text, "Run `make manual`."
    assert all(f"`{name}`" in text_of("game.md") for name in SHIPPED_ONLY.ids("variant"))


@pytest.mark.parametrize(("name", "side"), [("tutorial.md", "id"), ("tutorial.pt.md", "string")])
def test_the_tutorial_names_only_what_the_editor_shows(name, side):
    shown = {getattr(message, side) for message in translations()}
    assert set(re.findall(r"\*\*(.+?)\*\*", " ".join(text_of(name).split()))) <= shown
