"""What every page and every guest of one running editor shares."""

import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..content.storage import PRIVATE_FOLDER, Storage, write_atomically
from ..errors import RulespecError
from ..tables.hall import Hall
from ..tables.shelf import Shelf

GUEST_PATH = "/t/"
_KEY_BYTES = 24


@dataclass(frozen=True)
class Site:
    """`address` is the one to give to guests. Without `owner_key`, sharing is off."""

    workspace: Path
    address: str
    owner_key: str | None = None

    @cached_property
    def storage(self) -> Storage:
        return Storage(self.workspace)

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.workspace)

    @cached_property
    def hall(self) -> Hall:
        return Hall(self.workspace)

    def invitation_link(self, invitation: str) -> str:
        return f"{self.address}{GUEST_PATH}{invitation}"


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
