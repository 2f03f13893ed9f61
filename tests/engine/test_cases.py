"""The specification: each case gives its result in plain Python, and each of its turns does compiled."""

import pytest
from support import ROOT, SHIPPED_ONLY

from rulespec.bots.memory import Memory
from rulespec.content.source import Source
from rulespec.content.yaml.reader import read_documents
from rulespec.engine.core.state import COMPARED, Game, State
from rulespec.engine.match import history, turn_state_of
from rulespec.engine.scenarios import run_scenario
from rulespec.engine.turn_state import replaying

FILES = [
    pytest.param(path, id=path.stem, marks=[pytest.mark.slow] * (path.stat().st_size > 100_000))
    for path in sorted((ROOT / "tests/cases").glob("*.yaml"))
]


def outcomes(path):
    documents = list(read_documents(Source(path.name, path.read_text(encoding="utf-8"))))
    assert documents
    return (run_scenario(SHIPPED_ONLY, document) for document in documents)


def compiled_differences(turn):
    from rulespec.bots.entry_point import AS_TOLD, think
    from rulespec.engine.compiled.records import Record

    state = Record(State, replaying(turn.program, turn.turn_start, turn.answers))
    records = (
        Record(Game, turn.program.game),
        state,
        Record(State),
        Record(Memory, Memory(play=turn.play)),
    )
    think(*(record.address for record in records), AS_TOLD)
    plain = Record(State, turn.position)
    return [item.name for item in COMPARED if (state[item.name] != plain[item.name]).any()]


@pytest.mark.parametrize("path", FILES)
def test_plain(path):
    assert not [
        (one.name, list(map(str, one.failures))) for one in outcomes(path) if not one.passed
    ]


@pytest.mark.slow
@pytest.mark.parametrize("path", FILES)
def test_compiled(path):
    for outcome in outcomes(path):
        for moment in history(outcome.match) if outcome.match else ():
            if not moment.offer and not turn_state_of(moment).question:
                assert not compiled_differences(turn_state_of(moment)), (outcome.name, moment.moves)
