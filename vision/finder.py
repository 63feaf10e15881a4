"""Finds what may be dice in a shrunk picture, and marks everything die-like."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.frames import Array, Frame
from vision.networks import Network, network, sigmoid, unfolded
from vision.vantage import Vantage, quarter_turns

CHANNELS, MAPS, STRIDE = 5, 7, 4
BEST_PX = 16
"""The edge, in the shrunk picture, at which dice are found best."""
FOUND_PX = (8, 28)
"""The edges that the finder is taught. They span more than an octave, so halving the picture skips no size."""

_BLOCK = 16
_NO_CONTRAST = 10
_FAINTEST = 0.12
_DIE_LIKE = 0.6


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
class Level:
    """What was found at one scale. `stuff` is a map of the chance that a die covers each cell of `cell` pixels.

    `hunches` are faint centres where that map sees nothing of a die, as with a black die in a black cup.
    """

    spots: list[Spot]
    hunches: list[Spot]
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


def even_out(small: Frame, vantage: tuple[float, float]) -> Array:
    """The finder's channels. Colours are divided by the brightness round about, so that a dim corner looks bright.

    The last two say the vantage, on which it depends which of a die's faces is the one to read.
    """
    height, width = small.shape[:2]
    cells = cv2.cvtColor(_cells(small), cv2.COLOR_BGR2GRAY)
    gain = cv2.resize(2 / (np.sqrt(cv2.sqrBoxFilter(cells, cv2.CV_32F, (9, 9))) + 8), (width, height))
    channels = np.empty((CHANNELS, height, width), np.float32)
    for channel, colour in zip(channels, cv2.split(small), strict=False):
        np.multiply(colour, gain, out=channel)
    channels[:3] -= 1.6
    channels[3], channels[4] = vantage
    return channels


def _cells(small: Frame) -> Frame:
    return shrink(small, 1 / STRIDE)


def _has_contrast(small: Frame) -> Array:
    """Evening out the light makes much of next to nothing, such as the lens's own reflection in a black cup."""
    # Cells are averages, so that dust does not count.
    blue, green, red = cv2.split(cv2.morphologyEx(_cells(small), cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)))
    return np.asarray(np.maximum(np.maximum(blue, green), red) > _NO_CONTRAST)


def find(small: Frame, scale: float, vantage: Vantage, net: Network | None = None) -> Level:
    """Searches a picture that was shrunk by `scale`, and answers in the pixels of the whole one."""
    height, width = small.shape[:2]
    slant = vantage.slant(complex(width, height) / 2 / scale, BEST_PX / scale)
    turns = quarter_turns(slant)
    padded = np.asarray(
        cv2.copyMakeBorder(small, 0, -height % _BLOCK, 0, -width % _BLOCK, cv2.BORDER_REPLICATE), np.uint8
    )
    channels = even_out(np.ascontiguousarray(np.rot90(padded, turns)), vantage.levels(slant * (-1j) ** turns))
    turned = unfolded((net or network("finder"))(channels[None], "maps")[0])[0]
    rows, columns = -(-height // STRIDE), -(-width // STRIDE)
    maps = np.rot90(turned, -turns, (1, 2))[:, :rows, :columns]
    (heat, stuff), cell = sigmoid(np.ascontiguousarray(maps[:2])), STRIDE / scale
    stuff *= _has_contrast(padded)[:rows, :columns]
    peaks = (heat >= _FAINTEST) & (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8)))
    finding = Level([], [], stuff, scale)
    for row, column in np.argwhere(peaks).tolist():
        dx, dy, size, cos, sin = maps[2:, row, column].tolist()
        shift = complex(dx, dy) * 1j**turns
        x, y = (column + 0.5 + shift.real) * cell - 0.5, (row + 0.5 + shift.imag) * cell - 0.5
        spot = Spot(x, y, BEST_PX * math.exp(size) / scale, math.atan2(sin, cos) / 4, float(heat[row, column]))
        (finding.spots if spot.score + stuff[row, column] > _DIE_LIKE else finding.hunches).append(spot)
    return finding
