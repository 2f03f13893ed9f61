"""Judges each message from a guest's browser. Nothing in it is trusted."""

from collections.abc import Callable
from dataclasses import replace

from ....errors import refusal
from ....i18n import _
from ....tables.room import Guest, Room
from ...ui.tab import Message
from .notes import mark_turn, rate_match
from .visit import Visit

MOST_REMARKS_A_MINUTE = 30
MOST_MESSAGES_A_MINUTE = 600


def carry_out(visit: Visit, message: Message) -> None:
    guest = visit.guest
    # Those with no name cannot be told apart, and can change nothing but by joining.
    if guest:
        visit.site.rooms.check_rate(guest.token, MOST_MESSAGES_A_MINUTE)
    visit.viewing.notice = visit.viewing.beside = ""
    match message:
        case {"do": "join", "name": str(name)}:
            visit.change(lambda room: room.joined(visit.token, name))
        case {"do": "start" | "seat" | "undo" | "end" | "let back"}:
            _as_owner(visit, message)
        case _ if visit.viewing.handle(message):
            pass
        case _ if guest:
            _as_guest(visit, guest, message)
        case _:
            raise refusal(_("Type your name first."))


def _if_current(visit: Visit, message: Message, change: Callable[[Room], Room]) -> None:
    visit.site.rooms.change_as_seen(visit.invitation, message.get("at"), change)


def _as_owner(visit: Visit, message: Message) -> None:
    if not visit.is_owner:
        raise refusal(_("Only the table's owner can do that."))
    match message:
        case {"do": "start", "bot": str(bot)}:
            visit.change(lambda room: room.started(bot))
        case {"do": "seat", "color": str(color), "seat": str(seat)}:
            visit.change(lambda room: room.with_seat(color, seat))
        case {"do": "undo"}:
            _if_current(visit, message, lambda room: room.obeying(message, None))
        case {"do": "let back", "name": str(name), "may": bool(may_return)}:
            visit.change(lambda room: room.letting_back(name, may_return))
        case {"do": "end"}:
            visit.change(Room.ended)


def _as_guest(visit: Visit, guest: Guest, message: Message) -> None:
    def guest_in(room: Room) -> Guest:
        """Looked up again under the rooms' lock, since the owner may just have freed the seat."""
        return room.guest(visit.token) or replace(guest, color=None)

    def after_match(room: Room) -> Room:
        if not room.may_go_on(guest_in(room), visit.is_owner):
            is_tie = room.table.is_tie_open
            raise refusal(
                _("The tied players choose how to settle it.")
                if is_tie
                else _("Only a player can do that, and only after the match.")
            )
        return room

    match message:
        case {"do": "sit", "color": str(color)}:
            visit.change(lambda room: room.with_seated(guest_in(room), color))
        case {"do": "move"}:
            _if_current(
                visit,
                message,
                lambda room: room.obeying(message, guest_in(room).color, visit.token),
            )
        case {"do": "settle" | "deal"}:
            _if_current(visit, message, lambda room: after_match(room).obeying(message, None))
        case {"do": "say", "text": str(text)}:
            visit.site.rooms.check_rate(("say", visit.token), MOST_REMARKS_A_MINUTE)
            visit.change(lambda room: room.with_remark(guest_in(room), text))
        case {"do": "mark", "text": str()}:
            visit.viewing.beside = "mark"
            visit.site.rooms.check_rate(("say", visit.token), MOST_REMARKS_A_MINUTE)
            mark_turn(visit, guest, message)
        case {"do": "rate", "text": str()}:
            visit.viewing.beside = "rate"
            rate_match(visit, guest, message)
