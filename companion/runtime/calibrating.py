"""Calibration in a running table: from the browser, and the watch for a bumped camera."""

import threading
from collections.abc import Callable
from functools import partial

from companion.runtime.calibration.bumps import BumpGuard
from companion.runtime.calibration.remote import RemoteCalibrator
from companion.runtime.cameras import Cameras
from companion.runtime.loop import Loop

TELL_S = 1.5  # for the page to hear that it has been saved


class Calibrating:
    def __init__(self, cameras: Cameras, table: Loop, restart: Callable[[], None]) -> None:
        settings, saved = cameras.settings, cameras.calibration
        self._restart, self._closing = restart, threading.Event()
        self.remote = RemoteCalibrator(cameras.feeds, settings.build, settings.view, cameras.path, saved, self._saved)
        self._guards = [
            BumpGuard(feed, saved, camera, partial(table.set_fault, f"bump {camera}"))
            for camera, feed in enumerate(cameras.feeds[: len(saved.cameras)])
        ]

    def _saved(self) -> None:
        if not self._closing.wait(TELL_S):
            self._restart()

    def close(self) -> None:
        self._closing.set()
        self.remote.stop()
        for guard in self._guards:
            guard.close()
