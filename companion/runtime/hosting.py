"""Runs a table and its server until the process is told to stop."""

import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing
from functools import lru_cache
from time import monotonic

import click
from flask import Flask

from companion.network import addresses
from companion.runtime.loop import TICK_S, Loop
from hardware.memory import give_back_free_pages
from hardware.system import notify
from web.server import Server

WATCHDOG_S = 2
# Elsewhere than on Linux the look-up can be slow.
ADDRESS_LIFE_S = 10 if sys.platform == "linux" else 3600


def join_url(listener: socket.socket) -> Callable[[str], str]:
    """Given the address by which a paired screen reached the table, if any: phones can probably use that too."""
    bound, port = listener.getsockname()[:2]

    @lru_cache(1)
    def likeliest(_period: float) -> str:
        """Looked up again in each period, since a Pi starts its table before it has a network."""
        return next(iter(addresses()), "localhost")

    def look_up(reached_at: str) -> str:
        host = (reached_at or likeliest(monotonic() // ADDRESS_LIFE_S)) if bound in ("0.0.0.0", "::") else bound
        return f"http://{f'[{host}]' if ':' in host else host}:{port}/phone"

    return look_up


def host(
    table: Loop, app: Flask, listener: socket.socket, ready: Callable[[str], object], tick_s: float = TICK_S
) -> None:
    """`ready` is given this machine's own address for the table, once it answers."""
    due = 0.0

    def tend() -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + WATCHDOG_S
            notify("WATCHDOG=1")
            give_back_free_pages()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: table.stop())
    while table.step():
        pass
    with closing(Server(app, listener)), closing(table.screens):
        bound, port = listener.getsockname()[:2]
        outside = table.view.table.join_url.removesuffix("phone")
        url = f"http://localhost:{port}/" if bound in ("0.0.0.0", "::") else outside
        click.echo(f"The table is at {url}" + (f" and, from a tablet, at {outside}" if outside != url else ""))
        for fault in table.view.table.lacks:
            click.echo(fault)
        notify("READY=1")
        ready(url)
        table.run(tend, tick_s)
