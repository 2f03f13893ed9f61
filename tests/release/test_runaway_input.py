"""Input that could take all the memory or all day gets a short answer."""

import os
import subprocess
import sys

import pytest
from support import command, write

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.slow

MEGABYTE = 2**20
ENDLESS = "on turn end then return placed to player, draw 1, play again"


def capped(*words, megabytes=500, seconds=20):
    """The seconds are the processor's, so a busy machine changes nothing."""

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

    ran = subprocess.run(
        [sys.executable, *words],
        preexec_fn=cap,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=30 * seconds,
    )
    assert ran.returncode in (0, 1) and "Traceback" not in ran.stdout, ran.stdout[-500:]
    return ran


def block(lines):
    return "|\n" + "".join(f"  {line}\n" for line in lines)


def chain(length):
    lets = (f"let n{number + 1} be n{number}" for number in range(length))
    return block(["let n0 be 1", *lets, f"attack + n{length}"])


MISTYPED = [f"atack + {number}" for number in range(5000)]


@pytest.mark.parametrize(
    "rules",
    [
        chain(3000),
        '"' + "\\n".join(MISTYPED) + '"',
        "'" + "\n\n  ".join(MISTYPED) + "'",
    ],
    ids=["a chain of lets", "mistakes in quotes", "mistakes in single quotes"],
)
def test_rules_that_run_away_are_refused_in_few_words(workspace, rules):
    write(workspace, "destinies/huge.yaml", f"cell: B2\nrules: {rules}\n")
    ran = capped("-m", "rulespec", "check", "destinies")
    assert ran.returncode == 1 and "huge.yaml:" in ran.stdout
    assert len(ran.stdout) < 50_000


def test_matches_that_never_end_are_told_of_without_playing_them_all(workspace):
    command("simulate", "--games", 2)  # compiles, if nothing has yet
    write(workspace, "variants/endless.yaml", f"rules: {ENDLESS}\n")
    told = capped(
        "-m", "rulespec", "simulate", "--with", "endless", "--jobs", "1", megabytes=1500
    ).stdout
    assert "300 turns" in told


# The engine takes half a minute to compile, so a small function stands in for it.
COMPILING = """
from rulespec.engine.compiled.entry import entry_point

def triple(number):
    return 3 * number

print(entry_point(triple)(14))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It looks for machine code in Linux's format.")
def test_a_damaged_compile_cache_only_costs_time(workspace):
    script = write(workspace, "compiling.py", COMPILING)
    assert capped(script, megabytes=1500).stdout == "42\n"
    (cached,) = workspace.glob("__pycache__/*.nbc")
    data = bytearray(cached.read_bytes())
    code = data.index(b"\x7fELF") + 64
    data[code : code + 100] = b"\xcc" * 100
    cached.write_bytes(data)
    assert capped(script, megabytes=1500).stdout == "42\n"
