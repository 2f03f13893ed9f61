"""The lab: ask a question about some rules, and watch bots answer it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from ....bots.players import NAMED_BOTS
from ....content.library import Library
from ....content.models import MatchPlan
from ....i18n import _
from ....lab import studies, summaries
from ....lab.experiment import Experiment, plan_experiment
from ....language.limits import LARGEST_NUMBER
from ....tables.database import rules_version
from ....tables.seats import SEAT_NAMES
from ...ui.background import Run
from ...ui.picker import pick_player_count, pick_rules
from ...ui.tab import tab
from ...ui.widgets import kept, kept_values, named, showing_mistakes, tell
from ...ui.working import working_library
from .results import Asked, show_results

_MOST_GAMES = 10_000_000
_SWEEP_REACH = 10


def page() -> None:
    left, right = st.columns([1, 3], gap="medium")
    settings = None
    with left, showing_mistakes():
        settings = _ask(working_library())
    with right:
        if asked := tab().memory.get("lab"):
            show_results(asked, is_outdated=asked.settings != settings)
        else:
            tell(
                _(
                    "Pick some rules and a question, and press Run. Bots then play thousands of matches, and the figures fill in here."
                )
            )


def _ask(library: Library) -> object:
    """Gives what the figures would rest on, if they were asked for now."""
    questions = {
        "balance": _("Is it fair?"),
        "sweep": _("What does a knob do?"),
        "head start": _("What head start evens the seats?"),
        "rank": _("Which destinies are fairest?"),
    }
    if is_sent_here := st.query_params.pop("run", None):
        kept_values()["lab/question"] = "balance"
    question = kept(st.selectbox, _("Question"), "lab/question", "balance", **named(questions))
    details, start = st.container(), st.container()
    picked, rulebook = pick_rules(library, drafts=question == "rank")
    players = pick_player_count("lab/players", rulebook)
    with st.expander(_("Bots and matches")):
        bots = named({name: _(SEAT_NAMES[name]) for name in NAMED_BOTS})
        seats = [
            kept(st.selectbox, _("Seat {seat}", seat=seat + 1), f"lab/bot/{seat}", "greedy", **bots)
            for seat in range(players)
        ]
        games = kept(
            st.number_input,
            _("Matches"),
            "lab/games",
            4000,
            min_value=10,
            max_value=_MOST_GAMES,
            step=1000,
        )
        seed = kept(st.number_input, _("Seed"), "lab/seed", 0, min_value=0)
    plan = picked.plan(players, seed)
    experiment = plan_experiment(library, plan, [NAMED_BOTS[seat] for seat in seats], games)
    with details:
        make, detail = _study(question, library, plan, experiment)
    versions = [
        rules_version(experiment.setup.rulebook, destiny) for destiny in experiment.destinies
    ]
    settings = (question, detail, versions, experiment.setup.title, seats, games, seed)
    if (
        start.button(
            _("Run"),
            icon=":material/play_arrow:",
            type="primary",
            width="stretch",
            disabled=make is None,
        )
        or is_sent_here
    ):
        if earlier := tab().memory.get("lab"):
            earlier.run.stop()
        tab().memory["lab"] = make and replace(make(), settings=settings)
    return settings


def _study(
    question: str, library: Library, plan: MatchPlan, experiment: Experiment
) -> tuple[Callable[[], Asked] | None, object]:
    """The way to start it, and what was chosen for it here."""
    if question == "head start":
        return lambda: Asked(
            experiment, summaries.of_head_start, Run(partial(studies.even_the_seats, experiment))
        ), None
    if question == "rank":
        each = studies.each_destiny(experiment)
        ranking = partial(summaries.of_ranking, planned=len(each))
        return lambda: Asked(experiment, ranking, Run(partial(studies.study, each))), None
    if question == "sweep":
        return _sweep(experiment)
    others = studies.comparisons(library, plan, experiment)
    label = (
        st.selectbox(_("Compare"), list(others)) if len(others) > 1 else next(iter(others), None)
    )
    both = {"": experiment} | ({label: others[label]} if label else {})
    return lambda: Asked(
        experiment,
        summaries.of_balance,
        Run(lambda pool: studies.study(both, pool, with_skill=True)),
        is_balance=True,
    ), list(others).index(label) if label else None


def _sweep(experiment: Experiment) -> tuple[Callable[[], Asked] | None, object]:
    knobs = studies.knobs_of(experiment)
    if not knobs:
        tell(_("These rules have no knob. A line such as `let bonus be 2` makes one."))
        return None, None
    knob = st.selectbox(_("Knob"), **named({name: one.label for name, one in knobs.items()}))
    now = knobs[knob].value
    low, high = st.slider(
        _("From and to"),
        max(now - _SWEEP_REACH, -LARGEST_NUMBER),
        min(now + _SWEEP_REACH, LARGEST_NUMBER),
        (max(now - 2, -LARGEST_NUMBER), min(now + 2, LARGEST_NUMBER)),
    )
    swept = studies.sweep(experiment, knob, range(low, high + 1))
    return lambda: Asked(
        experiment,
        lambda reports: summaries.of_sweep(knobs[knob].label, reports, len(swept)),
        Run(lambda pool: studies.study(swept, pool)),
        knob=knobs[knob].label,
    ), (knob, low, high)
