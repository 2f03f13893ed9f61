"""Matches a second: Rulespec beside hand-written C and OpenSpiel, in one run."""

import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median

from measuring import cost_of, write_tables

from rulespec.bots.players import NAMED_BOTS
from rulespec.content.library import Library
from rulespec.lab import learning
from rulespec.lab.batches import play_batch
from rulespec.lab.experiment import Experiment, plan_experiment
from rulespec.lab.learning import skill_in
from rulespec.lab.running import finish, workers
from rulespec.workspace import make_plan

ROUNDS = 9
LIBRARY = Library(Path(__file__).parent)
BUILT = Path(__file__).parent.parent / "build/benchmarks"


Rate = Callable[[], float]
Row = tuple[str, str, str]


def experiment(
    destiny: str | None,
    games: int,
    variant: str = "basic",
    bot: str = "random",
    deck: str | None = None,
) -> Experiment:
    plan = make_plan(variant, destiny, (), deck, {}, 2, 0)
    return plan_experiment(LIBRARY, plan, [NAMED_BOTS[bot]], games)


def playouts(destiny: str | None, games: int, **choices: str) -> float:
    """Shuffled, dealt and played, with no statistics."""
    planned = experiment(destiny, games, **choices)
    batch, skill = planned.batch(0, games), skill_in(planned, 0) if planned.learns else None
    began = time.process_time()
    play_batch(replace(batch, job=replace(batch.job, counts_figures=0), skill=skill))
    return games / (time.process_time() - began)


def with_statistics(destiny: str, games: int) -> float:
    """As `simulate` plays and counts them."""
    planned, began = experiment(destiny, games), time.process_time()
    with workers(1) as pool:
        finish(planned, pool)
    return games / (time.process_time() - began)


def lessons() -> float:
    """Matches a second while learning, with the fitting."""
    learning._remembered.clear()
    planned, began = experiment(None, 1, bot="skilled"), time.process_time()
    skill_in(planned, 0)
    return 2000 / (time.process_time() - began)


def on_threads(count: int) -> float:
    with workers(count) as pool:
        results = finish(experiment(None, 600_000), pool)
    return results.games / results.seconds


def open_spiel_moves() -> float:
    """Its C++ rollouts. Their length is not reported, so it is taken from games played here."""
    pyspiel = import_module("pyspiel")
    game, rollouts = pyspiel.load_game("connect_four"), 100_000
    bot, lengths = pyspiel.make_uniform_random_bot, []
    for seed in range(2000):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, [bot(0, seed), bot(1, seed + 10**6)], seed)
        lengths.append(len(state.history()))
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 0)
    # A search of one simulation is the only way to the evaluator from Python.
    search = pyspiel.MCTSBot(game, evaluator, 2, 1, 100, False, 0, False)
    began = time.process_time()
    rollouts *= search.mcts_search(game.new_initial_state()).explore_count
    return float(rollouts * sum(lengths) / len(lengths) / (time.process_time() - began))


def compare(title: str, fast: Rate, slow: Rate, rounds: int = ROUNDS) -> Row:
    """Taken in turns, so that a busy moment slows both."""
    pairs = [(fast(), slow()) for _round in range(rounds)]
    ratio = median(one / other for one, other in pairs)
    rates = " and ".join(
        f"{float(f'{median(side):.2g}'):,.0f}" for side in zip(*pairs, strict=True)
    )
    return title, f"{ratio:.1f}×", rates


def c(program: str, games: int, mode: str) -> Rate:
    return lambda: float(
        subprocess.check_output([BUILT / program, str(games), "2", mode, "1"]).split()[0]
    )


def c_learner() -> float:
    return float(subprocess.check_output([BUILT / "learner", "2", "plain"]).split()[-2])


def random_rows() -> Iterator[Row]:
    for mode, destiny in (("basic", "c3"), ("explosive", "eruption")):
        baseline = c("baseline", 500_000, mode)
        yield compare(f"Random, {mode}: C over ours", baseline, partial(playouts, destiny, 200_000))
        counted = partial(with_statistics, destiny, 600_000)
        yield compare("The same, with all of `simulate`'s statistics", baseline, counted, 3)
    each = [
        compare(
            f"`{destiny.id}`",
            c("baseline", 200_000, "explosive"),
            partial(playouts, destiny.id, 20_000, variant="advanced"),
            5,
        )
        for destiny in LIBRARY.destinies()
        if destiny.in_draft
    ]
    each.sort(key=lambda row: -float(row[1][:-1]))
    for place, index in (("slowest", 0), ("next slowest", 1), ("median", len(each) // 2)):
        title, ratio, rates = each[index]
        yield f"C's explosive over our {place} destiny, {title}", ratio, rates


def bot_rows() -> Iterator[Row]:
    skilled = partial(playouts, "c3", 4000, bot="skilled")
    yield compare("Skilled, basic: C over ours", c_learner, skilled, 3)
    yield compare("Skilled: playing over learning", skilled, lessons, 3)
    for mode, destiny in (("basic", "c3"), ("explosive", "eruption")):
        ours = partial(playouts, destiny, 10_000, bot="greedy")
        yield compare(f"Greedy, {mode}: C over ours", c("greedy", 10_000, mode), ours)
    for bot, games in (("random", 50_000), ("greedy", 4000), ("skilled", 1000)):
        for deck in map(LIBRARY.deck, ("sertao", "folklore")):
            able = sum(bool(card.rules.text) for card in deck.cards)
            yield compare(
                f"{bot.capitalize()}: the standard deck over {deck.name}, with {able} abilities",
                partial(playouts, "c3", games, bot=bot),
                partial(playouts, "c3", games, bot=bot, deck=deck.id),
            )


def scale_rows() -> Iterator[Row]:
    yield compare(
        "Our moves over OpenSpiel's C++ rollouts of connect_four",
        lambda: 24 * playouts(None, 200_000),
        open_spiel_moves,
        3,
    )
    yield compare("Two threads over one", partial(on_threads, 2), partial(on_threads, 1), 5)
    small, large = (
        cost_of("simulate", "--bots", "random", "--games", str(games)).megabytes
        for games in (300_000, 3_000_000)
    )
    yield "Peak memory at ten times the matches", f"{large / small:.2f}×", ""


if __name__ == "__main__":
    BUILT.mkdir(parents=True, exist_ok=True)
    for name in ("baseline", "greedy", "learner"):
        # Each as its own header says.
        flags = ["-O3"] if name == "baseline" else ["-O3", "-march=native"]
        source = Path(__file__).with_name(f"{name}.c")
        subprocess.run(["cc", *flags, "-o", BUILT / name, source], check=True)
    playouts(None, 1)
    heading = ("Two players, one core", "Ratio", "A second")
    write_tables(
        "speed",
        playouts=(heading, random_rows),
        bots=(heading, bot_rows),
        scale=(("Random players", "Ratio", "A second"), scale_rows),
    )
