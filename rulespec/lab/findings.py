"""Plain sentences on what the figures show. Each claims only what the intervals support."""

from collections.abc import Iterator

from ..content.models import COLORS, color_name
from ..engine.events import rule_source
from ..errors import quoted
from ..i18n import _, decimal
from .figures import FIGURE_NAMES, Report

# A seat whose whole interval is this near to an even share counts as fair.
FAIR_WITHIN = 0.06


def findings(report: Report, baseline: Report | None = None) -> list[str]:
    told = [seat_finding(report), *_colors(report), *_idle_rules(report)]
    return told + (list(_changes(report, baseline)) if baseline else [])


def seat_finding(report: Report) -> str:
    if len(set(report.results.experiment.bots)) > 1:
        return _("The seats have different bots, so their shares say little about turn order.")
    shares = list(zip(report.seats(claims=report.seat_count), report.even_shares, strict=True))
    if all(
        even - FAIR_WITHIN <= won.low and won.high <= even + FAIR_WITHIN for won, even in shares
    ):
        points = round(100 * FAIR_WITHIN)
        return _(
            "The seats are close: each is within {points} percentage points of an even share.",
            points=points,
        )
    uneven = [seat for seat, (won, even) in enumerate(shares) if won.differs_from(even)]
    if not uneven:
        return _("These matches are too few to tell whether a seat is favoured.")
    seat = max(uneven, key=lambda seat: shares[seat][0].value - shares[seat][1])
    won, even = report.seats()[seat], decimal(100 * shares[seat][1], 0)
    if won.value > shares[seat][1]:
        message = _("Seat {seat} is favoured: it wins {share}, where an even share is {even}%.")
    else:
        message = _("Seat {seat} is behind: it wins {share}, where an even share is {even}%.")
    return message.format(seat=seat + 1, share=won, even=even)


def _colors(report: Report) -> Iterator[str]:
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


def _idle_rules(report: Report) -> Iterator[str]:
    for figures in report.rules:
        if figures.mattered.value == 0:
            yield _(
                "{rule} ({source}) changed nothing in the {games} matches sampled.",
                rule=quoted(figures.rule.origin.spelt),
                source=rule_source(figures.rule),
                games=figures.games,
            )


def _changes(report: Report, baseline: Report) -> Iterator[str]:
    pairs = {
        _(FIGURE_NAMES[key]): (baseline.figures[key], figure)
        for key, figure in report.figures.items()
        if key in baseline.figures
    }
    for seat, pair in enumerate(zip(baseline.seats(), report.seats(), strict=True), 1):
        pairs[_("Seat {seat} wins", seat=seat)] = pair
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
