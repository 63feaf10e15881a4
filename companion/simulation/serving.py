"""The demo's table, and the choices that set it apart from a real one."""

import tempfile
import threading
import time
import webbrowser
from contextlib import ExitStack, closing
from pathlib import Path

from companion.games.common.state import Player
from companion.language import YOU
from companion.runtime import hosting
from companion.runtime.loop import TICK_S, Loop
from companion.runtime.ports import Ports
from companion.settings import Settings
from companion.simulation.demo import Demo
from companion.simulation.devices import GLASS_WINDOWS
from companion.table.rig import Rig
from web import create_app

AUTOPLAY_SPEED = 8
_SEATS = (Player(YOU, "camera"), Player("Rusty", "computer", "easy"), Player("Sprocket", "computer", "hard"))


def serve_demo(folder: Path | None, settings: Settings, autoplay: bool, open_browser: bool) -> None:
    speed, windows = AUTOPLAY_SPEED if autoplay else 1, {"table": GLASS_WINDOWS, "pod": 1}.get(settings.build, 0)
    rig = Rig(
        settings.build, windows, first_seats=_SEATS, newcomer="computer", computers_shake=True, fixed_windows=True
    )
    with ExitStack() as parts:
        ports = parts.enter_context(closing(Ports(settings)))
        folder = folder or Path(parts.enter_context(tempfile.TemporaryDirectory(prefix="liars-dice-")))
        table = Loop(folder, rig, settings, lambda: speed * time.monotonic(), links=ports.links, demo=True)
        parts.callback(table.close)
        demo = parts.enter_context(closing(Demo(table, folder, speed, autoplay)))

        def ready(url: str) -> None:
            demo.start()
            if open_browser:
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        hosting.host(table, create_app(table, settings.hosts, demo, demo), ports, folder, ready, TICK_S / speed**0.5)
