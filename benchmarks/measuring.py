"""What one command costs."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path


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
