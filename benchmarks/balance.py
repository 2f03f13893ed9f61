"""The manual's bot results: seats, cures, cards, destinies, and how often the lab is wrong."""

import json
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from measuring import Row, write_tables
from support import command

from rulespec.bots.players import NAMED_BOTS
from rulespec.content.library import Library
from rulespec.lab.experiment import plan_experiment
from rulespec.lab.figures import Report
from rulespec.lab.running import finish, workers
from rulespec.lab.studies import bare
from rulespec.workspace import make_plan

SEEDS = range(40)
COIN = """rules: |
  let chance be 50
  on start when 1d100 <= chance then award 99 to player
  on start when player.score = 0 then award 99 to opponents
"""
VERDICTS = ("even", "unsure", "uneven")
EFFECTS = ("fairer", "same", "less-fair", "unsure")
VARIANTS = {
    "coin": COIN,
    "loaded": "extends: quick\nwith: [coin]\nset: {chance: 60}",
    "idle": "rules: attack + 0",
}
_FOLDER = tempfile.TemporaryDirectory()
WORKSPACE = Path(_FOLDER.name)


def simulate(*flags: object) -> Any:
    return json.loads(command("simulate", "--json", "--workspace", WORKSPACE, *flags).stdout)


def percent(share: float) -> str:
    return f"{100 * share:.0f}"


def shares(report: Any) -> str:
    return ", ".join(percent(seat["win_share"]) for seat in report["seats"])


def seats() -> Iterator[Row]:
    """Among skilled players, and then beginners."""
    for players in (2, 3, 4):
        reports = (
            simulate("--players", players, "--games", 10_000, *rule)
            for rule in ((), ("--with", "fair-start"), ("--with", "snake-order"))
        )
        yield players, *(f"{shares(one)} ({shares(one['beginners'])})" for one in reports)


def cures() -> Iterator[Row]:
    """`search-easy` has no part in finding the cure, and none of these deals has."""
    began = time.process_time()
    print(command("tune", "--seats", "--write", "--workspace", WORKSPACE).stdout)
    print(f"That took {time.process_time() - began:.0f} s of processor time.")
    library = Library(WORKSPACE)
    for players in (2, 3, 4):
        plan, found = make_plan("basic", None, ["even-basic"], None, {}, players, 77), []
        for bot, games in (("skilled", 20_000), ("greedy", 20_000), ("search-easy", 4000)):
            experiment = bare(plan_experiment(library, plan, [NAMED_BOTS[bot]], games), games)
            with workers() as pool:
                report = Report(finish(experiment, pool))
            found.append(f"{shares(report.to_dict())} ({100 * report.seat_gap:.1f})")
        yield players, *found


def cards() -> Iterator[Row]:
    own = {card.id for card in Library(WORKSPACE).deck("folklore").own_cards}
    report = simulate("--deck", "folklore", "--games", 40_000, "--bots", "skilled")
    rated = [card for card in report["cards"] if card["id"] in own]
    groups = (
        [card for card in rated if card["worth"] > 3],
        [card for card in reversed(rated) if card["worth"] < -3],
    )
    named = (", ".join(f"`{c['id']}` {c['worth']:+.1f}" for c in some) or "none" for some in groups)
    yield "`skilled`", f"{len(rated) - sum(map(len, groups))} of {len(rated)}", *named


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


def verdicts() -> Iterator[Row]:
    coin = ("--with", "coin", "--bots", "random")
    for chance in (50, 52, 53, 54, 55):
        reports = [simulate(*coin, "--set", f"chance={chance}", "--seed", seed) for seed in SEEDS]
        yield f"A coin gives seat 1 {chance}% of the matches", *_tally(reports, "verdict", VERDICTS)


def effects() -> Iterator[Row]:
    coin = ("--variant", "loaded", "--with", "changed", "--bots", "random")
    for chance in (55, 56, 58, 60, 62, 64, 65):
        (WORKSPACE / "variants/changed.yaml").write_text(f"set: {{chance: {chance}}}")
        reports = [simulate(*coin, "--seed", seed) for seed in SEEDS]
        yield f"A coin goes from 60% to {chance}%", *_tally(reports, "effect", EFFECTS)
    for title, rule in (("A rule that does nothing", "idle"), ("`snake-order`", "snake-order")):
        reports = [simulate("--with", rule, "--bots", "skilled", "--seed", seed) for seed in SEEDS]
        yield f"{title}, among skilled players", *_tally(reports, "effect", EFFECTS)


def _tally(reports: list[Any], key: str, answers: Sequence[str]) -> Row:
    said = Counter(report[key] for report in reports)
    return [said[answer] for answer in answers]


if __name__ == "__main__":
    (WORKSPACE / "variants").mkdir()
    for name, text in VARIANTS.items():
        (WORKSPACE / f"variants/{name}.yaml").write_text(text)
    truth = f"The truth, tried with {len(SEEDS)} seeds"
    columns = ("Second of 2, %", "First of 4", "Last of 4", "Captures, 2 players", "Warnings")
    write_tables(
        "lab",
        seats=(("Players", "Wins by seat, %", "With `fair-start`", "With `snake-order`"), seats),
        cures=(("Players, with the cure", "`skilled`", "`greedy`", "`search-easy`"), cures),
        cards=(("Folklore, valued by", "Within 3 points", "Stronger", "Weaker"), cards),
        destinies=(("Destiny", *columns), destinies),
        verdicts=((truth, *VERDICTS), verdicts),
        effects=((truth, *EFFECTS), effects),
    )
