"""Delay, processor and memory of the server with 1 and with 10 tables of four, on loopback."""

import random
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

import psutil
from guest import Guest
from measuring import write_table
from running_editor import RunningEditor

from rulespec import Workspace
from rulespec.content.library import Library
from rulespec.content.models import COLORS
from rulespec.tables.rooms import Rooms
from rulespec.tables.seats import PERSON
from rulespec.tables.table import lay_table

# Each table makes a move about this often, which is several times as fast as people play.
SECONDS_A_MOVE = 2.0
MOVES = 20


def play(editor: RunningEditor, invitation: str) -> list[float]:
    """The time from sending each move until each other player has it."""
    guests, owner = [Guest(editor, invitation) for _color in COLORS], Guest(editor, invitation)
    for guest, color in zip(guests, COLORS, strict=True):
        guest.send(do="join", name=color)
        guest.send(do="sit", color=color)
    owner.become_owner()
    owner.send(do="start", bot="greedy")
    delays: list[float] = []
    dice = random.Random(invitation)

    def wait_for_move(guest: Guest) -> float:
        guest.look(after=guest.view["version"])
        return time.perf_counter()

    for guest in guests:
        guest.look()
    with ThreadPoolExecutor(len(guests)) as pool:
        for turn in range(MOVES):
            mover = guests[turn % len(guests)]
            waiting = [pool.submit(wait_for_move, guest) for guest in guests if guest is not mover]
            time.sleep(dice.uniform(0.5, 1.5) * SECONDS_A_MOVE)
            card = dice.choice(re.findall(r'data-hand="([^"]+)"', mover.view["html"]))
            move = dice.choice(list(mover.send(do="select", card=card)["board"]["previews"]))
            sent = time.perf_counter()
            mover.send(do="move", move=move)
            delays += [arrival.result() - sent for arrival in waiting]
    return delays


def measure(workspace: Path, tables: int) -> tuple[int, str, str, str]:
    rooms, match = (
        Rooms(workspace),
        Workspace(workspace).new_match(destiny="eruption", players=4),
    )
    table = lay_table(Library(workspace), match, [PERSON] * 4)
    invitations = [rooms.open_to_guests(table).id for _table in range(tables)]
    editor = RunningEditor(workspace, "--share", "--host", "127.0.0.1")
    try:
        server = psutil.Process(editor.process.pid)
        while server.cpu_percent(1) > 5 or server.children():
            pass  # the engine is warming up
        with ThreadPoolExecutor(tables) as pool:
            delays = [
                delay for some in pool.map(partial(play, editor), invitations) for delay in some
            ]
        load, megabytes = server.cpu_percent(), server.memory_info().rss / 2**20
    finally:
        editor.kill()
    delay = f"{1000 * median(delays):.0f} ms, {1000 * max(delays):.0f} ms"
    return tables, delay, f"{load:.0f}% of a core", f"{megabytes:.0f} MB"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as ten:
        heading = (
            "Shared tables of four on loopback, a move every 2 s at each",
            "Until the others have it: median, slowest",
            "Processor",
            "Memory",
        )
        write_table("shared tables", heading, [measure(Path(one), 1), measure(Path(ten), 10)])
