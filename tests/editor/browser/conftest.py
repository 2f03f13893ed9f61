import os
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright
from running_editor import RunningEditor, chromium_path
from using_the_editor import PATIENCE_MS

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    if not chromium_path():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("No Chromium or Chrome was found. Install one, or set RULESPEC_CHROMIUM.")
    with sync_playwright() as playwright:
        nowhere_else = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=chromium_path(), args=[nowhere_else])


@pytest.fixture(scope="module")
def running(request, tmp_path_factory):
    running = RunningEditor(
        tmp_path_factory.mktemp("workspace"), *getattr(request.module, "FLAGS", ())
    )
    yield running
    running.kill()


@pytest.fixture
def editor(running):
    """With an empty workspace. It fails the test if it logs a traceback."""
    private = (f".rulespec/{name}" for name in ("drafts", "history", "deleted"))
    for folder in ("cards", "destinies", "variants", "versions", *private):
        shutil.rmtree(running.workspace / folder, ignore_errors=True)
    if (store := running.workspace / ".rulespec/tables.sqlite3").exists():
        with closing(sqlite3.connect(store)) as connection, connection:
            for table in ("rooms", "matches"):
                connection.execute(f"DELETE FROM {table} WHERE NOT is_shared")
    logged = len(running.errors)
    yield running
    assert "Traceback" not in running.errors[logged:], running.errors[logged:]


@pytest.fixture
def new_page(browser, editor, request):
    """Each is another person's browser. It fails the test on a script error or an outside request."""
    pages, faults = [], []

    def note_if_outside(request):
        if re.match(r"https?://(?!127\.0\.0\.1:)", request.url):
            faults.append(request.url)

    def new_page(**options):
        usual = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"}
        context = browser.new_context(base_url=editor.address, **usual | options)
        context.on("request", note_if_outside)
        page = context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error))
        pages.append(page)
        return page

    yield new_page
    for number, page in enumerate(pages):
        if folder := os.environ.get("RULESPEC_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{request.node.name}-{number}.png")
        page.context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
