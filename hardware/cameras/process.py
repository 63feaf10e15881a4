"""The table's end of a capture process."""

import contextlib
import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from hardware.cameras.driver import Controls
from hardware.cameras.sources import child_environment

EXIT_SECONDS = 0.5


class CaptureProcess:
    """A new program and not a fork, so it has none of our locks, sockets or database.

    On Linux it dies with the thread that made it. `on_message` is called on another thread, with None at the end.
    """

    def __init__(self, source: str, fps: float, on_message: Callable[[dict[str, Any] | None], None]) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "hardware.cameras.capture", source, str(fps)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=child_environment(),
            start_new_session=True,  # Ctrl-C is for the table, which then closes its cameras in good order.
        )
        self.started = time.monotonic()
        self.heard: float | None = None
        self.ended = False
        self._on_message = on_message
        threading.Thread(target=self._listen, name="camera pipe", daemon=True).start()

    def order(self, number: int, controls: Controls) -> None:
        assert self._child.stdin
        with contextlib.suppress(OSError, ValueError):  # It has died, which the listener reports.
            self._child.stdin.write(json.dumps({"order": number, "controls": dict(controls)}).encode() + b"\n")
            self._child.stdin.flush()

    def close(self) -> None:
        """Asks it to end, then kills it, then leaves it: one that is stuck in the kernel cannot be killed."""
        assert self._child.stdin
        with contextlib.suppress(OSError):
            self._child.stdin.close()
        for _ in range(2):
            try:
                self._child.wait(EXIT_SECONDS)
            except subprocess.TimeoutExpired:
                self._child.kill()

    def _listen(self) -> None:
        pipe: Any = self._child.stdout
        with pipe, contextlib.suppress(OSError, ValueError):
            for line in pipe:
                message = json.loads(line)
                if "shape" in message:
                    message["frame"] = np.empty(message["shape"], np.uint8)
                    if pipe.readinto(message["frame"].data) < message["frame"].size:
                        break
                self.heard = time.monotonic()
                self._on_message(message)
        self.ended = True
        self._on_message(None)
