"""Every room of a workspace. It makes each change whole, stores it, and moves the bots."""

import logging
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from ..content.disk import locked
from ..errors import RulespecError, refusal
from ..i18n import _
from .room import Room, secret, secret_seed
from .seats import ready_bot
from .store import Store
from .table import Table

MOST_OPEN_ROOMS = 50
# Long enough to see the move before.
BOT_PAUSE_SECONDS = 0.9
_MINUTE = 60
_KEPT_IN_MEMORY = 50  # of those at one screen


def _storing(room: Room | None) -> AbstractContextManager[object]:
    """Guests are promised that their moves are kept. One screen plays on in a folder that cannot be written."""
    return suppress(RulespecError) if room and not room.is_shared else nullcontext()


class Rooms:
    """The store has the last word, since another editor may share the workspace."""

    def __init__(self, workspace: Path) -> None:
        self.store = Store(workspace)
        self.problems: list[RulespecError] = []
        self.listeners: dict[str, set[Callable[[], object]]] = {}
        self._rooms: dict[str, Room] = {}
        self._lock = threading.RLock()
        self._recent: dict[Hashable, deque[float]] = {}
        self.is_closing = False
        self.listed()

    def listed(self) -> list[Room]:
        """Those open to guests. What cannot be read is left out, and noted in `problems`."""
        rooms, problems, invitations = [], [], []
        try:
            invitations = self.store.open_invitations()
        except RulespecError as error:
            problems.append(error)
        for invitation in invitations:
            try:
                rooms.append(self.room(invitation))
            except RulespecError as error:
                problems.append(error)
        self.problems = problems
        return [room for room in rooms if room and not room.is_ended]

    def room(self, room_id: str) -> Room | None:
        with self._lock:
            room = known = self._rooms.get(room_id)
            with _storing(known):
                room = self.store.room(room_id, known)
            if room and room is not known:
                self._publish(room, known)
            return room

    def at_one_screen(self, room_id: str) -> Room | None:
        with suppress(RulespecError):
            room = self.room(room_id)
            return room if room and not room.is_shared else None
        return None

    def last_seen(self, room_id: str) -> Room:
        """For a room just looked up: without asking the store again."""
        return self._rooms[room_id]

    def close(self) -> None:
        """Answer every browser that is waiting for a change, so that the server can stop."""
        self.is_closing = True
        self.wake_all()

    def wake_all(self) -> None:
        for listeners in list(self.listeners.values()):
            for listener in list(listeners):
                listener()

    def open_at_one_screen(self, table: Table) -> Room:
        room = Room(secrets.token_hex(8), table, secret(), is_shared=False, is_started=True)
        with self._lock:
            return self._keep(room)

    def open_to_guests(self, table: Table) -> Room:
        """The table is dealt again, since its owner has seen its seed and maybe its hands."""
        with self._lock:
            if len(self.listed()) >= MOST_OPEN_ROOMS:
                raise refusal(
                    _(
                        "There can be at most {limit} open tables. End one first.",
                        limit=MOST_OPEN_ROOMS,
                    )
                )
            dealt = replace(table, names={}).dealt_again(secret_seed())
            return self._keep(Room(secret(), dealt, secret()))

    def change(self, room_id: str, change: Callable[[Room], Room]) -> Room:
        with self._lock, ExitStack() as held:
            with _storing(self._rooms.get(room_id)):
                held.enter_context(locked(self.store.workspace))
            old = self.room(room_id)
            if old is None or old.is_ended:
                raise refusal(_("The owner has ended this table."))
            new = change(old)
            return old if new is old else self._keep(replace(new, version=old.version + 1), old)

    def change_as_seen(self, room_id: str, seen: object, change: Callable[[Room], Room]) -> Room:
        """`seen` is the table's version that the sender saw. A stale or repeated command changes nothing."""
        return self.change(
            room_id, lambda room: change(room) if room.table.version == seen else room
        )

    def move_bot(self, room: Room) -> None:
        """It thinks outside the lock, and its move is dropped if the table has moved on."""
        table = room.table
        if table.bot_to_move:
            played = table.play_bot(ready_bot(table.bot_to_move))
            self.change_as_seen(room.id, table.version, lambda now: now.with_played(played))

    def _keep(self, room: Room, old: Room | None = None) -> Room:
        with _storing(room):
            self.store.save(room)
        self._publish(room, old)
        return room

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
        self._rooms.pop(room.id, None)
        self._rooms[room.id] = room
        for stale in [r for r in self._rooms.values() if not r.is_shared][:-_KEPT_IN_MEMORY]:
            del self._rooms[stale.id]
        # At one screen, the page asks for the bot's move when it has shown the one before.
        if not room.is_shared:
            return
        for listener in list(self.listeners.get(room.id, ())):
            listener()
        is_new_turn = old is None or (old.table.version, old.is_started) != (
            room.table.version,
            room.is_started,
        )
        if is_new_turn and room.is_started and not room.is_ended and room.table.bot_to_move:
            self._wake_bot(room)

    def _wake_bot(self, room: Room) -> None:
        timer = threading.Timer(BOT_PAUSE_SECONDS, self._move_woken_bot, [room])
        timer.daemon = True
        timer.start()

    def _move_woken_bot(self, room: Room) -> None:
        try:
            self.move_bot(room)
        except RulespecError as error:
            # A full disk may pass, and the table must not stay stuck on the bot.
            if not self._rooms[room.id].is_ended:
                logging.getLogger(__name__).warning("%s", error)
                self._wake_bot(room)
