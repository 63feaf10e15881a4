"""Finds what may be dice in a shrunk picture, and marks everything die-like."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.frames import Array, Frame
from vision.pictures.scaling import shrink
from vision.reader.networks import Network, folded, network, peaks, sigmoid, unfolded
from vision.reader.vantage import Vantage, quarter_turns

CHANNELS, MAPS, STRIDE = 5, 7, 4
BEST_PX = 16
"""The edge, in the shrunk picture, at which dice are found best."""
FOUND_PX = (8, 28)
"""The edges that the finder is taught. They span more than an octave, so halving the picture skips no size."""

_BLOCK = 16
"""The finder's picture is padded to a multiple of this."""
_NO_CONTRAST, _NO_STUFF = 10, -30
_NEARBY = np.ones((5, 5), np.uint8)
_LEFT_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}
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

    @property
    def at(self) -> complex:
        return complex(self.x, self.y)

    def apart(self, other: "Spot") -> float:
        """How far apart the centres are, in edges of the larger."""
        return math.hypot(self.x - other.x, self.y - other.y) / max(self.size, other.size)


@dataclass(frozen=True)
class Level:
    """What was found at one scale. `stuff` is a map of the logit that a die covers each cell of `cell` pixels.

    `hunches` are faint centres where that map sees nothing of a die, as with a black die in a black cup.
    """

    spots: list[Spot]
    hunches: list[Spot]
    stuff: Array
    scale: float

    @property
    def cell(self) -> float:
        return STRIDE / self.scale


def snug(frame: Frame, scale: float) -> float:
    """The largest scale that costs the finder no more than this one."""
    return min(math.ceil(side * scale / _BLOCK) * _BLOCK / side for side in (len(frame), len(frame[0])))


def even_out(small: Frame, vantage: tuple[float, float], cells: Frame | None = None) -> Array:
    """The finder's channels. Colours are divided by the brightness round about, so that a dim corner looks bright.

    The last two say the vantage, on which it depends which of a die's faces is the one to read.
    """
    height, width = small.shape[:2]
    grey = cv2.cvtColor(_cells(small) if cells is None else cells, cv2.COLOR_BGR2GRAY)
    gain = cv2.resize(2 / (np.sqrt(cv2.sqrBoxFilter(grey, cv2.CV_32F, (9, 9))) + 8), (width, height))
    channels = np.empty((CHANNELS, height, width), np.float32)
    for channel, colour in zip(channels, cv2.split(small), strict=False):
        np.multiply(colour, gain, out=channel)
    channels[:3] -= 1.6
    channels[3], channels[4] = vantage
    return channels


def _cells(small: Frame) -> Frame:
    return shrink(small, 1 / STRIDE)


def _is_flat(cells: Frame) -> Array:
    """Evening out the light makes much of next to nothing, such as the lens's own reflection in a black cup."""
    # Cells are averages, so that dust does not count.
    blue, green, red = cv2.split(cv2.morphologyEx(cells, cv2.MORPH_GRADIENT, _NEARBY))
    return np.asarray(np.maximum(np.maximum(blue, green), red) <= _NO_CONTRAST)


def _turned(picture: Array, turns: int) -> Array:
    return cv2.rotate(picture, _LEFT_TURNS[turns % 4]) if turns % 4 else picture


def find(small: Frame, scale: float, vantage: Vantage, net: Network | None = None) -> Level:
    """Searches a picture that was shrunk by `scale`, and answers in the pixels of the whole one."""
    height, width = small.shape[:2]
    slant = vantage.slant(complex(width, height) / 2 / scale, BEST_PX / scale)
    turns = quarter_turns(slant)
    padded = cv2.copyMakeBorder(small, 0, -height % _BLOCK, 0, -width % _BLOCK, cv2.BORDER_REPLICATE)
    cells = _cells(turned := _turned(padded, turns))
    channels = even_out(turned, vantage.levels(slant * (-1j) ** turns), cells)
    maps = unfolded((net or network("finder"))(folded(channels[None]), "maps")[0])
    maps[1][_is_flat(cells)] = _NO_STUFF
    finding = Level([], [], _turned(maps[1], -turns)[: -(-height // STRIDE), : -(-width // STRIDE)], scale)
    found, (rows, columns) = peaks(maps[0], _FAINTEST), maps.shape[1:]
    middle = complex(padded.shape[1], padded.shape[0]) / 2
    for cell, (heat, stuff, dx, dy, size, cos, sin) in zip(
        found, maps.reshape(MAPS, -1).T[found].tolist(), strict=True
    ):
        aside = complex(cell % columns - (columns - 1) / 2, cell // columns - (rows - 1) / 2) * STRIDE
        centre = middle + aside * 1j**turns
        if centre.real < width + STRIDE / 2 and centre.imag < height + STRIDE / 2:
            at = (centre + complex(dx, dy) * STRIDE * 1j**turns) / scale - (0.5 + 0.5j)
            spot = Spot(at.real, at.imag, BEST_PX * math.exp(size) / scale, math.atan2(sin, cos) / 4, sigmoid(heat))
            (finding.spots if spot.score + sigmoid(stuff) > _DIE_LIKE else finding.hunches).append(spot)
    return finding
