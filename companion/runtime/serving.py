"""The real table: its cameras, keys and server, until the process is told to stop."""

from contextlib import ExitStack, closing
from pathlib import Path

from companion.runtime import hosting
from companion.runtime.calibrating import Calibrating
from companion.runtime.cameras import Cameras
from companion.runtime.keypads import Keypads
from companion.runtime.loop import Loop
from companion.runtime.restart import Restart
from companion.runtime.upkeep.upkeep import Upkeep
from companion.settings import Settings
from hardware import memory, system
from hardware.mock_pad import MockPad
from hardware.pins import PinMap
from web import create_app, server


def serve(folder: Path, settings: Settings, pins: PinMap, mock_pins: bool, settings_path: Path) -> None:
    memory.keep_heap_small()
    system.stretch_watchdog(settings.patience)
    with ExitStack() as parts:
        listener = parts.enter_context(server.listen(settings.listen, settings.port))
        cameras = Cameras(settings, folder)
        table = parts.enter_context(closing(Loop(folder, cameras.rig, settings, join_url=hosting.join_url(listener))))
        pad = MockPad(pins) if mock_pins else None
        keypads = parts.enter_context(closing(Keypads(table, settings, pins, pad)))
        parts.callback(cameras.close)
        cameras.start(table)
        restart = Restart(table, listener.getsockname()[1])
        calibrating = parts.enter_context(closing(Calibrating(cameras, table, restart.ask)))
        upkeep = Upkeep(table, cameras, keypads, settings_path, restart.ask)
        app = create_app(table, settings.hosts, pad, calibrator=calibrating.remote, keeper=upkeep)
        hosting.host(table, app, listener, ready=lambda _url: keypads.play("ready"))
    restart.if_asked()
