"""The lab's answer, as far as it has come."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import streamlit as st
from markupsafe import Markup

from ...drawing.board import BoardDrawing
from ...drawing.markup import tag
from ...i18n import _, decimal
from ...lab import warm_up
from ...lab.examples import RECORD_NAMES, example_match
from ...lab.experiment import Experiment
from ...lab.figures import FIGURE_NAMES, Report
from ...lab.summaries import Summary, as_csv
from ...tables.seats import PERSON
from .. import surface
from ..background import POLL_MS, Run, warming_notice
from ..html import box, button, mistake_list, quiet, sent, table, with_code
from ..plots import lines
from ..session import go_play, working_library
from ..widgets import download, toolbar


@dataclass(frozen=True)
class Asked:
    experiment: Experiment
    summarize: Callable[[Mapping[str, Report]], Summary]
    run: Run
    is_balance: bool = False
    knob: str = ""


def show_results(asked: Asked) -> None:
    surface.receive("lab", lambda message: _heed(asked, message))
    surface.receive("lab/details", lambda message: _heed(asked, message))
    # Read before the figures, or the last ones could arrive unseen.
    is_going, reports = asked.run.is_going, asked.run.progress.reports
    summary = asked.summarize(reports) if reports else None
    sentences = (
        box(
            "panel stack findings",
            *(box("", with_code(sentence)) for sentence in summary.sentences),
        )
        if summary
        else None
    )
    surface.show(
        "lab",
        box("stack", _status(asked, is_going), sentences, data_done=None if is_going else ""),
        poll=2 * POLL_MS * is_going,
    )
    if summary is None:
        return
    if asked.knob:
        _plot(asked.knob, reports)
    first, *others = (
        table(figures.heading, figures.rows) for figures in summary.tables if figures.rows
    )
    if asked.is_balance:
        report = reports[""]
        first = box("beside", first, box("stack", _maps(report), _examples(report)))
    surface.show("lab/details", box("stack roomy", first, *others))
    with toolbar():
        download("CSV", lambda: as_csv(summary), "figures.csv")
        download(
            "JSON", lambda: json.dumps(summary.data, ensure_ascii=False, indent=2), "figures.json"
        )


def _heed(asked: Asked, message: surface.Message) -> None:
    if message["do"] == "stop":
        asked.run.stop()
    elif message["do"] == "example":
        match = example_match(asked.experiment, int(message["number"]))
        go_play(working_library(), match, [PERSON] * len(match.players))


def _status(asked: Asked, is_going: bool) -> Markup:
    run, title = asked.run, tag("h3", asked.experiment.setup.title)
    if run.error:
        return mistake_list(run.error.mistakes)
    if not is_going:
        return box(
            "row",
            title,
            quiet(_("Stopped early. These are the figures so far.")) if run.is_stopped else None,
        )
    bar = tag(
        "progress", value=f"{run.progress.share_done:.3f}", class_="grow", aria_label=_("Progress")
    )
    return box(
        "row",
        title,
        bar,
        button(_("Stop"), sent("stop"), "small"),
        None if warm_up.is_ready() else quiet(warming_notice()),
    )


def _plot(knob: str, reports: Mapping[str, Report]) -> None:
    by_value = {int(value): report for value, report in reports.items()}
    seats = range(next(iter(reports.values())).seat_count)
    left, right = st.columns(2)
    with left:
        lines(
            {
                _("Seat {seat} wins", seat=seat + 1): {
                    value: report.seats()[seat] for value, report in by_value.items()
                }
                for seat in seats
            },
            knob,
            is_share=True,
        )
    with right:
        lines(
            {
                _(FIGURE_NAMES[key]): {
                    value: report.figures[key] for value, report in by_value.items()
                }
                for key in ("captures_per_game", "margin")
            },
            knob,
            is_share=False,
        )


def _maps(report: Report) -> Markup:
    experiment = report.results.experiment
    drawing = BoardDrawing(
        experiment.setup.rulebook.board,
        experiment.destinies[0] if len(experiment.destinies) == 1 else None,
    )
    maps = {
        _("Captures on each cell, in a match"): {
            cell: (count, decimal(count, 1)) for cell, count in report.cell_captures.items()
        },
        _("How often the winner ends with it"): {
            cell: (won.value, f"{won.value:.0%}") for cell, won in report.cell_wins.items()
        },
    }
    return box(
        "maps",
        *(
            box(
                "map",
                quiet(title),
                drawing.picture(drawing.heat(levels), role="img", aria_label=title),
            )
            for title, levels in maps.items()
        ),
    )


def _examples(report: Report) -> Markup:
    buttons = (
        button(f"{_(RECORD_NAMES[name])}: {value}", sent("example", number=number), "small")
        for name, (value, number) in report.records.items()
        if name in RECORD_NAMES
    )
    return box("stack", quiet(_("Open one of these matches on the table")), box("row", *buttons))
