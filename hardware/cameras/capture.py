"""The capture process, which owns one camera so that the table never has to wait for it.

Orders come on standard input, whose end means that the table has gone. Answers go to standard output.
"""

import contextlib
import ctypes
import os
import queue
import signal
import sys
import threading
import time
from typing import BinaryIO

import msgspec
import numpy as np

from hardware.cameras.driver import CameraError, Driver, Fault, Frame
from hardware.cameras.messages import Camera, Order, Picture
from hardware.cameras.motion import Motion
from hardware.cameras.sources import open_driver, public_name

RETRY_SECONDS = 0.5
REFUSED_SECONDS = 600  # One app locks out for a quarter of an hour whoever is refused five times.
# libcamera lists its cameras once, so in the end only a new process can find one that has come back.
GIVE_UP_SECONDS = 30
# Over a still table, frames are taken less often and sent less often still.
DOZING_SECONDS = (0.2, 0.5)
OVERHEAD_DOZING_SECONDS = (0.5, 0.9)  # Its frames are large, and a hand comes well before the cup goes up.
PR_SET_PDEATHSIG = 1


class Capture:
    def __init__(self, camera: Camera, output: BinaryIO) -> None:
        self.orders: queue.Queue[Order | None] = queue.Queue()
        self._camera, self._output = camera, output
        self._order = Order(0, {})
        self._ended = False
        self._sent = time.monotonic()

    def run(self) -> None:
        camera = self._camera
        self._await_order(None)
        while not self._ended and time.monotonic() - self._sent < GIVE_UP_SECONDS * camera.patience:
            driver = None
            try:
                driver = open_driver(camera.source, self._order.controls, camera.fps, camera.patience)
                self._stream(driver)
            except CameraError as error:
                self._send(error.fault)
                if error.fault.cause == "password":
                    self._rest(error.fault)
            except Exception as error:
                detail = f"{type(error).__name__}: {error}".replace(camera.source, public_name(camera.source))
                self._send(Fault("software", f"The camera failed ({detail})."))
            if driver is not None:
                driver.close()
            self._await_order(0 if self._ended else RETRY_SECONDS)

    def _rest(self, fault: Fault) -> None:
        """It goes on saying why, or the table would replace this process, and the new one would ask again."""
        until = time.monotonic() + REFUSED_SECONDS
        while not self._ended and time.monotonic() < until:
            self._await_order(RETRY_SECONDS)
            self._send(fault)

    def _stream(self, driver: Driver) -> None:
        look, send = OVERHEAD_DOZING_SECONDS if self._order.controls.get("build") == "overhead" else DOZING_SECONDS
        motion = Motion()
        while not self._ended:
            began = time.monotonic()
            frame = driver.read()
            now = time.monotonic()
            motion.see(frame)
            dozing = motion.is_still
            if not dozing or now - self._sent > send:
                state = driver.state()
                state["size"] = frame.shape[1], frame.shape[0]
                self._send(Picture(frame.shape, now, self._order.number, state), frame)
                self._sent = now
                motion.shown()
            period = max(1 / self._camera.fps, look if dozing else 0)
            if self._await_order(max(0, began + period - time.monotonic())):
                driver.adjust(self._order.controls)
                motion = Motion()

    def _await_order(self, seconds: float | None) -> bool:
        try:
            order = self.orders.get(timeout=seconds)
        except queue.Empty:
            return False
        self._ended, self._order = order is None, order or self._order
        return not self._ended

    def _send(self, message: Picture | Fault, frame: Frame | None = None) -> None:
        self._output.write(msgspec.json.encode(message) + b"\n")
        if frame is not None:
            self._output.write(np.ascontiguousarray(frame).data)
        self._output.flush()


def _take_orders(lines: BinaryIO, capture: Capture) -> None:
    with contextlib.suppress(msgspec.DecodeError):  # A table that is killed may leave half a line.
        for line in lines:
            capture.orders.put(msgspec.json.decode(line, type=Order))
    capture.orders.put(None)
    time.sleep(1)  # Time to close the camera, unless that is what hangs.
    os._exit(0)


def main() -> None:
    if sys.platform == "linux":
        # The end of the input goes unseen while a library hangs with the interpreter's lock in its hands.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    # Unbuffered, because Python aborts at its exit if a thread is inside a buffered read.
    lines, output = os.fdopen(0, "rb", buffering=0), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not get among the frames.
    with contextlib.suppress(BrokenPipeError, msgspec.DecodeError):
        capture = Capture(msgspec.json.decode(lines.readline(), type=Camera), output)
        threading.Thread(target=_take_orders, args=(lines, capture), daemon=True).start()
        capture.run()
    os._exit(0)


if __name__ == "__main__":
    main()
