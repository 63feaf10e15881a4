"""Remembers how the dice of a sure reading looked, to know them again when a tilted cup lets the room's light in."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import cv2
import numpy as np

from vision.area import SMALLEST_SIDE, Area
from vision.frames import Array, Frame
from vision.reading import TOO_BRIGHT, Die, Reading
from vision.watching.places import lie_alike, unmoved

Likeness = Literal["same", "similar", "burnt out", "gone"]

# In cells. Only the middle of a face is kept, since whatever is behind the die shows at its corners.
_EDGE, _KEPT, _LEEWAY = 30, 24, 2
_BURNT, _FAINTEST = 225, 12
_OVERLAP = 0.8
"""In edges: no other die can lie this near to one."""
_SLOPES = np.array([np.ones((_KEPT, _KEPT)), *np.indices((_KEPT, _KEPT))]).reshape(3, -1)


@dataclass(frozen=True)
class Memory:
    reading: Reading
    faces: tuple[Array, ...]

    @classmethod
    def of(cls, frame: Frame, reading: Reading) -> "Memory":
        return cls(reading, tuple(_face(frame, die, _KEPT) for die in reading.dice))

    def is_of(self, reading: Reading) -> bool:
        return reading.values == self.reading.values and unmoved(self.reading, reading)

    def mend(self, frame: Frame, reading: Reading, expect: int | None) -> Reading:
        """The remembered dice in place of a reading that has lost or misplaced some, if the frame shows them unmoved.

        They are sure only if every face looks as it did, and `expect` rules out another die.
        """
        known = self.reading.dice
        if reading.status == "ok" and len(reading.dice) >= len(known):
            # Against a lit room a round, clear die has so faint an outline that it may seem to have turned.
            as_it_was = reading.values == self.reading.values and lie_alike(self.reading, reading)
            return self.reading if as_it_was and not unmoved(self.reading, reading) else reading
        if expect not in (None, len(known)) or any(map(self._is_added, reading.dice)):
            return reading
        likenesses = [_likeness(face, frame, die) for face, die in zip(self.faces, known, strict=True)]
        if "gone" in likenesses or set(likenesses) == {"burnt out"}:
            return reading
        if expect and set(likenesses) == {"same"}:
            return self.reading
        if unmoved(self.reading, reading):
            return reading
        dice = tuple(
            die if likeness == "same" else replace(die, confidence=0, doubt="in glare", could_be=tuple(range(7)))
            for die, likeness in zip(known, likenesses, strict=True)
        )
        return Reading("unsure", self.reading.values, dice, TOO_BRIGHT, "glare")

    def _is_added(self, die: Die) -> bool:
        """A lamp that the tilt uncovers can look a little like a die, so only a sure die counts."""
        apart = (math.dist((die.x, die.y), (old.x, old.y)) > _OVERLAP * old.size for old in self.reading.dice)
        return 0 not in die.could_be and all(apart)


def _likeness(face: Array, frame: Frame, die: Die) -> Likeness:
    around = _face(frame, die, _KEPT + 2 * _LEEWAY)
    _, match, _, (left, top) = cv2.minMaxLoc(cv2.matchTemplate(around, face, cv2.TM_CCOEFF_NORMED))
    now = around[top : top + _KEPT, left : left + _KEPT]
    # Other light scales a face's contrast, and adds a veil that may slope. A pip more or less is left over.
    terms = np.vstack([face.ravel(), _SLOPES]).T
    fit = np.linalg.lstsq(terms, now.ravel(), rcond=None)[0]
    contrast, left_over = fit[0] * np.ptp(face), np.abs(terms @ fit - now.ravel()).max()
    if contrast > _FAINTEST and match > 0.6:
        return "same" if left_over < 0.3 * contrast else "similar"
    # Glare only adds light, so a die that has left something darker in its place is gone.
    return "burnt out" if np.mean(now > _BURNT) > 0.4 and np.mean(now < face - 40) < 0.02 else "gone"


def _face(frame: Frame, die: Die, cells: int) -> Array:
    """The middle of the face, upright and in grey."""
    area = Area.of(frame, (die.x, die.y, max(die.size, SMALLEST_SIDE)))
    centre = (die.x - area.left, die.y - area.top)
    matrix = cv2.getRotationMatrix2D(centre, math.degrees(die.angle), _EDGE / die.size)
    matrix[:, 2] += (cells - 1) / 2 - np.array(centre)
    grey = cv2.cvtColor(area.picture, cv2.COLOR_BGR2GRAY).astype(np.float32)
    smooth = cv2.GaussianBlur(grey, (0, 0), die.size / _EDGE)
    return cv2.warpAffine(smooth, matrix, (cells, cells), borderMode=cv2.BORDER_REPLICATE)
