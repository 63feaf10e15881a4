"""The second stage: gives each spot its chances of being a die, of each face, and of each fault."""

import cmath
import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.frames import Array, Frame
from vision.reader import networks
from vision.reader.networks import CROP, DIE, FLATTEST, LEVELS, MIDDLE, OUTSIDE, Name, folded, network
from vision.reader.spots import Spot, Vantage

_BATCH = 16
"""A larger one is no quicker, and takes more memory."""
_PLAIN, _NOTHING = 0.003, -5
"""A look needs no other if its doubts add up to less than the first, or its log odds of a die are under the second."""
_WAYS: tuple[tuple[Name, tuple[tuple[float, float, int], ...]], ...] = (
    ("careful", ((0, 1, -1),)),
    ("careful", ((0.14, 0.93, 1), (-0.14, 1.07, -1), (-0.07, 1, 1))),
)
"""Further looks, while doubt remains: each a turn, a change of size, and -1 for a mirror image."""
_LONGEST_STEP = 1.8
"""In the frame's pixels, between two samples. Each takes in two pixels, so none is passed over."""


@dataclass(slots=True)
class Look:
    """What the face networks made of a spot, which they have also placed better.

    `odds` are the log odds that it is a die. If it is, `faces` are the chances of one to six pips and of a picture,
    and `faults` are those of `networks.FAULTS`. `far` is where its opposite face seems to lie, in edges, give or take
    `far_error`.
    """

    spot: Spot
    odds: float
    faces: list[float]
    faults: list[float]
    far: complex
    far_error: float

    @property
    def is_plain(self) -> bool:
        doubts = math.exp(-max(self.odds, -9)) + 1 - max(self.faces) + sum(self.faults) / 10
        return doubts < _PLAIN or self.odds + max(self.spot.found, 0) < _NOTHING


def classify(picture: Frame, vantage: Vantage, spots: list[Spot]) -> list[Look]:
    """The quick network looks at them all, and the careful one at those that are not plain."""
    looks = _looks("quick", picture, vantage, [(spot, 1) for spot in spots])
    doubtful: dict[int, list[Look]] = {n: [] for n in range(len(looks))}
    for name, ways in _WAYS:
        doubtful = {n: earlier for n, earlier in doubtful.items() if not looks[n].is_plain}
        places = [looks[n].spot if looks[n].odds > 0 else spots[n] for n in doubtful]
        views = [
            (spot._replace(size=spot.size * grow, angle=spot.angle + turn), mirror)
            for spot in places
            for turn, grow, mirror in ways
        ]
        further = iter(_looks(name, picture, vantage, views))
        for n, earlier in doubtful.items():
            earlier += [next(further) for _ in ways]
            looks[n] = _mean(earlier)
    return looks


def _mean(looks: list[Look]) -> Look:
    spots, count = [look.spot for look in looks], len(looks)
    angle = cmath.phase(sum(cmath.exp(4j * spot.angle) for spot in spots)) / 4
    return Look(
        Spot(sum(spot.at for spot in spots) / count, sum(spot.size for spot in spots) / count, angle, spots[0].found),
        sum(look.odds for look in looks) / count,
        np.mean([look.faces for look in looks], axis=0).tolist(),
        np.mean([look.faults for look in looks], axis=0).tolist(),
        sum(look.far for look in looks) / count,
        sum(look.far_error for look in looks) / count,
    )


def _looks(name: Name, picture: Frame, vantage: Vantage, views: list[tuple[Spot, int]]) -> list[Look]:
    looks: list[Look] = []
    for start in range(0, len(views), _BATCH):
        crops = [_Crop(picture, vantage, *view) for view in views[start : start + _BATCH]]
        answers = network(name)(_channels(crops)).reshape(len(crops), -1).tolist()
        looks += map(_Crop.look, crops, answers)
    return looks


class _Crop:
    """A face cut out square to its edges, and turned by quarters until its sides should show downwards."""

    def __init__(self, picture: Frame, vantage: Vantage, spot: Spot, mirror: int) -> None:
        slant = vantage.slant(spot.at, spot.size)
        upright = cmath.phase(slant / 1j)
        self._spot, self._mirror = spot, mirror
        self._turn = cmath.rect(1, upright + math.remainder(spot.angle - upright, math.pi / 2))
        slant /= self._turn
        self.vantage = vantage.channels(complex(mirror * slant.real, slant.imag))
        # Sampling finely and then averaging keeps a large die's noise and grain from folding into false detail.
        fine = min(math.ceil(spot.size / DIE / _LONGEST_STEP), 6)
        across, down = (self._outwards(way) * spot.size / DIE / fine for way in (1, 1j))
        corner = spot.at - (across + down) * (fine * CROP - 1) / 2
        place = np.array([[across.real, down.real, corner.real], [across.imag, down.imag, corner.imag]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        self.pixels = cv2.warpAffine(picture, place, (fine * CROP,) * 2, flags=flags, borderValue=[OUTSIDE] * 3)
        if fine > 1:
            self.pixels = cv2.resize(self.pixels, (CROP, CROP), interpolation=cv2.INTER_AREA)

    def look(self, answers: list[float]) -> Look:
        spot, (dx, dy, grow, cos, sin) = self._spot, answers[networks.SHAPE]
        at, size = spot.at + spot.size * self._outwards(complex(dx, dy)), spot.size * math.exp(min(max(grow, -1), 1))
        angle = math.remainder(spot.angle + self._mirror * math.atan2(sin, cos) / 4, math.pi / 2)
        top = max(answers[networks.FACES])
        weights = [math.exp(odds - top) for odds in answers[networks.FACES]]
        total = sum(weights)
        return Look(
            Spot(at, size, angle, spot.found),
            answers[networks.IS_DIE],
            [weight / total for weight in weights],
            [chance_of(odds) for odds in answers[networks.FAULTY]],
            self._outwards(complex(*answers[networks.FAR])),
            math.exp(min(answers[networks.FAR_ERROR], 1)),
        )

    def _outwards(self, shift: complex) -> complex:
        return self._turn * complex(self._mirror * shift.real, shift.imag)


def chance_of(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def _channels(crops: list[_Crop]) -> Array:
    """The colours at one contrast for every crop, then as they are, which shows what is burnt out, then the vantage."""
    count, cells = len(crops), (CROP // 2) ** 2
    pixels = folded(np.array([crop.pixels for crop in crops]), 2).reshape(count, 3, -1)
    mean, spread = np.array([cv2.meanStdDev(crop.pixels[MIDDLE, MIDDLE]) for crop in crops], np.float32).swapaxes(0, 1)
    channels = np.empty((count, 27, cells), np.float32)
    evened = (pixels - mean) / (spread.sum(axis=1, keepdims=True) / 3 + FLATTEST)
    channels[:, :12] = evened.reshape(count, 12, cells)
    channels[:, 12:24] = cv2.LUT(pixels.reshape(count, -1), LEVELS).reshape(count, 12, cells)
    channels[:, 24:] = np.array([crop.vantage for crop in crops], np.float32)[..., None]
    return channels.reshape(count, -1, CROP // 2, CROP // 2)
