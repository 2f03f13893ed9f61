"""What sharing keeps in the workspace, so that guests' links outlive a restart."""

import json
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from ...content.disk import PRIVATE_FOLDER, write_atomically
from ...errors import RulespecError, quoted, refusal
from ...i18n import _

_HIGHEST_PORT = 65535
_ADDRESS = re.compile(r"(?:(https?)://)?([a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?)(?::(\d{1,5}))?/?")
_USUAL_PORT = {"http": 80, "https": 443}


@dataclass(frozen=True)
class RememberedSharing:
    port: int = 0
    public_address: str = ""
    is_on: bool = False  # still, if the editor was closed while sharing


def public_address(typed: str) -> str:
    """As a browser would name it in `Origin`. With no scheme, it is HTTPS."""
    if not (typed := typed.strip()):
        return ""
    found = _ADDRESS.fullmatch(typed.lower())
    if not found or not 0 < int(found[3] or 1) <= _HIGHEST_PORT:
        raise refusal(
            _(
                "{address} is not an address that guests can use. Write it with nothing after the name, as in https://games.example.",
                address=quoted(typed),
            )
        )
    scheme, name = found[1] or "https", found[2]
    port = int(found[3] or _USUAL_PORT[scheme])
    return f"{scheme}://{name}" if port == _USUAL_PORT[scheme] else f"{scheme}://{name}:{port}"


def _path(workspace: Path) -> Path:
    return workspace / PRIVATE_FOLDER / "sharing.json"


def recall(workspace: Path) -> RememberedSharing:
    """A file that cannot be read only costs its owner the typing."""
    with suppress(OSError, ValueError, RulespecError):
        match json.loads(_path(workspace).read_bytes()):
            case {"port": int(port), "public_address": str(address), "is_on": bool(is_on)}:
                port = port if 0 < port <= _HIGHEST_PORT else 0
                return RememberedSharing(port, public_address(address), is_on)
    return RememberedSharing()


def remember(workspace: Path, **changes: Any) -> None:
    """Sharing goes on in a folder that cannot be written."""
    with suppress(RulespecError, OSError):
        kept = replace(recall(workspace), **changes)
        write_atomically(_path(workspace), json.dumps(asdict(kept)).encode())
