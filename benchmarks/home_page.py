"""How soon a game's home page opens after a long history, beside one with none."""

import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser
from running_editor import RunningEditor
from using_the_editor import FIRST_COMPILE_MS

from rulespec import Workspace
from rulespec.content.games.game import game_of
from rulespec.content.library import Library
from rulespec.tables.room import Guest, Room
from rulespec.tables.seats import PERSON
from rulespec.tables.store import Store
from rulespec.tables.table import lay_table
from rulespec.versioning import save_version

VERSIONS, PLAYTESTS, _SAMPLES = 50, 500, 9


def _write_game(folder: Path, edition: int) -> None:
    cards = "".join(
        f"  - {{id: n{n}, name: Card {n}, values: [{1 + edition % 9}, {1 + edition // 9}, 5, {n}]}}\n"
        for n in range(6)
    )
    for name, text in {
        "cards/mine.yaml": f"for: mine\nextends: standard\ncards:\n{cards}",
        "variants/mine.yaml": "extends: advanced\ndeck: mine\n",
        "destinies/mine.yaml": "for: mine\ncell: B2\nrules: attack + 1\n",
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def _write_history(folder: Path) -> None:
    store = Store(folder)
    for edition in range(VERSIONS):
        _write_game(folder, edition)
        save_version(game_of(Library(folder), "mine"), f"v{edition}")
        match = Workspace(folder).new_match("mine", destiny="mine", seed=edition)
        while not match.finished:
            match = match.play(match.legal_moves[0])
        room = Room("", lay_table(Library(folder), match, [PERSON] * 2), "", is_ended=True)
        for number in range(PLAYTESTS // VERSIONS):
            name = f"{edition}-{number}"
            store.save(replace(room, id=name, match_id=name))
            store.save_note(name, Guest("token", "Guest"), 4, f"Card {number} won it.")


def _opening(browser: Browser, editor: RunningEditor) -> float:
    page = browser.new_page(base_url=editor.address)
    began = time.perf_counter()
    page.goto("/home?game=mine")
    page.locator(".home").wait_for()
    taken = 1000 * (time.perf_counter() - began)
    page.locator(".home[data-done]").wait_for(timeout=FIRST_COMPILE_MS)
    page.close()
    return taken


def home_times(browser: Browser, folder: Path) -> tuple[float, float]:
    """In milliseconds, in a new tab: with the history, and without. The two take turns."""
    _write_history(folder / "old")
    for name in ("old", "new"):
        _write_game(folder / name, VERSIONS)
    editors = [RunningEditor(folder / name) for name in ("old", "new")]
    try:
        rounds = [[_opening(browser, editor) for editor in editors] for _n in range(_SAMPLES)]
    finally:
        for editor in editors:
            editor.kill()
    old, new = zip(*rounds, strict=True)
    return median(old), median(new)
