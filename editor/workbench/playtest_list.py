"""What people made of a destiny: their matches, their notes, and their results beside the bots'."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from markupsafe import Markup

from ...content.models import Destiny
from ...content.store.drafts import Draft
from ...drawing.markup import tag
from ...i18n import _, ngettext
from ...lab.intervals import share
from ...tables.database import Playtest, rules_version
from ..board.seats import player_name
from ..site import site
from ..ui.html import badge, box, button, quiet, sent, table
from ..ui.navigation import go_watch
from ..ui.tab import Message, ask_streamlit
from ..ui.widgets import local_time
from .bench import Bench, show_on_bench
from .fairness import bot_report

_MOST_LISTED = 100


def playtests_of(draft: Draft) -> None:
    if playtests := site().open_rooms.database.playtests(draft.id):
        show_on_bench(
            draft,
            "playtests",
            partial(_beside_bots, playtests=playtests),
            lambda _bench, message: replay_playtest(message),
        )


def _beside_bots(bench: Bench, playtests: Sequence[Playtest]) -> dict[str, Any]:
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
            and all(seat.name and not seat.had_bot for seat in p.seats)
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
    title = tag("summary", _("Playtests: {count}", count=len(playtests)))
    return {
        "html": tag(
            "details",
            title,
            comparison,
            playtest_list(playtests, version),
            class_="fold",
            open=True,
        ),
        "poll": 1000 * (bench.is_sound and not (report and report.is_whole)),
    }


def replay_playtest(message: Message) -> None:
    ask_streamlit(go_watch, site().open_rooms.database.playtest_match(str(message["id"])))


def playtest_list(playtests: Sequence[Playtest], version: str = "") -> Markup:
    return box("", *(_entry(playtest, version) for playtest in playtests[:_MOST_LISTED]))


def _entry(playtest: Playtest, version: str) -> Markup:
    scores = " · ".join(
        f"{seat.name or _('Bot')}{(' + ' + _('Bot')) * seat.had_bot} ({player_name(seat.color)}) {seat.score}{' ★' * bool(seat.win_share)}"
        for seat in playtest.seats
    )
    is_current = playtest.rules_version == version
    rules = badge(
        _("These rules") if is_current else _("Rules {version}", version=playtest.rules_version),
        "good" * is_current,
    )
    notes = (
        box("lines", tag("b", note.name, f" {note.rating}/5" * bool(note.rating), ": "), note.text)
        for note in playtest.notes
    )
    return box(
        "entry",
        box("row", tag("b", playtest.title), rules, quiet(local_time(playtest.finished_at))),
        box("", scores),
        box("", *notes),
        button(_("Replay"), sent("replay", id=playtest.id), "small"),
    )
