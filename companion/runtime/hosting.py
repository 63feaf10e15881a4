"""Runs a table and its server until the process is told to stop."""

import signal
import threading
from collections.abc import Callable
from pathlib import Path
from time import monotonic

import click
from flask import Flask

from companion.runtime.loop import TICK_S, Loop
from companion.runtime.ports import Ports
from hardware.memory import give_back_free_pages
from hardware.system import allow_open_files, notify
from vision.reader.networks import unload
from web.server import MOST_CONNECTIONS, Server

WATCHDOG_S = 2
UNUSED_S = 5  # between games, the reader is let go after this long


def host(
    table: Loop, app: Flask, ports: Ports, folder: Path, ready: Callable[[str], object], tick_s: float = TICK_S
) -> None:
    """`ready` is given this machine's own address for the table, once it answers."""
    due = 0.0

    def tend() -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + WATCHDOG_S
            notify("WATCHDOG=1")
            if not table.state.playing:
                unload(UNUSED_S)
            give_back_free_pages()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: table.stop())
    allow_open_files(2 * MOST_CONNECTIONS)
    ports.open_secure(folder)
    if ports.fault:
        table.set_fault("https", ports.fault, lasting=True)
    while table.step():
        pass
    server = Server(app, table.screens, ports.listeners)
    try:
        outside = table.view.table.join_url.removesuffix("phone")
        url = f"http://localhost:{ports.port}/" if ports.everywhere else outside
        click.echo(f"The table is at {url}" + (f" and, from a tablet, at {outside}" if outside != url else ""))
        for fault in table.view.table.lacks:
            click.echo(fault)
        notify("READY=1")
        ready(url)
        table.run(tend, tick_s)
    finally:
        closer = threading.Thread(target=server.close)
        closer.start()
        while closer.is_alive():  # A photograph that is being read will still want the table.
            table.step(0.01)
