"""The manual's bot results: the seats, the destinies, and how often a verdict is wrong."""

import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from measuring import write_table
from support import command

SEEDS = range(40)
COIN = """rules: |
  let chance be 50
  on start when 1d100 <= chance then award 99 to player
  on start when player.score = 0 then award 99 to opponents
"""
VERDICTS = ("even", "unsure", "uneven")
Row = tuple[object, ...]


def simulate(*flags: object) -> Any:
    return json.loads(command("simulate", "--json", *flags).stdout)


def percent(share: float) -> str:
    return f"{100 * share:.0f}"


def seats() -> Iterator[Row]:
    for players in (2, 3, 4):
        reports = (
            simulate("--players", players, "--games", 20_000, *rule)
            for rule in ((), ("--with", "fair-start"), ("--with", "snake-order"))
        )
        yield players, *(", ".join(percent(s["win_share"]) for s in r["seats"]) for r in reports)


def destinies() -> Iterator[Row]:
    two, four = (
        {
            one["destiny"]: one
            for one in simulate("--rank", "--games", 4000, "--players", n)["ranking"]
        }
        for n in (2, 4)
    )
    for name, entry in two.items():
        sides = (entry["seats"][1], four[name]["seats"][0], four[name]["seats"][3])
        warnings = ", ".join(sorted({warning["kind"] for warning in entry["warnings"]}))
        shares = (percent(side["win_share"]) for side in sides)
        yield f"`{name}`", *shares, f"{entry['captures_per_game']:.0f}", warnings


def verdicts(workspace: Path) -> Iterator[Row]:
    (workspace / "variants").mkdir()
    (workspace / "variants/coin.yaml").write_text(COIN)
    coin = ("--workspace", workspace, "--with", "coin", "--bots", "random")
    for chance in (50, 52, 53, 54, 55):
        reports = [simulate(*coin, "--set", f"chance={chance}", "--seed", seed) for seed in SEEDS]
        yield _tally(f"A coin gives seat 1 {chance}% of the matches", reports)
    reports = [simulate("--destiny", "high-ground", "--seed", seed) for seed in SEEDS]
    yield _tally("`high-ground`, which is uneven and deserves no warning", reports)


def _tally(title: str, reports: list[Any]) -> Row:
    said = Counter(report["verdict"] for report in reports)
    warned = Counter(kind for r in reports for kind in {one["kind"] for one in r["warnings"]})
    warnings = ", ".join(f"{kind} {count}" for kind, count in sorted(warned.items()))
    return title, *(said[verdict] for verdict in VERDICTS), warnings or "none"


if __name__ == "__main__":
    heading = (
        "Greedy players, basic",
        "Wins by seat, %",
        "With `fair-start`",
        "With `snake-order`",
    )
    write_table("seats", heading, seats())
    columns = ("Second of 2, %", "First of 4", "Last of 4", "Captures, 2 players", "Warnings")
    write_table("destinies", ("Destiny", *columns), destinies())
    with tempfile.TemporaryDirectory() as folder:
        truth = f"The truth, tried with {len(SEEDS)} seeds"
        write_table("verdicts", (truth, *VERDICTS, "Warnings"), verdicts(Path(folder)))
