"""One browser at one shared table."""

from collections.abc import Callable
from dataclasses import dataclass

from ....tables.room import Guest, Room
from ...board.perspective import Viewing
from ...site import Site


@dataclass(frozen=True)
class Visit:
    site: Site
    invitation: str
    token: str
    is_owner: bool
    viewing: Viewing

    @property
    def room(self) -> Room:
        return self.site.rooms.last_seen(self.invitation)

    @property
    def guest(self) -> Guest | None:
        return self.room.guest(self.token)

    def change(self, change: Callable[[Room], Room]) -> None:
        self.site.rooms.change(self.invitation, change)
