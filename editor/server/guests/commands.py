"""Judges each message from a guest's browser. Nothing in it is trusted."""

from collections.abc import Callable
from dataclasses import replace

from ....errors import refusal
from ....i18n import _
from ....tables.database import Mark
from ....tables.room import LONGEST_REMARK, Guest, Room, checked_text, secret_seed
from ...ui.tab import Message
from .visit import Visit

LONGEST_NOTE = 2000
RATINGS = range(1, 6)
MOST_REMARKS_A_MINUTE = 30
MOST_MESSAGES_A_MINUTE = 600


def carry_out(visit: Visit, message: Message) -> None:
    guest = visit.guest
    visit.site.open_rooms.check_rate(
        (visit.invitation, guest and guest.token, visit.is_owner), MOST_MESSAGES_A_MINUTE
    )
    visit.viewing.notice = visit.viewing.beside = ""
    match message:
        case {"do": "join", "name": str(name)}:
            visit.change(lambda room: room.joined(visit.token, name))
        case {"do": "start" | "seat" | "undo" | "end" | "let back"}:
            _as_owner(visit, message)
        case _ if visit.viewing.heed(message):
            pass
        case _ if guest:
            _as_guest(visit, message)
        case _:
            raise refusal(_("Type your name first."))


def _if_current(visit: Visit, message: Message, change: Callable[[Room], Room]) -> None:
    """A stale or repeated message changes nothing."""
    visit.change(lambda room: change(room) if message.get("at") == room.table.version else room)


def _as_owner(visit: Visit, message: Message) -> None:
    if not visit.is_owner:
        raise refusal(_("Only the table's owner can do that."))
    match message:
        case {"do": "start", "bot": str(bot)}:
            visit.change(lambda room: room.started(bot))
        case {"do": "seat", "color": str(color), "seat": str(seat)}:
            visit.change(lambda room: room.with_seat(color, seat))
        case {"do": "undo"}:
            _if_current(visit, message, Room.undone)
        case {"do": "let back", "name": str(name), "may": bool(may_return)}:
            visit.change(lambda room: room.letting_back(name, may_return))
        case {"do": "end"}:
            visit.change(lambda room: replace(room, is_ended=True))


def _as_guest(visit: Visit, message: Message) -> None:
    def guest_in(room: Room) -> Guest:
        """Looked up again under the rooms' lock, since the owner may just have freed the seat."""
        guest = room.guest(visit.token)
        assert guest is not None
        return guest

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
        case {"do": "move", "move": str(move)}:
            _if_current(visit, message, lambda room: room.with_move(guest_in(room), move))
        case {"do": "say", "text": str(text)}:
            visit.site.open_rooms.check_rate(("say", visit.token), MOST_REMARKS_A_MINUTE)
            visit.change(lambda room: room.with_remark(guest_in(room), text))
        case {"do": "settle", "way": str(way)}:
            _if_current(
                visit,
                message,
                lambda room: after_match(room).with_next_match(room.table.settled(way)),
            )
        case {"do": "deal"}:
            _if_current(
                visit,
                message,
                lambda room: after_match(room).with_next_match(
                    room.table.dealt_again(secret_seed())
                ),
            )
        case {"do": "mark", "text": str(text)}:
            visit.viewing.beside = "mark"
            visit.site.open_rooms.check_rate(("say", visit.token), MOST_REMARKS_A_MINUTE)
            room, step = visit.room, visit.viewing.step
            played = len(room.table.match.moves)
            moment = max(0, min(step[0], played)) if step else played
            mark = Mark(
                guest_in(room).name,
                moment,
                checked_text(text, LONGEST_REMARK) or _("This felt unfair."),
            )
            visit.site.open_rooms.database.save_mark(room.match_id, mark)
            visit.viewing.tell(
                _("Move {number} is marked for the designer.", number=moment), "good"
            )
        case {"do": "rate", "text": str(text)}:
            visit.viewing.beside = "rate"
            guest = guest_in(visit.room)
            if not guest.last_played:
                raise refusal(_("Only a player can do that, and only after the match."))
            rating = next((n for n in RATINGS if str(n) == message.get("rating")), None)
            note = checked_text(text, LONGEST_NOTE, keeps_lines=True)
            if not rating and not note:
                raise refusal(_("Choose a rating, or write a note."))
            visit.site.open_rooms.database.save_note(guest, rating, note)
            visit.viewing.tell(_("Thank you. Your note is kept with this match."), "good")
