"""Plain sentences on what the figures show. Each claims only what the intervals support."""

from collections.abc import Iterator

from ..content.models import COLORS, color_name
from ..i18n import N_, _, decimal
from .figures import EVEN_WITHIN, FIGURE_NAMES, UNEVEN_BEYOND, Report
from .warnings import warnings_of


def findings(report: Report, baseline: Report | None = None) -> list[str]:
    told = [
        seat_finding(report),
        *(warning.text for warning in warnings_of(report)),
        *color_findings(report),
    ]
    return told + (list(_changes(report, baseline)) if baseline else [])


def seat_finding(report: Report) -> str:
    """The verdict, in words."""
    if len(set(report.results.experiment.bots)) > 1:
        return _("The seats have different bots, so their shares say little about turn order.")
    sides = report.sides(is_for_a_claim=True)
    if report.verdict == "even":
        return _(
            "Even: every side is surely within {points} points of an even share.",
            points=round(100 * EVEN_WITHIN),
        )
    if report.verdict == "unsure":
        furthest = decimal(100 * max(side.furthest for side in sides), 1)
        return _(
            "Unsure: these matches are too few to tell. A side could be {points} points from an even share.",
            points=furthest,
        )
    side = max(sides, key=lambda side: (side.nearest, side.wins.value))
    side = max(
        (s for s in sides if s.nearest > UNEVEN_BEYOND and s.wins.value > s.even),
        key=lambda s: s.wins.value,
        default=side,
    )
    if side.wins.value > side.even:
        message = N_("Uneven. {side} is favoured: it wins {share}, where an even share is {even}%.")
    else:
        message = N_("Uneven. {side} is behind: it wins {share}, where an even share is {even}%.")
    return _(message, side=side.name, share=side.wins.text, even=decimal(100 * side.even, 0))


def color_findings(report: Report) -> Iterator[str]:
    shares = report.colors(claims=len(COLORS))
    best = max(shares, key=lambda color: shares[color].value)
    worst = min(shares, key=lambda color: shares[color].value)
    if shares[best].differs_from(shares[worst]):
        yield _(
            "Colour matters: {best} wins {most} and {worst} {least}.",
            best=color_name(best),
            most=shares[best].text,
            worst=color_name(worst),
            least=shares[worst].text,
        )


def _changes(report: Report, baseline: Report) -> Iterator[str]:
    pairs = {
        _(FIGURE_NAMES[key]): (baseline.figures[key], figure)
        for key, figure in report.figures.items()
        if key in baseline.figures
    }
    pairs |= {
        name: (old, report.side_rows[name])
        for name, old in baseline.side_rows.items()
        if name in report.side_rows
    }
    moved = {name: (old, new) for name, (old, new) in pairs.items() if new.differs_from(old)}
    if not moved:
        yield _("No figure differs clearly from the comparison.")
        return

    def relative_change(name: str) -> float:
        old, new = moved[name]
        return abs(new.value - old.value) / max(new.value, old.value)

    largest = sorted(moved, key=relative_change, reverse=True)[:3]
    changes = "; ".join(
        f"{name}: {moved[name][0].text} → {moved[name][1].text}" for name in largest
    )
    yield _("What changes most from the comparison: {changes}.", changes=changes)
