"""A table and the people at it, at one screen or each in their own browser: who sits where, and who may do what."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..content.setup.dealing import SHORT_SEEDS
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
    played: tuple[str, ...] = ()  # the matches that they took part in and that are over
    may_return: bool = False  # the next browser to give their name takes their place


@dataclass(frozen=True)
class Remark:
    name: str
    color: str | None
    text: str


@dataclass(frozen=True)
class Room:
    """Immutable. No hand is shown before `is_started`, so that no one can try the seats in turn.

    A shared room's `id` is its invitation. One at one screen has no guests.
    """

    id: str
    table: Table
    match_id: str
    is_shared: bool = True
    guests: tuple[Guest, ...] = ()
    talk: tuple[Remark, ...] = ()
    # For each move: its guest's token, `person` at one screen, or nothing for a bot.
    movers: tuple[str, ...] = ()
    is_started: bool = False
    is_ended: bool = False
    version: int = 0
    tied_matches: tuple[str, ...] = ()  # those whose tie this match settles, in order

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

    def obeying(self, command: Mapping[str, object], mover: str | None, token: str = "") -> Room:
        """The one way in which a command changes a match. Whether its sender may is already judged.

        `mover` is the colour that they play, and `token` theirs if they are a guest.
        """
        table = self.table
        match command:
            case {"do": "move", "move": str(move)}:
                # First, since the reason why a move is illegal may tell what the mover holds.
                if not self.is_started or mover is None or mover != table.match.to_move:
                    raise refusal(_("It is not your turn."))
                return self.with_played(table.play(move), token or PERSON)
            case {"do": "undo"}:
                return self.undone()
            case {"do": "settle", "way": str(way)}:
                return self._with_next_match(table.settled(way))
            case {"do": "deal"}:
                seed = secret_seed() if self.is_shared else secrets.randbelow(SHORT_SEEDS)
                return self.dealt_again(seed)
            case {"do": "redo"} if not self.is_shared:
                return replace(self, table=table.redo())
            case {"do": "look"} if not self.is_shared:
                return replace(self, table=table.changed(looking=table.match.to_move))
        return self

    def dealt_again(self, seed: int) -> Room:
        return self._with_next_match(self.table.dealt_again(seed))

    def undone(self) -> Room:
        """A finished shared match is a playtest on record, so only what was chosen after it is undone."""
        old, table = self.table, self.table.undo()
        if table is old or (self.is_shared and old.match.finished and not old.is_win_shared):
            return self
        if not table.match.finished or table.match is old.match:
            return replace(self, table=table)
        # Back to a tied match: the last of them or, once it settles none, the first.
        tied = (self.tied_matches if table.settles else self.tied_matches[:1]) or (secret(),)
        return replace(self, table=table, match_id=tied[-1], tied_matches=tied[:-1], movers=())

    def ended(self) -> Room:
        """A match that is left half played can be rated too."""
        is_cut_short = self.table.match.moves and not self.table.match.finished
        return replace(self._with_match_over() if is_cut_short else self, is_ended=True)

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

    def with_played(self, table: Table, mover: str = "") -> Room:
        movers = (*self.movers[: len(self.table.match.moves)], mover)
        room = replace(self, table=table, movers=movers)
        return room._with_match_over() if table.match.finished else room

    def _with_match_over(self) -> Room:
        players = {guest for color in self.table.match.players for guest in self.players_of(color)}
        guests = (
            replace(guest, played=(*guest.played, self.match_id)) if guest in players else guest
            for guest in self.guests
        )
        return replace(self, guests=tuple(guests))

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

    def _with_next_match(self, table: Table) -> Room:
        if table.match is self.table.match:
            return replace(self, table=table)
        tied = (*self.tied_matches, self.match_id) if table.settles else ()
        return replace(self, table=table, match_id=secret(), tied_matches=tied, movers=())

    def with_remark(self, guest: Guest, text: str) -> Room:
        text = checked_text(text, LONGEST_REMARK)
        talk = (*self.talk, Remark(guest.name, guest.color, text))[-REMARKS_KEPT:]
        return replace(self, talk=talk) if text else self
