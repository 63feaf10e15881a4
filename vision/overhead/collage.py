"""One picture of dice that were never all in view at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.frames import Frame
from vision.pictures.marking import to_jpeg
from vision.reading import Die

_CLEAR, _FADED = 1.0, 1.5
"""In edges from a die's centre."""


@dataclass(frozen=True, eq=False)
class Clipping:
    """A die as it was seen, so that its frame need not be kept."""

    picture: Frame
    left: int
    top: int
    die: Die

    @classmethod
    def of(cls, frame: Frame, die: Die) -> "Clipping":
        left, top = (max(round(middle - _FADED * die.size), 0) for middle in (die.x, die.y))
        side = round(2 * _FADED * die.size) + 1
        return cls(frame[top : top + side, left : left + side].copy(), left, top, die)


def collage(frame: Frame, clippings: Sequence[Clipping]) -> bytes:
    """A JPEG of the frame, with these dice put back where they lay."""
    picture = frame.copy()
    for each in clippings:
        height, width = each.picture.shape[:2]
        place = picture[each.top : each.top + height, each.left : each.left + width]
        if place.size and place.shape == each.picture.shape:
            rows, columns = np.indices((height, width))
            away = np.hypot(columns + each.left - each.die.x, rows + each.top - each.die.y) / each.die.size
            kept = np.interp(away, (_CLEAR, _FADED), (1, 0)).astype(np.float32)
            place[:] = cv2.blendLinear(each.picture, place, kept, 1 - kept)
    return to_jpeg(picture, 85)
