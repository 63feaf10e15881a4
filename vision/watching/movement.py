"""How a whole picture has moved from one frame to another. Places are complex numbers, so a turn is a product."""

import cmath
from collections import deque
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.frames import Array
from vision.reading import Reading

_CORNERS, _FEWEST = 60, 6
_ASTRAY = (1, 6)
"""In pixels: how far a corner may end from where the movement would take it, if it is sharp and if it is smeared."""
_TREMOR = 0.015
"""In dice: a shift too small to tell a direction by."""
_REMEMBERED = 3
"""In seconds."""


@dataclass(frozen=True)
class Movement:
    """Takes the place `z` to `turn * z + slide`. A turn whose size is not 1 also zooms."""

    turn: complex = 1
    slide: complex = 0

    @classmethod
    def between(cls, before: Array, after: Array) -> "Movement | None":
        """The movement that most corners of one grey picture share on their way to the other, if there is one."""
        corners = cv2.goodFeaturesToTrack(before, _CORNERS, 0.01, max(before.shape) / 24)
        if corners is None or len(corners) < _FEWEST:
            return None
        ends, followed, _ = cv2.calcOpticalFlowPyrLK(
            before, after, corners, corners.copy(), winSize=(11, 11), maxLevel=5
        )
        corners, ends = corners[followed.ravel() == 1], ends[followed.ravel() == 1]
        if len(corners) < _FEWEST:
            return None
        for astray in _ASTRAY:
            matrix, sharing = cv2.estimateAffinePartial2D(corners, ends, ransacReprojThreshold=astray, maxIters=100)
            if matrix is not None and np.count_nonzero(sharing) >= max(_FEWEST, len(corners) / 3):
                return cls(complex(*matrix[:, 0]), complex(*matrix[:, 2]))
        return None

    def __call__(self, place: complex) -> complex:
        return self.turn * place + self.slide

    def within(self, corner: complex, scale: float) -> "Movement":
        """The same in a frame's pixels, if this is in those of a part cut at `corner` and enlarged by `scale`."""
        return Movement(self.turn, corner + self.slide / scale - self.turn * corner)

    def carry(self, reading: Reading) -> Reading:
        """The reading with its dice where the movement takes them."""
        dice = []
        for die in reading.dice:
            place, (zoom, twist) = self(complex(die.x, die.y)), cmath.polar(self.turn)
            dice.append(replace(die, x=place.real, y=place.imag, size=die.size * zoom, angle=die.angle + twist))
        return replace(reading, dice=tuple(dice))

    def warp(self, picture: Array, onto: Array) -> Array:
        """The picture after the movement. What comes in from beyond its edges is taken from `onto`."""
        turn, slide = complex(self.turn), complex(self.slide)
        matrix = np.array([[turn.real, -turn.imag, slide.real], [turn.imag, turn.real, slide.imag]])
        return cv2.warpAffine(picture, matrix, onto.shape[::-1], onto.copy(), borderMode=cv2.BORDER_TRANSPARENT)


class Unrest:
    """The picture's shifts from frame to frame in the last few seconds, in dice."""

    def __init__(self) -> None:
        self._steps: deque[tuple[float, complex]] = deque()

    def add(self, taken_at: float, shift: complex) -> None:
        self._steps.append((taken_at, shift if abs(shift) > _TREMOR else 0))
        while len(self._steps) > 1 and self._steps[1][0] <= taken_at - _REMEMBERED:
            self._steps.popleft()

    @property
    def one_way(self) -> bool:
        """Whether it is moving and has not turned back, as a cup that is slid does and a camera that sways does not."""
        latest = self._steps[-1][1]
        return bool(latest) and not any((shift / latest).real < 0 for _, shift in self._steps)

    def lasts(self, since: float) -> bool:
        """Whether it has moved in most frames, for some seconds that all lie after `since`."""
        first, last = self._steps[0][0], self._steps[-1][0]
        moved = sum(bool(shift) for _, shift in self._steps)
        return last - max(first, since) >= _REMEMBERED and moved > len(self._steps) / 2
