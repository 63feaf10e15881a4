"""Finds what may be dice in a shrunk picture, and marks everything die-like."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.frames import Array, Frame, View
from vision.networks import Network, network, sigmoid

STRIDE = 4
BEST_PX = 17
"""The edge, in the shrunk picture, at which dice are found best."""
FOUND_PX = (10.5, 28)
"""The edges that the finder is taught. They span more than an octave, so halving the picture skips no size."""

_NO_CONTRAST = 10
_FAINTEST = 0.12
_DIE_LIKE = 0.6
"""A faint centre counts only where the other map also sees something of a die."""


@dataclass(frozen=True)
class Spot:
    """A square that may be a die's face: its centre and edge in pixels, and its turn in radians."""

    x: float
    y: float
    size: float
    angle: float
    score: float = 1

    def apart(self, other: "Spot") -> float:
        """How far apart the centres are, in edges of the larger."""
        return math.hypot(self.x - other.x, self.y - other.y) / max(self.size, other.size)


@dataclass(frozen=True)
class Finding:
    """What was found at one scale. `stuff` is a map of the chance that a die covers each cell of `cell` pixels."""

    spots: list[Spot]
    stuff: Array
    scale: float

    @property
    def cell(self) -> float:
        return STRIDE / self.scale


def shrink(frame: Frame, scale: float) -> Frame:
    """Halves while it can, since OpenCV averages whole blocks several times faster than fractions of them."""
    while scale <= 0.55 and min(frame.shape[:2]) >= 2:
        even = frame[: frame.shape[0] // 2 * 2, : frame.shape[1] // 2 * 2]
        frame, scale = np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)), scale * 2
    if scale == 1 or min(frame.shape[:2]) * scale < 1:
        return frame
    return np.asarray(cv2.resize(frame, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR))


def even_out(small: Frame, view: View) -> Array:
    """Divides by the brightness round about, so that a dim corner looks like a bright one.

    A fourth channel says the view: from below, the face to read is the square one, and from above the upper one.
    """
    grey = cv2.cvtColor(small, cv2.COLOR_BGR2GRAY)
    level = np.sqrt(cv2.sqrBoxFilter(grey, cv2.CV_32F, (33, 33)))
    gain = 2 / (level + 8)
    planes = [plane * gain - 1.6 for plane in cv2.split(small)]
    evened: Array = cv2.merge([*planes, np.full_like(gain, view == "below")])
    return evened


def _has_contrast(small: Frame, shape: tuple[int, ...]) -> Array:
    """Evening out the light makes much of next to nothing, such as the lens's own reflection in a black cup."""
    cells = cv2.resize(small, shape[::-1], interpolation=cv2.INTER_AREA)  # Averaged, so that dust does not count.
    spread = cv2.morphologyEx(cells, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
    return np.asarray(spread.max(axis=2) > _NO_CONTRAST)


def find(small: Frame, scale: float, view: View, net: Network | None = None) -> Finding:
    """Searches a picture that was shrunk by `scale`, and answers in the pixels of the whole one."""
    height, width = small.shape[:2]
    padded = cv2.copyMakeBorder(even_out(small, view), 0, -height % 8, 0, -width % 8, cv2.BORDER_REPLICATE)
    maps = (net or network("finder"))(padded[None], "maps")[0][0, :, : -(-height // STRIDE), : -(-width // STRIDE)]
    heat, stuff, cell = sigmoid(maps[0]), sigmoid(maps[1]), STRIDE / scale
    stuff *= _has_contrast(small, stuff.shape)
    peaks = (heat >= _FAINTEST) & (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8))) & (heat + stuff > _DIE_LIKE)
    spots = []
    for row, column in np.argwhere(peaks).tolist():
        dx, dy, size, cos, sin = maps[2:, row, column].tolist()
        x, y = (column + 0.5 + dx) * cell - 0.5, (row + 0.5 + dy) * cell - 0.5
        spots.append(Spot(x, y, BEST_PX * math.exp(size) / scale, math.atan2(sin, cos) / 4, float(heat[row, column])))
    return Finding(spots, stuff, scale)
