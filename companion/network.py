"""This machine's own names and addresses. Nothing here sends a packet."""

import ipaddress
import socket

import ifaddr


def addresses() -> list[str]:
    """The IPv4 addresses at which a phone might reach this machine: Wi-Fi first, then wired, then the rest."""
    adapters = sorted(ifaddr.get_adapters(), key=lambda each: (each.name[0] != "w", each.name[0] != "e"))
    found = [address.ip for adapter in adapters for address in adapter.ips if isinstance(address.ip, str)]
    return [address for address in found if not ipaddress.ip_address(address).is_loopback]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return ["localhost", name, name.partition(".")[0] + ".local"]
