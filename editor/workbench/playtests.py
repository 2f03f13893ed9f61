"""What people made of a destiny: their matches, their notes, and their results beside the bots'."""

from collections.abc import Sequence
from typing import cast

import streamlit as st
from markupsafe import Markup

from ...content.models import Destiny
from ...drawing.markup import tag
from ...i18n import _, ngettext
from ...lab.intervals import share
from ...tables.database import Playtest, rules_version
from ...tables.seats import PERSON
from .. import surface
from ..board.panels import player_name
from ..html import badge, box, button, quiet, sent, table
from ..session import go_play, site, working_library
from ..widgets import fragment, local_time
from .bench import Bench
from .fairness import bot_report

_MOST_LISTED = 100


def playtests_of(bench: Bench) -> None:
    playtests = site().hall.database.playtests(bench.content.id)
    if playtests:
        with st.expander(_("Playtests: {count}", count=len(playtests)), expanded=True):
            fragment(_beside_bots, bench, playtests)


def _beside_bots(bench: Bench, playtests: Sequence[Playtest]) -> None:
    version, report = (
        rules_version(bench.rulebook, cast(Destiny, bench.content)) if bench.rulebook else "",
        bot_report(),
    )
    comparison = None
    if report:
        # Seats that a bot filled would pass for people.
        alike = [
            p
            for p in playtests
            if p.rules_version == version
            and len(p.seats) == report.seat_count
            and all(seat.name for seat in p.seats)
        ]
        people = [
            share(sum(p.seats[seat].win_share for p in alike), len(alike)) if alike else "–"
            for seat in range(report.seat_count)
        ]
        heading = [
            "",
            ngettext("People, {count} match", "People, {count} matches", len(alike)),
            _("Greedy bots"),
        ]
        rows = [
            [_("Seat {seat} wins", seat=seat + 1), people[seat], bots]
            for seat, bots in enumerate(report.seats())
        ]
        comparison = box(
            "stack",
            table(heading, rows),
            quiet(
                _(
                    "Counted are matches of these very rules, with {count} people and no bot.",
                    count=report.seat_count,
                )
            ),
        )
    show_playtests(
        "playtests",
        playtests,
        version,
        comparison,
        poll=1000 * (bench.is_sound and not (report and report.is_whole)),
    )


def show_playtests(
    key: str,
    playtests: Sequence[Playtest],
    version: str = "",
    above: Markup | None = None,
    poll: int = 0,
) -> None:
    def heed(message: surface.Message) -> None:
        if message["do"] == "replay":
            match = site().hall.database.playtest_match(str(message["id"]))
            go_play(working_library(), match, [PERSON] * len(match.players))

    surface.receive(key, heed)
    surface.show(
        key,
        box("", above, *(_entry(playtest, version) for playtest in playtests[:_MOST_LISTED])),
        poll=poll,
    )


def _entry(playtest: Playtest, version: str) -> Markup:
    scores = " · ".join(
        f"{seat.name or _('Bot')} ({player_name(seat.color)}) {seat.score}{' ★' * bool(seat.win_share)}"
        for seat in playtest.seats
    )
    is_current = playtest.rules_version == version
    rules = badge(
        _("These rules") if is_current else _("Rules {version}", version=playtest.rules_version),
        "good" * is_current,
    )
    notes = (
        box("", tag("b", note.name, f" {note.rating}/5" * bool(note.rating), ": "), note.text)
        for note in playtest.notes
    )
    return box(
        "entry",
        box("row", tag("b", playtest.title), rules, quiet(local_time(playtest.finished_at))),
        box("", scores),
        box("", *notes),
        button(_("Replay"), sent("replay", id=playtest.id), "small"),
    )
