"""Finds one camera's focus and exposure, by trying them on a cup of dice."""

from collections.abc import Callable, Sequence

import numpy as np

from hardware.cameras import CameraFeed
from hardware.cameras.driver import EXPOSURE_CONTROLS, Controls
from vision import Frame, survey
from vision.frames import Circle

COARSE_STEPS, FINE_STEPS, EXPOSURE_STEPS = 12, 7, 7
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
    locked = {name: feed.state[name] for name in EXPOSURE_CONTROLS if name in feed.state}
    if locked.get("exposure", 0) <= 0:
        return controls
    for tries_left in reversed(range(EXPOSURE_STEPS)):
        level = survey.highlight(look({**controls, **locked}), dice)
        if GOOD_LEVELS[0] <= level <= GOOD_LEVELS[1] or not tries_left:
            break
        # A level rises more slowly than the light, and one that is burnt out does not say by how much.
        factor = 0.5 if level > 250 else min((WANTED_LEVEL / max(level, 1)) ** 1.3, 3)
        locked["exposure"] = max(1, round(feed.state["exposure"] * factor))
    if not USABLE_LEVELS[0] <= level <= USABLE_LEVELS[1]:
        return controls
    return {**controls, **locked, "exposure": feed.state["exposure"]}
