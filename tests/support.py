"""Short ways to a match, a mistake, a file and a command."""

import json
import random
from pathlib import Path

import pytest
from click.testing import CliRunner

from rulespec import RulespecError
from rulespec.cli import main
from rulespec.content.library import Library
from rulespec.content.source import Source
from rulespec.engine.replay import first_match

ROOT = Path(__file__).parent.parent
SHIPPED_ONLY = Library(ROOT / "tests")


def match_of(text="", **keys):
    return first_match(
        SHIPPED_ONLY, Source("match.yaml", text or json.dumps(keys, ensure_ascii=False))
    )


def under(rules, **keys):
    return match_of(destiny={"id": "tried", "cell": "C3", "rules": rules}, **keys)


def played_out(match, seed=0):
    dice = random.Random(seed)
    while not match.finished:
        match = match.play(dice.choice(match.legal_moves))
    return match


def owners(match):
    return {cell: laid.owner for cell, laid in match.board.items()}


def mistakes_of(action, *arguments, **options):
    with pytest.raises(RulespecError) as caught:
        action(*arguments, **options)
    return caught.value.mistakes


def write(folder, name, content):
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def command(*words, status=0):
    result = CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result
