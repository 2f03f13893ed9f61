"""The lab: ask a question about some rules, and watch bots answer it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import streamlit as st

from ....bots.players import NAMED_BOTS
from ....content.library import Library
from ....content.models import MatchPlan
from ....i18n import _
from ....lab import studies, summaries
from ....lab.experiment import Experiment, plan_experiment
from ....lab.judging import judge
from ....lab.running import Workers
from ....lab.studies import Progress
from ....lab.tuning import WAYS
from ....lab.tuning.trials import Trials, Tuning
from ....language.limits import LARGEST_NUMBER
from ....tables.playtests import rules_version
from ....tables.seats import SEAT_NAMES
from ...site import site
from ...ui.background import Run
from ...ui.picker import pick_player_count, pick_rules
from ...ui.widgets import kept, kept_values, named, sections, showing_mistakes, tell
from ...ui.working import working_library
from .cures import Search, show_applied, show_cures, turn_on_applied_rules
from .results import WAY_NAMES, Asked, show_results

_MOST_GAMES = 10_000_000
_GAMES_FOR_EACH = 2000
_CARD_GAMES, _CARD_BUDGET = 60_000, 15_000_000_000
_SWEEP_REACH = 10

# The way to start an answer, and what was chosen for it beside the rules.
Prepared = tuple[Callable[[], Asked | Search] | None, object]


class _Chosen(NamedTuple):
    library: Library
    plan: MatchPlan
    experiment: Experiment
    games: int | None


def page() -> None:
    questions = {
        "balance": _("Is it fair?"),
        "cards": _("Which cards are too strong?"),
        "change": _("What should I change?"),
        "sweep": _("What does a knob do?"),
        "rank": _("Which destinies are fairest?"),
    }
    if sent_for := st.query_params.pop("run", None):
        kept_values().update(
            {"lab/question": "change", "lab/way": sent_for}
            if sent_for in WAYS
            else {"lab/question": "balance"}
        )
    question, answers = sections("lab/question", questions), site().kept.setdefault("lab", {})
    turn_on_applied_rules()
    left, right = st.columns([1, 3], gap="medium")
    library, chosen, settings = working_library(), None, None
    with left, showing_mistakes():
        chosen = _choose(library, question)
    with right:
        # The first two need nothing chosen, so they are answered as soon as they are opened.
        is_due = bool(sent_for) or (question in ("balance", "cards") and question not in answers)
        if chosen:
            with st.container(horizontal=True, vertical_alignment="bottom"), showing_mistakes():
                settings = _ask(chosen, question, answers, is_due)
        show_applied()
        if isinstance(answer := answers.get(question), Search):
            show_cures(answer, is_outdated=answer.settings != settings)
        elif answer:
            show_results(answer, is_outdated=answer.settings != settings)
        else:
            tell(_advice(question))


def _advice(question: str) -> str:
    return {
        "change": _(
            "Bots try many small changes, and confirm the best on fresh deals. Pick what may change, and press Run. Nothing is written until you apply one."
        ),
        "sweep": _(
            "Bots play each value of one knob, side by side. Pick rules that have one, and press Run."
        ),
        "rank": _("Bots play every destiny of the draft, and the fairest comes first. Press Run."),
    }.get(question, _("The figures appear when the mistakes are mended."))


def _choose(library: Library, question: str) -> _Chosen:
    picked, rulebook = pick_rules(library, drafts=question == "rank")
    players = pick_player_count("lab/players", rulebook)
    with st.expander(_("Bots and matches")):
        names = named({name: _(SEAT_NAMES[name]) for name in NAMED_BOTS})
        seats = [
            kept(
                st.selectbox, _("Seat {seat}", seat=seat + 1), f"lab/bot/{seat}", "skilled", **names
            )
            for seat in range(players)
        ]
        limits = {
            "min_value": 10,
            "max_value": _MOST_GAMES,
            "step": 1000,
            "placeholder": _("As many as it takes"),
        }
        games = kept(st.number_input, _("Matches"), "lab/games", None, **limits)
        seed = kept(st.number_input, _("Seed"), "lab/seed", 0, min_value=0)
    plan, bots = picked.plan(players, seed), [NAMED_BOTS[seat] for seat in seats]
    experiment = plan_experiment(library, plan, bots, games or _GAMES_FOR_EACH)
    return _Chosen(library, plan, experiment, games)


def _ask(
    chosen: _Chosen, question: str, answers: dict[str, Asked | Search], is_due: bool
) -> object:
    """Gives what the figures would rest on, if they were asked for now."""
    make, detail = _prepared(question, *chosen)
    experiment = chosen.experiment
    versions = [
        rules_version(experiment.setup.rulebook, destiny) for destiny in experiment.destinies
    ]
    setup = experiment.setup
    settings = (
        detail,
        versions,
        setup.rulebook.variant.id,
        experiment.bots,
        chosen.games,
        setup.seed,
    )
    is_pressed = st.button(
        _("Run"),
        icon=":material/play_arrow:",
        type="primary",
        width=160,
        disabled=make is None,
    )
    if make and (is_pressed or is_due):
        for earlier in answers.values():
            earlier.run.stop()
        answers[question] = replace(make(), settings=settings)
    return settings


def _studying(experiments: dict[str, Experiment], *, with_warnings: bool = False) -> Run[Progress]:
    return Run(partial(studies.study, experiments, with_warnings=with_warnings), Progress({}, 0))


def _prepared(
    question: str, library: Library, plan: MatchPlan, experiment: Experiment, games: int | None
) -> Prepared:
    if question == "change":
        return _search(library, plan, experiment, games)
    if question == "sweep":
        return _sweep(experiment)
    if question == "rank":
        each = studies.each_destiny(experiment)
        ranking = partial(summaries.of_ranking, planned=len(each))
        return lambda: Asked(experiment, ranking, _studying(each, with_warnings=True)), None
    if question == "cards":
        cards = studies.of_cards(
            experiment,
            games or max(200, min(_CARD_GAMES, _CARD_BUDGET // experiment.steps_per_match)),
        )
        return lambda: Asked(
            cards, summaries.of_cards, _studying({"": cards}), ways=["cards"]
        ), None
    sure = replace(experiment, weighs_abilities=experiment.has_abilities)
    sure = sure if games else sure.until_sure()
    others = studies.comparisons(library, plan, sure)
    label = (
        st.selectbox(_("Compare"), list(others)) if len(others) > 1 else next(iter(others), None)
    )
    comparison = (label, others[label]) if label else None
    steps = partial(judge, sure, comparison=comparison, with_beginners=True, with_first_look=True)
    ways = ["seats", "knobs"] if experiment.as_plain() and others else ["seats"]
    return lambda: Asked(
        sure, summaries.of_balance, Run(steps, Progress({}, 0)), is_balance=True, ways=ways
    ), list(others).index(label) if label else None


def _search(
    library: Library, plan: MatchPlan, experiment: Experiment, games: int | None
) -> Prepared:
    way = kept(
        st.selectbox,
        _("What may change"),
        "lab/way",
        "seats",
        **named({way: _(name) for way, name in WAY_NAMES.items()}),
    )
    counts = (
        experiment.setup.rulebook.player_counts
        if way == "seats" and len(set(experiment.bots)) == 1
        else ()
    )

    def steps(pool: Workers) -> Iterator[Tuning]:
        return WAYS[way](Trials(library, plan, experiment.bots, pool, counts, games))

    return lambda: Search(
        f"{_(WAY_NAMES[way])}: {experiment.setup.title}", library, Run(steps, Tuning())
    ), way


def _sweep(experiment: Experiment) -> Prepared:
    knobs = studies.knobs_of(experiment)
    if not knobs:
        tell(_("These rules have no knob. A line such as `let bonus be 2` makes one."))
        return None, None
    knob = st.selectbox(_("Knob"), **named({name: one.label for name, one in knobs.items()}))
    now, label = knobs[knob].value, knobs[knob].label
    low, high = st.slider(
        _("From and to"),
        max(now - _SWEEP_REACH, -LARGEST_NUMBER),
        min(now + _SWEEP_REACH, LARGEST_NUMBER),
        (max(now - 2, -LARGEST_NUMBER), min(now + 2, LARGEST_NUMBER)),
    )
    swept = studies.sweep(experiment, knob, range(low, high + 1))
    summarize = partial(summaries.of_sweep, label, planned=len(swept))
    return lambda: Asked(experiment, summarize, _studying(swept), knob=label), (knob, low, high)
