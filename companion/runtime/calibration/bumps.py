"""Watches for a camera that no longer sees what it was calibrated on."""

import contextlib
import threading
from collections.abc import Callable
from functools import partial

from companion.language import N_, Sentence, _
from hardware.cameras.driver import CameraError
from hardware.cameras.feed import CameraFeed
from vision import Frame, read_cup
from vision.calibration import Calibration
from vision.calibration.landmarks import has_moved

LOOK_SECONDS = 2.0
LOOKS = 3  # In a row, so that a hand or a bottle over a window is not taken for a bump.
BUMPED = N_("The camera has moved since it was calibrated.")
RESIZED = N_("The camera's picture is not of the size that was calibrated.")


def drift(frame: Frame, calibration: Calibration, camera: int) -> str | None:
    """`BUMPED`, `RESIZED`, "" if all is well, or None if cups are hiding the rims."""
    setup = calibration.cameras[camera]
    windows = [window for window in calibration.windows if window.camera == camera and window.circle]
    if frame.shape[1::-1] != setup.size:
        return RESIZED
    if not has_moved(frame, [window.circle for window in windows if window.circle], setup.landmarks):
        return ""
    return None if any(read_cup(frame, "below", None, w.circle, w.die_px).dice for w in windows) else BUMPED


class BumpGuard:
    """Calls `on_trouble`, on its own thread, when a calibrated camera has drifted, and with None when it is back."""

    def __init__(
        self, feed: CameraFeed, calibration: Calibration, camera: int, on_trouble: Callable[[Sentence | None], None]
    ) -> None:
        self._feed, self._calibration, self._camera, self._on_trouble = feed, calibration, camera, on_trouble
        self._closed = threading.Event()
        threading.Thread(target=self._run, name="bumps", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        told, looks = "", 0
        while not self._closed.wait(LOOK_SECONDS):
            with contextlib.suppress(CameraError):  # The feed tells of that itself.
                seen = drift(self._feed.snapshot(), self._calibration, self._camera)
                looks = looks + 1 if seen not in (None, told) else 0
                if seen is not None and looks >= LOOKS:
                    told, looks = seen, 0
                    self._on_trouble(partial(_with_cure, seen) if seen else None)


def _with_cure(trouble: str) -> str:
    return _("{trouble} Calibrate it again before the next game.", trouble=_(trouble))
