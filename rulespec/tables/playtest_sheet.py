"""Playtests as a sheet: a row for each seat, note and marked turn."""

from collections.abc import Iterable, Mapping

from ..content.decks.sheet_writer import to_csv
from ..content.models import color_name
from ..engine.moves import count_of_plays
from ..i18n import _, decimal
from .playtests import Playtest


def playtests_csv(
    playtests: Iterable[Playtest], versions: Mapping[str, str] | None = None
) -> bytes:
    """`versions` has the game's version for a playtest's id."""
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
            _("Cards played"),
            _("Note"),
        ]
    ]
    for one in playtests:
        match = [
            one.played_at.astimezone().strftime("%Y-%m-%d %H:%M"),
            one.title,
            " ".join(filter(None, [(versions or {}).get(one.id), one.rules_version])),
            _("Yes") if one.is_playoff else _("No"),
        ]
        for number, seat in enumerate(one.seats, 1):
            rows.append(
                [
                    *match,
                    seat.player,
                    number,
                    color_name(seat.color),
                    seat.score,
                    decimal(seat.win_share, 2) if one.is_finished else _("Unfinished"),
                ]
            )
        rows += (
            [*match, note.name, *[""] * 4, note.rating or "", "", note.text] for note in one.notes
        )
        rows += (
            [*match, mark.name, *[""] * 5, count_of_plays(mark.moves), mark.text]
            for mark in one.marks
        )
    return to_csv(rows)
