"""Input that could take all the memory or all day gets a short answer."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support import command, write

import rulespec

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.slow

MEGABYTE = 2**20
ENDLESS = "on turn end then return placed to player, draw 1, play again"


def capped(*words, megabytes=500, seconds=20, **environment):
    """The seconds are the processor's, so a busy machine changes nothing."""

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

    ran = subprocess.run(
        [sys.executable, "-m", "rulespec", *words],
        preexec_fn=cap,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=30 * seconds,
    )
    assert ran.returncode in (0, 1) and "Traceback" not in ran.stdout, ran.stdout[-500:]
    return ran


def block(lines):
    return "|\n" + "".join(f"  {line}\n" for line in lines)


def chain(length, link):
    lets = (f"let n{number + 1} be {link.format(f'n{number}')}" for number in range(length))
    return block(["let n0 be 1", *lets, f"attack + n{length}"])


MISTYPED = [f"atack + {number}" for number in range(5000)]


@pytest.mark.parametrize(
    "rules",
    [
        chain(3000, "{} + 1"),
        chain(60, "{0} + {0}"),
        '"' + "\\n".join(MISTYPED) + '"',
        "'" + "\n\n  ".join(MISTYPED) + "'",
    ],
    ids=["a chain of lets", "lets that double", "mistakes in quotes", "mistakes in single quotes"],
)
def test_rules_that_run_away_are_refused_in_few_words(workspace, rules):
    write(workspace, "destinies/huge.yaml", f"cell: B2\nrules: {rules}\n")
    ran = capped("check", "destinies")
    assert ran.returncode == 1 and "huge.yaml:" in ran.stdout
    assert len(ran.stdout) < 50_000


def test_matches_that_never_end_are_told_of_without_playing_them_all(workspace):
    command("simulate", "--games", 2)  # compiles, if nothing has yet
    write(workspace, "variants/endless.yaml", f"rules: {ENDLESS}\n")
    told = capped("simulate", "--with", "endless", "--jobs", "1", megabytes=1500).stdout
    assert "300 turns" in told


def test_a_damaged_compile_cache_only_costs_time(workspace):
    flags = ("simulate", "--games", "2", "--bots", "random", "--json")
    sound = command(*flags).stdout
    package = Path(rulespec.__file__).parent
    shutil.copytree(package, "copy/rulespec")
    (workspace / "copy/rulespec/data").mkdir(exist_ok=True)
    for name in ("cards", "destinies", "variants"):
        shutil.copytree(package.parent / name, f"copy/{name}")
    cached = list(workspace.glob("copy/**/*.nbc"))
    assert cached
    for file in cached:
        data = bytearray(file.read_bytes())
        code = data.index(b"\x7fELF") if sys.platform == "linux" else 0
        data[code + 1000 : code + 60_000] = bytes(59_000)
        file.write_bytes(data)
    ran = capped(*flags, megabytes=4000, seconds=200, PYTHONPATH=str(workspace / "copy"))
    assert ran.stdout.endswith(sound)
