"""Time and memory at the usual size and at ten times it."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path

from measuring import cost_of

from rulespec import Workspace

Command = list[str | Path]


def write(path: Path, data: object) -> Path:
    path.parent.mkdir(exist_ok=True)
    path.write_text(data if isinstance(data, str) else json.dumps(data, indent=1))
    return path


def deck(folder: Path, size: int) -> Path:
    cards = [{"id": f"n{n}", "values": [1 + n * k % 9 for k in (1, 2, 4, 7)]} for n in range(size)]
    return write(folder / "cards/big.yaml", {"cards": cards})


def destinies(folder: Path, count: int) -> Path:
    for number in range(count):
        write(
            folder / f"destinies/n{number}.yaml",
            {"cell": "A1", "rules": f"attack + 1 when turn > {number}"},
        )
    return folder / "destinies"


def board(folder: Path, cells: int) -> str:
    area = {24: "A1:E5", 63: "A1:H8"}[cells]
    deck(folder, 64)
    write(
        folder / "variants/big.yaml",
        {"extends": "basic", "deck": "big", "board": {"area": area}, "hands": {3: cells // 3}},
    )
    return "big"


def matches(folder: Path, count: int) -> Path:
    match = Workspace(folder).new_match(seed=1)
    while not match.finished:
        match = match.play(match.legal_moves[0])
    return write(
        folder / "matches.yaml",
        f"---\nseed: 1\nmoves: [{', '.join(map(str, match.moves))}]\n" * count,
    )


JOBS: dict[str, tuple[tuple[int, int], Callable[[Path, int], Command]]] = {
    "cards, checked": ((50, 500), lambda folder, n: ["check", deck(folder, n)]),
    "cards, to PDF": (
        (50, 500),
        lambda folder, n: [
            "export",
            "pdf",
            "--deck",
            deck(folder, n).stem,
            "--out",
            folder / "out.pdf",
        ],
    ),
    "destinies, checked": ((25, 250), lambda folder, n: ["check", destinies(folder, n)]),
    "cells, 1,000,000 random matches": (
        (24, 63),
        lambda folder, n: [
            "simulate",
            "--variant",
            board(folder, n),
            "--bots",
            "random",
            "--games",
            "1000000",
        ],
    ),
    "matches, replayed": ((400, 4000), lambda folder, n: ["replay", "--json", matches(folder, n)]),
}

if __name__ == "__main__":
    for title, (sizes, make) in JOBS.items():
        costs = []
        for size in sizes:
            with tempfile.TemporaryDirectory() as workspace:
                costs.append(cost_of(*make(Path(workspace), size), "--workspace", workspace))
        usual, large = costs
        print(
            f"{sizes[0]} and {sizes[1]} {title}: time {large.seconds / usual.seconds:.1f}× ({usual.seconds:.1f} and {large.seconds:.1f} s), "
            f"memory {large.megabytes / usual.megabytes:.1f}× ({usual.megabytes:.0f} and {large.megabytes:.0f} MB)",
            flush=True,
        )
