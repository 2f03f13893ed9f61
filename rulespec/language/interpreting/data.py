"""The files of lexicon/, and the costs that were fitted to labelled texts."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).with_name("lexicon")
COSTS_FILE = FOLDER / "costs.json"

# What each sign of a reading adds to its cost. A sign that is not there adds nothing.
Costs = Mapping[str, float]


@cache
def lexicon_file(name: str) -> Any:
    """Every value is text, so that `no` and `on` stay words."""
    return yaml.load((FOLDER / f"{name}.yaml").read_bytes(), Loader=yaml.CBaseLoader)


@cache
def fitted_costs() -> Costs:
    return dict(json.loads(COSTS_FILE.read_bytes()))
