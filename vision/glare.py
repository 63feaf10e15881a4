"""Tells whether an LED's mirror image may have changed a face."""

import cv2
import numpy as np

from vision.crops import SIDE
from vision.frames import Frame, View
from vision.looks import Look

_BARE = 0.995
_BURNT, _BRIGHTER = 249, 3
"""In grey levels."""
_A_HINT = 0.04
"""A chance of glare that the face networks hardly ever give a clean die."""
_MIDDLE, _ASIDE = SIDE // 2, 8


def glare_chance(look: Look, view: View) -> float:
    # White pips can look like an LED's image. But on a bare face both mean a one, and a six has no pip to hide.
    if look.shown in (1, 6) and look.confidence > _BARE:
        return 0
    chance, crop = look.flag("glare"), look.crop.picture
    if view == "above" or not (chance > _A_HINT or look.shown in (2, 4)) or not _is_burnt(crop):
        return chance
    # Glare that takes or feigns the middle pip leaves a perfect face, so a hint of it is enough.
    return 1 if chance > _A_HINT or _is_duller_round_about(crop) else chance


def _is_burnt(crop: Frame) -> bool:
    middle = crop[_MIDDLE - 2 : _MIDDLE + 2, _MIDDLE - 2 : _MIDDLE + 2]
    return bool(middle.max() > _BURNT and np.median(middle.min(axis=2)) > _BURNT)


def _is_duller_round_about(crop: Frame) -> bool:
    """A white two or four is lit evenly. It is tried where neither has a pip, and one place may be burnt out too."""
    white, near, far = cv2.blur(crop.min(axis=2), (2, 2)), _MIDDLE - _ASIDE, _MIDDLE + _ASIDE
    sides = np.sort(white[[near, far, _MIDDLE, _MIDDLE], [_MIDDLE, _MIDDLE, near, far]])
    return int(white[_MIDDLE, _MIDDLE]) - int(sides[2]) > _BRIGHTER
