"""Cuts a die out of a frame, upright and at one size, for the face networks."""

import cmath
import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.frames import Array, Frame
from vision.pictures.scaling import halved
from vision.reader.things import Spot
from vision.reader.vantage import Vantage, quarter_turns

SIDE = 40
DIE = 25
"""A crop's side, and the die's edge within it. The margin shows side faces, which give a leaning die away."""
CHANNELS = 8
NO_DIE, LOGO, CLASSES = 0, 7, 8
"""What a face network can take a crop for. Between these two come one to six pips."""

FLAGS = ("leaning", "glare", "dirty", "blur")
"""What a face network can find wrong with a die."""
SHAPE = 10
"""How many numbers it gives for a die's shape, in edges: dx, dy, log size, the cosine and sine of four times its turn,
the x and y of the far face from the near one, two for foreshortening, and the log of the far face's likely error."""

_PIXELS = np.stack([*np.indices((SIDE, SIDE))[::-1], np.ones((SIDE, SIDE))]).reshape(3, -1)
_OUTSIDE = np.array([0, 0, 0, -1.5, 0, 0], np.float32)[:, None]
_LEVELS = np.arange(256, dtype=np.float32)
_LIFTED, _BURNT = _LEVELS + 8, np.maximum(_LEVELS - 215, 0) / 20
_LONGEST_STEP = 1.8
"""In the frame's pixels, between two samples. Each takes in two pixels, so none is passed over."""
_A_LINE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))
"""A tenth of a die's edge, in a crop of twice the size."""


@dataclass(frozen=True)
class Crop:
    """`place` is the 2 by 3 matrix that takes the picture's pixels to the frame's.

    `mean` and `spread` are of the face's three colours. `outside` marks the pixels beyond the frame's edge, if any are.
    """

    spot: Spot
    mirrored: bool
    picture: Frame
    place: Array
    vantage: tuple[float, float]
    mean: list[float]
    spread: list[float]
    outside: Array | None

    @classmethod
    def of(cls, frame: Frame, spot: Spot, vantage: Vantage, mirrored: bool) -> "Crop":
        slant = vantage.slant(complex(spot.x, spot.y), spot.size) * cmath.rect(1, -spot.angle)
        turns = quarter_turns(slant)
        slant *= (-1j) ** turns
        place = _placing(spot, spot.angle + turns * math.pi / 2, mirrored)
        picture, levels = _cut(frame, place, spot.size), vantage.levels(-slant.conjugate() if mirrored else slant)
        return cls(spot, mirrored, picture, place, levels, *_levels(picture), _outside(frame, spot, place))

    @property
    def middle_spread(self) -> float:
        """How much the levels vary where a picture would be."""
        return float(cv2.meanStdDev(self.picture[13:-13, 13:-13])[1].max())

    def whitened(self) -> "Crop":
        """Only what is white is bright in it. A clear die's far pips have its colour, and so fade."""
        return self._showing(np.asarray(cv2.cvtColor(self.picture.min(axis=2), cv2.COLOR_GRAY2BGR), np.uint8))

    def without_lines(self, frame: Frame) -> "Crop":
        """Cut again without bright lines that are thinner than any pip: the glints of a lamp, and lettering."""
        place = self.place @ [[1 / 2, 0, -1 / 4], [0, 1 / 2, -1 / 4], [0, 0, 1]]
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        fine = cv2.warpAffine(frame, place, (2 * SIDE, 2 * SIDE), flags=flags, borderMode=cv2.BORDER_REPLICATE)
        return self._showing(halved(cv2.morphologyEx(fine, cv2.MORPH_OPEN, _A_LINE)))

    def squared(self, frame: Frame, squash: complex) -> "Crop":
        """Cut again, so that a face that a network found foreshortened by `squash` in this crop is square."""
        short = math.sqrt(max(1 - 2 * abs(squash), 0.25))
        even, skew = (1 + short) / 2, cmath.rect((1 - short) / 2, cmath.phase(squash))
        stretch = np.array([[even + skew.real, skew.imag], [skew.imag, even - skew.real]])
        place = self.place @ np.vstack(
            [np.column_stack([stretch, (1 - stretch.sum(axis=1)) * (SIDE - 1) / 2]), [0, 0, 1]]
        )
        picture = _cut(frame, place, self.spot.size)
        return replace(self, place=place)._showing(picture)

    def _showing(self, picture: Frame) -> "Crop":
        mean, spread = _levels(picture)
        return replace(self, picture=picture, mean=mean, spread=spread)

    def outwards(self, shift: complex) -> complex:
        """Takes a shift in the crop's pixels to one in the frame's."""
        (a, b, _), (c, d, _) = self.place.tolist()
        return complex(a * shift.real + b * shift.imag, c * shift.real + d * shift.imag)


def channels_of(crops: list[Crop]) -> Array:
    """What a network is given: the colours, at one contrast for every crop, and then what that would hide.

    That is: where it is burnt out, or beyond the frame; the tint, by which a white pip differs from a far one seen
    through the die; the logarithm of the brightness, in which a black die stands out from a black cup; and the vantage.
    """
    numbers = np.array([(*c.mean, max(c.mean) + 8, sum(c.spread) / 3 + 4, *c.vantage) for c in crops], np.float32)
    channels = np.empty((len(crops), CHANNELS, SIDE * SIDE), np.float32)
    colours = channels[:, :3]
    blue, green, red = cv2.split(np.array([crop.picture for crop in crops]).reshape(len(crops), -1, 3))
    colours[:, 0], colours[:, 1], colours[:, 2] = blue, green, red
    least, most = cv2.min(cv2.min(blue, green), red), cv2.LUT(cv2.max(cv2.max(blue, green), red), _LIFTED)
    channels[:, 3] = cv2.LUT(least, _BURNT)
    channels[:, 4] = 1.5 - cv2.LUT(least, 3 * _LIFTED) / most
    channels[:, 5] = 1.5 * np.log(most / numbers[:, 3:4])
    channels[:, 6:] = numbers[:, 5:, None]
    colours -= numbers[:, :3, None]
    colours /= numbers[:, 4:5, None]
    np.minimum(colours, 6, out=colours)
    for planes, crop in zip(channels, crops, strict=True):
        if crop.outside is not None:
            np.copyto(planes[:6], _OUTSIDE, where=crop.outside)
    return channels.reshape(-1, CHANNELS, SIDE, SIDE)


def _levels(picture: Frame) -> tuple[list[float], list[float]]:
    mean, spread = cv2.meanStdDev(picture[7:-7, 7:-7])
    return mean.ravel().tolist(), spread.ravel().tolist()


def _placing(spot: Spot, angle: float, mirrored: bool) -> Array:
    cos, sin = spot.size / DIE * math.cos(angle), spot.size / DIE * math.sin(angle)
    a, c = (-cos, -sin) if mirrored else (cos, sin)
    middle = (SIDE - 1) / 2
    return np.array([[a, -sin, spot.x - middle * (a - sin)], [c, cos, spot.y - middle * (c + cos)]])


def _cut(frame: Frame, place: Array, edge: float) -> Frame:
    # Sampling finely and then averaging keeps a big die's noise and grain from folding into false detail.
    fine = min(math.ceil(edge / DIE / _LONGEST_STEP), 6)
    if fine > 1:
        inset = (1 / fine - 1) / 2
        place = np.array([(a / fine, b / fine, start + inset * (a + b)) for a, b, start in place.tolist()])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    crop = cv2.warpAffine(frame, place, (SIDE * fine, SIDE * fine), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(crop if fine == 1 else cv2.resize(crop, (SIDE, SIDE), interpolation=cv2.INTER_AREA))


def _outside(frame: Frame, spot: Spot, place: Array) -> Array | None:
    height, width = frame.shape[:2]
    if min(spot.x, spot.y, width - spot.x, height - spot.y) > 1.2 * spot.size:
        return None
    x, y = place @ _PIXELS
    beyond: Array = (x < -0.5) | (y < -0.5) | (x > width - 0.5) | (y > height - 0.5)
    return beyond
