"""A study's answer as sentences, tables and data, for the terminal and the page alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from ..content.decks.sheet_writer import to_csv
from ..content.setup.rulebook import points_by_seat
from ..engine.events import rule_source
from ..i18n import _, decimal, ngettext
from .figures import FIGURE_NAMES, Report
from .findings import findings, seat_finding
from .intervals import Estimate
from .studies import head_start_of, ranked

_CARDS_AT_EACH_END = 5


@dataclass(frozen=True)
class FigureTable:
    heading: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Summary:
    sentences: list[str]
    tables: list[FigureTable]
    data: dict[str, Any]


def as_csv(summary: Summary) -> bytes:
    """Each figure takes three columns: itself, and the ends of its interval."""
    rows: list[list[object]] = [[sentence] for sentence in summary.sentences]
    for table in (table for table in summary.tables if table.rows):
        wide = [
            any(isinstance(cell, Estimate) for cell in column)
            for column in zip(*table.rows, strict=True)
        ]
        heading = [
            [title, _("from"), _("to")] if is_wide else [title]
            for title, is_wide in zip(table.heading, wide, strict=True)
        ]
        rows += [[], [*chain(*heading)], *([*chain(*map(_cells, row, wide))] for row in table.rows)]
    return to_csv(rows)


def _cells(cell: object, is_wide: bool) -> list[object]:
    if isinstance(cell, Estimate):
        return [decimal(number, 4) for number in (cell.value, cell.low, cell.high)]
    return [cell, "", ""] if is_wide else [cell]


def _basis(*reports: Report) -> str:
    names = [_(bot.name) for bot in reports[0].results.experiment.bots]
    bots = ", ".join(names if len(set(names)) > 1 else names[:1])
    if len({report.games for report in reports}) > 1:
        return _(
            "Bot results: the table gives each count of matches ({bots}). In brackets, the 95% interval. A tie is split among its winners.",
            bots=bots,
        )
    return ngettext(
        "Bot results: {count} match ({bots}). In brackets, the 95% interval. A tie is split among its winners.",
        "Bot results: {count} matches ({bots}). In brackets, the 95% interval. A tie is split among its winners.",
        reports[0].games,
        bots=bots,
    )


def _unplayed(reports: Mapping[str, Report], planned: int) -> list[str]:
    told = _("Only {count} of the {planned} have been played.", count=len(reports), planned=planned)
    return [told] * (len(reports) < planned)


def of_balance(reports: Mapping[str, Report]) -> Summary:
    """The first report is the subject, and a second one is what it is compared with."""
    (_label, report), *others = reports.items()
    label, baseline = others[0] if others else ("", None)
    columns = [column.rows() for column in reports.values()]
    figures = FigureTable(
        [_("Figure"), _("These rules"), *([label] if baseline else [])],
        [[name, *(column[name] for column in columns)] for name in columns[0]],
    )
    if baseline and baseline.games != report.games:
        figures = replace(
            figures, rows=[[_("Matches"), report.games, baseline.games], *figures.rows]
        )
    rules = FigureTable(
        [_("Rule"), _("From"), _("Held"), _("Changed an outcome")],
        [[f.rule.origin.spelt, rule_source(f.rule), f.held, f.mattered] for f in report.rules],
    )
    ends = min(_CARDS_AT_EACH_END, len(report.cards) // 2)
    cards = FigureTable(
        [_("Strongest cards"), _("Their hand wins"), _("Weakest cards"), _("Their hand wins")],
        [
            [strong.name, most, weak.name, least]
            for (strong, most), (weak, least) in zip(
                report.cards[:ends], reversed(report.cards), strict=False
            )
        ],
    )
    sentences = findings(report, baseline)
    data = report.to_dict() | {"findings": sentences}
    if baseline:
        data["comparison"] = {"name": label} | baseline.to_dict()
    return Summary([*sentences, _basis(*reports.values())], [figures, rules, cards], data)


_SIDE_BY_SIDE = ("tie_rate", "margin", "captures_per_game", "comeback_rate")


def _side_by_side(title: str, named: Sequence[tuple[str, Report]]) -> FigureTable:
    seats = [_("Seat {seat} wins", seat=seat + 1) for seat in range(named[0][1].seat_count)]
    is_uneven = len({report.games for _name, report in named}) > 1
    return FigureTable(
        [
            title,
            *[_("Matches")] * is_uneven,
            *seats,
            *(_(FIGURE_NAMES[key]) for key in _SIDE_BY_SIDE),
        ],
        [
            [name, *[r.games] * is_uneven, *r.seats(), *(r.figures[key] for key in _SIDE_BY_SIDE)]
            for name, r in named
        ],
    )


def of_sweep(knob: str, reports: Mapping[str, Report], planned: int = 0) -> Summary:
    data = [{"value": int(value)} | report.to_dict() for value, report in reports.items()]
    table = _side_by_side(knob, list(reports.items()))
    return Summary(
        [*_unplayed(reports, planned), _basis(*reports.values())],
        [table],
        {"knob": knob, "sweep": data},
    )


def of_ranking(reports: Mapping[str, Report], planned: int = 0) -> Summary:
    order = [
        (d, report) for report in ranked(reports) for d in report.results.experiment.destinies if d
    ]
    table = _side_by_side(_("Destiny"), [(destiny.name, report) for destiny, report in order])
    # A destiny does no more than its busiest rule.
    busiest = [
        max(
            (f.mattered for f in report.rules if f.rule.origin.layer.kind == "destiny"),
            key=lambda estimate: estimate.value,
            default="",
        )
        for _destiny, report in order
    ]
    rows = [[*row, mattered] for row, mattered in zip(table.rows, busiest, strict=True)]
    return Summary(
        [
            _("The fairest destiny comes first."),
            *_unplayed(reports, planned),
            _basis(*reports.values()),
        ],
        [FigureTable([*table.heading, _("Changed an outcome")], rows)],
        {"ranking": [{"destiny": destiny.id} | report.to_dict() for destiny, report in order]},
    )


def of_head_start(reports: Mapping[str, Report]) -> Summary:
    table = _side_by_side(
        _("Head start"), [(" / ".join(map(str, head_start_of(r))), r) for r in reports.values()]
    )
    data = {name: report.to_dict() for name, report in reports.items()}
    if "after" not in reports:
        return Summary([_basis(reports["before"])], [table], data)
    after = reports["after"]
    found = _(
        "The evenest head start found is {points}. On new deals, the seat furthest from an even share was {gap} percentage points from it.",
        points=points_by_seat(head_start_of(after)),
        gap=decimal(100 * after.seat_gap, 1),
    )
    sentences = [found, seat_finding(after), _basis(*reports.values())]
    return Summary(sentences, [table], {"head_start": head_start_of(after), **data})
