"""The addresses by which others may reach this computer."""

import errno
import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address

import ifaddr

from ...errors import quoted, refusal
from ...i18n import _

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
_WINDOWS_IN_USE, _WINDOWS_FORBIDDEN = 10048, 10013
# Kept for documentation, so no network has a route of its own to it.
_BEYOND_THE_ROUTER = ("192.0.2.1", 9)


def _default_route_address() -> str | None:
    """Connecting a datagram socket sends nothing. It only has the system pick a route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_BEYOND_THE_ROUTER)
        return str(probe.getsockname()[0])
    return None


def network_addresses() -> list[str]:
    """The default route's comes first, since a virtual machine's adapter looks like any other."""
    found = [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    outward = [
        ip for ip in found if not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)
    ]
    routed = _default_route_address()
    # Without one, home routers hand out 192.168, while 172 is mostly containers.
    outward.sort(
        key=lambda ip: (ip != routed, not ip.startswith("192.168."), ip.startswith("172."))
    )
    return list(dict.fromkeys(outward)) or [LOOPBACK]


def machine_names() -> list[str]:
    machine = socket.gethostname().lower()
    return [machine, f"{machine}.local"]


def addresses_of(host: str, port: int) -> list[str]:
    """Those at which a listener is reached, the likeliest to work first."""
    reachable = network_addresses() if host == EVERY_ADDRESS else [host]
    return [f"http://{f'[{ip}]' if ':' in ip else ip}:{port}" for ip in reachable]


def _cause_of(error: OSError) -> str:
    """Windows has its own numbers for a socket's errors, which `os.strerror` does not know."""
    if error.errno in (errno.EADDRINUSE, _WINDOWS_IN_USE, _WINDOWS_FORBIDDEN):
        return _(
            "another program is using that port. Close it, or choose another port with `--port`"
        )
    return (error.strerror or str(error)).partition(" (while")[0]


def bound_socket(host: str, ports: Sequence[int]) -> socket.socket:
    """On the first of the ports that is free."""
    cause = ""
    for port in ports:
        try:
            return socket.create_server(
                (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            )
        except OSError as error:
            cause = _cause_of(error)
    raise refusal(
        _(
            "The editor cannot listen on {address}: {cause}.",
            address=quoted(f"{host}:{ports[0]}"),
            cause=cause,
        )
    )
