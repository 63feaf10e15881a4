"""Keeps an OpenCV capture drained, since the frames that queue up in it are the previous roll."""

import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, TypeVar

import cv2

from hardware.cameras.driver import FIRST_FRAME_SECONDS, READ_SECONDS, CameraError

Result = TypeVar("Result")


class Grabber:
    """A capture is not safe to share between threads, so one thread grabs all the time, and does jobs in between."""

    def __init__(self, capture: cv2.VideoCapture, lost: CameraError, patience: float) -> None:
        self._capture, self._lost, self._patience = capture, lost, patience
        self._limit = FIRST_FRAME_SECONDS
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._closed = False
        self._ended: Future[Any] = Future()
        threading.Thread(target=self._grab, name="grabber", daemon=True).start()

    def after_next_grab(self, job: Callable[[], Result]) -> Result:
        """Waits for the job's result. Raises `lost` if no frame comes in time."""
        done: Future[Result] = Future()

        def do() -> None:
            try:
                done.set_result(job())
            except Exception as error:
                done.set_exception(error)

        self._jobs.put(do)
        wait([done, self._ended], self._limit * self._patience, FIRST_COMPLETED)
        self._limit = READ_SECONDS
        try:
            return done.result(0)
        except (TimeoutError, cv2.error) as error:
            raise self._lost from error

    def close(self) -> None:
        self._closed = True
        wait([self._ended], READ_SECONDS * self._patience)

    def _grab(self) -> None:
        # A Mac's grab gives up after a second, which is less than a webcam may need to wake.
        awake_by = time.monotonic() + FIRST_FRAME_SECONDS * self._patience
        while not (self._closed or (grabbed := self._capture.grab()) or time.monotonic() > awake_by):
            time.sleep(0.05)
        while not self._closed and grabbed:
            if not self._jobs.empty():
                self._jobs.get()()
            grabbed = self._capture.grab()
        self._capture.release()
        self._ended.set_result(None)
