"""`liars-dice demo`: a table with no hardware."""

import tempfile
import threading
import time
import webbrowser
from contextlib import ExitStack, closing
from pathlib import Path

import click

from companion.cli import options
from companion.settings import Settings

AUTOPLAY_SPEED = 8


@click.command()
@options.port
@options.listen
@options.data
@click.option("--no-browser", is_flag=True, help="Do not open the scoreboard.")
@click.option("--autoplay", is_flag=True, help="Computers play every seat, game after game.")
@click.option("--build", type=click.Choice(["table", "pod"]), default="table", help="The rig to simulate.")
@click.option("--host", "hosts", multiple=True, metavar="NAME", help="A further name that the table may be reached by.")
def demo(
    port: int | None,
    listen: str | None,
    data: Path | None,
    no_browser: bool,
    autoplay: bool,
    build: str,
    hosts: tuple[str, ...],
) -> None:
    """Play with no hardware: simulated frames through the real reader, and a pad on mock pins."""
    from companion.runtime import hosting
    from companion.simulation.show import Show
    from companion.table.rig import Rig
    from companion.table.table import TICK_S, Table
    from web import create_app, server

    settings, speed = Settings(build=build), AUTOPLAY_SPEED if autoplay else 1
    with ExitStack() as parts:
        listener = parts.enter_context(
            server.listen(listen or settings.listen, settings.port if port is None else port)
        )
        folder = data or Path(parts.enter_context(tempfile.TemporaryDirectory(prefix="liars-dice-")))
        rig = Rig(build, 6 if build == "table" else 1, demo=True, join_url=hosting.join_url(listener))
        table = parts.enter_context(closing(Table(folder, rig, settings, clock=lambda: speed * time.monotonic())))
        show = parts.enter_context(closing(Show(table, folder, speed, autoplay)))

        def ready(url: str) -> None:
            show.start()
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        app = create_app(table, [name.lower() for name in hosts], pad=show, cups=show)
        hosting.host(table, app, listener, ready, TICK_S / speed**0.5)
