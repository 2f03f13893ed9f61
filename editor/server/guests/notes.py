"""A guest's marks and ratings, each kept with the match and the turn that its author saw."""

from zlib import crc32

from ....engine.match import Match, history
from ....errors import refusal
from ....i18n import _
from ....tables.playtests import MarkedTurn
from ....tables.room import LONGEST_REMARK, Guest, checked_text
from ...ui.tab import Message
from .visit import Visit

LONGEST_NOTE = 2000
RATINGS = range(1, 6)


def _after(match: Match, count: int) -> Match:
    return history(match)[: max(0, count) + 1][-1]


def _turn_name(match_id: str, moment: Match) -> str:
    """It goes to the browser, so it is made only of what an onlooker sees."""
    moves = [
        (move.verb, move.cell, "" if move.verb in ("play", "discard") else move.subject)
        for move in moment.moves
    ]
    cards = [(cell, laid.card.id) for cell, laid in moment.view(None).board.items()]
    return f"{match_id} {len(moves)} {crc32(repr((moves, cards)).encode())}"


def turn_in_view(visit: Visit) -> str:
    room, step = visit.room, visit.viewing.step
    match = room.table.match
    return _turn_name(room.match_id, _after(match, step[0]) if step else match)


def mark_turn(visit: Visit, guest: Guest, message: Message) -> None:
    about = str(message.get("about") or turn_in_view(visit))
    match_id, count, *_rest = [*about.split(" "), ""]
    room, store = visit.room, visit.site.rooms.store
    table = room.table if match_id == room.match_id else store.table(match_id, room.id)
    moment = _after(table.match, int(count[:4]) if count.isdecimal() else 0)
    if _turn_name(match_id, moment) != about:
        raise refusal(_("That turn has been taken back. Pick another in the log, and mark it."))
    text = checked_text(message["text"], LONGEST_REMARK) or _("This felt unfair.")
    mark = MarkedTurn(guest.name, tuple(map(str, moment.moves)), text)
    store.save_mark(match_id, mark)
    visit.viewing.tell(_("Marked for the designer: {turn}.", turn=mark.label), "good")


def rate_match(visit: Visit, guest: Guest, message: Message) -> None:
    match_id = message.get("about") or next(reversed(guest.played), "")
    if match_id not in guest.played:
        raise refusal(_("Only a player can do that, and only after the match."))
    rating = next((number for number in RATINGS if str(number) == message.get("rating")), None)
    note = checked_text(message["text"], LONGEST_NOTE, keeps_lines=True)
    if not rating and not note:
        raise refusal(_("Choose a rating, or write a note."))
    visit.site.rooms.store.save_note(match_id, guest, rating, note)
    visit.viewing.tell(_("Thank you. Your note is kept with this match."), "good")
