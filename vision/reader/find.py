"""The first stage: finds the spots that may be dice, in a shrunk picture."""

import math

import cv2
import numpy as np

from vision.frames import Array, Frame
from vision.pictures.scaling import shrink
from vision.reader.networks import Network, folded, network, peaks, unfolded
from vision.reader.spots import Spot, Vantage, distinct, quarter_turns

CHANNELS, MAPS, STRIDE = 5, 7, 4
BEST_PX = 16
"""The edge, in the shrunk picture, at which dice are found best."""
FOUND_PX = (8, 28)
"""The edges that the finder is taught. They span more than an octave, so halving the picture skips no size."""

_BLOCK = 16
"""The finder's picture is padded to a multiple of this."""
_LEFT_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}
_FAINTEST = -2.2
"""Log odds of a face's middle. Fainter spots are too many to look at, and are hardly ever dice."""


def find(picture: Frame, vantage: Vantage, scale: float, halvings: bool = False) -> list[Spot]:
    """Searches the picture shrunk by `scale`, and with `halvings` at every half of that too. The likeliest is first."""
    small = shrink(picture, scale)
    spots = spots_in(small, vantage, scale, network("finder"))
    while halvings and min(small.shape[:2]) >= 2 * BEST_PX:
        small, scale = shrink(small, 0.5), scale / 2
        spots += spots_in(small, vantage, scale, network("finder"))
    return distinct(spots)


def even_out(small: Frame, vantage: tuple[float, float]) -> Array:
    """The finder's channels. Colours are divided by the brightness round about, so that a dim corner looks bright.

    The last two say the vantage, on which it depends which of a die's faces is the one to read.
    """
    height, width = small.shape[:2]
    grey = cv2.cvtColor(shrink(small, 1 / STRIDE), cv2.COLOR_BGR2GRAY)
    gain = cv2.resize(2 / (np.sqrt(cv2.sqrBoxFilter(grey, cv2.CV_32F, (9, 9))) + 8), (width, height))
    channels = np.empty((CHANNELS, height, width), np.float32)
    for channel, colour in zip(channels, cv2.split(small), strict=False):
        np.multiply(colour, gain, out=channel)
    channels[:3] -= 1.6
    channels[3], channels[4] = vantage
    return channels


def spots_in(small: Frame, vantage: Vantage, scale: float, finder: Network) -> list[Spot]:
    """Searches a picture that was shrunk by `scale`, and answers in the pixels of the whole one."""
    height, width = small.shape[:2]
    slant = vantage.slant(complex(width, height) / 2 / scale, BEST_PX / scale)
    turns = quarter_turns(slant) % 4
    padded = cv2.copyMakeBorder(small, 0, -height % _BLOCK, 0, -width % _BLOCK, cv2.BORDER_REPLICATE)
    turned = cv2.rotate(padded, _LEFT_TURNS[turns]) if turns else padded
    maps = unfolded(finder(folded(even_out(turned, vantage.levels(slant * (-1j) ** turns))[None]), "maps")[0])
    cells, (rows, columns), spots = peaks(maps[0], _FAINTEST), maps.shape[1:], []
    middle, answers = complex(padded.shape[1], padded.shape[0]) / 2, maps.reshape(MAPS, -1).T[cells].tolist()
    for cell, (found, covered, dx, dy, size, cos, sin) in zip(cells, answers, strict=True):
        aside = complex(cell % columns - (columns - 1) / 2 + dx, cell // columns - (rows - 1) / 2 + dy)
        at = middle + aside * STRIDE * 1j**turns
        if at.real < width + STRIDE / 2 and at.imag < height + STRIDE / 2:
            size, angle = BEST_PX * math.exp(size) / scale, math.atan2(sin, cos) / 4
            spots.append(Spot(at / scale - (0.5 + 0.5j), size, angle, found, covered))
    return spots
