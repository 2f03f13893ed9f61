"""How soon the editor answers in Chromium, beside an empty Streamlit rerun."""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from home_page import PLAYTESTS, VERSIONS, home_times
from measuring import write_table
from PIL import Image
from playwright.sync_api import Locator, Page, sync_playwright
from running_editor import RunningEditor, chromium_path
from using_the_editor import (
    FIRST_COMPILE_MS,
    make_any_move,
    new_destiny,
    open_match,
    press,
    rule_box,
)

SAMPLES = 20
EMPTY_APP = """
import streamlit as st
st.session_state.count = st.session_state.get("count", 0) + st.button("Rerun")
st.html(f"<p id=count data-count={st.session_state.count}>Counted</p>")
"""
# Timed in the page, from the user's last input to the frame after the selector first matches.
STOPWATCH = """(element, [selector, text]) => {
  const root = element.getRootNode();
  let began;
  for (const type of ["click", "input"]) window.addEventListener(type, () => (began = performance.now()), true);
  window.lap = new Promise((done) => {
    const look = () => began && root.querySelector(selector)?.textContent.includes(text) ? done(performance.now() - began) : requestAnimationFrame(look);
    look();
  });
}"""


def timed(
    page: Page, within: Locator, selector: str, act: Callable[[], object], text: str = ""
) -> float:
    within.evaluate(STOPWATCH, [selector, text])
    act()
    return float(page.evaluate("window.lap"))


def empty_reruns(page: Page, folder: Path) -> list[float]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    (folder / "empty.py").write_text(EMPTY_APP)
    settings = (
        "server.headless=true",
        "server.address=127.0.0.1",
        f"server.port={port}",
        "browser.gatherUsageStats=false",
        "runner.postScriptGC=false",
    )
    command = [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        str(folder / "empty.py"),
        *(f"--{setting}" for setting in settings),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            next(line for line in server.stdout or () if "URL" in line)
            page.goto(f"http://127.0.0.1:{port}")
            return [
                timed(
                    page,
                    page.locator("#count"),
                    f"[data-count='{n + 1}']",
                    lambda: press(page, "Rerun"),
                )
                for n in range(SAMPLES)
            ]
        finally:
            server.kill()


def beside_an_empty_rerun(
    page: Page, folder: Path, title: str, samples: list[float]
) -> tuple[str, str, str]:
    """The rerun is timed anew for each row, since the machine's speed drifts."""
    taken, empty = median(samples), median(empty_reruns(page, folder))
    page.goto("about:blank")
    ratio = f"{taken / empty:.1f}× an empty Streamlit rerun ({empty:.0f} ms)"
    return title, f"{taken:.0f} ms", ratio


def plays(page: Page, *, takes_turns: bool) -> list[float]:
    times = []
    for _play in range(SAMPLES if takes_turns else SAMPLES // 2):
        if takes_turns:
            press(page, "Show my hand")
        while page.locator("[data-move]").count():
            make_any_move(page)
        page.locator("[data-hand]").first.click()
        page.wait_for_timeout(400)
        made = int(page.locator(".table").get_attribute("data-moves") or 0)
        times.append(
            timed(
                page,
                page.locator(".table"),
                f"[data-moves='{made + 1}']",
                page.locator("[data-cell].free:not([data-cell=C3])").first.click,
            )
        )
    return times


def typing(page: Page) -> tuple[list[float], list[float]]:
    underlined, measured = [], []
    for number in range(SAMPLES // 2):
        rule_box(page).fill("attack + 1 when attacker in corner")
        page.locator(".code .error").wait_for()
        page.get_by_text("The figures appear when").wait_for()
        strip = page.locator(".fairness")
        measured.append(
            timed(
                page,
                strip,
                ".figures",
                partial(rule_box(page).fill, f"attack + {number} when attacker in corners"),
            )
        )
        page.locator(".fairness[data-done]").wait_for()
        underlined.append(
            timed(page, rule_box(page), ".code .error", lambda: rule_box(page).press("x"))
        )
    return underlined, measured


def describing(page: Page) -> list[float]:
    """The first text loads the lexicon, and is not counted."""
    words, times = page.locator(".words textarea"), []
    for number in range(1 + SAMPLES // 2):
        text = f"Whenever you capture a water card, cards next to it get +{number + 1}"
        typed = partial(words.fill, text)
        times.append(timed(page, words, ".reading", typed, f"by {number + 1}"))
    words.fill("")
    return times[1:]


def big_deck(folder: Path, size: int) -> None:
    """Each card has a picture and an ability of its own."""
    (folder / "cards").mkdir(exist_ok=True)
    cards = []
    for n in range(size):
        Image.effect_noise((400, 400), 20 + n % 50).convert("RGB").save(folder / f"cards/{n}.jpg")
        rules = f"attack + {1 + n % 3} when turn > {n % 20}"
        cards.append(
            f"  - {{id: n{n}, values: [5, 5, 5, 5], art: cards/{n}.jpg, rules: {rules}}}\n"
        )
    (folder / f"cards/of{size}.yaml").write_text("cards:\n" + "".join(cards))


def deck_times(page: Page, size: int) -> tuple[float, float]:
    opened, edited = [], []
    for _time in range(5):
        began = time.perf_counter()
        page.goto(f"/cards?id=of{size}")
        page.locator(".wall .tile").first.wait_for()
        opened.append(1000 * (time.perf_counter() - began))
    page.locator(".wall .tile").first.click()
    for n in range(2, 9):
        page.locator(".worth[data-done]").wait_for(timeout=FIRST_COMPILE_MS)
        typed = partial(rule_box(page).fill, f"defense + {n}")
        shown = f"defends with +{n}"
        edited.append(timed(page, page.locator(".card-editor"), ".card-editor svg", typed, shown))
    return median(opened), median(edited)


def main(folder: Path) -> None:
    for size in (50, 500):
        big_deck(folder, size)
    editor = RunningEditor(folder)
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium_path())
            page = browser.new_page(
                base_url=editor.address, viewport={"width": 1366, "height": 768}
            )
            new_destiny(page, "Timed")
            page.locator(".fairness[data-done]").wait_for(timeout=FIRST_COMPILE_MS)
            row = partial(beside_an_empty_rerun, browser.new_page(), folder)
            rows = [
                row("Click to the redrawn board, beside a draft", plays(page, takes_turns=False))
            ]
            underlined, measured = typing(page)
            rows.append(row("Last key to the underlined mistake", underlined))
            rows.append(row("Edit to the first fairness figures", measured))
            rows.append(row("Last key to the readings of a sentence", describing(page)))
            open_match(page, "seed: 1")
            rows.append(
                row("Click to the redrawn board, on the table", plays(page, takes_turns=True))
            )
            small, large = deck_times(page, 50), deck_times(page, 500)
            old, new = home_times(browser, folder / "homes")
    finally:
        editor.kill()
    titles = ("A deck of 500 cards with pictures and abilities, opened", "An ability in it edited")
    rows += [
        (title, f"{big:.0f} ms", f"{big / usual:.1f}× a deck of 50")
        for title, big, usual in zip(titles, large, small, strict=True)
    ]
    title = f"The home page of a game with {VERSIONS} versions and {PLAYTESTS} playtests, opened"
    rows.append((title, f"{old:.0f} ms", f"{old / new:.1f}× one with none"))
    write_table("clicks", ("The editor in Chromium, median", "Time", "Ratio"), rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as workspace:
        main(Path(workspace))
