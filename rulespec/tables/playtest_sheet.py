"""Playtests as a sheet: a row for each seat, note and marked turn."""

from collections.abc import Iterable

from ..content.decks.sheet_writer import to_csv
from ..content.models import color_name
from ..i18n import _, decimal
from .database import Playtest


def playtests_csv(playtests: Iterable[Playtest]) -> bytes:
    rows: list[list[object]] = [
        [
            _("Finished"),
            _("Match"),
            _("Version of the rules"),
            _("Playoff"),
            _("Name"),
            _("Seat"),
            _("Colour"),
            _("Score"),
            _("Share of the win"),
            _("Rating"),
            _("Move"),
            _("Note"),
        ]
    ]
    for one in playtests:
        match = [
            one.finished_at.astimezone().strftime("%Y-%m-%d %H:%M"),
            one.title,
            one.rules_version,
            _("Yes") if one.is_playoff else _("No"),
        ]
        for number, seat in enumerate(one.seats, 1):
            rows.append(
                [
                    *match,
                    seat.name or _("Bot"),
                    number,
                    color_name(seat.color),
                    seat.score,
                    decimal(seat.win_share, 2),
                ]
            )
        rows += (
            [*match, note.name, *[""] * 4, note.rating or "", "", note.text] for note in one.notes
        )
        rows += ([*match, mark.name, *[""] * 5, mark.moment, mark.text] for mark in one.marks)
    return to_csv(rows)
