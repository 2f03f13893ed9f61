"""What people made of some rules: by version, their matches, ratings and notes beside the bots' figures."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any

from markupsafe import Markup

from ...bots.players import NAMED_BOTS
from ...content.games.game import rules_version
from ...content.models import Destiny
from ...content.store.drafts import Draft
from ...drawing.markup import tag
from ...engine.match import history, setup_of
from ...engine.moves import parse_move
from ...i18n import _, decimal, ngettext
from ...lab.experiment import Experiment
from ...lab.figures import Report
from ...lab.intervals import share
from ...lab.running import Workers
from ...lab.studies import Progress, bare, study
from ...tables.playtest_sheet import playtests_csv
from ...tables.playtests import MarkedTurn, Playtest, SeatResult
from ...tables.what_if import replayed
from ..board.seats import player_name
from ..site import site
from ..ui.background import Run
from ..ui.html import badge, box, button, data_table, quiet, sent
from ..ui.navigation import go, go_watch
from ..ui.tab import Message, ask_streamlit, remembered, tab
from ..ui.widgets import download, local_day
from .bench import Bench, show_on_bench

_MOST_VERSIONS, _MOST_LISTED, _MOST_MEASURED = 30, 40, 6
_BOT_GAMES, _POLL_MS = 2000, 700


def playtests_of(draft: Draft) -> None:
    playtests = [p for p in site().rooms.store.playtests() if p.ids[draft.kind] == draft.id]

    def draw(bench: Bench) -> dict[str, Any]:
        destiny = bench.content if isinstance(bench.content, Destiny) else None
        view = playtest_list(
            playtests, rules_version(bench.rulebook, destiny) if bench.rulebook else ""
        )
        title = tag("summary", _("Playtests: {count}", count=len(playtests)))
        return view | {"html": tag("details", title, view["html"], class_="fold", open=True)}

    if playtests:
        show_on_bench(
            draft,
            "playtests",
            draw,
            lambda _bench, message: handle_playtests(lambda: playtests, message),
        )
        offer_sheet(lambda: playtests_csv(playtests))


def offer_sheet(make: Callable[[], bytes]) -> None:
    download(_("Download as a sheet"), make, _("playtests") + ".csv")


def handle_playtests(playtests: Callable[[], Sequence[Playtest]], message: Message) -> None:
    for playtest in playtests():
        if playtest.id == message["id"] and message["do"] == "resume":
            ask_streamlit(partial(go, "table", table=playtest.room))
        elif playtest.id == message["id"] and not playtest.is_live:
            _replay(playtest, playtest.marks[int(message["mark"])] if "mark" in message else None)


def _replay(playtest: Playtest, mark: MarkedTurn | None) -> None:
    match, at = site().rooms.store.table(playtest.id).match, {}
    if mark:
        moves = tuple(map(parse_move, mark.moves))
        if match.moves[: len(moves)] != moves:  # they were taken back
            match = replayed(history(match)[0], moves)[0]
        at["at"] = str(len(moves))
        tab().memory["table/remark"] = f"{mark.label} · {mark.name}: {mark.text}"
    names = {seat.color: seat.player for seat in playtest.seats}
    ask_streamlit(partial(go_watch, match, names, **at))


def playtest_list(
    playtests: Sequence[Playtest], current: str = "", *, with_entries: bool = True
) -> dict[str, Any]:
    """`current` is the version of the rules being edited."""
    groups: dict[tuple[str, str, int], list[Playtest]] = {}
    for playtest in playtests:
        groups.setdefault((playtest.title, playtest.rules_version, len(playtest.seats)), []).append(
            playtest
        )
    titles = list(dict.fromkeys(title for title, _version, _players in groups))
    versions = sorted(groups.values(), key=lambda group: titles.index(group[0].title))[
        :_MOST_VERSIONS
    ]
    runs = [
        _bots(group[0]) if index < _MOST_MEASURED else None for index, group in enumerate(versions)
    ]
    # Read before the figures, or the last ones could arrive unseen.
    is_going = any(run and run.is_going for run in runs)
    shown = (
        _version(group, run.progress.reports.get("") if run else None, current, with_entries)
        for group, run in zip(versions, runs, strict=True)
    )
    html = box("stack roomy", *shown)
    return {"html": html, "poll": _POLL_MS if is_going else 0}


def _bots(playtest: Playtest) -> Run[Progress]:
    """Under the very rules that the match was played with."""

    def steps(pool: Workers) -> Iterator[Progress]:
        match = site().rooms.store.table(playtest.id).match
        if (setup := replace(setup_of(match), offer=())).rulebook.deck:
            experiment = Experiment(
                setup, (match.destiny,), (NAMED_BOTS["skilled"],) * len(setup.players), _BOT_GAMES
            )
            yield from study({"": bare(experiment, _BOT_GAMES)}, pool)

    return remembered(
        f"bots/{playtest.rules_version}/{len(playtest.seats)}",
        lambda: Run(steps, Progress({}, 0), 1),
    )


def _version(
    playtests: Sequence[Playtest], bots: Report | None, current: str, with_entries: bool
) -> Markup:
    first = playtests[0]
    is_current = first.rules_version == current
    version = (
        badge(_("These rules"), "good")
        if is_current
        else badge(_("Earlier rules"))
        if current
        else None
    )
    title = box(
        "row",
        tag("h3", first.title),
        badge(_("Playoff"), "warning") if first.is_playoff else None,
        version,
        quiet(tally(playtests)),
    )
    # Seats that a bot filled would pass for people.
    finished = [playtest for playtest in playtests if playtest.is_finished]
    counted = [p for p in finished if p.is_among_people]
    rows = [
        [
            _("Seat {seat} wins", seat=seat + 1),
            share(sum(p.seats[seat].win_share for p in counted), len(counted)) if counted else "–",
            bots.seats()[seat] if bots else "–",
        ]
        for seat in range(len(first.seats))
    ]
    heading = [
        "",
        ngettext("People, {count} match", "People, {count} matches", len(counted)),
        _("Skilled bots"),
    ]
    aside = (
        quiet(_("Matches in which a bot played are not counted there."))
        if len(counted) < len(finished)
        else None
    )
    return box(
        "stack reading",
        title,
        data_table(heading, rows),
        aside,
        box("", *map(entry, playtests[:_MOST_LISTED])) if with_entries else None,
    )


def tally(playtests: Sequence[Playtest]) -> str:
    told = ngettext("{count} match", "{count} matches", len(playtests))
    if not (ratings := [note.rating for one in playtests for note in one.notes if note.rating]):
        return told
    rated = ngettext(
        "rated {mean} of 5, from {count} rating",
        "rated {mean} of 5, from {count} ratings",
        len(ratings),
        mean=decimal(fmean(ratings), 1),
    )
    return f"{told}, {rated}"


def _seat_told(playtest: Playtest, seat: SeatResult) -> str:
    name = f"{seat.player} + {_('Bot')}" if seat.had_bot else seat.player
    if playtest.where != "paper":
        name = f"{name} ({player_name(seat.color)})"
    elif not playtest.is_finished:
        return name
    else:
        name = f"{name}:"
    return f"{name} {seat.score}" + (" ★" if seat.win_share else "")


def entry(playtest: Playtest, *actions: Markup | None, is_titled: bool = False) -> Markup:
    # Replaying would show every hand of a match that is still being played.
    may_replay, state = not playtest.is_live, None
    if playtest.is_live and playtest.where == "shared":
        state = badge(_("Still on its table. End the table to replay it."), "warning")
    elif not playtest.is_finished:
        state = badge(_("Unfinished"), "warning")
    notes = (
        box(
            "lines",
            tag(
                "b",
                " ".join(filter(None, [note.name, f"{note.rating}/5" if note.rating else ""])),
                ": ",
            )
            if note.name or note.rating
            else None,
            note.text,
        )
        for note in playtest.notes
    )
    marks = (
        box(
            "row",
            button(
                mark.label, sent("replay", id=playtest.id, mark=index), "small", enabled=may_replay
            ),
            box("lines grow", tag("b", mark.name, ": "), mark.text),
        )
        for index, mark in enumerate(playtest.marks)
    )
    way_back: Markup | None = button(
        _("Replay"), sent("replay", id=playtest.id), "small", enabled=may_replay
    )
    if playtest.where == "paper":
        way_back = None
    elif playtest.where == "screen" and playtest.is_live:
        way_back = button(_("Go back to it"), sent("resume", id=playtest.id), "small")
    place = {"shared": _("Shared table"), "screen": _("At one screen"), "paper": _("On paper")}
    when = (
        local_day(playtest.played_at)
        if playtest.where == "paper"
        else f"{local_day(playtest.played_at)} {playtest.played_at.astimezone():%H:%M}"
    )
    return box(
        "entry",
        box(
            "row",
            tag("b", playtest.title) if is_titled else None,
            quiet(when, " · ", place[playtest.where]),
            state,
        ),
        box("", " · ".join(_seat_told(playtest, seat) for seat in playtest.seats)),
        box("stack", *notes, *marks),
        box("stack actions", way_back, *actions),
        data_key=playtest.id,
    )
