"""`liars-dice serve`: the real table."""

from contextlib import ExitStack, closing
from pathlib import Path

import click

from companion.cli import chosen, options


@click.command()
@chosen.config
@options.port
@options.listen
@options.data
@click.option("--mock-pins", is_flag=True, help="Use mock pins, which a paired screen presses over HTTP.")
def serve(config: Path | None, port: int | None, listen: str | None, data: Path | None, mock_pins: bool) -> None:
    """Run the real table. It works with no keys or camera, and says what it lacks."""
    from companion.runtime import hosting
    from companion.runtime.calibrating import Calibrating
    from companion.runtime.cameras import Cameras
    from companion.runtime.panel import Panel
    from companion.table.rig import Rig
    from companion.table.table import Table
    from hardware import system
    from hardware.mock_pad import MockPad
    from hardware.pins import PinError, open_pins
    from web import create_app, server

    folder, settings, pins = chosen.setup(config, data)
    with ExitStack() as parts:
        listener = parts.enter_context(
            server.listen(listen or settings.listen, settings.port if port is None else port)
        )
        cameras = Cameras(settings, folder)
        rig = cameras.fitted(Rig(join_url=hosting.join_url(listener)))
        table = parts.enter_context(closing(Table(folder, rig, settings)))
        pad, panel = MockPad(pins) if mock_pins else None, None
        try:
            factory = pad.factory if pad else open_pins(settings.gpio_chip)
            panel = parts.enter_context(closing(Panel(table, pins, factory, system.power_off)))
        except PinError as error:
            # Only on a Pi is that a fault, with a cure.
            table.lack(
                "keys", "There is no keypad, so play on the screen." + (f" {error}" if system.pi_model() else "")
            )
        parts.callback(cameras.close)
        cameras.start(table)
        calibrating = parts.enter_context(closing(Calibrating(cameras, table, listener)))
        app = create_app(table, settings.hosts, pad, calibrator=calibrating.remote)
        hosting.host(table, app, listener, ready=lambda _: panel.signals.play("ready") if panel else None)
    calibrating.restart_if_saved()
