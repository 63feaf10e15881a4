"""This machine's own names and addresses. Nothing here sends a packet."""

import ipaddress
import socket
import struct
import sys
from contextlib import suppress

_GET_ADDRESS = 0x8915  # SIOCGIFADDR


def addresses() -> list[str]:
    """The IPv4 addresses at which a phone might reach this machine, the likeliest first."""
    found: list[str] = []
    with suppress(OSError):
        found = _of_interfaces() if sys.platform == "linux" else socket.gethostbyname_ex(socket.gethostname())[2]
    return [address for address in found if not ipaddress.ip_address(address).is_loopback]


def _of_interfaces() -> list[str]:
    import fcntl

    # Wi-Fi first, then wired, then bridges and tunnels.
    names = sorted((name for _, name in socket.if_nameindex()), key=lambda name: (name[0] != "w", name[0] != "e"))
    found = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        for name in names:
            with suppress(OSError):
                answer = fcntl.ioctl(probe, _GET_ADDRESS, struct.pack("256s", name.encode()))
                found.append(socket.inet_ntoa(answer[20:24]))
    return found


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return ["localhost", name, name.partition(".")[0] + ".local"]
