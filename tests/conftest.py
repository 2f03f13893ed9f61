import pytest
from hypothesis import HealthCheck, Phase, settings

from rulespec.content.library import Library

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    phases=[
        Phase.explicit,
        Phase.generate,
    ],  # most examples come from a seed, which does not shrink
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=3000
)
settings.load_profile("quick")


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """An empty workspace, which is also the current folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def short_lessons(monkeypatch):
    """For tests of what a skilled bot may do, and not of how well it does it."""
    monkeypatch.setattr("rulespec.lab.experiment._LESSON_GAMES", 60)
    monkeypatch.setattr("rulespec.lab.experiment._LESSON_GAMES_IN_A_DRAFT", 20)
