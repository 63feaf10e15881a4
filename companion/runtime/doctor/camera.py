"""One camera: that it sends pictures, matches its calibration, is in focus and is lit. No picture or die is shown."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing

import numpy as np

from companion.runtime.calibration import quality
from companion.runtime.calibration.bumps import drift
from companion.runtime.checks import Check
from hardware.cameras import CameraFeed, public_name
from hardware.cameras.driver import CameraError
from vision import Frame
from vision.calibration import Calibration

SETTLE_SECONDS = 0.5  # For an automatic exposure to follow the light.
CALIBRATE = "Run liars-dice calibrate, or choose Calibrate on the set-up screen."
WIRING = "Check the strip's + and -, and the MOSFET. A strip that is always on needs light = false under [pins]."

Light = Callable[[bool], None]


def check_camera(
    source: str, number: int, build: str, calibration: Calibration, light: Light | None, patience: float
) -> Iterator[Check]:
    """Raises `CameraError` if no picture comes."""
    setup = calibration.cameras[number] if number < len(calibration.cameras) else None
    windows = [window for window in calibration.windows if window.camera == number]
    with closing(CameraFeed(source, controls=setup.controls if setup else {"build": build}, patience=patience)) as feed:
        feed.start()
        frame = _lit(feed, light, True)
        yield Check("camera", f"{public_name(source)} sends {frame.shape[1]} by {frame.shape[0]} pictures.")
        if build == "overhead":
            yield Check("calibration", "An overhead camera needs none.")
        elif setup is None:
            yield Check("calibration", "There is none for this camera.", CALIBRATE)
        elif trouble := drift(frame, calibration, number):
            yield Check("calibration", trouble, CALIBRATE)
        else:
            yield Check("calibration", f"Saved, with {len(windows)} window{'s' * (len(windows) != 1)}.")
        yield quality.judge_focus(frame, windows[0].die_px if windows else None)
        yield _judge_light(feed, frame, light)


def _lit(feed: CameraFeed, light: Light | None, on: bool) -> Frame:
    if light:
        light(on)
        feed.snapshot()
        time.sleep(SETTLE_SECONDS)
        feed.refresh()
    return feed.snapshot()


def _judge_light(feed: CameraFeed, frame: Frame, light: Light | None) -> Check:
    if np.percentile(frame, 99.5) < quality.DARKEST:
        cure = "Light the table." if feed.controls.get("build") == "overhead" else f"Put a cup on a window. {WIRING}"
        return Check("light", "The picture is too dark.", cure)
    if light is None:
        return Check("light", "The picture is bright enough.")
    try:
        lit = _brightness(feed, frame)
        unlit = _brightness(feed, _lit(feed, light, False))
    except CameraError as error:
        return Check("light", "Cannot run: the camera stopped.", str(error))
    if np.mean(lit > 1.3 * unlit) < 0.02:
        return Check("light", "Switching it makes no difference to the picture.", WIRING)
    return Check("light", "It switches, and the picture is bright enough.")


def _brightness(feed: CameraFeed, frame: Frame) -> np.ndarray[tuple[int, ...], np.dtype[np.float64]]:
    """Patch by patch, with what an automatic exposure has made up for taken out again."""
    exposure = max(feed.state.get("exposure", 1), 1) * max(feed.state.get("gain", 1), 1)
    return np.asarray((frame[::8, ::8].mean(axis=2) + 10) / exposure)
