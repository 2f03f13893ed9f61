"""A study's answer as sentences, tables and data, for the terminal and the page alike."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import chain
from typing import Any

from ..content.decks.sheet_writer import to_csv
from ..content.setup.rulebook import points_by_seat
from ..engine.events import rule_source
from ..i18n import N_, _, all_of, decimal, ngettext
from .effects import effect_of
from .figures import FIGURE_NAMES, WORTH_WITHIN, Report
from .findings import color_findings, findings, seat_finding, sweep_finding
from .head_starts import head_start_of
from .intervals import Estimate
from .studies import knobs_of, ranked
from .warnings import WARNING_NAMES, warnings_of


@dataclass(frozen=True)
class FigureTable:
    heading: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Summary:
    sentences: list[str]
    tables: list[FigureTable]
    data: dict[str, Any]
    basis: Sequence[str] = ()


def as_csv(summary: Summary) -> bytes:
    """Each figure takes three columns: itself, and the ends of its interval."""
    rows: list[list[object]] = [[sentence] for sentence in (*summary.sentences, *summary.basis)]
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


def _levels(report: Report) -> str:
    names = [_(bot.level) for bot in report.results.experiment.bots]
    return ", ".join(names if len(set(names)) > 1 else names[:1])


def who_played(report: Report) -> str:
    """The basis in one line, for where the rest is a click away."""
    if report.is_first_look:
        return _("Bot results: a first look, by beginners. Skilled bots are learning these rules.")
    told = ngettext(
        "Bot results: {count} match ({bots}).",
        "Bot results: {count} matches ({bots}).",
        report.games,
        bots=_levels(report),
    )
    return " ".join([told, *_thought_less([report])])


def _thought_less(reports: Sequence[Report]) -> list[str]:
    limited = _("These rules are costly, so the bots weighed fewer moves than they usually do.")
    return [limited] * any(report.results.experiment.thinks_less for report in reports)


def basis(*reports: Report) -> list[str]:
    """What the figures rest on."""
    bots = _levels(reports[0])
    if len({report.games for report in reports}) > 1:
        played = _(
            "Bot results: the table gives each count of matches ({bots}). In brackets, the 95% interval. A tie is split among its winners.",
            bots=bots,
        )
    else:
        played = ngettext(
            "Bot results: {count} match ({bots}). In brackets, the 95% interval. A tie is split among its winners.",
            "Bot results: {count} matches ({bots}). In brackets, the 95% interval. A tie is split among its winners.",
            reports[0].games,
            bots=bots,
        )
    return [played, _settings(reports), *_thought_less(reports)]


def _settings(reports: Sequence[Report]) -> str:
    """Only what all the reports share."""
    setup = reports[0].results.experiment.setup
    rulebook, knobs = setup.rulebook, [knobs_of(report.results.experiment) for report in reports]
    destinies = {d and d.name for report in reports for d in report.results.experiment.destinies}
    parts = [
        " + ".join(part.name for part in (rulebook.variant, *rulebook.house_rules)),
        *(filter(None, destinies) if len(destinies) == 1 else ()),
        *([rulebook.deck.name] if rulebook.deck else ()),
        *(
            f"{knob.label} = {knob.value}"
            for name, knob in knobs[0].items()
            if len(destinies) == 1
            and all(name not in other or other[name].value == knob.value for other in knobs)
        ),
    ]
    if len({report.seat_count for report in reports}) == 1:
        parts.append(ngettext("{count} player", "{count} players", reports[0].seat_count))
    return _("Played with: {settings}; seed {seed}.", settings="; ".join(parts), seed=setup.seed)


def card_table(report: Report) -> FigureTable:
    has_abilities = report.results.experiment.has_abilities
    return FigureTable(
        [
            _("Card"),
            _("Numbers"),
            _("Worth, in points of win share"),
            *([_("Of that, its ability")] if has_abilities else []),
        ],
        [
            [one.card.name, "-".join(map(str, one.card.values)), one.worth]
            + ([(one.card.rules.text and one.ability_worth) or ""] if has_abilities else [])
            for one in report.cards
        ],
    )


def of_cards(reports: Mapping[str, Report]) -> Summary:
    report = reports[""]
    outliers = [one for one in report.cards if one.stands_out]
    groups = {
        N_("Too strong: {cards}."): [one for one in outliers if one.worth.value > 0],
        N_("Too weak: {cards}."): [one for one in reversed(outliers) if one.worth.value < 0],
    }
    told = [
        _(message, cards=all_of(f"{one.card.name} ({one.worth.text})" for one in cards))
        for message, cards in groups.items()
        if cards
    ]
    fine = _(
        "No card is surely more than {points} points from an average one.", points=WORTH_WITHIN
    )
    meaning = _(
        "A card's worth is what it adds to its holder's win share, against an average card."
    )
    return Summary(
        [*(told or [fine]), *color_findings(report)],
        [card_table(report)],
        data_of(report),
        [meaning, *basis(report)],
    )


def data_of(report: Report) -> dict[str, Any]:
    told = report.beginners.to_dict() if report.beginners else {}
    return report.to_dict() | {
        "warnings": [asdict(warning) for warning in warnings_of(report)],
        "beginners": {key: told[key] for key in ("games", "verdict", "seats", "teams") if told}
        or None,
    }


def _unplayed(reports: Mapping[str, Report], planned: int) -> list[str]:
    told = _("Only {count} of the {planned} have been played.", count=len(reports), planned=planned)
    return [told] if len(reports) < planned else []


def of_balance(reports: Mapping[str, Report]) -> Summary:
    """The first report is the subject, and a second one is what it is compared with."""
    (_label, report), *others = reports.items()
    label, baseline = others[0] if others else ("", None)
    columns = [column.rows() for column in reports.values()]
    figures = FigureTable(
        [_("Figure"), _("These rules"), *([label] if baseline else [])],
        [[name, *(column.get(name, "") for column in columns)] for name in columns[0]],
    )
    if baseline and baseline.games != report.games:
        figures = replace(
            figures, rows=[[_("Matches"), report.games, baseline.games], *figures.rows]
        )
    rules = FigureTable(
        [_("Rule"), _("From"), _("Held"), _("Changed an outcome")],
        [[f.rule.origin.spelt, rule_source(f.rule), f.held, f.mattered] for f in report.rules],
    )
    sentences = findings(report, baseline)
    effect = effect_of(report, baseline) if baseline else None
    data = data_of(report) | {"findings": sentences, "effect": effect}
    if beginners := report.beginners:
        more = [
            [_("{side} wins, among beginners", side=side.name), side.wins, *[""] * len(others)]
            for side in beginners.sides()
        ]
        figures = replace(figures, rows=[*figures.rows, *more])
    if baseline:
        data["comparison"] = {"name": label} | baseline.to_dict()
    return Summary(sentences, [figures, rules, card_table(report)], data, basis(*reports.values()))


_SIDE_BY_SIDE = ("tie_rate", "margin", "captures_per_game", "comeback_rate")


def _side_by_side(title: str, named: Sequence[tuple[str, Report]]) -> FigureTable:
    seats = list(named[0][1].side_rows)
    is_uneven = len({report.games for _name, report in named}) > 1
    return FigureTable(
        [
            title,
            *([_("Matches")] if is_uneven else []),
            *seats,
            *(_(FIGURE_NAMES[key]) for key in _SIDE_BY_SIDE),
        ],
        [
            [
                name,
                *([r.games] if is_uneven else []),
                *r.side_rows.values(),
                *(r.figures[key] for key in _SIDE_BY_SIDE),
            ]
            for name, r in named
        ],
    )


def of_sweep(knob: str, reports: Mapping[str, Report], planned: int = 0) -> Summary:
    data = [{"value": int(value)} | report.to_dict() for value, report in reports.items()]
    table = _side_by_side(knob, list(reports.items()))
    sentences = _unplayed(reports, planned) or [sweep_finding(knob, reports)] * (len(reports) > 1)
    return Summary(
        sentences,
        [table],
        {"knob": knob, "sweep": data, "findings": sentences},
        basis(*reports.values()),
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
    warned = [
        ", ".join(dict.fromkeys(_(WARNING_NAMES[w.kind]) for w in warnings_of(report)))
        for _destiny, report in order
    ]
    rows = [[*row, *more] for row, *more in zip(table.rows, busiest, warned, strict=True)]
    return Summary(
        [
            _("The fairest destiny comes first, and those with a warning last."),
            *_unplayed(reports, planned),
        ],
        [FigureTable([*table.heading, _("Changed an outcome"), _("Warnings")], rows)],
        {"ranking": [{"destiny": destiny.id} | data_of(report) for destiny, report in order]},
        basis(*reports.values()),
    )


def of_head_start(reports: Mapping[str, Report]) -> Summary:
    table = _side_by_side(
        _("Head start"), [(" / ".join(map(str, head_start_of(r))), r) for r in reports.values()]
    )
    data: dict[str, Any] = {name: report.to_dict() for name, report in reports.items()}
    if "after" not in reports:
        return Summary([], [table], data, basis(reports["before"]))
    after = reports["after"]
    found = _(
        "The evenest head start found is {points}. On new deals, the seat furthest from an even share was {gap} percentage points from it.",
        points=points_by_seat(head_start_of(after)),
        gap=decimal(100 * after.seat_gap, 1),
    )
    data = {"head_start": head_start_of(after), **data}
    return Summary([found, seat_finding(after)], [table], data, basis(*reports.values()))
