"""One camera: that it sends pictures, matches its calibration, is in focus and is lit. No picture or die is shown."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing

import numpy as np

from companion.language import N_, _, ngettext
from companion.runtime.calibration import quality
from companion.runtime.calibration.bumps import drift
from companion.runtime.checks import CAMERA_CURES, Check
from hardware.cameras.driver import CameraError
from hardware.cameras.feed import CameraFeed
from hardware.cameras.sources import FIRST_ATTACHED, PHONE, public_name
from vision import Frame
from vision.calibration import Calibration

SETTLE_SECONDS = 0.5  # For an automatic exposure to follow the light.
CALIBRATE = N_("Choose Calibrate on the set-up screen, or run liars-dice calibrate.")
WIRING = N_("Check the strip's + and -, and the MOSFET. A strip that is always on needs light = false under [pins].")

Light = Callable[[bool], None]


def check_camera(
    source: str, number: int, build: str, calibration: Calibration, light: Light | None, patience: float
) -> Iterator[Check]:
    """Raises `CameraError` if no picture comes."""
    setup = calibration.cameras[number] if number < len(calibration.cameras) else None
    with closing(CameraFeed(source, controls=setup.controls if setup else {"build": build}, patience=patience)) as feed:
        feed.start()
        yield from check_feed(feed, source, number, build, calibration, light)


def check_feed(
    feed: CameraFeed, source: str, number: int, build: str, calibration: Calibration, light: Light | None
) -> Iterator[Check]:
    """The same, for a camera that is running. It may leave the light off."""
    windows = [window for window in calibration.windows if window.camera == number]
    frame = _lit(feed, light, True)
    height, width = frame.shape[:2]
    name = {FIRST_ATTACHED: _("The first camera attached"), PHONE: _("A phone's browser")}.get(
        source, public_name(source)
    )
    yield Check("camera", _("{name} sends pictures of {width} by {height}.", name=name, width=width, height=height))
    if build == "overhead":
        yield Check("calibration", _("An overhead camera needs none."))
    elif number >= len(calibration.cameras):
        yield Check("calibration", _("There is none for this camera."), _(CALIBRATE))
    elif trouble := drift(frame, calibration, number):
        yield Check("calibration", _(trouble), _(CALIBRATE))
    else:
        yield Check(
            "calibration", ngettext("Saved, with {count} window.", "Saved, with {count} windows.", len(windows))
        )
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
        from_below = " ".join((_("Put a cup on a window."), _(WIRING)))
        cure = _("Light the table.") if feed.controls.get("build") == "overhead" else from_below
        return Check("light", _("The picture is too dark."), cure)
    if light is None:
        return Check("light", _("The picture is bright enough."))
    try:
        lit = _brightness(feed, frame)
        unlit = _brightness(feed, _lit(feed, light, False))
    except CameraError as error:
        return Check("light", _("Cannot run: the camera stopped."), _(CAMERA_CURES[error.fault.cause]))
    if np.mean(lit > 1.3 * unlit) < 0.02:
        return Check("light", _("Switching it makes no difference to the picture."), _(WIRING))
    return Check("light", _("It switches, and the picture is bright enough."))


def _brightness(feed: CameraFeed, frame: Frame) -> np.ndarray[tuple[int, ...], np.dtype[np.float64]]:
    """Patch by patch, with what an automatic exposure has made up for taken out again."""
    exposure = max(feed.state.get("exposure", 1), 1) * max(feed.state.get("gain", 1), 1)
    return np.asarray((frame[::8, ::8].mean(axis=2) + 10) / exposure)
