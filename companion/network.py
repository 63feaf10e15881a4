"""This machine's own names and addresses. Nothing here sends a packet."""

import ipaddress
import socket
from pathlib import Path
from typing import NamedTuple

import ifaddr

ROUTES = Path("/proc/net/route")

# Tunnels, mobile data and containers: no phone in the room is on these.
_ELSEWHERE = ("wg", "tun", "utun", "tap", "tailscale", "zt", "ww", "ppp", "docker", "br-", "veth", "virbr")


class Links(NamedTuple):
    """Where a phone finds the table."""

    join_url: str = ""
    secure_url: str | None = None


def addresses() -> list[str]:
    """The IPv4 addresses at which a phone might reach this machine, the likeliest first."""
    routed = _default_routes()

    def doubts(name: str, address: str) -> tuple[int, ...]:
        route = routed.index(name) if name in routed else len(routed)
        unlikely = ipaddress.ip_address(address).is_link_local, name.startswith(_ELSEWHERE)
        return *unlikely, route, not name.startswith(("wl", "wi-fi")), not name.startswith("e")

    found = [(ip.nice_name.lower(), ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    ranked = sorted((doubts(name, ip), ip) for name, ip in found if isinstance(ip, str) and is_reachable(ip))
    return [address for _doubts, address in ranked]


def is_reachable(address: str) -> bool:
    """Whether it is an IPv4 address that means the same on another device."""
    try:
        parsed = ipaddress.IPv4Address(address)
    except ValueError:
        return False
    return not (parsed.is_loopback or parsed.is_unspecified)


def _default_routes() -> list[str]:
    """Their interfaces, the preferred first. Only Linux tells."""
    try:
        rows = [line.split() for line in ROUTES.read_text().lower().splitlines()[1:]]
    except OSError:
        return []
    return [name for _metric, name in sorted((int(row[6]), row[0]) for row in rows if row[1] == row[7] == "00000000")]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return ["localhost", name, name.partition(".")[0] + ".local"]
