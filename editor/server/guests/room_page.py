"""What one guest sees of a shared table."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from ....content.models import color_name
from ....drawing.cards import token
from ....drawing.markup import joined, tag
from ....i18n import LANGUAGES, N_, _, all_of, current_language
from ....tables.room import LONGEST_NAME, LONGEST_REMARK, Guest, Room
from ....tables.seats import PERSON, SEAT_NAMES
from ...board.how_to_play import how_to_play_html
from ...board.panels import ways_on
from ...board.perspective import Perspective, Viewing
from ...board.seats import player_name
from ...board.sheets import sheet
from ...board.table_view import table_view
from ...ui.html import box, button, notice, quiet, sent
from .notes import LONGEST_NOTE, RATINGS, turn_in_view
from .visit import Visit


def room_view(visit: Visit) -> dict[str, Any]:
    room = visit.room
    guest, viewing = room.guest(visit.token), visit.viewing
    viewing.follow(room.table.version, room.match_id)
    view: dict[str, Any] = {"at": viewing.at}
    if room.is_ended:
        told = (
            notice(viewing.notice, viewing.tone) if viewing.notice and not viewing.beside else None
        )
        rating = box("panel", _rating_form(viewing, guest)) if guest and guest.played else None
        body = box("lobby stack", notice(_("The owner has ended this table.")), rating, told)
    elif guest and room.is_started:
        view = table_view(_perspective(visit, room, guest))
        seats = tag(
            "details", tag("summary", _("Seats")), _seats(visit, room, guest), class_="panel"
        )
        rules = sheet("rules", _rulebook(visit, room))
        body = box("stack", view["html"], seats, _earlier_rating(visit, room, guest), rules)
    else:
        told = notice(viewing.notice, viewing.tone) if viewing.notice else None
        parts = _lobby(visit, room, guest) if guest else [_name_form()]
        body = box("lobby stack", *parts, told, guest and box("panel", _rulebook(visit, room)))
    html = joined([_header(room, guest), body])
    return view | {"html": html, "version": room.version, "isEnded": room.is_ended}


def _rulebook(visit: Visit, room: Room) -> Markup:
    book = how_to_play_html(visit.site.workspace, room.table.match)
    return box("stack", tag("h2", _("How to play")), book)


def _header(room: Room, guest: Guest | None) -> Markup:
    others = (
        tag("a", name, href=f"?lang={code}", class_="button small")
        for code, name in LANGUAGES.items()
        if code != current_language()
    )
    who = guest and quiet(
        f"{guest.name} · {color_name(guest.color) if guest.color else _('watching')}"
    )
    is_playing = guest and room.is_started and not room.is_ended
    rules = tag("button", _("Rules"), class_="button small", data_opens="rules")
    title = tag("h3", room.table.title, class_="grow")
    return tag("header", title, who, rules if is_playing else None, *others, class_="row")


def _form(
    command: str, *children: object, classes: str = "row", about: str | None = None
) -> Markup:
    """It sends what it was `about` when its author began to fill it in."""
    return tag(
        "form", *children, class_=classes, data_form=command, data_key=command, data_about=about
    )


def _text_field(name: str, label: str, limit: int) -> Markup:
    return tag(
        "input",
        type="text",
        name=name,
        class_="grow",
        placeholder=label,
        aria_label=label,
        maxlength=limit,
        autocomplete="off",
    )


def _name_form() -> Markup:
    field, join = (
        _text_field("name", _("Your name"), LONGEST_NAME),
        tag("button", _("Join"), class_="button primary"),
    )
    return box("panel stack", tag("h2", _("You are invited to play")), _form("join", field, join))


def _lobby(visit: Visit, room: Room, guest: Guest) -> Iterator[Markup]:
    yield box(
        "panel stack", tag("h2", _("Take a seat, or stay to watch")), _seats(visit, room, guest)
    )
    if visit.is_owner:
        bots = (
            tag("option", _(name), value=seat, selected=seat == "greedy")
            for seat, name in SEAT_NAMES.items()
            if seat != PERSON
        )
        choice = tag(
            "label", _("Empty seats go to"), " ", tag("select", *bots, name="bot"), class_="grow"
        )
        yield _form("start", choice, tag("button", _("Start the match"), class_="button primary"))
    else:
        yield box("quiet", _("The table's owner starts the match."))
    yield _talk(room)


def _seat_name(room: Room, color: str) -> str:
    seated, seat = room.seated(color), room.table.seats[color]
    return seated.name if seated else _("Free seat") if seat == PERSON else _(SEAT_NAMES[seat])


def _sit_buttons(room: Room, guest: Guest) -> dict[str, Markup]:
    free = [] if guest.color and room.is_started else room.free_seats
    return {
        c: button(_("Sit as {color}", color=color_name(c)), sent("sit", color=c), "primary")
        for c in free
    }


def _seats(visit: Visit, room: Room, guest: Guest) -> Markup:
    rows, sitting = [], {} if room.is_started else _sit_buttons(room, guest)
    for color in room.table.seats:
        actions = [sitting.get(color)]
        if visit.is_owner and color not in room.free_seats:
            actions.append(button(_("Free the seat"), sent("seat", color=color, seat=PERSON)))
        elif visit.is_owner and room.is_started:
            actions.append(button(_("Give it to a bot"), sent("seat", color=color, seat="greedy")))
        name = box("grow", tag("b", player_name(color)), " ", _seat_name(room, color))
        rows.append(box("row", token(color), name, *actions, data_seat=color))
    for other in (other for other in room.guests if visit.is_owner and other is not guest):
        label = (
            N_("Waiting for {name} to join again. Cancel")
            if other.may_return
            else N_("Let {name} back in from another browser")
        )
        rows.append(
            box(
                "row",
                button(
                    _(label, name=other.name),
                    sent("let back", name=other.name, may=not other.may_return),
                    "small wraps",
                ),
            )
        )
    watching = [other.name for other in room.guests if not other.color]
    watchers = box("quiet", _("Watching: {names}", names=all_of(watching))) if watching else None
    return box("stack", *rows, watchers)


def _talk(room: Room) -> Markup:
    remarks = (box("remark", tag("b", remark.name), ": ", remark.text) for remark in room.talk)
    field = _text_field("text", _("Table talk"), LONGEST_REMARK)
    form = _form("say", field, tag("button", _("Send"), class_="button"))
    return box(
        "talk panel stack", box("remarks", box("", *remarks), role="log"), form, data_key="talk"
    )


def _answer(viewing: Viewing, form: str) -> Markup | None:
    return (
        notice(viewing.notice, viewing.tone) if viewing.notice and viewing.beside == form else None
    )


def _mark_form(visit: Visit) -> Markup:
    field = _text_field("text", _("This felt unfair."), LONGEST_REMARK)
    row = box("row", field, tag("button", _("Mark this turn"), class_="button"))
    return _form(
        "mark",
        row,
        _answer(visit.viewing, "mark"),
        classes="stack marking",
        about=turn_in_view(visit),
    )


def _is_rating_due(room: Room, guest: Guest) -> bool:
    return room.table.match.finished and guest.played[-1:] == (room.match_id,)


def _earlier_rating(visit: Visit, room: Room, guest: Guest) -> Markup:
    """Folded away once another player has begun the next match, so that no note is cut short."""
    if not guest.played or _is_rating_due(room, guest):
        return box("", hidden=True)
    summary = tag("summary", _("Rate the last match that you played"))
    return tag("details", summary, _rating_form(visit.viewing, guest), class_="panel rating")


def _rating_form(viewing: Viewing, guest: Guest) -> Markup:
    stars = (
        tag("label", tag("input", type="radio", name="rating", value=number), f"{number} ")
        for number in RATINGS
    )
    note = tag(
        "textarea",
        name="text",
        rows=2,
        maxlength=LONGEST_NOTE,
        placeholder=_("A note for the designer"),
        aria_label=_("A note for the designer"),
    )
    question = tag("b", _("How good was this match, from 1 to 5?"))
    return _form(
        "rate",
        question,
        box("row stars", *stars),
        note,
        box(
            "row",
            tag("button", _("Send the note"), class_="button primary"),
            _answer(viewing, "rate"),
        ),
        classes="stack",
        about=guest.played[-1],
    )


def _perspective(visit: Visit, room: Room, guest: Guest) -> Perspective:
    table, viewing = room.table, visit.viewing
    # Or else they would be sent back to whichever move takes the place of one that was undone.
    if not Perspective(visit.site.workspace, table.match, viewing, guest.color).beat:
        viewing.step = None
    can_undo = table.can_undo and room.undone() is not room
    undo = button(_("Undo"), sent("undo"), enabled=can_undo) if visit.is_owner else None
    ways = ways_on(table, may_choose=room.may_go_on(guest, visit.is_owner))
    return Perspective(
        visit.site.workspace,
        table.match,
        viewing,
        viewer=guest.color,
        seat_names={color: _seat_name(room, color) for color in table.seats},
        shows_score=table.shows_score,
        is_guest=True,
        ending=joined(
            [_rating_form(viewing, guest) if _is_rating_due(room, guest) else None, ways]
        ),
        controls=joined([undo, *_sit_buttons(room, guest).values()]),
        marking=_mark_form(visit),
        aside=_talk(room),
    )
