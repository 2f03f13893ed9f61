"""How well the skilled bot plays: against greedy under all that ships, and against the search bots."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from measuring import Row, write_tables

from rulespec.bots.players import NAMED_BOTS
from rulespec.content.library import Library
from rulespec.lab.experiment import plan_experiment
from rulespec.lab.figures import Report
from rulespec.lab.intervals import Estimate, share
from rulespec.lab.running import finish, workers
from rulespec.lab.studies import bare
from rulespec.workspace import make_plan

LIBRARY = Library(Path(__file__).parent)
GAMES = 1000
RIVALS = {"greedy": 10_000, "search-easy": 2000, "search": 2000, "search-hard": 300}


def wins(
    variant: str,
    destiny: str | None = None,
    *house_rules: str,
    rival: str = "greedy",
    games: int = GAMES,
) -> Estimate:
    """Skilled's share, from each seat in turn. With teams, a whole team is skilled."""
    players = 4 if LIBRARY.variant(variant).keys.get("teams") else 2
    plan = make_plan(variant, destiny, house_rules, None, {}, players, 0)
    bots = [NAMED_BOTS["skilled"], NAMED_BOTS[rival]] * (players // 2)
    experiment = replace(
        bare(plan_experiment(LIBRARY, plan, bots, games), games), rotates_bots=True
    )
    with workers() as pool:
        won = Report(finish(experiment, pool)).first_bot.value
    return share(won * games * players / 2, games)


def rivals() -> Iterator[Row]:
    for rival, games in RIVALS.items():
        yield f"`{rival}`", wins("basic", rival=rival, games=games), f"{games:,}"


def against_greedy() -> Iterator[Row]:
    groups: dict[str, Mapping[str, tuple[Any, ...]]] = {
        "destinies": {one.id: (one.made_for.id, one.id) for one in LIBRARY.destinies()},
        "variants": {one.id: (one.id,) for one in LIBRARY.variants()},
        "house rules": {
            one.id: (
                one.made_for.id if one.node and one.node.child("for") else "basic",
                None,
                one.id,
            )
            for one in LIBRARY.house_rules()
        },
    }
    for title, group in groups.items():
        found = sorted((wins(*rules).value, name) for name, rules in group.items())
        lowest = ", ".join(f"`{name}` {won:.0%}" for won, name in found[:4])
        yield f"{len(found)} {title}", f"{found[len(found) // 2][0]:.0%}", lowest


if __name__ == "__main__":
    write_tables(
        "lab",
        rivals=(("Against, on basic", "Skilled wins", "Matches"), rivals),
        strength=(("Skilled against greedy, under", "Median", "The lowest"), against_greedy),
    )
