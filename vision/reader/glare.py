"""Tells whether an LED's mirror image may have changed a face."""

import numpy as np

from vision.frames import Frame, View
from vision.reader.crops import SIDE
from vision.reader.looks import Look

_BARE = 0.995
_PALE, _A_TRACE, _BURNT, _BRIGHTER = 200, 240, 249, 3
"""In grey levels."""
_A_HINT = 0.04
"""A chance of glare that the face networks hardly ever give a clean die."""
_AWAY = np.hypot(*(np.indices((SIDE, SIDE)) - (SIDE - 1) / 2))
_MIDDLE, _RING = np.nonzero(_AWAY < 2.2), np.nonzero((_AWAY > 7) & (_AWAY < 10))


def glare_chance(look: Look, view: View) -> float:
    # White pips can look like an LED's image. But on a bare face both mean a one, and a six has no pip to hide.
    if look.shown in (1, 6) and look.confidence > _BARE:
        return 0
    chance, crop = look.flag("glare"), look.crop.picture
    if view == "above" or not (chance > _A_HINT or look.shown in (2, 4)) or not _is_burnt(crop):
        return chance
    # Glare that takes or feigns the middle pip leaves a perfect face, so a hint of it is enough.
    return 1 if chance > _A_HINT or _is_uneven(crop) else chance


def _is_burnt(crop: Frame) -> bool:
    return bool(np.sort(crop[_MIDDLE].min(axis=1))[len(_MIDDLE[0]) // 2] > _BURNT)


def _is_uneven(crop: Frame) -> bool:
    """A white face is lit evenly, and a bare middle has no trace of a pip. The ring's brighter parts are compared."""
    middle, ring = crop[_MIDDLE].min(axis=1), crop[_RING].min(axis=1)
    body = ring[ring > _PALE]
    return not body.size or middle.min() < _A_TRACE or bool(np.median(middle) - np.percentile(body, 75) > _BRIGHTER)
