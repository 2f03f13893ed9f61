"""Time and memory at the usual size and at ten times it."""

import json
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from measuring import cost_of, write_table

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


def many_rules(folder: Path, count: int) -> str:
    rules = "".join(f"attack + 1 when turn > {number}\n" for number in range(count))
    return write(folder / "destinies/long.yaml", {"cell": "A1", "rules": rules}).stem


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
    "rules in one destiny, 200 random matches": (
        (49, 490),
        lambda folder, n: [
            "simulate",
            "--destiny",
            many_rules(folder, n),
            "--bots",
            "random",
            "--games",
            "200",
        ],
    ),
    "matches, replayed": ((100, 1000), lambda folder, n: ["replay", "--json", matches(folder, n)]),
}


def rows() -> Iterator[tuple[str, str, str]]:
    for title, (sizes, make) in JOBS.items():
        costs = []
        for size in sizes:
            with tempfile.TemporaryDirectory() as workspace:
                costs.append(cost_of(*make(Path(workspace), size), "--workspace", workspace))
        usual, large = costs
        yield (
            f"{sizes[1]} over {sizes[0]} {title}",
            f"{large.seconds / usual.seconds:.1f}× ({large.seconds:.1f} s)",
            f"{large.megabytes / usual.megabytes:.1f}× ({large.megabytes:.0f} MB)",
        )


if __name__ == "__main__":
    write_table("sizes", ("Larger jobs, start-up included", "Time", "Memory"), rows())
