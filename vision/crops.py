"""Cuts a die out of a frame, upright and at one size, for the face network."""

import cmath
import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.finder import Spot
from vision.frames import Array, Frame
from vision.vantage import Vantage, quarter_turns

SIDE = 40
DIE = 25
"""A crop's side, and the die's edge within it. The margin shows side faces, which give a leaning die away."""
CHANNELS = 8
NO_DIE, LOGO, CLASSES = 0, 7, 8
"""What the face network can take a crop for. Between these two come one to six pips."""

FLAGS = ("leaning", "glare", "dirty", "blur")
"""What the face network can find wrong with a die."""
SHAPE = 10
"""How many numbers it gives for a die's shape, in edges: dx, dy, log size, the cosine and sine of four times its turn,
the x and y of the far face from the near one, two for foreshortening, and the log of the far face's likely error."""

_ALONG = list(range(14, 27, 2))
_RIM = ([9] * 7 + [30] * 7 + _ALONG * 2, _ALONG * 2 + [9] * 7 + [30] * 7)


@dataclass(frozen=True)
class Crop:
    """`place` is the 2 by 3 matrix that takes the picture's pixels to the frame's. The network is given `channels`."""

    picture: Frame
    place: Array
    channels: Array

    @classmethod
    def of(cls, frame: Frame, spot: Spot, vantage: Vantage, mirrored: bool) -> "Crop":
        slant = vantage.slant(complex(spot.x, spot.y), spot.size) * cmath.rect(1, -spot.angle)
        turns = quarter_turns(slant)
        slant *= (-1j) ** turns
        place = _placing(spot, spot.angle + turns * math.pi / 2, mirrored)
        picture = _cut(frame, place)
        return cls(picture, place, _channels(picture, vantage.levels(-slant.conjugate() if mirrored else slant)))

    @property
    def body(self) -> Array:
        """The usual colour just within the face's edges, where no picture reaches."""
        shades: Array = np.sort(self.picture[_RIM], axis=0)[len(_RIM[0]) // 2].astype(np.float32)
        return shades

    def outwards(self, shift: complex) -> complex:
        """Takes a shift in the crop's pixels to one in the frame's."""
        (a, b, _), (c, d, _) = self.place.tolist()
        return complex(a * shift.real + b * shift.imag, c * shift.real + d * shift.imag)


def _placing(spot: Spot, angle: float, mirrored: bool) -> Array:
    cos, sin = spot.size / DIE * math.cos(angle), spot.size / DIE * math.sin(angle)
    a, c = (-cos, -sin) if mirrored else (cos, sin)
    middle = (SIDE - 1) / 2
    return np.array([[a, -sin, spot.x - middle * (a - sin)], [c, cos, spot.y - middle * (c + cos)]])


def _cut(frame: Frame, place: Array) -> Frame:
    # Sampling finely and then averaging keeps a big die's noise and grain from folding into false detail.
    fine = min(math.ceil(math.hypot(place[0, 0], place[1, 0]) / 1.4), 6)
    matrix = place / [fine, fine, 1]
    matrix[:, 2] -= (matrix[:, 0] + matrix[:, 1]) * (fine - 1) / 2
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    crop = cv2.warpAffine(frame, matrix, (SIDE * fine, SIDE * fine), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(crop if fine == 1 else cv2.resize(crop, (SIDE, SIDE), interpolation=cv2.INTER_AREA))


def _channels(picture: Frame, vantage: tuple[float, float]) -> Array:
    """The colours, at one contrast for every crop, and then what evening out the contrast would hide.

    That is: where it is burnt out; the tint, by which a white pip differs from a far one seen through the die; and
    the logarithm of the brightness, in which a black die stands out from a black cup.
    """
    mean, spread = cv2.meanStdDev(picture[7:-7, 7:-7])
    channels = np.empty((CHANNELS, SIDE, SIDE), np.float32)
    colours = channels[:3]
    colours[:] = picture.transpose(2, 0, 1)
    least, most = colours.min(axis=0), colours.max(axis=0) + 8
    channels[3] = np.maximum(least - 215, 0) / 20
    channels[4] = 1.5 - 3 * (least + 8) / most
    channels[5] = 1.5 * np.log(most / (float(mean.max()) + 8))
    channels[6], channels[7] = vantage
    colours -= mean[:, None].astype(np.float32)
    np.minimum(colours / (float(spread.sum()) / 3 + 4), 6, out=colours)
    return channels
