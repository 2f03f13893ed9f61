"""What every page and every guest of one running editor shares."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from ..content.disk import PRIVATE_FOLDER, write_atomically
from ..content.store.storage import Storage
from ..errors import RulespecError
from ..tables.rooms import Rooms

GUEST_PATH, CHANNEL_PATH = "/t/", "/channel/"
_KEY_BYTES = 24


@dataclass
class Sharing:
    """Where the listener for guests is, while it is on."""

    addresses: Sequence[str] = ()
    port: int = 0
    public_address: str = ""  # of a tunnel or a proxy that leads to it
    stop: Callable[[], None] = lambda: None


@dataclass(frozen=True)
class Site:
    """With an `owner_key` the editor itself is shared, at `address`."""

    workspace: Path
    address: str
    owner_key: str | None = None
    other_addresses: tuple[str, ...] = ()
    sharing: Sharing = field(default_factory=Sharing)
    # What outlasts a tab, such as the lab's last answers.
    kept: dict[str, Any] = field(default_factory=dict)

    @property
    def is_shared(self) -> bool:
        return bool(self.owner_key or self.sharing.addresses)

    @cached_property
    def storage(self) -> Storage:
        return Storage(self.workspace)

    @cached_property
    def rooms(self) -> Rooms:
        return Rooms(self.workspace)

    def invitation_links(self, invitation: str) -> list[str]:
        """The likeliest to work comes first."""
        sharing, addresses = self.sharing, [self.address, *self.other_addresses]
        if sharing.addresses:
            addresses = [sharing.public_address, *sharing.addresses]
        return [f"{address}{GUEST_PATH}{invitation}" for address in addresses if address]


_sites: list[Site] = []


def serve_from(served: Site) -> None:
    """Called once, by the server, before any page runs."""
    _sites.append(served)


def site() -> Site:
    return _sites[-1]


def owner_key(workspace: Path) -> str:
    """Kept in the workspace, so that the owner's link outlives a restart."""
    path = workspace / PRIVATE_FOLDER / "owner-key"
    with suppress(OSError, UnicodeError):
        if len(key := path.read_text(encoding="ascii").strip()) >= _KEY_BYTES:
            return key
    key = secrets.token_urlsafe(_KEY_BYTES)
    with suppress(RulespecError, OSError):
        write_atomically(path, b"")
        path.chmod(0o600)
        write_atomically(path, key.encode())
    return key
