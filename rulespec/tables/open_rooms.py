"""Every open room of a workspace. It makes each change whole, stores it, and moves the bots."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path

from ..content.disk import locked
from ..errors import RulespecError, refusal
from ..i18n import _
from .database import Database
from .room import Room, secret, secret_seed
from .seats import ready_bot
from .table import Table

MOST_OPEN_ROOMS = 50
# Long enough to see the move before.
BOT_PAUSE_SECONDS = 0.9
_MINUTE = 60


class OpenRooms:
    """The database has the last word, since another editor may share the workspace."""

    def __init__(self, workspace: Path) -> None:
        self.database = Database(workspace)
        self.problems: list[RulespecError] = []
        self.listeners: dict[str, set[Callable[[], object]]] = {}
        self._rooms: dict[str, Room] = {}
        self._lock = threading.RLock()
        self._recent: dict[Hashable, deque[float]] = {}
        self.is_closing = False
        self.listed()

    def listed(self) -> list[Room]:
        """What cannot be read is left out, and noted in `problems`."""
        rooms, problems, invitations = [], [], []
        try:
            invitations = self.database.open_invitations()
        except RulespecError as error:
            problems.append(error)
        for invitation in invitations:
            try:
                rooms.append(self.room(invitation))
            except RulespecError as error:
                problems.append(error)
        self.problems = problems
        return [room for room in rooms if room and not room.is_ended]

    def room(self, invitation: str) -> Room | None:
        with self._lock:
            known = self._rooms.get(invitation)
            room = self.database.room(invitation, known)
            if room and room is not known:
                self._publish(room, known)
            return room

    def last_seen(self, invitation: str) -> Room:
        """For a room just looked up: without asking the database again."""
        return self._rooms[invitation]

    def close(self) -> None:
        """Answer every browser that is waiting for a change, so that the server can stop."""
        self.is_closing = True
        self.wake_all()

    def wake_all(self) -> None:
        for listeners in list(self.listeners.values()):
            for listener in list(listeners):
                listener()

    def open(self, title: str, table: Table) -> Room:
        """The table is dealt again, since its owner has seen its seed and maybe its hands."""
        with self._lock:
            if len(self.listed()) >= MOST_OPEN_ROOMS:
                raise refusal(
                    _(
                        "There can be at most {limit} open tables. End one first.",
                        limit=MOST_OPEN_ROOMS,
                    )
                )
            room = Room(
                secret(), title, replace(table, names={}).dealt_again(secret_seed()), secret()
            )
            self.database.save(room)
            self._publish(room)
            return room

    def change(self, invitation: str, change: Callable[[Room], Room]) -> Room:
        with self._lock, locked(self.database.workspace):
            old = self.room(invitation)
            if old is None or old.is_ended:
                raise refusal(_("The owner has ended this table."))
            new = change(old)
            if new is old:
                return old
            new = replace(new, version=old.version + 1)
            self.database.save(new)
            self._publish(new, old)
            return new

    def check_rate(self, doer: Hashable, most_in_a_minute: int) -> None:
        with self._lock:
            now, times = time.monotonic(), self._recent.setdefault(doer, deque())
            while times and times[0] < now - _MINUTE:
                times.popleft()
            if len(times) >= most_in_a_minute:
                raise refusal(
                    _("That is too fast. The limit is {limit} a minute.", limit=most_in_a_minute)
                )
            times.append(now)

    def _publish(self, room: Room, old: Room | None = None) -> None:
        self._rooms[room.invitation] = room
        for listener in list(self.listeners.get(room.invitation, ())):
            listener()
        is_new_turn = old is None or (old.table.version, old.is_started) != (
            room.table.version,
            room.is_started,
        )
        if is_new_turn and room.is_started and not room.is_ended and room.table.bot_to_move:
            self._wake_bot(room)

    def _wake_bot(self, room: Room) -> None:
        timer = threading.Timer(BOT_PAUSE_SECONDS, self._move_bot, [room])
        timer.daemon = True
        timer.start()

    def _move_bot(self, room: Room) -> None:
        table = room.table
        played = table.play_bot(ready_bot(table.bot_to_move))

        def apply(now: Room) -> Room:
            return now.with_played(played) if now.table.version == table.version else now

        try:
            self.change(room.invitation, apply)
        except RulespecError as error:
            # A full disk may pass, and the table must not stay stuck on the bot.
            if not self._rooms[room.invitation].is_ended:
                logging.getLogger(__name__).warning("%s", error)
                self._wake_bot(room)
