"""A table that people share from their own browsers: who sits where, and who may do what."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace

from ..engine.match import history
from ..errors import refusal
from ..i18n import _
from .seats import PERSON, SEAT_NAMES
from .table import Table

MOST_GUESTS = 32
LONGEST_NAME = 40
LONGEST_REMARK = 500
REMARKS_KEPT = 300


def secret() -> str:
    return secrets.token_urlsafe(18)


def secret_seed() -> int:
    """Too long for a guest to find by dealing every seed until their own hand comes up."""
    return 2**52 + secrets.randbelow(2**52)


def checked_text(text: str, limit: int, *, keeps_lines: bool = False) -> str:
    lines = (
        "".join(c if c.isprintable() or c == "\u200d" else " " for c in line)
        for line in (text.splitlines() if keeps_lines else [text])
    )
    words = "\n".join(" ".join(line.split()) for line in lines).strip()
    if len(words) > limit:
        raise refusal(_("That is too long. The limit is {limit} characters.", limit=limit))
    return words


@dataclass(frozen=True)
class Guest:
    """`token` is what their browser holds. Without a `color` they watch."""

    token: str
    name: str
    color: str | None = None
    last_played: str = ""  # the last finished match that they took part in
    may_return: bool = False  # the next browser to give their name takes their place


@dataclass(frozen=True)
class Remark:
    name: str
    color: str | None
    text: str


@dataclass(frozen=True)
class Room:
    """Immutable. No hand is shown before `is_started`, so that no one can try the seats in turn."""

    invitation: str
    title: str
    table: Table
    match_id: str
    guests: tuple[Guest, ...] = ()
    talk: tuple[Remark, ...] = ()
    movers: tuple[str, ...] = ()  # for each move, its guest's token, or nothing for a bot
    is_started: bool = False
    is_ended: bool = False
    version: int = 0
    earlier_id: str = ""  # of the match before this one

    def guest(self, token: str) -> Guest | None:
        return next(
            (g for g in self.guests if secrets.compare_digest(g.token.encode(), token.encode())),
            None,
        )

    def seated(self, color: str) -> Guest | None:
        return next((guest for guest in self.guests if guest.color == color), None)

    @property
    def free_seats(self) -> list[str]:
        return [c for c, seat in self.table.seats.items() if seat == PERSON and not self.seated(c)]

    def joined(self, token: str, name: str) -> Room:
        name = checked_text(name, LONGEST_NAME)
        if not name:
            raise refusal(_("Type your name first."))
        if self.guest(token):
            return self
        namesake = next((g for g in self.guests if g.name.casefold() == name.casefold()), None)
        if namesake and namesake.may_return:
            guests = (
                replace(g, token=token, may_return=False) if g is namesake else g
                for g in self.guests
            )
            movers = (token if mover == namesake.token else mover for mover in self.movers)
            return replace(self, guests=tuple(guests), movers=tuple(movers))
        if namesake:
            raise refusal(
                _(
                    "Someone at this table has that name. Pick another or, if it is you in another browser, ask the owner to let you back in."
                )
            )
        if len(self.guests) >= MOST_GUESTS:
            raise refusal(_("This table is full. The limit is {limit} people.", limit=MOST_GUESTS))
        return replace(self, guests=(*self.guests, Guest(token, name)))

    def letting_back(self, name: str, may_return: bool) -> Room:
        guests = (replace(g, may_return=may_return) if g.name == name else g for g in self.guests)
        return replace(self, guests=tuple(guests))

    def undone(self) -> Room:
        """A finished match is a playtest on record, so only what was chosen after it is undone."""
        table = self.table.undo()
        if self.table.match.finished and not self.table.is_win_shared:
            return self
        if table.match.finished and table.match is not self.table.match:
            return replace(self, table=table, match_id=self.earlier_id or self.match_id, movers=())
        return replace(self, table=table)

    def with_seated(self, guest: Guest, color: str) -> Room:
        if guest.color and self.is_started:
            raise refusal(_("Only the owner can free a seat once the match has begun."))
        if color not in self.free_seats:
            raise refusal(_("That seat is taken."))
        guests = (replace(other, color=color) if other == guest else other for other in self.guests)
        return replace(self, guests=tuple(guests))

    def with_seat(self, color: str, seat: str) -> Room:
        """Free a seat, for a person to take or for a bot to play."""
        if color not in self.table.seats or seat not in SEAT_NAMES:
            return self
        guests = (replace(g, color=None) if g.color == color else g for g in self.guests)
        table = self.table.changed(seats={**self.table.seats, color: seat})
        return replace(self, guests=tuple(guests), table=table)

    def started(self, bot: str) -> Room:
        room = self
        for color in self.free_seats:
            room = room.with_seat(color, bot)
        return replace(room, is_started=True)

    def with_move(self, guest: Guest, move: str) -> Room:
        # First, since the reason why a move is illegal may tell what the mover holds.
        if not self.is_started or guest.color is None or guest.color != self.table.match.to_move:
            raise refusal(_("It is not your turn."))
        return self.with_played(self.table.play(move), guest.token)

    def with_played(self, table: Table, mover: str = "") -> Room:
        movers = (*self.movers[: len(self.table.match.moves)], mover)
        room = replace(self, table=table, movers=movers)
        if not table.match.finished:
            return room
        played = {guest for color in table.match.players for guest in room.players_of(color)}
        guests = (replace(g, last_played=self.match_id) if g in played else g for g in self.guests)
        return replace(room, guests=tuple(guests))

    def players_of(self, color: str) -> list[Guest | None]:
        """Who has made this seat's moves, in order. None stands for a bot."""
        moments = zip(history(self.table.match)[:-1], self.movers, strict=False)
        tokens = dict.fromkeys(token for moment, token in moments if moment.to_move == color)
        return [self.guest(token) for token in tokens] or [self.seated(color)]

    def may_go_on(self, guest: Guest, is_owner: bool) -> bool:
        """Whether they may choose what follows the match. A tie is for those in it to settle."""
        table = self.table
        tied = [color for color in table.match.winners if self.seated(color)]
        if table.is_tie_open and tied:
            return guest.color in tied or (is_owner and guest.color is None)
        return table.match.finished and (is_owner or guest.color is not None)

    def with_next_match(self, table: Table) -> Room:
        if table.match is self.table.match:
            return replace(self, table=table)
        return replace(self, table=table, match_id=secret(), earlier_id=self.match_id, movers=())

    def with_remark(self, guest: Guest, text: str) -> Room:
        text = checked_text(text, LONGEST_REMARK)
        talk = (*self.talk, Remark(guest.name, guest.color, text))[-REMARKS_KEPT:]
        return replace(self, talk=talk) if text else self
