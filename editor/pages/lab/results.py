"""The lab's answer, as far as it has come."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from markupsafe import Markup

from ....drawing.board import BoardDrawing
from ....drawing.markup import tag
from ....i18n import N_, _, decimal
from ....lab.examples import RECORD_NAMES, example_match
from ....lab.experiment import Experiment
from ....lab.figures import FIGURE_NAMES, Report
from ....lab.studies import Progress
from ....lab.summaries import Summary, as_csv, who_played
from ...ui import surface
from ...ui.background import POLL_MS, Run, progress_row
from ...ui.html import box, button, data_table, mistake_list, notice, quiet, sent, with_code
from ...ui.navigation import go, go_watch
from ...ui.plots import line_plot
from ...ui.tab import Message, ask_streamlit
from ...ui.widgets import download, toolbar

WAY_NAMES = {
    "seats": N_("Even the seats"),
    "knobs": N_("Tune the rule's numbers"),
    "cards": N_("Tune the cards' numbers"),
}


@dataclass(frozen=True)
class Asked:
    experiment: Experiment
    summarize: Callable[[Mapping[str, Report]], Summary]
    run: Run[Progress]
    is_balance: bool = False
    knob: str = ""
    settings: object = None
    ways: Sequence[str] = ()  # of tuning, to offer beside the answer


def outdated_notice() -> Markup:
    return notice(
        _("The rules or the settings have changed since these figures. Press Run for new ones."),
        "warning",
    )


def show_results(asked: Asked, *, is_outdated: bool) -> None:
    def summary() -> Summary:
        reports = asked.run.progress.reports
        return asked.summarize(reports) if reports else Summary([], [], {})

    # Above the figures, whose height changes as they arrive.
    with toolbar():
        download("CSV", lambda: as_csv(summary()), "figures.csv")
        download(
            "JSON", lambda: json.dumps(summary().data, ensure_ascii=False, indent=2), "figures.json"
        )
    surface.show("lab", partial(_draw, asked, is_outdated), partial(_handle, asked))


def _draw(asked: Asked, is_outdated: bool) -> dict[str, Any]:
    # Read before the figures, or the last ones could arrive unseen.
    is_going, reports = asked.run.is_going, asked.run.progress.reports
    html = box(
        "stack",
        box("stack", outdated_notice() if is_outdated else None),
        _status(asked, is_going),
        box(
            "stack roomy" + (" outdated" if is_outdated else ""),
            *(_figures(asked, reports) if reports else ()),
        ),
        data_done=None if is_going else "",
    )
    return {"html": html, "poll": (2 * POLL_MS if is_going else 0)}


def _figures(asked: Asked, reports: Mapping[str, Report]) -> Iterator[Markup]:
    summary = asked.summarize(reports)
    tables = [data_table(table.heading, table.rows) for table in summary.tables if table.rows]
    cures = [button(_(WAY_NAMES[way]), sent("tune", way=way), "small") for way in asked.ways]
    basis = quiet(" ".join(summary.basis))
    if asked.knob:
        yield _plots(asked.knob, reports)
    yield box(
        "panel stack findings",
        *(box("", with_code(sentence)) for sentence in summary.sentences),
        box("row", tag("b", _("Balance it for me")), *cures) if cures else None,
        quiet(who_played(reports[""])) if asked.is_balance else basis,
    )
    if not asked.is_balance:
        yield from tables
        return
    details = box("stack roomy", basis, *tables)
    yield tag("details", tag("summary", _("All the figures")), details, class_="fold")
    if not reports[""].is_first_look:
        yield box("beside", _maps(reports[""]), _examples(reports[""]))


def _handle(asked: Asked, message: Message) -> None:
    match message:
        case {"do": "stop"}:
            asked.run.stop()
        case {"do": "tune", "way": str(way)}:
            ask_streamlit(partial(go, "lab", run=way))
        case {"do": "example", "match": int(number)}:
            ask_streamlit(go_watch, example_match(asked.experiment, number))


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
    return progress_row(title, run.progress.share_done)


def _plots(knob: str, reports: Mapping[str, Report]) -> Markup:
    by_value = {int(value): report for value, report in reports.items()}
    seats = {
        _("Seat {seat} wins", seat=seat + 1): {
            value: report.seats()[seat] for value, report in by_value.items()
        }
        for seat in range(next(iter(reports.values())).seat_count)
    }
    means = {
        _(FIGURE_NAMES[key]): {value: report.figures[key] for value, report in by_value.items()}
        for key in ("captures_per_game", "margin")
    }
    return box("beside", line_plot(seats, knob), line_plot(means, knob))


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
        button(f"{_(RECORD_NAMES[name])}: {value}", sent("example", match=number), "small")
        for name, (value, number) in report.records.items()
        if name in RECORD_NAMES
    )
    return box("stack", quiet(_("Open one of these matches on the table")), box("row", *buttons))
