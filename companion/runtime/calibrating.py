"""Calibration in a running table: from the browser, and the watch for a bumped camera."""

import os
import socket
import sys
import threading
from functools import partial

from companion.runtime.calibration.bumps import BumpGuard
from companion.runtime.calibration.remote import RemoteCalibrator
from companion.runtime.cameras import Cameras
from companion.runtime.loop import Loop

TELL_S = 1.5  # for the page to hear that it has been saved


class Calibrating:
    def __init__(self, cameras: Cameras, table: Loop, listener: socket.socket) -> None:
        settings, saved = cameras.settings, cameras.calibration
        self._table, self._port, self._restart = table, listener.getsockname()[1], False
        self._closing = threading.Event()
        self.remote = RemoteCalibrator(cameras.feeds, settings.build, settings.view, cameras.path, saved, self._saved)
        self._guards = [
            BumpGuard(feed, saved, camera, partial(table.set_fault, f"bump {camera}"))
            for camera, feed in enumerate(cameras.feeds[: len(saved.cameras)])
        ]

    def _saved(self) -> None:
        if not self._closing.wait(TELL_S):
            self._restart = True
            self._table.stop()

    def close(self) -> None:
        self._closing.set()
        self.remote.stop()
        for guard in self._guards:
            guard.close()

    def restart_if_saved(self) -> None:
        """A table is built round its windows, so new ones take a new table. Call this once all else is closed."""
        if self._restart:
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:], "--port", str(self._port)])
