"""A VideoCapture with V4L2's bad habits: four queued frames, small raw pictures unless MJPG is asked for first, and
controls that it lacks. Like many webcams, it can misreport its exposure while that is automatic.

Every argument goes through the real call first, on a capture that is not open, so what OpenCV refuses is refused."""

import os
import time
from collections import deque

import cv2

from tests.hardware.fakes import world

MJPG, YUYV = (cv2.VideoWriter.fourcc(*name) for name in ("MJPG", "YUYV"))
FRAME_SECONDS = 0.02
RIGHT_EXPOSURE = 150
RealCapture = cv2.VideoCapture


class Webcam:
    def __init__(self, device, backend):
        self._real = RealCapture(os.devnull if isinstance(device, str) else device + 1000, backend)
        self._setup = world.setup()
        self._open = backend == cv2.CAP_V4L2 and not world.fault("unplugged")
        self._values = {
            cv2.CAP_PROP_FOURCC: YUYV,
            cv2.CAP_PROP_FRAME_WIDTH: 640,
            cv2.CAP_PROP_FRAME_HEIGHT: 480,
            cv2.CAP_PROP_FPS: 30,
            cv2.CAP_PROP_AUTO_WB: 1,
            cv2.CAP_PROP_AUTOFOCUS: 1,
            cv2.CAP_PROP_AUTO_EXPOSURE: 3,
            cv2.CAP_PROP_EXPOSURE: self._setup.get("reported_exposure", RIGHT_EXPOSURE),
        }
        self._queue, self._failed_grabs = deque(), self._setup.get("failed_grabs", 0)
        self._grabbed, self._last_grab = None, time.monotonic()

    def isOpened(self):
        return self._open

    def get(self, number):
        self._real.get(number)
        return float(self._values.get(number, -1))

    def set(self, number, value):
        self._real.set(number, value)
        too_large = (
            number in (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT) and self.get(cv2.CAP_PROP_FOURCC) != MJPG
        )
        inactive = number == cv2.CAP_PROP_EXPOSURE and self.get(cv2.CAP_PROP_AUTO_EXPOSURE) != 1
        if number not in self._values or too_large or inactive:
            return False
        self._values[number] = value
        return True

    def grab(self):
        if world.fault("wedged"):
            world.hang()
        self._open &= not world.fault("unplugged")  # Plugging it in again does not revive this capture.
        self._failed_grabs -= 1  # as a Mac's do while it wakes
        if not self._open or self._failed_grabs >= 0:
            return False
        if self._grabbed is None:
            time.sleep(self._setup.get("waking_seconds", 0))
        # Frames pile up while nobody grabs, and show what was there when the grabbing stopped.
        if self._grabbed is not None and time.monotonic() - self._last_grab > 25 * FRAME_SECONDS:
            self._queue.extend([self._grabbed] * (4 - len(self._queue)))
        if not self._queue:
            self._queue.append(world.scene())
            time.sleep(FRAME_SECONDS)
        self._grabbed, self._last_grab = self._queue.popleft(), time.monotonic()
        return True

    def retrieve(self):
        manual = self.get(cv2.CAP_PROP_AUTO_EXPOSURE) == 1
        size = int(self.get(cv2.CAP_PROP_FRAME_WIDTH)), int(self.get(cv2.CAP_PROP_FRAME_HEIGHT))
        return True, world.expose(
            self._grabbed, size, 0, self.get(cv2.CAP_PROP_EXPOSURE) / RIGHT_EXPOSURE if manual else 1
        )

    def release(self):
        self._open = False
