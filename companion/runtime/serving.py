"""The real table: its cameras, keys and server, until the process is told to stop."""

import os
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from pathlib import Path

from companion.runtime import hosting
from companion.runtime.calibration.remote import RemoteCalibrator
from companion.runtime.cameras import Cameras
from companion.runtime.keypads import Keypads
from companion.runtime.loop import Loop
from companion.runtime.ports import Ports
from companion.runtime.upkeep.upkeep import Upkeep
from companion.settings import Settings
from hardware import memory, system
from hardware.mock_pad import MockPad
from hardware.pins import PinMap
from web import create_app


def serve(folder: Path, settings: Settings, pins: PinMap, mock_pins: bool, settings_path: Path) -> None:
    memory.keep_heap_small()
    system.stretch_watchdog(settings.patience)
    restarting = threading.Event()

    def restart() -> None:
        """A table is built round its settings, windows and history, so new ones take a new table in this process."""
        restarting.set()
        table.stop()

    with ExitStack() as parts:
        ports = parts.enter_context(closing(Ports(settings)))
        cameras = Cameras(settings, folder)
        table = parts.enter_context(closing(Loop(folder, cameras.rig, settings, links=ports.links)))
        pad = MockPad(pins) if mock_pins else None
        keypads = parts.enter_context(closing(Keypads(table, settings, pins, pad)))
        parts.callback(cameras.close)
        cameras.start(table)
        calibrator = parts.enter_context(closing(RemoteCalibrator(cameras, restart)))
        upkeep = Upkeep(table, cameras, keypads, settings_path, restart)
        app = create_app(table, settings.hosts, pad, calibrator=calibrator, keeper=upkeep)
        hosting.host(table, app, ports, folder, ready=lambda _url: keypads.play("ready"))
    if restarting.is_set():
        same_ports = ["--port", str(ports.port), "--https-port", str(ports.https_port or settings.https_port)]
        command = [sys.executable, *sys.orig_argv[1:], *same_ports]
        if sys.platform == "win32":  # Its exec would hand the prompt back, and split a path that has a space.
            sys.exit(subprocess.call(command))
        os.execv(sys.executable, command)
