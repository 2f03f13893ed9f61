"""Destinies that the lab has made up, to try at once or to keep."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from .... import grid
from ....bots.players import NAMED_BOTS
from ....content.ids import NONE
from ....content.library import Library
from ....content.models import Destiny, MatchPlan, Reference, Words
from ....content.store.editing import made_for_key, new_file
from ....drawing.markup import tag
from ....engine.replay import play_plan
from ....i18n import _
from ....lab.experiment import plan_experiment
from ....lab.running import Workers
from ....lab.suggesting import Idea, Ideas, suggest
from ....workspace import random_seed
from ...board.board_view import destiny_picture
from ...site import site
from ...ui import surface
from ...ui.background import POLL_MS, Run, progress_row
from ...ui.html import box, button, mistake_list, notice, quiet, sent
from ...ui.navigation import go_play
from ...ui.open_game import maker_id
from ...ui.tab import Message, ask_streamlit
from ...ui.widgets import dialog
from ...ui.working import working_library
from ...workbench.naming import ask_name, start_draft

_COUNT = 6


def find_ideas(library: Library, like: Destiny | None = None) -> None:
    plan = MatchPlan(
        variant=like.made_for if like else Reference(maker_id()),
        destiny=like or Reference(NONE),
        seed=random_seed(),
    )

    def steps(pool: Workers) -> Iterator[Ideas]:
        return suggest(
            library, plan_experiment(library, plan, [NAMED_BOTS["skilled"]], 1), _COUNT, pool, like
        )

    if earlier := site().kept.get("ideas"):
        earlier.stop()
    site().kept["ideas"] = Run(steps, Ideas())


def show_ideas() -> None:
    if run := site().kept.get("ideas"):
        surface.show("ideas", partial(_draw, run), partial(_handle, run))


def _named(idea: Idea, index: int) -> Destiny:
    name = _("Idea {number}", number=index + 1)
    return replace(idea.destiny, names=Words(name, name), icon="💡")


def _draw(run: Run[Ideas]) -> dict[str, Any]:
    is_going, ideas, title = run.is_going, run.progress.ideas, tag("h3", _("Ideas"))
    done = box(
        "row",
        title,
        box("grow", quiet(_("Made up by Rulespec, and played by bots."))),
        button(_("Put them away"), sent("close"), "small"),
    )
    cards = [_idea(idea, index) for index, idea in enumerate(ideas)]
    nothing = (
        mistake_list(run.error.mistakes)
        if run.error
        else None
        if is_going
        else notice(_("Nothing was found."))
    )
    html = box(
        "panel stack ideas",
        progress_row(title, run.progress.share_done) if is_going else done,
        box("gallery", *cards) if cards else nothing,
        data_done=None if is_going else "",
    )
    return {"html": html, "poll": (2 * POLL_MS if is_going else 0)}


def _idea(idea: Idea, index: int) -> Markup:
    return box(
        "stack idea",
        destiny_picture(
            site().workspace, idea.report.results.experiment.setup.rulebook, _named(idea, index)
        ),
        box(
            "row",
            button(_("Try it"), sent("try", index=index), "small"),
            button(_("Keep it"), sent("keep", index=index), "small primary"),
        ),
        quiet(idea.figures),
    )


def _handle(run: Run[Ideas], message: Message) -> None:
    match message:
        case {"do": "stop"}:
            run.stop()
        case {"do": "close"}:
            site().kept.pop("ideas", None)
            ask_streamlit()
        case {"do": "try", "index": int(index)}:
            idea, library = run.progress.ideas[index], working_library()
            plan = MatchPlan(
                variant=idea.report.results.experiment.setup.rulebook.variant,
                destiny=_named(idea, index),
                seed=random_seed(),
            )
            ask_streamlit(go_play, library, play_plan(library, plan))
        case {"do": "keep", "index": int(index)}:
            ask_streamlit(dialog, _("Keep it"), _keep, run.progress.ideas[index])


def _keep(idea: Idea) -> None:
    if answer := ask_name("destiny", _("Create")):
        variant = idea.report.results.experiment.setup.rulebook.variant.id
        cell, rules = grid.cell_name(idea.destiny.cell), idea.destiny.rules.text
        text = new_file(answer.name, **made_for_key(variant), cell=cell, rules=rules)
        start_draft("destiny", answer.id, text)
