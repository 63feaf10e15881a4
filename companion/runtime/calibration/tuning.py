"""Finds one camera's focus and exposure, by trying them on a cup of dice."""

from collections.abc import Callable, Sequence

import numpy as np

from hardware.cameras.driver import Controls
from hardware.cameras.feed import CameraFeed
from vision import Frame
from vision.calibration import survey
from vision.frames import Circle

COARSE_STEPS, FINE_STEPS, EXPOSURE_STEPS = 12, 7, 10
WANTED_LEVEL, GOOD_LEVELS, USABLE_LEVELS = 205, (175, 235), (110, 248)

Look = Callable[[Controls], Frame]


def sweep_focus(feed: CameraFeed, look: Look, controls: Controls, windows: Sequence[Circle]) -> Controls:
    """The controls with the sharpest focus, or as they were for a lens with no motor."""
    if "focus_range" not in feed.state:
        return controls
    least, most = feed.state["focus_range"]
    step = (most - least) / (COARSE_STEPS - 1)

    def sharpest(places: Sequence[float]) -> float:
        return max(places, key=lambda focus: survey.sharpness(look({**controls, "focus": focus}), windows))

    rough = sharpest(np.linspace(least, most, COARSE_STEPS).round(2).tolist())
    near = np.linspace(max(least, rough - step), min(most, rough + step), FINE_STEPS)
    return {**controls, "focus": sharpest(near.round(2).tolist())}


def lock_exposure(feed: CameraFeed, look: Look, controls: Controls, dice: Sequence[Circle]) -> Controls:
    """The controls with an exposure that suits these dice, or as they were if the camera will not keep one.

    Left to itself, a camera exposes for the black box, and burns the dice out until their pips shrink.
    """
    look(controls)
    found = feed.state
    if found.get("exposure", 0) <= 0:
        return controls
    locked: Controls = {**controls, "exposure": found["exposure"]}
    if "gain" in found:
        locked["gain"] = found["gain"]
    if "colour_gains" in found:
        locked["colour_gains"] = found["colour_gains"]
    for tries_left in reversed(range(EXPOSURE_STEPS)):
        level = survey.highlight(look(locked), dice)
        if GOOD_LEVELS[0] <= level <= GOOD_LEVELS[1] or not tries_left:
            break
        # A level rises more slowly than the light, and one that is burnt out does not say by how much.
        factor = 0.5 if level > 250 else min((WANTED_LEVEL / max(level, 1)) ** 1.3, 3)
        least = found.get("least_gain", 0)
        if factor < 1 and locked.get("gain", least) > least:
            # The gain goes first, since it brings the noise. A webcam's has no unit, and goes straight to 0.
            locked["gain"] = max(least, round(locked["gain"] * factor, 2)) if least else 0
        else:
            locked["exposure"] = max(1, round(feed.state["exposure"] * factor))
    if not USABLE_LEVELS[0] <= level <= USABLE_LEVELS[1]:
        return controls
    return {**locked, "exposure": feed.state["exposure"]}
