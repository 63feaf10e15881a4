"""The capture process, which owns one camera so that the table never has to wait for it.

Orders come on standard input, a JSON line each. Messages go to standard output: a JSON line, then a frame's bytes if
the line has a `shape`. The end of the input means that the table has gone.
"""

import contextlib
import ctypes
import json
import os
import queue
import signal
import sys
import threading
import time
from typing import Any, BinaryIO

import numpy as np

from hardware.cameras.driver import CameraError, Driver, Frame
from hardware.cameras.sources import open_driver

RETRY_SECONDS = 0.5
# libcamera lists its cameras once, so in the end only a new process can find one that has come back.
GIVE_UP_SECONDS = 30
# After this long without movement, frames are taken less often and sent less often still, to spare an idle table.
DOZE_AFTER_SECONDS = 3.0
DOZING_LOOK_SECONDS = 0.2
DOZING_SEND_SECONDS = 0.5
PR_SET_PDEATHSIG = 1


class Capture:
    def __init__(self, source: str, fps: float, output: BinaryIO) -> None:
        self.orders: queue.SimpleQueue[dict[str, Any] | None] = queue.SimpleQueue()
        self._source, self._fps, self._output = source, fps, output
        self._order: dict[str, Any] = {}
        self._ended = False
        self._sent = time.monotonic()

    def run(self) -> None:
        self._await_order(None)
        while not self._ended and time.monotonic() - self._sent < GIVE_UP_SECONDS:
            driver = None
            try:
                driver = open_driver(self._source, self._order["controls"], self._fps)
                self._stream(driver)
            except Exception as error:
                trouble = str(error) if isinstance(error, CameraError) else f"The camera failed ({error!r})."
                self._send({"trouble": trouble})
            if driver is not None:
                driver.close()
            self._await_order(0 if self._ended else RETRY_SECONDS)

    def _stream(self, driver: Driver) -> None:
        moved, shown = time.monotonic(), None
        while not self._ended:
            began = time.monotonic()
            frame = driver.read()
            now, sample = time.monotonic(), _sample(frame)
            if shown is None or _differ(sample, shown):
                moved = now
            dozing = now - moved > DOZE_AFTER_SECONDS
            if not dozing or now - self._sent > DOZING_SEND_SECONDS:
                about = {"shape": frame.shape, "time": now, "order": self._order["order"], "state": driver.state()}
                self._send(about, frame)
                self._sent, shown = now, sample
            period = max(1 / self._fps, DOZING_LOOK_SECONDS if dozing else 0)
            if self._await_order(max(0, began + period - time.monotonic())):
                driver.adjust(self._order["controls"])
                shown = None

    def _await_order(self, seconds: float | None) -> bool:
        try:
            order = self.orders.get(timeout=seconds)
        except queue.Empty:
            return False
        self._ended, self._order = order is None, order or self._order
        return not self._ended

    def _send(self, message: dict[str, Any], frame: Frame | None = None) -> None:
        self._output.write(json.dumps(message).encode() + b"\n")
        if frame is not None:
            self._output.write(np.ascontiguousarray(frame).data)
        self._output.flush()


def _sample(frame: Frame) -> np.ndarray[Any, Any]:
    return frame[::4, ::4, 1].astype(np.int16)


def _differ(one: np.ndarray[Any, Any], other: np.ndarray[Any, Any]) -> bool:
    return one.shape != other.shape or int(np.count_nonzero(np.abs(one - other) > 30)) > 3


def _take_orders(capture: Capture) -> None:
    # Unbuffered, because Python aborts at its exit if a thread is inside a buffered read.
    for line in os.fdopen(0, "rb", buffering=0):
        with contextlib.suppress(ValueError):  # A table that is killed may leave half a line.
            capture.orders.put(json.loads(line))
    capture.orders.put(None)
    time.sleep(1)  # Time to close the camera, unless that is what hangs.
    os._exit(0)


def main() -> None:
    if sys.platform == "linux":
        # The end of the input goes unseen while a library hangs with the interpreter's lock in its hands.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not get among the frames.
    capture = Capture(sys.argv[1], float(sys.argv[2]), output)
    threading.Thread(target=_take_orders, args=(capture,), daemon=True).start()
    with contextlib.suppress(BrokenPipeError):
        capture.run()
    os._exit(0)


if __name__ == "__main__":
    main()
