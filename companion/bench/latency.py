"""From a key press on the queue to the last of 30 screens, beside the floor: a bare commit and a bare event."""

import queue
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

from companion.bench import Advance, audience, on_disk, row
from companion.keypad.keypad import BOUNCE_S
from companion.runtime.loop import Loop
from companion.store import database
from companion.table.devices import KEYPAD
from companion.validation import Json
from companion.views.screens import Screens
from web import create_app, server
from web.streams import STREAM


class _Floor:
    """The least that any table must do. It is its own WSGI application."""

    def __init__(self, folder: Path, size: int) -> None:
        self._view = b'{"' + b"x" * (size - 2)
        self._db = database.connect(folder / "floor.db")
        self._db.execute("CREATE TABLE log (line TEXT)")
        self.screens = Screens()
        self.screens.show(self._view)
        self.presses: queue.SimpleQueue[str | None] = queue.SimpleQueue()

    def __call__(self, environ: Json, start: Callable[..., object]) -> list[bytes]:
        start("200 OK", [("Content-Type", "text/event-stream")])
        environ[STREAM] = True
        return []

    def run(self) -> None:
        for key in iter(self.presses.get, None):
            with self._db:
                self._db.execute("INSERT INTO log VALUES (?)", (key,))
            self.screens.show(self._view)
        self._db.close()


def _staged(
    parts: ExitStack, app: Any, views: Screens, run: Callable[[], None], stop: Callable[[], None]
) -> Callable[[], float]:
    """Serves the app to an audience. Returns what waits for the last screen's next event, and gives its time."""
    listener = parts.enter_context(server.listen("127.0.0.1", 0))
    parts.enter_context(closing(server.Server(app, views, {listener: None})))
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    parts.callback(thread.join)
    parts.callback(stop)
    command = [sys.executable, "-P", "-m", audience.__name__, str(listener.getsockname()[1]), str(audience.SCREENS)]
    screens = parts.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
    parts.callback(screens.kill)
    lines = screens.stdout
    assert lines
    lines.readline()
    return lambda: float(lines.readline())


def _mid_round(table: Loop) -> None:
    seats = [{"name": f"Player {number}", "cup": "manual"} for number in range(1, 7)]
    actions: list[Json] = [{"do": "setup", "seats": seats}, {"do": "start"}, {"do": "opener", "seat": 0}]
    for action in actions + [{"seat": seat, "do": "bid", "count": seat + 1, "face": 3} for seat in range(6)]:
        table.submit(action, KEYPAD)
        table.step()


def key_to_screens(rounds: int, advance: Advance) -> list[Json]:
    with ExitStack() as parts:
        folder = Path(parts.enter_context(on_disk()))
        table = parts.enter_context(closing(Loop(folder)))
        _mid_round(table)
        floor = _Floor(folder, len(table.screens.latest))
        ours = _staged(parts, create_app(table), table.screens, table.run, table.stop)
        bare = _staged(parts, floor, floor.screens, floor.run, partial(floor.presses.put, None))

        def timed(press: Callable[[str], None], key: str, heard: Callable[[], float]) -> float:
            time.sleep(BOUNCE_S / 2)
            began = time.monotonic()
            press(key)
            return 1000 * (heard() - began)

        times, floors = [], []
        for _ in range(rounds):
            timed(table.press, "plus", ours)
            for key in ("4", "undo"):
                times.append(timed(table.press, key, ours))
                floors.append(timed(floor.presses.put, key, bare))
            advance()
    slow, slow_floor = (statistics.quantiles(each, n=20)[-1] for each in (times, floors))
    return [row("key to the last of 30 screens, 95th percentile", slow, "ms", slow_floor, "bare commit and event")]
