"""How the table looked while the cups were down, which tells a die that was under one from a die that lay out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from vision.frames import Array, Frame
from vision.pictures.scaling import halved
from vision.reading import Die
from vision.watching.gate import BLURRED, Thumbnail, changed_cells
from vision.watching.movement import Movement

Origin = Literal["uncovered", "lay_out", "arrived", "unknown"]
"""A die came from under something, lay in the open all along, or was put on bare table. Or nobody was watching."""

_MOST_GLIMPSES = 32
_REMEMBERED_S = 90
_LEAST_S = 1
_LONG_OUT_S, _LONG_COVERED_S = 8, 2
_FACE, _CLEAR_OF_DICE, _SURROUNDS = 0.7, 1.0, 2.0
"""In edges from a die's centre."""
_A_DIE = 6
"""In cells."""
_SWAY = 0.15
"""In cells: a camera that has moved less needs no allowance."""


@dataclass(frozen=True)
class _Glimpse:
    at: float
    picture: Frame


class Past:
    """Takes thumbnails in which a die is about three cells wide."""

    def __init__(self) -> None:
        self._glimpses: list[_Glimpse] = []

    @property
    def pictures(self) -> list[Frame]:
        return [glimpse.picture for glimpse in self._glimpses]

    def add(self, thumbnail: Thumbnail, seconds: float) -> None:
        """`seconds` is how long the one before it stood."""
        picture = _coarse(thumbnail)
        kept = [each for each in self._glimpses if each.picture.shape == picture.shape]
        kept.append(_Glimpse(kept[-1].at + seconds if kept else 0, picture))
        while len(kept) > 1 and kept[1].at < kept[-1].at - _REMEMBERED_S:
            del kept[0]
        if len(kept) > _MOST_GLIMPSES:
            del kept[min(range(1, len(kept) - 1), key=lambda at: kept[at + 1].at - kept[at - 1].at)]
        self._glimpses = kept

    def has_stood(self, thumbnail: Thumbnail) -> bool:
        """Whether the whole table has looked like this nearly all along, so that no cup can have been lifted."""
        if (seconds := self._seconds(now := _coarse(thumbnail))) is None:
            return False
        # No gain is allowed for: in another light the table is to be read at once.
        otherwise = sum(_changed(picture, now) * stood for picture, stood in zip(self.pictures, seconds, strict=False))
        return int(np.count_nonzero(otherwise > seconds.sum() / 4)) < _A_DIE

    def origins(self, thumbnail: Thumbnail, dice: Sequence[Die], scale: float) -> list[Origin]:
        """`scale` takes the dice's pixels to the thumbnail's cells."""
        if not dice or (seconds := self._seconds(now := _coarse(thumbnail))) is None:
            return ["unknown"] * len(dice)
        earlier = np.stack([_lined_up(picture, now) for picture in self.pictures[:-1]])
        changed = np.stack([_changed(each, now, (now.mean() + 0.5) / (each.mean() + 0.5), BLURRED) for each in earlier])
        rows, columns = np.indices(now.shape[:2]) + 0.5
        away = [np.hypot(columns / scale - die.x, rows / scale - die.y) / die.size for die in dice]
        bare = np.minimum.reduce(away) > _CLEAR_OF_DICE
        found: list[Origin] = []
        for edges in away:
            face, ring = edges <= max(_FACE, edges.min()), bare & (edges < _SURROUNDS)
            there = _alike(earlier[:, face], now[face])
            found.append(_origin(seconds, there, ~there & (changed[:, ring].sum(axis=1) > 0.35 * ring.sum())))
        return found

    def _seconds(self, now: Frame) -> Array | None:
        """For which each picture but the last stood. None if too little has been seen to compare this one with."""
        seconds = np.diff([glimpse.at for glimpse in self._glimpses])
        return seconds if seconds.sum() >= _LEAST_S and self._glimpses[0].picture.shape == now.shape else None


def _changed(before: Frame, now: Frame, gain: float = 1, blurred: float = 0) -> Array:
    return np.asarray(changed_cells(before.astype(np.float32), now.astype(np.float32), gain, blurred).any(axis=2))


def _origin(seconds: Array, there: Array, covered: Array) -> Origin:
    watched, out, hidden = seconds.sum(), seconds[there].sum(), seconds[covered].sum()
    # The time since a cup was lifted, however long LIAR then took, is not that of a die that a hand has passed over.
    before = seconds[: np.flatnonzero(covered).max(initial=0)]
    out_before = before[there[: len(before)]].sum()
    if out >= min(watched / 2, _LONG_OUT_S) and (hidden < out / 3 or out_before > hidden):
        return "lay_out"
    return "uncovered" if hidden >= min(watched / 5, _LONG_COVERED_S) else "arrived"


def _alike(earlier: Array, now: Array) -> Array:
    """Which of the earlier patches show what this one does, in any light or shadow."""
    gains = np.clip(now.mean() / (earlier.mean(axis=(1, 2), keepdims=True) + 0.01), 0.3, 3)
    misfit = np.sqrt(np.square(earlier * gains - now).mean(axis=(1, 2)))
    return np.asarray(misfit < 1.5 + 0.35 * np.sqrt(now.var(axis=0).mean()))


def _lined_up(picture: Frame, now: Frame) -> Array:
    """As the camera would see it from where it is now."""
    before, after = (cv2.cvtColor(each, cv2.COLOR_BGR2GRAY) for each in (picture, now))
    gain = cv2.mean(after)[0] / (cv2.mean(before)[0] + 0.5)
    movement = Movement.between(cv2.convertScaleAbs(before, alpha=gain), after)
    corners = (0j, complex(*now.shape[1::-1]))
    if movement is None or max(abs(movement(corner) - corner) for corner in corners) < _SWAY:
        return picture
    moved = np.dstack([movement.warp(channel, channel) for channel in cv2.split(picture)])
    return min(picture, moved, key=lambda each: cv2.norm(cv2.convertScaleAbs(each, alpha=gain), now, cv2.NORM_L1))


def _coarse(thumbnail: Thumbnail) -> Frame:
    """In colour, since a cup may be as dark as the cloth. Blurred, to keep no trace of a pip, and to move smoothly."""
    return np.asarray(cv2.GaussianBlur(halved(thumbnail.area.picture), (3, 3), 0.7), np.uint8)
