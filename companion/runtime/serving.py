"""The real table: its cameras, keys and server, until the process is told to stop."""

from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from companion.language import N_, _
from companion.runtime import hosting
from companion.runtime.calibrating import Calibrating
from companion.runtime.cameras import Cameras
from companion.runtime.loop import Loop
from companion.runtime.panel import Panel
from companion.settings import Settings
from hardware import system
from hardware.mock_pad import MockPad
from hardware.pins import PinError, PinMap, open_pins
from web import create_app, server


def serve(folder: Path, settings: Settings, pins: PinMap, mock_pins: bool) -> None:
    with ExitStack() as parts:
        listener = parts.enter_context(server.listen(settings.listen, settings.port))
        cameras = Cameras(settings, folder)
        table = parts.enter_context(closing(Loop(folder, cameras.rig, settings, join_url=hosting.join_url(listener))))
        pad, panel = MockPad(pins) if mock_pins else None, None
        try:
            factory = pad.factory if pad else open_pins(settings.gpio_chip)
            panel = parts.enter_context(closing(Panel(table, pins, factory, system.power_off)))
        except PinError as error:
            # Only on a Pi is that a fault, with a cure.
            cure = f" {error}" if system.pi_model() else ""
            table.set_fault("keys", partial(_, N_("There is no keypad, so play on the screen.{cure}"), cure=cure))
            table.set_keypad(False)
        parts.callback(cameras.close)
        cameras.start(table)
        calibrating = parts.enter_context(closing(Calibrating(cameras, table, listener)))
        app = create_app(table, settings.hosts, pad, calibrator=calibrating.remote)
        hosting.host(table, app, listener, ready=lambda _url: panel.signals.play("ready") if panel else None)
    calibrating.restart_if_saved()
