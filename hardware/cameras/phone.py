"""A phone's browser as a fixed camera. It has no process here: its frames come in through the web server."""

import time
from collections.abc import Callable, Mapping
from typing import Literal

from hardware.cameras.driver import Cause, Fault, Frame
from hardware.cameras.feed import CameraFeed
from hardware.cameras.messages import Picture
from hardware.cameras.motion import Motion

SILENT_SECONDS = 3.0  # after the next frame was due

Mishap = Literal["hidden", "refused", "busy"]
_MISHAPS: dict[Mishap, Cause] = {"hidden": "phone_hidden", "refused": "phone_refused", "busy": "phone_busy"}


class PhoneFeed(CameraFeed):
    """One sender at a time is the camera, until it falls silent. Call `take` and `tell` from one thread at a time."""

    _sender: str | None = None
    _due = _ordered_at = 0.0

    def start(self) -> None:
        self._motion = Motion()
        self._fail("no_phone")
        super().start()

    def adjust(self, controls: Mapping[str, object]) -> None:
        """A phone keeps its own focus and exposure, so this only drops the frames that are on their way."""
        self._ordered_at, self._motion = time.monotonic(), Motion()
        super().adjust(controls)

    def is_free_for(self, sender: str) -> bool:
        return self._sender == sender or self.fault is not None

    def take(self, sender: str, frame: Frame, taken_at: float, pace: Callable[[bool], float]) -> float:
        """`pace` is told whether the picture is still, and gives the seconds until the next frame, as this does."""
        self._sender, self._due = sender, float("inf")  # A slow reading is not the phone's silence.
        try:
            if taken_at >= self._ordered_at:
                self._motion.see(frame)
                self._motion.shown()
                news = Picture(frame.shape, taken_at, self._order, {"size": (frame.shape[1], frame.shape[0])}), frame
                self._receive(news)
                self._deliver(news)
        finally:
            wait = pace(self._motion.is_still)
            self._due = time.monotonic() + wait
        return wait

    def tell(self, mishap: Mishap) -> None:
        self._ordered_at = time.monotonic()  # A frame that is still on its way does not mean that all is well.
        self._fail(_MISHAPS[mishap])

    def _fail(self, cause: Cause) -> None:
        self._report(Fault(cause, "The phone sends no picture."))

    def _run(self) -> None:
        with self._changed:
            while not self._changed.wait_for(lambda: self._closed, 0.25):
                if self.fault is None and self._since(self._due) > SILENT_SECONDS:
                    self._fail("phone_lost")
