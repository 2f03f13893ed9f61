"""The lab: ask a question about some rules, and watch bots answer it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import streamlit as st

from ....bots.players import NAMED_BOTS
from ....content.games.game import rules_version
from ....content.games.versions import game_in, versions_of
from ....content.ids import DRAFT
from ....content.library import Library
from ....content.models import MatchPlan
from ....content.setup.rulebook import resolve
from ....i18n import _
from ....lab import studies, summaries
from ....lab.experiment import Experiment, plan_experiment
from ....lab.judging import judge
from ....lab.running import Workers
from ....lab.studies import Progress
from ....lab.tuning import WAYS
from ....lab.tuning.trials import Trials, Tuning
from ....language.limits import LARGEST_NUMBER
from ....tables.seats import SEAT_NAMES
from ...site import site
from ...ui.background import Run
from ...ui.html import box
from ...ui.open_game import picked
from ...ui.picker import offer_trial, pick_player_count
from ...ui.widgets import kept, kept_values, named, sections, showing_mistakes, tell, write
from ...ui.working import drafts_left_out, working_library
from .cures import Search, show_applied, show_cures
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
    question = sections("lab/question", questions)
    answers = site().kept.setdefault("lab", {}).setdefault(picked().variant, {})
    library, settings = working_library(), None
    # The first two need nothing chosen, so they are answered as soon as they are opened.
    is_due = bool(sent_for) or (question in ("balance", "cards") and question not in answers)
    with (
        st.container(horizontal=True, vertical_alignment="bottom", key="lab-settings"),
        showing_mistakes(),
    ):
        offer_trial(library)
        settings = _ask(_choose(library, question), question, answers, is_due)
    with st.container():
        if warnings := drafts_left_out(library):
            write(box("stack", *warnings))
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
    trial = replace(picked(), destiny=DRAFT).fitted_to(library) if question == "rank" else picked()
    bots_menu = st.popover(_("Bots and matches"))
    players = pick_player_count("lab/players", resolve(library, trial.plan()))
    with bots_menu:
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
    plan, bots = trial.plan(players, seed), [NAMED_BOTS[seat] for seat in seats]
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
        for earlier in (one for some in site().kept["lab"].values() for one in some.values()):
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
        # As on Home and beside a card: under one destiny after another, worth would be blurred.
        alone = (
            replace(experiment, destinies=(None,)) if len(experiment.destinies) > 1 else experiment
        )
        cards = studies.of_cards(
            alone,
            games or max(200, min(_CARD_GAMES, _CARD_BUDGET // alone.steps_per_match)),
        )
        return lambda: Asked(
            cards, summaries.of_cards, _studying({"": cards}), ways=["cards"]
        ), None
    sure = replace(experiment, weighs_abilities=experiment.has_abilities)
    sure = sure if games else sure.until_sure()
    others = studies.comparisons(library, plan, sure)
    label, compared = _comparison(library, plan, sure, others)
    comparison = (label, compared) if compared else None
    steps = partial(judge, sure, comparison=comparison, with_beginners=True, with_first_look=True)
    ways = ["seats", "knobs"] if experiment.as_plain() and others else ["seats"]
    return lambda: Asked(
        sure, summaries.of_balance, Run(steps, Progress({}, 0)), is_balance=True, ways=ways
    ), compared and [rules_version(compared.setup.rulebook, one) for one in compared.destinies]


def _comparison(
    library: Library, plan: MatchPlan, sure: Experiment, others: dict[str, Experiment]
) -> tuple[str, Experiment | None]:
    """The same deals without some of these rules, or in one of the game's versions."""
    versions = {
        f"version/{one.name}": one for one in reversed(versions_of(library.folder, plan.variant.id))
    }
    labels = {str(index): label for index, label in enumerate(others)} or {"": _("Nothing")}
    labels |= {key: _("Version {version}", version=one.name) for key, one in versions.items()}
    key = next(iter(labels))
    if len(labels) > 1:
        key = kept(st.selectbox, _("Compare with"), "lab/compare", key, width=270, **named(labels))
    if key not in versions:
        return labels[key], others.get(labels[key])
    then = game_in(versions[key], plan.variant.id).library
    # A fixed destiny is kept if the version has it, so that like is set against like.
    destiny = plan.destiny if plan.destiny and plan.destiny.id in then.ids("destiny") else None
    old = MatchPlan(variant=plan.variant, destiny=destiny, players=plan.players, seed=plan.seed)
    lacks = _("the changes since {version}", version=versions[key].name)
    experiment = studies.bare(plan_experiment(then, old, sure.bots, sure.games), sure.games)
    return labels[key], replace(experiment, stops=sure.stops, lacks=lacks)


def _search(
    library: Library, plan: MatchPlan, experiment: Experiment, games: int | None
) -> Prepared:
    way = kept(
        st.selectbox,
        _("What may change"),
        "lab/way",
        "seats",
        width=270,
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
    knob = st.selectbox(
        _("Knob"), width=200, **named({name: one.label for name, one in knobs.items()})
    )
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
