"""What one command costs, and the manual's tables that the benchmarks write."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"

Row = Sequence[object]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def cost_of(*words: str | Path) -> Cost:
    began = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "rulespec", *words], stdout=subprocess.DEVNULL
    )
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"rulespec {words[0]} failed")
    return Cost(
        time.perf_counter() - began,
        usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    )


def write_table(
    name: str, heading: Sequence[str], rows: Iterable[Row], page: str = "speed"
) -> None:
    """In place of the one that follows `<!-- make benchmark: name -->`."""
    lines = [f"| {' | '.join(heading)} |\n", "|---" * len(heading) + "|\n"]
    for row in rows:
        lines.append(f"| {' | '.join(map(str, row))} |\n")
        print(lines[-1], end="", flush=True)
    mark, path = f"<!-- make benchmark: {name} -->\n\n", DOCS / f"{page}.md"
    before, after = path.read_text(encoding="utf-8").split(mark)
    rest = re.sub(r"\A(\|.*\n)*", "", after)
    path.write_text(before + mark + "".join(lines) + rest, encoding="utf-8")


def write_tables(page: str, **tables: tuple[Sequence[str], Callable[[], Iterable[Row]]]) -> None:
    """Those that the command line names, or else all."""
    for name in sys.argv[1:] or tables:
        heading, rows = tables[name]
        write_table(name, heading, rows(), page)
