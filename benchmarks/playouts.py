"""Random matches a second: Rulespec beside hand-written C and OpenSpiel, in one run."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import pyspiel
from measuring import cost_of

from rulespec.bots.players import NAMED_BOTS
from rulespec.content.library import Library
from rulespec.lab.batches import play_batch
from rulespec.lab.experiment import Experiment, plan_experiment
from rulespec.lab.running import finish, workers
from rulespec.workspace import make_plan

ROUNDS = 9
LIBRARY = Library(Path(__file__).parent)


def experiment(destiny: str | None, games: int, variant: str = "basic") -> Experiment:
    plan = make_plan(variant, destiny, (), None, {}, 2, 0)
    return plan_experiment(LIBRARY, plan, [NAMED_BOTS["random"]], games)


def playouts(destiny: str | None, games: int, variant: str = "basic") -> float:
    """Shuffled, dealt and played, with no statistics."""
    batch = experiment(destiny, games, variant).batch(0, games)
    began = time.perf_counter()
    play_batch(replace(batch, job=replace(batch.job, counts_figures=0)))
    return games / (time.perf_counter() - began)


def simulate(*flags: str) -> float:
    command = [sys.executable, "-m", "rulespec", "simulate", "--json", "--bots", "random", *flags]
    report = json.loads(subprocess.check_output(command))
    return float(report["games"] / report["seconds"])


def on_threads(count: int) -> float:
    with workers(count) as pool:
        results = finish(experiment(None, 600_000), pool)
    return results.games / results.seconds


def open_spiel_moves() -> float:
    """Its C++ rollouts. Their length is not reported, so it is taken from games played here."""
    game, rollouts = pyspiel.load_game("connect_four"), 100_000
    bot, lengths = pyspiel.make_uniform_random_bot, []
    for seed in range(2000):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, [bot(0, seed), bot(1, seed + 10**6)], seed)
        lengths.append(len(state.history()))
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 0)
    # A search of one simulation is the only way to the evaluator from Python.
    search = pyspiel.MCTSBot(game, evaluator, 2, 1, 100, False, 0, False)
    began = time.perf_counter()
    rollouts *= search.mcts_search(game.new_initial_state()).explore_count
    return float(rollouts * sum(lengths) / len(lengths) / (time.perf_counter() - began))


def compare(
    title: str, fast: Callable[[], float], slow: Callable[[], float], rounds: int = ROUNDS
) -> float:
    """Taken in turns, so that a busy moment slows both."""
    pairs = [(fast(), slow()) for _round in range(rounds)]
    ratio = median(one / other for one, other in pairs)
    rates = " and ".join(f"{median(side):,.0f}" for side in zip(*pairs, strict=True))
    print(f"{title:<52}{ratio:6.2f}×   ({rates} a second)", flush=True)
    return ratio


def main(baseline: Path) -> None:
    def c(mode: str) -> Callable[[], float]:
        return lambda: float(
            subprocess.check_output([baseline, "500000", "2", mode, "1"]).split()[0]
        )

    playouts(None, 1)
    for mode, destiny in (("basic", "c3"), ("explosive", "eruption")):
        compare(f"C over playouts, {mode}", c(mode), partial(playouts, destiny, 200_000))
        flags = ("--destiny", destiny, "--games", "600000", "--jobs", "1")
        compare(f"C over `rulespec simulate`, {mode}", c(mode), partial(simulate, *flags), 3)
    compare(
        "Our moves over OpenSpiel's connect_four",
        lambda: 24 * playouts(None, 200_000),
        open_spiel_moves,
    )
    compare("Two threads over one", partial(on_threads, 2), partial(on_threads, 1))
    ratios = {
        destiny.id: compare(
            f"C explosive over playouts, {destiny.id}",
            c("explosive"),
            partial(playouts, destiny.id, 40_000, "advanced"),
        )
        for destiny in LIBRARY.destinies()
        if destiny.in_draft
    }
    print(f"Slowest destiny: {max(ratios, key=ratios.__getitem__)}, {max(ratios.values()):.1f}×")
    small, large = (
        cost_of("simulate", "--bots", "random", "--games", str(games)).megabytes
        for games in (300_000, 3_000_000)
    )
    print(
        f"Peak memory at ten times the matches: {large / small:.2f}× ({large:.0f} and {small:.0f} MB)"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "baseline")
        subprocess.run(
            ["cc", "-O3", "-o", program, Path(__file__).with_name("baseline.c")], check=True
        )
        main(program)
