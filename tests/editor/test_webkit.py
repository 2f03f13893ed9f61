"""A guest joins and plays in WebKit, the engine of every browser on an iPhone."""

import os
import shutil
import socket
import subprocess
from contextlib import ExitStack

import psutil
import pytest
from guest import Guest
from running_editor import RunningEditor
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait
from support import SHIPPED_ONLY, match_of
from tenacity import Retrying, stop_after_delay, wait_fixed

from rulespec.tables.rooms import Rooms
from rulespec.tables.seats import PERSON
from rulespec.tables.table import lay_table


def end(process):
    for one in [*psutil.Process(process.pid).children(recursive=True), process]:
        one.terminate()
    process.wait()


@pytest.fixture
def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "Install webkit2gtk-driver and xvfb."
        )
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with ExitStack() as held:
        command = ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"]
        held.callback(end, subprocess.Popen(command, stderr=subprocess.DEVNULL))
        patiently = Retrying(stop=stop_after_delay(30), wait=wait_fixed(0.2), reraise=True)
        patiently(socket.create_connection, ("127.0.0.1", port)).close()
        yield held.enter_context(
            webdriver.Remote(f"http://127.0.0.1:{port}", options=webdriver.WebKitGTKOptions())
        )


def test_a_guest_joins_and_plays_to_the_end(webkit, tmp_path):
    match = match_of(**{"with": [{"hands": {2: 2}}]})
    room = Rooms(tmp_path).open_to_guests(lay_table(SHIPPED_ONLY, match, [PERSON, "greedy"]))
    editor = RunningEditor(tmp_path)
    wait = WebDriverWait(webkit, 30, 0.1, ignored_exceptions=[WebDriverException]).until

    def find(selector):
        return wait(lambda _driver: webkit.find_element("css selector", selector))

    def click(selector):
        wait(lambda _driver: find(selector).click() is None)

    try:
        webkit.get(f"{editor.address}/t/{room.id}")
        find("input[name=name]").send_keys("Iara")
        click("form button")
        click("[data-send*=sit]")
        wait(lambda _driver: "Iara" in find("[data-seat=blue]").text)
        Guest(editor, room.id).send(do="start", bot="greedy")
        for moves in (0, 2):
            click(f"[data-moves='{moves}'] [data-hand]")
            click("[data-chosen] [data-cell].free")
        find(".ending")
        style = "return getComputedStyle(document.querySelector('.board')).webkitUserSelect"
        assert webkit.execute_script(style) == "none"
        assert not find(".offline").is_displayed()
    finally:
        editor.kill()
    (playtest,) = Rooms(tmp_path).store.playtests()
    assert (playtest.plays, playtest.seats[0].name) == (4, "Iara")
