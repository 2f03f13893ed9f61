"""On a computer where numba does not load, all but the lab works."""

import pytest
from playwright.sync_api import expect
from running_editor import RunningEditor
from support import write
from using_the_editor import open_match, play_to_the_end, save, type_rules, visit


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    broken = tmp_path_factory.mktemp("broken")
    write(broken, "numba/__init__.py", "raise ImportError('DLL load failed while importing')\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(broken))
        running = RunningEditor(tmp_path_factory.mktemp("workspace"))
    yield running
    running.kill()
    assert "Traceback" not in running.errors


def test_the_lab_says_what_to_install_and_the_table_and_the_workbench_work(page, editor):
    hands = "hands: {blue: [5-5-5-5, 1-1-1-1], red: [4-4-4-4, 2-2-2-2]}"
    open_match(page, hands, red="Skilled bot")
    expect(page.locator("[data-hand]")).to_have_count(2)
    play_to_the_end(page)
    visit(page, "Lab")
    expect(page.get_by_text("install").first).to_be_visible()
    expect(page.get_by_text("Reload the page")).to_have_count(0)
    page.goto("/destinies?id=eruption")
    type_rules(page, "cascade once")
    save(page)
    assert "cascade once" in (editor.workspace / "destinies/eruption.yaml").read_text()
