"""The compile cache's key covers all that is compiled, however Python came to load it."""

import inspect
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

PROGRAM = """
import importlib, sys
for name in sys.argv[1:]:
    importlib.import_module(f"rulespec.{name}")
from rulespec.bots.entry_point import think
from rulespec.lab.entry_point import play_job
print(think._cache._fingerprint, play_job._cache._fingerprint)
"""


def test_it_does_not_depend_on_the_order_of_imports():
    orders = ([], ["lab.tuning", "tables.rooms", "lab.entry_point"])
    found = {subprocess.check_output([sys.executable, "-c", PROGRAM, *names]) for names in orders}
    assert len(found) == 1


def test_it_covers_every_file_of_the_bots_and_the_lab_that_is_compiled():
    from rulespec.engine.compiled.entry import _modules_behind
    from rulespec.engine.core.compiling import MARKED
    from rulespec.lab.entry_point import play_job

    marked = {Path(inspect.getfile(function)) for function in MARKED}
    outside_the_core = {path for path in marked if path.parent.name != "core"}
    assert len(outside_the_core) > 10 and outside_the_core <= _modules_behind(play_job.py_func)
